"""Times of day, in the ways that people write them."""

from collections.abc import Sequence
from fractions import Fraction

from engine.text.token import Token

HALF_DAY = 720
_NAMED = {"noon": HALF_DAY, "midday": HALF_DAY, "midnight": 0}
_PARTS = {"half": 30, "quarter": 15}
_SUFFIXES = ("o'clock", "oclock", "am", "pm", "noon", "midnight")


def clock_at(tokens: Sequence[Token], at: int) -> tuple[Fraction, range] | None:
    """The time that starts at this token, in minutes after midnight, and the tokens it takes."""
    words = [token.word for token in tokens[at : at + 6]] + [""] * 6
    if words[0] in _NAMED:
        return Fraction(_NAMED[words[0]]), range(at, at + 1)
    minutes, length = _dial(tokens[at : at + 3], words)
    if minutes is None:
        return None
    while words[length] in _SUFFIXES:
        if words[length] in ("am", "pm", "midnight") and minutes < HALF_DAY + 60:
            minutes = minutes % HALF_DAY + HALF_DAY * (words[length] == "pm")
        length += 1
    return minutes, range(at, at + length)


def _dial(tokens: Sequence[Token], words: Sequence[str]) -> tuple[Fraction | None, int]:
    first = tokens[0]
    if first.kind == "clock":
        return first.value, 1
    hour = tokens[2].value if words[2] == "#" else None
    if hour is not None and hour in range(1, 13):
        part = first.value * 60 if first.fraction and first.value else _PARTS.get(words[0])
        if words[1] == "past" and (past := part or (first.spelled and first.value)):
            return hour * 60 + past, 3
        if words[1] == "to" and part == _PARTS["quarter"] and not tokens[2].fraction:
            return hour * 60 - part, 3
    if first.kind == "number" and first.value and words[1] in _SUFFIXES and 1 <= first.value < 13:
        # "3.45 pm" is a time too.
        whole, hundredths = divmod(first.value * 100, 100)
        if hundredths.denominator == 1 and hundredths < 60:
            return whole * 60 + hundredths, 1
    return None, 0
