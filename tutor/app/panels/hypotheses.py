"""The readings and rivals that are held, and how each stands so far."""

from dataclasses import replace

from engine.facade import Hypothesis, Telling, Trace
from tutor.app.commands import PICKING
from tutor.app.drawing import Entry, Part, Row, entry, line
from tutor.app.themes import BAD, GOOD, KEY, NOTE, QUIET, WORKING
from tutor.app.timeline import Moment


def entries(moment: Moment) -> list[Entry]:
    held = [moment.trace.hypotheses[beat.index] for beat in moment.seen("held")]
    if not held and moment.seen("step", "setup", "verdict"):
        return [entry(line(("No way to the answer was found.", QUIET)))]
    out = {moment.trace.hypotheses[beat.index].letter for beat in moment.seen("eliminated")}
    settled = moment.trace.chain is not None and bool(moment.seen("step", "setup"))
    falling = moment.beat.index if moment.beat.panel == "eliminations" else None
    places = {each.letter: place for place, each in enumerate(on_offer(moment.trace))}
    return [
        _offer(each, moment, places[each.letter])
        if each.letter in places
        else replace(
            _entry(each, moment.trace.text, each.letter in out, settled), leads=index == falling
        )
        for index, each in enumerate(held)
    ]


def on_offer(trace: Trace) -> list[Hypothesis]:
    """The suggestions or readings that a refusal leaves for the teacher to pick."""
    return [each for each in trace.hypotheses if each.pickable and trace.refusal]


def title(hypothesis: Hypothesis, style: str = "") -> list[Part]:
    shortcut = hypothesis.candidate.origin == "shortcut"
    summary = hypothesis.summary
    if shortcut:
        return [
            ("Shortcut: " if hypothesis.candidate.steps else "Rival: ", QUIET),
            (summary, style),
        ]
    return [(summary[:1].upper() + summary[1:], style)]


def arithmetic(hypothesis: Hypothesis, text: str) -> str:
    """The working with its result, written as the story writes its numbers."""
    candidate, value = hypothesis.candidate, hypothesis.value
    if candidate.origin == "shortcut" and candidate.asked and not candidate.steps:
        said, working = candidate.asked.saying, hypothesis.working
        return working if working == said else f"{working} = {said}"
    if not (value and candidate.steps and candidate.asked):
        return hypothesis.working
    if len(candidate.asked.amounts) > 1 or candidate.asked.form == "choice":
        return f"{hypothesis.working} → {value}"
    return f"{hypothesis.working} = {Telling(text, candidate).number(candidate.asked.amounts[0])}"


def _entry(hypothesis: Hypothesis, text: str, out: bool, settled: bool) -> Entry:
    sign, colour = ("✗", BAD) if out else ("✓", GOOD) if settled else ("?", NOTE)
    mark = f"{sign} {hypothesis.letter} "
    indent, working = " " * len(mark), arithmetic(hypothesis, text)
    return entry(
        line(*title(hypothesis, QUIET if out else ""), mark=(mark, f"bold {colour}")),
        line((working, QUIET if out else WORKING), mark=indent) if working else None,
        spans=[hypothesis.span],
    )


def _offer(hypothesis: Hypothesis, moment: Moment, place: int) -> Entry:
    """Once it can be picked, its key stands where the question mark did."""
    key = PICKING[place] if moment.finished and place < len(PICKING) else "?"
    mark = f"{key:<3} "
    working = line((arithmetic(hypothesis, moment.trace.text), WORKING))
    shown = entry(
        line((f"{hypothesis.letter} ", f"bold {NOTE}"), *title(hypothesis), mark=(mark, KEY)),
        Row((working, line(("not verified", f"italic {NOTE}"))), indent=len(mark)),
        spans=[hypothesis.span],
    )
    return replace(shown, action=f"take({place})")
