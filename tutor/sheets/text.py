"""Plain-text worksheets."""

import re
from collections.abc import Iterator

from tutor.sheets.decoding import decode
from tutor.sheets.lines import Line, tidied, typed_lines
from tutor.sheets.records import SheetError, Worksheet
from tutor.sheets.split import split
from tutor.sheets.tables import with_typed_tables

_HASHES = re.compile(r"#{1,6} (?=\D)")
_UNDERLINE = re.compile(r"={3,}")


def read(data: bytes) -> Worksheet:
    text = decode(data)
    if text.lstrip().startswith('{"'):
        raise SheetError("this looks like JSON Lines; give it a name that ends in .jsonl")
    return split_text(text)


def split_text(text: str) -> Worksheet:
    return split(with_typed_tables(tidied(_lines(text))))


def _lines(text: str) -> Iterator[Line]:
    gap = True
    for number, typed in enumerate(text.splitlines(), 1):
        if not typed.strip() or _UNDERLINE.fullmatch(typed):
            gap = True
            continue
        first = Line("", f"line {number}", gap=gap)
        if hashes := _HASHES.match(typed):
            first, typed = Line("", first.place, role="heading"), typed[hashes.end() :]
        elif banner := re.fullmatch(r"\s*([-=*~#]{2,20}) ?([^\W_].{0,80}?) ?\1\s*", typed):
            typed = banner[2]
        yield from typed_lines(typed, first)
        gap = False
