"""The readings and shortcuts that are held, and how each stands so far."""

from dataclasses import replace

from engine.facade import Hypothesis, Telling
from tutor.app.drawing import Entry, Part, entry, line
from tutor.app.themes import BAD, GOOD, NOTE, QUIET, WORKING
from tutor.app.timeline import Moment


def entries(moment: Moment) -> list[Entry]:
    held = [moment.trace.hypotheses[beat.index] for beat in moment.seen("held")]
    if not held and moment.seen("step", "setup", "verdict"):
        return [entry(line(("No way to the answer was found.", QUIET)))]
    out = {moment.trace.hypotheses[beat.index].letter for beat in moment.seen("eliminated")}
    settled = moment.trace.chain is not None and bool(moment.seen("step", "setup"))
    falling = moment.beat.index if moment.beat.panel == "eliminations" else None
    return [
        replace(
            _entry(each, moment.trace.text, each.letter in out, settled), leads=index == falling
        )
        for index, each in enumerate(held)
    ]


def title(hypothesis: Hypothesis, style: str = "") -> list[Part]:
    shortcut = hypothesis.candidate.origin == "shortcut"
    summary = hypothesis.summary
    if shortcut:
        return [("Shortcut: ", QUIET), (summary, style)]
    return [(summary[:1].upper() + summary[1:], style)]


def arithmetic(hypothesis: Hypothesis, text: str) -> str:
    """The working with its result, written as the story writes its numbers."""
    candidate, value = hypothesis.candidate, hypothesis.value
    if not (value and candidate.steps and candidate.asked):
        return hypothesis.working
    if len(candidate.asked.amounts) > 1 or candidate.asked.form == "choice":
        return f"{hypothesis.working} → {value}"
    return f"{hypothesis.working} = {Telling(text, candidate).number(candidate.asked.amounts[0])}"


def _entry(hypothesis: Hypothesis, text: str, out: bool, settled: bool) -> Entry:
    sign, colour = ("✗", BAD) if out else ("✓", GOOD) if settled else ("?", NOTE)
    mark = f"{sign} {hypothesis.letter} "
    indent, working, record = " " * len(mark), arithmetic(hypothesis, text), hypothesis.track_record
    return entry(
        line(*title(hypothesis, QUIET if out else ""), mark=(mark, f"bold {colour}")),
        line((working, QUIET if out else WORKING), mark=indent) if working else None,
        line((record, f"italic {QUIET}"), mark=indent) if record else None,
        spans=[hypothesis.span],
    )
