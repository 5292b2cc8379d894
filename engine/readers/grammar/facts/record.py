"""What a story says of one amount."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from engine.core.refusal import Span

Status = Literal[
    "given",  # by a number
    "single",  # "a ruler"
    "vague",  # "some ducks", "stamps"
    "rest",  # "the rest", "them", "all of her pens"
    "asked",
]
Role = Literal["agent", "owner", "recipient", "source", "place", "time", "about"]
Sort = Literal["person", "time", "other"]


class Party(NamedTuple):
    """Someone or something that a clause names beside its amount."""

    role: Role
    sort: Sort
    head: str
    mods: frozenset[str] = frozenset()
    named: bool = False


class Kind(NamedTuple):
    """What is counted. "Bags of brown rice" is the head bag, with mods brown and rice."""

    head: str = ""
    mods: frozenset[str] = frozenset()


@dataclass(frozen=True, slots=True)
class Fact:
    """`number` is where its number starts in the text. `kinds` has several for "cats and dogs".

    measure   what its unit or adjective measures; `attribute` is "width", "price" or the like.
    per       what it is stated for each of; `ANY` for a bare "each".
    generic   the things of which it may be true in general, as in "a box holds 6".
    marks     what small words add: see `packs/words/marks.tsv`.
    degree    1 for "more", -1 for "fewer"; `standard` is what it is compared with, or is a part of.
    sides     for a ratio, the words that name each of its sides.
    clause    counts clauses through the story; amounts told together share it.
    """

    status: Status
    span: Span
    clause: int
    where: Span
    number: int = -1
    kinds: tuple[Kind, ...] = (Kind(),)
    unit: str = ""
    measure: str = ""
    attribute: str = ""
    verb: str = "be"
    parties: frozenset[Party] = frozenset()
    per: str = ""
    generic: frozenset[str] = frozenset()
    marks: frozenset[str] = frozenset()
    degree: int = 0
    standard: "Fact | None" = None
    sides: tuple[frozenset[str], ...] = ()

    @property
    def head(self) -> str:
        return self.kinds[0].head

    def has(self, *marks: str) -> bool:
        return not self.marks.isdisjoint(marks)

    def cast(self, *roles: Role) -> list[Party]:
        return [party for party in self.parties if party.role in roles]


ANY = "(any)"


class Doubt(NamedTuple):
    """Words that may change an amount, and that no fact has taken in."""

    kind: Literal["unparsed", "word", "link", "modal", "denial", "pronoun", "event"]
    span: Span


@dataclass(frozen=True, slots=True)
class Facts:
    """The sets hold words, and their lemmas too: of the whole problem, of the sentences that
    ask, and of all but the asking clause.
    """

    told: tuple[Fact, ...]
    asked: Fact | None
    doubts: tuple[Doubt, ...]
    words: frozenset[str]
    question_words: frozenset[str]
    story_words: frozenset[str]
