"""CSV: one question a row, under a header that may have a title above it."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from tutor.sheets.answers import with_answer
from tutor.sheets.decoding import decode
from tutor.sheets.records import Question, SheetError, Worksheet
from tutor.sheets.tables import Columns

MAX_ROWS = 100_000
_DELIMITERS = ",;\t|"
_HEADER_WITHIN = 20
_HEADER_WIDTH = 1000
_ROW_LABEL = re.compile(r"Q?\d{1,4}[a-h]?\.?")


def read(data: bytes) -> Worksheet:
    text = decode(data).replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MAX_ROWS:
        raise SheetError(f"the file is over the limit of {MAX_ROWS:,} lines; use JSON Lines")
    lines = text.split("\n")
    delimiter, start, columns, width = _header(lines) or _guess(lines)
    above = [
        " ".join(filter(None, next(csv.reader([line[:_HEADER_WIDTH]], delimiter=delimiter), [])))
        for line in lines[: max(start - 1, 0)]
        if not line.lower().startswith("sep=")
    ]
    aside = [line.strip() for line in above if line.strip()]
    title = aside.pop(0) if aside else ""
    questions: list[Question] = []
    for number, row in _rows(lines, start, delimiter):
        if any(cell.strip() for cell in row[width:]):
            raise SheetError(
                f"line {number}: more cells than the header names; head the column of problems"
                f' "question", and put quotes around text that holds {delimiter!r}'
            )
        label, text, answer, working = columns.pick(row)
        if not text or (len(text) < 40 and Columns.of(row[:100]) == columns):
            aside += filter(None, [" ".join(row).strip()])
            continue
        question = Question(label or str(len(questions) + 1), text, working=working or None)
        questions.append(with_answer(question, answer))
    return Worksheet(title, tuple(questions), tuple(aside))


def _guess(lines: list[str]) -> tuple[str, int, Columns, int]:
    """With no header, a file is one column, unless every row has a number and a question."""
    filled = [line[:_HEADER_WIDTH] for line in lines[:_HEADER_WITHIN] if line.strip()]
    for delimiter in _DELIMITERS:
        rows = [next(csv.reader([line], delimiter=delimiter)) for line in filled]
        widths = {len(row) for row in rows}
        names = rows[0] if len(rows) > 1 and len(widths) == 1 else []
        if len(names) > 1 and all(re.fullmatch(r"[^\d?.]{0,30}", name) for name in names):
            raise SheetError(
                'no column is headed "question"; give the column of problems that name'
            )
        if widths in ({2}, {3}):
            numbered = all(_ROW_LABEL.fullmatch(row[0].strip()) for row in rows)
            (width,), question = widths, int(numbered)
            answered = width == question + 2 and all(
                row[question].strip().endswith("?") for row in rows
            )
            if answered or (numbered and width == 2):
                columns = Columns(
                    question, 0 if numbered else None, width - 1 if answered else None
                )
                return delimiter, 0, columns, width
    # A spreadsheet quotes a cell that holds its delimiter, so here a bare comma is only a comma.
    return "\t", 0, Columns(0), 1


def _header(lines: list[str]) -> tuple[str, int, Columns, int] | None:
    """The delimiter, the number of lines up to and with the header, its columns and its width."""
    headers = [
        (delimiter, number, columns, len(row))
        for number, line in enumerate(lines[:_HEADER_WITHIN], 1)
        for delimiter in _DELIMITERS
        for row in csv.reader([line[:_HEADER_WIDTH]], delimiter=delimiter)
        if (columns := Columns.of(row))
    ]
    # A title such as "Word problems" looks like a header too, but names fewer columns.
    return max(
        headers,
        key=lambda found: (found[2].label is not None) + (found[2].answer is not None),
        default=None,
    )


def _rows(lines: list[str], start: int, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    ended = (f"{line}\n" for line in islice(lines, start, None))
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
    number = start + 1
    try:
        for row in reader:
            yield number, row
            number = start + reader.line_num + 1
    except csv.Error as error:
        raise SheetError(f"line {number}: not valid CSV ({error}); check its quotes") from error
