"""The running amount of a thing, whoever holds it: what "them" and "the rest" refer to."""

from itertools import combinations

from engine.core.refusal import CannotRead
from engine.readers.grammar.story.entities import any_match
from engine.readers.grammar.story.matching import of_thing
from engine.readers.grammar.story.nesting import narrower, same_description, takes_in
from engine.readers.grammar.story.quantity import GAINS, LOSSES, Quantity
from engine.readers.grammar.story.story import Story, Terms
from engine.readers.grammar.story.things import covers, distinct, related


def pool(story: Story, wanted: Quantity, rest: bool, without: tuple[Quantity, ...] = ()) -> Terms:
    """The signed amounts that make up `wanted`'s thing just before it.

    With `rest`, every part that the story has dealt with is taken off, whatever was done to it.
    """
    verbs = story.lexicon.verbs
    earlier = [
        q
        for q in story.facts()
        if q.order <= wanted.order and q not in without and not q.has("spare")
    ]
    kind = wanted.thing
    wanted = wanted.but(thing=wanted.among) if wanted.among else wanted
    facts = of_thing(story, wanted, earlier)
    earlier = [q for q in earlier if not q.has("base") or q.status == "open"]
    facts = [
        q
        for q in earlier
        if q in facts
        or (q.among and covers(story.lexicon, wanted.thing, q.among))
        or (
            q.whole is not None
            and (
                q.whole in facts
                or (q.whole.has("base") and related(story.lexicon, q.whole.thing, wanted.thing))
            )
        )
    ]
    if any(not q.has("aside") for q in facts):
        facts = [q for q in facts if not q.has("aside") or q.has("subject")]
    if wanted.has("base", "own") and wanted.owners:
        facts = [
            q
            for q in facts
            if not q.owners or any_match(wanted.owners, (*q.owners, *q.in_slot("to", "from")))
        ]
    terms: Terms = []
    for fact in facts:
        roots = [q for sign, q in terms if sign > 0]
        if not terms:
            if (
                fact.sense in LOSSES
                and len(facts) > 1
                and not all(verbs.same(f.verb, fact.verb) or f.has("echo") for f in facts)
                and not fact.has("subject")
            ):
                raise CannotRead("unlinked", fact.span)
            terms = [(1, fact)]
        elif fact.has("rest"):
            terms = [(1, fact)]
        elif fact.has("echo"):
            continue
        elif (
            fact.is_state
            and fact.has("left", "now", "total")
            and takes_in(story, fact, roots[0], True)
        ) or (fact.has("total") and verbs.same(fact.verb, roots[0].verb)):
            terms = [(1, fact)]
        elif sign := _sign(story, fact, roots, rest):
            if sign > 0 and not _adds_to(story, fact, roots):
                raise CannotRead(
                    "unlinked", fact.span, "It is not clear how this amount joins the others."
                )
            terms.append((sign, fact))
    if wanted.has("entire"):
        terms = [
            (sign, q)
            for sign, q in terms
            if sign > 0 and ((q.is_state and terms[0][1].is_state) or q.verb == terms[0][1].verb)
        ]
    parts = [q for sign, q in terms if sign < 0 and q.is_state]
    if (
        (len(terms) > 1 and any(q.thing.attribute for _, q in terms[1:]))
        or len({q.thing.attribute for sign, q in terms if sign > 0}) > 1
        or any(q.thing.attribute in ("radius", "diameter") for _, q in terms)
        or any(same_description(story, a, b) for a, b in combinations(parts, 2))
    ):
        raise CannotRead("unlinked", wanted.span, "It is not clear which amounts are meant.")
    if (
        wanted.has("base")
        and len({q.owners for sign, q in terms if sign > 0 and q.is_state and q.owners}) > 1
    ):
        raise CannotRead("unclear_reference", wanted.span)
    if wanted.has("rest") and any(
        q.is_state
        and q.order > wanted.order
        and q.stated
        and not q.has("asked", "total", "left", "now", "rest")
        and q.thing.mods
        and related(story.lexicon, q.thing, wanted.thing)
        and q.thing.key != kind.key
        for q in story.facts()
    ):
        raise CannotRead("unlinked", wanted.span, "A part is told after “the rest”.")
    if len(terms) > 1:
        story.leap("pooled", wanted.span)
    if any(
        q.sense in ("cost", "need", "tender")
        or (q.has("goal") != terms[0][1].has("goal") and sign > 0)
        for sign, q in terms[1:]
    ) and not all(q.sense == terms[0][1].sense for _, q in terms):
        raise CannotRead("unlinked", wanted.span)
    return terms


