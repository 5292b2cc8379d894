"""Measures and their conversion."""

import pytest

from tests.reader.support import outcome


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A ribbon is 3 metres long. How many centimetres long is it?", "300"),
        ("A ribbon is 2 m long. Ada cuts off 45 cm. How many centimetres are left?", "155"),
        (
            "A jug holds 2 litres of milk. Ada pours out 350 ml. How many millilitres are left?",
            "1650",
        ),
        ("A plank is 4 feet long. How many inches long is it?", "48"),
        ("Ada walks for 3 hours. How many minutes does she walk?", "180"),
        ("A sack weighs 2500 grams. How many kilograms does it weigh?", "2.5"),
    ],
)
def test_conversion(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ada buys 3 pounds of plums. How many ounces of plums does she buy?", "48"),
        ("Ada has £9. She spends £4. How many pounds does she have left?", "5"),
    ],
)
def test_a_pound_is_a_weight_or_money_as_the_story_shows(text: str, expected: str) -> None:
    assert outcome(text) == expected


def test_unlike_measures_are_refused() -> None:
    text = "A sack weighs 5 kg. A rope is 3 metres long. What is their total weight?"
    assert outcome(text) == "unlinked"
