"""The lists kept in the user's data folder: recent problems, taught words and workings."""

from collections.abc import Iterable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from tutor.app.drawing import Drawing, Line, line
from tutor.app.screens.dialog import Chooser, Dialog, Listing, Menu, caption
from tutor.app.themes import QUIET, WORKING
from tutor.safe import one_line
from tutor.userdata import UserData

_PREVIEW = 240


def _preview(text: str) -> str:
    return one_line(text[:_PREVIEW]) + "…" * (len(text) > _PREVIEW)


def _fill(menu: OptionList, lines: Iterable[Line], nothing: str) -> None:
    position = menu.highlighted or 0
    options = [Option(Drawing(each)) for each in lines]
    menu.set_options(options or [Option(Drawing(line((nothing, QUIET))), disabled=True)])
    menu.highlighted = position if options else None


class History(Dialog[str]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("delete,backspace", "clear", "Clear all")]

    def __init__(self, data: UserData) -> None:
        super().__init__("Recent problems")
        self.data, self.menu = data, Menu()

    def body(self) -> ComposeResult:
        yield self.menu

    def on_mount(self) -> None:
        self._load()

    def _load(self) -> None:
        self.problems = self.data.history()
        lines = (line(_preview(text), mark=("• ", WORKING)) for text in self.problems)
        _fill(self.menu, lines, "Problems that you solve will be listed here.")

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.close(self.problems[event.option_index])

    def action_clear(self) -> None:
        def decide(chosen: int | None) -> None:
            if chosen == 0:
                self.data.clear_history()
                self._load()

        choices = [[line("Clear the list")], [line("Keep it")]]
        self.app.push_screen(Chooser("Clear all?", "This cannot be undone.", choices), decide)


class _Kept(Dialog[None]):
    """A list from which Delete removes the selected row."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("delete,backspace", "forget", "Remove")]
    HEADING: ClassVar[str]
    LEAD: ClassVar[str]
    NOTHING: ClassVar[str]

    def __init__(self, data: UserData) -> None:
        super().__init__(self.HEADING)
        self.data, self.menu = data, Listing()

    def rows(self) -> dict[str, Line]:
        """By the name that `remove_row` takes."""
        raise NotImplementedError

    def remove_row(self, name: str) -> None:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield caption(self.LEAD)
        yield self.menu

    def on_mount(self) -> None:
        self._load()

    def _load(self) -> None:
        self._rows = self.rows()
        _fill(self.menu, self._rows.values(), self.NOTHING)

    def action_forget(self) -> None:
        if self._rows and self.menu.highlighted is not None:
            self.remove_row(list(self._rows)[self.menu.highlighted])
            self._load()


class TaughtWords(_Kept):
    HEADING = "Taught words"
    LEAD = "An answer that depends on one of these says so."
    NOTHING = "None yet. After a refusal, choose “Teach a word” in the menu."

    def rows(self) -> dict[str, Line]:
        return {
            word: line((word, "bold"), (" works like ", QUIET), like)
            for word, like in self.data.taught_words().items()
        }

    def remove_row(self, name: str) -> None:
        self.data.forget(name)


class RememberedWorkings(_Kept):
    HEADING = "Remembered workings"
    LEAD = "Each is used whenever its problem comes up, here and in answer keys."
    NOTHING = "None yet. After any result, press = to type a working."

    def rows(self) -> dict[str, Line]:
        return {
            text: line((working, f"bold {WORKING}"), "  ", _preview(text))
            for text, working in reversed(list(self.data.workings().items()))
        }

    def remove_row(self, name: str) -> None:
        self.data.forget_working(name)
