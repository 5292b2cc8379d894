"""The story retold with its bar model, ending in the answer or in the explained refusal."""

from dataclasses import replace

from engine.facade import Refusal, Remark, Trace, clause_mark
from tutor.app.commands import PICKING
from tutor.app.drawing import Block, Entry, Gap, Line, Row, button, entry, line
from tutor.app.panels.hypotheses import on_offer
from tutor.app.pictures import Bars
from tutor.app.themes import BAD, GOOD, NOTE, QUIET, WORKING
from tutor.app.timeline import Moment

_BLAME = {
    "working": "The working does not hold.",
    "problem": "The problem itself is at fault.",
    "reader": "Workings could not read this.",
}
_FORGET = button("esc f", "forget it", "errand('forget')")
_TEACHABLE = ("unknown_word", "unknown_effect")


def entries(moment: Moment) -> list[Entry]:
    trace, derivation = moment.trace, moment.derivation
    shown = _telling(moment)
    if not moment.finished:
        return shown
    if derivation.doubts:
        lead = line("This saved trace does not hold.", mark=badge("NOT VERIFIED", BAD))
        return [*shown, entry(lead, *map(line, derivation.doubts), leads=True)]
    if trace.refusal:
        return _refusal(trace, trace.refusal)
    asked = trace.chain.asked if trace.chain else None
    shown.append(entry(Gap(), *verdict(trace), spans=[asked.span if asked else None]))
    if derivation.basis:
        ways = button("=", "change it", "errand('working')"), _FORGET
        shown[-1] = replace(shown[-1], blocks=(*shown[-1].blocks, Row(ways)))
    return shown


def badge(word: str, colour: str) -> tuple[str, str]:
    return f" {word} ", f"bold reverse {colour}"


def verdict(trace: Trace) -> list[Line]:
    """The answer or the refusal, with any choice of the user's that it rests on."""
    if trace.refusal:
        colour = BAD if trace.refusal.blame == "problem" else NOTE
        blame = (_BLAME[trace.refusal.blame], f"bold {colour}")
        why = trace.refusal.message.removeprefix(f"{blame[0]} ")
        lines = [line(blame, mark=badge("REFUSED", colour)), line(why)]
        if other := trace.verified_instead:
            lines.append(line(("Without it, the verified answer is: ", GOOD), other.sentence))
    else:
        assert trace.answer
        word, colour = ("VERIFIED", GOOD) if trace.standing == "verified" else ("CHECKED", NOTE)
        lines = [line((trace.answer.sentence, f"bold {colour}"), mark=badge(word, colour))]
    return lines + [_resting(remark) for remark in trace.rests_on]


def _resting(remark: Remark) -> Line:
    if remark.rule in ("differs", "faulty"):
        return line((remark.text, f"bold {BAD}"), mark=("≠ ", BAD))
    return line(("Rests on your choice. " if remark.rule == "taught" else "", NOTE), remark.text)


def _telling(moment: Moment) -> list[Entry]:
    """The steps so far, with the one model under the step in hand, filled in as far as that."""
    lesson, reached = moment.derivation.lesson, moment.seen("setup", "posed")
    if lesson is None or not reached:
        return []
    told, steps = len(moment.seen("told")), lesson.steps[: len(reached)]
    chosen = [index for index, step in enumerate(steps) if step.source == moment.step]
    current = chosen[-1] if chosen else len(steps) - 1
    spans = {beat.index: beat.spans for beat in moment.seen("setup", "posed", "told")}
    shown = []
    for index, step in enumerate(steps):
        mark = (f"{index + 1}. " if len(lesson.steps) > 1 else "", WORKING)
        blocks: list[Block] = [
            line(step.sentence if index < told else (step.question, QUIET), mark=mark)
        ]
        if lesson.models and index == current:
            blocks += [Gap(), Bars(lesson.models[min(told, index + 1)])]
        leads = bool(chosen) and index == current
        shown.append(entry(*blocks, spans=spans[index], step=step.source, leads=leads))
    return shown


def _refusal(trace: Trace, refusal: Refusal) -> list[Entry]:
    keys = [button("=", "type your working", "errand('working')"), button("^e", "edit", "edit")]
    if offers := on_offer(trace):
        pick = button(" ".join(PICKING[: len(offers)]), "pick a hypothesis", "errand('pick')")
        keys.insert(0, pick)
    if refusal.code in _TEACHABLE:
        keys.append(button("^t", "teach the word", "errand('teach')"))
    shown = [
        entry(*verdict(trace), spans=[refusal.span], leads=True),
        entry(
            Gap(),
            Row(tuple(keys)),
            line(("To mend it: ", f"bold {GOOD}"), refusal.mend) if refusal.mend else None,
            spans=[refusal.span],
        ),
    ]
    read = [(n, c) for n, c in enumerate(trace.clauses) if c.note and c.role != "unread"]
    if read:
        notes = tuple(line((c.note, WORKING), mark=(f"{clause_mark(n)} ", QUIET)) for n, c in read)
        understood = line(("Understood so far:", QUIET))
        shown.append(entry(Gap(), understood, Row(notes), spans=[c.span for _, c in read]))
    return shown
