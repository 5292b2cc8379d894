"""The one marker, on answers as pupils and answer sheets write them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.explain.marking import mark
from tests.explain.problems import solved

RIBBON = "A ribbon is 200 cm long. Zara cuts off 40 cm. How long is the ribbon now?"
READING = "Tom reads for 45 minutes each day. How long does he read in 2 days?"
FILM = "A film starts at 2:35 pm and lasts 90 minutes. What time does it end?"
LESSON = "A lesson ends at 11:15. It lasted 45 minutes. What time did it start?"
SHELLS = "Lily has 12 shells. She finds 7 more shells. How many shells does she have now?"
RED = "There are 12 sweets in a bag and 8 of them are red. What fraction of the sweets are red?"
RATIO = "A class has 12 boys and 18 girls. What is the ratio of boys to girls in its simplest form?"
MONEY = "Tom has £5. He spends £2.50. How much money does he have left?"
PENCILS = "A pencil costs 45p. How much do 2 pencils cost?"
PENS = "5 pens cost £3.50. How much do 8 pens cost?"
AREA = "A rectangle is 8 cm long and 5 cm wide. What is its area?"
SPEED = "A car travels 180 km in 3 hours. What is its speed?"
EGGS = "A farmer has 50 eggs. He packs them in boxes of 6. How many full boxes can he make?"
WHO = "Tom has 3 apples. Sam has 9 apples. Who has more apples?"
TEST = "Nina scored 18 out of 24 in a spelling test. What percentage did she get?"
BEADS = "A bag has 1,200 beads. Jo adds 300 beads. How many beads are in the bag now?"
NUMBERS = "The sum of two numbers is 35. Their difference is 13. What are the numbers?"
FROST = "The temperature is 3°C. It falls by 8°C. What is the temperature now?"
CUPS = "A jug holds 1.5 litres. How many 250 ml cups can be filled?"


@pytest.mark.parametrize(
    ("text", "right", "wrong", "unread"),
    [
        (
            RIBBON,
            "160|160cm|1.6 m|1 m 60 cm|1m60|1600 mm|1,6 m|1.6 m (160 cm)|160 (cm)|160 centimeters",
            "160 m|160 kg|1.6|160 cm2|160 in|£160",
            "1.6 m or 16 cm",
        ),
        (
            READING,
            "90|1 hour 30 minutes|1½ hours|1h 30m|1:30|an hour and a half|one and a half hours",
            "90 hours|1.30 hours|1 hour 50 minutes|half an hour",
            "ages",
        ),
        (
            FILM,
            "16:05|4.05 pm|4:05|4:05PM|five past four|1605|4:05 p.m.|It ends at 4:05 pm.",
            "3:65|4:05 am|04:05|quarter to four|4 o'clock|4:50",
            "teatime",
        ),
        (LESSON, "10:30|half past ten|10.30am|10:30 pm|ten thirty", "10:70|noon|11:30", "soon"),
        (
            SHELLS,
            "nineteen|12 + 7 = 19|19 = 12 + 7|19 (12 + 7)|19.0|She has 19 shells.|19 in all|38/2",
            "–19|19%|19 million|not 19|19 cm|19 dozen|more than 19|12 + 7 = 20|20 (12 + 7)|none",
            "12 + 7|19 or 20|1 9|not 18|n/a|",
        ),
        (
            RED,
            "2/3|⅔|0.666...|0.67|0.666|0.6 recurring|4/6|two thirds|8 out of 12|0.6666666666666666",
            "0.6|0.7|0.66|3/2|a third|0.333...",
            "1/0",
        ),
        (f"{RED} Give your answer in its simplest form.", "2/3", "4/6|8/12|0.67", "?"),
        (RATIO, "2:3|2 to 3|2 : 3|2 boys to 3 girls|12:18 = 2:3", "12:18|3:2|0:0|2", "lots"),
        (MONEY, "2.5|£2.50p|250p|2 pounds 50|£2 and 50p|2,50", "250|2.50p|$2.50|£2.05", "£"),
        (PENCILS, "90|90p|£0.90|0.90|ninety pence", "£90|0.90p|9", "some"),
        (PENS, "8 pens cost £5.60.|£5.6", "8 pens cost £5.", "£5 £6"),
        (AREA, "40|40 cm²|40cm2|40 sq cm|40 square centimetres|40 cm squared", "40 cm|40 m²", "x"),
        (SPEED, "60|60 km/h|60 kph|60 km per hour|1 km per minute", "60 mph|60 km/min", "fast"),
        (EGGS, "8|8 boxes with 2 eggs left over|8 (50 ÷ 6 = 8 r 2)", "8 r 2|9|8.33", "r"),
        (WHO, "Sam|sam has more|Sam has more than Tom", "Tom|Tom and Sam", "Tom has fewer|Jo"),
        (TEST, "75|75%|75 per cent", "0.75|3/4|7.5%", "most"),
        (BEADS, "1500|1,500|1 500|1.5E+03|one thousand five hundred", "150|15 000", "1.500"),
        (NUMBERS, "24 and 11|11, 24|24; 11", "24|24 and 12", "1, 2, 3"),
        (FROST, "–5|-5°C|minus five|−5 degrees", "5|5°C|-5°F", "cold"),
        (CUPS, "6|6 cups", "6 litres", "cups"),
    ],
)
def test_answers(text: str, right: str, wrong: str, unread: str) -> None:
    verdicts = {"right": right, "wrong": wrong, "unread": unread}
    due = {typed: verdict for verdict, row in verdicts.items() for typed in row.split("|")}
    assert {typed: mark(solved(text), typed).verdict for typed in due} == due


def test_a_right_amount_in_another_unit_is_pointed_out() -> None:
    trace = solved("A ribbon is 2 m long. Sam cuts off 40 cm. How many centimetres are left?")
    marked = mark(trace, "1.6 m")
    assert marked.verdict == "right"
    assert marked.note == "The amount is right, but the question asks for it in centimetres."
    assert mark(trace, "1.6").verdict == "wrong"


def test_the_answer_sentence_says_which_half_of_the_day() -> None:
    answer = solved(FILM).answer
    assert answer and (answer.value, answer.sentence) == ("4:05", "It ends at 4:05 pm.")


PIECES = [*"0129/.,:-r ½²$%()=", " m ", " hours ", " or ", " and ", "half", " to ", "pm"]


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(
    st.sampled_from([RIBBON, READING, FILM, RED, RATIO, MONEY, EGGS, WHO, NUMBERS, CUPS]),
    st.text() | st.lists(st.sampled_from(PIECES)).map("".join),
)
def test_no_answer_makes_it_raise(text: str, typed: str) -> None:
    assert mark(solved(text), typed).verdict in ("right", "wrong", "unread")
