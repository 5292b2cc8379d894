"""Events that were only meant, nearly happened, or may have happened."""

import pytest

from tests.reader.support import outcome


@pytest.mark.parametrize(
    ("opening", "expected"),
    [
        ("Ada has a jar that contains 20 beads. She buys", "unknown_effect"),
        ("Ada's jar contains 20 beads. She buys", "unknown_effect"),
        ("Ada has a jar that contains 20 beads. She takes", "15"),
        ("A shop has 20 beads. Ada buys", "15"),
    ],
)
@pytest.mark.parametrize("ending", ["are there now", "will remain"])
def test_an_owner_does_not_buy_from_her_own_store(opening, ending, expected):
    assert outcome(f"{opening} 5 beads. How many beads {ending}?") == expected
