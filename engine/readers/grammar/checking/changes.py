"""Change: after = before ± moved, with any of the three unknown."""

from collections.abc import Iterator
from dataclasses import replace

from engine.readers.grammar.checking.contrast import other_kind
from engine.readers.grammar.checking.effects import effect
from engine.readers.grammar.checking.found import Found
from engine.readers.grammar.checking.likeness import Likeness, meet, people
from engine.readers.grammar.facts.record import Fact

_EVENTS = ("given", "total", "product", "part", "side")


def changed(a: Found, b: Found, sign: int, like: Likeness) -> Iterator[Found]:
    """The ways in which `a` plus or minus `b` follows a count through its changes."""
    if not (a.is_amount and b.is_amount) or bool(a.fact.per) != bool(b.fact.per):
        return
    if not all(_of_one_stock(a.fact, term, like) for term in b.terms):
        return
    used, moves = a.used | b.used, _moves(b, a.fact, like)
    later = a.how == "before" or (
        a.how in ("given", "total", "product") and is_later(a.fact, b.fact, like)
    )
    if moves == sign and not later and _is_a_stock(a, like):
        yield Found("after", _held(a.fact, like), a.terms, used, (*_events(a), *b.terms))
    if moves == -sign and later:
        yield Found("before", a.fact, a.terms, used, (*_events(a), *b.terms))
    if a.how == "moved" and moves == -sign * a.sign:
        yield replace(a, used=used)
    for way, late, early in ((1, a, b), (-1, b, a)) if sign < 0 else ():
        recount = late.how in ("given", "before", "total", "product") and is_later(
            late.fact, early.fact, like
        )
        if recount and _is_a_stock(early, like) and _are_one_count(late.fact, early.fact, like):
            yield Found("moved", _held(early.fact, like), early.terms, used, late.terms, way)


def _events(found: Found) -> tuple[Fact, ...]:
    return found.against if found.how in ("after", "before") else ()


def _moves(event: Found, stock: Fact, like: Likeness) -> int:
    effects = {effect(term, stock, like) for term in event.terms}
    return effects.pop() if len(effects) == 1 and event.how in _EVENTS else 0


def _of_one_stock(stock: Fact, event: Fact, like: Likeness) -> bool:
    if stock.has("factor") != event.has("factor"):
        return False
    rival = stock.kinds[0].mods and not stock.measure and other_kind(event, stock, like)
    return like.alike(stock, event) and not rival and not like.holds(stock, event)


def _is_a_stock(found: Found, like: Likeness) -> bool:
    """Something held, or something gained that starts a count from nothing."""

    def starts(term: Fact) -> bool:
        gathered = term.has("subject") and like.flow(term) == "done"
        handed = like.sense(term) == "put" or (
            like.sense(term) == "give" and term.cast("recipient")
        )
        return bool(like.flow(term) in ("held", "gained") or gathered or handed)

    sound = found.how not in ("rest", "short", "moved", "before", "remainder")
    return sound and all(
        starts(t) and not t.has("need", "plan", "negated", "can") for t in found.terms
    )


def _held(fact: Fact, like: Likeness) -> Fact:
    """The count as something that is had, at no particular time."""
    if like.is_state(fact):
        parties = frozenset(party for party in fact.parties if party.sort != "time")
        return replace(fact, parties=parties, marks=fact.marks - {"start"})
    holders = (p._replace(role="agent") if p.role == "recipient" else p for p in like.holders(fact))
    return replace(fact, verb="have", parties=frozenset(holders), marks=fact.marks - {"start"})


def is_later(count: Fact, other: Fact, like: Likeness) -> bool:
    """Whether the first is a count taken after the second was told of."""
    if not like.is_state(count) or count.has("start", "before it", "need", "plan", "can", "part"):
        return False
    if like.sense(other) == "cost" != like.sense(count) and not count.has("now", "left"):
        return False
    if other.has("now", "left") and like.is_state(other):
        return False
    if count.has("now", "left", "still", "after it") or other.has("after", "start"):
        return True
    if count.clause <= other.clause or other.has("before") or count.has("gapped"):
        return False
    # Of two plain counts, the later is a recount only if something happened in between.
    between = (
        f for f in like.facts.told if other.clause < f.clause < count.clause or f.has("after")
    )
    return not like.is_state(other) or any(not like.is_state(fact) for fact in between)


def _are_one_count(late: Fact, early: Fact, like: Likeness) -> bool:
    holders = people(like.holders(late)), people(like.holders(early))
    return (meet(*holders) or not all(holders)) and not other_kind(early, late, like)
