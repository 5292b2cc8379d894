"""Joining, separating and transferring, with the unknown in each position."""

import pytest

from tests.reader.support import outcome


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ada has 17 shells. She finds 8 more. How many shells does she have now?", "25"),
        (
            "Ada had 17 shells. She found some more. Now she has 25 shells. How many shells did "
            "she find?",
            "8",
        ),
        (
            "Ada had some shells. She found 8 more. Now she has 25 shells. How many did she have "
            "at first?",
            "17",
        ),
    ],
)
def test_joining(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ada has 17 shells. She loses 8 shells. How many shells does she have left?", "9"),
        (
            "Ada had 17 shells. She lost some. Now she has 9 shells. How many shells did she lose?",
            "8",
        ),
        (
            "Ada had some shells. She lost 8. Now she has 9 shells. How many did she have at "
            "first?",
            "17",
        ),
    ],
)
def test_separating(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Ada has 17 shells. Kofi has 6 shells. Ada gives Kofi 4 shells. How many shells does "
            "Ada have now?",
            "13",
        ),
        (
            "Ada has 17 shells. Kofi has 6 shells. Ada gives Kofi 4 shells. How many shells does "
            "Kofi have now?",
            "10",
        ),
        (
            "Ada had 17 shells. She gave some to Kofi. Now she has 12 shells. How many did she "
            "give to Kofi?",
            "5",
        ),
        (
            "Kofi had some shells. Ada gave him 4 shells. Now he has 10 shells. How many did he "
            "have at first?",
            "6",
        ),
    ],
)
def test_transferring(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Ada had 30 shells. She lost 7, found 12 and sold 5. How many shells does she have "
            "now?",
            "30",
        ),
        (
            "Ada had some shells. She lost 7 and then found 12. Now she has 26. How many did she "
            "have at first?",
            "21",
        ),
    ],
)
def test_several_changes_in_a_row(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ada has 5 shells. She loses 8 shells. How many shells does she have left?", "impossible"),
        ("Ada has 17 shells. She finds 8 more.", "no_question"),
    ],
)
def test_a_faulty_story_is_refused(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Four inches of snow fell overnight. The snow on the path is now 14 inches deep. How "
            "many inches deep was it before last night?",
            "10",
        ),
    ],
)
def test_snow_that_falls_is_added(text, expected):
    assert outcome(text) == expected
