"""CSV: one question a row, under a header that may have a title above it."""

import csv
from collections.abc import Iterator
from itertools import islice

from tutor.sheets.decoding import decode
from tutor.sheets.records import Question, SheetError, Worksheet
from tutor.sheets.tables import Columns

_DELIMITERS = ",;\t|"
_HEADER_WITHIN = 20


def read(data: bytes) -> Worksheet:
    lines = decode(data).replace("\r\n", "\n").replace("\r", "\n").split("\n")
    delimiter, start, columns, width = _header(lines)
    above = [
        " ".join(filter(None, next(csv.reader([line], delimiter=delimiter), []))).strip()
        for line in lines[: max(start - 1, 0)]
        if not line.lower().startswith("sep=")
    ]
    aside = [line for line in above if line]
    title = aside.pop(0) if aside else ""
    questions: list[Question] = []
    for number, row in _rows(lines, start, delimiter):
        if any(cell.strip() for cell in row[width:]):
            raise SheetError(
                f"line {number}: more cells than the header names; head the column of problems"
                f' "question", and put quotes around text that holds {delimiter!r}'
            )
        label, text, answer = columns.pick(row)
        if text and Columns.of(row) != columns:
            questions.append(Question(label or str(len(questions) + 1), text, answer or None))
        elif not text and (rest := " ".join(row).strip()):
            aside.append(rest)
    return Worksheet(title, tuple(questions), tuple(aside))


def _header(lines: list[str]) -> tuple[str, int, Columns, int]:
    """The delimiter, the number of lines up to and with the header, its columns and its width."""
    headers = [
        (delimiter, number, columns, len(row))
        for number, line in enumerate(lines[:_HEADER_WITHIN], 1)
        for delimiter in _DELIMITERS
        for row in csv.reader([line[:1000]], delimiter=delimiter)
        if (columns := Columns.of(row))
    ]
    # A title such as "Word problems" looks like a header too, but names fewer columns.
    return max(
        headers,
        key=lambda found: (found[2].label is not None) + (found[2].answer is not None),
        default=(",", 0, Columns(0, None, None), 1),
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