def _adds_to(story: Story, fact: Quantity, roots: list[Quantity]) -> bool:
    """Whether an amount is plainly a further one, not a retelling, a part or a target."""
    first = roots[0]
    if fact.has("aside") != first.has("aside") or (
        (fact.status == "derived") != (first.status == "derived")
        and not (
            fact.has("more") or first.has("more") or fact.row == first.row or fact.sense in GAINS
        )
    ):
        return False
    if len(first.owners) > len(fact.owners) > 0 and any_match(first.owners, fact.owners):
        return False
    # Taking things "to" somewhere, or having "another 15 to sort", may only place some of them.
    if (fact.verb == "take" and fact.in_slot("to")) or (
        fact.is_state and fact.has("more") and fact.in_slot("for", "to")
    ):
        return False
    if fact.has("more") or fact.row == first.row or not fact.is_state:
        return True
    return first.is_state and all(
        distinct(story.lexicon, fact.thing, root.thing) or _held_apart(fact, root) for root in roots
    )


def _held_apart(one: Quantity, other: Quantity) -> bool:
    for pair in (
        (one.owners, other.owners),
        (one.in_slot("place"), other.in_slot("place")),
        (one.in_slot("doing", "object"), other.in_slot("doing", "object")),
    ):
        if all(pair) and pair[0] != pair[1] and (pair[0][0].person == pair[1][0].person):
            return True
    return False


def _sign(story: Story, fact: Quantity, roots: list[Quantity], rest: bool) -> int:
    verbs = story.lexicon.verbs
    part = (
        fact.has("some of", "sorted", "fraction", "negated")
        or fact.verb == "keep"
        or fact.whole in roots
        or (
            fact.verb == roots[0].verb
            and len(roots[0].owners) > len(fact.owners) > 0
            and any_match(roots[0].owners, fact.owners)
        )
        or any(
            narrower(story, root, fact)
            for root in roots
            if root.is_state == fact.is_state and (root.is_state or root.has("total"))
        )
    )
    if fact.is_state:
        if (
            part
            or (
                rest and not fact.owners and roots[0].owners and fact.marks and not fact.has("more")
            )
            or (fact.in_slot("doing") and not fact.has("more") and not roots[0].in_slot("doing"))
        ):
            return -1 if rest or fact.has("negated") else 0
        return 1
    if (
        verbs.same(fact.verb, roots[0].verb)
        and not (part or fact.has("some of"))
        and fact.has("goal") == roots[0].has("goal")
    ):
        return 1
    giver_holds = not fact.owners or any(
        any_match(fact.owners, root.owners) or not root.owners for root in roots
    )
    if fact.sense == "give":
        receives = any(any_match(fact.in_slot("to"), root.owners) for root in roots)
        return (receives or (not giver_holds and not part)) - (
            giver_holds or (part and not receives)
        )
    if fact.sense in LOSSES:
        if (
            roots[0].owners
            and fact.owners
            and not giver_holds
            and roots[0].owners[0].person
            and not part
            and not (fact.verb == "eat" and roots[0].sense == "make")
        ):
            raise CannotRead("unlinked", fact.span)
        return -1
    kept_back = fact.verb == "save" and roots[0].verb != "save" and fact.thing.measure != "money"
    taken = fact.verb == "take" and not giver_holds and not fact.has("more")
    if rest and (kept_back or taken):
        return -1
    if fact.verb == "buy" and roots[0].sense == "make" and not giver_holds:
        return -1  # what one makes and another buys is sold
    if fact.sense in GAINS and not part:
        if (
            fact.sense == "get"
            and roots[0].is_state
            and not (roots[0].owners and giver_holds)
            and not fact.has("more")
        ):
            return -1 if rest else 0
        return 1
    if fact.sense == "put" and (fact.has("more") or fact.verb == "add") and giver_holds:
        return 1
    if fact.has("more") and fact.sense == "put":
        return 1
    return -1 if rest else 0


def link_to_pool(
    story: Story, quantity: Quantity, rest: bool, without: tuple[Quantity, ...] = ()
) -> bool:
    terms = pool(story, quantity, rest, (quantity, *without))
    if (
        quantity.has("base")
        and not quantity.has("rest")
        and len(terms) > 1
        and any(sign < 0 for sign, _ in terms)
    ):
        story.leap("part of what is left", quantity.span)
    if not terms or (
        quantity.has("rest")
        and not any(sign < 0 for sign, _ in terms)
        and not terms[0][1].has("rest", "left")
    ):
        return False
    if (
        quantity.has("rest")
        and quantity.has("sorted")
        and not quantity.owners
        and terms[0][1].sense == "have"
    ):
        quantity.owners = terms[0][1].owners
    story.total("partition", quantity, terms)
    return True
