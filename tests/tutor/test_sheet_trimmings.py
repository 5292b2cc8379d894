"""What stands round a sheet's questions: methods, marks, names and mark schemes."""

from functools import partial
from pathlib import Path

import pytest

from tutor.key.entries import entry_for
from tutor.key.pupils import pupils_copy
from tutor.sheets import Worksheet, read_sheet

PENS = "Jo has 9 pens and buys 4 more. How many pens has she now?"
FIGS = "Al has 200 figs and eats 55. How many figs are left?"


def sheet_of(folder: Path, *lines: str, suffix: str = "txt") -> Worksheet:
    path = folder / f"sheet.{suffix}"
    path.write_text("\n".join(lines), "utf-8")
    return read_sheet(path)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Give your answer in metres. ______ m", "Give your answer in metres."),
        ("Give your answer in pence: ______", "Give your answer in pence."),
        ("She loses none. ______", "She loses none."),
        ("She has ______ pens.", ""),
    ],
)
def test_a_blank_takes_no_sentence_with_it(tmp_path: Path, typed: str, kept: str) -> None:
    sheet = sheet_of(tmp_path, f"1. {PENS} {typed}", f"2. {FIGS}")
    assert sheet.questions[0].text == f"{PENS} {kept}".strip()


@pytest.mark.parametrize("marks", ["--", "12"])
@pytest.mark.parametrize("heading", ["Steps to success:", "## Top tips"])
def test_the_steps_of_a_method_are_no_questions(tmp_path: Path, heading: str, marks: str) -> None:
    first, second = (mark + "." * mark.isdigit() for mark in marks)
    steps = [f"{first} Find the whole.", f"{second} Multiply by 10."]
    lines = ["# Tens", "", heading, "", *steps, "", "## Part A", "", f"1. {PENS}", f"2. {FIGS}"]
    sheet = sheet_of(tmp_path, *lines, suffix="md")
    assert [question.text for question in sheet.questions] == [PENS, FIGS]


def test_problems_straight_under_a_method_are_questions(tmp_path: Path) -> None:
    sheet = sheet_of(tmp_path, "Sums", "", "Remember!", "1. Add 4 and 5.", f"2. {PENS}")
    assert [question.text for question in sheet.questions] == ["Add 4 and 5.", PENS]


def test_a_school_with_its_class_is_not_the_title(tmp_path: Path) -> None:
    assert sheet_of(tmp_path, "Oak School - Year 4", "Taking Away", "", f"1. {FIGS}").title == (
        "Taking Away"
    )


def test_a_question_alone_under_a_day_is_called_by_it(tmp_path: Path) -> None:
    sheet = sheet_of(tmp_path, "Daily Maths", "", "Monday", PENS, "", "Tuesday", FIGS)
    assert [question.label for question in sheet.questions] == ["Monday", "Tuesday"]


def test_a_mark_scheme_keeps_its_rows(tmp_path: Path) -> None:
    lines = ["# Quiz", "", f"1. {PENS}", f"2. {FIGS}", "", "## Bonus", "", PENS, ""]
    lines += ["## Mark scheme", "", "| Q | Answer | Marks | Notes |", "|-|-|-|-|"]
    lines += ["| 1 | 13 | 2 | Allow one mark for a sensible drawing. |", "| 2 | 145 | 1 | |"]
    sheet = sheet_of(tmp_path, *lines, "| Bonus | 13 | 1 | |", suffix="md")
    found = [(question.label, question.answer) for question in sheet.questions]
    assert found == [("1", "13"), ("2", "145"), ("Bonus", "13")]


@pytest.mark.parametrize(
    "line", ["II. Solve these. (2 × 3 = 6 marks)", "A star for 2 or more right."]
)
def test_marks_do_not_stop_the_pupils_copy(tmp_path: Path, line: str) -> None:
    sheet = sheet_of(
        tmp_path, "Quiz", "", f"1. {PENS}", f"2. {FIGS}", "Ans: 145", "", line, "", f"3. {PENS}"
    )
    work_out = partial(entry_for, taught={}, remembered={})
    assert "200 figs" in pupils_copy(sheet, work_out, bars=False, choices=False)
