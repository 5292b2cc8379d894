"""Additive and multiplicative comparison, with the unknown on either side."""

import pytest

from tests.reader.support import outcome


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ada has 23 corks. Kofi has 9 corks. How many more corks does Ada have than Kofi?", "14"),
        ("Ada has 23 corks. Kofi has 9 corks. How many fewer corks does Kofi have than Ada?", "14"),
        ("Ada has 23 corks. Kofi has 9 more corks than Ada. How many corks does Kofi have?", "32"),
        ("Ada has 23 corks. She has 9 more corks than Kofi. How many corks does Kofi have?", "14"),
        ("Ada has 23 corks. Kofi has 9 fewer corks than Ada. How many corks does Kofi have?", "14"),
        ("Ada has 23 corks. She has 9 fewer corks than Kofi. How many corks does Kofi have?", "32"),
        ("Ada is 132 cm tall. Kofi is 7 cm shorter than Ada. How tall is Kofi?", "125"),
    ],
)
def test_more_and_fewer(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Ada has 12 corks. Kofi has twice as many corks as Ada. How many corks does Kofi have?",
            "24",
        ),
        (
            "Ada has 12 corks. Kofi has half as many corks as Ada. How many corks does Kofi have?",
            "6",
        ),
        (
            "Ada has 12 corks. She has 3 times as many corks as Kofi. How many corks does Kofi "
            "have?",
            "4",
        ),
        (
            "Ada has 12 corks. Kofi has 3 times as many corks as Ada. How many corks do they have"
            " in all?",
            "48",
        ),
        (
            "Ada has 12 corks. Kofi has 5 more than twice as many corks as Ada. How many corks "
            "does Kofi have?",
            "29",
        ),
    ],
)
def test_times_as_many(text: str, expected: str) -> None:
    assert outcome(text) == expected


def test_times_more_means_times_as_many() -> None:
    text = "Ada has 12 corks. Kofi has 3 times more corks than Ada. How many corks does Kofi have?"
    assert outcome(text) == "36"
