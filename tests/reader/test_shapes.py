"""Perimeter, area and volume."""

from tests.reader.support import outcome


def test_back_to_a_side() -> None:
    text = "A rectangle has an area of 36 square cm. It is 9 cm long. How wide is it?"
    assert outcome(text) == "4"
