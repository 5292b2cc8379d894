"""Doubts about times, distances and sums of money that cannot be combined as they stand."""

from collections.abc import Iterator

from engine.readers.grammar.checking.doubts.registry import Finding, Use, doubt
from engine.readers.grammar.checking.likeness import meet, words_of

_STEM = 6  # letters that "delivery" and "delivered" share


@doubt
def tendered_for_spent(use: Use) -> Iterator[Finding]:
    for fact in use.facts if use.operators == {"/"} else ():
        if fact.measure == "money" and fact.has("with with") and fact.has("size"):
            yield fact, "This is what was handed over, and there may have been change."


@doubt
def charge_left_out(use: Use) -> Iterator[Finding]:
    asked = {word[:_STEM] for word in words_of(use.asked)}
    told = (fact for fact in use.facts if fact.where != use.asked.where)
    asked -= {word[:_STEM] for word in words_of(*told)}
    for fact in use.like.given if use.asked.measure == "money" else ():
        named = any(party.head[:_STEM] in asked for party in fact.cast("agent") if not party.named)
        if named and fact.measure == "money" and fact not in use.facts and not fact.per:
            yield fact, "The question speaks of this, and the working leaves it out."


@doubt
def times_that_overlap(use: Use) -> Iterator[Finding]:
    """Those who work together, or start at once, do not take the sum of their times."""
    facts, words = use.like.facts, use.like.facts.story_words
    if use.asked.measure != "time" or not use.operators <= {"+", "*"} or len(use.facts) < 2:
        return
    jointly = "together" in facts.question_words and all(f.has("with in") for f in use.facts)
    at_once = {"at", "once"} <= words or {"at", "same", "time"} <= words
    if jointly or (at_once and any(fact.per for fact in use.facts)):
        yield use.asked, "These times run side by side, and not one after another."


@doubt
def distances_with_no_direction(use: Use) -> Iterator[Finding]:
    facts, lexicon = use.like.facts, use.like.lexicon
    if len(use.facts) == 2 and "apart" in facts.question_words and use.only_adds_up:
        one, other = use.facts
        directed = any(lexicon.has("direction_word", word) for word in facts.words)
        if meet(one.cast("source"), other.cast("source")) and not directed:
            yield use.asked, "We are not told which way each of them lies."


@doubt
def one_side_for_each(use: Use) -> Iterator[Finding]:
    like = use.like
    regular = any(like.lexicon.has("regular_word", word) for word in like.facts.words)
    if use.asked.attribute == "perimeter" and use.operators == {"*"} and not regular:
        for fact in like.given:
            if fact.has("one") and "side" in fact.generic:
                yield fact, "We are not told that the other sides are the same."


@doubt
def limit_for_amount(use: Use) -> Iterator[Finding]:
    supposed = "limit" in use.like.facts.question_words or use.asked.has("can")
    for fact in use.facts if use.operators <= {"*", "/"} and not supposed else ():
        if fact.head == "limit":
            yield fact, "This is only the most that is allowed."
