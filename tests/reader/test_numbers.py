"""Each way to write a number gives its exact value, its unit and its place in the typed text."""

from fractions import Fraction

import pytest

import engine


@pytest.mark.parametrize(
    ("phrase", "typed", "value", "unit"),
    [
        ("17 shells", "17", "17", ""),
        ("twenty-three shells", "twenty-three", "23", ""),
        ("one hundred and five shells", "one hundred and five", "105", ""),
        ("1,250 shells", "1,250", "1250", ""),
        ("2 million stamps", "2 million", "2000000", ""),
        ("2.75 kg of rice", "2.75", "11/4", "kilogram"),
        ("0.1 kg of rice", "0.1", "1/10", "kilogram"),
        ("3/4 kg of rice", "3/4", "3/4", "kilogram"),
        ("two thirds of a cake", "two thirds", "2/3", ""),
        ("2 1/2 cups of rice", "2 1/2", "5/2", "cup"),
        ("2½ cups of rice", "2½", "5/2", "cup"),
        ("250ml of milk", "250", "250", "milliliter"),
        ("3 feet of rope", "3", "3", "foot"),
        ("3 pounds of rice", "3", "3", "pound"),
        ("15% of a cake", "15", "15", "percent"),
        ("$4.50", "4.50", "9/2", "dollar"),
        ("£3", "3", "3", "sterling"),
        ("€12", "12", "12", "euro"),
        ("75p", "75", "75", "pence"),
        ("40¢", "40", "40", "cent"),
    ],
)
def test_a_number_form(phrase: str, typed: str, value: str, unit: str) -> None:
    text = f"Ada has {phrase}. How much does she have?"
    (number,) = engine.solve(text).numbers
    start = text.index(typed)
    assert (number.value, number.unit) == (Fraction(value), unit)
    assert number.span == (start, start + len(typed))


def test_spans_point_into_the_text_as_typed() -> None:
    text = "Q4)  Zoë’s jar has\n34 buttons.\u00a0She adds  nine more. How many are there? [2 marks]"
    numbers = engine.solve(text).numbers
    assert [text[slice(*number.span)] for number in numbers] == ["34", "nine"]


def test_a_point_that_may_mark_thousands_is_named() -> None:
    text = "A hall has 1.250 seats. 300 are taken. How many seats are empty?"
    refusal = engine.solve(text).refusal
    assert refusal and refusal.span
    assert (refusal.code, text[slice(*refusal.span)]) == ("ambiguous_number", "1.250")
