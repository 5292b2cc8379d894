"""The answer key as a page, and the counts at its top."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tutor.key.entries import Entry, Flag
from tutor.key.render import render
from tutor.sheets import Worksheet

# A calculation, which is kept on one line.
_SUM = re.compile(r"((?<!\S)\S*\d\S*(?: [+−×÷=] \S*\d\S*)+)")


class Heading(NamedTuple):
    sign: str
    name: str
    advice: str


HEADINGS: dict[Flag, Heading] = {
    "faulty": Heading("✗", "Faulty question", "These cannot be answered as they are written."),
    "disagreeing": Heading(
        "≠", "Disagrees with the sheet", "The sheet’s own answer is not the one worked out here."
    ),
    "differing": Heading(
        "≠", "Two answers", "Your working gives one answer, and Workings verified another."
    ),
    "failing": Heading("!", "The working does not hold", "These were tried without it."),
    "unread": Heading(
        "?",
        "Not read",
        "Workings could not follow these. They may well be sound: put a line such as"
        " “Working: 46 − 19” under each on the sheet, or work them by hand.",
    ),
    "unmarked": Heading(
        "~", "The sheet’s answer was not understood", "Compare the two answers yourself."
    ),
}


def flagged(entries: Sequence[Entry]) -> dict[Flag, list[int]]:
    """The positions of the entries under each flag that any has."""
    groups = {
        flag: [at for at, entry in enumerate(entries) if flag in entry.flags] for flag in HEADINGS
    }
    return {flag: group for flag, group in groups.items() if group}


def counts(entries: Sequence[Entry]) -> str:
    """How many questions were found and worked out, and how many of the sheet's answers checked."""
    standings = Counter(entry.trace.standing for entry in entries)
    results = [f"{standings['verified']} verified"]
    if standings["checked"]:
        results.append(f"{standings['checked']} resting on your working or answer")
    if standings[None]:
        results.append(f"{standings[None]} not worked out")
    found = (
        f"{len(entries)} question{'' if len(entries) == 1 else 's'} found: {', '.join(results)}."
    )
    if given := sum(entry.question.labelled for entry in entries):
        compared = sum(entry.compared for entry in entries)
        return f"{found} The sheet’s answers: {compared} of {given} checked."
    return f"{found} No answers were found on the sheet."


def names(entries: Sequence[Entry]) -> list[str]:
    """Each question's number, with its section's heading where sections share numbers."""
    times = Counter(entry.question.label for entry in entries)
    return [
        f"{each.section[:30]}, {each.label}"
        if times[each.label] > 1 and each.section
        else each.label
        for each in (entry.question for entry in entries)
    ]


def answer_key(sheet: Worksheet, entries: Sequence[Entry], *, choices: bool) -> str:
    return render(
        "key.html",
        sheet=sheet,
        entries=entries,
        choices=choices,
        headings=HEADINGS,
        flagged=flagged(entries),
        counts=counts(entries),
        names=names(entries),
        pieces=_SUM.split,
    )
