"""Equal groups, sharing, grouping and remainders."""

import pytest

from tests.reader.support import outcome


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ada has 6 trays. Each tray holds 7 buns. How many buns does she have?", "42"),
        ("Ada shares 42 buns equally among 6 friends. How many buns does each friend get?", "7"),
        ("Ada packs 42 buns into boxes of 7. How many boxes does she fill?", "6"),
        ("4 trays hold 28 buns. How many buns do 9 trays hold?", "63"),
    ],
)
def test_equal_groups(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Ada has 45 buns. Each box holds 7 buns. How many boxes does she need to hold all the"
            " buns?",
            "7",
        ),
        ("Ada has 45 buns. Each box holds 7 buns. How many full boxes can she make?", "6"),
        ("Ada shares 45 buns equally among 7 friends. How many buns are left over?", "3"),
        ("29 children go on a trip. Each car holds 4 children. How many cars are needed?", "8"),
        ("Ada has $20. A kite costs $6. How many kites can she buy?", "3"),
    ],
)
def test_a_remainder_is_rounded_as_the_story_demands(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Jon has 4 boxes of 6 chalk sticks and 3 loose sticks. How many sticks of chalk does "
            "he have?",
            "27",
        ),
    ],
)
def test_loose_ones_are_added(text: str, expected: str) -> None:
    assert outcome(text) == expected
