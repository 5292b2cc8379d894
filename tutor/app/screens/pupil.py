"""A pupil's answer, and how it could have been reached."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import Input, Static

from engine.facade import Diagnosis, Trace, diagnose
from tutor.app.backend import Backend, Trouble
from tutor.app.drawing import BLANK, Drawing, Line, line
from tutor.app.screens.dialog import Dialog, Field, caption, resting
from tutor.app.themes import BAD, GOOD, NOTE, QUIET, WORKING
from tutor.safe import one_line


class Pupil(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "scroll(1)", show=False),
        Binding("up", "scroll(-1)", show=False),
    ]

    def __init__(self, trace: Trace, backend: Backend) -> None:
        super().__init__("A pupil's answer")
        self.trace, self.backend = trace, backend
        self.findings = Static()

    def body(self) -> ComposeResult:
        yield caption(one_line(self.trace.text))
        yield from resting(self.trace)
        yield Field(placeholder="What did the pupil answer? Type it and press Enter.")
        yield VerticalScroll(self.findings)

    async def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            lines = list(_lines(await self.backend.run(partial(diagnose, self.trace, event.value))))
        except Trouble as trouble:
            lines = [line((str(trouble), BAD))]
        self.findings.update(Drawing(*lines))
        event.input.select_all()

    def action_scroll(self, rows: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=rows, animate=False)


def _lines(diagnosis: Diagnosis) -> Iterator[Line]:
    sign, colour = ("✓", GOOD) if diagnosis.correct else ("✗", BAD)
    if not diagnosis.readable:
        sign, colour = "?", NOTE
    yield line((diagnosis.message, f"bold {colour}"), mark=(f"{sign} ", colour))
    for rank, cause in enumerate(diagnosis.causes, 1):
        likeliest = "  (likeliest)" if rank == 1 and len(diagnosis.causes) > 1 else ""
        yield BLANK
        yield line((cause.working, f"bold {WORKING}"), (likeliest, QUIET), mark=f"{rank}. ")
        yield line(cause.message, mark="   ")
        yield line(cause.question, mark=("   Ask: ", NOTE))
