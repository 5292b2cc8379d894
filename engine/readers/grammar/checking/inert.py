"""What is told with no number withholds an answer, unless it is one of these few kinds."""

from collections.abc import Callable

from engine.readers.grammar.checking.contrast import apart, other_kind
from engine.readers.grammar.checking.effects import effect
from engine.readers.grammar.checking.found import Found
from engine.readers.grammar.checking.likeness import Likeness, words_of
from engine.readers.grammar.facts.record import Fact

_DIVISIONS = ("share", "groups", "remainder")


def is_inert(fact: Fact, found: Found, asked: Fact, like: Likeness) -> bool:
    if fact.where == asked.where:
        return True
    if is_an_uncounted_conjunct(fact, found.used, like):
        return _is_the_unknown(fact, found, asked, like) or (
            found.how in ("total", "gap", "after")
            and not asked.measure
            and bool(other_kind(fact, asked, like))
        )
    return any(kind(fact, found, asked, like) for kind in _KINDS)


def leaves_a_formula_alone(fact: Fact, found: Found, like: Likeness) -> bool:
    """A formula holds only of exact amounts, of which nothing is then lost."""
    if fact.status == "given":
        return not fact.has("hedged")
    later = fact.clause > min(used.clause for used in found.used)
    lost = like.sense(fact) in ("use", "go", "remove", "fall") and fact.verb != "use"
    return not (later and lost) or fact.has("plan", "need", "can", "negated")


def is_an_uncounted_conjunct(fact: Fact, used: frozenset[Fact], like: Likeness) -> bool:
    """ "3 pens and a ruler", "Sara and her 3 friends"."""
    beside = (other for other in used if abs(other.clause - fact.clause) <= 1)
    listed = (
        fact.has("gapped", "listed")
        and (fact.head or fact.has("left"))
        and (fact.status == "single" or not fact.has("equally"))
    )
    return bool(listed) and any(other.verb == fact.verb for other in beside)


def _sets_the_scene(fact: Fact, found: Found, asked: Fact, like: Likeness) -> bool:
    """It comes before every amount, and is not a count that they go on from."""
    first = min(found.used, key=lambda used: used.span, default=fact)
    counts = fact.status == "vague" and like.alike(fact, found.fact) and bool(fact.head)
    goes_on = found.how in ("after", "total") and like.is_state(asked) and not like.is_state(first)
    return fact.clause < first.clause and not (
        counts and goes_on and not like.same_verb(fact.verb, first.verb)
    )


def _is_the_unknown(fact: Fact, found: Found, asked: Fact, like: Likeness) -> bool:
    """ "Some flew away", or "the rest are blue", where that is what the working finds."""
    if fact.status == "single":
        return False
    if found.how == "moved":
        return like.same_verb(asked.verb, fact.verb) or effect(fact, found.fact, like) == found.sign
    if fact.has("left", "others") and fact.status == "rest":
        taken = found.how == "rest" or (
            found.how in (*_DIVISIONS, "product", "part") and len(found.used) > 2
        )
        return (taken or found.how == "remainder") and not (
            found.how == "rest" and asked.has("left") and like.flow(fact) == "lost"
        )
    return (
        found.how == "rest"
        and not apart(fact, asked, like)
        and bool(words_of(fact) & words_of(asked))
    )


def _only_describes(fact: Fact, found: Found, asked: Fact, like: Likeness) -> bool:
    """ "The boxes are heavy" says what something is like, and counts nothing more."""
    named = fact.status == "rest" or fact.has("subject") or not like.alike(fact, found.fact)
    return (
        like.is_state(fact)
        and named
        and not fact.has("negated")
        and like.sense(fact) != "cost"
        and not fact.per
    )


def _does_nothing_to_the_count(fact: Fact, found: Found, asked: Fact, like: Likeness) -> bool:
    """Washing them, or wanting a bike, leaves as many as there were."""
    wished = fact.has("plan", "need", "to") or fact.verb == "want"
    harmless = like.lexicon.has("harmless_verb", fact.verb) and not fact.has("negated")
    return (wished or harmless) and not (
        like.same_verb(asked.verb, fact.verb) and fact.status == "vague" and found.how == "total"
    )


def _concerns_other_things(fact: Fact, found: Found, asked: Fact, like: Likeness) -> bool:
    """ "He books a cruise" moves nothing that is counted, and no money either."""
    counted = any(
        like.alike(fact, used) or like.counts(fact, like.per_of(used) or "-") for used in found.used
    )
    moves = like.sense(fact) in like.lexicon.effects
    paid = any(used.measure == "money" for used in found.used)
    return (
        bool(fact.head)
        and not counted
        and not like.is_person(fact.head)
        and not (moves and paid)
        and not fact.has("negated")
        and not like.is_state(fact)
    )


def _tells_of_the_sharing(fact: Fact, found: Found, asked: Fact, like: Likeness) -> bool:
    """ "She shares them equally", where the working does just that."""
    shares = (
        like.sense(fact) in ("share", "put")
        or fact.has("equally")
        or bool(fact.per)
        or not {"same", "equal"}.isdisjoint(words_of(fact))
    )
    same = like.same_verb(asked.verb, fact.verb) and fact.status == "rest"
    return found.how in (*_DIVISIONS, "product") and (shares or same) and not fact.has("negated")


def _names_what_is_paid_for(fact: Fact, found: Found, asked: Fact, like: Likeness) -> bool:
    """ "She buys a hat" is told again by the hat's price."""
    priced = [
        used for used in found.used if used.measure == "money" and fact.head in words_of(used)
    ]
    return (
        like.sense(fact) == "get" and bool(fact.head) and bool(priced) and not fact.has("negated")
    )


_KINDS: tuple[Callable[[Fact, Found, Fact, Likeness], bool], ...] = (
    _sets_the_scene,
    _is_the_unknown,
    _only_describes,
    _does_nothing_to_the_count,
    _concerns_other_things,
    _tells_of_the_sharing,
    _names_what_is_paid_for,
)
