"""An amount of a working, as the check understands it."""

from dataclasses import dataclass
from typing import Literal

from engine.readers.grammar.facts.record import Fact

How = Literal[
    "given", "converted",
    "after", "before", "moved",  # change
    "total", "rest", "short",  # partition
    "gap", "side", "part", "whole", "factor", "percent",  # comparison
    "product", "share", "groups", "lots", "remainder",  # rate
    "formula",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Found:
    """`fact` describes it. `terms` are the amounts that it is made of, or else just `fact`.

    used     every fact that went into it.
    against  what was taken from it or changed it; for a division, the divisor.
    sign     for "moved", which way the unknown amount moved the count.
    rounded  "up" or "down", if a division was; `shared` is what it divided.
    """

    how: How
    fact: Fact
    terms: tuple[Fact, ...]
    used: frozenset[Fact]
    against: tuple[Fact, ...] = ()
    sign: int = 0
    rounded: str = ""
    shared: tuple[Fact, ...] = ()

    @property
    def is_gap(self) -> bool:
        """Whether it is the 3 of "3 more than"."""
        return bool(self.fact.degree) and not self.fact.has("more", "factor")

    @property
    def is_amount(self) -> bool:
        """Whether it is so much of something, and so can go on into another step."""
        return self.how not in ("gap", "factor", "percent", "lots", "converted") and not self.is_gap


def given(fact: Fact) -> Found:
    return Found("given", fact, (fact,), frozenset((fact,)))


def made(how: How, fact: Fact, a: Found, b: Found, against: tuple[Fact, ...] = ()) -> Found:
    return Found(how, fact, (fact,), a.used | b.used, against)
