"""A PDF's pages: their rows of text, their tables, and what only heads or foots them."""

import json
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from tutor.sheets import endings, wording
from tutor.sheets.answer_lists import names_answers
from tutor.sheets.budget import in_time
from tutor.sheets.lines import MAX_LINES
from tutor.sheets.markers import marker_of
from tutor.sheets.pdf.grids import Grid, grids_of
from tutor.sheets.pdf.rows import Box, Row, Word, as_marked, rows_of
from tutor.sheets.records import SheetError

MAX_SECONDS = 9  # by the clock; where it can, the program also limits its own processor time
MAX_WORDS = 400_000
_MARGIN = 0.12  # of the page's height
_HEADER_DEPTH = 45  # points
_APART = 1.75  # sizes of type, from baseline to baseline


@dataclass(slots=True)
class Page:
    number: int
    box: Box
    rows: list[Row]
    images: list[Box]
    objects: int
    grids: list[Grid]

    def in_margin(self, row: Row) -> bool:
        height = (row.baseline - self.box[1]) / max(self.box[3] - self.box[1], 1)
        return not _MARGIN < height < 1 - _MARGIN


def pages_of(data: bytes) -> Iterator[Page]:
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
    for number, line in enumerate(in_time(done.stdout.splitlines()), 1):
        page = json.loads(line)
        words = as_marked(list(map(Word._make, page["words"])), page["lines"])
        grids, words = grids_of(words, page["lines"])
        found = rows_of(words, page["images"])
        if (rows := rows + len(found)) > MAX_LINES:
            raise SheetError(f"the text is over the limit of {MAX_LINES:,} lines; split it")
        yield Page(number, page["box"], found, page["images"], page["objects"], grids)


def running_rows(pages: list[Page]) -> set[Row]:
    """The headers, footers and page numbers."""
    repeated = Counter(
        key for page in pages for key in {_key(r, page) for r in page.rows if page.in_margin(r)}
    )
    # Only a page's outermost rows are looked at, however many stand in its margins.
    ordered = [(page, sorted(page.rows, key=lambda row: row.baseline)) for page in pages]
    return {
        row
        for page, rows in ordered
        for row in [*rows[:4], *rows[-4:]]
        if _is_running(row, page, repeated)
    }


def _key(row: Row, page: Page) -> tuple[str, int]:
    """What a header keeps from page to page: its height, and its words but for the page number."""
    text = re.sub(
        r"(?i)(?<=page )\d+|(?:^|(?<=[\t|–-])|(?<=[|–·•-] ))\d+(?=\t|$| of | ?/)", "#", row.text
    )
    return text, round(row.baseline / 4)


def is_high(row: Row, page: Page) -> bool:
    return 2 * row.baseline > page.box[1] + page.box[3]


def _is_running(row: Row, page: Page, repeated: Counter[tuple[str, int]]) -> bool:
    """Whether the row is a header, a footer or the page's number."""
    text, high = row.text, is_high(row, page)
    if not page.in_margin(row) or names_answers(text) or endings.is_labelled(text):
        return False
    inner = [r.baseline for r in page.rows if (r.baseline < row.baseline) == high and r is not row]
    level = [baseline for baseline in inner if abs(baseline - row.baseline) > row.size / 2]
    space = min((abs(baseline - row.baseline) for baseline in level), default=1000) / row.size
    again = repeated[_key(row, page)] > 1
    if text.isdigit():
        outermost = len(page.rows) - len(inner) < 4 and space > 1.3
        return outermost and (int(text[:9]) == page.number or (again and space > _APART))
    if wording.asks(text) or (marker_of(text) and not wording.is_furniture(text)):
        return False
    if wording.amounts(text) and wording.is_finished(text) and not wording.is_furniture(text):
        return False
    if again:
        return space > 1.3 or row.size < 0.95 * median(r.size for r in page.rows)
    small = row.size < 0.95 * median(r.size for r in page.rows)
    at_the_edge = not high or page.box[3] - row.baseline < _HEADER_DEPTH
    return at_the_edge and space > 2.5 and small and not wording.is_instruction(text)
