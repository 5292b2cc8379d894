"""Compares a result with the answer that a file gives."""

import re
from fractions import Fraction
from pathlib import Path
from typing import Literal

from engine.facade import Answer, Trace
from tutor.errors import InputError
from tutor.sheets import Question

# unscored: the file gives no answer, or one in words that cannot be compared.
Verdict = Literal["right", "wrong", "refused", "unscored"]

_MINOR_UNITS = {"cent", "cents", "penny", "pence", "pennies", "p", "c", "¢"}
_MAJOR_UNITS = {"dollar", "dollars", "pound", "pounds", "euro", "euros"}
_NAMES_MONEY_UNIT = re.compile(r"(many|in) (dollars|pounds|euros|cents|pence|pennies)", re.I)
_NUMBER = re.compile(
    r"(?P<sign>[-−]?)(?:(?P<symbol>[$£€]) ?)?"
    r"(?:(?:(?P<whole>\d{1,30}) )?(?P<fraction>\d{1,30}/[1-9]\d{0,30})"
    r"|(?P<decimal>(?:\d{1,3}(?:,\d{3}){1,9}|\d{1,30})(?:\.\d{1,30})?|\.\d{1,30})"
    r"(?P<power>[eE][-+]?\d\d?)?)"
)
_DECIMAL_COMMA = re.compile(r"^(\D*\d+),(\d\d?\D*)$")
_CLOCK = re.compile(r"0?(\d\d?:\d\d) ?(?:[ap]\.?m\.?)?", re.I)
_SCALE_WORD = re.compile(r"\b(hundred|thousand|million|billion|dozen|half|quarters?)\b|[¼-¾]", re.I)


def judge(question: Question, trace: Trace) -> Verdict:
    answer = trace.answer
    if answer is None:
        return "refused"
    if question.unanswerable:
        return "wrong"
    if question.answer is None:
        return "unscored"
    label = question.answer.rpartition("=")[2].strip()
    value = _NUMBER.fullmatch(answer.value)
    label = _DECIMAL_COMMA.sub(r"\1.\2", label) if value else label
    numbers = list(_NUMBER.finditer(label))
    if value is None and _plain(label) == _plain(answer.value):
        return "right"
    if len(numbers) != 1 or _SCALE_WORD.search(label):
        return "unscored"
    if value is None:
        return "wrong" if numbers[0][0] == label else "unscored"
    scales = _scales(question.text, answer, numbers[0])
    return "right" if any(_same(_value(value) * s, numbers[0]) for s in scales) else "wrong"


def clearly_differs(question: Question, trace: Trace) -> bool:
    """For a teacher's own answers, where two names or times that differ are worth a look too."""
    if trace.answer is None or not question.labelled:
        return False
    verdict = judge(question, trace)
    if verdict != "unscored":
        return verdict == "wrong"
    return _plain(trace.answer.value) not in _plain(question.answer or "")


def read_errata(path: Path) -> dict[str, str | None]:
    """The right answer (None: refuse) by id, from lines of id, answer and reason between tabs."""
    errata: dict[str, str | None] = {}
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    for number, line in enumerate(text.splitlines(), 1):
        if not line.strip() or line.startswith("#"):
            continue
        if len(cells := line.split("\t")) != 3:
            raise InputError(f"{path}: line {number}: expected id, answer and reason between tabs")
        errata[cells[0]] = None if cells[1] == "refuse" else cells[1]
    return errata


def _plain(text: str) -> str:
    clock = _CLOCK.fullmatch(text)
    words = re.findall(r"-?\d+(?:[.:/]\d+)*|[^\W\d]+", clock[1] if clock else text.casefold())
    return f" {' '.join(word for word in words if word != 'and')} "


def _value(number: re.Match[str]) -> Fraction:
    size = Fraction(
        number["fraction"] or number["decimal"].replace(",", "") + (number["power"] or "")
    )
    return (size + int(number["whole"] or 0)) * (-1 if number["sign"] else 1)


def _scales(question: str, answer: Answer, label: re.Match[str]) -> list[Fraction]:
    """What the value may be multiplied by to be in the label's unit: 0.45 may mean 45 cents."""
    unit = answer.unit.lower()
    if unit not in _MINOR_UNITS | _MAJOR_UNITS:
        return [Fraction(1)]
    minor = unit in _MINOR_UNITS
    other = Fraction(1, 100) if minor else Fraction(100)
    said = label.string[label.end() :].strip(" .").lower()
    if label["symbol"] or said in _MINOR_UNITS | _MAJOR_UNITS:
        return [Fraction(1) if (said in _MINOR_UNITS) == minor else other]
    # Pounds may be a weight, which has no hundredth part.
    weight = unit.startswith("pound") and "£" not in question
    return [Fraction(1)] if weight or _NAMES_MONEY_UNIT.search(question) else [Fraction(1), other]


def _same(value: Fraction, label: re.Match[str]) -> bool:
    """Equal, or the label is a rounding of a value whose decimals never end."""
    expected = _value(label)
    if abs(value - expected) <= abs(expected) / 10**9:
        return True
    places = len((label["decimal"] or "").partition(".")[2])
    recurring = 10**30 % value.denominator != 0
    return recurring and places > 0 and round(value, places) == expected
