"""Adds up amounts told side by side, with whatever is then added to or taken from them."""

from engine.readers.grammar.story.effects import holders
from engine.readers.grammar.story.entities import any_match
from engine.readers.grammar.story.facets import described, facets, is_dated, picks_among
from engine.readers.grammar.story.outline.directions import direction
from engine.readers.grammar.story.outline.sketch import Sketch
from engine.readers.grammar.story.quantity import END, LOSSES, Quantity
from engine.readers.grammar.story.story import Terms
from engine.readers.grammar.story.things import distinct

PART_FLAGS = ("some of", "sorted", "negated", "fraction")


def is_count(quantity: Quantity) -> bool:
    return quantity.is_state or quantity.sense in ("cost", "weigh", "measure", "last")


def net(sketch: Sketch, asked: Quantity, amounts: list[Quantity], ends_lower: bool) -> Terms:
    """Amounts told side by side, and then whatever is added to or taken from them."""
    stock = side_by_side(sketch, amounts)
    events = amounts[len(stock) :]
    sketch.require(not picks_among(sketch.words, stock))
    sketch.require(_can_be_added(sketch, stock) and not _has_a_recount(amounts))
    sketch.require(not _asks_of_one_holder(sketch, asked, stock, bool(events)))
    sketch.require(not _asks_of_another_variety(sketch, asked, amounts))
    terms: Terms = [(1, q) for q in stock]
    if events:
        sketch.require(is_stock(stock[0]) and _is_asked_of(sketch, asked, stock, events))
        terms += signed_changes(sketch, events, stock, ends_lower)
    sketch.require(not ends_lower or any(sign < 0 for sign, _ in terms))
    return terms


def is_other_variety(sketch: Sketch, asked: Quantity, amount: Quantity) -> bool:
    mine, theirs = asked.thing, amount.thing
    return mine.head == theirs.head and distinct(sketch.story.lexicon, mine, theirs)


def signed_changes(
    sketch: Sketch, events: list[Quantity], stock: list[Quantity], ends_lower: bool
) -> Terms:
    terms = [(direction(sketch, event, stock, ends_lower), event) for event in events]
    sketch.require(all(sign for sign, _ in terms))
    sketch.require(not any(e.has("aside") and not e.has("more") for e in events))
    sketch.require(not any(e.has("future") for e in events) or "will" in sketch.words)
    return terms


def side_by_side(sketch: Sketch, amounts: list[Quantity]) -> list[Quantity]:
    """The first amount, with those that follow it in the same role."""
    first, found = amounts[0], amounts[:1]
    for amount in amounts[1:]:
        if not _is_beside(sketch, first, amount):
            break
        found.append(amount)
    sketch.require(not any(q.has("negated", "total") for q in found) or len(found) == 1)
    sketch.require(not first.has("negated") and not (first.has("more") and first.is_state))
    return found


def _is_beside(sketch: Sketch, first: Quantity, other: Quantity) -> bool:
    lexicon = sketch.story.lexicon
    if other.has(*PART_FLAGS) and not first.has(*PART_FLAGS):
        return False
    if first.thing.attribute != other.thing.attribute:
        return False
    if first.row == other.row >= 0 and first.verb == other.verb:
        return (
            first.has("aside") == other.has("aside") or first.thing.unit == other.thing.unit != ""
        )
    if first.has("aside") != other.has("aside") and not other.has("more"):
        return False
    if first.is_state and other.is_state:
        if bool(first.in_slot("doing")) != bool(other.in_slot("doing")):
            return False
        if other.moment or (first.owners == other.owners and _may_overlap(sketch, first, other)):
            return False
        mine, theirs = facets(first), facets(other)
        apart = any(
            mine[slot] - theirs[slot] and theirs[slot] - mine[slot]
            for slot in mine.keys() & theirs.keys() - {"time", "verb"}
        )
        return apart or (other.has("more") and first.verb == other.verb)
    gains = {first.sense, other.sense} <= {"get", "make"} and first.owners == other.owners
    return (lexicon.verbs.same(first.verb, other.verb) or gains) and not first.is_state


