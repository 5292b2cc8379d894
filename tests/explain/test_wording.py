"""Sentences and labels that a teacher could read aloud."""

import pytest

from engine.explain import realize
from engine.explain.models.text import draw_text
from engine.explain.telling import Telling
from engine.explain.views import bar_model
from tests.explain.problems import solved

NOT_BOYS = "There are 25 children in a club. 11 are boys. How many children are not boys?"
MEAN = (
    "Zed was comparing the points the Owls scored for different games. He recorded: 8, 7 and 12. "
    "What is the mean of the points scored?"
)
QUIZ = "Jo gets 9 out of 20 sums right. What percentage does she get right?"


@pytest.mark.parametrize(("text", "unit"), [(NOT_BOYS, "children"), (MEAN, "")])
def test_the_answer_is_not_named_after_other_things(text: str, unit: str) -> None:
    answer = solved(text).answer
    assert answer
    assert answer.unit == unit


def test_two_words_that_are_no_noun_are_not_retold() -> None:
    answer = solved(QUIZ).answer
    assert answer
    assert "rights" not in answer.sentence


@pytest.mark.parametrize(
    ("text", "working", "said"),
    [
        (NOT_BOYS, None, "25 − 11 = 14 children."),
        (
            "Jo reads for 30 minutes each day. How many hours does she read in 4 days?",
            None,
            "Find the number of minutes.",
        ),
        (
            "There are 14 gloves in a box. How many pairs of gloves is that?",
            None,
            "There are 2 in a pair. See how many groups of 2 make 14 gloves",
        ),
        (
            "A show starts at 2 o'clock and ends at 6 o'clock. How many hours does it last?",
            None,
            "Count on in hours: 2:00 to 6:00 = 4 hours.",
        ),
        ("It was -2°C. Now it is 5°C. What is the rise?", "5 - (-2)", "Count up from −2°C to 5°C"),
        (
            "One angle of a right angle is 35 degrees. What is the other angle?",
            "90 - 35",
            "There are 90 degrees in a right angle.",
        ),
        ("A cube has 4 dots on a face. How many dots has it?", "6 × 4", "Each cube has 6 faces."),
        (
            "Two boys share 1/4 of a cake. What fraction of the cake does each get?",
            "1/4 ÷ 2",
            "Split 1/4 into 2 equal parts",
        ),
        (
            "Two girls have 30 pens altogether. One has 4 more than the other. "
            "How many pens has the other?",
            "(30 - 4) ÷ 2",
            "Take off the extra, so that only equal parts are left",
        ),
    ],
)
def test_a_step_says(text: str, working: str | None, said: str) -> None:
    assert said in " ".join(realize(solved(text, working)).steps)


def test_multiplying_by_one_thing_is_no_step() -> None:
    steps = realize(solved("Five pens cost 45p. How many pence does one pen cost?")).steps
    assert [step.rpartition(": ")[2] for step in steps] == ["45 ÷ 5 = 9p."]


@pytest.mark.parametrize(
    ("text", "shown", "absent"),
    [
        ("Jo has 12 figs. She eats a third of them. How many does she eat?", "eats: 4", "4 eats"),
        ("A film lasts 1 hour and 25 minutes. How many minutes is that?", "25", "hours in"),
        (
            "A rod is 9 feet long. A piece 4 feet long is cut off. How many feet are left?",
            "cut off",
            "long is",
        ),
    ],
)
def test_a_bar_is_labelled_in_english(text: str, shown: str, absent: str) -> None:
    model = bar_model(solved(text))
    assert model
    drawn = "\n".join(draw_text(model, 70))
    assert shown in drawn
    assert absent not in drawn


def test_what_is_left_of_one_whole_is_drawn_and_bracketed_once() -> None:
    text = "Jo has read 3/5 of a book. She has 40 pages left. How many pages has the book?"
    trace = solved(text, "40 ÷ (1 - 3/5)")
    model = bar_model(trace)
    assert model
    assert trace.chain
    assert len(model.rows) == 1
    assert Telling(text, trace.chain).whole_working() == "40 ÷ (1 − 3/5)"


def test_the_pronoun_one_is_not_called_an_unused_number() -> None:
    text = "A red jar has 9 pins, and a blue one has 4. Jo is 7. How many pins are there?"
    said = " ".join(remark.text for remark in solved(text, "9 + 4").rests_on)
    assert "does not use “7”." in said
