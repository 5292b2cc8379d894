"""Keeps users' text inert wherever it is shown."""

import re

_SPACING = re.compile("[\t\r\v\f\x85\u2028\u2029]")
# C0 and C1 controls, direction overrides, and lone surrogates, which no encoding can write.
_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_PLAIN_NUMBER = re.compile(r"-?(0|[1-9]\d*)(\.\d*[1-9])?")
_DIGITS_KEPT = 15
# 3/4, 2:3, 4:05 pm, 3 May, 1.10, 007, (2), 1e5
_FIGURES = re.compile(
    r"(?:[-\d\s/:.,()+]|(?<=\d)e(?=[-+]?\d)|[ap]m|(?<= )[ap]$"
    r"|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:r?uary|ch|il|e|y|ust|t?[eo]m?ber|t)?)++",
    re.IGNORECASE,
)


def printable(text: str) -> str:
    """The text with control characters replaced one for one, so that spans still fit.

    Line feeds stay; tabs and other line ends become spaces.
    """
    return _CONTROL.sub("\ufffd", _SPACING.sub(" ", text))


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def spreadsheet_cell(text: str) -> str:
    """One line that a spreadsheet will not run as a formula, nor retype as a date or a time."""
    text = one_line(text)
    if _PLAIN_NUMBER.fullmatch(text) and sum(map(str.isdigit, text)) <= _DIGITS_KEPT:
        return text
    retyped = _FIGURES.fullmatch(text) and any(map(str.isdigit, text))
    return f"'{text}" if retyped or text.startswith(("=", "+", "-", "@")) else text
