"""Plain-text worksheets."""

from tutor.sheets.decoding import decode
from tutor.sheets.records import SheetError, Worksheet
from tutor.sheets.split import split


def read(data: bytes) -> Worksheet:
    text = decode(data)
    if text.lstrip().startswith('{"'):
        raise SheetError("this looks like JSON Lines; give it a name that ends in .jsonl")
    return split(text.splitlines())
