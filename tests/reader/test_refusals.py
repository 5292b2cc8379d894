"""Words that must stop an answer."""

from tests.reader.support import outcome


def test_an_uncertain_event() -> None:
    text = "Ada has 17 shells. She might lose 8 shells. How many shells does she have now?"
    assert outcome(text) == "uncertain_event"
