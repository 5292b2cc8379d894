"""A question that asks for a total, a product or a converted amount."""

from dataclasses import replace

from engine.readers.grammar.checking.contrast import apart, broader, other_kind
from engine.readers.grammar.checking.effects import adjustment, effect
from engine.readers.grammar.checking.found import Found
from engine.readers.grammar.checking.likeness import Likeness, meet, mods_of, words_of
from engine.readers.grammar.checking.strangers import (
    is_of_its_kind,
    tells_the_same_event,
)
from engine.readers.grammar.facts.record import Fact


def lacks(asked: Fact, like: Likeness) -> bool:
    """Whether it asks what is still to be had or done."""
    return asked.has("need", "still", "left", "can", "future", "to") or like.sense(asked) == "need"


def all_fit(terms: tuple[Fact, ...], asked: Fact, like: Likeness) -> bool:
    return all(
        is_of_its_kind(term, asked, like)
        and not apart(term, asked, like)
        and not broader(term, asked, like)
        for term in terms
    )


def _has_all_that_is_listed(found: Found, asked: Fact, like: Likeness) -> bool:
    """Each of "cats and dogs", or of "Monday and Friday", has an amount."""
    named = [party for party in asked.parties if party.named or party.sort == "time"]
    listed = [party for party in named if sum(other.role == party.role for other in named) > 1]
    kinds = [replace(asked, kinds=(kind,)) for kind in asked.kinds] if asked.kinds[1:] else []
    return all(
        any(meet([party], term.parties) for term in found.terms) for party in listed
    ) and all(
        any(like.alike(term, kind) and not other_kind(term, kind, like) for term in found.terms)
        for kind in kinds
    )


def an_amount(found: Found, asked: Fact, like: Likeness) -> bool:
    """A total, a product, a share of an amount, or one side of a comparison."""
    terms = found.terms
    if asked.has("negated") and found.how == "total" and like.is_state(asked) and mods_of(asked):
        return _all_but(found, asked, like)
    denied = [term.has("negated") for term in terms]
    if (
        not all(denied)
        if asked.has("negated")
        else all(denied)
        or (
            any(denied)
            and not like.is_state(asked)
            and any(like.same_verb(asked.verb, t.verb) for t in terms if t.has("negated"))
        )
    ):
        return False
    if asked.has("left") and any(not like.is_state(t) and not t.has("left") for t in terms):
        return False
    if asked.has("start") and any(
        t.has("now") or (like.flow(t) == "gained" and found.how == "total") for t in terms
    ):
        return False
    if asked.has("before it", "after it") and found.how == "total" and not like.is_state(asked):
        return False
    if asked.has("next") or any("other" in party.mods for party in asked.parties):
        return False
    if any(
        fact.per in asked.generic or (fact.has("equally") and found.how == "total")
        for fact in found.used
    ):
        return False
    listed = len(terms) > 1 and found.how == "total"
    if (
        listed
        and not (asked.head or asked.measure or asked.has("total"))
        and not any(like.same_verb(asked.verb, t.verb) and not like.is_state(t) for t in terms)
    ):
        return False
    if (
        listed
        and any(t.has("each of") or (like.per_of(t) and not asked.per and not t.per) for t in terms)
        and not any(like.same_verb("buy", f.verb) for f in like.facts.told)
        and asked.measure == "money"
    ):
        return False
    if found.how == "part" and (
        sign := adjustment(found.fact, like)
        or effect(found.fact, found.fact, like) * (like.sense(found.fact) in ("rise", "fall"))
    ):
        # The part is a discount or a rise, and not the price that results.
        named = like.lexicon.adjustments.keys() & words_of(asked) or (
            like.same_verb(asked.verb, found.fact.verb) and not like.is_state(asked)
        )
        return (
            bool(named or (asked.verb == "save" and sign < 0))
            and not asked.has("total", "after it")
            and is_of_its_kind(found.fact, replace(asked, kinds=found.fact.kinds), like)
        )
    if found.how == "part" and asked.has("now", "left") and not found.fact.has("now", "left"):
        return False
    same_event = all(
        tells_the_same_event(term, asked, like) or (term.has("left") and len(terms) > 1)
        for term in terms
    )
    return (
        same_event and all_fit(terms, asked, like) and _has_all_that_is_listed(found, asked, like)
    )


def _all_but(found: Found, asked: Fact, like: Likeness) -> bool:
    """ "How many are not pink?" takes in each variety but that one."""
    others = [fact for fact in like.given if fact not in found.used]
    return (
        len(others) == 1
        and mods_of(asked) <= words_of(*others)
        and not mods_of(asked) & words_of(*found.terms)
    )


def a_conversion(found: Found, asked: Fact, like: Likeness) -> bool:
    """One amount, in the unit that is asked for."""
    plain = not asked.has("left", "negated", "start") and not found.is_gap
    return plain and asked.unit == found.fact.unit and an_amount(found, asked, like)
