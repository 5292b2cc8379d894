"""A clause as a frame: who does what, in which circumstances, with which amounts."""

from dataclasses import dataclass, field

from engine.core.refusal import Span
from engine.readers.grammar.meaning.cast import Group
from engine.readers.grammar.meaning.reader import Reader
from engine.readers.grammar.story.entities import Mark
from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.things import Thing
from engine.readers.grammar.syntax.tree import Clause, Phrase


@dataclass
class Amounted:
    """A phrase that states, asks or hints at an amount, and what stands around it."""

    phrase: Phrase
    prep: str  # "" for an object, "subject" for the subject
    place: int
    before: Phrase | None
    per: Phrase | None = None
    also_per: Phrase | None = None
    quantity: Quantity | None = None


@dataclass
class Frame:
    span: Span
    id: int
    order: float
    verb: str
    sense: str
    subject: Phrase | None
    link: str = ""
    passive: bool = False
    has_amounts: bool = False  # after its verb
    verb_text: str = ""
    owners: Group = ()
    flags: set[str] = field(default_factory=set)
    marks: list[Mark] = field(default_factory=list)
    amounts: list[Amounted] = field(default_factory=list)
    objects: list[Phrase] = field(default_factory=list)
    adjectives: list[str] = field(default_factory=list)
    each: list[tuple[int, Phrase | None]] = field(default_factory=list)
    than: Clause | None = None
    inner: list[tuple[Clause, Phrase | None]] = field(default_factory=list)
    moment: tuple[str, str] | None = None
    purpose: str = ""
    unit: str = ""  # the one that the answer is wanted in
    shift: tuple[int, int] | None = None  # years forward or back, as a sign and a variable

    def quantity(self, reader: Reader, thing: Thing, span: Span) -> Quantity:
        return Quantity(
            thing,
            span,
            owners=self.owners,
            verb=self.verb,
            sense=self.sense,
            marks=tuple(self.marks),
            order=self.order,
            frame=self.id,
            row=reader.row,
            clause=reader.clause,
            flags=frozenset(self.flags),
            verb_text=self.verb_text,
            moment=self.moment,
        )


def is_each(phrase: Phrase) -> bool:
    return phrase.det in ("each", "every") or phrase.pronoun in ("everyone", "everybody")


def is_amount(phrase: Phrase) -> bool:
    """Whether the phrase states or asks an amount, rather than naming something by one."""
    if phrase.items and not phrase.wh and not phrase.number:
        return any(map(is_amount, phrase.items))
    return phrase.numbered and not is_each(phrase)
