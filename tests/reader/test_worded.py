"""Kinds of problem that are read by the words beside their numbers."""

import pytest

from engine.core.refusal import BLAME
from tests.reader.support import outcome


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "A yarn is 60% wool and 25% silk. The rest is nylon. What percentage is nylon?",
            "15",
        ),
        (
            "Ida spends 70% of her wages, lends 10% to her son and saves the rest. What "
            "percentage does she save?",
            "20",
        ),
    ],
)
def test_the_rest_of_a_percentage(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "I am thinking of two numbers. They add to 31 and differ by 7. What is the smaller "
            "one?",
            "12",
        ),
        (
            "I am thinking of two numbers. Their total is 50 and one is four times the other. "
            "What is the larger number?",
            "40",
        ),
    ],
)
def test_two_numbers(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Two cousins split 56 conkers in the ratio 3:5. How many conkers are in the larger "
            "share?",
            "35",
        ),
        (
            "Two cousins split 56 conkers in the ratio 5:3. How many conkers are in the smaller "
            "share?",
            "21",
        ),
    ],
)
def test_a_share_by_its_size(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "A bookshop charges £4 for postage unless the order comes to more than £40. Mr Vale "
            "orders 5 books at £8 each. How many pounds does he pay in total?",
            "44",
        ),
        (
            "A bookshop charges £4 for postage unless the order comes to more than £40. Mr Vale "
            "orders 6 books at £8 each. How many pounds does he pay in total?",
            "48",
        ),
        (
            "Zoo tickets are £8 each, but groups of 8 or more pay only £5 each. A group of 8 "
            "visits. How many pounds do they pay altogether?",
            "40",
        ),
        (
            "Zoo tickets are £8 each, but groups of 8 or more pay only £5 each. A group of 7 "
            "visits. How many pounds do they pay altogether?",
            "56",
        ),
        (
            "A cattery charges £9 a night, but never more than £50 for a stay. Tibbs stays 6 "
            "nights. How many pounds does it cost?",
            "50",
        ),
        (
            "A cattery charges £9 a night, but never more than £50 for a stay. Tibbs stays 5 "
            "nights. How many pounds does it cost?",
            "45",
        ),
    ],
)
def test_tariffs(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "A lift was at floor 7. Then it went up 5 floors. Which floor is it at now?",
            "12",
        ),
        (
            "Ana's token was on square 19. She moved it back 3 squares. Which square is it on now?",
            "16",
        ),
        (
            "A lift was at floor 7. Then it moved 5 floors. Which floor is it at now?",
            "missing_quantity",
        ),
    ],
)
def test_a_place_along_a_line(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "In a club, 12 members sing and 8 dance. Exactly 3 do both. How many members sing or "
            "dance?",
            "17",
        ),
        (
            "In a club, 12 members sing and 8 dance. Nobody does both. How many members sing or "
            "dance?",
            "20",
        ),
        (
            "In a club, 12 members sing and 8 dance. Several do both. How many members sing or "
            "dance?",
            "vague_amount",
        ),
        (
            "In a club, 12 members sing and 8 dance. Exactly 9 do both. How many members sing or "
            "dance?",
            "impossible",
        ),
    ],
)
def test_groups_that_overlap(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "A yarn is 60% wool and 25% silk. The rest is nylon and cotton. What percentage is nylon?",
        "A yarn is 60% wool and 25% silk. The rest is nylon. What percentage is linen?",
        "I am thinking of two numbers. They multiply to 60 and differ by 7. What is the "
        "smaller one?",
        "A bookshop charges £4 for postage unless the order comes to more than £40. Mr Vale "
        "orders 5 books at £8 each. How many pounds does Ann pay?",
        "Zoo tickets are £8 each, but groups of 8 or more pay only £5 each. A group of 9 "
        "visits. How many pounds do they save?",
        "A lift was at floor 7. Then it nearly went up 5 floors. Which floor is it at now?",
        "In a club, 12 members sing and 8 dance. Exactly 3 do both. How many members only sing?",
    ],
)
def test_one_more_word_gives_the_reading_up(text: str) -> None:
    assert outcome(text) in BLAME
