"""A word, number or mark of the typed text."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from engine.core.refusal import Span

Kind = Literal["word", "number", "clock", "ratio", "mark"]


@dataclass(frozen=True, slots=True)
class Token:
    """`word` is the lower-case form that the grammar reads; a number's is "#".

    fraction  written as a part: 3/4, "half", "two thirds".
    attached  hyphened to the next word, as in "a 5-day tour".
    terms     the numbers of a ratio, each as its own token.
    """

    word: str
    span: Span
    kind: Kind = "word"
    value: Fraction | None = None
    capital: bool = False
    fraction: bool = False
    spelled: bool = False
    attached: bool = False
    terms: tuple["Token", ...] = ()
