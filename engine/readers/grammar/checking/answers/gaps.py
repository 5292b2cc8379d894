"""A question that compares: by a difference, a fraction or a multiple."""

from dataclasses import replace

from engine.readers.grammar.checking.answers.amounts import all_fit, lacks
from engine.readers.grammar.checking.contrast import apart
from engine.readers.grammar.checking.effects import effect
from engine.readers.grammar.checking.found import Found
from engine.readers.grammar.checking.likeness import Likeness, mods_of, words_of
from engine.readers.grammar.checking.strangers import (
    is_of_its_kind,
    tells_the_same_event,
)
from engine.readers.grammar.facts.record import Fact


def the_difference(found: Found, asked: Fact, like: Likeness) -> bool:
    larger, smaller = found.terms, found.against
    if larger[0].measure != smaller[0].measure and not any(
        t.has("elided") for t in (*larger, *smaller)
    ):
        return False
    only_two = len([fact for fact in like.given if not fact.has("one")]) == len(found.used) == 2
    if asked.degree and asked.standard:
        first, second = (larger, smaller) if asked.degree > 0 else (smaller, larger)
        return _are_its_sides(first, second, asked, like, only_two)
    if asked.head == "difference":
        sides = [{party.head, *party.mods} for party in asked.cast("about")]
        picked = len(sides) == 2 and all(
            any(side <= words_of(t) for t in (*larger, *smaller)) for side in sides
        )
        return only_two or picked
    recounts = like.same_verb(larger[0].verb, smaller[0].verb) and only_two
    if asked.head in like.lexicon.adjustments or like.sense(asked) in ("rise", "fall"):
        sign = like.lexicon.adjustments.get(asked.head) or effect(asked, asked, like)
        return recounts and (larger[0].clause > smaller[0].clause) == (sign > 0)
    same_event = tells_the_same_event(larger[0], asked, like) and not lacks(asked, like)
    return (
        bool(asked.degree)
        and recounts
        and same_event
        and not any(t.has("total", "part", "left") for t in (*larger, *smaller))
    )


def _are_its_sides(
    first: tuple[Fact, ...], second: tuple[Fact, ...], asked: Fact, like: Likeness, only_two: bool
) -> bool:
    main, other = replace(asked, standard=None), asked.standard
    assert other is not None
    if not (all_fit(first, main, like) and all_fit(second, other, like)):
        return False
    if not all(
        tells_the_same_event(term, side, like)
        for terms, side in ((first, main), (second, other))
        for term in terms
    ):
        return False
    if any(
        (side.has("start") and term.has("now")) or (side.has("now", "left") and term.has("start"))
        for terms, side in ((first, main), (second, other))
        for term in terms
    ):
        return False
    told_apart = all(apart(term, main, like) for term in second) or all(
        apart(term, other, like) for term in first
    )
    own = (words_of(main) ^ words_of(other)) & words_of(*first, *second)
    return told_apart or (
        only_two
        and bool(own)
        and not any(t.has("total", "part", "now", "left") for t in (*first, *second))
    )


def a_factor(found: Found, asked: Fact, like: Likeness) -> bool:
    part, whole = found.terms, found.against
    if (found.how == "percent") != asked.has("percent"):
        return False
    if asked.standard and asked.has("compares"):
        return not found.sign and _are_its_sides(
            part, whole, replace(asked, marks=asked.marks | {"much"}), like, False
        )
    if found.sign:
        # A rise or a fall is a share of the amount that came first.
        changes = like.lexicon.adjustments.keys() & like.facts.question_words
        return (
            bool(changes)
            and len(found.used) == 2
            and whole[0].clause == min(f.clause for f in found.used)
        )
    if asked.has("left", "negated") != any(term.has("left", "negated") for term in part):
        return False
    own = replace(
        asked, measure=part[0].measure, kinds=tuple(k._replace(head="") for k in asked.kinds)
    )
    named = words_of(asked) & words_of(*part) - set.intersection(*map(words_of, whole))
    is_all = whole[0].has("total", "whole", "with from", "with of") or part[0].has(
        "part", "elided", "left"
    )
    within = set(part) < set(whole) or (
        len(whole) == 1
        and (
            is_all
            or (
                like.covers(whole[0].head, part[0].head)
                and mods_of(whole[0]) <= mods_of(part[0])
                and words_of(part[0]) - words_of(whole[0]) != set()
            )
        )
    )
    return within and (
        asked.has("left", "negated") or (bool(named) and not any(apart(t, own, like) for t in part))
    )


def the_whole(found: Found, asked: Fact, like: Likeness) -> bool:
    part = found.against[0]
    if asked.has("left", "now", "negated") or (
        not like.is_state(asked) and like.same_verb(asked.verb, part.verb)
    ):
        return False
    narrow = mods_of(asked) & mods_of(part) - mods_of(found.fact)
    return not narrow and (
        is_of_its_kind(found.fact, asked, like) or like.covers(asked.head, part.head)
    )
