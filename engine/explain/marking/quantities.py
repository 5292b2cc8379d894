"""Reads the amounts in an answer, each with its unit: "1 m 60 cm", "£2.50p", "two fifths"."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from engine.core.refusal import CannotRead
from engine.explain.notation import decimal_places
from engine.explain.vocabulary import POWER_WORDS, lexicon
from engine.text.numerals import DENOMINATORS, POWERS, tokens_in
from engine.text.token import Token

_SCALES = {f"{word}s": Fraction(value) for word, value in (*POWERS.items(), ("ten", 10))}
_SCALES |= {f"{word}th": Fraction(1, value) for word, value in POWERS.items()}
_SCALES |= {word: Fraction(1, value) for word, value in DENOMINATORS.items()}
_SCALES |= {"dozen": Fraction(12)}
_POWERS = {"square": 2, "sq": 2, "squared": 2, "²": 2, "cubic": 3, "cubed": 3, "³": 3}
_SPEEDS = {"mph": "mile", "kph": "kilometer", "kmph": "kilometer", "kmh": "kilometer"}
# Spellings that name one unit or another, according to what is being measured.
_BY_MEASURE = {
    "money": {"pound": "sterling", "pounds": "sterling", "quid": "sterling", "c": "cent"}
    | {"penny": "pence", "pennies": "pence"},
    "time": {"m": "minute", "s": "second", "wk": "week", "wks": "week", "d": "day"},
    "length": {"in": "inch", "ins": "inch", '"': "inch", "'": "foot"},
    "temperature": {"c": "degree", "f": "degree", "deg": "degree"},
}
# What the last number counts in "1 m 60" and "2 pounds 50".
_NEXT_DOWN = {"sterling": "pence", "dollar": "cent", "euro": "cent", "meter": "centimeter"}
_NEXT_DOWN |= {"hour": "minute", "minute": "second", "foot": "inch"}
_DEGREE = ("more", "fewer", "less", "extra", "full", "whole")
_HEDGES = {"not", "over", "under", "least", "most", "<", ">", "≠", "≤", "≥", "±"}
_RECURRING = re.compile(r"(\d*)\.(\d+?)\2*(?: ?\.\.\.| recurring| repeating|\u0307|\u0305)")
_NOTHING = re.compile(r"^(none|nothing|nil)\b")
_A_UNIT = re.compile(r"^an? (?=\w+( and a half)?$)(?!half|third|quarter|\w+th$|hundred|thousand)")


@dataclass(frozen=True, slots=True)
class Written:
    """One amount. `unit` and `per` are names in the packs; `numeral` is as it was typed.

    before, after  the words on either side of the number.
    hedged         it was denied or only bounded: "not 19", "more than 19".
    """

    value: Fraction
    numeral: str
    unit: str = ""
    per: str = ""
    before: str = ""
    after: tuple[str, ...] = ()
    hedged: bool = False

    def stands_for(self, value: Fraction, exact: Fraction) -> bool:
        """Whether `value`, this amount in some unit, is `exact` or a fair rounding of it."""
        decimals = re.fullmatch(r"-?(\d*)\.(\d+)", self.numeral)
        if value == exact or not decimals or value != self.value:
            return value == exact
        places, error = len(decimals[2]), abs(value - exact)
        if places > 9:  # A spreadsheet's floating point.
            return error <= abs(exact) / 10**9
        if decimal_places(exact) is not None or (places < 2 and len(decimals[1]) < 2):
            return False
        cut_short = places > 2 and abs(value) < abs(exact)
        return error * Fraction(10) ** places <= (1 if cut_short else Fraction(1, 2))


def amounts_in(text: str, measure: str, things: Collection[str]) -> list[Written]:
    """`measure` is what the answer measures, or ""; `things` are the words that it counts."""
    text = _RECURRING.sub(_endless, _NOTHING.sub("0", _A_UNIT.sub("1 ", text)))
    text = re.sub(r"^(?=quarter\b)", "a ", text.replace("℃", "°c").replace("℉", "°f"))
    text = re.sub(r"(\d) (?:out of|over) (\d)", r"\1/\2", text)
    # With "as" after it, "a fifth" is a part and not a place in a row.
    text = text if "quarters" in things else f"{text.rstrip('.!')} as"
    try:
        tokens = [part for token in tokens_in(text) for part in _apart(token) if part.word != "as"]
    except CannotRead:
        return []
    found: list[Written] = []
    for amount in _each(text, tokens, measure, things):
        if found and (both := _joined(found[-1], amount)):
            found[-1] = both
        else:
            found.append(amount)
    return found


def converted(value: Fraction, unit: str, to: str) -> Fraction | None:
    """None if the packs give no exact way from one unit to the other."""
    units = lexicon().units
    if unit == to:
        return value
    if {unit, to} == {"cent", "euro"}:
        return value / 100 if unit == "cent" else value * 100
    if times := units.count_in(to, unit):
        return value * times
    return value / times if (times := units.count_in(unit, to)) else None


def _endless(decimal: re.Match[str]) -> str:
    """ "0.666..." carried on far enough to stand for its fraction."""
    digits = decimal[0].partition(".")[2].rstrip(". recuingpat\u0307\u0305")
    tail = re.search(r"(\d+?)\1+$", digits)
    if not tail and len(digits) > 3:
        return f"{decimal[1]}.{digits}"
    return f"{decimal[1]}.{(digits + (tail[1] if tail else digits[-1]) * 14)[:14]}"


def _apart(token: Token) -> Iterator[Token]:
    """ "2:3" as its numbers, each but the first after a colon."""
    for at, term in enumerate(token.terms or (token,)):
        yield from (Token(":", term.span, "mark"), term) if at else (term,)


def _each(
    text: str, tokens: Sequence[Token], measure: str, things: Collection[str]
) -> Iterator[Written]:
    places = [at for at, token in enumerate(tokens) if token.value is not None]
    for at, end in zip(places, [*places[1:], len(tokens)], strict=False):
        value = tokens[at].value
        assert value is not None
        words = [token.word for token in tokens[at + 1 : end]]
        before = ["", "", *(token.word for token in tokens[:at])][-2:]
        word = next(iter(words), "")
        scale = _SCALES.get(word) or _SCALES.get(word.removesuffix("s"))
        if scale and word not in things:
            value, words = value * scale, words[1:]
        bounded = before[1] == "than" and before[0] in _DEGREE
        yield Written(
            value,
            text[slice(*tokens[at].span)],
            *_units(words, measure),
            before[1],
            tuple(words),
            bounded or (before[1] in _HEDGES and before[0] != "left"),
        )


def _units(words: list[str], measure: str) -> tuple[str, str]:
    words = [word for word in words if word not in (*_DEGREE, ".", "-")]
    for lead in (["of", "a"], ["of", "an"], ["a"], ["an"]):
        words = words[len(lead) :] if words[: len(lead)] == lead else words
    first, second, *_ = (*words, "", "")
    if first in _SPEEDS:
        return _SPEEDS[first], "hour"
    if (first, second) == ("per", "cent"):
        return "percent", ""
    power = _POWERS.get(first) or _POWERS.get(second, 1)
    word = second if first in _POWERS else first
    unit = _unit(word, measure if power == 1 else "length")
    if word == "in" and second not in ("and", "", *_POWERS) and first == word:
        return "", ""  # "19 in all"
    if unit and POWER_WORDS[power] + unit in lexicon().units:
        unit = POWER_WORDS[power] + unit
    marks = (at for at, word in enumerate(words[:-1]) if word in ("/", "per", "an", "a", "each"))
    per = next((_unit(words[at + 1], "time" if unit else "") for at in marks), "")
    return unit, "meter" if per == "minute" and measure != "length" and "m" in words else per


def _unit(word: str, measure: str) -> str:
    return _BY_MEASURE.get(measure, {}).get(word) or lexicon().units.named(word)


def _joined(first: Written, second: Written) -> Written | None:
    """ "1 hour 30 minutes", "1 m 60" and "an hour and a half" are each one amount."""
    if not first.unit or set(first.after[1:]) - {"and", ",", ".", "&"}:
        return None
    unit = second.unit
    if not unit and not second.after:
        if second.value < 1:
            return replace(first, value=first.value + second.value, numeral="")
        unit = _NEXT_DOWN.get(first.unit, "")
    per_unit = converted(Fraction(1), first.unit, unit) if unit else None
    if per_unit is None or per_unit <= 1:
        return None
    value = first.value * per_unit + (second.value if first.value >= 0 else -second.value)
    return replace(first, value=value, unit=unit, numeral="")
