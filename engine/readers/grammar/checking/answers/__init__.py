"""Whether what a working finds is what the question asks: one test for each way of finding it."""

from collections.abc import Callable

from engine.readers.grammar.checking.answers.amounts import a_conversion, an_amount, lacks
from engine.readers.grammar.checking.answers.divisions import a_share, the_groups, the_remainder
from engine.readers.grammar.checking.answers.gaps import a_factor, the_difference, the_whole
from engine.readers.grammar.checking.answers.remains import the_rest, the_shortfall
from engine.readers.grammar.checking.answers.stocks import the_change, the_end, the_start
from engine.readers.grammar.checking.found import Found, How
from engine.readers.grammar.checking.likeness import Likeness, words_of
from engine.readers.grammar.checking.strangers import names_a_stranger
from engine.readers.grammar.facts.record import ANY, Fact


def answers(found: Found, asked: Fact, like: Likeness) -> bool:
    if found.how not in _TESTS or names_a_stranger(asked, found, like):
        return False
    if found.how == "formula":
        return True
    a_share = found.how in ("factor", "percent") or found.fact.has("factor")
    if asked.has("share of") != a_share and not (found.fact.has("factor") and asked.has("much")):
        return False
    if asked.degree or asked.head in ("difference", "ratio"):
        shortfall = (
            asked.standard is None and lacks(asked, like) and (found.how == "rest" or found.sign)
        )
        if found.how not in ("gap", "short", "moved") and not shortfall:
            return False
    return _is_per_what_is_asked(found, asked, like) and _TESTS[found.how](found, asked, like)


def _is_per_what_is_asked(found: Found, asked: Fact, like: Likeness) -> bool:
    per, units = found.fact.per, like.lexicon.units
    if found.how == "remainder" or not (per or asked.per):
        return True
    if not per:
        return found.how == "groups" or asked.per in found.fact.generic
    if not asked.per:
        singly = (asked.has("average", "one") and found.how != "total") or any(
            like.related(per, head) for head in asked.generic
        )
        named = (asked.attribute == "speed" and found.how == "share") or not {
            "rate",
            "unit",
        }.isdisjoint(words_of(asked))
        member = (
            found.how == "share"
            and like.is_person(per)
            and len(asked.cast("agent", "recipient")) == 1
            and "equally" in like.facts.words
        )
        return singly or named or member or (found.how == "gap" and not units.named(per))
    if ANY in (per, asked.per) or like.related(per, asked.per) or units.named(asked.per) == per:
        return True
    counted = any(fact.head and like.counts(fact, asked.per) for fact in like.given)
    return (like.is_person(per) and like.is_person(asked.per)) or not (
        units.named(asked.per) or counted
    )


_TESTS: dict[How, Callable[[Found, Fact, Likeness], bool]] = {
    **dict.fromkeys(("total", "product", "side", "part", "formula"), an_amount),
    "converted": a_conversion,
    "after": the_end,
    "before": the_start,
    "moved": the_change,
    "rest": the_rest,
    "short": the_shortfall,
    "gap": the_difference,
    "groups": the_groups,
    "share": a_share,
    "remainder": the_remainder,
    "factor": a_factor,
    "percent": a_factor,
    "whole": the_whole,
}
