"""Problems with a tempting misreading: each gets its right answer or a refusal, never another."""

import pytest

import engine
from tests.reader.support import outcome


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("Mia has 13 beans. She adds 4 beans to her soup. How many does she have now?", "9"),
        ("Mia has 13 seeds. She plants 4 seeds in her garden. How many does she have now?", "9"),
        ("Mia has 13 beans. She takes 4 beans from her bag. How many does she have now?", "9"),
        ("Zak sees 3 lions, 2 minks and 4 zebras. How many animals does he see?", "9"),
        (
            "Ada has 12 pens. Kofi has 5 more. Kofi has 17 pens. How many pens do they have in "
            "all?",
            "29",
        ),
        (
            "Ines had planted 14 bulbs by her tea break and 35 by home time. How many bulbs did "
            "she plant after her tea break?",
            "21",
        ),
        (
            "Mr Osei had £90 in his fund. Paying for a river crossing left him with £35. How many"
            " pounds was the crossing?",
            "55",
        ),
        (
            "There were some hats in the box. Today 6 more were handed in, so now there are 20. "
            "How many hats were there to begin with?",
            "14",
        ),
        (
            "A club costs $12 a month. If you are evenly splitting the cost with your friend, how"
            " much will you have paid in total after the first year?",
            "72",
        ),
        (
            "There are 15 trees on one side of the lane and twice as many trees on the other side"
            " of the lane. How many trees are there?",
            "45",
        ),
        (
            "A seller has 2 dozen kites. 4 boys and 5 girls buy a kite each. How many kites is "
            "the seller still holding?",
            "15",
        ),
    ],
)
def test_a_tempting_misreading_is_never_served(text: str, right: str) -> None:
    trace = engine.solve(text)
    assert trace.refusal or (trace.answer and trace.answer.value == right)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Mia has 15 apples. She feeds 4 apples to her pony. How many does she have left?", "11"),
        ("Zak counts 6 otters and 7 toads. How many animals does he count in all?", "13"),
        ("Bus tickets cost £3 each. Ivo buys 5 tickets. How much does he spend?", "15"),
        ("A hat costs 9 pounds. How much do 2 hats cost?", "18"),
        (
            "Ada has 3 stamps. Her GPA is 4. GPA exceeds 3: Ada gets 5 stamps. How many stamps "
            "does Ada have now?",
            "8",
        ),
        (
            "Ada has 3 stamps. Her score is 50. Score exceeds 50: Ada gets 5 stamps. How many "
            "stamps does Ada have now?",
            "3",
        ),
        (
            "Nadia is 9 years old, and her uncle is 8 times her age. Her mother is half uncle's "
            "age, and her brother is 25 years younger than her mother. How old will Nadia's brother"
            " be when she is 20 years old?",
            "22",
        ),
    ],
)
def test_a_near_neighbour_of_a_misreading_is_solved(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Sam picked plums and Ida picked 9 plums. How many plums were picked in total?",
        "There are girls and 12 boys in the hall. How many children are there in all?",
    ],
)
def test_a_total_with_an_uncounted_part_is_refused(text: str) -> None:
    assert engine.solve(text).refusal
