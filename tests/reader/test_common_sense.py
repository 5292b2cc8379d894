"""Sums that look like the story's, and that everyday knowledge rules out."""

import pytest

import engine
from engine.core.refusal import BLAME
from tests.reader.support import outcome


@pytest.mark.parametrize(
    "text",
    [
        "Tea is 60 degrees in one mug and 40 degrees in another. They are mixed. What is the "
        "temperature now?",
        "Ivy walks 7 km east and then 2 km west. How far is she from the start?",
        "The lockers are numbered from 21 to 30. How many lockers are there?",
        "Ivy can mow a lawn in 4 hours. Ned can mow it in 2 hours. How long will they take "
        "together?",
        "A crate of 4 melons weighs 9 kg. The empty crate weighs 1 kg. How much does each "
        "melon weigh?",
        "There are 9 pupils sitting and 4 standing. 2 pupils sit down. How many are sitting now?",
    ],
)
def test_what_does_not_add_is_not_added(text: str) -> None:
    assert outcome(text) in BLAME


@pytest.mark.parametrize(
    "text",
    [
        "4 friends watch a match for 2 hours. How long does each friend watch the match?",
        "3 hikers each walk 5 km together to the lake. How far away is the lake?",
        "Ivy shares 20 plums equally with her 4 cousins. How many plums does each person get?",
    ],
)
def test_what_all_share_is_not_spread(text: str) -> None:
    assert outcome(text) in BLAME


@pytest.mark.parametrize(
    "text",
    [
        "Ivy saves $6 a week. How much does she spend in 3 weeks?",
        "A wall is 9 bricks tall. Each brick is 20 cm wide. How tall is the wall in cm?",
        "Ivy drinks 2 cartons each school day. How many does she drink in 3 weeks?",
        "Ivy reads 10 pages every other day. How many pages does she read in 2 weeks?",
        "It takes 4 minutes to cut a pipe into 2 pieces. How long does it take to cut a pipe "
        "into 4 pieces?",
        "Skating costs $4 per hour. The first hour is free. How much does it cost to skate "
        "for 3 hours?",
        "A hat costs $20. The price goes up by 50% and then down by 50%. What is the price now?",
    ],
)
def test_a_rate_is_not_turned_about(text: str) -> None:
    assert outcome(text) in BLAME


@pytest.mark.parametrize(
    "text",
    [
        "Ned has 9 coins. He drops 3 and picks them up again. How many coins does Ned have now?",
        "There are 12 crows in a tree. 4 fly to another branch. How many crows are in the "
        "tree now?",
        "A tram has 15 empty seats. 4 people get on. How many empty seats are there now?",
        "A bush has 20 plums. Ned picks 5 plums from the ground. How many plums are on the "
        "bush now?",
        "A family has 9 buns. Dad eats 2 and so does Gran. How many buns are left?",
        "A diver is 9 m deep. He goes down 4 m. How deep is he now?",
        "A jug holds 4 litres of milk. It is half empty. How many ml are in it?",
        "Ned buys 4 pens and 3 pads for $12. How much does a pen cost?",
    ],
)
def test_an_event_is_not_passed_over_or_misplaced(text: str) -> None:
    assert outcome(text) in BLAME


