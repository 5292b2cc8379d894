"""Words that must stop an answer."""

import pytest

from tests.reader.support import outcome


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Ada does not have 17 shells. She finds 8 more. How many shells does she have now?",
            "missing_quantity",
        ),
        (
            "Ada has 17 shells. Kofi doesn't have 8 shells. How many shells do they have "
            "altogether?",
            "unlinked",
        ),
    ],
)
def test_a_negation(text: str, expected: str) -> None:
    assert outcome(text) == expected


def test_an_uncertain_event() -> None:
    text = "Ada has 17 shells. She might lose 8 shells. How many shells does she have now?"
    assert outcome(text) == "uncertain_event"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Ada has 17 shells. She finds 8 more. How many shells does Kofi have now?",
            "missing_quantity",
        ),
        ("Ada has 17 shells. She finds 8 more. How many corks does she have now?", "unlinked"),
        (
            "Ada has 17 shells. Kofi has 8 shells. How many more shells does Ada have than Mia?",
            "missing_quantity",
        ),
    ],
)
def test_a_stranger_in_the_question(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Ada has 17 shells. She finds a few more. How many shells does she have now?",
            "vague_amount",
        ),
        (
            "Ada has 17 shells. She loses several shells. How many shells does she have now?",
            "vague_amount",
        ),
        (
            "Ada has many trays. Each tray holds 7 buns. How many buns does she have?",
            "vague_amount",
        ),
    ],
)
def test_a_vague_amount(text: str, expected: str) -> None:
    assert outcome(text) == expected
