"""A question, turned into the statement that answers it."""

from dataclasses import replace
from fractions import Fraction

import pytest

from engine.readers.grammar.story.wording.answers import Sought, restated
from engine.text.lexicon import load_lexicon

FIVE = Sought(Fraction(5))
COUNTED = replace(FIVE, subject=True)
DOLLARS = replace(FIVE, unit="dollar")
METRES = replace(FIVE, unit="meter")

TURNED = [
    ("How many kites did not fly", COUNTED, "{n} kites did not fly"),
    ("How many kites didn't fly", COUNTED, "{n} kites did not fly"),
    ("How many figs did Bo not eat", replace(FIVE, verb="eat"), "Bo did not eat {n} figs"),
    ("How many figs had been taken", COUNTED, "{n} figs had been taken"),
    ("How many tents are needed", COUNTED, "{n} tents are needed"),
    ("How many tents are needed", replace(COUNTED, value=Fraction(1)), "{n} tent is needed"),
    ("How many more hens than ducks are there", FIVE, "There are {n} more hens than ducks"),
    ("How many would be in the tin", COUNTED, "There would be {} in the tin"),
    (
        "How many fairs did Bo go to in total",
        replace(FIVE, verb="go"),
        "Bo went to {n} fairs in total",
    ),
    (
        "How many laps does she still have to swim",
        replace(FIVE, verb="swim", name="Ida"),
        "Ida still has to swim {n} laps",
    ),
    (
        "How many eggs does Bo need to fill the tray",
        replace(FIVE, verb="need"),
        "Bo needs {n} eggs to fill the tray",
    ),
    ("How many eggs did Bo have to begin with", FIVE, "Bo had {n} eggs to begin with"),
    ("How many eggs was Bo left with", FIVE, "Bo was left with {n} eggs"),
    (
        "How many eggs did the farm store give away",
        replace(FIVE, verb="give"),
        "The farm store gave away {n} eggs",
    ),
    (
        "How many pens should he give each pupil",
        replace(FIVE, verb="give"),
        "He should give each pupil {n} pens",
    ),
    ("How many pens would each get", replace(FIVE, verb="get"), "Each would get {n} pens"),
    (
        "How much did Bo earn on Monday, Tuesday and Friday",
        replace(DOLLARS, verb="earn"),
        "Bo earned {} on Monday, Tuesday and Friday",
    ),
    ("How much money, in dollars, is left", DOLLARS, "There is {} left"),
    ("How many more dollars does Bo need", DOLLARS, "Bo needs {} more"),
    ("How much rope did Bo use", replace(METRES, verb="use"), "Bo used {} of rope"),
    ("How much taller is the oak than the elm", METRES, "The oak is {} taller than the elm"),
    ("How deep was the well in metres", METRES, "The well was {} deep"),
    ("How long will it take him", replace(FIVE, unit="hour"), "It will take him {}"),
    ("What fraction of the pie did Bo eat", replace(FIVE, verb="eat"), "Bo ate {n} of the pie"),
    (
        "What is the greatest number of teams Bo can make",
        FIVE,
        "The greatest number of teams Bo can make is {n}",
    ),
    ("What time did the play end", replace(FIVE, verb="end", clock=True), "The play ended at {}"),
]


@pytest.mark.parametrize(("question", "sought", "statement"), TURNED)
def test_a_question_becomes_a_statement(question: str, sought: Sought, statement: str) -> None:
    assert restated(load_lexicon(), question, sought) == statement


@pytest.mark.parametrize(
    "question",
    [
        "In how many days will Bo finish",
        "How many shells do you think Bo will find",
        "How much the driver will pay",
        "How many of the pies that were baked did Bo eat",
        "How many times did Bo read the comic",
    ],
)
def test_a_question_whose_order_is_in_doubt_is_left_alone(question: str) -> None:
    assert restated(load_lexicon(), question, replace(FIVE, verb="read")) == ""
