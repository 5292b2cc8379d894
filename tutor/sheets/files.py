"""Picks the reader for a file, and loads its library only then."""

import sys
from collections.abc import Iterator
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from tutor.sheets.records import Question, SheetError, Worksheet

MEGABYTE = 1_000_000
MAX_MEGABYTES = 20
_JSON_LINES = {".jsonl", ".ndjson", ".json"}
_READERS = {
    ".md": "markdown",
    ".markdown": "markdown",
    ".docx": "word",
    ".pdf": "pdf",
    ".csv": "spreadsheet",
    ".tsv": "spreadsheet",
}
_SAVE_AS = {
    **dict.fromkeys((".doc", ".odt", ".rtf", ".pages", ".pptx", ".html", ".htm"), ".docx or PDF"),
    **dict.fromkeys((".xls", ".xlsx", ".ods", ".numbers"), "CSV"),
}


def read_sheet(path: Path | str) -> Worksheet:
    """The whole of a file in any format. Raises `SheetError`, which names the file."""
    path = Path(path)
    if _streams(path):
        return Worksheet(path.stem, tuple(read_questions(path)))
    try:
        sheet = _read_document(path)
    except (OSError, SheetError) as error:
        raise _naming(path, error) from error
    return replace(sheet, title=sheet.title or path.stem)


def read_questions(path: Path) -> Iterator[Question]:
    """Like `read_sheet`, but JSON Lines (and "-", standard input) is read a row at a time."""
    if not _streams(path):
        yield from read_sheet(path).questions
        return
    from tutor.sheets.jsonl import read_rows

    try:
        if str(path) == "-":
            yield from read_rows(sys.stdin.buffer)
        else:
            with path.open("rb") as file:
                yield from read_rows(file)
    except (OSError, SheetError) as error:
        raise _naming(path, error) from error


def _streams(path: Path) -> bool:
    return str(path) == "-" or path.suffix.lower() in _JSON_LINES


def _naming(path: Path, error: OSError | SheetError) -> SheetError:
    return SheetError(f"{path}: {error.strerror if isinstance(error, OSError) else error}")


def _read_document(path: Path) -> Worksheet:
    suffix = path.suffix.lower()
    with path.open("rb") as file:
        data = file.read(MAX_MEGABYTES * MEGABYTE + 1)
    if suffix in _SAVE_AS:
        raise SheetError(f"{suffix} files cannot be read; save it as {_SAVE_AS[suffix]}")
    if len(data) > MAX_MEGABYTES * MEGABYTE:
        raise SheetError(f"the file is over the limit of {MAX_MEGABYTES} MB; split it")
    sheet: Worksheet = import_module(f"tutor.sheets.{_READERS.get(suffix, 'text')}").read(data)
    if not sheet.questions:
        raise SheetError("no questions were found in it")
    return sheet
