"""Draws a trace once off screen, so that one that cannot be drawn is a notice and not a crash."""

from engine.facade import Trace
from tutor.app.panels import contents
from tutor.app.pictures import Bars
from tutor.app.timeline import Derivation, derive


def rehearse(trace: Trace, doubts: tuple[str, ...] = ()) -> Derivation:
    derivation = derive(trace, doubts)
    contents(derivation.end)
    for model in derivation.lesson.models[-1:] if derivation.lesson else ():
        Bars(model).draw(80)
    return derivation
