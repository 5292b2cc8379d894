"""The top line: the app's name, where the problem came from, and how far the reading has got."""

from textual.content import Content
from textual.widget import Widget

from tutor.app.drawing import plain
from tutor.app.themes import QUIET, WORKING

_GAUGE = 12


class Status(Widget):
    def __init__(self) -> None:
        super().__init__()
        self.source = ""
        self.state = ""
        self._progress: tuple[int, int] | None = None

    def show(self, source: str, state: str, progress: tuple[int, int] | None = None) -> None:
        self.source, self.state, self._progress = source, state, progress
        self.refresh()

    def render(self) -> Content:
        right = plain(self.state, QUIET)
        if self._progress:
            done, total = self._progress
            filled = _GAUGE * done // total
            right += plain(f" {done}/{total} ", QUIET) + plain("━" * filled, WORKING)
            right += plain("─" * (_GAUGE - filled), "$rule")
        left = plain("Workings", f"bold {WORKING}") + plain(f"  {self.source}", QUIET)
        room = max(self.size.width - right.cell_length - 1, 1)
        return left.truncate(room, ellipsis=True, pad=True) + " " + right
