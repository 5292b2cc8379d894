"""Perimeter, area and volume."""

import pytest

from tests.reader.support import outcome


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A rectangle is 9 cm long and 4 cm wide. What is its area?", "36"),
        ("A rectangle is 9 cm long and 4 cm wide. What is its perimeter?", "26"),
        ("A square has sides of 7 cm. What is its perimeter?", "28"),
        ("A square has sides of 7 cm. What is its area?", "49"),
        ("A box is 5 cm long, 4 cm wide and 3 cm high. What is its volume?", "60"),
    ],
)
def test_from_the_sides(text: str, expected: str) -> None:
    assert outcome(text) == expected


def test_back_to_a_side() -> None:
    text = "A rectangle has an area of 36 square cm. It is 9 cm long. How wide is it?"
    assert outcome(text) == "4"
