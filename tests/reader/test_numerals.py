"""A number is one token with its whole value, or it is refused."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

import engine
from engine.core.refusal import CannotRead
from engine.text.numerals import tokens_in
from engine.text.scan import plain

STORIES = Path(__file__).with_name("numbers.jsonl").read_text("utf-8").splitlines()


def read(text: str) -> str:
    return " ".join(str(t.value) if t.kind == "number" else t.word for t in tokens_in(text))


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("one and a half miles", "3/2 miles"),
        ("one-and-a-half miles", "3/2 miles"),
        ("half a million", "500000"),
        ("a quarter of a million people", "250000 people"),
        ("two and a half million", "2500000"),
        ("2½ million", "2500000"),
        ("half a dozen eggs", "6 eggs"),
        ("a half-dozen eggs", "6 eggs"),
        ("a dozen and a half eggs", "18 eggs"),
        ("half a cake", "1/2 a cake"),
        ("two point five", "5/2"),
        ("nought point two five", "1/4"),
        ("three point twenty-five", "13/4"),
        ("one point five million", "1500000"),
        ("scores one point three times", "scores 1 point 3 times"),
        ("has $1 200.50 now", "has 2401/2 $ now"),
        ("has 12 000 pens", "has 12000 pens"),
        ("has 12\u202f500 pens", "has 12500 pens"),
        ("1 200 pens", "1200 pens"),
        ("1 200 + 1 300", "1200 + 1300"),
        ("1,00,000", "100000"),
        ("12,34,56,789", "123456789"),
        ("2 lakh 50 thousand", "250000"),
        ("three crore twenty lakh", "32000000"),
        ("3 hundred thousand", "300000"),
        ("has 2k pens", "has 2000 pens"),
        ("£1.5m", "1500000 £"),
        ("1.5m", "3/2 m"),
        ("１２．５", "25/2"),
        ("१२", "12"),
        ("1\u200b2 sh\u00adells\u200e", "12 shells"),
        ("2¹⁄₂", "5/2"),
        ("84/1.5", "84 / 3/2"),
        ("12 cm2 and 3 m^2", "12 cm ² and 3 m ²"),
        ("is -4 degrees", "is -4 degrees"),
        ("–19", "-19"),
        ("−$4", "-4 $"),
        ("$-4", "-4 $"),
        ("minus four", "-4"),
        ("3 × (-4)", "3 × ( -4 )"),
        ("46 -19", "46 - 19"),
        ("$46 -$19", "46 $ - 19 $"),
        ("(4 + 6) -5", "( 4 + 6 ) - 5"),
        ("5-7", "5 - 7"),
        ("9 minus 4", "9 minus 4"),
        ("Rs. 1 500/-", "1500 ₹"),
        ("Rs.40", "40 ₹"),
        ("₱25 and ₦300", "25 ₱ and 300 ₦"),
        ("US$5", "5 $"),
        ("75c", "75 ¢"),
        ("class 3c", "class 3 c"),
    ],
)
def test_a_number_is_one_token(text: str, tokens: str) -> None:
    assert read(text) == tokens
    assert len(plain(text)) == len(text)


@pytest.mark.parametrize(
    ("text", "blamed"),
    [
        ("buys 3 250 ml cans", "3 250"),
        ("the mean of 120 130 140", "120 130 140"),
        ("has 1.200.000 pens", "1.200.000"),
        ("has 1.200,50 euros", "1.200,50"),
        ("runs a 5k race", "5k"),
        ("has 10² pens", "10²"),
        ("has 2^5 pens", "2^5"),
        ("has √49 pens", "√49"),
        ("is 2.3\u0307 m", "2.3\u0307"),
        ("is 2 [picture] m", "[picture]"),
        ("has 101₂ pens", "101₂"),
        ("a\u200bb 1\u200b,5", "1\u200b,5"),
    ],
)
def test_a_number_that_cannot_be_read_whole_is_named(text: str, blamed: str) -> None:
    with pytest.raises(CannotRead) as caught:
        tokens_in(text)
    assert caught.value.span and text[slice(*caught.value.span)] == blamed


@pytest.mark.parametrize("case", map(json.loads, STORIES), ids=lambda case: case["id"])
def test_a_story_with_an_awkward_number(case: dict[str, str]) -> None:
    answer = engine.solve(case["question"]).answer
    assert (answer and Fraction(answer.value)) == (case["answer"] and Fraction(case["answer"]))


def test_the_grammar_refuses_a_number_below_zero_that_is_no_temperature() -> None:
    refusal = engine.solve("Al has -4 points. He gets 6 points. How many has he now?").refusal
    assert refusal and "below zero" in refusal.message
