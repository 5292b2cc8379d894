"""What the verifier is given, and what it reports."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from engine.core.refusal import Span

Check = Literal[
    "malformed",  # an id points nowhere, or nothing is asked
    "unread",  # a clause was not accounted for
    "unearned",  # it rests on a default that the ledger does not license
    "ungrounded",  # an operand is not from the text, a pack or an earlier step
    "unlicensed",  # no words of the text call for the operation
    "not_following",  # the step is no rearrangement of its relation
    "units",
    "zero_division",
    "arithmetic",
    "unanswered",  # no step reaches the asked amount
    "negative",
    "fractional",
    "contradiction",
]


@dataclass(frozen=True, slots=True)
class Grounds:
    """All that a chain may rest on.

    values_in  the values that some words can be worth.
    fact       the value of a named pack row.
    defaults   the ids of the defaults that the ledger licenses.
    """

    text: str
    values_in: Callable[[str], tuple[Fraction, ...]]
    fact: Callable[[str], Fraction | None]
    defaults: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class Flaw:
    """The first check that a candidate fails. `value` is what `amount` would have to be."""

    check: Check
    span: Span | None = None
    step: int | None = None
    amount: int | None = None
    value: Fraction | None = None
