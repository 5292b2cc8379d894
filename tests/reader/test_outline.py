"""Short stories whose question words things differently, linked by their outline."""

import pytest

from engine.core.refusal import BLAME
from tests.reader.support import outcome


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Colton caught 15 fireflies in a jar. He let 8 of them go. How many fireflies are "
            "still in the jar?",
            "7",
        ),
        (
            "A tanker set off with 900 litres of milk and unloaded 345 litres at the dairy. How"
            " many litres were still on board?",
            "555",
        ),
        (
            "The mail carrier delivered 218 letters and 43 packages. How many pieces of mail "
            "did she deliver?",
            "261",
        ),
        (
            "A snail crawled 17 inches in the morning and 26 inches at night. How many inches "
            "did it move altogether?",
            "43",
        ),
        (
            "Wilf pops £6.75 into a money box that already contains £12.50. How many pounds "
            "does it contain now?",
            "19.25",
        ),
        (
            "An eraser costs 35 cents. Mina has 80 cents. How many cents will she have after "
            "she buys the eraser?",
            "45",
        ),
        (
            "Alma has 10 red bows, 7 pink bows and 12 blue bows. How many of her bows are not "
            "pink?",
            "22",
        ),
        (
            "Rosa picked 24 strawberries and dropped them into her basket. Then she counted 61 "
            "strawberries in the basket. How many were in the basket before she added them?",
            "37",
        ),
    ],
)
def test_a_total_or_what_is_left(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "The chess club began the term with 19 members. After some more pupils signed up, "
            "it had 35 members. How many pupils signed up?",
            "16",
        ),
        (
            "The stadium had sold 3,450 tickets by noon. By evening the total had reached 4,215"
            " tickets. How many tickets were sold between noon and evening?",
            "765",
        ),
        ("A bicycle's price was cut from £120 to £85. By how many pounds was it cut?", "35"),
        (
            "A county's population grew from 184,300 to 201,750. Find the increase in population.",
            "17450",
        ),
        ("A parking permit went from $120 to $138. Find the percent increase.", "15"),
    ],
)
def test_a_change_between_two_counts(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Marta picked 37 lemons over Friday and Saturday. She picked 23 lemons and 9 limes "
            "on Saturday. How many lemons did she pick on Friday?",
            "14",
        ),
    ],
)
def test_the_last_part_of_a_total(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "It takes 9 tokens to ride the roller coaster. Micah has 70 tokens. How many times "
            "can he ride?",
            "7",
        ),
        ("Gran sorts 26 identical socks into pairs. How many pairs does she make?", "13"),
        (
            "The librarian has 8 shelves to fill and 136 books. He uses all the books and puts "
            "the same number on every shelf. How many books go on one shelf?",
            "17",
        ),
        (
            "A hiking club has 21 members. Each pays $7 for a patch. How much money does the "
            "club collect?",
            "147",
        ),
    ],
)
def test_equal_groups(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Sienna has 34 baseball cards. She has 8 more cards than her brother. How many "
            "baseball cards does her brother have?",
            "26",
        ),
        (
            "In the sprint, Ola's time was 14.8 seconds and Fred's was 16.3 seconds. How many "
            "seconds slower was Fred?",
            "1.5",
        ),
        ("With 47 merits, Zainab has 12 more than Oscar. How many merits does Oscar have?", "35"),
        (
            "A 150 cm cane is sawn into two pieces, one 24 cm longer than the other. How many "
            "centimetres long is the longer piece?",
            "87",
        ),
        ("A class of 31 has 5 more girls than boys. How many boys are in the class?", "13"),
        (
            "Our traffic survey recorded 62 cars, 15 lorries and 47 vans. How many more cars "
            "than vans did we record?",
            "15",
        ),
    ],
)
def test_comparisons(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "An oil tank held 240 litres. The boiler has burned 3/8 of the oil. How many litres"
            " are left?",
            "150",
        ),
        ("A tent priced at £120 is reduced by 15%. How many pounds does it cost now?", "102"),
        ("A £320 sofa is reduced by 25%. How many pounds do you save?", "80"),
        (
            "A necklace has 54 beads, silver and gold in the ratio 7:2. How many more silver "
            "beads than gold beads are there?",
            "30",
        ),
        (
            "A drink is made with syrup and water in the ratio 1:4. How many ounces of water "
            "are in 40 ounces of the drink?",
            "32",
        ),
    ],
)
def test_fractions_and_ratios(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "A badge is a regular hexagon with sides of 7 mm. What is its perimeter in "
            "millimetres?",
            "42",
        ),
        (
            "The sides of a triangular flower bed measure 13 ft, 14 ft and 15 ft. What is its "
            "perimeter in feet?",
            "42",
        ),
        (
            "Mr Birch used exactly 46 m of edging to go round a rectangular lawn. The lawn is "
            "14 m long. How wide is it, in metres?",
            "9",
        ),
        (
            "A square courtyard has a perimeter of 92 meters. How many meters long is each side?",
            "23",
        ),
        (
            "The Nguyens are carpeting a rectangular bedroom, 14 feet long and 11 feet wide. "
            "How many square feet of carpet will cover the floor?",
            "154",
        ),
    ],
)
def test_figures(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Five identical bricks weigh 10 kg each. How many kilograms does one brick weigh?", "10"),
        (
            "Eli took 35 photos at the zoo. He printed 14 of them. How many photos did he take "
            "in all?",
            "35",
        ),
        ("Two sisters picked 18 daisies together. How many daisies did they pick in all?", "18"),
    ],
)
def test_an_answer_that_is_told_outright(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "right"),
    [
        (
            "A ranger counted 52 deer in a clearing, including 13 fawns. How many animals did "
            "she count in the clearing?",
            "52",
        ),
        (
            "A snowman was 120 cm tall on Monday. It shrank 15 cm on Tuesday and 25 cm on "
            "Wednesday. How many centimetres tall was it at the end of Tuesday?",
            "105",
        ),
        ("Of the 32 seeds that Wren planted, 11 sprouted. How many seeds sprouted?", "11"),
        (
            "Jonas earned $12 for raking leaves and $9 for washing a car. His friend earned $7 "
            "for walking a dog. How many dollars did Jonas earn?",
            "21",
        ),
        (
            "A builder laid 45 bricks before his tea break and 38 after it. How many bricks had"
            " he laid by the time the break began?",
            "45",
        ),
        (
            "Nia packed 5 shirts, 3 skirts and 2 novels. How many items of clothing did she pack?",
            "8",
        ),
        (
            "A diver was 12 metres below the surface. She rose 5 metres. How many metres below "
            "the surface is she now?",
            "7",
        ),
        (
            "Before recess, Dante had fitted 62 pieces into his jigsaw puzzle. By the end of "
            "recess he had fitted 95. How many pieces did he fit during recess?",
            "33",
        ),
        (
            "A barber gave 74 haircuts from Wednesday through Friday. He gave 24 on Thursday "
            "and 31 on Friday. How many did he give on Wednesday?",
            "19",
        ),
        (
            "Kala pays $38 for 4 identical paintbrushes and a $26 easel. What does one "
            "paintbrush cost?",
            "3",
        ),
        (
            "An electric meter showed 27,904 kilowatt-hours in March and 28,561 in April. How "
            "many kilowatt-hours were used?",
            "657",
        ),
        (
            "Renee paid $65 for her skates, which was $20 less than Tariq paid for his. How "
            "many dollars did Tariq pay?",
            "85",
        ),
        (
            "Eleven children are on the climbing frame when seven of their friends clamber up "
            "too. How many children are on the frame now?",
            "18",
        ),
        (
            "Three friends hire a rowing boat for 2 hours at £9 an hour and buy a £6 picnic. "
            "They split the total cost equally. How many pounds does each friend pay?",
            "8",
        ),
        (
            "Connie had 9 figs. Her cousin has a farm. How many figs does her cousin have left?",
            None,
        ),
    ],
)
def test_a_near_miss_is_not_outlined(text: str, right: str | None) -> None:
    assert outcome(text) in (right, *BLAME)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "A trough had 20 litres in it. Gran ran the tap until it had 75 litres. How many "
            "litres did she add?",
            "55",
        ),
        (
            "Ivy had 200 tokens. She bought a cape and had 140 tokens left. How many tokens did "
            "the cape cost?",
            "60",
        ),
        (
            "After winning 12 points this week, the Owls have 42. How many points did they have "
            "last week?",
            "30",
        ),
    ],
)
def test_what_joins_a_before_and_an_after(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Ola jumped 15 metres and Pia jumped 12 metres. How much shorter was Pia's jump, in "
            "metres?",
            "3",
        ),
    ],
)
def test_two_rivals_named_in_other_words(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "There are 26 pupils in a class, with 4 more girls than boys. How many girls are "
            "there?",
            "15",
        ),
    ],
)
def test_a_whole_of_two_compared_kinds(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "A wall has 40 panels to be painted. If Ned has painted 10 panels, how many more "
            "panels are left than he has painted?",
            "20",
        ),
        (
            "Ivy has wrapped 12 parcels. She has 7 parcels left to wrap. How many more parcels "
            "has she wrapped than she has left?",
            "5",
        ),
    ],
)
def test_done_is_compared_with_left(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Ivy paid $4 for each mug. She was in the shop for 20 minutes. If she paid $24 in "
            "all, how many mugs did she buy?",
            "6",
        ),
        (
            "A barn has 5 stalls and 2 doors. If each stall has 8 hooks, how many hooks are in "
            "the barn?",
            "40",
        ),
        (
            "Al has 6 more shells than Bo. Cy has 31 shells. If Al has 20 shells, how many does "
            "Bo have?",
            "14",
        ),
    ],
)
def test_a_spare_number_of_another_kind(text: str, expected: str) -> None:
    assert outcome(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Ned now has 10 nuts. Earlier he fed 15 nuts to a squirrel. How many nuts did he have"
            " before he fed the squirrel?",
            "25",
        ),
    ],
)
def test_the_end_may_be_told_first(text: str, expected: str) -> None:
    assert outcome(text) == expected
