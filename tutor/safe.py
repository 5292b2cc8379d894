"""Keeps users' text inert wherever it is shown."""

import re

_SPACING = re.compile("[\t\r\v\f\x85\u2028\u2029]")
# C0 and C1 controls, direction overrides, and lone surrogates, which no encoding can write.
_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_SIGNED_NUMBER = re.compile(r"[-+]\d+(\.\d+)?")


def printable(text: str) -> str:
    """The text with control characters replaced one for one, so that spans still fit.

    Line feeds stay; tabs and other line ends become spaces.
    """
    return _CONTROL.sub("\ufffd", _SPACING.sub(" ", text))


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def spreadsheet_cell(text: str) -> str:
    """One line that a spreadsheet will not run as a formula."""
    text = one_line(text)
    formula = text.startswith(("=", "+", "-", "@")) and not _SIGNED_NUMBER.fullmatch(text)
    return f"'{text}" if formula else text
