"""Reads a time of day as pupils write it: "4.05 pm", "16:05", "five past four"."""

import re
from dataclasses import dataclass

from engine.core.refusal import CannotRead
from engine.text.numerals import tokens_in

HALF_DAY = 12 * 60
_DIGITAL = re.compile(r"(?<![\d:.])(\d\d?)(?:[:.h ] ?(\d\d)(?::00)?|(\d\d))?(?![\d:]|\.\d)")
_SPOKEN = re.compile(r"(half|quarter|\d\d?)(?: minutes?| mins?)? (past|after|to|before) (\d\d?)\b")
_PARTS = {"half": 30, "quarter": 15}
_MORNING = re.compile(r"(?<![a-z])a\.? ?m\b|morning|midnight")
_AFTERNOON = re.compile(r"(?<![a-z])p\.? ?m\b|noon|midday|evening|(?<!mid)night")


@dataclass(frozen=True, slots=True)
class Time:
    """`minutes` may be 60 or more, as in "3:65". `sure` says that the half of the day is given."""

    hour: int
    minutes: int
    sure: bool

    @property
    def value(self) -> int:
        return self.hour * 60 + self.minutes


def time_in(text: str) -> Time | None:
    text = _in_digits(re.sub(r"(?<!12 )\b(noon|midday|midnight)", r"12 \1", text))
    padded = False
    if spoken := _SPOKEN.search(text):
        hour, minutes = int(spoken[3]), _PARTS.get(spoken[1]) or int(spoken[1])
        early = spoken[2] in ("to", "before")
    elif len(found := _DIGITAL.findall(text)) == 1:
        hour, minutes, early = int(found[0][0]), int(found[0][1] or found[0][2] or 0), False
        padded = found[0][0].startswith("0")
    else:
        return None
    morning, afternoon = _MORNING.search(text), _AFTERNOON.search(text)
    if morning and hour > 12:
        return None
    if early:
        hour, minutes = hour - 1, 60 - minutes
        if re.search("noon|midday|midnight", text) and "afternoon" not in text:
            morning, afternoon = afternoon, morning
    if morning or afternoon:
        return Time(hour % 12 + (12 if afternoon else 0), minutes, True)
    return Time(hour, minutes, padded or hour > 12)


def _in_digits(text: str) -> str:
    """ "Four oh five" as "4 05". Halves and quarters stay words."""
    try:
        tokens = tokens_in(text)
    except CannotRead:
        return text
    for token in reversed(tokens):
        if token.spelled and not token.fraction:
            text = f"{text[: token.span[0]]}{token.value}{text[token.span[1] :]}"
    return re.sub(r" oh? (?=\d\b)", " 0", text.replace("¼", "quarter").replace("½", "half"))
