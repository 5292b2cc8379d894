"""Each clause of the problem, and what it was taken to say."""

from engine.explain.notation import clause_mark
from engine.model import Clause
from engine.trace import Trace
from tutor.app.drawing import Entry, Line, entry, line
from tutor.app.themes import BAD, NOTE, QUIET, WORKING
from tutor.app.timeline import Moment

_LONGEST = 400
_WITHOUT_NOTE = {"context": "sets the scene", "unread": "could not be read"}


def entries(moment: Moment) -> list[Entry]:
    trace = moment.trace
    shown = [_entry(trace, beat.index) for beat in moment.seen("clause")]
    if moment.finished and not shown:
        return [entry(line(("No part of the problem was read.", QUIET)))]
    return shown


def words_of(trace: Trace, clause: Clause) -> str:
    start, end = clause.span
    cut = "…" if end - start > _LONGEST else ""
    return " ".join(trace.text[start : min(end, start + _LONGEST)].split()) + cut


def _entry(trace: Trace, index: int) -> Entry:
    clause, mark = trace.clauses[index], f"{clause_mark(index)} "
    indent = " " * len(mark)
    return entry(
        line(words_of(trace, clause), mark=(mark, WORKING)),
        line((clause.rewritten, QUIET), mark=indent) if clause.rewritten else None,
        _note(trace, clause, indent),
        spans=[clause.span],
    )


def _note(trace: Trace, clause: Clause, indent: str) -> Line | None:
    note = clause.note or _WITHOUT_NOTE.get(clause.role, "")
    style = {"context": QUIET, "unread": BAD}.get(clause.role, WORKING)
    aside = ""
    if _is_unneeded(trace, clause):
        style, aside = QUIET, " (not needed)"
    elif clause.role == "held":
        aside = " (more than one reading)"
    return line((note, style), (aside, NOTE), mark=indent) if note or aside else None


def _is_unneeded(trace: Trace, clause: Clause) -> bool:
    """It has numbers, and the verified chain does without every one of them."""
    spare = {remark.span for remark in trace.chain.unneeded} if trace.chain else set()
    own = {n.span for n in trace.numbers if clause.span[0] <= n.span[0] < clause.span[1]}
    return bool(own) and own <= spare and clause.role == "quantity"
