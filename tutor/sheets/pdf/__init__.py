"""PDF worksheets that have a text layer."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import median

from tutor.sheets import wording
from tutor.sheets.answer_lists import names_answers
from tutor.sheets.lines import PICTURE, Line, tidied
from tutor.sheets.markers import marker_of, number_of
from tutor.sheets.pdf.grids import Grid
from tutor.sheets.pdf.hyphens import unbroken
from tutor.sheets.pdf.pages import Page, is_high, pages_of, running_rows
from tutor.sheets.pdf.rows import Box, Row, rows_of
from tutor.sheets.records import SheetError, Worksheet
from tutor.sheets.split import split
from tutor.sheets.tables import Cell, table_lines, with_typed_tables

_MARKS_AT_THE_SIDE = re.compile(r"(?:^|\t)(?:\[\d\]|\(?\d marks?\)?)$")
_PARAGRAPH_GAP = 1.75  # sizes of type, from baseline to baseline
_SCAN_SHARE = 0.4
_FEW_CHARACTERS = 80


@dataclass(slots=True)
class _Table:
    """Each row maps the left edge of a cell to its lines."""

    rows: list[dict[int, Cell]]
    span: tuple[float, float]
    page: int


def read(data: bytes) -> Worksheet:
    pages = list(pages_of(data))
    running = running_rows(pages)
    flow: list[Line | _Table] = []
    margins: list[Line] = []
    unread = []
    for page in pages:
        body = _in_order([row for row in page.rows if row not in running])
        if not page.grids and _is_a_scan(page, body):
            unread.append(page.number)
        for row in filter(running.__contains__, page.rows):
            rank = row.size - 1 if is_high(row, page) else -1
            margins.append(Line(row.text, f"page {page.number}", role="margin", rank=rank))
        for piece in _flow(body, page):
            last = flow[-1] if flow else None
            if isinstance(piece, _Table) and isinstance(last, _Table) and _runs_on(last, piece):
                last.rows, last.page = last.rows + piece.rows, piece.page
            else:
                flow.append(piece)
    if unread and len(unread) == len(pages):
        raise SheetError("it is a scan with no text layer; run text recognition (OCR) on it first")
    lines = with_typed_tables(list(unbroken(tidied(_untabled(flow)))))
    return split([*lines, *margins], [_unread(unread)] if unread else [])


def _flow(body: list[Row], page: Page) -> Iterator[Line | _Table]:
    """A table comes after the rows that stand above it in its column."""
    after = []
    for grid in page.grids:
        left, _, right, top = grid.box
        above = [
            at
            for at, r in enumerate(body, 1)
            if r.baseline > top and r.left < right and r.right > left - 40
        ]
        after.append(max(above, default=0))
    start = 0
    for end, group in groupby(
        sorted(zip(after, page.grids, strict=True), key=lambda p: p[0]), lambda p: p[0]
    ):
        yield from _lines(body[start:end], page, body)
        yield from (_table(grid, page) for _, grid in group)
        start = end
    yield from _lines(body[start:], page, body)


def _table(grid: Grid, page: Page) -> _Table:
    rows = [
        {left: rows_of(words, page.images[:20]) for left, words in row.items()} for row in grid.rows
    ]
    cells = [{left: [*_lines(each, page, each)] for left, each in row.items()} for row in rows]
    return _Table(cells, (grid.box[0], grid.box[2]), page.number)


def _runs_on(first: _Table, second: _Table) -> bool:
    """Whether they are one table that a page break has cut."""
    return second.page == first.page + 1 and abs(first.span[0] - second.span[0]) < 3


def _untabled(flow: list[Line | _Table]) -> Iterator[Line]:
    for piece in flow:
        if isinstance(piece, Line):
            yield piece
        else:
            edges = sorted({left for row in piece.rows for left in row})
            yield from table_lines([[row.get(left, []) for left in edges] for row in piece.rows])


def _unread(pages: list[int]) -> str:
    named = ", ".join(map(str, pages))
    subject = f"Page {named} has" if len(pages) == 1 else f"Pages {named} have"
    return f"{subject} a picture and no text to read. A scan needs text recognition (OCR) first."


def _is_a_scan(page: Page, body: list[Row]) -> bool:
    if not page.rows:
        return page.objects > 2 or bool(page.images)
    largest = max(map(_area, page.images), default=0)
    text = " ".join(row.text for row in body if not wording.is_furniture(row.text))
    few = len(text) < _FEW_CHARACTERS and "?" not in text
    return few and largest > (_SCAN_SHARE if text else _SCAN_SHARE / 8) * _area(page.box)


def _area(box: Box) -> float:
    return (box[2] - box[0]) * (box[3] - box[1])


def _in_order(rows: list[Row]) -> list[Row]:
    """The file's own order keeps columns and cells whole, unless it jumbles the questions."""
    downward = sorted(rows, key=lambda row: (-round(row.baseline), row.left))
    stored, seen = _numbers(rows), _numbers(downward)
    if stored != sorted(stored) and seen == sorted(seen):
        return downward
    # A title in a box of its own is often stored last.
    top = max((row.baseline for row in rows if _numbers([row])), default=None)
    if top is None or not rows or (rows[0].baseline < top - 1 and not _numbers(rows[:1])):
        return rows
    first = next(at for at, row in enumerate(rows) if _numbers([row]))
    late = [
        r for r in rows[first:] if r.baseline > top + r.size and wording.looks_like_heading(r.text)
    ]
    late = [
        row for row in late if row.size > 1.2 * rows[first].size and not names_answers(row.text)
    ]
    return [*late, *(row for row in rows if row not in late)]


def _numbers(rows: list[Row]) -> list[int]:
    found = (marker_of(row.text) for row in rows)
    return [number_of(each[0].label) for each in found if each and each[0].kind == "number"]


def _lines(rows: list[Row], page: Page, among: list[Row]) -> Iterator[Line]:
    """`among` is the text whose size and spacing are the usual ones for these rows."""
    if not rows:
        return
    place, usual = f"page {page.number}", median(row.size for row in among)
    steps = [(a.baseline - b.baseline) / b.size for a, b in pairwise(among) if b.text[0].islower()]
    leading = min((step for step in steps if 0.9 < step < 3), default=0)
    figures = [
        box
        for box in page.images
        if 3.5 * usual < box[3] - box[1] and _area(box) < _SCAN_SHARE * _area(page.box)
    ]
    above: Row | None = None
    column = min(row.left for row in among)
    for row in rows:
        step = (above.baseline - row.baseline) / min(above.size, row.size) if above else 0
        if above and step < -2 and row.left > above.left + 4 * usual:
            column = row.left
        column = min(column, row.left)
        if above and any(row.baseline < (box[1] + box[3]) / 2 < above.baseline for box in figures):
            yield Line(PICTURE, place)
        large = row.size > 1.25 * usual and not wording.is_finished(row.text)
        if marks := _MARKS_AT_THE_SIDE.search(row.text):
            yield Line(marks.group(), place, role="margin", rank=-1)
        yield Line(
            row.text[: marks.start()] if marks else row.text,
            place,
            indent=round((row.left - column) / usual),
            gap=not 0 < step < max(1.15 * leading, _PARAGRAPH_GAP * (not leading)),
            role="heading" if large and len(among) > 3 else "body",
            rank=round(row.size),
        )
        above = row
