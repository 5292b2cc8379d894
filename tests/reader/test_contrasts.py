"""Chains that the words of their question speak against are refused, or read another way."""

import pytest

import engine
from engine.core.refusal import BLAME
from tests.reader.support import outcome


@pytest.mark.parametrize(
    ("text", "right"),
    [
        (
            "The first coach carries 41 passengers and the second carries 33. At the station, 9"
            " passengers leave the second coach. How many passengers are on the second coach "
            "now?",
            "24",
        ),
        (
            "Omar has 13 acorns and Omar's sister has 19. Omar plants 6 acorns. How many "
            "unplanted acorns does Omar have?",
            "7",
        ),
        (
            "A boy and a girl each built a tower of 20 blocks. Then he added 7 blocks to his "
            "own tower. How many blocks are in the boy's tower?",
            "27",
        ),
        (
            "Farmer Hill has 45 ducks and Farmer Dale has 30. Farmer Hill buys 8 ducks from the"
            " other farmer. How many ducks does Farmer Dale have now?",
            "22",
        ),
        (
            "Abby has 23 stickers in one album and 30 in a second album. She adds 8 to the "
            "second album. How many stickers are in the second album now?",
            "38",
        ),
        (
            "Ivan had $75. He spent $28 on a helmet. His sister spent $13 of her own money on a"
            " bike lock. How much money does Ivan have left?",
            "47",
        ),
        (
            "Three jars hold 20 olives each. Papa eats 6 olives from the first jar. How many "
            "olives are in the third jar now?",
            "20",
        ),
        (
            "A relay team has 4 runners who run equal distances. Each runner covers 200 metres."
            " How many metres does the last runner cover?",
            "200",
        ),
        (
            "Six pupils sat a test and scored 48 marks in total. How many marks did the first "
            "pupil score?",
            None,
        ),
        ("Kev bought 6 presents. One of them cost $7. How many dollars did he spend?", None),
        ("Pat has 7 jars. One jar holds 11 olives. How many olives are in all the jars?", None),
    ],
)
def test_another_holder(text: str, right: str | None) -> None:
    assert outcome(text) in (right, *BLAME)


@pytest.mark.parametrize(
    ("text", "right"),
    [
        (
            "Kira had 20 shells yesterday. Today she found 8 more. How many shells did she have"
            " yesterday?",
            "20",
        ),
        (
            "A puppy weighed 4 kg in January and 9 kg in June. How many kilograms did it gain "
            "from January to March?",
            None,
        ),
        (
            "A club had 40 members last year and has 55 now. How many more members does it have"
            " now than it had last year?",
            "15",
        ),
        (
            "A museum had 75 visitors in the morning and 92 in the afternoon. How many visitors"
            " came in the evening?",
            None,
        ),
        (
            "It rained on 9 days in May, 6 days in June and 4 days in July. On how many of "
            "these days did it rain before July?",
            "15",
        ),
        (
            "A jar held 60 sweets. Pete ate 7 before tea and 5 after tea. How many sweets were "
            "in the jar at teatime?",
            "53",
        ),
        (
            "There were 27 books on a shelf after Mia took 5 away. How many books were on the "
            "shelf to begin with?",
            "32",
        ),
        (
            "Wren has 22 tokens and Yuri has 38 tokens. Then Yuri gives Wren 5 tokens. How many"
            " more tokens did Yuri have than Wren at the start?",
            "16",
        ),
        (
            "Harriet paid £75 into her bank account. Her balance is now £430. What was her "
            "balance, in pounds, before she paid the money in?",
            "355",
        ),
        (
            "A hive produced 58 pounds of honey last year and 76 pounds this year. The keeper "
            "sold 49 pounds of this year's honey. How many pounds of this year's honey were not"
            " sold?",
            "27",
        ),
        (
            "A film started at 4 pm and ended at 2 pm on the same day. How many hours long was it?",
            None,
        ),
        (
            "Tova must iron 27 shirts and 16 skirts. She has finished 19 shirts and 5 skirts. "
            "How many pieces of clothing has she ironed?",
            "24",
        ),
    ],
)
def test_another_time(text: str, right: str | None) -> None:
    assert outcome(text) in (right, *BLAME)


@pytest.mark.parametrize(
    ("text", "right"),
    [
        (
            "A pond has 12 frogs and 9 toads. Then 4 of the frogs hop away. How many frogs are "
            "left?",
            "8",
        ),
        (
            "In the music room there are 14 violins, 6 cellos and 25 chairs. How many "
            "instruments are in the room?",
            "20",
        ),
        (
            "A fruit stand has 6 baskets of 9 mangoes. Eight mangoes are rotten. How many "
            "mangoes are good?",
            "46",
        ),
        ("There are 32 seats on a bus, and 13 are not taken. How many seats are empty?", "13"),
        (
            "Anton knitted 13 hats and 21 scarves for a craft fair. Shoppers bought 8 of the "
            "hats. How many hats went unsold?",
            "5",
        ),
        (
            "A ferry had 56 passengers. At the island, 18 passengers got off and 25 got on. How"
            " many of the original passengers stayed on the ferry?",
            "38",
        ),
        (
            "Earl swam 100 metres and then another 6 lengths. How many metres did he swim in all?",
            None,
        ),
        (
            "A crate full of apples weighs 22 kg. The empty crate weighs 3 kg. How many "
            "kilograms do the apples weigh?",
            "19",
        ),
        (
            "A pen costs $14, and a watch costs six times as much. How many dollars would it "
            "cost to buy both?",
            "98",
        ),
        (
            "Lou practised for 30 minutes in all over 6 days. How many minutes did she practise"
            " altogether?",
            "30",
        ),
    ],
)
def test_another_thing(text: str, right: str | None) -> None:
    assert outcome(text) in (right, *BLAME)


