"""Splits typed text into lexemes. The only regular expressions that see a problem's words."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from engine.core.limits import MAX_DIGITS
from engine.core.refusal import CannotRead
from engine.text.token import Token

# Each replacement is one character for one, so that offsets stay those of the typed text.
_PLAIN = str.maketrans(
    "’‘‛´`“”„–—−‐‑⁄？，\u200b\ufeff\u2060\u00ad",
    "'''''\"\"\"-----/?,    ",
)
_GLYPHS = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞⅐⅑⅒"
_LETTER = rf"(?:[^\W\d_{_GLYPHS}²³]|[\u0300-\u036f])"
_LEXEME = re.compile(
    rf"""
      (?P<meridiem>(?<![a-z.])[ap]\.m\b\.?)
    | (?P<colon>[0-9]+(?:[ ]?:[ ]?[0-9]+)+)
    | (?P<ordinal>[0-9]+(?:st|nd|rd|th)\b)
    | (?P<mixed>(?:[0-9]+[ ]?)?[{_GLYPHS}]|(?:[0-9]+[ -])?[0-9]+[ ]?/[ ]?[0-9]+(?:(?:rd|th)s?\b)?)
    | (?P<decimal>[0-9]+(?:,[0-9]+)*(?:\.[0-9]+)?|(?<![\w.?!)])\.[0-9]+)
    | (?P<word>(?:mp3|{_LETTER}+)(?:(?:-|'(?!s\b))(?:{_LETTER}+))*)
    | (?P<clitic>'[ ]?s\b)
    | (?P<mark>\S)
    """,
    re.VERBOSE | re.IGNORECASE,
)
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]+)?")
_CLOCK = re.compile(r"([01]?[0-9]|2[0-3]):([0-5][0-9])")
_DIGITS = re.compile(r"[0-9]+")
_ORDINALS = (
    "zeroth", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth",
    "tenth", "eleventh", "twelfth",
)  # fmt: skip
_CONTRACTIONS = {
    "n't": "not",
    "'ll": "will",
    "'ve": "have",
    "'re": "are",
    "'m": "am",
    "'d": "would",
}
_CLIPPED = {"ca": "can", "wo": "will", "sha": "shall"}


def plain(text: str) -> str:
    """The same text, character for character, with one kind of quote, dash and space."""
    return re.sub(r"[^\S\n]", " ", text.translate(_PLAIN))


def scan(text: str) -> Iterator[Token]:
    for match in _LEXEME.finditer(text):
        typed, span = match.group(), match.span()
        kind = match.lastgroup
        if kind == "word":
            yield from _words(typed, span[0])
        elif kind in ("mark", "clitic"):
            yield Token("'s" if kind == "clitic" else typed, span, "mark")
        elif kind == "meridiem":
            yield Token(typed[0].lower() + "m", span)
        elif sum(map(str.isdigit, typed)) > MAX_DIGITS:
            raise CannotRead("too_large", span, f"A number may have up to {MAX_DIGITS} digits.")
        elif kind == "ordinal":
            place = int(typed[:-2])
            yield Token(_ORDINALS[place] if place < len(_ORDINALS) else typed.lower(), span)
        elif kind == "colon":
            yield _clock_or_ratio(typed, span[0])
        elif kind == "mixed":
            value = _mixed(typed, span)
            yield Token("#", span, "number", value, fraction=True)
        else:
            yield Token("#", span, "number", _decimal(typed, span))


def _words(typed: str, start: int) -> Iterator[Token]:
    word = (
        "".join(
            c for c in unicodedata.normalize("NFD", typed) if not unicodedata.combining(c)
        ).casefold()
        or typed
    )
    end = start + len(typed)
    token = Token(word, (start, end), capital=typed[0].isupper())
    if word == "cannot":
        word = "can't"
    for ending, full in _CONTRACTIONS.items():
        if word.endswith(ending):
            stem = word.removesuffix(ending)
            split = end - len(ending)
            yield replace(token, word=_CLIPPED.get(stem, stem), span=(start, split))
            yield Token(full, (split, end))
            return
    yield token


def _clock_or_ratio(typed: str, start: int) -> Token:
    terms = tuple(
        Token("#", (start + m.start(), start + m.end()), "number", Fraction(m.group()))
        for m in _DIGITS.finditer(typed)
    )
    span = (start, start + len(typed))
    if clock := _CLOCK.fullmatch(typed):
        return Token("#:", span, "clock", Fraction(int(clock[1]) * 60 + int(clock[2])), terms=terms)
    return Token("#:", span, "ratio", terms=terms)


def _mixed(typed: str, span: tuple[int, int]) -> Fraction:
    whole = [int(digits) for digits in _DIGITS.findall(typed)]
    if typed[-1] in _GLYPHS:
        return sum(whole) + Fraction(unicodedata.numeric(typed[-1])).limit_denominator(10)
    if whole[-1] == 0:
        raise CannotRead("impossible", span, "A fraction cannot have 0 below the line.")
    return sum(whole[:-2]) + Fraction(whole[-2], whole[-1])


def _decimal(typed: str, span: tuple[int, int]) -> Fraction:
    if "," in typed and not _GROUPED.fullmatch(typed):
        listed = typed.replace(",", ", ")
        decimal = f"{typed.replace(',', '.')} or " if typed.count(",") == 1 else ""
        raise CannotRead("ambiguous_number", span, f"It could mean {decimal}the list {listed}.")
    return Fraction(typed.replace(",", ""))
