"""Clock times and the time between them."""

import pytest

from tests.reader.support import outcome


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A play starts at 2:15 pm and lasts 50 minutes. What time does it end?", "3:05"),
        ("A play ends at 4:10 pm. It lasts 45 minutes. What time did it start?", "3:25"),
        ("A play starts at 11:30 am and lasts 2 hours. What time does it end?", "1:30"),
    ],
)
def test_a_time(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A play starts at 2:15 pm and ends at 3:05 pm. How many minutes does it last?", "50"),
        (
            "A ferry leaves at 9:40 and arrives at 10:25. How many minutes does the journey take?",
            "45",
        ),
        ("A shop opens at 9 am and closes at 5 pm. How many hours is it open?", "8"),
    ],
)
def test_a_duration(text: str, expected: str) -> None:
    assert outcome(text) == expected
