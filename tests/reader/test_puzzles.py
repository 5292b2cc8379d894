"""Ratios, averages, patterns, common factors, ages and number puzzles."""

import pytest

from tests.reader.support import outcome


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The ratio of cats to dogs is 2:3. There are 8 cats. How many dogs are there?", "12"),
        ("Ada and Kofi share 35 corks in the ratio 2:5. How many corks does Kofi get?", "25"),
    ],
)
def test_ratios(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ada scored 12, 15 and 21 points in three games. What was her average score?", "16"),
        ("Find the mean of 4, 9, 11 and 16.", "10"),
    ],
)
def test_averages(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Ada saves $2 on Monday, $4 on Tuesday and $8 on Wednesday. If the pattern continues,"
            " how much will she save on Thursday?",
            "16",
        ),
        (
            "Ada plants 5 bulbs in the first row, 9 in the second row and 13 in the third row. If"
            " the pattern continues, how many bulbs will she plant in the fourth row?",
            "17",
        ),
    ],
)
def test_patterns(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Ada has 18 roses and 42 tulips. She makes identical bunches with no flowers left "
            "over. What is the greatest number of bunches she can make?",
            "6",
        ),
        (
            "Buns come in packs of 6. Sausages come in packs of 10. Ada wants the same number of "
            "each. What is the smallest number of buns she can buy?",
            "30",
        ),
    ],
)
def test_common_factors_and_multiples(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ada is 9 years old. Kofi is 4 years older than Ada. How old is Kofi?", "13"),
        ("Ada is 9 years old. How old will she be in 6 years?", "15"),
        ("Ada is 9 years old. Kofi is twice as old as Ada. How old will Kofi be in 3 years?", "21"),
        ("Five years ago Ada was 9 years old. How old is she now?", "14"),
    ],
)
def test_ages(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The sum of two numbers is 30. Their difference is 8. What is the larger number?", "19"),
        ("Three times a number is 51. What is the number?", "17"),
    ],
)
def test_number_puzzles(text: str, expected: str) -> None:
    assert outcome(text) == expected
