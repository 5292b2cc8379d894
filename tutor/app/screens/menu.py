"""Every command, to choose by its letter or with the mouse."""

from collections.abc import Callable, Iterator
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from tutor.app.commands import COMMANDS, GROUPS, Command
from tutor.app.drawing import Drawing, line
from tutor.app.panel import PANELS
from tutor.app.screens.dialog import Dialog, Menu
from tutor.app.themes import KEY, QUIET, WORKING

_IN_THE_FIRST_COLUMN = 2  # groups
_TITLE_WIDTH = 27


class MainMenu(Dialog[str]):
    """Closes with the action to run. A letter that is no command's begins a new problem."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("left,right", "app.focus_next", show=False)]

    def __init__(self, allows: Callable[[str], bool]) -> None:
        super().__init__("Menu: click, or press the letter")
        self._allows = allows
        self._actions = {command.letter: command.action for command in COMMANDS if command.letter}
        self._actions |= {str(n): f"panel('{name}')" for n, name in enumerate(PANELS, 1)}

    def body(self) -> ComposeResult:
        names = list(GROUPS)
        with HorizontalGroup():
            for column in (names[:_IN_THE_FIRST_COLUMN], names[_IN_THE_FIRST_COLUMN:]):
                yield Menu(*(option for name in column for option in self._group(name)))

    def _group(self, name: str) -> Iterator[Option]:
        yield Option(Drawing(line((name, f"bold {WORKING}"))), disabled=True)
        yield from map(self._option, GROUPS[name])

    def _option(self, command: Command) -> Option:
        allowed = self._allows(command.action)
        key = command.shortest_way if command.keys else ""
        row = line(
            (f"{command.title:<{_TITLE_WIDTH}}", "" if allowed else f"dim {QUIET}"),
            ("" if key == command.letter else key, QUIET),
            mark=(f"{command.letter if allowed else '':<2}", KEY),
        )
        return Option(Drawing(row), id=command.action, disabled=not allowed)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        for column in self.query(Menu):
            if column is not event.widget:
                column.highlighted = None
            elif column.highlighted is None:
                column.action_first()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.close(event.option_id)

    def on_key(self, event: events.Key) -> None:
        if event.is_printable and event.character:
            event.stop()
            typing = "pause" if event.key == "space" else f"type({event.character!r})"
            self.close(self._actions.get(event.character, typing))
        elif event.key not in self.active_bindings:
            for command in COMMANDS:
                if event.key in command.keys:
                    self.close(command.action)
