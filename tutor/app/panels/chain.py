"""The verified steps, with the problem's type, and what the chain does without or assumes."""

from engine.explain.notation import listed, sentence
from engine.explain.summary import Summary
from tutor.app.drawing import Entry, Row, entry, line
from tutor.app.themes import BAD, GOOD, NOTE, QUIET, WORKING
from tutor.app.timeline import Beat, Moment

_CHECKS = ("from the text", "units agree", "complete", "one answer")


def entries(moment: Moment) -> list[Entry]:
    summary = moment.derivation.summary
    if summary is None:
        nothing = line(("No steps are given, because none could be verified.", QUIET))
        return [entry(nothing)] if moment.finished else []
    if not moment.seen("step", "setup"):
        return []
    shown = [entry(line(summary.problem_type, mark=("Type: ", QUIET)))]
    shown += [_step(summary, beat) for beat in moment.seen("step")]
    if len(moment.seen("step")) == len(summary.steps):
        shown += _footnotes(moment, summary)
    return shown


def _step(summary: Summary, beat: Beat) -> Entry:
    step = summary.steps[beat.index]
    mark = f"{beat.index + 1}. " if len(summary.steps) > 1 else ""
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


def _footnotes(moment: Moment, summary: Summary) -> list[Entry]:
    notes = [
        entry(line(("Not needed: ", NOTE), remark.text), spans=[remark.span])
        for remark in summary.unneeded
    ]
    notes += [
        entry(line(("Assumed: ", NOTE), remark.text), spans=[remark.span])
        for remark in summary.assumptions
    ]
    if moment.derivation.doubts:
        return [*notes, entry(line(("✗ These steps failed their check.", BAD)))]
    return [*notes, entry(Row(tuple(line((f"✓ {check}", GOOD)) for check in _CHECKS)))]
