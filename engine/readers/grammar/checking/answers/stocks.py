"""A question about a count that changes: its start, its end, or what moved it."""

from dataclasses import replace

from engine.readers.grammar.checking.contrast import apart, broader, other_kind, other_party
from engine.readers.grammar.checking.effects import effect
from engine.readers.grammar.checking.found import Found
from engine.readers.grammar.checking.likeness import Likeness, meet, people, words_of
from engine.readers.grammar.checking.strangers import (
    is_of_its_kind,
)
from engine.readers.grammar.facts.record import Fact


def _untimed(asked: Fact) -> Fact:
    return replace(
        asked, verb="be", parties=frozenset(p for p in asked.parties if p.sort != "time")
    )


def _is_its_stock(found: Found, asked: Fact, like: Likeness) -> bool:
    stock = _untimed(asked)
    held = tuple(
        replace(term, verb="be", parties=frozenset(like.holders(term))) for term in found.terms
    )
    events = not any(other_kind(event, stock, like) for event in found.against if not event.measure)
    whose = not any(other_party(term, stock, "person", like) for term in held)
    kinds = all(
        is_of_its_kind(t, stock, like)
        and not other_kind(t, stock, like)
        and not broader(t, stock, like)
        for t in held
    )
    places = [party for party in asked.cast("place") if party.head in like.facts.story_words]
    there = not places or not found.fact.cast("place") or meet(places, found.fact.parties)
    return (
        events and whose and kinds and there and not other_party(found.fact, stock, "other", like)
    )


def the_end(found: Found, asked: Fact, like: Likeness) -> bool:
    if asked.has("start", "negated", "before it"):
        return False
    timed = [party for party in asked.parties if party.sort == "time"]
    last = max(found.used, key=lambda fact: fact.span)
    if any(meet(timed, fact.parties) for fact in found.used) and not meet(timed, last.parties):
        return False
    if found.fact.measure == "money" and asked.head == "change":
        return all(effect(event, found.fact, like) < 0 for event in found.against)
    if (
        like.sense(asked) == "have"
        and people(asked.cast("agent"))
        and not people(like.holders(found.fact))
        and any(like.sense(e) == "get" for e in found.against)
    ):
        return False
    price = like.sense(found.fact) in ("cost", "be") and like.same_verb("spend", asked.verb)
    kept = like.is_state(asked) or (asked.has("left") and like.flow(asked) == "done")
    adjusted = like.lexicon.adjustments.keys() & {asked.head}
    return (kept or price) and not adjusted and _is_its_stock(found, asked, like)


def the_start(found: Found, asked: Fact, like: Likeness) -> bool:
    earlier = asked.has("start", "before it") or (
        asked.has("past") and not asked.has("now", "left", "after it")
    )
    told = any(like.same_verb(asked.verb, event.verb) for event in found.against)
    held = like.is_state(asked) or (like.flow(asked) == "gained" and not told)
    return earlier and held and _is_its_stock(found, asked, like)


def the_change(found: Found, asked: Fact, like: Likeness) -> bool:
    stock = found.fact
    if (
        like.is_state(asked)
        or asked.standard
        or not is_of_its_kind(stock, asked, like)
        or other_kind(stock, asked, like)
    ):
        return False
    unknown = [
        f
        for f in like.facts.told
        if f.status == "vague" and not like.is_state(f) and like.alike(f, stock)
    ]
    same = [fact for fact in unknown if like.same_verb(asked.verb, fact.verb)]
    told = any(like.same_verb(asked.verb, f.verb) and not apart(f, asked, like) for f in found.used)
    if (
        told
        and not asked.degree
        and not (same and words_of(asked) & words_of(*same) - words_of(*found.used))
    ):
        return False
    way = effect(asked, stock, like) or next((effect(event, stock, like) for event in same), 0)
    return way == found.sign or (not way and like.flow(asked) == "done" and bool(same))
