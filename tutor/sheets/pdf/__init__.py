"""PDF worksheets that have a text layer."""

import json
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from statistics import median

from engine.facade import CARDINALS, knows
from tutor.sheets import endings, wording
from tutor.sheets.answer_lists import names_answers
from tutor.sheets.lines import MAX_LINES, PICTURE, Line, tidied
from tutor.sheets.markers import marker_of, number_of
from tutor.sheets.pdf.rows import Box, Row, Word, rows_of
from tutor.sheets.records import SheetError, Worksheet
from tutor.sheets.split import split
from tutor.sheets.tables import with_typed_tables

MAX_SECONDS = 6
MAX_WORDS = 400_000
_MARGIN = 0.12  # of the page's height
_PARAGRAPH_GAP = 1.75  # sizes of type, from baseline to baseline
_SCAN_SHARE = 0.4
_FEW_CHARACTERS = 80
_BROKEN_WORD = re.compile(r"(?<![^\W\d_])([^\W\d_]+)[-‐\u00ad]$")


@dataclass(slots=True)
class _Page:
    number: int
    box: Box
    rows: list[Row]
    images: list[Box]
    objects: int

    def in_margin(self, row: Row) -> bool:
        height = (row.baseline - self.box[1]) / max(self.box[3] - self.box[1], 1)
        return not _MARGIN < height < 1 - _MARGIN


def read(data: bytes) -> Worksheet:
    pages = list(_pages(data))
    repeated = Counter(
        key for page in pages for key in {_key(r, page) for r in page.rows if page.in_margin(r)}
    )
    lines: list[Line] = []
    unread = []
    for page in pages:
        margins = {row for row in page.rows if _is_running(row, page, repeated)}
        body = _in_order([row for row in page.rows if row not in margins])
        if _is_a_scan(page, body):
            unread.append(page.number)
        place = f"page {page.number}"
        lines += [
            Line(row.text, place, role="margin", rank=row.size - 1 if _is_high(row, page) else -1)
            for row in page.rows
            if row in margins
        ]
        lines += _lines(body, page)
    notices = [_unread(unread)] if unread else []
    if len(unread) == len(pages) and unread:
        raise SheetError("it is a scan with no text layer; run text recognition (OCR) on it first")
    body_first = sorted(_unbroken(tidied(lines)), key=lambda line: line.role == "margin")
    return split(with_typed_tables(body_first), notices)


def _pages(data: bytes) -> Iterator[_Page]:
    program = [sys.executable, "-P", str(Path(__file__).with_name("extract.py"))]
    too_much = "it takes too much time or memory to read; split it, or print it to a new PDF"
    try:
        done = subprocess.run(program, input=data, capture_output=True, timeout=MAX_SECONDS)
    except subprocess.TimeoutExpired:
        raise SheetError(too_much) from None
    if done.returncode:
        _, refused, why = done.stderr.decode(errors="replace").strip().rpartition("!")
        raise SheetError(why if refused and why else too_much)
    rows = 0
    if done.stdout.count(b"], [") > MAX_WORDS:
        raise SheetError(f"the text is over the limit of {MAX_WORDS:,} words and digits; split it")
    for number, line in enumerate(done.stdout.splitlines(), 1):
        page = json.loads(line)
        found = rows_of(map(Word._make, page["words"]), page["images"])
        if (rows := rows + len(found)) > MAX_LINES:
            raise SheetError(f"the text is over the limit of {MAX_LINES:,} lines; split it")
        yield _Page(number, page["box"], found, page["images"], page["objects"])


def _unread(pages: list[int]) -> str:
    named = ", ".join(map(str, pages))
    subject = f"Page {named} has" if len(pages) == 1 else f"Pages {named} have"
    return f"{subject} a picture and no text to read. A scan needs text recognition (OCR) first."


def _is_a_scan(page: _Page, body: list[Row]) -> bool:
    if not page.rows:
        return page.objects > 2 or bool(page.images)
    largest = max(map(_area, page.images), default=0)
    text = " ".join(row.text for row in body if not wording.is_furniture(row.text))
    few = len(text) < _FEW_CHARACTERS and "?" not in text
    return few and largest > (_SCAN_SHARE if text else _SCAN_SHARE / 8) * _area(page.box)


def _area(box: Box) -> float:
    return (box[2] - box[0]) * (box[3] - box[1])


