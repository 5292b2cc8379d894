"""Reads a pupil's answer, and decides whether it is the right one in some form."""

import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction

from engine.explain.notation import decimal_places
from engine.explain.telling import Telling

LONGEST_ANSWER = 120
_NUMBER = re.compile(
    r"(?P<minus>(?<![\w.])-\s*)?[$£€]?\s*(?:"
    r"(?:(?P<whole>\d+)\s+(?:and\s+)?)?(?P<top>\d+)\s*/\s*(?P<bottom>\d+)"
    r"|(?P<plain>\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d*\.\d+|\d+))"
)
_REMAINDER = re.compile(r"(\d+)\s*(?:r|rem|remainder)\.?\s*(\d+)")
_CLOCK = re.compile(r"(\d{1,2})(?:[:.](\d\d))?\s*(?:([ap])\.?m)?")
_MINOR_MONEY = re.compile(r"\d\s*(c|p|¢|cents?|pence)(?!\w)")
_MAJOR_MONEY = re.compile(r"[$£€]|dollar|pound|euro")
_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: n for n, word in enumerate(_SMALL.split())} | {
    word: 20 + 10 * n for n, word in enumerate(_TENS.split())
}
_PARTS = {"half": 2, "halves": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6}
_PARTS |= {"eighth": 8, "tenth": 10}


@dataclass(frozen=True, slots=True)
class Attempt:
    """`values` are in the question's unit. `remainder` is the 2 of "3 r 2"."""

    text: str
    values: tuple[Fraction, ...]
    places: int = 0
    remainder: int | None = None


def read_attempt(typed: str, telling: Telling) -> Attempt:
    if len(typed) > LONGEST_ANSWER:
        return Attempt("", ())
    spaced = "".join(
        f" {c}" if "FRACTION" in unicodedata.name(c, "") and c != "⁄" else c for c in typed
    )
    text = unicodedata.normalize("NFKC", spaced).replace("⁄", "/").replace("−", "-")
    text = text.casefold().rpartition("=")[2].strip()
    if divided := _REMAINDER.search(text):
        return Attempt(text, (Fraction(divided[1]),), remainder=int(divided[2]))
    try:
        values = [_value(match) for match in _NUMBER.finditer(text)] or _in_words(text)
    except ZeroDivisionError:
        values = []
    decimals = re.search(r"\.(\d+)", text)
    return Attempt(text, _in_asked_unit(values, text, telling), len(decimals[1]) if decimals else 0)


def _value(match: re.Match[str]) -> Fraction:
    if match["plain"]:
        value = Fraction(match["plain"].replace(",", ""))
    else:
        value = int(match["whole"] or 0) + Fraction(int(match["top"]), int(match["bottom"]))
    return -value if match["minus"] else value


def _in_words(text: str) -> list[Fraction]:
    total, group, last, seen = Fraction(0), 0, 0, False
    for word in re.findall(r"[a-z]+", text):
        part = _PARTS.get(word) or _PARTS.get(word.removesuffix("s"))
        if word in _WORDS:
            group, last = group + _WORDS[word], _WORDS[word]
        elif word == "hundred":
            group, last = (group or 1) * 100, 0
        elif word in ("thousand", "million"):
            total += (group or 1) * (1000 if word == "thousand" else 10**6)
            group = last = 0
        elif part:
            total, group, last = total + Fraction(last or 1, part), group - last, 0
        else:
            last = 0
            continue
        seen = True
    return [total + group] if seen else []


def _in_asked_unit(values: list[Fraction], text: str, telling: Telling) -> tuple[Fraction, ...]:
    unit = telling.answer().unit
    minor, major = _MINOR_MONEY.search(text), _MAJOR_MONEY.search(text)
    if unit in ("dollars", "pounds", "euros", "cents", "pence") and values:
        if minor and major and len(values) == 2:
            values, minor = [values[0] + values[1] / 100], None
        if minor and unit not in ("cents", "pence"):
            return tuple(value / 100 for value in values)
        if major and not minor and unit in ("cents", "pence"):
            return tuple(value * 100 for value in values)
    if not unit and ("%" in text or "percent" in text):
        return tuple(value / 100 for value in values)
    return tuple(values)


def is_right(attempt: Attempt, telling: Telling) -> bool:
    asked = telling.candidate.asked
    assert asked is not None
    right = tuple(telling.values[index] for index in asked.amounts)
    if asked.form == "choice":
        named = [o for o in asked.options if re.search(_as_word(o), attempt.text)]
        return named == [asked.options[int(value)] for value in right]
    if asked.form in ("clock", "clock24"):
        return _same_time(attempt.text, right[0], 12 if asked.form == "clock" else 24)
    if len(attempt.values) != len(right):
        return False
    if asked.form == "ratio":
        pairs = zip(attempt.values, right, strict=True)
        return any(attempt.values) and all(a * right[0] == b * attempt.values[0] for a, b in pairs)
    if attempt.remainder is not None:
        return _with_remainder(attempt, telling) == right[0]
    return all(same(a, b, attempt.places) for a, b in zip(attempt.values, right, strict=True))


def same(given: Fraction, value: Fraction, places: int) -> bool:
    """Equal, or a decimal that never ends, rounded to two places or more."""
    endless = places >= 2 and decimal_places(value) is None
    return given == value or (endless and round(value, places) == given)


def _as_word(option: str) -> str:
    return rf"\b{re.escape(option.casefold().removeprefix('the '))}\b"


def _same_time(text: str, minutes: Fraction, dial: int) -> bool:
    time = _CLOCK.search(text)
    if time is None:
        return False
    hour = int(time[1])
    if time[3]:
        hour = hour % 12 + (12 if time[3] == "p" else 0)
    return (hour * 60 + int(time[2] or 0) - minutes) % (dial * 60) == 0


def _with_remainder(attempt: Attempt, telling: Telling) -> Fraction | None:
    """ "3 r 2" is a form of the answer only when the answer is the exact quotient."""
    steps = telling.candidate.steps
    if not attempt.remainder:
        return attempt.values[0]
    if not steps or steps[-1].operation != "divide":
        return None
    return attempt.values[0] + attempt.remainder / telling.values[steps[-1].operands[1]]
