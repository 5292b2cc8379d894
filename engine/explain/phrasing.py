"""A number with its sign or noun, and that set into a sentence."""

import re
from fractions import Fraction

from engine.explain.notation import printable, written

CURRENCIES = {"$": "dollars", "£": "pounds", "€": "euros"}
CURRENCIES |= {"₹": "rupees", "₱": "pesos", "₦": "naira", "¥": "yen"}
GLUED = ("p", "¢", "c", "°", "°C", "°F")
_SINGULAR = {"are": "is", "were": "was", "have": "has", "do": "does"}
_THERE = re.compile(r"(?<=[Tt]here )(are|were)(?= (?:\w+ )?\{\})")
_AFTER_SUBJECT = re.compile(r"(?<=^\{\} )(are|were|have|do)\b")
# "3 beads" in "{} more than Eli" is "3 more beads than Eli".
_COUNTED = re.compile(r"([\d,.]+) ([^\W\d].*)")
_DEGREE = re.compile(
    r"\{\} (more|fewer)(?=$| (?:than|compared|in|into|on|at|to|for|from|with|during|after|before"
    r"|today|tomorrow|yesterday|this|last|next|now|each|per)\b)"
)


def with_symbol(value: Fraction, symbol: str, as_fraction: bool) -> str:
    number = written(value, as_fraction=as_fraction, money=bool(symbol))
    return f"−{symbol}{number[1:]}" if number[0] == "−" else symbol + number


def with_noun(number: str, value: Fraction, noun: tuple[str, str]) -> str:
    one, many = noun
    if not many or number[-1] == "%" or number.lstrip("−")[0] in CURRENCIES or ":" in number:
        return number
    if many == "percent":
        return f"{number}%"
    if many in GLUED:
        return number + many
    if one != many and 0 < value < 1 and "/" in number:
        silent = one.startswith("hour") or (one[0] in "aeiou" and not one.startswith(("eu", "uni")))
        return f"{number} of {'an' if silent else 'a'} {one}"
    return f"{number} {one if abs(value) == 1 else many}"


def fill(saying: str, quantity: str, singular: bool) -> str:
    if singular:
        for pattern in (_THERE, _AFTER_SUBJECT):
            saying = pattern.sub(lambda verb: _SINGULAR[verb[0]], saying)
    counted = _COUNTED.fullmatch(quantity)
    if counted and (degree := _DEGREE.search(saying)):
        saying = saying.replace(degree[0], "{}")
        quantity = f"{counted[1]} {degree[1]} {counted[2]}"
    return printable(saying.replace("{}", quantity))
