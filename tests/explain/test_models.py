"""One model for the whole problem, filled in as the lesson goes."""

import re
from fractions import Fraction

import pytest

from engine.explain.models.picture import BarModel
from engine.explain.models.text import draw_text
from engine.explain.views import bar_model, lesson
from tests import sketches
from tests.explain import problems as p
from tests.explain.problems import solved
from tests.stories import COMPARISON, VAGUE, Story


def model_of(text: str, told: int | None = None, *, blank: bool = False) -> BarModel:
    model = bar_model(solved(text), told, blank=blank)
    assert model
    return model


def figures(model: BarModel) -> set[str]:
    return set(re.findall(r"\d+(?:[.:/]\d+)?", " ".join(draw_text(model, 100))))


def test_a_comparison_is_drawn_to_scale_with_the_storys_names() -> None:
    model = bar_model(COMPARISON.trace(), 0)
    assert model and draw_text(model, 36) == [
        "Noor █████████████ 31 █████████████",
        "Eli  ██████ ? ███████│┄┄┄┄ 14 ┄┄┄┄┄",
    ]


@pytest.mark.parametrize(
    ("text", "whole", "rows"),
    [
        (p.BEADS, 25, [[5] * 3, [5] * 5]),
        (p.DOGS, 35, [[5] * 4 + [15], [5] * 7]),
        (p.CARS, 29, [[4] * 7 + [1]]),
        (p.GIRLS, 30, [[6] * 5]),
        (p.LUNCH, 60, [[20] * 3, [10] * 4]),
        (p.BIKE, 200, [[20] * 10]),
        (p.MARBLES, 30, [[20, 10], [20]]),
        (p.FLOUR, 450, [[75] * 4, [75] * 6]),
        (p.RIBBON, 200, [[40, 160]]),
        (p.BAGS, 48, [[8] * 6, [13, 35]]),
    ],
)
def test_equal_units_to_one_scale(text: str, whole: int, rows: list[list[int]]) -> None:
    assert [[cell.size * whole for cell in row.cells] for row in model_of(text).rows] == rows


def test_a_ratio_shows_its_parts_and_its_total() -> None:
    model = model_of(p.BEADS, 0)
    assert [row.label for row in model.rows] == ["red beads", "blue beads"]
    assert model.bracket and model.bracket.text == "40"
    assert [m.rows[0].cells[0].text for m in lesson(solved(p.BEADS)).models] == ["", "", "5", "5"]


def test_the_remainder_is_split_again_beneath_itself() -> None:
    assert model_of(p.LUNCH).rows[1].start == Fraction(1, 3)


def test_a_label_says_what_the_story_says() -> None:
    text = "There are 40 cars. 1/4 of the cars are blue. How many cars are not blue?"
    assert [brace.text for brace in model_of(text).rows[0].under] == [
        "10 blue (1/4)",
        "30 not blue",
    ]


def test_a_count_to_be_found_cannot_be_read_off() -> None:
    assert [cell.fill for cell in model_of(p.BOXES, 0).rows[0].cells] == ["solid", "more"]


def test_a_time_line_and_a_rectangle() -> None:
    stops = model_of(p.FILM).lines[0].stops
    assert [stop.text for stop in stops] == ["2:35 pm", "3:35 pm", "4:00 pm", "4:05 pm"]
    assert [stop.jump for stop in stops[1:]] == ["1 hour", "25 min", "5 min"]
    (shape,) = model_of(p.FENCE, 0).shapes
    assert (shape.across, shape.up, shape.inside) == ("8 cm", "5 cm", "perimeter ?")


@pytest.mark.parametrize("text", p.LESSONS)
def test_it_starts_with_only_the_storys_numbers(text: str) -> None:
    start = model_of(text, 0)
    assert figures(start) <= {*re.findall(r"\d+(?:[.:/]\d+)?", text), "10"}
    assert "?" in "".join(draw_text(start, 80))
    assert figures(model_of(text, blank=True)) == set()
    assert "?" not in "".join(draw_text(model_of(text), 80))


@pytest.mark.parametrize("width", [1, 12, 38, 78])
def test_every_model_fits_its_width(width: int) -> None:
    lines = [line for text in p.LESSONS for line in draw_text(model_of(text), width)]
    assert max(map(len, lines)) <= width


@pytest.mark.parametrize("story", sketches.SKETCHES)
def test_any_chain_can_be_drawn_at_every_stage(story: Story) -> None:
    for model in lesson(story.trace()).models:
        assert all(row.start + sum(cell.size for cell in row.cells) <= 1 for row in model.rows)


def test_a_refusal_has_no_model() -> None:
    assert bar_model(VAGUE.trace()) is None
