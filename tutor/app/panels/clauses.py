"""Each clause of the problem, and what it was taken to say."""

from engine.facade import Clause, Span, Trace, clause_mark
from tutor.app.drawing import Entry, Line, entry, line
from tutor.app.themes import BAD, NOTE, QUIET, WORKING
from tutor.app.timeline import Moment
from tutor.confirming import left_aside

_LONGEST = 400
_WITHOUT_NOTE = {"context": "sets the scene", "unread": "could not be read"}


def entries(moment: Moment) -> list[Entry]:
    trace = moment.trace
    fault = trace.refusal.span if trace.refusal and moment.finished else None
    shown = [_entry(trace, beat.index, fault) for beat in moment.seen("clause")]
    if moment.finished and not shown:
        return [entry(line(("No part of the problem was read.", QUIET)))]
    return shown


def _words(trace: Trace, clause: Clause) -> str:
    start, end = clause.span
    cut = "…" if end - start > _LONGEST else ""
    return " ".join(trace.text[start : min(end, start + _LONGEST)].split()) + cut


def _entry(trace: Trace, index: int, fault: Span | None) -> Entry:
    clause, mark = trace.clauses[index], f"{clause_mark(index)} "
    indent = " " * len(mark)
    at_fault = fault is not None and clause.span[0] <= fault[0] < clause.span[1]
    return entry(
        line(_words(trace, clause), mark=(mark, BAD if at_fault else WORKING)),
        line((clause.rewritten, QUIET), mark=indent) if clause.rewritten else None,
        _note(trace, clause, indent),
        spans=[clause.span],
        leads=at_fault,
    )


def _note(trace: Trace, clause: Clause, indent: str) -> Line | None:
    note = clause.note or _WITHOUT_NOTE.get(clause.role, "")
    style = {"context": QUIET, "unread": BAD}.get(clause.role, WORKING)
    aside = ""
    if _is_unneeded(trace, clause):
        style, aside = QUIET, f" ({left_aside(trace)})"
    elif clause.role == "held":
        aside = " (more than one reading)"
    return (
        line((note, style), (aside if note else aside.lstrip(), NOTE), mark=indent)
        if note or aside
        else None
    )


def _is_unneeded(trace: Trace, clause: Clause) -> bool:
    """It has numbers, and the verified chain does without every one of them."""
    if (chain := trace.chain) is None:
        return False
    used = {chain.amounts[index].span for step in chain.steps for index in step.operands}
    spare = {remark.span for remark in chain.unneeded} - used
    own = {n.span for n in trace.numbers if clause.span[0] <= n.span[0] < clause.span[1]}
    return bool(own) and own <= spare and clause.role == "quantity"
