"""Why each hypothesis that fell was ruled out, and where a later clause changed a reading."""

from tutor.app.drawing import Entry, entry, line
from tutor.app.themes import BAD, NOTE, QUIET
from tutor.app.timeline import Moment


def entries(moment: Moment) -> list[Entry]:
    shown = []
    for beat in moment.seen("revised", "eliminated"):
        hypothesis = moment.trace.hypotheses[beat.index]
        if beat.kind == "revised":
            mark = (f"↺ {hypothesis.letter} ", f"bold {NOTE}")
            told = line(("Looking back: ", NOTE), beat.text, mark=mark)
        else:
            told = line(beat.text, mark=(f"✗ {hypothesis.letter} ", f"bold {BAD}"))
        shown.append(entry(told, spans=[*beat.spans, hypothesis.span]))
    if not shown and moment.seen("step", "setup", "verdict"):
        return [entry(line(("Nothing had to be ruled out.", QUIET)))]
    return shown
