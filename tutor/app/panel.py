"""The widget behind each of the five panels: a titled list of entries that can be selected."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from tutor.app.drawing import Block, Drawing, Entry, line, plain
from tutor.app.themes import QUIET, WORKING

# id: (title, what it will hold)
PANELS = {
    "clauses": ("Clauses", "What each part of the problem says."),
    "hypotheses": ("Hypotheses", "Ways to read it, and the shortcuts a pupil might try."),
    "eliminations": ("Eliminations", "Why the wrong ways fail."),
    "chain": ("Verified chain", "The steps, each one checked."),
    "explanation": ("Explanation", "A bar model and the answer, or why there is no answer."),
}


class Panel(OptionList, inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "cursor_down", show=False),
        Binding("up", "cursor_up", show=False),
        Binding("enter", "select", show=False),
        Binding("pagedown", "scroll_page(1)", show=False),
        Binding("pageup", "scroll_page(-1)", show=False),
    ]

    @dataclass
    class Chosen(Message):
        entry: Entry

    @dataclass
    class Pressed(Message):
        action: str

    def __init__(self, name: str) -> None:
        title, purpose = PANELS[name]
        self._placeholder = Drawing(line((purpose, f"italic {QUIET}")))
        super().__init__(Option(self._placeholder, disabled=True), id=name)
        self._number, self._active = list(PANELS).index(name) + 1, False
        self.rename(title)
        self.auto_links = False  # a button keeps the colours that it was given
        self.entries: tuple[Entry, ...] = ()
        self._filling = False
        self._drawings: dict[tuple[Block, ...], Drawing] = {}  # an entry is laid out only once

    def rename(self, title: str) -> None:
        self._title = f"{self._number} {title}"
        self.set_active(self._active)

    def set_active(self, active: bool) -> None:
        self._active = active
        self.border_title = (
            plain(f" {self._title} ", f"reverse {WORKING}") if active else self._title
        )

    def show(self, entries: Sequence[Entry], filling: bool = False) -> None:
        """A panel that is `filling` follows its newest entry; the others rest at their first."""
        if (tuple(entries), filling) == (self.entries, self._filling):
            return
        old = [entry.blocks for entry in self.entries]
        new = [entry.blocks for entry in entries]
        self.entries, self._filling = tuple(entries), filling
        kept = self._drawings
        self._drawings = {blocks: kept.get(blocks) or Drawing(*blocks) for blocks in new}
        options = [Option(self._drawings[blocks]) for blocks in new]
        if old and new[: len(old)] == old:
            self.add_options(options[len(old) :])
        elif new != old:
            selected, top = self.highlighted, self.scroll_y
            self.set_options(options or [Option(self._placeholder, disabled=True)])
            self.scroll_to(y=top, animate=False, immediate=True)
            with self.prevent(OptionList.OptionHighlighted):
                self.highlighted = selected if entries else None
        self._settle_scroll()

    def _settle_scroll(self) -> None:
        area = self.scrollable_content_region
        self._show_overflow()
        if self.highlighted is not None or not area:
            return
        tops, bottom = [], 0
        for option in self.options:
            assert isinstance(option.prompt, Drawing)
            tops.append(bottom)
            bottom += len(option.prompt.rows(area.width))
        leads = (top for top, entry in zip(tops, self.entries, strict=False) if entry.leads)
        wanted = next(leads, tops[-1] if self._filling else 0)
        top = max(min(wanted, bottom - area.height), 0)
        self.scroll_to(y=top, animate=False, immediate=True, force=True)

    def _show_overflow(self) -> None:
        """In place of a scrollbar, which would follow each step a frame late."""
        above = "▲" if self.scroll_y > 0 else ""
        below = "▼" if self.scroll_y + self.size.height < self.virtual_size.height else ""
        hint = f"{above}{below} more" if above or below else ""
        if hint != (self.border_subtitle or ""):
            self.border_subtitle = hint

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self._show_overflow()

    def watch_virtual_size(self) -> None:
        """After a change of width the entries are measured again, later than the resize."""
        self._show_overflow()

    def on_resize(self) -> None:
        self.call_after_refresh(self._settle_scroll)

    def on_click(self, event: events.Click) -> None:
        if event.chain > 1:  # The first click may have closed a dialog, and bared a suggestion.
            event.prevent_default()

    def on_blur(self) -> None:
        self.highlighted = None

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if event.option_index < len(self.entries):
            self.post_message(self.Chosen(self.entries[event.option_index]))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        for entry in self.entries[event.option_index : event.option_index + 1]:
            if entry.action:
                self.post_message(self.Pressed(entry.action))

    def action_scroll_page(self, direction: int) -> None:
        self.scroll_relative(y=direction * max(self.size.height - 1, 1), animate=False)
