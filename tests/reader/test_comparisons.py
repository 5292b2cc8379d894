"""Additive and multiplicative comparison, with the unknown on either side."""

from tests.reader.support import outcome


def test_times_more_means_times_as_many() -> None:
    text = "Ada has 12 corks. Kofi has 3 times more corks than Ada. How many corks does Kofi have?"
    assert outcome(text) == "36"
