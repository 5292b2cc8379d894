"""Parts, wholes and the rest."""

import pytest

from tests.reader.support import outcome


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A vase holds 7 red tulips and 12 white tulips. How many tulips are in the vase?", "19"),
        ("Ada has 7 apples, 5 pears and 3 hats. How many pieces of fruit does she have?", "12"),
        (
            "Ada picked 14 plums and Kofi picked 23 plums. How many plums did they pick "
            "altogether?",
            "37",
        ),
    ],
)
def test_the_whole(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("There are 31 children in a choir. 18 of them are girls. How many are boys?", "13"),
        ("Ada has 26 beads. 9 are green and the rest are gold. How many beads are gold?", "17"),
        (
            "Ada and Kofi have 40 corks altogether. Ada has 15 corks. How many corks does Kofi "
            "have?",
            "25",
        ),
        ("Ada has 28 beads. 3/4 of them are green. How many beads are green?", "21"),
    ],
)
def test_a_part(text: str, expected: str) -> None:
    assert outcome(text) == expected
