"""What is told with no number, once counting has begun, withholds the answer.

Only the kinds below are let pass. They hold for any chain, whatever its steps mean.
"""

from collections.abc import Callable

from engine.readers.grammar.checking.doubts import Use
from engine.readers.grammar.checking.likeness import meet, words_of
from engine.readers.grammar.facts.record import Fact


def unaccounted(use: Use) -> Fact | None:
    for fact in use.like.facts.told:
        later = fact.clause >= use.facts[0].clause and fact.where != use.asked.where
        if later and fact.status != "given" and not any(kind(fact, use) for kind in _KINDS):
            return fact
    return None


def _is_the_unknown(fact: Fact, use: Use) -> bool:
    """ "Some flew away" or "the rest are blue", where the working can find it."""
    like, asked = use.like, use.asked
    if fact.status == "single" or not use.operators & {"-", "/", "rem"}:
        return False
    if fact.has("equally") and "/" not in use.operators:
        return False
    if like.is_state(fact) or fact.has("need") or "rem" in use.operators:
        return True
    counted_after = any(like.is_state(f) and f.clause >= fact.clause for f in use.facts)
    return like.same_verb(asked.verb, fact.verb) or counted_after or not like.is_state(asked)


def _tells_of_the_sharing(fact: Fact, use: Use) -> bool:
    """ "She shares them equally", where the working does just that."""
    like = use.like
    even = fact.has("equally") or fact.per or {"same", "equal"} & words_of(fact)
    if use.operators & {"/", "up", "down", "rem", "gcd", "lcm"}:
        return bool(even or like.sense(fact) in ("share", "put") or fact.has("if"))
    return bool(fact.per) and "*" in use.operators


def _tells_the_time(fact: Fact, use: Use) -> bool:
    """ "When the workers are finished", "before she spent her money", "if it rains"."""
    idle = fact.has("if") and use.like.sense(fact) not in use.like.lexicon.effects
    retold = fact.has("after") and any(fact.verb == used.verb for used in use.facts)
    idle = idle or (retold and fact.status == "rest" and not fact.has("left"))
    return (idle or fact.has("when", "before")) and not fact.has("total")


def _moves_only_its_subject(fact: Fact, use: Use) -> bool:
    """ "She sits down", where it is not people who are counted."""
    like = use.like
    alone = fact.status == "single" and fact.head == "person"
    paying = like.lexicon.has("paying_verb", fact.verb)
    return alone and not paying and not like.is_person(use.asked.head)


def _hands_over_a_whole(fact: Fact, use: Use) -> bool:
    """ "She gives him all of hers", where the working adds their two counts."""
    added = use.operators == {"+"} and all(map(use.like.is_state, use.facts))
    receives = meet(fact.cast("recipient"), use.asked.cast("agent"))
    return added and receives and fact.has("total") and use.like.sense(fact) == "give"


def _only_describes(fact: Fact, use: Use) -> bool:
    """ "The boxes are heavy" counts nothing more."""
    like = use.like
    one_more = fact.head and like.alike(fact, use.asked) and not use.asked.measure
    return like.is_state(fact) and not one_more and not fact.has("negated")


def _does_nothing_to_the_count(fact: Fact, use: Use) -> bool:
    """Washing them, wanting a bike or losing none leaves as many as there were."""
    lexicon = use.like.lexicon
    owed = fact.has("need") and lexicon.has("paying_verb", fact.verb)
    wished = fact.has("plan", "need", "to") or fact.verb == "want"
    return (wished and not owed) or fact.has("none") or lexicon.has("harmless_verb", fact.verb)


def _concerns_other_things(fact: Fact, use: Use) -> bool:
    """ "He books a cruise" moves nothing that is counted, and no money either."""
    like = use.like
    counted = {word for told in (*use.facts, use.asked) for word in words_of(told)}
    things = {word for kind in fact.kinds for word in (kind.head, *kind.mods)}
    paid = any(used.measure == "money" for used in use.facts)
    vague = (
        like.lexicon.has("vague_word", fact.head)
        or fact.head.endswith("ful")
        or fact.has("own", "total")
    )
    moves = like.sense(fact) in like.lexicon.effects
    # In "2 cats, 3 dogs and a rabbit", the rabbit is one of the pets.
    classed = all(use.asked.head != used.head for used in use.facts) and use.only_adds_up
    listed = fact.has("listed", "gapped") and classed and not like.is_person(fact.head)
    return bool(fact.head) and not (things & counted or vague or listed or (moves and paid))


def _is_told_again(fact: Fact, use: Use) -> bool:
    """ "She buys a hat" is told again by the hat's price, and "a line" by its length."""
    like = use.like
    priced = any(f.measure == "money" and fact.head in words_of(f) for f in use.facts)
    beside = (f for f in use.facts if like.is_state(f) and f.clause == fact.clause + 1)
    measured = any(f.measure and fact.head in words_of(f) for f in beside)
    return (like.sense(fact) == "get" and priced) or measured


_KINDS: tuple[Callable[[Fact, Use], bool], ...] = (
    _is_the_unknown,
    _tells_of_the_sharing,
    _tells_the_time,
    _moves_only_its_subject,
    _hands_over_a_whole,
    _only_describes,
    _does_nothing_to_the_count,
    _concerns_other_things,
    _is_told_again,
)
