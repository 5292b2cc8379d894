"""The answer key: each question worked out, and compared with the sheet's own answer."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from markupsafe import Markup

from engine.facade import Summary, Trace, bar_model, realize, summarize
from tutor.key.diagram import svg
from tutor.key.render import render
from tutor.marking import judge
from tutor.results import solve_question
from tutor.sheets import Question, Worksheet

Flag = Literal["faulty", "disagreeing", "unread", "unmarked"]
_FLAGS: dict[str, Flag] = {"wrong": "disagreeing", "unscored": "unmarked"}


@dataclass(frozen=True, slots=True)
class Entry:
    question: Question
    trace: Trace
    flag: Flag | None
    steps: tuple[str, ...] = ()
    summary: Summary | None = None
    diagram: Markup | None = None
    compared: bool = False  # The sheet's own answer was found to be right or wrong.


def mark(question: Question, taught: Mapping[str, str] | None = None) -> Entry:
    trace = solve_question(question, taught)
    if trace.refusal:
        return Entry(question, trace, "faulty" if trace.refusal.blame == "problem" else "unread")
    diagram = svg(model) if (model := bar_model(trace)) else None
    verdict = judge(question, trace)
    flag = _FLAGS.get(verdict) if question.labelled else None
    steps, compared = realize(trace).steps, verdict != "unscored"
    return Entry(question, trace, flag, steps, summarize(trace), diagram, compared)


def flagged(entries: Sequence[Entry]) -> dict[Flag, list[tuple[int, Entry]]]:
    """The entries under each flag that any has, with their positions from 1."""
    groups = {
        flag: [(place, entry) for place, entry in enumerate(entries, 1) if entry.flag == flag]
        for flag in get_args(Flag)
    }
    return {flag: group for flag, group in groups.items() if group}


def counts(entries: Sequence[Entry]) -> str:
    """How many questions were found and worked out, and how many of the sheet's answers checked."""
    solved = sum(entry.trace.answer is not None for entry in entries)
    given = sum(entry.question.labelled for entry in entries)
    compared = sum(entry.compared for entry in entries)
    found = f"{len(entries)} question{'' if len(entries) == 1 else 's'} found, {solved} worked out."
    if not given:
        return f"{found} No answers were found on the sheet."
    return f"{found} The sheet’s answers: {compared} of {given} checked."


def names(entries: Sequence[Entry]) -> list[str]:
    """Each question's number, with its section's heading where sections share numbers."""
    times = Counter(entry.question.label for entry in entries)
    return [
        f"{each.section[:30]}, {each.label}"
        if times[each.label] > 1 and each.section
        else each.label
        for each in (entry.question for entry in entries)
    ]


def answer_key(sheet: Worksheet, entries: Sequence[Entry]) -> str:
    return render(
        "key.html",
        sheet=sheet,
        entries=entries,
        flagged=flagged(entries),
        counts=counts(entries),
        names=names(entries),
    )
