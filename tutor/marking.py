"""Compares a result with the answer that a file gives, by the engine's one marker."""

from pathlib import Path
from typing import Literal

from engine.facade import Trace, mark
from tutor.errors import InputError
from tutor.sheets import Question

# unscored: the file gives no answer, or one that cannot be read.
Verdict = Literal["right", "wrong", "refused", "unscored"]


def judge(question: Question, trace: Trace) -> Verdict:
    if trace.answer is None:
        return "refused"
    if question.unanswerable:
        return "wrong"
    verdict = mark(trace, question.answer or "").verdict
    return "unscored" if verdict == "unread" else verdict


def clearly_differs(question: Question, trace: Trace) -> bool:
    return judge(question, trace) == "wrong"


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
