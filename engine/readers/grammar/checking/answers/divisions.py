"""A question about equal groups: how many, how large, or what is over."""

from dataclasses import replace

from engine.readers.grammar.checking.contrast import other_kind, other_party
from engine.readers.grammar.checking.found import Found
from engine.readers.grammar.checking.likeness import Likeness, meet, mods_of, people, words_of
from engine.readers.grammar.checking.strangers import (
    is_of_its_kind,
)
from engine.readers.grammar.facts.record import Fact


def _is_rounded_as_asked(found: Found, asked: Fact, like: Likeness) -> bool:
    if not found.rounded:
        return True
    words = like.facts.question_words
    fills = any(like.lexicon.has("rounds_down", word) for word in words)
    needs = any(like.lexicon.has("rounds_up", word) for word in words)
    if found.how == "share":
        return found.rounded == "down" and not needs and not found.fact.measure
    return needs != fills and needs == (found.rounded == "up")


def _is_divided_as_asked(found: Found, asked: Fact, like: Likeness) -> bool:
    if asked.has("negated") or (
        asked.has("left") and not found.shared[0].has("left") and not found.sign
    ):
        return False
    whose = replace(asked, verb="be")
    others = any(
        other_party(term, whose, "person", like)
        for term in found.shared
        if found.how == "groups" or not asked.per
    ) and not meet(people(asked.parties), found.against[0].parties)
    return _is_rounded_as_asked(found, asked, like) and not others


def the_groups(found: Found, asked: Fact, like: Likeness) -> bool:
    fact, total, size = found.fact, found.shared[0], found.against[0]
    if fact.measure or asked.measure:
        fits = asked.measure == fact.measure or (
            asked.attribute == "length" and fact.measure == "time"
        )
        fits = fits or (not asked.measure and not asked.head)
    else:
        counted = any(asked.head in (f.head, f.per) for f in like.given if f.per != fact.head)
        its_things = asked.head and not total.measure and like.alike(asked, total)
        fits = (
            not asked.has("much")
            and not (its_things and not like.related(asked.head, fact.head))
            and (not asked.head or like.counts(asked, fact.head) or not counted)
        )
    varieties = {mod for party in size.parties if party.head == fact.head for mod in party.mods}
    rival = varieties and mods_of(asked) and not varieties & mods_of(asked)
    return fits and not rival and _is_divided_as_asked(found, asked, like)


def a_share(found: Found, asked: Fact, like: Likeness) -> bool:
    own = asked
    if asked.attribute == "speed" or (
        like.lexicon.has("container", asked.head) and asked.has("much")
    ):
        own = replace(asked, kinds=found.fact.kinds, measure=found.fact.measure, attribute="")
    kinds = all(is_of_its_kind(t, own, like) and not other_kind(t, own, like) for t in found.shared)
    return kinds and _is_divided_as_asked(found, asked, like)


def the_remainder(found: Found, asked: Fact, like: Likeness) -> bool:
    rests = (f for f in like.facts.told if f.status == "rest" and f.has("left"))
    spare = (
        asked.has("left", "negated")
        or "last" in like.facts.question_words
        or any(words_of(asked) & words_of(f) - words_of(*found.used) for f in rests)
    )
    shared = (
        bool(like.per_of(found.against[0]))
        or any(f.has("equally") or like.sense(f) == "share" for f in like.facts.told)
        or not {"same", "equal"}.isdisjoint(like.facts.words)
    )
    kinds = all(
        is_of_its_kind(t, asked, like) and not other_kind(t, asked, like) for t in found.shared
    )
    return spare and shared and kinds
