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


class TaughtWords(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("delete,backspace", "forget", "Remove")]

    def __init__(self, data: UserData) -> None:
        super().__init__("Taught words")
        self.data, self.menu = data, Listing()

    def body(self) -> ComposeResult:
        yield caption("An answer that depends on one of these says so.")
        yield self.menu

    def on_mount(self) -> None:
        self._load()

    def _load(self) -> None:
        self.words = self.data.taught_words()
        lines = (
            line((word, "bold"), (" works like ", QUIET), like) for word, like in self.words.items()
        )
        _fill(self.menu, lines, "None yet. After a refusal, choose “Teach a word” in the menu.")

    def action_forget(self) -> None:
        if self.menu.highlighted is not None:
            self.data.forget(list(self.words)[self.menu.highlighted])
            self._load()


class RememberedWorkings(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("delete,backspace", "forget", "Remove")]

    def __init__(self, data: UserData) -> None:
        super().__init__("Remembered workings")
        self.data, self.menu = data, Listing()

    def body(self) -> ComposeResult:
        yield caption("Each is used whenever its problem comes up, here and in answer keys.")
        yield self.menu

    def on_mount(self) -> None:
        self._load()

    def _load(self) -> None:
        self.workings = list(self.data.workings().items())[::-1]
        lines = (
            line((working, f"bold {WORKING}"), "  ", _preview(text))
            for text, working in self.workings
        )
        _fill(self.menu, lines, "None yet. After any result, press = to type a working.")

    def action_forget(self) -> None:
        if self.menu.highlighted is not None:
            self.data.forget_working(self.workings[self.menu.highlighted][0])
            self._load()
