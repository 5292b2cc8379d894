"""Whose amount, of what, and at which moment."""

import pytest

import engine
from tests.reader.support import outcome


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Ada has 17 shells. Kofi has 9 shells. Kofi loses 4 shells. How many shells does Ada "
            "have now?",
            "17",
        ),
        (
            "Ada has 17 shells. Kofi has 9 shells. Kofi loses 4 shells. How many shells does Kofi"
            " have now?",
            "5",
        ),
        (
            "Ada has 17 shells and 9 corks. She loses 4 corks. How many shells does she have now?",
            "17",
        ),
        (
            "Ada has 17 shells and 9 corks. She loses 4 corks. How many corks does she have now?",
            "5",
        ),
    ],
)
def test_a_change_lands_on_its_own_person_and_thing(text: str, expected: str) -> None:
    assert outcome(text) == expected


def test_a_pronoun_with_two_meanings_is_refused() -> None:
    text = "Tom has 9 pens. Sam has 7 pens. He loses 2 pens. How many pens does Sam have?"
    assert outcome(text) == "ambiguous"


def test_a_pronoun_follows_the_subject() -> None:
    text = (
        "Ada has 17 shells. She gives 4 shells to Mia. She finds 2 shells. How many shells "
        "does Ada have now?"
    )
    assert outcome(text) == "15"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ada had 17 shells. She lost 4 shells. How many shells did she have at first?", "17"),
        ("Ada has 17 shells after losing 4. How many shells did she have before?", "21"),
        (
            "Ada read 14 pages on Monday and 9 pages on Tuesday. How many pages did she read on "
            "Tuesday?",
            "9",
        ),
    ],
)
def test_the_question_picks_the_moment(text: str, expected: str) -> None:
    assert outcome(text) == expected


def test_a_change_with_no_owner_in_the_story_is_refused() -> None:
    text = "Jo has 9 pens. Raj loses 2 pens. Jo buys 4 pens. How many pens does Jo have now?"
    assert outcome(text) == "unknown_effect"


@pytest.mark.parametrize(
    "text",
    [
        "A mug costs £9 and a bowl costs £6. A plate costs £2 more than one of them. How many"
        " pounds does the plate cost?",
    ],
)
def test_one_of_them_is_no_amount(text):
    assert engine.solve(text).refusal


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Omar is 5 years older than Ida and Ned is 2 years younger than Ida. The sum of their"
            " ages is 33. Find the ages of Omar, Ida and Ned.",
            "15; 10; 8",
        ),
    ],
)
def test_they_takes_in_whoever_both_are_compared_with(text, expected):
    assert outcome(text) == expected
