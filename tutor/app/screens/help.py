"""The list of keys."""

from collections.abc import Iterable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalScroll
from textual.widgets import Static

from tutor.app.commands import GROUPS, MOVING, PRESENTING
from tutor.app.drawing import BLANK, Drawing, Line, line
from tutor.app.screens.dialog import Dialog, caption
from tutor.app.themes import KEY, WORKING


class Help(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("question_mark,f1", "close", show=False)]

    def __init__(self) -> None:
        super().__init__("Keys")

    def body(self) -> ComposeResult:
        sections = [_section("Getting about", MOVING)] + [
            _section(name, ((command.shortest_way, command.title) for command in group))
            for name, group in GROUPS.items()
        ]
        sections.append(_section("While presenting", PRESENTING))
        yield caption("To start a new problem, just type it. Every command is also in the menu.")
        with VerticalScroll(), HorizontalGroup():
            for picked in ((0, 1, 6, 5), (2, 3, 4)):
                rows = [row for n in picked for row in sections[n]][:-1]
                yield Static(Drawing(*rows), classes="column")


def _section(name: str, keys: Iterable[tuple[str, str]]) -> list[Line]:
    rows = [line(title, mark=(f"{key:<10}", KEY)) for key, title in keys]
    return [line((name, f"bold {WORKING}")), *rows, BLANK]
