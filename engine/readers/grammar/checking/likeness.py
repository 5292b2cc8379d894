"""When two descriptions may be of the same things."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from engine.readers.grammar.facts.record import ANY, Fact, Facts, Kind, Party, Role
from engine.text.lexicon import Lexicon

Flow = Literal["held", "gained", "lost", "done"]
HOLDING: tuple[Role, ...] = ("agent", "owner", "place")
_FLOWS: dict[str, Flow] = dict.fromkeys(("have", "be", "cost", "weigh", "measure", "last"), "held")
_FLOWS |= dict.fromkeys(("get", "make", "come", "rise"), "gained")
_FLOWS |= dict.fromkeys(("give", "use", "go", "remove", "fall"), "lost")
_EMPTY = {"", "be", "have", "do", ANY}


def same_party(a: Party, b: Party) -> bool:
    named_twice = a.head == b.head and (a.mods <= b.mods or b.mods <= a.mods)
    return named_twice or (a.named and b.named and (a.head in b.mods or b.head in a.mods))


def meet(these: Iterable[Party], those: Iterable[Party]) -> bool:
    those = list(those)
    return any(same_party(a, b) for a in these for b in those)


def people(parties: Iterable[Party]) -> list[Party]:
    return [party for party in parties if party.sort == "person"]


def words_of(*facts: Fact) -> set[str]:
    """Every word that describes them."""
    words = set()
    for fact in facts:
        described: Iterable[Kind | Party] = (*fact.kinds, *fact.parties)
        words |= {word for part in described for word in (part.head, *part.mods)}
        words |= {fact.per, fact.verb}
    return words - _EMPTY


def mods_of(fact: Fact) -> set[str]:
    return {mod for kind in fact.kinds for mod in kind.mods}


@dataclass(frozen=True)
class Likeness:
    facts: Facts
    lexicon: Lexicon

    @cached_property
    def given(self) -> list[Fact]:
        return [fact for fact in self.facts.told if fact.status == "given"]

    @cached_property
    def described(self) -> list[Fact]:
        """Also what the given amounts are compared with."""
        return [*self.given, *(f.standard for f in self.given if f.standard and f.has("compares"))]

    def sense(self, fact: Fact) -> str:
        return self.lexicon.verbs.sense(fact.verb)

    def flow(self, fact: Fact) -> Flow:
        return _FLOWS.get(self.sense(fact), "done")

    def is_state(self, fact: Fact) -> bool:
        return self.flow(fact) == "held"

    def is_person(self, head: str) -> bool:
        lexicon = self.lexicon
        human = lexicon.nouns.class_of(head) == "person" or lexicon.has("person_noun", head)
        return (human or head == "adult") and not lexicon.has("not_a_person", head)

    def covers(self, general: str, head: str) -> bool:
        """Whether any `head` may be called `general`."""
        lexicon = self.lexicon
        if general == head or not general or not head:
            return True
        if lexicon.has("person_noun", general):
            young = lexicon.has("young", general)
            return self.is_person(head) and not (young and lexicon.has("adult", head))
        generic = lexicon.has("generic_noun", general) and general != "piece"
        return generic or lexicon.nouns.is_a(head, general)

    def related(self, a: str, b: str) -> bool:
        return self.covers(a, b) or self.covers(b, a)

    def alike(self, a: Fact, b: Fact) -> bool:
        """Whether the two could be amounts of the same things, variety aside."""
        if a.measure or b.measure:
            other = b if a.measure else a
            return a.measure == b.measure or (
                not other.measure and (not other.head or other.has("much"))
            )
        return any(
            self.related(x.head, y.head) or x.head in y.mods or y.head in x.mods
            for x in a.kinds
            for y in b.kinds
        )

    def holds(self, container: Fact, things: Fact) -> bool:
        """Trunks of hats are not hats, though pieces of candy are candy."""
        inside = things.head in mods_of(container) and things.head != container.head
        return inside and not container.measure and container.head != "piece"

    def same_verb(self, general: str, verb: str) -> bool:
        verbs = self.lexicon.verbs
        stems = general.partition("_")[0], verb.partition("_")[0]
        bare = stems[0] == stems[1] and stems[0] in (general, verb) and stems[0] != "get"
        return verbs.same(general, verb) or verbs.covers(general, verb) or bare

    def holders(self, fact: Fact) -> list[Party]:
        handed = fact.cast("recipient") if self.sense(fact) in ("give", "put") else []
        return handed or fact.cast(*HOLDING)

    def per_of(self, fact: Fact) -> str:
        """What it is for each of. "A box holds 6" is for each box, if boxes are spoken of."""
        if fact.per:
            return fact.per
        heads = (
            head for head in sorted(fact.generic) if self.lexicon.plural(head) in self.facts.words
        )
        kinds = (
            h
            for h in sorted(fact.generic)
            if any(f.head and f is not fact and self.related(f.head, h) for f in self.given)
        )
        return next(heads, "") or next(kinds, "")

    def counts(self, fact: Fact, per: str) -> bool:
        """Whether the fact counts what a rate is for each of."""
        lexicon = self.lexicon
        if fact.unit:
            return per == ANY or fact.unit in (
                lexicon.units.named(per),
                lexicon.units.implied.get(per),
            )
        if per == ANY or fact.head == "time":
            return True
        return any(
            (kind.head and self.related(kind.head, per))
            or per in kind.mods
            or (self.is_person(kind.head) and (self.is_person(per) or lexicon.has("one_each", per)))
            for kind in fact.kinds
        )
