"""Comparison: a = k × b + d. It covers more and fewer, times as many, fractions and percentages."""

from collections.abc import Iterator
from dataclasses import replace

from engine.readers.grammar.checking.contrast import other_kind
from engine.readers.grammar.checking.effects import effect
from engine.readers.grammar.checking.found import Found, How, made
from engine.readers.grammar.checking.likeness import Likeness, people, words_of
from engine.readers.grammar.facts.record import Fact, Kind


def by_a_gap(base: Found, gap: Found, sign: int, like: Likeness) -> Iterator[Found]:
    if (
        gap.is_gap
        and base.is_amount
        and not base.fact.has("factor")
        and like.alike(
            base.fact, gap.fact if gap.fact.measure else replace(gap.fact, kinds=base.fact.kinds)
        )
    ):
        side = _side_of(base, gap.fact)
        if side * gap.fact.degree == sign:
            yield made("side", _other_side(base, gap.fact, side), base, gap)


def difference(a: Found, b: Found) -> Iterator[Found]:
    if a.is_amount and b.is_amount and a.fact.has("factor") == b.fact.has("factor"):
        ones, others = (_compared_as(found) for found in (a, b))
        if ones and others:
            yield Found("gap", a.fact, ones, a.used | b.used, others)


def _compared_as(found: Found) -> tuple[Fact, ...]:
    if found.how in ("after", "before"):
        moment = "now" if found.how == "after" else "start"
        return (replace(found.fact, marks=found.fact.marks - {"now", "left"} | {moment}),)
    return () if found.how in ("rest", "short", "moved", "remainder") else found.terms


def _side_of(base: Found, compared: Fact) -> int:
    """1 if the base is what the comparison is made with, -1 if it is its subject, 0 if unclear."""
    words, own = words_of(*base.terms), words_of(compared)
    if compared.standard is None:
        # "The blue one is 8 cm shorter" is compared with what was told before it.
        return int(bool(own - words) and base.fact.clause < compared.clause)
    its = words_of(compared.standard)
    own, its = own - its, its - own
    if bool(its & words) != bool(own & words):
        return 1 if its & words else -1
    # "That is 7 fewer than Ben has" is told of the amount just before.
    return -1 if its and not own and not its & words else int(not its and not own & words)


def _other_side(base: Found, compared: Fact, side: int) -> Fact:
    """The description of what the comparison finds."""
    told, known = (
        compared if side > 0 or compared.standard is None else compared.standard,
        base.fact,
    )
    return replace(
        told,
        kinds=tuple(kind._replace(head=kind.head or known.head) for kind in told.kinds),
        verb=known.verb if told.verb == "be" else told.verb,
        unit=known.unit,
        measure=known.measure,
        attribute=told.attribute or known.attribute,
        per=told.per or known.per,
        marks=told.marks - {"factor", "more", "part", "compares", "elided"},
        degree=0,
        standard=None,
    )


def by_a_factor(base: Found, factor: Found, power: int, like: Likeness) -> Iterator[Found]:
    """A factor multiplies what it is measured against, and divides what it is told of."""
    told = factor.fact
    if (
        not base.is_amount
        or not told.has("factor")
        or (base.fact.has("factor") and not told.has("of the rest"))
    ):
        return
    if told.has("compares"):
        if (side := _side_of(base, told)) == power:
            found = _other_side(base, told, side)
            if told.degree:
                # "20% more than" gives only the part that is added.
                found = replace(found, verb="rise" if told.degree > 0 else "fall")
            yield made("part" if told.degree else "side", found, base, factor)
    elif power > 0 and _is_the_whole(base, factor, like):
        yield _part_of(base, factor)
    elif power < 0 and _is_the_part(base, factor, like):
        kinds = (
            told.standard.kinds if told.standard and told.standard.head else (Kind(base.fact.head),)
        )
        parties = frozenset(base.fact.cast("agent", "owner"))
        whole = replace(
            base.fact, kinds=kinds, verb="be", marks=frozenset({"total"}), parties=parties
        )
        yield made("whole", whole, base, factor, base.terms)


