"""A pupil's own try at a problem: questions and hints, but never the answer."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.screen import Screen
from textual.widgets import Footer, Input, Static

from engine.facade import Hint, Trace, reply
from tutor.app.backend import Backend, Trouble
from tutor.app.drawing import BLANK, Block, Drawing, Gap, Line, button, line, marked
from tutor.app.pictures import Bars
from tutor.app.screens.dialog import Field, resting
from tutor.app.story import FIGURE
from tutor.app.themes import BAD, GOOD, KEY, NOTE, QUIET, WORKING
from tutor.safe import one_line

_SIGNS = {"right": ("✓ ", GOOD), "wrong": ("✗ ", NOTE), "unread": ("? ", NOTE)}


class Trying(Screen[None]):
    CSS_PATH = "trying.tcss"
    AUTO_FOCUS = "Field"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab,f1", "hint", "Hint"),
        Binding("escape", "leave", "Leave"),
        Binding("up", "scroll(-1)", show=False),
        Binding("down", "scroll(1)", show=False),
    ]

    def __init__(self, trace: Trace, ladder: Sequence[Hint], backend: Backend) -> None:
        super().__init__()
        self.trace, self.ladder, self.backend = trace, ladder, backend
        self.rungs = 0
        self.hints, self.response = Static(), Static(id="response")
        self.hints.auto_links = False
        self.stage = VerticalScroll(self.hints, id="hints", can_focus=False)

    def compose(self) -> ComposeResult:
        text = one_line(self.trace.text)
        figures = (found.span() for found in FIGURE.finditer(text))
        with VerticalScroll(id="story", can_focus=False) as story:
            story.border_title = "Your turn"
            yield Static(Drawing(line(*marked(text, figures, KEY, "bold"))))
        yield from resting(self.trace, "your teacher's")
        self.stage.border_title = "Hints"
        yield self.stage
        yield self.response
        yield Field(placeholder="Type your answer, then press Enter.")
        yield Footer(show_command_palette=False)

    def on_mount(self) -> None:
        self._draw_hints()

    def _draw_hints(self) -> None:
        self.hints.update(Drawing(*self._climbed()))
        self.stage.border_subtitle = f"{self.rungs} of {len(self.ladder)}"
        self.call_after_refresh(self.stage.scroll_end, animate=False)

    def _climbed(self) -> Iterator[Block]:
        for number, hint in enumerate(self.ladder[: self.rungs], 1):
            yield line(hint.text, mark=(f"{number}. ", WORKING))
            yield from (Gap(), Bars(hint.model), BLANK) if hint.model else (BLANK,)
        if self.rungs < len(self.ladder):
            yield button("tab", "another hint" if self.rungs else "Stuck? Get a hint", "hint")
        else:
            yield line(("That was the last hint. You can do it from here.", QUIET))

    def action_hint(self) -> None:
        self.rungs = min(self.rungs + 1, len(self.ladder))
        self._draw_hints()

    async def on_input_submitted(self, event: Input.Submitted) -> None:
        if event.value.strip():
            self.response.update(Drawing(await self._respond(event.value)))
            self.call_after_refresh(self.stage.scroll_end, animate=False)
            event.input.select_all()

    async def _respond(self, answer: str) -> Line:
        try:
            said = await self.backend.run(partial(reply, self.trace, answer))
        except Trouble as trouble:
            return line((str(trouble), BAD))
        sign, colour = _SIGNS[said.verdict]
        return line((said.text, f"bold {colour}"), mark=(sign, colour))

    def action_scroll(self, rows: int) -> None:
        self.stage.scroll_relative(y=rows, animate=False)

    def action_leave(self) -> None:
        if self.is_active:
            self.dismiss()
