"""A described quantity: what, whose, where, when, and how the story comes by it."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from engine.core.refusal import Span
from engine.readers.grammar.story.entities import Entity, Mark
from engine.readers.grammar.story.things import Thing

Status = Literal[
    "given",  # stated as a number
    "vague",  # said to exist: "some"
    "defined",  # stated through other quantities: "3 more than", "half of"
    "derived",  # a count times a rate
    "mention",  # referred to, and yet to be matched with what the story says
    "open",  # a mention that matched nothing, and so is a quantity of its own
    "matched",  # a mention that has been matched
]
STATE_SENSES = ("have", "be")
GAINS = ("get", "make", "come", "rise")
LOSSES = ("give", "use", "go", "remove", "fall")
END = 10_000.0


@dataclass(eq=False)
class Quantity:
    """`flags` hold what the words around it add:

    total, more (a further amount), left, now, start, rest, negated, planned, goal, can, future,
    past, aside (counted in a phrase of its own, as in "among 4 friends"), subject (the things
    counted are the subject), echo ("them"), single ("a hat"), asked, average, hedged.
    """

    thing: Thing
    span: Span
    status: Status = "mention"
    var: int = -1
    owners: tuple[Entity, ...] = ()
    verb: str = "be"
    sense: str = "be"
    marks: tuple[Mark, ...] = ()
    per: Thing | None = None
    also_per: Thing | None = None
    among: Thing | None = None  # what it was sorted from, in "7 are green"
    purpose: str = ""
    words: frozenset[str] = frozenset()  # the nouns and adjectives that stand closest to it
    order: float = END
    frame: int = -1
    row: int = -1  # shared by amounts listed together, which never overlap
    clause: int = -1
    flags: frozenset[str] = frozenset()
    whole: Quantity | None = None
    sources: tuple[Quantity, ...] = ()  # the count and the rate of a derived quantity
    verb_text: str = ""
    moment: tuple[str, str] | None = None  # ("before", "buy")
    linked: bool = field(default=False)

    def but(self, **changes: Any) -> Quantity:
        return replace(self, **{"var": -1, "linked": False, **changes})

    def has(self, *flags: str) -> bool:
        return not self.flags.isdisjoint(flags)

    @property
    def is_state(self) -> bool:
        return self.sense in STATE_SENSES

    @property
    def stated(self) -> bool:
        return self.status not in ("mention", "matched")

    def in_slot(self, *slots: str) -> tuple[Entity, ...]:
        return tuple(e for mark in self.marks if mark.slot in slots for e in mark.entities)
