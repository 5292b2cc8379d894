"""Numbers and quotations, written the same way on every platform and in every locale."""

import re
from collections.abc import Sequence
from fractions import Fraction

from engine.core.refusal import Span

LONGEST_QUOTE = 90
MINUTES_A_DAY = 24 * 60
_CIRCLED = "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳"
_FULL_STOP = re.compile(r"[.?!][”\"]?$")


def decimal_places(value: Fraction) -> int | None:
    """How many decimals write the value exactly; None if they would never end."""
    rest, places = value.denominator, 0
    while rest % 2 == 0 or rest % 5 == 0:
        rest //= 10 if rest % 10 == 0 else 2 if rest % 2 == 0 else 5
        places += 1
    return places if rest == 1 else None


def exact(value: Fraction, *, as_fraction: bool = False) -> str:
    """For machines: "12", "2.5" or "7/3", with no grouping or symbol."""
    places = decimal_places(value)
    if not places or as_fraction:
        return str(value)
    return ("-" if value < 0 else "") + _decimal(abs(value), places).replace(",", "")


def written(value: Fraction, *, as_fraction: bool = False, money: bool = False) -> str:
    """For people: "12,500", "2.50" as money, "2 1/3", "−4"."""
    if value.numerator < 0:
        return "−" + written(-value, as_fraction=as_fraction, money=money)
    if value.denominator == 1:
        return _whole(value.numerator)
    places = decimal_places(value)
    if places and (money or not as_fraction):
        return _decimal(value, max(places, 2 if money else 0))
    whole, part = divmod(value, 1)
    return f"{_whole(whole)} {part}" if whole else str(part)


def _whole(number: int) -> str:
    return f"{number:,}" if number >= 10_000 else str(number)


def _decimal(value: Fraction, places: int) -> str:
    whole, part = divmod(int(value * 10**places), 10**places)
    return f"{_whole(whole)}.{part:0{places}d}"


def counted(value: Fraction, noun: str) -> str:
    """ "1 part", "3 parts"."""
    return f"{written(value)} {noun}{'' if value == 1 else 's'}"


def clock(minutes: Fraction, *, dial: int = 12) -> str:
    hour, minute = divmod(int(minutes) % MINUTES_A_DAY, 60)
    shown = f"{hour % 12 or 12}:{minute:02d}" if dial == 12 else f"{hour:02d}:{minute:02d}"
    return shown if minutes.denominator == 1 else f"{shown}:{exact(minutes % 1 * 60).zfill(2)}"


def printable(words: str) -> str:
    """One line, with no control character that a terminal could act on."""
    line = " ".join(words.split())
    return line if line.isprintable() else "".join(c for c in line if c.isprintable())


def quote(text: str, span: Span | None, longest: int = LONGEST_QUOTE) -> str:
    """The words in quotation marks, shortened if long; "" if there are none."""
    if span is None:
        return ""
    words = printable(text[span[0] : min(span[1], span[0] + 4 * longest)])
    words = words.lstrip(" ,;").rstrip(" .,;")
    if len(words) > longest:
        words = words[: longest - 1].rsplit(" ", 1)[0].rstrip(",") + "…"
    return f"“{words}”" if words else ""


def sentence(words: str) -> str:
    words = printable(words)
    if not words:
        return ""
    return words[0].upper() + words[1:] + ("" if _FULL_STOP.search(words) else ".")


def listed(items: Sequence[str], joiner: str = "and") -> str:
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}" if len(items) > 1 else "".join(items)


def clause_mark(index: int) -> str:
    return _CIRCLED[index] if index < len(_CIRCLED) else f"({index + 1})"
