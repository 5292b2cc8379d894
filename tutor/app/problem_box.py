"""The box in which a problem is typed, and in which its words are marked."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, ClassVar

from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.widgets import TextArea

from tutor.safe import printable

if TYPE_CHECKING:
    from engine.facade import Span

# Far above any problem the engine accepts, and far below what would stall the editor.
CAPACITY = 20_000


class ProblemBox(TextArea):
    COMPONENT_CLASSES: ClassVar[set[str]] = {"box--unknown", "box--fault", "box--linked"}
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", "Solve", key_display="enter"),
        Binding("ctrl+j,shift+enter", "new_line", "New line", show=False),
    ]

    class Submitted(Message):
        pass

    def __init__(self) -> None:
        self._marks: dict[str, tuple[Span, ...]] = {}
        self._basis = ""
        super().__init__(
            placeholder="Type or paste a word problem, then press Enter.",
            highlight_cursor_line=False,
        )
        self.border_title = "Problem"
        self.match_cursor_bracket = False

    def put(self, text: str) -> None:
        """Shows `text` character for character, so that spans into it hold."""
        shown = printable(text[:CAPACITY])
        if shown != self.text:
            self.load_text(shown)
        self.clear_marks()

    def say_basis(self, words: str) -> None:
        """On the border, where it stays in view whatever the panels are doing."""
        if words != self._basis:
            self._basis = words
            self.border_subtitle = words

    def holds(self, text: str) -> bool:
        return self.text == printable(text[:CAPACITY])

    def mark(self, kind: str, spans: Iterable[Span]) -> None:
        """Replaces the marks of one kind: "unknown", "fault" or "linked"."""
        spans = tuple(spans)
        if spans == self.marks(kind):
            return
        self._marks[kind] = spans
        self.notify_style_update()  # drops the rendered lines
        self.refresh()
        if spans and not self.has_focus:
            before = self.text[: min(spans)[0]]
            self.move_cursor((before.count("\n"), len(before.rpartition("\n")[2])), center=True)

    def marks(self, kind: str) -> tuple[Span, ...]:
        return self._marks.get(kind, ())

    def clear_marks(self) -> None:
        for kind in self._marks:
            self.mark(kind, ())

    def get_line(self, line_index: int) -> Text:
        text = super().get_line(line_index)
        offset = sum(len(earlier) + 1 for earlier in self.document.lines[:line_index])
        for kind in ("unknown", "fault", "linked"):
            for start, end in self.marks(kind):
                if end > offset:
                    style = self.get_component_rich_style(f"box--{kind}")
                    text.stylize(style, max(start - offset, 0), end - offset)
        return text

    def write(self, text: str, *, afresh: bool) -> None:
        """Takes text that was typed or pasted anywhere on the screen. Undo brings back the old."""
        if afresh:
            self.history.checkpoint()
            self.select_all()
        self.post_message(events.Paste(text))

    def undo(self) -> None:
        self._from_the_top(super().undo)

    def redo(self) -> None:
        self._from_the_top(super().redo)

    def _from_the_top(self, change: Callable[[], None]) -> None:
        """Textual scrolls to the cursor in mid-change, and fails if its line has gone."""
        text, selection = self.text, self.selection
        self.move_cursor((0, 0))
        change()
        if self.text == text:
            self.selection = selection

    def on_key(self, event: events.Key) -> None:
        """The editor would take Enter for a new line before any binding saw it."""
        if event.key == "enter":
            event.stop()
            event.prevent_default()
            self.action_submit()

    def action_submit(self) -> None:
        self.post_message(self.Submitted())

    def action_new_line(self) -> None:
        self.move_cursor(self.replace("\n", *self.selection).end_location)

    def on_paste(self, event: events.Paste) -> None:
        """Runs before the editor's own handler, which inserts `event.text`."""
        event.stop()
        if len(self.text) + len(event.text) > CAPACITY:
            event.prevent_default()
            self.notify(
                f"That is too long for one problem (over {CAPACITY:,} characters), "
                "so nothing was pasted.",
                severity="warning",
            )
        else:
            event.text = printable(event.text.replace("\r\n", "\n").replace("\r", "\n"))
