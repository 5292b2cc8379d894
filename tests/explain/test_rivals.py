"""The rivals that a class is shown, the keyword shortcuts behind a key, and multiple choice."""

import pytest

from engine.explain.marking import mark
from engine.explain.mistakes.rivals import options
from engine.facade import keyword_shortcuts
from tests.explain import problems as p
from tests.explain.problems import solved
from tests.stories import AMBIGUITY, COMPARISON, VAGUE


def rivals(text: str) -> dict[str, str]:
    """Each rival's answer, with the misconception behind it."""
    held = (h for h in solved(text).hypotheses if h.candidate.origin == "shortcut")
    return {h.value: h.candidate.choices[0].rule.partition(".")[2] for h in held}


@pytest.mark.parametrize(
    ("text", "value", "kind"),
    [
        (p.TOYS, "7", "comparison_reversed"),
        (p.SHELLS, "11", "stopped_early"),
        (p.SHELLS, "19", "difference_as_amount"),
        (p.CARS, "7", "remainder_dropped"),
        (p.BEADS, "15", "other_share"),
        (p.BOOK, "4.5", "part_for_whole"),
        (p.BIKE, "198", "part_for_whole"),
        (p.LUNCH, "25", "wrong_whole"),
        (p.CHOIR, "13", "added_not_scaled"),
        (p.FENCE, "40", "area_for_perimeter"),
        (p.FILM, "3:25 pm", "hundred_minutes"),
        (p.CLASS, "3:2", "ratio_reversed"),
        (p.RUNS, "11/3", "added_denominators"),
    ],
)
def test_a_rival_is_what_pupils_do_with_this_structure(text: str, value: str, kind: str) -> None:
    assert rivals(text).get(value) == kind


@pytest.mark.parametrize(
    ("text", "value", "reason"),
    [
        (p.TOYS, "7", "Try 7. Then 7 − 5 = 2 for Omar. But the story says “Omar has 12 toy cars”."),
        (p.CARS, "7", "Try 7. Then 7 × 4 = 28. That leaves out 1 of the 29 children."),
        (
            p.BEADS,
            "15",
            "Try 15. Then the amounts would be 9 and 15, and 9 + 15 = 24. "
            "But the story says “There are 40 beads altogether”.",
        ),
    ],
)
def test_an_elimination_puts_the_answer_back(text: str, value: str, reason: str) -> None:
    rival = next(h for h in solved(text).hypotheses if h.value == value)
    assert rival.elimination and rival.elimination.text == reason


@pytest.mark.parametrize("text", p.LESSONS)
def test_at_most_three_rivals_and_all_are_wrong(text: str) -> None:
    assert len(rivals(text)) <= 3
    assert {mark(solved(text), value).verdict for value in rivals(text)} <= {"wrong"}


def test_a_refusal_has_no_rivals_to_rule_out() -> None:
    assert all(h.candidate.origin != "shortcut" for h in AMBIGUITY.trace().hypotheses)
    assert not any(h.elimination for h in keyword_shortcuts(VAGUE.trace()))


def test_keyword_shortcuts_fall_each_for_its_own_reason() -> None:
    fates = {h.working: h.elimination for h in keyword_shortcuts(COMPARISON.trace())}
    assert {working: fate and fate.text for working, fate in fates.items()} == {
        "31 + 14": "Try 45. Then 45 + 14 = 59 for Noor. But the story says “Noor has 31 beads”.",
        "31 + 14 + 9": "It uses “9”, which the question does not need.",
        "9 × (31 × 14)": "It uses “9”, which the question does not need.",
    }


def test_a_shortcut_that_follows_the_wrong_person() -> None:
    text = (
        "Jo has 9 pens. Raj has 6 pens. Raj loses 2 pens. Jo buys 4 pens. "
        "How many pens does Jo have now?"
    )
    shortcut = next(h for h in keyword_shortcuts(solved(text)) if h.working == "9 − 2 + 4")
    assert shortcut.elimination and shortcut.elimination.text == "“2” is about Raj, not Jo."


@pytest.mark.parametrize("text", p.LESSONS)
def test_exactly_one_option_is_right(text: str) -> None:
    offered = options(solved(text))
    assert len({option.text for option in offered}) == 4
    assert sum(option.right for option in offered) == 1
    for option in offered:
        assert mark(solved(text), option.text).verdict == ("right" if option.right else "wrong")
        assert bool(option.cause) != option.right
