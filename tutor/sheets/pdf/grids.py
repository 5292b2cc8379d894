"""Finds a page's ruled tables, and which cell each word stands in."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from tutor.sheets.budget import in_time
from tutor.sheets.pdf.rows import Box, Word

_THICKEST = 3.0  # points
_MOST_RULES = 150
_MOST_CELLS = 300


class _Rule(NamedTuple):
    """A straight line at `place` on one axis, from `start` to `end` on the other."""

    place: int
    start: float
    end: float


class _Cell(NamedTuple):
    left: int
    bottom: int
    right: int
    top: int

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.bottom <= y <= self.top


@dataclass(slots=True)
class Grid:
    """Each row maps the left edge of a cell to the words in it."""

    rows: list[dict[int, list[Word]]]
    box: Box


def grids_of(words: list[Word], lines: list[Box]) -> tuple[list[Grid], list[Word]]:
    """The tables, and the words outside them."""
    upright = _rules((x0, x1, y0, y1) for x0, y0, x1, y1 in lines)
    level = _rules((y0, y1, x0, x1) for x0, y0, x1, y1 in lines)
    if len(upright) < 3 or len(upright) + len(level) > _MOST_RULES:
        return [], words
    cells: defaultdict[_Cell, list[Word]] = defaultdict(list)
    found: dict[tuple[int, int], _Cell | None] = {}
    for word in in_time(words):
        x, y = (word.left + word.right) / 2, word.baseline + word.size / 4
        spot = round(x / 4), round(y / 4)
        if spot not in found:
            found[spot] = _cell_at(x, y, upright, level)
        if cell := found[spot]:
            cells[cell].append(word)
    grids = [
        Grid(
            [{cell.left: cells[cell] for cell in row} for row in table],
            (table[0][0].left, table[-1][0].bottom, table[0][-1].right, table[0][0].top),
        )
        for table in _tables(cells)
    ]
    inside = {word for grid in grids for row in grid.rows for cell in row.values() for word in cell}
    return grids, [word for word in words if word not in inside]


def _rules(boxes: Iterable[tuple[float, float, float, float]]) -> list[_Rule]:
    """The thin ones among the boxes, with those that touch end to end joined."""
    thin = sorted(
        _Rule(round((low + high) / 2), start, end)
        for low, high, start, end in boxes
        if high - low <= _THICKEST < end - start
    )
    rules: list[_Rule] = []
    for rule in thin:
        if rules and rule.place == rules[-1].place and rule.start <= rules[-1].end + _THICKEST:
            rules[-1] = rules[-1]._replace(end=max(rule.end, rules[-1].end))
        else:
            rules.append(rule)
    return rules


def _cell_at(x: float, y: float, upright: list[_Rule], level: list[_Rule]) -> _Cell | None:
    sides = [rule.place for rule in upright if rule.start <= y <= rule.end]
    if not sides or not sides[0] < x < sides[-1]:
        return None
    left, right = max(s for s in sides if s < x), min(s for s in sides if s >= x)
    # An underline or the bar of a fraction does not reach both sides.
    ends = [r.place for r in level if r.start - _THICKEST <= left and right <= r.end + _THICKEST]
    if not ends or not ends[0] < y < ends[-1]:
        return None
    return _Cell(left, max(e for e in ends if e < y), right, min(e for e in ends if e >= y))


def _tables(cells: Iterable[_Cell]) -> list[list[list[_Cell]]]:
    """Cells as tables of rows. A frame around the page or around one question is no table."""
    cells = list(cells)
    if len(cells) > _MOST_CELLS:
        return []
    corners = [(cell.left + 1, cell.top - 1, cell) for cell in cells]
    own = [c for c in cells if not any(o != c and c.holds(x, y) for x, y, o in corners)]
    tables: list[list[list[_Cell]]] = []
    for cell in sorted(own, key=lambda cell: (-cell.top, cell.left)):
        row = tables[-1][-1] if tables else []
        if row and abs(row[0].top - cell.top) <= _THICKEST:
            row.append(cell)
        elif row and min(each.bottom for each in row) - cell.top <= 2 * _THICKEST:
            tables[-1].append([cell])
        else:
            tables.append([[cell]])
    return [table for table in tables if max(map(len, table)) > 1]
