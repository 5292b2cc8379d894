"""What following a keyword would give for this problem, and how often that has worked."""

from collections.abc import Iterator, Sequence

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from engine.facade import Hypothesis, Trace
from tutor.app.drawing import BLANK, Drawing, Line, line
from tutor.app.panels.hypotheses import arithmetic, title
from tutor.app.screens.dialog import Dialog, caption, resting
from tutor.app.themes import BAD, GOOD, NOTE, QUIET, WORKING

_ABOUT = (
    "What a pupil who only looks for a keyword would do. Each record counts the times that one "
    "operation was tried at one word, so two operations at the same word have separate counts."
)


class Shortcuts(Dialog[None]):
    def __init__(self, trace: Trace, shortcuts: Sequence[Hypothesis]) -> None:
        super().__init__("Keyword shortcuts")
        self.trace, self.shortcuts = trace, shortcuts

    def body(self) -> ComposeResult:
        yield caption(_ABOUT if self.shortcuts else "No keyword offers a shortcut here.")
        yield from resting(self.trace)
        readings = [each for each in self.trace.hypotheses if each.track_record]
        lines = [part for each in (*readings, *self.shortcuts) for part in self._lines(each)]
        yield VerticalScroll(Static(Drawing(*lines[:-1])))

    def _lines(self, way: Hypothesis) -> Iterator[Line]:
        sign, colour = (
            ("✗", BAD) if way.elimination else ("✓", GOOD) if self.trace.chain else ("?", NOTE)
        )
        working = ("   " + arithmetic(way, self.trace.text), WORKING)
        yield line(*title(way), working, mark=(f"{sign} ", f"bold {colour}"))
        if way.elimination:
            yield line(way.elimination.text, mark="  ")
        if way.track_record:
            yield line((way.track_record, f"italic {QUIET}"), mark="  ")
        yield BLANK
