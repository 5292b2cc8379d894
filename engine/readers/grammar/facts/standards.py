"""What an amount is compared with, or is a share of."""

from dataclasses import replace

from engine.readers.grammar.facts.amounts import Amounts
from engine.readers.grammar.facts.frames import Frame, FrameReader
from engine.readers.grammar.facts.record import Fact, Kind, Party
from engine.readers.grammar.syntax.tree import (
    Clause,
    Phrase,
    Prep,
    phrases_in,
)


def with_its_standard(fact: Fact, phrase: Phrase, frame: Frame, reader: FrameReader) -> Fact:
    if fact.has("ratio", "clock"):
        return replace(fact, sides=_sides(frame))
    if frame.than and (fact.degree or fact.has("factor") or phrase.degree):
        standard = _other_side(frame.than, fact, reader)
        return replace(fact, standard=standard, marks=fact.marks | {"compares"})
    if fact.has("factor") and phrase.times:
        fact = replace(fact, marks=fact.marks | {"compares"})
    if fact.has("factor") and (whole := phrase.of or (phrase if phrase.head else None)):
        return _share_of(whole, fact, frame, reader)
    further = phrase.degree == "more" and fact.status != "asked"
    return replace(fact, marks=fact.marks | {"more"}) if further else fact


def _share_of(whole: Phrase, fact: Fact, frame: Frame, reader: FrameReader) -> Fact:
    described = Amounts(reader.lexicon).described(whole._replace(number=None, times=False), fact)
    owners = reader.people.parties(whole.owner, "agent", frame.agents) if whole.owner else []
    standard = replace(described, parties=frozenset(owners), marks=frozenset(), verb="be", per="")
    if described.has("left") and "left" not in frame.marks:
        fact = replace(fact, marks=fact.marks - {"left"} | {"of the rest"})
    if fact.has("compares"):
        # In "twice Tom's age", Tom is on the other side.
        fact = replace(fact, parties=fact.parties - {p._replace(role="owner") for p in owners})
    return replace(fact, standard=standard)


def _other_side(than: Clause, fact: Fact, reader: FrameReader) -> Fact:
    """This side, with what follows "than" put in its place."""
    subjects = len(reader.people.subjects)
    frame = reader.frame(than)
    del reader.people.subjects[subjects:]
    kinds, parties = fact.kinds, frame.parties
    for phrase in (*frame.objects, *(phrase for phrase, _ in frame.amounts)):
        found = reader.people.parties(phrase, "agent", [])
        described = Amounts(reader.lexicon).described(phrase, fact)
        others = [party for party in parties if party.head != phrase.head]
        if _is_a_holder(phrase, found, fact):
            parties = [*others, *found]
        elif described.kinds != (Kind(),):
            kinds = tuple(Kind(kind.head or fact.head, kind.mods) for kind in described.kinds)
            parties = [*others, *(party for party in found if party.role == "owner")]
    if frame.predicates and kinds == fact.kinds and not parties:
        kinds = (Kind(fact.head, frozenset(frame.predicates)),)
    replaced = {(party.role == "time", party.sort) for party in parties}
    kept = [party for party in fact.parties if (party.role == "time", party.sort) not in replaced]
    return replace(
        fact,
        kinds=kinds,
        parties=frozenset((*kept, *parties)),
        verb=frame.verb if than.verb and frame.verb != "do" else fact.verb,
        degree=0,
        marks=frozenset(frame.marks if than.verb else frame.marks | fact.marks) - {"factor"},
    )


def _is_a_holder(phrase: Phrase, found: list[Party], fact: Fact) -> bool:
    """ "Than Tom", "than Monday" and "than the chain" name no other kind of thing to count."""
    sorts = {party.sort for party in found}
    one = phrase.name or not phrase.plural
    return bool(phrase.pronoun or "time" in sorts or (one and ("person" in sorts or fact.measure)))


def _sides(frame: Frame) -> tuple[frozenset[str], ...]:
    """Of "the ratio of boys to girls", or of "Kim and Lou share them in the ratio"."""

    def words(phrase: Phrase | None) -> frozenset[str]:
        return frozenset(word for part in phrases_in(phrase) for word in (part.head, *part.mods))

    for phrase in frame.named:
        to = [post.obj for post in phrase.posts if isinstance(post, Prep) and post.prep == "to"]
        if phrase.head == "ratio" and len(to) == 1 and (phrase.of or phrase.mods):
            return words(phrase.of) | set(phrase.mods), words(to[0])
    lists = [phrase.items for phrase in frame.named if len(phrase.items) == 2]
    return tuple(map(words, lists[0])) if len(lists) == 1 else ()