@pytest.mark.parametrize(
    ("text", "right"),
    [
        (
            "A hen house had 16 hens last night. A fox took 3 of them. How many hens are there "
            "now?",
            "13",
        ),
        (
            "A factory had 120 workers. Last month it laid off 25 workers. How many workers "
            "does it have now?",
            "95",
        ),
        (
            "A carpenter has 40 planks, and 15 of them are made of oak. How many planks does he"
            " have now?",
            "40",
        ),
        (
            "There were 10 skittles standing. Jude tried to knock down 3 of them but missed "
            "them all. How many skittles are still standing?",
            "10",
        ),
        (
            "A wall is 36 bricks long. The builder was stopped from adding 8 bricks to its "
            "length. How many bricks long is it now?",
            "36",
        ),
        (
            "A library had 72 books on its shelves. Today readers returned 18 books. How many "
            "books are on the shelves now?",
            "90",
        ),
        (
            "Dora had 16 parcels. She labelled 9 of them. How many parcels does she still have?",
            "16",
        ),
        (
            "There were 94 leaves on a branch. On Monday 27 fell. On Tuesday 38 fell. How many "
            "leaves dropped off the branch?",
            "65",
        ),
        (
            "A jigsaw has 200 pieces. The twins have fitted 3/4 of them. How many pieces do "
            "they still have to fit?",
            "50",
        ),
        (
            "A hotel had 39 guests on Thursday. Then 16 checked in on Friday and 12 on "
            "Saturday, and no one checked out. How many guests were staying after that?",
            "67",
        ),
        (
            "A ridge is 2,340 feet above sea level, and a nearby basin is 185 feet below sea "
            "level. How many feet higher is the ridge?",
            "2525",
        ),
        ("After a 20% discount, a suitcase costs $108. What was its original price?", "135"),
        (
            "A lab sample starts at 20°C and cools 4 degrees per minute for 9 minutes. Find its"
            " final temperature in degrees Celsius.",
            "-16",
        ),
        (
            "One gallon of primer covers 350 square feet. How many whole gallons must a painter"
            " buy to cover 1,500 square feet?",
            "5",
        ),
        (
            "Petros, who has 8 green marbles, has 23 blue marbles and 10 red marbles. How many "
            "marbles does he have?",
            "41",
        ),
        ("Ines is 11 years old. She is 4 years older than her cousin. How old is her cousin?", "7"),
        (
            "Hana had 30 nails. She bought 5 more packs of 4 nails each. How many nails does "
            "she have now?",
            "50",
        ),
    ],
)
def test_another_deed(text: str, right: str | None) -> None:
    assert outcome(text) in (right, *BLAME)


@pytest.mark.parametrize(
    "text",
    [
        "A hall has 5 tables. The corner table has 8 chairs. How many chairs does the hall have?",
        "There are 6 ponds in a park. One pond has 3 swans. How many swans are in all the ponds?",
        "A tank took 12 litres yesterday and 7 litres today. How many litres did it take over"
        " the whole month?",
        "A scout walks 40 metres and then 15 strides. How many metres does he walk in all?",
        "A ferry has 30 people upstairs and 12 downstairs. Five people get off. How many "
        "people are upstairs now?",
        "A coach left Leeds with 40 passengers. In York 9 got off, and in Hull 4 got on. How "
        "many were aboard between York and Hull?",
        "Ned read 8 comics in May. In June he read 2 of them again. How many different comics"
        " did he read?",
        "A coop has 30 birds, all hens or geese. For every goose there are four hens. How "
        "many hens are there?",
        "The shed has 20 pots. The gardener throws out 4 old pots and buys 6 new ones. How "
        "many pots are there now?",
        "Ida spent $9 on glue, $4 on card and $5 on lunch. How much did she spend on craft "
        "supplies?",
        "Ida saw 4 dogs, 5 cats and 2 finches. How many animals with fur did she see?",
        "Today there are 10 days to go until the trip. How many days will there be to go 4 "
        "days from now?",
        "Ian found 9 shells but 2 were broken. How many unbroken shells did Zoe find?",
        "There are 3 goats and 2 hens. Each goat butts Al 4 times and each hen pecks him "
        "once, how many times is he hit?",
        "Ida has $30. She wants a $45 coat and has already bought a $5 hat. How much more "
        "money does she need for the coat?",
    ],
)
def test_a_lookalike_question_is_not_answered(text: str) -> None:
    assert outcome(text) in BLAME


@pytest.mark.parametrize(
    "text",
    [
        "Omar jogs every 4 days and rows every 6 days. He did both today. How many days from "
        "now will Zorvath jog and row again?",
        "Ida counted a total of 30 red kites, a few green kites and 12 blue kites. How many "
        "kites was Ida able to count?",
    ],
)
def test_a_stranger_or_a_vague_entry_stops_the_answer(text):
    assert engine.solve(text).refusal
