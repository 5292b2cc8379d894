"""The verified steps, with the problem's type, and what the chain does without or assumes."""

from collections.abc import Iterator, Sequence

from engine.facade import Remark, Summary, Trace, listed, quote, sentence
from tutor.app.drawing import Entry, Row, entry, line
from tutor.app.themes import BAD, GOOD, NOTE, QUIET, WORKING
from tutor.app.timeline import Beat, Moment
from tutor.confirming import left_aside

_CHECKS = ("from the text", "units agree", "complete", "one answer")


def entries(moment: Moment) -> list[Entry]:
    summary = moment.derivation.summary
    if summary is None:
        nothing = line(("No steps are given, because none could be verified.", QUIET))
        return [entry(nothing)] if moment.finished else []
    if not moment.seen("step", "setup"):
        return []
    shown = [entry(line(("Type: ", QUIET), summary.problem_type))]
    beats = {beat.index: beat for beat in moment.seen("step")}
    reached = [at for at, step in enumerate(summary.steps) if step.source in beats]
    shown += [_step(summary, at, beats[summary.steps[at].source]) for at in reached]
    if len(reached) == len(summary.steps):
        shown += _footnotes(moment, summary)
    return shown


def _step(summary: Summary, place: int, beat: Beat) -> Entry:
    step = summary.steps[place]
    mark = f"{place + 1}. " if len(summary.steps) > 1 else ""
    later = [str(index + 1) for index in step.used_in]
    reuse = f" → step{'s' if len(later) > 1 else ''} {listed(later)}" if later else ""
    return entry(
        line((sentence(step.label).rstrip("."), "bold"), (reuse, QUIET), mark=(mark, WORKING)),
        Row(
            (
                line((step.situation, WORKING), mark=("story: ", QUIET)),
                line((step.solution, f"bold {WORKING}"), mark=("solve: ", QUIET)),
            ),
            indent=len(mark),
        ),
        spans=beat.spans,
        step=beat.index,
    )


def _unneeded(trace: Trace, remarks: Sequence[Remark]) -> Iterator[Entry]:
    """One entry for each reason, naming its numbers unless the reason already does."""
    text = trace.text
    for reason in dict.fromkeys(remark.text for remark in remarks):
        spans = [remark.span for remark in remarks if remark.text == reason and remark.span]
        unnamed = dict.fromkeys(quote(text, s) for s in spans if text[slice(*s)] not in reason)
        told = f"{listed(list(unnamed))} ({reason.rstrip('.')})" if unnamed else reason
        yield entry(line((f"{left_aside(trace).capitalize()}: ", NOTE), told), spans=spans)


def _footnotes(moment: Moment, summary: Summary) -> list[Entry]:
    notes = list(_unneeded(moment.trace, summary.unneeded))
    notes += [
        entry(line(("Assumed: ", NOTE), remark.text), spans=[remark.span])
        for remark in summary.assumptions
        if remark not in moment.trace.rests_on  # which stand beside the answer
    ]
    if moment.derivation.doubts:
        return [*notes, entry(line(("✗ The saved steps failed; these were found afresh.", BAD)))]
    if moment.derivation.basis:
        checks = (line((f"✓ {check}", GOOD)) for check in _CHECKS[:2])
        return [*notes, entry(Row((*checks, line(("the method is yours", NOTE)))))]
    return [*notes, entry(Row(tuple(line((f"✓ {check}", GOOD)) for check in _CHECKS)))]
