"""Which numbers of a problem may change, to what, and how a new one is written."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from engine.facade import CARDINALS, Amount, Candidate, Number, Span, Trace
from tutor.variants.world import denominations, is_fact

_NAMES = {value: word for word, value in CARDINALS.items()}
_WORDS = [_NAMES.get(n) or f"{_NAMES[n - n % 10]}-{_NAMES[n % 10]}" for n in range(100)]
_DIGITS = re.compile(r"[$£€]? ?(\d+(?:,\d{3})*(?:\.\d+)?) ?(?:%|¢|[a-z ]*)", re.IGNORECASE)
_ARTICLE = re.compile(r"\b(a)n?( [$£€]?)$", re.IGNORECASE)
_SAID_WITH_A_VOWEL = re.compile(r"8|(11|18)(,?\d{3})*(?!,?\d)|eight|eleven", re.IGNORECASE)
_ENOUGH_OPTIONS = 6
_MOST_DIGITS = 15


@dataclass(frozen=True, slots=True)
class Slot:
    """A number with each place where it is written. Its options count in units of `grain`."""

    value: Fraction
    spans: tuple[Span, ...]
    amounts: tuple[int, ...]
    options: Sequence[int]
    grain: Fraction

    def option(self, share: float) -> Fraction:
        value = self.options[int(share * len(self.options))] * self.grain
        return self.value if value == 1 else value  # 1 would need singular nouns and verbs.


def find_slots(trace: Trace, chain: Candidate, *, rounded: bool) -> tuple[Slot, ...]:
    """The numbers that the steps use. One that the story repeats changes in every place."""
    operands = {index for step in chain.steps for index in step.operands}
    used = {n: [i for i in sorted(operands) if _holds(chain.amounts[i], n)] for n in trace.numbers}
    spare = [number for number, amounts in used.items() if not amounts]
    slots = []
    for number, amounts in used.items():
        span = _numeral(trace.text, number)
        if not amounts or span is None or is_fact(trace, number, amounts):
            continue
        if (real := denominations(trace.text, number.span)) is not None:
            # A note or a coin can only become another that exists.
            slots.append(Slot(number.value, (span,), tuple(amounts), real, Fraction(1)))
            continue
        akin = [other for other in spare if other.noun in ("", number.noun)]
        repeats = [_numeral(trace.text, other) for other in akin if other.value == number.value]
        spare = [other for other in spare if other not in akin or other.value != number.value]
        typed = trace.text[slice(*span)]
        percent = any(chain.amounts[i].noun[0] == "percent" for i in amounts)
        options, grain = _options(typed, percent or number.unit == "percent")
        if not rounded:
            options = range(options.start, options.stop)
        options = _keeping_order(options, grain, number.value, [other.value for other in akin])
        slots.append(
            Slot(_value(typed), (span, *filter(None, repeats)), tuple(amounts), options, grain)
        )
    return tuple(slot for slot in slots if slot.options)


def rewrite(text: str, slots: Sequence[Slot], values: tuple[Fraction, ...]) -> str:
    edits = [(span, new) for slot, new in zip(slots, values, strict=True) for span in slot.spans]
    for (start, end), value in sorted(edits, reverse=True):
        written = _write(value, like=text[start:end])
        text = text[:start] + written + text[end:]
        if article := _ARTICLE.search(text, 0, start):
            ending = "n" if _SAID_WITH_A_VOWEL.match(written) else ""
            text = text[: article.start()] + article[1] + ending + article[2] + text[start:]
    return text


def _holds(amount: Amount, number: Number) -> bool:
    if amount.source != "text" or amount.span is None:
        return False
    return amount.span[0] < number.span[1] and number.span[0] < amount.span[1]


def _numeral(text: str, number: Number) -> Span | None:
    """Where the plain numeral stands. None for 0, 1, fractions, clock times and "twice"."""
    start, end = number.span
    if digits := _DIGITS.fullmatch(text, start, end):
        start, end = digits.span(1)
    elif text[start:end].lower() not in _WORDS:
        return None
    value = _value(text[start:end])
    plain = number.value in (value, value / 100, value * 12)
    return (start, end) if plain and value not in (0, 1) and end - start <= _MOST_DIGITS else None


def _value(typed: str) -> Fraction:
    return Fraction(typed.replace(",", "") if typed[0].isdigit() else _WORDS.index(typed.lower()))


def _options(typed: str, percent: bool) -> tuple[range, Fraction]:
    """From half to double, with as many digits, and as round as leaves a choice."""
    grain = Fraction(1, 10 ** len(typed.partition(".")[2]))
    units = int(_value(typed) / grain)
    if units < 10:
        return range(2, 10), grain
    digits = len(str(units))
    low, high = max(-(-units // 2), 10 ** (digits - 1)), min(2 * units, 10**digits - 1)
    for step in (factor * 10**power for power in range(digits, -1, -1) for factor in (5, 1)):
        options = range(-(-low // step) * step, high + 1, step)
        if units % step == 0 and (len(options) >= _ENOUGH_OPTIONS or (percent and step == 5)):
            break
    return options, grain


def _keeping_order(options: range, grain: Fraction, old: Fraction, fixed: list[Fraction]) -> range:
    """A whole stays larger than a part that the question does not need."""
    above = max((value for value in fixed if value < old), default=0) / grain
    below = min((value for value in fixed if value > old), default=options.stop * grain) / grain
    return options[bisect_right(options, above) : bisect_left(options, below)]


def _write(value: Fraction, like: str) -> str:
    if not like[0].isdigit():
        word = _WORDS[int(value)]
        return word.upper() if like.isupper() else word.capitalize() if like[0].isupper() else word
    places = len(like.partition(".")[2])
    whole, part = divmod(int(value * 10**places), 10**places)
    return format(whole, "," if "," in like else "") + (f".{part:0{places}}" if places else "")