def is_stock(first: Quantity) -> bool:
    """Whether the story can be starting from this amount."""
    return (
        first.sense not in (*LOSSES, "rise", "need")
        and not first.has("more", "goal", "planned", "left", "now", *PART_FLAGS)
        and (first.sense != "come" or not first.has("then"))
        and not (first.sense == "" and first.has("out", "off", "away"))
    )


def _is_asked_of(
    sketch: Sketch, asked: Quantity, stock: list[Quantity], events: list[Quantity]
) -> bool:
    """The question must be about the stock's holder, not about where some of it went."""
    own = frozenset[str]().union(*map(described, stock))
    theirs = [e for e in holders(asked) if e.head not in own and e.head not in ("they", "it")]
    receivers = tuple(e for q in events for e in q.in_slot("to", "place", "for"))
    if any_match(tuple(theirs), receivers) and any(map(holders, stock)):
        return False
    people = [o for q in stock for o in q.owners if o.person and o.head not in ("he", "she")]
    if people and any(e.person and not e.plural for e in theirs):
        return False
    dated = any(is_dated(sketch.story, word) for word in sketch.words - {"today"})
    timed = (dated or bool(asked.in_slot("time"))) and any(
        q.in_slot("time") for q in (*stock, *events)
    )
    return not (timed or (asked.moment and len(events) > 1))


def is_same_holder(one: Quantity, other: Quantity) -> bool:
    for person in (True, False):
        mine, theirs = (
            tuple(h for h in holders(q) if h.person == person and h.head not in ("it", "they"))
            for q in (one, other)
        )
        if mine and theirs and not any_match(mine, theirs):
            return False
    return True


def _can_be_added(sketch: Sketch, stock: list[Quantity]) -> bool:
    """Not if one is a goal, runs from one date to another, or may be within a product."""
    first = stock[0]
    if any(q.has("goal", "planned") != first.has("goal") for q in stock[1:]):
        return False
    if any(is_dated(sketch.story, e.head) for q in stock for e in q.in_slot("from")):
        return False
    products = [q for q in stock if q.status == "derived"]
    if len(products) in (0, len(stock)):
        return True
    # In "2 kg and 3 kg a day", the rate may be meant for both.
    shares_a_rate = any(
        q.status == "given" and q.row == product.sources[1].row and product.sources[0].order >= END
        for product in products
        for q in stock
    )
    return not shares_a_rate and all(
        q.row == first.row or q.has("more") or q.is_state for q in stock
    )


def _has_a_recount(amounts: list[Quantity]) -> bool:
    return any(q.has("total", "left", "now") and q.row != amounts[0].row for q in amounts[1:])


def _asks_of_one_holder(
    sketch: Sketch, asked: Quantity, stock: list[Quantity], changes: bool
) -> bool:
    """The stock is several people's, and the question may be about only one of them."""
    owners = {q.owners for q in stock}
    one = asked.owners[0] if len(asked.owners) == 1 else None
    if one and one.person and not one.plural and sum(bool(o) and o[0].person for o in owners) > 1:
        return True
    if not changes or asked.has("total", "they"):
        return False
    joint = len(stock[0].owners) > 1 and one is not None
    return joint or "together" in sketch.story.told or (len(owners) > 1 and bool(asked.owners))


def _asks_of_another_variety(sketch: Sketch, asked: Quantity, amounts: list[Quantity]) -> bool:
    """The question's adjective contrasts with an amount's, or is a colour or one of a list."""
    story = sketch.story
    told = frozenset[str]().union(*(facets(q).get("thing", ()) for q in amounts))
    in_lists = frozenset[str]().union(*(item for items in story.lists for item in items))
    return any(is_other_variety(sketch, asked, q) for q in amounts) or any(
        story.lexicon.has("colour", mod) or mod in in_lists for mod in asked.thing.mods - told
    )


def _may_overlap(sketch: Sketch, one: Quantity, other: Quantity) -> bool:
    alike = one.thing.head == other.thing.head and one.marks == other.marks
    return (
        alike
        and not other.has("more")
        and not distinct(sketch.story.lexicon, one.thing, other.thing)
    )
