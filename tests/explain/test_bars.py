from fractions import Fraction

import pytest

from engine.explain.bars import BarModel, bar_model, draw_text
from tests import sketches
from tests.stories import COMPARISON, THREE_STEPS, VAGUE, Story


def model_of(story: Story, step: int = 0) -> BarModel:
    model = bar_model(story.trace(), step)
    assert model
    return model


def test_a_comparison_is_drawn_to_scale_with_the_storys_names() -> None:
    assert draw_text(model_of(COMPARISON), 36, revealed=False) == [
        "Noor ██████████████ 31 █████████████",
        "Eli  ███████ ? ███████┄┄┄┄┄ 14 ┄┄┄┄┄",
    ]


@pytest.mark.parametrize(
    ("story", "kind", "sizes"),
    [
        (sketches.change("? 12 5", "17", 1), "part-whole", [[17], [12, 5]]),
        (sketches.change("? 12 5", "7", -1), "part-whole", [[12], [7, 5]]),
        (sketches.groups("? 3 6", "18"), "equal-groups", [[18], [6, 6, 6]]),
        (sketches.groups("18 ? 6", "3"), "equal-groups", [[18], [6, 12]]),
        (sketches.groups("? 500 6", "3000"), "equal-groups", [[3000], [6, 2994]]),
        (sketches.leftover("ceil", "? 26 6", "5"), "equal-groups", [[26], [6, 18, 2]]),
        (sketches.leftover("remainder", "? 8 6", "2"), "equal-groups", [[8], [6, 2]]),
        (sketches.scale("? 3/4 20", "15"), "fraction", [[20], [5, 5, 5, 5], [15]]),
    ],
)
def test_each_kind_of_model(story: Story, kind: str, sizes: list[list[Fraction]]) -> None:
    model = model_of(story)
    assert (model.kind, [[s.size for s in bar.segments] for bar in model.bars]) == (kind, sizes)


@pytest.mark.parametrize(
    "story",
    [
        *(s for s in sketches.SKETCHES if bar_model(s.trace(), 0)),
        sketches.compare("9001 9000 ?", "1"),
    ],
    ids=lambda story: story.text[6:14],
)
def test_every_width_fits_and_the_unknown_waits_its_turn(story: Story) -> None:
    model = model_of(story)
    for width in (1, 5, 16, 24, 40, 76, 200):
        hidden, shown = (draw_text(model, width, revealed) for revealed in (False, True))
        assert max(map(len, hidden + shown)) <= width
        if width >= 24:
            assert "?" in "".join(hidden) and model.unknown not in " ".join(hidden).split()
            assert "?" not in "".join(shown) and model.unknown in "".join(shown)


def test_no_model_where_bars_would_mislead() -> None:
    assert bar_model(VAGUE.trace(), 0) is None
    assert bar_model(THREE_STEPS.trace(), 3) is None
    assert bar_model(sketches.change("? 0 0", "0", 1).trace(), 0) is None