def _key(row: Row, page: _Page) -> tuple[str, int]:
    """What a header keeps from page to page: its height, and its words but for the page number."""
    text = re.sub(
        r"(?i)(?<=page )\d+|(?:^|(?<=[\t|–-])|(?<=[|–·•-] ))\d+(?=\t|$| of | ?/)", "#", row.text
    )
    return text, round(row.baseline / 4)


def _is_high(row: Row, page: _Page) -> bool:
    return 2 * row.baseline > page.box[1] + page.box[3]


def _is_running(row: Row, page: _Page, repeated: Counter[tuple[str, int]]) -> bool:
    """Whether the row is a header, a footer or the page's number."""
    text, high = row.text, _is_high(row, page)
    if not page.in_margin(row) or names_answers(text) or endings.is_labelled(text):
        return False
    inner = [r.baseline for r in page.rows if (r.baseline < row.baseline) == high and r is not row]
    level = [baseline for baseline in inner if abs(baseline - row.baseline) > row.size / 2]
    space = min((abs(baseline - row.baseline) for baseline in level), default=1000) / row.size
    again = repeated[_key(row, page)] > 1
    if text.isdigit():
        outermost = len(page.rows) - len(inner) < 4 and space > 1.3
        return outermost and (int(text[:9]) == page.number or (again and space > _PARAGRAPH_GAP))
    if wording.asks(text) or (marker_of(text) and not wording.is_furniture(text)):
        return False
    if wording.amounts(text) and wording.is_finished(text) and not wording.is_furniture(text):
        return False
    if again:
        return space > 1.3 or row.size < 0.95 * median(r.size for r in page.rows)
    small = row.size < 0.95 * median(r.size for r in page.rows)
    return not high and space > 2.5 and small and not wording.is_instruction(text)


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


def _lines(rows: list[Row], page: _Page) -> Iterator[Line]:
    if not rows:
        return
    place, usual = f"page {page.number}", median(row.size for row in rows)
    steps = [(a.baseline - b.baseline) / b.size for a, b in pairwise(rows) if b.text[0].islower()]
    leading = min((step for step in steps if 0.9 < step < 3), default=0)
    figures = [
        box
        for box in page.images
        if 3.5 * usual < box[3] - box[1] and _area(box) < _SCAN_SHARE * _area(page.box)
    ]
    above: Row | None = None
    column = min(row.left for row in rows)
    for row in rows:
        step = (above.baseline - row.baseline) / min(above.size, row.size) if above else 0
        if above and step < -2 and row.left > above.left + 4 * usual:
            column = row.left
        column = min(column, row.left)
        if above and any(row.baseline < (box[1] + box[3]) / 2 < above.baseline for box in figures):
            yield Line(PICTURE, place)
        large = row.size > 1.25 * usual and not wording.is_finished(row.text)
        yield Line(
            row.text,
            place,
            indent=round((row.left - column) / usual),
            gap=not 0 < step < max(1.15 * leading, _PARAGRAPH_GAP * (not leading)),
            role="heading" if large and len(rows) > 3 else "body",
            rank=round(row.size),
        )
        above = row


def _unbroken(lines: list[Line]) -> Iterator[Line]:
    """Joins each word that is broken at the end of a line."""
    text = " ".join(line.text for line in lines).lower()
    whole = set(re.findall(r"[^\W\d_]+(?:-[^\W\d_]+)?", text))
    held: Line | None = None
    for line in lines:
        if line.role == "margin":
            yield line
            continue
        start = held and line.text[0].isalpha() and _BROKEN_WORD.search(held.text[-40:])
        if held and start and not marker_of(line.text):
            front, back = start[1].lower(), re.split(r"\W", line.text)[0].lower()
            hyphen = "-" if _keeps_hyphen(front, back, whole) else ""
            held = replace(held, text=f"{held.text[:-1]}{hyphen}{line.text}")
        elif held and re.search(r"\d[-/]$", held.text[-2:]) and not marker_of(line.text):
            held = replace(held, text=held.text + line.text)
        else:
            yield from [held] if held else []
            held = line
    yield from [held] if held else []


def _keeps_hyphen(front: str, back: str, whole: set[str]) -> bool:
    """ "twenty-five" has a hyphen of its own, and "six-teen" has not."""
    if f"{front}-{back}" in whole:
        return True
    if front + back in whole or front + back in CARDINALS or knows(front + back):
        return False
    return front in CARDINALS or (knows(front) and knows(back) and len(back) > 2)
