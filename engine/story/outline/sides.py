"""Says which amount is which side of a comparison, and what a fraction is a fraction of."""

from itertools import permutations

from engine.story.entities import any_match
from engine.story.facets import described, facets, is_dated
from engine.story.outline.sketch import Sketch
from engine.story.outline.strangers import does_the_same, has_stranger
from engine.story.outline.sums import is_count
from engine.story.quantity import Quantity
from engine.story.story import Var
from engine.story.things import related


def link_comparison(sketch: Sketch) -> None:
    """Two sides, and an amount for each; the question may be one of those."""
    story, asked = sketch.story, sketch.asked
    sketch.require(len(sketch.sides) == 2 and not sketch.rates and not sketch.vague)
    sketch.require(not any(q.per or q.has("rest", "negated", "base") for q in sketch.sides))
    amounts = [*sketch.amounts, *([asked] if asked else [])]
    if asked and _link_total(sketch, asked):
        return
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


def _own_words(side: Quantity, other: Quantity) -> frozenset[str]:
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


def _may_be(sketch: Sketch, side: Quantity, other: Quantity, amount: Quantity) -> bool:
    """Nothing in the amount's words belongs to the other side, or to some third thing."""
    words, mine = described(amount), facets(amount)
    if _own_words(other, side) & words and not _own_words(side, other) & words:
        return False
    if not (sketch.is_kind(side.thing, amount.thing) or sketch.is_kind(amount.thing, side.thing)):
        return False
    if side.thing.attribute and amount.thing.attribute not in ("", side.thing.attribute):
        return False
    if not _own_words(side, other) <= words | sketch.story.told and not amount.has("asked"):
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


def take_fraction(sketch: Sketch) -> Quantity:
    """A fraction told after the story's one amount is a fraction of that amount."""
    story = sketch.story
    parts = [q for q in sketch.sides if q.has("fraction")]
    sketch.require(len(parts) == 1 and len(sketch.sides) == 2 and len(sketch.amounts) == 1)
    part, whole = parts[0], sketch.amounts[0]
    base = part.whole
    assert base is not None
    sketch.require(base in sketch.sides and not base.has("rest") and not part.per)
    sketch.require(whole.order < part.order and not whole.has("left", "now", "some of", "sorted"))
    sketch.require(
        whole.is_state
        or whole.sense in ("get", "make", "cost", "weigh")
        or whole.has("ongoing", "goal")
    )
    same_thing = related(story.lexicon, base.thing, whole.thing)
    stuff = bool(whole.thing.measure) and not base.thing.measure
    sketch.require(same_thing or stuff or base.thing.head in described(whole))
    sketch.require(not (base.owners and whole.owners) or base.owners == whole.owners)
    if not same_thing:
        for quantity in (part, base):
            quantity.thing = whole.thing
            story.vars[quantity.var].unit, story.vars[quantity.var].words = None, whole.thing.words
    base.status = "matched"
    story.equate(base.var, whole.var, base.span)
    part.flags |= {"some of"} if part.sense not in ("rise", "fall") else set()
    sketch.sides = []
    return part


def _link_total(sketch: Sketch, asked: Quantity) -> bool:
    """One of the two amounts is both sides together, and the other is one of the sides."""
    story = sketch.story
    pairs = [
        q
        for q in sketch.amounts
        if story.vars[q.var].value == 2 and q.has("aside", "definite") and not q.thing.measure
    ]
    amounts = [q for q in sketch.amounts if q not in pairs]
    if len(amounts) != 1:
        return False
    given = amounts[0]
    totals = [
        q for q in (given, asked) if _is_both(sketch, q) or any(p.frame == q.frame for p in pairs)
    ]
    if len(totals) != 1:
        return False
    total, single = totals[0], asked if totals[0] is given else given
    sketch.require(
        not any(
            q.per or q.moment or q.has("left", "start", "negated", "planned", "more")
            for q in (given, asked)
        )
    )
    sketch.require(
        all(
            sketch.is_kind(total.thing._replace(attribute=side.thing.attribute), side.thing)
            for side in sketch.sides
        )
    )
    sketch.require(
        total is given
        or (
            not has_stranger(sketch, asked, [given, *sketch.sides])
            and all(does_the_same(sketch, asked, q) for q in sketch.sides)
        )
    )
    sketch.require(
        total is asked or not has_stranger(sketch, asked.but(owners=()), [given, *sketch.sides])
    )
    first, second = sketch.sides
    named = [
        side
        for side, other in ((first, second), (second, first))
        if _own_words(side, other) & described(single) and _may_be(sketch, side, other, single)
    ] or _named_by_size(sketch, single)
    sketch.require(len(named) == 1)
    story.equate(named[0].var, single.var, single.span)
    story.total("partition", total, [(1, first), (1, second)])
    for pair in pairs:
        story.retire(pair)
        story.apart[pair] = "it only counts the two that are compared"
    return True


