"""Measures and their conversion."""

from tests.reader.support import outcome


def test_unlike_measures_are_refused() -> None:
    text = "A sack weighs 5 kg. A rope is 3 metres long. What is their total weight?"
    assert outcome(text) == "unlinked"
