"""JSON Lines: one question a row, never split or tidied."""

import json
from collections.abc import Iterator
from typing import BinaryIO

from pydantic import BaseModel, ConfigDict, ValidationError

from tutor.sheets.decoding import decode
from tutor.sheets.records import MEGABYTE, Question, SheetError

MAX_MEGABYTES = 1


class _Row(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    question: str
    id: str | None = None
    answer: str | None = None
    working: str | None = None
    grade: object = None


def read_rows(file: BinaryIO) -> Iterator[Question]:
    lines = iter(lambda: file.readline(MAX_MEGABYTES * MEGABYTE), b"")
    filled = ((number, line) for number, line in enumerate(lines, 1) if line.strip())
    for position, (number, line) in enumerate(filled, 1):
        try:
            row = _parse(line)
        except SheetError as error:
            raise SheetError(f"line {number}: {error}") from error
        yield Question(
            label=str(position) if row.id is None else row.id,
            text=row.question,
            answer=row.answer,
            unanswerable=row.answer is None and "answer" in row.model_fields_set,
            grade=row.grade if isinstance(row.grade, int) else None,
            working=row.working if row.working and row.working.strip() else None,
        )


def _parse(line: bytes) -> _Row:
    if len(line) == MAX_MEGABYTES * MEGABYTE:
        raise SheetError(f"the row is over the limit of {MAX_MEGABYTES} MB")
    try:
        # Decimals stay as written: 0.10 must not pass through a float.
        return _Row.model_validate(json.loads(decode(line), parse_float=str))
    except ValidationError as error:
        fault = error.errors()[0]
        if not fault["loc"]:
            raise SheetError('expected one object a line, like {"question": "…"}') from error
        trouble = "is missing" if fault["type"] == "missing" else "must be text"
        raise SheetError(f'"{fault["loc"][0]}" {trouble}') from error
    except (ValueError, RecursionError) as error:
        raise SheetError('not JSON; expected one object a line, like {"question": "…"}') from error
