"""A problem's model as plain data, at one stage of its lesson. Lengths are shares of the width."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

Fill = Literal["solid", "light", "gap", "more"]
UNKNOWN = "?"


@dataclass(frozen=True, slots=True)
class Cell:
    """A "gap" is what one bar falls short by; "more" stands for equal groups that are not drawn."""

    size: Fraction
    text: str = ""
    fill: Fill = "solid"
    asked: bool = False


@dataclass(frozen=True, slots=True)
class Brace:
    start: Fraction
    end: Fraction
    text: str
    asked: bool = False


@dataclass(frozen=True, slots=True)
class Row:
    """One bar. A part that is split again is drawn on a later row, at the same `start`."""

    label: str
    start: Fraction
    cells: tuple[Cell, ...]
    over: Brace | None = None
    under: tuple[Brace, ...] = ()


@dataclass(frozen=True, slots=True)
class Bracket:
    """The total of the rows from `first` to `last`, written at their right."""

    first: int
    last: int
    text: str
    asked: bool = False


@dataclass(frozen=True, slots=True)
class Stop:
    """A point of a time line or number line, with the `jump` to it from the one before."""

    place: Fraction
    text: str
    jump: str = ""
    asked: bool = False


@dataclass(frozen=True, slots=True)
class Line:
    stops: tuple[Stop, ...]
    over: Brace | None = None
    kind: Literal["number line", "time line"] = "number line"


@dataclass(frozen=True, slots=True)
class Shape:
    """`height` is a share of the shape's own width. `slant` names a third side or dimension."""

    kind: Literal["rectangle", "triangle"]
    height: Fraction
    across: str
    up: str
    inside: str
    slant: str = ""


@dataclass(frozen=True, slots=True)
class BarModel:
    """The shapes and lines come first, then the bars."""

    rows: tuple[Row, ...] = ()
    bracket: Bracket | None = None
    lines: tuple[Line, ...] = ()
    shapes: tuple[Shape, ...] = ()

    @property
    def kind(self) -> str:
        kinds = [shape.kind for shape in self.shapes], [line.kind for line in self.lines]
        return (*kinds[0], *kinds[1], "bar model")[0]
