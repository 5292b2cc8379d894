"""The projector mode: one large panel at a time."""

from dataclasses import replace
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.screen import Screen
from textual.widgets import Footer, Static

from tutor.app.drawing import Drawing, line, plain
from tutor.app.screens.dialog import resting
from tutor.app.slides import Showing, slides
from tutor.app.timeline import Derivation
from tutor.safe import one_line


class Present(Screen[None]):
    CSS_PATH = "present.tcss"
    # Presentation clickers send Page Up and Page Down.
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,space,enter,pagedown", "turn(1)", "Next", priority=True),
        Binding("left,pageup", "turn(-1)", "Back", priority=True),
        Binding("a", "toggle_part('answer')", "Answer"),
        Binding("n", "toggle_part('numbers')", "Numbers"),
        Binding("q", "toggle_part('question')", "Question"),
        Binding("d", "app.next_theme", "Theme"),
        Binding("escape", "leave", "Leave"),
    ]

    def __init__(self, derivation: Derivation, showing: Showing) -> None:
        super().__init__()
        self.derivation = derivation
        self.showing, self.page = showing, 0
        self._first = showing
        self.reminder, self.slide = Static(id="reminder"), Static(id="slide")
        self.stage = VerticalScroll(self.slide, id="stage")

    def compose(self) -> ComposeResult:
        yield self.reminder
        yield self.stage
        yield from resting(self.derivation.trace)
        yield Footer(show_command_palette=False)

    def on_mount(self) -> None:
        self.reminder.update(Drawing(line(one_line(self.derivation.trace.text))))
        self._draw()

    def _draw(self) -> None:
        deck = slides(self.derivation, self.showing)
        self.page = max(0, min(self.page, len(deck) - 1))
        hidden = [
            f"{key} shows the {part}"
            for key, part in (("n", "numbers"), ("q", "question"))
            if not getattr(self.showing, part)
        ]
        self.reminder.display = self.page > 0
        self.stage.border_title = plain(deck[self.page].title)
        self.stage.border_subtitle = " · ".join(hidden) or f"{self.page + 1} of {len(deck)}"
        self.slide.update(Drawing(*deck[self.page].blocks))
        self.stage.scroll_home(animate=False)

    def action_leave(self) -> None:
        if self.is_active:
            self.dismiss()

    def action_turn(self, pages: int) -> None:
        """A slide is scrolled through, and what it hides is shown, before it is left."""
        if pages > 0 and self.stage.scroll_y < self.stage.max_scroll_y:
            self.stage.scroll_page_down(animate=False)
            return
        if pages > 0 and not self.showing.numbers:
            self.showing = replace(self.showing, numbers=True)
        elif pages > 0 and not self.showing.question:
            self.showing = replace(self.showing, question=True)
        elif pages < 0 and self.page == 0:
            part = "question" if self.showing.question and not self._first.question else "numbers"
            self.showing = replace(self.showing, **{part: getattr(self._first, part)})
        else:
            self.page += pages
        self._draw()

    def on_click(self, event: events.Click) -> None:
        if event.widget in (self.stage, self.slide):
            self.action_turn(1)

    def action_toggle_part(self, part: str) -> None:
        self.showing = replace(self.showing, **{part: not getattr(self.showing, part)})
        if part == "answer" and self.showing.answer:
            self.showing = Showing(answer=True)
            self.page = len(slides(self.derivation, self.showing)) - 1
        self._draw()
