"""A later clause changes what an earlier one was taken to say, and the trace shows it."""

import pytest

import engine


@pytest.mark.parametrize(
    ("text", "earlier", "later", "expected"),
    [
        (
            "A box holds 6 pens. Ada has 3 boxes. How many pens does she have?",
            "6 pens",
            "3 boxes",
            "18",
        ),
        (
            "A spider has 8 legs. There are 3 spiders. How many legs are there?",
            "8 legs",
            "3 spiders",
            "24",
        ),
    ],
)
def test_a_later_count_makes_a_rate(text: str, earlier: str, later: str, expected: str) -> None:
    trace = engine.solve(text)
    (event,) = (event for event in trace.events if event.kind == "revised")
    assert event.span and text[slice(*event.span)] == earlier
    assert later in event.text
    assert trace.answer and trace.answer.value == expected


def test_nothing_is_revised_when_the_count_comes_first() -> None:
    trace = engine.solve("Ada has 3 boxes. A box holds 6 pens. How many pens does she have?")
    assert trace.answer and trace.answer.value == "18"
    assert all(event.kind != "revised" for event in trace.events)
