""""""

import pytest

from tests.reader.support import outcome


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Jon has 4 boxes of 6 chalk sticks and 3 loose sticks. How many sticks of chalk does "
            "he have?",
            "27",
        ),
    ],
)
def test_loose_ones_are_added(text: str, expected: str) -> None:
    assert outcome(text) == expected
