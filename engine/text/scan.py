"""Splits typed text into lexemes. The only regular expressions that see a problem's words."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from engine.core.limits import MAX_DIGITS
from engine.core.refusal import CannotRead, Span
from engine.text.signs import CURRENCY_SIGNS, SIGN_WORDS
from engine.text.token import Token

# Each replacement is one character for one, so that offsets stay those of the typed text.
_PLAIN = str.maketrans("’‘‛´`“”„–—−‐‑‒﹣⁄∕º˚￡￠￥₨", "'''''\"\"\"-------//°°£¢¥₹")
_FULL_WIDTH = range(0xFF01, 0xFF5F)
_UNSEEN = "\u2060"  # stands for any invisible character inside a word or number
_UNSEEN_OUTSIDE = re.compile(rf"(?<![\w.,/:{_UNSEEN}]){_UNSEEN}+|{_UNSEEN}+(?![\w.,/:{_UNSEEN}])")
_THIN_SEPARATOR = re.compile(r"(?<=[0-9])[\u2007\u2009\u202f](?=[0-9]{3}(?![0-9]))")
_GLYPHS = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞⅐⅑⅒"
_RAISED, _LOWERED = "⁰¹²³⁴⁵⁶⁷⁸⁹", "₀₁₂₃₄₅₆₇₈₉"
_LETTER = rf"(?:[^\W\d_{_GLYPHS}{_RAISED}{_LOWERED}ⁿ]|[\u0300-\u036f])"
_NUMBER_ENDS = r"(?![0-9]|\.[0-9]|,[0-9]{3}(?![0-9/]))"
_LEXEME = re.compile(
    rf"""
      (?P<meridiem>(?<![a-z.])[ap]\.m\b\.?)
    | (?P<exponent>(?<=[a-z]{{2}})\^[23](?![0-9])|(?<=m)\^[23](?![0-9])
        |(?:(?<=[0-9 ][ckm]m)|(?<=[0-9 ]m))[23](?![\w/:]|[.,][0-9]))
    | (?P<colon>[0-9]+(?:[ ]?:[ ]?[0-9]+)+)
    | (?P<ordinal>[0-9]+(?:st|nd|rd|th)\b)
    | (?P<mixed>(?:[0-9]+[ ]?)?(?:[{_GLYPHS}]|[{_RAISED}]+/[{_LOWERED}]+)
        |(?:[0-9]+[ -])?[0-9]+[ ]?/[ ]?[0-9]+{_NUMBER_ENDS}(?:(?:rd|th)s?\b)?)
    | (?P<spaced>[1-9][0-9]{{0,2}}(?:[ ][0-9]{{3}})+(?:\.[0-9]+)?(?![0-9]|,[0-9]))
    | (?P<broken>[0-9]+(?:(?:\.[0-9]+){{2,}}|\.[0-9]+,[0-9]+(?![0-9.])|[·'][0-9]{{3}}|·[0-9]+))
    | (?P<decimal>[0-9]+(?:,[0-9]+)*(?:\.[0-9]+)?|(?<![\w.?!)])\.[0-9]+)
    | (?P<word>(?:mp3|{_LETTER}+)(?:(?:-|'(?!s\b))(?:{_LETTER}+))*)
    | (?P<clitic>'[ ]?s\b)
    | (?P<mark>\S)
    """,
    re.VERBOSE | re.IGNORECASE,
)
_GROUPED = re.compile(
    r"([1-9][0-9]{0,2}(,[0-9]{3})+|[1-9][0-9]?(,[0-9]{2})+,[0-9]{3})(\.[0-9]+)?"
)  # in thousands, or in lakhs and crores
_MONEY_BEFORE = re.compile(
    rf"(?:[{''.join(CURRENCY_SIGNS)}]|\b(?:{'|'.join(SIGN_WORDS)})\.?) ?\Z", re.IGNORECASE
)
_MEASURE_AFTER = re.compile(r" ?(?:-|[cmk]?[glm]\b)")
_OPERATOR_BEFORE, _OPERATOR_AFTER = re.compile(r"[+×÷=*] ?\Z"), re.compile(r" ?[+×÷=*]| [-x/] ")
_ONLY_A_UNIT = re.compile(r"(?: ?[^\s0-9]+){0,2}\s*")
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
    """The same text, character for character, with one kind of digit, quote, dash and space."""
    if not text.isascii():
        text = _THIN_SEPARATOR.sub(",", "".join(map(_plain_character, text)).translate(_PLAIN))
        text = _UNSEEN_OUTSIDE.sub(lambda match: " " * len(match.group()), text)
    return re.sub(r"[^\S\n]", " ", text.replace("`", "'"))


def _plain_character(character: str) -> str:
    if character.isdecimal():
        return str(unicodedata.decimal(character))
    if ord(character) in _FULL_WIDTH:
        return unicodedata.normalize("NFKC", character)
    invisible = unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"
    return _UNSEEN if invisible else character


def scan(text: str) -> Iterator[Token]:
    """Reads what can be seen of a `plain` text. Spans still count the characters that cannot."""
    if _UNSEEN not in text:
        yield from _lexemes(text)
        return
    places = [at for at, character in enumerate(text) if character != _UNSEEN]

    def placed(span: Span) -> Span:
        return places[span[0]], places[span[1] - 1] + 1

    try:
        for token in _lexemes(text.replace(_UNSEEN, "")):
            terms = tuple(replace(term, span=placed(term.span)) for term in token.terms)
            yield replace(token, span=placed(token.span), terms=terms)
    except CannotRead as error:
        raise CannotRead(error.code, error.span and placed(error.span), error.detail) from None


def _lexemes(text: str) -> Iterator[Token]:
    for match in _LEXEME.finditer(text):
        typed, span = match.group(), match.span()
        kind = match.lastgroup
        if kind == "word":
            yield from _words(typed, span[0])
        elif kind in ("mark", "clitic"):
            yield Token("'s" if kind == "clitic" else typed, span, "mark")
        elif kind == "meridiem":
            yield Token(typed[0].lower() + "m", span)
        elif kind == "exponent":
            yield Token(_RAISED[int(typed[-1])], span, "mark")
        elif sum(map(str.isdigit, typed)) > MAX_DIGITS:
            raise CannotRead("too_large", span, f"A number may have up to {MAX_DIGITS} digits.")
        elif kind == "broken":
            raise CannotRead("ambiguous_number", span)
        elif kind == "ordinal":
            place = int(typed[:-2])
            yield Token(_ORDINALS[place] if place < len(_ORDINALS) else typed.lower(), span)
        elif kind == "colon":
            yield _clock_or_ratio(typed, span[0])
        elif kind == "mixed":
            value = _mixed(typed, span)
            yield Token("#", span, "number", value, fraction=True)
        elif kind == "spaced":
            yield Token("#", span, "number", _spaced(text, span))
        else:
            yield Token("#", span, "number", _decimal(typed, span))


def _spaced(text: str, span: Span) -> Fraction:
    """ "1 200" is one number only where it cannot be two, as it is in "3 250 ml cans"."""
    before, typed, after = text[: span[0]], text[slice(*span)], text[span[1] :]
    if not (
        " 0" in typed
        or (_MONEY_BEFORE.search(before[-6:]) and not _MEASURE_AFTER.match(after))
        or _OPERATOR_BEFORE.search(before[-2:])
        or _OPERATOR_AFTER.match(after)
        or (not before.strip(" -") and len(after) < 40 and _ONLY_A_UNIT.fullmatch(after))
    ):
        detail = f"It could be the one number {typed.replace(' ', ',')}, or two numbers."
        raise CannotRead("ambiguous_number", span, detail)
    return Fraction(typed.replace(" ", ""))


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


def _mixed(typed: str, span: Span) -> Fraction:
    runs = re.findall(rf"[0-9]+|[{_RAISED}]+|[{_LOWERED}]+", typed)
    whole = [int(unicodedata.normalize("NFKC", digits)) for digits in runs]
    if typed[-1] in _GLYPHS:
        return sum(whole) + Fraction(unicodedata.numeric(typed[-1])).limit_denominator(10)
    if whole[-1] == 0:
        raise CannotRead("impossible", span, "A fraction cannot have 0 below the line.")
    return sum(whole[:-2]) + Fraction(whole[-2], whole[-1])


def _decimal(typed: str, span: Span) -> Fraction:
    if "," in typed and not _GROUPED.fullmatch(typed):
        listed = typed.replace(",", ", ")
        decimal = f"{typed.replace(',', '.')} or " if typed.count(",") == 1 else ""
        raise CannotRead("ambiguous_number", span, f"It could mean {decimal}the list {listed}.")
    return Fraction(typed.replace(",", ""))
