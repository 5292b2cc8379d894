"""A working as a tree, its value, and how it is written."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

Operator = Literal[
    "+", "-", "*", "/",
    "up", "down", "rem",  # of a division
    "gcd", "lcm", "max", "min",
    "round",  # the first operand, to the nearest multiple of the second
    "most", "least",  # the name of the largest or smallest operand
    "ratio", "pair",  # several values as the answer
]  # fmt: skip
Form = Literal["number", "fraction", "percent", "clock"]
ENDINGS = ("most", "least", "ratio", "pair")
_SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}
_RANKS = {"+": 1, "-": 1, "*": 2, "/": 2, "up": 0, "down": 0, "rem": 0}


@dataclass(frozen=True, slots=True)
class Leaf:
    """A number. With neither `figure` nor `fact` it has no source, and the gate will refuse it.

    figure  its place in `Problem.figures`. `value` may be a part of it: the 5 of "2/5".
    fact    the name of a pack row, or `COUNTED` for so many things that the story lists.
    form    percent: `value` is 1/4 for "25%". clock: minutes after midnight.
    """

    value: Fraction
    form: Form = "number"
    figure: int | None = None
    fact: str = ""


@dataclass(frozen=True, slots=True)
class Operation:
    """`claimed` is the value that the writer gave it after "=", if that is not its value."""

    operator: Operator
    operands: tuple["Node", ...]
    names: tuple[str, ...] = ()
    claimed: Fraction | None = field(default=None, compare=False)


Node = Leaf | Operation
COUNTED = "(counted)"


@dataclass(frozen=True, slots=True)
class Working:
    """One line for each statement. The last line gives the answer."""

    lines: tuple[Node, ...]

    @property
    def result(self) -> Node:
        return self.lines[-1]


@dataclass(frozen=True, slots=True)
class Guess:
    """A reader's likeliest way to `values`. `weight` is the probability of all its ways there."""

    node: Node
    values: tuple[Fraction, ...]
    weight: float


def walk(node: Node) -> Iterator[Node]:
    """Operands come before their operation."""
    if isinstance(node, Operation):
        for operand in node.operands:
            yield from walk(operand)
    yield node


def leaves(node: Node) -> list[Leaf]:
    return [part for part in walk(node) if isinstance(part, Leaf)]


def is_clock(node: Node) -> bool:
    """A time of day, and not a length of time."""
    if isinstance(node, Leaf):
        return node.form == "clock"
    return node.operator in "+-" and sum(map(is_clock, node.operands)) == 1


def apply(operator: Operator, values: Sequence[Fraction]) -> Fraction:
    """Raises an `ArithmeticError` if there is no such value. An ending gives its leading value."""
    a, b = values[0], values[-1]
    match operator:
        case "+":
            return sum(values[1:], a)
        case "-":
            return a - b
        case "*":
            return math.prod(values[1:], start=a)
        case "/":
            return a / b
        case "up":
            return Fraction(-(-a // b))
        case "down":
            return Fraction(a // b)
        case "rem":
            return a % b
        case "round":
            return math.floor(a / b + Fraction(1, 2)) * b
        case "gcd" | "lcm":
            if any(value.denominator != 1 for value in values):
                raise ArithmeticError("only whole numbers have factors")
            function = math.gcd if operator == "gcd" else math.lcm
            return Fraction(function(*(value.numerator for value in values)))
        case "max" | "most":
            return max(values)
        case "min" | "least":
            return min(values)
        case "ratio" | "pair":
            return a


def elapsed(later: Fraction, earlier: Fraction) -> Fraction:
    """Minutes from one time to the next time that the clock shows the other."""
    return (later - earlier) % (720 if max(later, earlier) < 780 else 1440)


def value_of(node: Node) -> Fraction:
    """Raises an `ArithmeticError` if it has none."""
    if isinstance(node, Leaf):
        return node.value
    values = [value_of(operand) for operand in node.operands]
    if node.operator == "-" and values[0] < values[1] and all(map(is_clock, node.operands)):
        return elapsed(*values)
    return apply(node.operator, values)


def values_of(node: Node) -> tuple[Fraction, ...]:
    """The answer's values: several for a ratio or a pair."""
    if isinstance(node, Operation) and node.operator in ("ratio", "pair"):
        return tuple(map(value_of, node.operands))
    return (value_of(node),)


def written(node: Node) -> str:
    """As a teacher would write it, and as the parser reads it back."""
    if isinstance(node, Leaf):
        return _numeral(node)
    operator, parts = node.operator, [written(operand) for operand in node.operands]
    if operator in _SIGNS:
        for at, operand in enumerate(node.operands):
            rank = _RANKS.get(operand.operator, 3) if isinstance(operand, Operation) else 3
            if rank < _RANKS[operator] + bool(at) or (at and parts[at][0] == "−"):
                parts[at] = f"({parts[at]})"
        return f" {_SIGNS[operator]} ".join(parts)
    if operator in ("up", "down", "rem"):
        division = written(Operation("/", node.operands))
        return (
            f"remainder of {division}" if operator == "rem" else f"{division}, rounded {operator}"
        )
    if node.names:
        parts = [f"{name}: {part}" for name, part in zip(node.names, parts, strict=True)]
    return f"{operator}({', '.join(parts)})"


def _numeral(leaf: Leaf) -> str:
    if leaf.form == "clock":
        return "{}:{:02d}".format(*divmod(int(leaf.value), 60))
    sign = "−" if leaf.value < 0 else ""
    size = abs(leaf.value) * (100 if leaf.form == "percent" else 1)
    whole, part = divmod(size, 1)
    digits = str(whole)
    if part and (leaf.form == "fraction" or 10**30 % part.denominator):
        digits = f"{whole} {part}".removeprefix("0 ")
    elif part:
        digits += f".{int(part * 10**30):030d}".rstrip("0")
    return sign + digits + "%" * (leaf.form == "percent")
