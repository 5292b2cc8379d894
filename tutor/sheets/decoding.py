"""Bytes to text."""

from bs4.dammit import UnicodeDammit

from tutor.sheets.records import SheetError


def decode(data: bytes) -> str:
    """By the byte-order mark if there is one, else as UTF-8, else as Windows-1252."""
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    if "\0" in text:
        raise SheetError("this is not readable text; save it as UTF-8, .docx or PDF with text")
    return text