def _is_the_part(base: Found, factor: Found, like: Likeness) -> bool:
    """Whether the base is described as the share is: "3/4 are children. There are 87 children"."""
    told, fact = factor.fact, base.fact
    if factor.how in ("rest", "after"):
        return fact.has("left", "now") and fact.clause > told.clause
    if base.how != "given" or fact.has("total", "whole") or told.has("of the rest"):
        return False
    shared = {party.head for party in (*people(told.parties), *told.cast("place"))}
    own = words_of(told) - shared - (words_of(told.standard) if told.standard else set())
    return bool(own & words_of(fact)) and (fact.clause > told.clause or not like.is_state(fact))


def _is_the_whole(base: Found, factor: Found, like: Likeness) -> bool:
    told, fact = factor.fact, base.fact
    if _is_the_part(base, factor, like) or (
        base.how == "part" and not words_of(fact) & words_of(told.standard or told)
    ):
        return False
    if (
        told.standard
        and told.standard.head
        and not fact.measure
        and other_kind(fact, told.standard, like)
    ):
        return False
    # "Half of the rest" is of what an earlier step left; any other share, of the whole as told.
    reduced = base.how in ("rest", "after")
    earlier = any(
        f.clause < told.clause
        and f not in base.used
        and (f.has("factor") or not like.is_state(f))
        and like.alike(f, fact)
        for f in like.given
        if f not in factor.used
    )
    if told.has("of the rest"):
        return reduced and not earlier
    return not reduced or not any(f.clause > told.clause for f in base.used)


def _part_of(base: Found, factor: Found) -> Found:
    told, fact = factor.fact, base.fact
    if factor.how in ("rest", "after"):
        left = replace(fact, marks=fact.marks | told.marks & {"left"})
        return Found(factor.how, left, base.terms, base.used | factor.used, factor.against)
    roles = {party.role for party in told.parties}
    part = replace(
        told,
        kinds=tuple(Kind(k.head or fact.head, k.mods | fact.kinds[0].mods) for k in told.kinds),
        unit=fact.unit,
        measure=fact.measure,
        per=told.per or fact.per,
        parties=told.parties | {party for party in fact.parties if party.role not in roles},
        marks=told.marks - {"factor"} | {"part", "scaled"} | fact.marks & {"factor"},
        standard=None,
    )
    return made("part", part, base, factor, base.terms)


def beside_one(factor: Found, sign: int, like: Likeness) -> Iterator[Found]:
    """1 − 2/5 is the share that is left, and 1 + 20% the whole after a rise."""
    told = factor.fact
    if not told.has("factor") or told.has("compares") or factor.how not in ("given", "total"):
        return
    effects = {effect(term, term, like) for term in factor.terms}
    rises = effects == {1} and like.sense(told) not in ("get", "make")
    if rises == (sign > 0):
        how: How = "after" if rises or effects == {-1} else "rest"
        marks = frozenset(
            {"factor"} | ({"left"} if sign < 0 else set()) | told.marks & {"of the rest"}
        )
        whole = replace(
            told, kinds=(told.standard or told).kinds, verb="be", parties=frozenset(), marks=marks
        )
        yield Found(how, whole, (whole,), factor.used, factor.terms)


def share_of(a: Found, b: Found) -> Iterator[Found]:
    """One amount as a fraction, or a multiple, of another."""
    if (
        (
            a.is_amount | (a.how == "gap")
            and b.is_amount
            and not (a.fact.has("factor") or b.fact.has("factor"))
        )
        and a.fact.measure == b.fact.measure
        and bool(a.fact.per) == bool(b.fact.per)
    ):
        terms = a.terms if a.how in ("given", "total", "product", "side") else (a.fact,)
        yield Found("factor", a.fact, terms, a.used | b.used, b.terms, int(a.how == "gap"))