def _is_both(sketch: Sketch, amount: Quantity) -> bool:
    first, second = sketch.sides
    hits = [
        bool(_own_words(a, b) & described(amount)) for a, b in ((first, second), (second, first))
    ]
    compared = (sketch.story.quote(side.span) for side in sketch.sides)
    if any(len(side.owners) > 1 for side in sketch.sides) or any(
        " and " in words for words in compared
    ):
        return False
    listing = (
        len(amount.owners) > 1
        or bool(amount.thing.either)
        or any(len(m.entities) > 1 for m in amount.marks)
    )
    return (all(hits) and listing) or (
        not any(hits) and (amount.has("total", "they") or amount.verb == "total")
    )


def _named_by_size(sketch: Sketch, asked: Quantity) -> list[Quantity]:
    """ "The lighter one" is the side that the comparison makes the smaller."""
    story = sketch.story
    signs = {scale.sign for word in sketch.words if (scale := story.lexicon.comparatives.get(word))}
    gaps = [e for e in story.equations[: story.stated] if e.kind == "difference"]
    if (
        not asked.has("asked")
        or len(signs) != 1
        or len(gaps) != 1
        or gaps[0].cue not in story.lexicon.comparatives
    ):
        return []
    wanted = gaps[0].left if signs.pop() > 0 else gaps[0].terms[0]
    return [side for side in sketch.sides if side.var == wanted]


def _nothing_changes(sketch: Sketch) -> bool:
    """What was done stays done, but a count can be changed by a later event."""
    counts = any(side.is_state and not side.in_slot("doing") for side in sketch.sides)
    return not counts or len({(q.sense, q.has("left", "now")) for q in sketch.amounts}) == 1


def _is_pairing(sketch: Sketch, pair: tuple[Quantity, ...], by_name: bool) -> bool:
    """Of only two amounts, one may be known as the side that the other is not."""
    trios = list(zip(sketch.sides, sketch.sides[::-1], pair, strict=True))
    named = [bool(_own_words(side, other) & described(q)) for side, other, q in trios]
    # A told amount that is not named as a side may be the total of both.
    known = [
        name or q.has("asked") or not _own_words(side, other) or _is_like(q, pair)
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
    return all(_may_be(sketch, *trio) for trio in trios) and (
        all(named) and same_deed if by_name else any(named) and all(known)
    )


def _alike_deeds(sketch: Sketch, side: Quantity, amount: Quantity, telling: bool) -> bool:
    if sketch.story.lexicon.verbs.same(side.verb, amount.verb):
        return True
    told, asked = (amount, side) if side.order > amount.order else (side, amount)
    return not telling and (
        does_the_same(sketch, asked, told) or {side.sense, amount.sense} <= {"do", ""}
    )


def link_difference(sketch: Sketch) -> None:
    """ "What is the difference…?" in a story of just two amounts, where it names no third."""
    story = sketch.story
    assert story.target is not None
    sketch.require(len(sketch.amounts) == 2 and not sketch.sides)
    first, second = sketch.amounts
    sketch.require(
        sketch.is_kind(first.thing, second.thing) and first.thing.unit == second.thing.unit
    )
    sketch.require(not sketch.rates and first.status == second.status == "given")
    attributes = {story.lexicon.units.attributes.get(word, "") for word in sketch.words}
    sketch.require(
        attributes <= {"", first.thing.attribute}
        or (not first.thing.attribute and len(attributes) < 3)
    )
    lexicon = story.lexicon
    for word in sketch.words - story.told:
        dated = is_dated(story, word) and word not in ("before", "after")
        sketch.require(
            not dated and word not in lexicon.names and word not in ("total", "not", "other")
        )
        entry = lexicon.entry(word)
        plain = (
            word in lexicon.closed
            or lexicon.has("gap_word", word)
            or lexicon.has("gap_word", entry.noun)
        )
        sketch.require(
            plain
            or {entry.noun, *entry.verbs} & (story.told | {"be", "do", "have"})
            or entry.noun in lexicon.units.attributes
        )
    if second.is_state != first.is_state:
        ends = bool(sketch.words & {"now", "left", "after", "end", "still", "remain"})
        event = second if first.is_state else first
        sketch.require(
            ends == second.has("left", "now") and event.verb.partition("_")[0] in sketch.words
        )
    else:
        sketch.require(
            not sketch.vague
            or not sketch.words & {q.verb for q in sketch.vague}
            or sketch.words & {"before", "after"}
        )
    larger, smaller = sorted(sketch.amounts, key=lambda q: -(story.vars[q.var].value or 0))
    gap = wanted = story.target.vars[0]
    if story.gap_asked != "difference":
        sketch.require(
            is_count(first) and is_count(second) and (first.has("start") or second.has("now"))
        )
        sketch.require((larger is second) == (story.gap_asked == "increase"))
    if story.vars[wanted].unit == "percent":
        sketch.require(story.gap_asked != "difference")
        gap = story.new_var(Var(f"the {story.gap_asked}"))
        story.product("scale", gap, (wanted, first.var), story.target.span, "of")
    story.vars[gap].words = first.thing.words
    story.sum(
        "difference", larger.var, ((1, smaller.var), (1, gap)), story.target.span, "difference"
    )
    for vague in sketch.vague:
        story.quantities.remove(vague)
