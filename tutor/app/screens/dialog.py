"""The frame that every dialog shares, and the dialog that offers a list."""

from collections.abc import Awaitable, Callable, Sequence
from typing import ClassVar, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.suggester import Suggester
from textual.widgets import Footer, Input, OptionList, Static
from textual.widgets.option_list import Option

from engine.facade import Trace
from tutor.app.backend import Trouble
from tutor.app.drawing import Block, Drawing, line, plain
from tutor.app.themes import BAD, NOTE, QUIET
from tutor.confirming import basis
from tutor.safe import printable

T = TypeVar("T")


class Dialog(ModalScreen[T | None]):
    """Escape closes it with None."""

    CSS_PATH = "dialog.tcss"
    AUTO_FOCUS = "*"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close", "Close")]

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.heading = heading

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with Vertical(id="frame") as frame:
            frame.border_title = plain(self.heading)
            yield from self.body()
        yield Footer(show_command_palette=False)

    def close(self, result: T | None) -> None:
        """A key pressed twice in haste reaches a dialog that has already gone."""
        if self.is_active:
            self.dismiss(result)

    def action_close(self) -> None:
        self.close(None)


class Field(Input):
    """One line of typing that lets no control character in. `line_end` joins pasted lines."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "submit", "OK", key_display="enter")]

    def __init__(
        self,
        value: str = "",
        placeholder: str = "",
        suggester: Suggester | None = None,
        line_end: str = " ",
    ) -> None:
        super().__init__(printable(value), placeholder, suggester=suggester, max_length=1000)
        self._line_end = line_end

    def on_paste(self, event: events.Paste) -> None:
        event.text = printable(self._line_end.join(filter(str.strip, event.text.splitlines())))


class Listing(OptionList):
    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Textual cannot page through a list that has no size yet."""
        return not action.startswith("page_") or bool(self.scrollable_content_region)


class Menu(Listing):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "select", "Choose", key_display="enter")
    ]


def caption(text: str) -> Static:
    return Static(Drawing(line((text, QUIET))), classes="caption")


def resting(trace: Trace, whose: str = "your") -> ComposeResult:
    """The line that every screen of a checked result carries."""
    if words := basis(trace, whose):
        yield Static(Drawing(line((words, NOTE))), classes="basis")


class Chooser(Dialog[int]):
    """Closes with the position of the chosen item."""

    def __init__(self, heading: str, lead: str, items: Sequence[Sequence[Block]]) -> None:
        super().__init__(heading)
        self.lead = lead
        self.items = items

    def body(self) -> ComposeResult:
        yield caption(self.lead)
        yield Menu(*(Option(Drawing(*blocks)) for blocks in self.items))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.close(event.option_index)


class Prompt(Dialog[str]):
    """Asks for one line. `check` returns what is wrong with it, or "" to accept it."""

    def __init__(
        self,
        heading: str,
        lead: str,
        check: Callable[[str], Awaitable[str]],
        value: str = "",
        suggester: Suggester | None = None,
        line_end: str = " ",
    ) -> None:
        super().__init__(heading)
        self.lead, self.check = lead, check
        self.field = Field(value, suggester=suggester, line_end=line_end)
        self.complaint = Static()

    def body(self) -> ComposeResult:
        yield caption(self.lead)
        yield self.field
        yield self.complaint

    async def on_input_submitted(self, event: Input.Submitted) -> None:
        value = event.value.strip()
        try:
            complaint = await self.check(value)
        except Trouble as trouble:
            complaint = str(trouble)
        if complaint:
            self.complaint.update(Drawing(line((complaint, BAD))))
        else:
            self.close(value)
