"""Fills the page's template. Jinja escapes every value, so users' text stays text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, get_args

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from engine.facade import Summary, Trace, bar_model, realize, summarize
from tutor.key.diagram import svg
from tutor.marking import clearly_differs
from tutor.results import solve_question
from tutor.safe import printable
from tutor.sheets import Question, Worksheet

Flag = Literal["faulty", "disagreeing", "unread"]


@dataclass(frozen=True, slots=True)
class Entry:
    question: Question
    trace: Trace
    flag: Flag | None
    steps: tuple[str, ...] = ()
    summary: Summary | None = None
    diagram: Markup | None = None


def mark(question: Question, taught: Mapping[str, str] | None = None) -> Entry:
    trace = solve_question(question, taught)
    if trace.refusal:
        return Entry(question, trace, "faulty" if trace.refusal.blame == "problem" else "unread")
    diagram = svg(model) if (model := bar_model(trace)) else None
    flag: Flag | None = "disagreeing" if clearly_differs(question, trace) else None
    return Entry(question, trace, flag, realize(trace).steps, summarize(trace), diagram)


def flagged(entries: Sequence[Entry]) -> dict[Flag, list[tuple[int, Entry]]]:
    """The entries under each flag that any has, with their positions from 1."""
    groups = {
        flag: [(place, entry) for place, entry in enumerate(entries, 1) if entry.flag == flag]
        for flag in get_args(Flag)
    }
    return {flag: group for flag, group in groups.items() if group}


def answer_key(sheet: Worksheet, entries: Sequence[Entry]) -> str:
    return _render("key.html", sheet=sheet, entries=entries, flagged=flagged(entries))


def pupils_copy(sheet: Worksheet) -> str:
    return _render("pupils.html", sheet=sheet)


def _render(template: str, **values: object) -> str:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return printable(environment.get_template(template).render(values)) + "\n"
