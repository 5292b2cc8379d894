"""The cue ledger as a table that can be sorted."""

from collections.abc import Callable
from decimal import Decimal
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import DataTable

from engine.facade import FEWEST_OBSERVATIONS, SAME, Ledger, Pattern, Tally
from tutor.app.screens.dialog import Dialog, caption

# heading: the value to sort by
_COLUMNS: dict[str, Callable[[Pattern, Tally], str | int | Decimal]] = {
    "Word": lambda pattern, _: pattern.cue,
    "Taken as": lambda pattern, _: pattern.operation,
    "Units": lambda pattern, _: pattern.units,
    "Right": lambda _, tally: tally.right,
    "Wrong": lambda _, tally: tally.wrong,
    "Reliability": lambda _, tally: tally.reliability,
}
_FIRST_NUMERIC = 3
_WIDEST_CUE = 20


class LedgerTable(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("s", "next_column", "Sort by next column"),
        Binding("r", "reverse", "Reverse"),
    ]

    def __init__(self, ledger: Ledger) -> None:
        super().__init__("Keyword ledger")
        self.ledger = ledger
        self.table = DataTable[Text](cursor_type="row")
        self.column, self.descending = _FIRST_NUMERIC, True

    def body(self) -> ComposeResult:
        yield caption(
            "How often a word pointed to an operation, and was right, in practice problems. "
            "Reliability is a cautious estimate of that share; it is 0 until a pattern has "
            f"been seen {FEWEST_OBSERVATIONS} times."
            if self.ledger
            else "The ledger is empty, so nothing is ever guessed."
        )
        yield self.table

    def on_mount(self) -> None:
        self._sort(self.column, self.descending)

    def _sort(self, column: int, descending: bool) -> None:
        self.column, self.descending = column, descending
        key = list(_COLUMNS.values())[column]
        self.table.clear(columns=True)
        for n, heading in enumerate(_COLUMNS):
            arrow = ("▼" if descending else "▲") if n == column else " "
            label = f"{arrow} {heading}" if _is_numeric(n) else f"{heading} {arrow}"
            self.table.add_column(label, width=None if n else _WIDEST_CUE)
        rows = sorted(self.ledger.items(), key=lambda item: key(*item), reverse=descending)
        self.table.add_rows(_cells(pattern, tally) for pattern, tally in rows)

    def on_data_table_header_selected(self, event: DataTable.HeaderSelected) -> None:
        column = event.column_index
        self._sort(column, not self.descending if column == self.column else _is_numeric(column))

    def action_next_column(self) -> None:
        column = (self.column + 1) % len(_COLUMNS)
        self._sort(column, _is_numeric(column))

    def action_reverse(self) -> None:
        self._sort(self.column, not self.descending)


def _is_numeric(column: int) -> bool:
    return column >= _FIRST_NUMERIC


def _cells(pattern: Pattern, tally: Tally) -> list[Text]:
    units = "same" if pattern.units == SAME else "mixed"
    words = (pattern.cue, pattern.operation.replace("_", " "), units)
    figures = (f"{tally.right:,}", f"{tally.wrong:,}", f"{tally.reliability:.1%}")
    return [Text(each, overflow="ellipsis", no_wrap=True) for each in words] + [
        Text(each, justify="right") for each in figures
    ]
