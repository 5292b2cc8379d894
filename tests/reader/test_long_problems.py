"""Results that feed later steps."""

import pytest

from tests.reader.support import outcome


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "The chess club sells badges at lunchtime to raise money for a trip. A local shop "
            "donated 15 bags of badges. There are 32 badges in each bag. If the chess club sells "
            "the badges for $0.25 each, how much money will they make?",
            "120",
        ),
        (
            "A farmer donated 7 crates of melons. There are 12 melons in each crate. If the "
            "school sells the melons for $1.50 each, how much money will it make?",
            "126",
        ),
    ],
)
def test_groups_that_are_then_sold(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Omar is lifting weights. He curls 20 pounds for 8 reps and does 4 sets. How much "
            "total weight does he move?",
            "640",
        ),
        (
            "Nina is at the gym. She lifts 12 kilograms for 6 reps and does 5 sets. How much "
            "weight does she lift in total?",
            "360",
        ),
    ],
)
def test_a_rate_within_a_rate(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Priya does 12 push-ups on Friday, 18 on Saturday, 25 on Sunday, and 30 on Monday. "
            "Owen does four times as many push-ups as Priya. How many push-ups did Owen do?",
            "340",
        ),
        (
            "Leo swims 6 laps on Monday, 9 on Wednesday, and 11 on Friday. Zara swims twice as "
            "many laps as Leo. How many laps did Zara swim?",
            "52",
        ),
    ],
)
def test_a_multiple_of_a_listed_total(text: str, expected: str) -> None:
    assert outcome(text) == expected
