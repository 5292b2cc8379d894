"""Whose amount, of what, and at which moment."""

from tests.reader.support import outcome


def test_a_pronoun_with_two_meanings_is_refused() -> None:
    text = "Tom has 9 pens. Sam has 7 pens. He loses 2 pens. How many pens does Sam have?"
    assert outcome(text) == "ambiguous"


def test_a_pronoun_follows_the_subject() -> None:
    text = (
        "Ada has 17 shells. She gives 4 shells to Mia. She finds 2 shells. How many shells "
        "does Ada have now?"
    )
    assert outcome(text) == "15"


def test_a_change_with_no_owner_in_the_story_is_refused() -> None:
    text = "Jo has 9 pens. Raj loses 2 pens. Jo buys 4 pens. How many pens does Jo have now?"
    assert outcome(text) == "unknown_effect"
