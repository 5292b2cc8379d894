"""Splits a typed working into numbers, signs and words."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from fractions import Fraction

from engine.core.refusal import CannotRead, NotAWorking
from engine.text.clocks import clock_at
from engine.text.numerals import tokens_in
from engine.text.scan import plain
from engine.working.tree import Leaf

_SIGNS = {"×": "*", "·": "*", "⋅": "*", "∙": "*", "✕": "*", "÷": "÷", "\n": ";", "≈": "="}
_SIGNS |= dict(zip("[]{}（）＋－＊／＝", "()()()+-*÷=", strict=True))
# Signs split the text first, so that "46-19/2" holds no mixed number and "3x4" no word.
_PIECES = re.compile(
    r"""
      (?<!\d)(?<!\d[.,:])(?P<number>
        (?:\d+[ ])?\d+/\d+(?![.,]?\d) | \d{1,2}:\d\d(?:[ ]?[ap]\.?m\b\.?)?(?![\d:])
      )
    | (?P<sign>[+*/÷()=;:]|(?<![a-z])-|-(?![a-z])|,(?!\d)|(?<!\d),|(?<![a-z])x(?![a-z]))
    """,
    re.VERBOSE | re.IGNORECASE,
)
_LISTING = re.compile(r"(?:gcd|gcf|hcf|lcm|max|min|most|least|ratio|pair|round)\s*\(.*", re.I)
_SPELLED_OUT = re.compile(
    r"(?P<gcd>(?:greatest|highest) common (?:factor|divisor))"
    r"|(?P<lcm>l(?:ea|owe)st common multiple)"
    r"|(?P<max>largest(?= of))|(?P<min>smallest(?= of))",
    re.IGNORECASE,
)
_COMMAS = re.compile(r"\d+(?:,\d+)+(?:\.\d+)?")


@dataclass(frozen=True, slots=True)
class Lexeme:
    """`word` is a sign, a lower-case word, or "#" for a number.

    `halves` holds the two numbers of "84/16" or "12:18", which may be a division or a ratio.
    """

    word: str
    typed: str
    leaf: Leaf | None = None
    halves: tuple[Fraction, ...] = ()


def lexemes(typed: str, story: Collection[Fraction]) -> list[Lexeme]:
    """`story` holds the problem's values, which settle what the comma of "max(1,200)" is."""

    def listed(run: re.Match[str]) -> str:
        one_number = Fraction(run[0].replace(",", "")) in story
        return run[0] if one_number else run[0].replace(",", ", ")

    text = plain(typed.translate(str.maketrans(_SIGNS)))
    text = _SPELLED_OUT.sub(lambda name: str(name.lastgroup), text)
    text = _LISTING.sub(lambda call: _COMMAS.sub(listed, call[0]), text)
    found: list[Lexeme] = []
    start = 0
    for piece in _PIECES.finditer(text):
        found += _words(text[start : piece.start()])
        if piece["sign"]:
            found.append(Lexeme("*" if piece[0] in "xX" else piece[0], piece[0]))
        else:
            found += _slashed(piece[0]) if "/" in piece[0] else _words(piece[0])
        start = piece.end()
    return found + list(_words(text[start:]))


def _slashed(typed: str) -> Iterator[Lexeme]:
    top, _, bottom = typed.partition("/")
    if not int(bottom):
        yield from (*_words(top), Lexeme("÷", "/"), *_words(bottom))
        return
    (fraction,) = _words(typed)
    halves = () if " " in typed else (Fraction(int(top)), Fraction(int(bottom)))
    yield Lexeme("#", typed, fraction.leaf, halves)


def _words(text: str) -> Iterator[Lexeme]:
    try:
        tokens = tokens_in(text) if text.strip() else []
    except CannotRead as error:
        words = text[slice(*error.span)] if error.span else text
        raise NotAWorking(f"“{words[:40]}” is not one number. {error.detail}".strip()) from error
    at = 0
    while at < len(tokens):
        token, typed = tokens[at], text[slice(*tokens[at].span)]
        terms = tuple(term.value for term in token.terms if term.value is not None)
        if clock := clock_at(tokens, at):
            yield Lexeme("#", typed, Leaf(clock[0], "clock"), terms)
            at = clock[1].stop
            continue
        if token.value is None:
            yield Lexeme(token.word, typed)
        else:
            yield Lexeme("#", typed, Leaf(token.value, "fraction" if token.fraction else "number"))
        at += 1
