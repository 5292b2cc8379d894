"""An amount with no number is never left out of a total that it belongs in."""

import engine
from tests.reader.support import outcome


def test_an_unsaid_number_of_groups_leaves_no_known_remainder():
    story = (
        "Ona has 50 beads. In each necklace, 8 beads will be used. {}How many beads will remain?"
    )
    assert outcome(story.format("")) == "2"
    assert engine.solve(story.format("She will buy a few necklaces. ")).refusal
