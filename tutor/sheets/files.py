"""Picks the reader for a file, and loads its library only then."""

import glob
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from tutor.sheets.budget import time_limit
from tutor.sheets.records import MEGABYTE, Question, SheetError, Worksheet

_MEGABYTES = {"word": 20, "pdf": 20, "spreadsheet": 3, "text": 2, "markdown": 1}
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
    if is_stream(path):
        return Worksheet(path.stem, tuple(read_questions(path)))
    try:
        sheet = _read_document(path)
    except (OSError, SheetError) as error:
        raise _naming(path, error) from error
    return replace(sheet, title=sheet.title or path.stem)


def read_questions(path: Path) -> Iterator[Question]:
    """Like `read_sheet`, but JSON Lines (and "-", standard input) is read a row at a time."""
    if not is_stream(path):
        yield from read_sheet(path).questions
        return
    from tutor.sheets.jsonl import read_rows

    try:
        with nullcontext(sys.stdin.buffer) if str(path) == "-" else path.open("rb") as file:
            rows = read_rows(file)
            if first := next(rows, None):
                yield first
            elif str(path) != "-":  # An empty pipe is a filter that matched nothing.
                raise SheetError("no questions were found in it")
            yield from rows
    except (OSError, SheetError) as error:
        raise _naming(path, error) from error


def expanded(paths: Iterable[Path]) -> list[Path]:
    """The files that the names stand for. Windows leaves "*.txt" for the program to expand."""
    files: list[Path] = []
    for path in paths:
        matches = [] if str(path) == "-" or os.path.exists(path) else sorted(glob.glob(str(path)))
        files += map(Path, matches) if matches else [path]
    return files


def is_stream(path: Path) -> bool:
    """Whether the file is JSON Lines, which need not be held in memory."""
    return str(path) == "-" or path.suffix.lower() in _JSON_LINES


def _naming(path: Path, error: OSError | SheetError) -> SheetError:
    return SheetError(f"{path}: {error.strerror if isinstance(error, OSError) else error}")


def _read_document(path: Path) -> Worksheet:
    suffix = path.suffix.lower()
    reader = _READERS.get(suffix, "text")
    limit = _MEGABYTES[reader]
    with path.open("rb") as file:
        data = file.read(limit * MEGABYTE + 1)
    if suffix in _SAVE_AS:
        raise SheetError(f"{suffix} files cannot be read; save it as {_SAVE_AS[suffix]}")
    if len(data) > limit * MEGABYTE:
        raise SheetError(f"the file is over the limit of {limit} MB; split it")
    with time_limit():
        sheet: Worksheet = import_module(f"tutor.sheets.{reader}").read(data)
    if not sheet.questions:
        raise SheetError(" ".join(["no questions were found in it.", *sheet.notices]).rstrip("."))
    return sheet
