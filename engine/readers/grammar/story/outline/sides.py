"""Says which amount is which side of a comparison."""

from itertools import permutations

from engine.readers.grammar.story.entities import any_match
from engine.readers.grammar.story.facets import described, facets
from engine.readers.grammar.story.outline.sketch import Sketch
from engine.readers.grammar.story.outline.strangers import does_the_same, has_stranger
from engine.readers.grammar.story.quantity import Quantity


def link_comparison(sketch: Sketch) -> None:
    """Two sides, and an amount for each; the question may be one of those."""
    story, asked = sketch.story, sketch.asked

    amounts = [*sketch.amounts, *([asked] if asked else [])]

    sketch.require(len(amounts) == 2 or (asked is None and _nothing_changes(sketch)))
    pairings = [
        pair for pair in permutations(amounts, 2) if _is_pairing(sketch, pair, len(amounts) > 2)
    ]
    sketch.require(len(pairings) == 1)
    for side, amount in zip(sketch.sides, pairings[0], strict=True):
        sketch.require(not amount.has("total", "they", "left", "start", "negated", "planned"))
        sketch.require(
            len(amount.owners) < 2 and not (amount.thing.either or amount.per or amount.moment)
        )
        sketch.require(
            not (amount.has("more", "some of") and (side.is_state or asked))
            or amount.has("subject")
        )
        side.status = "matched"
        story.equate(side.var, amount.var, side.span)
    for other in (q for q in amounts if q not in pairings[0]):
        sketch.require(all(_is_neither(sketch, other, side) for side in sketch.sides))
        story.apart[other] = "it is not one of the two amounts that are compared"


def own_words(side: Quantity, other: Quantity) -> frozenset[str]:
    """In "male members than female", "members" is said of both."""
    shared = {side.thing.head} if side.thing.mods and not other.thing.mods else set()
    return described(side) - described(other) - shared


def _is_neither(sketch: Sketch, amount: Quantity, side: Quantity) -> bool:
    """Whether the amount has words of its own where this side has the words that set it apart."""
    rival = next(other for other in sketch.sides if other is not side)
    if amount.is_state != side.is_state or not sketch.is_kind(side.thing, amount.thing):
        return True
    telling = {slot for slot, words in facets(side).items() if words - described(rival)}
    slots = {"for", "place"} if telling & {"for", "place"} and side.has("subject") else telling
    return any(facets(amount).get(slot, frozenset()) - described(side) for slot in slots)


def _is_like(amount: Quantity, pair: tuple[Quantity, ...]) -> bool:
    return all(q.stated and facets(q).keys() == facets(amount).keys() for q in pair)


def may_be_side(sketch: Sketch, side: Quantity, other: Quantity, amount: Quantity) -> bool:
    """Nothing in the amount's words belongs to the other side, or to some third thing."""
    words, mine = described(amount), facets(amount)
    if own_words(other, side) & words and not own_words(side, other) & words:
        return False
    if not (sketch.is_kind(side.thing, amount.thing) or sketch.is_kind(amount.thing, side.thing)):
        return False
    if side.thing.attribute and amount.thing.attribute not in ("", side.thing.attribute):
        return False
    if not own_words(side, other) <= words | sketch.story.told and not amount.has("asked"):
        return False
    rivals = facets(other)
    for slot, own in facets(side).items():
        telling = own - rivals.get(slot, frozenset())
        if (
            slot in mine
            and not (telling or own) & words
            and slot != "verb"
            and (telling or slot != "thing")
        ):
            return False
        if (
            slot == "verb"
            and slot in mine
            and not own & words
            and not _alike_deeds(sketch, side, amount, bool(telling))
        ):
            return False
    return not amount.has("asked") or not has_stranger(sketch, amount, sketch.sides)


def _nothing_changes(sketch: Sketch) -> bool:
    """What was done stays done, but a count can be changed by a later event."""
    counts = any(side.is_state and not side.in_slot("doing") for side in sketch.sides)
    return not counts or len({(q.sense, q.has("left", "now")) for q in sketch.amounts}) == 1


def _is_pairing(sketch: Sketch, pair: tuple[Quantity, ...], by_name: bool) -> bool:
    """Of only two amounts, one may be known as the side that the other is not."""
    trios = list(zip(sketch.sides, sketch.sides[::-1], pair, strict=True))
    named = [bool(own_words(side, other) & described(q)) for side, other, q in trios]
    # A told amount that is not named as a side may be the total of both.
    known = [
        name or q.has("asked") or not own_words(side, other) or _is_like(q, pair)
        for name, (side, other, q) in zip(named, trios, strict=True)
    ]
    held = all(
        not side.owners
        or not q.owners
        or any_match(side.owners, q.owners)
        or side.owners == other.owners
        for side, other, q in trios
    )
    same_deed = held and all(
        side.is_state == q.is_state
        or side.sense == "have"
        or (side.sense == "come" and does_the_same(sketch, side, q))
        for side, _, q in trios
    )
    return all(may_be_side(sketch, *trio) for trio in trios) and (
        all(named) and same_deed if by_name else any(named) and all(known)
    )


def _alike_deeds(sketch: Sketch, side: Quantity, amount: Quantity, telling: bool) -> bool:
    if sketch.story.lexicon.verbs.same(side.verb, amount.verb):
        return True
    told, asked = (amount, side) if side.order > amount.order else (side, amount)
    return not telling and (
        does_the_same(sketch, asked, told) or {side.sense, amount.sense} <= {"do", ""}
    )
