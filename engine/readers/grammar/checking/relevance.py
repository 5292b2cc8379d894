"""Shows that a number which a working leaves out cannot bear on the question."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from fractions import Fraction

from engine.readers.grammar.checking.contrast import OTHER_MEASURE, apart, other_kind, other_party
from engine.readers.grammar.checking.effects import adjustment, effect
from engine.readers.grammar.checking.found import Found
from engine.readers.grammar.checking.likeness import Likeness, mods_of, words_of
from engine.readers.grammar.facts.record import ANY, Fact

ONLY_NAMES = "it only says how many are meant"
_OF_A_STOCK = ("after", "before", "moved", "short", "rest")
_DIVISIONS = ("groups", "share", "remainder")


def why_unneeded(
    fact: Fact, values: Mapping[Fact, Fraction], found: Found, asked: Fact, like: Likeness
) -> str:
    """ "" if that cannot be shown. `values` has each given fact's number."""
    if fact.has("definite") or fact.where == asked.where:
        same = (used for used in found.used if values.get(used) == values[fact])
        if any(like.alike(fact, used) for used in same):
            return "it says again what was told before"
    # "The two months" are the months whose amounts are added.
    counts_terms = values[fact] in (len(found.terms), len(found.terms + found.against))
    named = fact.has("definite") and (not fact.measure or fact.where == asked.where)
    if fact.has("one") or (named and counts_terms and found.how in ("total", "gap")):
        return ONLY_NAMES
    if asked.measure == "money" and adjustment(fact, like):
        return ""
    if fact.standard and fact.has("compares"):
        return _compares_others(fact, found, asked, like)
    shares_out = fact.has("equally") or like.sense(fact) == "share" or fact.has("with among")
    if fact.has("clock", "ratio", "factor", "plus") or fact.per == "dozen" or fact.degree:
        return ""
    if (shares_out or fact.per) and asked.has("left") and found.how != "remainder":
        return ""
    return next(filter(None, (reason(fact, found, asked, like) for reason in _REASONS)), "")


def _sides(asked: Fact) -> list[Fact]:
    return [replace(asked, standard=None), *filter(None, [asked.standard])]


def _compares_others(fact: Fact, found: Found, asked: Fact, like: Likeness) -> str:
    """A comparison is not needed if what it would find is not asked for."""
    assert fact.standard is not None
    plain = [used for used in found.used if not used.has("compares")]
    finds = [
        side
        for side in (fact, fact.standard)
        if not any(like.alike(side, used) and not apart(used, side, like) for used in plain)
    ]
    reasons = [apart(side, wanted, like) for side in finds for wanted in _sides(asked)]
    return f"it is about {reasons[0]}" if reasons and all(reasons) else ""


def _counts_other_things(fact: Fact, found: Found, asked: Fact, like: Likeness) -> str:
    if not (fact.head or fact.unit) or like.alike(fact, asked) or _links(fact, found, asked, like):
        return ""
    if not fact.measure and not asked.measure and found.how != "groups":
        # "How many animals" must be known to leave it out, not merely not known to take it in.
        named = any(kind.head == used.head for kind in asked.kinds for used in found.used)
        if not named and not (
            like.lexicon.has("closed_kind", asked.head) and fact.head in like.lexicon.nouns
        ):
            return ""
    # Amounts told in one breath go together: "5 pens for $2".
    partners = [other for other in like.given if other.where == fact.where and other is not fact]
    if any(
        other.measure != fact.measure and (other in found.used or like.alike(other, asked))
        for other in partners
    ):
        return ""
    things = "money" if fact.measure == "money" else like.lexicon.plural(fact.unit or fact.head)
    return f"it counts {things}, which the question is not about"


def _links(fact: Fact, found: Found, asked: Fact, like: Likeness) -> bool:
    """Whether it could be a count for one of the working's rates, or one more of its amounts."""
    rates = {like.per_of(used) for used in (*found.used, asked)} - {""}
    if any(used.has("twice over") for used in found.used) or fact.head == "time":
        return True
    if not fact.per and any(
        like.counts(fact, per) and not (per == ANY and fact.measure == "money") for per in rates
    ):
        return True
    return any(like.alike(fact, used) for used in found.used) or (
        found.how == "groups" and like.counts(asked, fact.per or "-")
    )


