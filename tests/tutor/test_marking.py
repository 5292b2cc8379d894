"""A result against the answer that a file gives."""

from dataclasses import replace

import pytest

from engine.core.trace import Answer, Trace
from tests.stories import COMPARISON
from tutor.marking import clearly_differs, judge
from tutor.sheets import Question


def answered(value: str, unit: str = "") -> Trace:
    return replace(COMPARISON.trace(), answer=Answer(value, unit, ""))


@pytest.mark.parametrize(
    ("value", "unit", "label", "verdict"),
    [
        ("17", "beads", "17.0", "right"),
        ("17", "beads", "31 - 14 = 17 beads", "right"),
        ("17", "beads", "-17", "wrong"),
        ("17", "beads", "1.7", "wrong"),
        ("1200", "", "1,200", "right"),
        ("1200", "", "1.2E+03", "right"),
        ("7.5", "", "7,5", "right"),
        ("2.5", "", "2 1/2", "right"),
        ("1/3", "", "0.33", "right"),
        ("0.25", "", "0.3", "wrong"),
        ("25", "percent", "25%", "right"),
        ("0.45", "dollars", "45", "right"),
        ("0.45", "pounds", "45p", "right"),
        ("45", "pence", "£0.45", "right"),
        ("45", "pence", "£45", "wrong"),
        ("2", "pounds", "200", "wrong"),
        ("5:45", "", "5:45 p.m.", "right"),
        ("3; 4", "", "3 and 4", "right"),
        ("Ann", "", "ann", "right"),
        ("Ann", "", "Ben", "unscored"),
        ("Ann", "", "3", "wrong"),
        ("2000000", "", "2 million", "unscored"),
    ],
)
def test_judge(value: str, unit: str, label: str, verdict: str) -> None:
    assert judge(Question("1", "How much?", label), answered(value, unit)) == verdict


def test_a_unit_that_the_question_names_is_binding() -> None:
    assert judge(Question("1", "How many cents?", "45"), answered("0.45", "dollars")) == "wrong"


@pytest.mark.parametrize(
    ("value", "label", "differs"),
    [
        ("Ann", "Ben", True),
        ("Ann", "Ann has more", False),
        ("5:45", "5:15", True),
        ("3", None, False),
    ],
)
def test_a_teachers_answer_in_words(value: str, label: str | None, differs: bool) -> None:
    assert clearly_differs(Question("1", "Who?", label), answered(value)) == differs
