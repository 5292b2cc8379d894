"""Prices, coins, change and percentages."""

import pytest

from tests.reader.support import outcome


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A kite costs $6.25. How much do 4 kites cost?", "25"),
        ("Ada buys a kite for $6.25 and a ball for $2.50. How much does she spend?", "8.75"),
        (
            "Ada buys a kite for £6.40. She pays with a £10 note. How much change does she get?",
            "3.6",
        ),
        (
            "Ada buys 3 kites for $4 each. She pays with a $20 bill. How much change does she get?",
            "8",
        ),
        ("Ada has 3 quarters and 4 dimes. How many cents does she have?", "115"),
    ],
)
def test_prices_and_change(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ada has 60 beads. 15% of them are green. How many beads are green?", "9"),
        ("A tent costs $80. It is on sale for 25% off. What is the sale price?", "60"),
        ("A tent costs $80. The price increases by 10%. What is the new price?", "88"),
        ("Ada has 60 beads. 15 of them are green. What percentage of the beads are green?", "25"),
    ],
)
def test_percentages(text: str, expected: str) -> None:
    assert outcome(text) == expected