def _is_ruled_out(fact: Fact, found: Found, asked: Fact, like: Likeness) -> str:
    denied = asked.has("negated") and found.how == "total" and mods_of(asked)
    return "the question leaves these out" if denied and denied <= words_of(fact) else ""


def _is_only_a_goal(fact: Fact, found: Found, asked: Fact, like: Likeness) -> str:
    def wished(one: Fact) -> bool:
        return one.has("need", "plan", "can") or like.sense(one) == "need"

    plain = found.how in ("total", "after", "gap", "before", "product") and not fact.per
    done = asked.has("past", "already", "now") and not asked.has("still", "left", "to")
    if plain and done and wished(fact) and not any(map(wished, (*found.used, asked))):
        return "it is only what is wanted, not what there is"
    return ""


def _comes_later(fact: Fact, found: Found, asked: Fact, like: Likeness) -> str:
    later = not like.is_state(fact) and fact.clause > max(used.clause for used in found.used)
    if later and asked.has("start") and found.how in ("gap", "total"):
        return "it comes after the time that is asked about"
    return ""


def _is_about_another(fact: Fact, found: Found, asked: Fact, like: Likeness) -> str:
    sides = _sides(asked)
    if found.how in _DIVISIONS and like.alike(fact, found.shared[0]):
        sides = [
            replace(
                found.shared[0],
                parties=asked.parties,
                kinds=asked.kinds if found.how != "groups" else found.shared[0].kinds,
            )
        ]
    moves = found.how in _OF_A_STOCK or (like.is_state(asked) and not like.is_state(fact))
    reasons = [
        _unmoved(fact, side, found, like) if moves else apart(fact, side, like) for side in sides
    ]
    if not all(reasons):
        return ""
    if reasons[0] == OTHER_MEASURE or not like.alike(fact, asked):
        # It is not what is asked for, but it may still be a count or a rate for that.
        if _links(fact, found, asked, like):
            return f"it is about {rival}" if (rival := _rival(fact, found, asked, like)) else ""
        return _counts_other_things(fact, found, asked, like)
    return f"it is about {reasons[0]}"


def _rival(fact: Fact, found: Found, asked: Fact, like: Likeness) -> str:
    """Of two counts for one rate, the question's words may pick out the one that is used."""
    own = replace(asked, kinds=(asked.kinds[0]._replace(head=""),), measure="", attribute="")
    if other := other_party(fact, own, "person", like) or other_party(fact, own, "time", like):
        return other
    wanted, words = words_of(asked), words_of(fact)
    for used in found.used:
        unasked = words - words_of(used)
        picks = wanted & words_of(used) - words and unasked and not wanted & unasked
        if like.alike(used, fact) and bool(used.per) == bool(fact.per) and picks:
            return " ".join(sorted(unasked))
    return ""


def _unmoved(fact: Fact, asked: Fact, found: Found, like: Likeness) -> str:
    """A stock is not changed by other things, nor by what other people do with their own."""
    stock = found.fact if found.how in ("moved", "rest") else asked
    if reason := other_kind(fact, stock, like):
        return reason
    if like.is_state(fact):
        elsewhere = other_party(fact, stock, "other", like) if found.how != "rest" else ""
        return other_party(fact, stock, "person", like) or elsewhere
    own = any(party.named for party in fact.cast("agent")) and not fact.has("part")
    acquires = like.flow(fact) == "gained" and not like.lexicon.has("taking_verb", fact.verb)
    return (
        other_party(fact, stock, "person", like)
        if own and acquires and not effect(fact, stock, like)
        else ""
    )


_REASONS: tuple[Callable[[Fact, Found, Fact, Likeness], str], ...] = (
    _counts_other_things,
    _is_ruled_out,
    _is_only_a_goal,
    _comes_later,
    _is_about_another,
)
