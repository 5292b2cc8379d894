"""A short problem that leaves something out is told what."""

import pytest

from tests.reader.support import outcome


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Bill picked 35 berries. Cathy picked 10 more than Dora. How many berries did Cathy"
            " pick?",
            "missing_quantity",
        ),
        (
            "A train has 6 carriages. The first carriage has 40 seats. How many seats does the "
            "train have?",
            "missing_quantity",
        ),
        (
            "A pet shop has 14 rabbits and 9 hamsters. How many more rabbits than kittens does "
            "it have?",
            "missing_quantity",
        ),
        (
            "Leo has 17 comics and Maya has 12. How many comics do Leo and Priya have together?",
            "missing_quantity",
        ),
        (
            "Dee bought 6 stamps at the post office. How many cents did she spend?",
            "missing_quantity",
        ),
        (
            "Freya saved $11 last week and $16 this week. How many dollars will she save next "
            "week?",
            "missing_quantity",
        ),
        (
            "There were 16 pies on the counter. Someone may have taken 3. How many pies are on "
            "the counter now?",
            "missing_quantity",
        ),
    ],
)
def test_something_is_not_told(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "A red bus has 28 passengers and a blue bus has 35. Then 9 passengers get off one "
            "of the buses. How many passengers are on the blue bus now?",
            "ambiguous",
        ),
        (
            "Hana has 12 white socks and 8 black socks. She loses 2 socks. How many black socks"
            " does she have now?",
            "ambiguous",
        ),
    ],
)
def test_one_of_several_is_not_named(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "A tank held 30 litres of water. Jo added 5 buckets of water. How many litres are "
            "in the tank now?",
            "unit_clash",
        ),
        (
            "Earl swam 100 metres and then another 6 lengths. How many metres did he swim in all?",
            "unit_clash",
        ),
    ],
)
def test_a_container_has_no_size(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "The red tin has 20 pins and the blue tin has 15. Al drops 4 more into one of the "
            "tins. How many pins are in the red tin now?",
            "ambiguous",
        ),
        (
            "Tia has 9 balloons and Raj has 7. Two of the balloons burst. How many balloons does "
            "Raj have left?",
            "ambiguous",
        ),
        (
            "A vat held 50 litres of oil. Bo scooped out 4 jugfuls. How many litres are left in "
            "the vat?",
            "unit_clash",
        ),
        (
            "A tile weighs 2 kg and a slab weighs 9 kg. How many kilograms do 5 planks weigh?",
            "missing_quantity",
        ),
        (
            "Ann paid for a cake with a $10 note. How many dollars did she get in change?",
            "missing_quantity",
        ),
    ],
)
def test_a_gap_in_the_story_is_named(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "A stall had 30 kites. It sold at most 9 today. How many kites does it have left?",
            "vague_amount",
        ),
        (
            "Ida had 50 cards. She gave away between 10 and 15 of them. How many cards does she "
            "have left?",
            "vague_amount",
        ),
        (
            "A potter made 12 mugs in the morning and over 20 in the afternoon. How many mugs did"
            " he make in all?",
            "vague_amount",
        ),
        (
            "A shop had 4 bunches of tulips and sold 9 tulips. How many tulips are left?",
            "missing_quantity",
        ),
        (
            "A pump put 40 litres into a pond and then ran for another 5 minutes. How many litres"
            " went into the pond?",
            "unit_clash",
        ),
        (
            "A farmer puts all 23 lambs into 4 pens, with the same number in each. How many lambs"
            " are in each pen?",
            "impossible",
        ),
        (
            "There were 15 people in a hall. Some came in and nobody left. Now there are 11. How "
            "many people came in?",
            "impossible",
        ),
    ],
)
def test_bounds_and_unsized_amounts_are_blamed_on_the_problem(text, expected):
    assert outcome(text) == expected