@pytest.mark.parametrize(
    "text",
    [
        "A wall is 6 m long and 3 m high. What is the area of the window?",
        "Ned got 12 out of 16 sums right. What percentage did he get wrong?",
        "There are 20 pupils in a class. 1/4 of them have a bike. How many have a scooter?",
    ],
)
def test_a_new_word_makes_another_question(text: str) -> None:
    assert outcome(text) in BLAME


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "The ratio of white to brown eggs is 2:5. There are 25 brown eggs. How many white "
            "eggs are there?",
            "10",
        ),
        (
            "Ivy has $15. Her mum buys her a comic for $4. How much money does Ivy have now?",
            "15",
        ),
        (
            "Ivy has 30 gold pins and 20 steel pins. If she shares the steel pins equally among 5"
            " tins, how many pins go in each tin?",
            "4",
        ),
        (
            "Ivy bought 3 bags of flour and 6 bags of rolls. If there are 4 rolls in a bag, how "
            "many rolls did she buy?",
            "24",
        ),
        (
            "A kite costs $5. Ned has $40 and his cousin has $15. How many kites can his cousin "
            "buy?",
            "3",
        ),
        (
            "A school ordered 30 storybooks and 20 history books. How many books did the school "
            "buy?",
            "50",
        ),
        (
            "Room A has 40 desks and Room B has 25. The caretaker takes 10 desks from Room A to "
            "Room B. How many desks does Room B have now?",
            "35",
        ),
    ],
)
def test_a_spare_amount_is_never_drawn_in(text: str, expected: str) -> None:
    assert outcome(text) in (expected, "unused_number")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "A tub holds only nuts and seeds. It weighs 10 ounces, and the nuts weigh 6 ounces. "
            "How many ounces do the seeds weigh?",
            "4",
        ),
        (
            "Before 6 guests went home, there were 20 guests at the ball. How many guests were "
            "there once those 6 had gone?",
            "14",
        ),
        (
            "A bus set off with 30 passengers. At Bath 8 got off, and later at Wells 3 got on. "
            "How many passengers were aboard when it reached Wells?",
            "22",
        ),
        (
            "Mia earns $7 for each hour she babysits. She already had $20. If she earned $56, how"
            " many hours did she babysit?",
            "8",
        ),
        (
            "Leo opened his piggy bank. He shook out 37 coins, and 54 stayed inside. How many "
            "coins had he saved?",
            "91",
        ),
        (
            "Ida finds 40 pens, throws out 8 dry ones and shares the rest equally among 4 "
            "classes. How many pens does each class get?",
            "8",
        ),
    ],
)
def test_lookalike_sums_are_right_or_refused(text, expected):
    answer = engine.solve(text).answer
    assert answer is None or answer.value == expected


@pytest.mark.parametrize(
    "text",
    [
        "Ben has 6 trunks full of hats and throws away 2 hats. How many hats does he have left?",
    ],
)
def test_full_containers_are_not_their_contents(text):
    assert engine.solve(text).refusal


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "After Ida ran 9 more laps, she had run 30 laps in total. How many laps had she run "
            "before that?",
            "21",
        ),
        (
            "A club had 200 members last year. This year the number went up by 10%. How many "
            "members are there this year?",
            "220",
        ),
        (
            "This year's fair had 50 stalls, 10 more than last year's fair. How many stalls were "
            "in last year's fair?",
            "40",
        ),
        (
            "Mr Cole had 120 onions. He planted a quarter of them by the wall and then filled 6 "
            "tubs with 10 onions each. How many onions were left over?",
            "30",
        ),
        (
            "A nurse worked for 2 weeks without a day off and then for 3 more days. How many days"
            " did she work?",
            "17",
        ),
        (
            "Omar had saved $20. His prize money added $30 to his savings. How many dollars has "
            "he saved now?",
            "50",
        ),
        (
            "For a party 2 red whistles, 12 green whistles and 6 white whistles were used. What "
            "is the total number of whistles used?",
            "20",
        ),
    ],
)
def test_a_told_amount_is_not_handed_back_for_another(text, expected):
    answer = engine.solve(text).answer
    assert answer is None or answer.value == expected


@pytest.mark.parametrize(
    "text",
    [
        "A farmer set 6 traps. One trap caught 4 mice. How many mice did the traps catch in all?",
        "Omar spent $9 on bread and then bought 2 kg of plums. How many dollars did he spend "
        "in all?",
        "Ida went out with $20. She spent some and received no money. She came home with $26."
        " How many dollars did she spend?",
        "A gardener earns $8 an hour. He worked on Sunday. How many dollars did he earn that day?",
    ],
)
def test_what_is_never_told_is_not_supplied(text):
    assert engine.solve(text).refusal


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "A cafe made 13 pies with ham and 2 pies without ham. How many pies with ham are "
            "there?",
            "13",
        ),
        (
            "A cafe made 13 pies with ham and 2 pies without ham. What is the ratio of the number"
            " of pies without ham to the number of pies with ham?",
            "2:13",
        ),
        (
            "Ida had 14 points at half-time. In the second half she brought her total to 25. How "
            "many points did she have at the end?",
            "25",
        ),
        (
            "Al bought a hat and a scarf for $20. He paid 3 times as much for the hat as for the "
            "scarf. How much did he pay for the scarf?",
            "5",
        ),
        (
            "I am three times as old as my niece. In 12 years I shall be twice as old as my "
            "niece. How old are we now?",
            "36; 12",
        ),
    ],
)
def test_sums_that_do_not_add_are_right_or_refused(text, expected):
    answer = engine.solve(text).answer
    assert answer is None or answer.value == expected
