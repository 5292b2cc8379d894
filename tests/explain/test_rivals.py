"""Shortcuts, and the reason that each is eliminated for."""

import pytest

import engine
from engine.core.model import Reading
from engine.explain.rivals import eliminate
from engine.explain.telling import Telling
from engine.readers.shortcuts import shortcuts
from tests.stories import AMBIGUITY, COMPARISON, THREE_STEPS


def eliminations(text: str) -> dict[str, str]:
    """Every shortcut's working, with its reason, whether or not the screen has room for it."""
    trace = engine.solve(text)
    assert trace.chain
    story = Telling(text, trace.chain)
    return {
        Telling(text, rival).whole_working(): eliminate(rival, story, trace.clauses).text
        for rival in shortcuts(text, Reading(trace.numbers, trace.clauses))
    }


def test_the_shortcuts_of_a_problem() -> None:
    rivals = shortcuts(THREE_STEPS.text, THREE_STEPS.reading)
    assert [Telling(THREE_STEPS.text, rival).whole_working() for rival in rivals] == [
        "4 − 9",
        "(4 + 6 + 9) × 2",
        "4 + 6 + 9 + 2",
        "4 × 6 × 9 × 2",
    ]


def test_a_comparison_eliminates_its_shortcuts_each_for_its_own_reason() -> None:
    assert [
        (h.working, h.elimination and h.elimination.text) for h in COMPARISON.trace().hypotheses
    ] == [
        ("31 − 14", None),
        ("31 + 14", "Try 45 in clause ②: 45 + 14 = 59, but the story says 31 beads."),
        ("31 + 14 + 9", "Beads and years cannot be added together."),
        ("31 × 14 × 9", "It uses “9”, which the question does not need."),
    ]


@pytest.mark.parametrize(
    ("text", "working", "reason"),
    [
        (
            "Jo has 9 pens. Raj has 6 pens. Raj loses 2 pens. Jo buys 4 pens. "
            "How many pens does Jo have now?",
            "9 − 2 + 4",
            "“2” is about Raj, not Jo.",
        ),
        (
            "Jo lost 9 pens. Now she has 4 pens. How many did she have at first?",
            "9 × 4",
            "Try 36",
        ),
        (
            "Jo won 9 pens. She won 4 pens. Now she has 20 pens. How many did she have at first?",
            "9 + 4",
            "an earlier moment",
        ),
        ("Jo has 9 pens. She loses 4 pens. How many pens are left?", "9 + 4", "must be taken away"),
        ("Jo has 9 pens. She loses 4 pens. How many pens are left?", "9 × 4", "equal groups"),
        ("Jo has 3 bags. Each bag has 5 pens. How many pens does Jo have?", "3 + 5", "3 times"),
        ("Jo has 2 pens. She buys 2 pens. How many pens does she have now?", "2 × 2", "by luck"),
        (
            "Jo has 9 pens. She buys 4 more pens. She loses 2 pens. How many pens does she have?",
            "9 + 4",
            "leaves out “2”",
        ),
    ],
)
def test_the_reason_is_computed_from_the_story(text: str, working: str, reason: str) -> None:
    assert reason in eliminations(text)[working]


def test_events_run_from_the_clauses_to_the_verdict() -> None:
    kinds = [event.kind for event in COMPARISON.trace().events]
    assert kinds == [*["clause"] * 4, *["held"] * 4, *["eliminated"] * 3, "step", "verdict"]


def test_no_shortcut_is_left_standing_on_a_refusal() -> None:
    rivals = [h for h in AMBIGUITY.trace().hypotheses if h.candidate.origin == "shortcut"]
    assert rivals and all(h.elimination for h in rivals)


def test_another_persons_loss_is_named_as_theirs() -> None:
    reasons = [h.elimination.text for h in AMBIGUITY.trace("B").hypotheses if h.elimination]
    assert "“2” is about Sam, not Tom." in reasons
