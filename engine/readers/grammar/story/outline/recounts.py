"""A stock that is counted again after a change: the start, or the change, is asked for."""

from engine.readers.grammar.story.facets import (
    described,
    facets,
    is_dated,
    picks_among,
    picks_between,
)
from engine.readers.grammar.story.outline.directions import direction
from engine.readers.grammar.story.outline.sketch import Sketch
from engine.readers.grammar.story.outline.stocks import (
    is_count,
    is_other_variety,
    is_same_holder,
    is_stock,
    side_by_side,
    signed_changes,
)
from engine.readers.grammar.story.outline.strangers import does_the_same
from engine.readers.grammar.story.quantity import GAINS, LOSSES, Quantity


def later_count(sketch: Sketch, asked: Quantity, amounts: list[Quantity]) -> Quantity | None:
    """The last amount, if it is the same count as the first, taken again."""
    first, last = amounts[0], amounts[-1]
    if (
        last is first
        or not (is_count(last) or (last.has("now") and last.sense == "do"))
        or last.has("more", "sorted", "negated", "aside", "start")
    ):
        return None
    if last.has("left", "now", "others") or (last.has("total") and asked.has("start", "already")):
        return last
    if asked.is_state and not (
        asked.has("start", "already") or asked.moment or asked.in_slot("doing")
    ):
        return None
    unchanged = not (
        sketch.vague or len(amounts) > 2 or not first.is_state or first.thing.attribute
    )
    if last.has("some of") or (last.row == first.row and unchanged):
        return None
    mine, theirs = facets(first), facets(last)
    elsewhere = any(
        not (mine[slot] & theirs[slot]) for slot in mine.keys() & theirs.keys() - {"time", "verb"}
    )
    if elsewhere or is_other_variety(sketch, first, last):
        return None
    happened = any(not q.is_state and q.order < last.order for q in (*amounts, *sketch.vague))
    changes = asked.sense in (*GAINS, *LOSSES, "put") and is_count(first)
    return last if happened or changes or last.has("then") or "time" in theirs else None


def link_start(
    sketch: Sketch, asked: Quantity, amounts: list[Quantity], later: Quantity | None
) -> None:
    sketch.require(later and is_count(asked) and not asked.has("sorted"))
    assert later is not None
    events = amounts[:-1]
    sketch.require(
        all(
            (q.is_state or (q.has("subject") and q.sense == "put")) and q.order < events[0].order
            for q in sketch.vague
        )
    )
    sketch.require(len(events) == 1 or not asked.moment)
    sketch.require(is_same_holder(asked, later) and not is_other_variety(sketch, asked, later))
    terms = signed_changes(sketch, events, [later, asked, *sketch.vague], later.has("left"))
    sketch.story.total("change", later, [(1, asked), *terms])
    settle_vague(sketch, asked)


def link_between(sketch: Sketch, asked: Quantity, amounts: list[Quantity], later: Quantity) -> None:
    """The question asks what happened between two counts."""
    stock = side_by_side(sketch, amounts[:-1])
    events = amounts[len(stock) : -1]
    # "It had sold 30 by noon. By evening the total was 50": the same deed goes on.
    running = later.has("running") and not events and stock[0].has("already")
    sketch.require(_is_counted_again(sketch, stock, later))
    sketch.require(stock[0].sense != "" or not stock[0].has("out", "off", "away"))
    sketch.require(running or not _is_told_already(sketch, asked, amounts))
    sketch.require(_is_the_one_change(sketch, asked, amounts))
    account = [*stock, later]
    goes_on = running and does_the_same(sketch, asked, stock[0])
    sign = (
        1
        if goes_on
        else _direction_asked(sketch, asked, account) or _by_size(sketch, asked, amounts)
    )
    sketch.require(sign)
    sketch.story.vars[asked.var].signed = False
    changes = signed_changes(sketch, events, account, later.has("left"))
    sketch.story.total(
        "change", later, [*((1, q) for q in stock), *changes, (sign, asked)], asked.verb
    )
    settle_vague(sketch, asked)


def _spans_both(sketch: Sketch, first: Quantity, later: Quantity) -> bool:
    """The question names no time of its own, or the times of both counts."""
    dates = {word for word in sketch.words if is_dated(sketch.story, word)}
    return not dates or (
        dates <= described(first) | described(later)
        and all(dates & described(q) for q in (first, later))
    )


def asks_for(sketch: Sketch, asked: Quantity, vague: Quantity) -> bool:
    """Whether the question asks for the amount that the story left vague."""
    same_way = {asked.sense, vague.sense} <= {*GAINS, "put"} and "add" in (asked.verb, vague.verb)
    return (
        (does_the_same(sketch, asked, vague) or same_way)
        and not vague.thing.either
        and not picks_between(sketch.words, asked, vague)
    )


def settle_vague(sketch: Sketch, asked: Quantity) -> None:
    for vague in sketch.vague:
        sketch.story.equate(asked.var, vague.var, asked.span)


def _is_counted_again(sketch: Sketch, stock: list[Quantity], later: Quantity) -> bool:
    return (
        (is_stock(stock[0]) or later.has("running"))
        and all(is_same_holder(q, later) for q in stock)
        and not picks_among(sketch.words, stock)
        and not picks_among(described(later), stock)
    )


def _is_told_already(sketch: Sketch, asked: Quantity, amounts: list[Quantity]) -> bool:
    doing = asked.in_slot("doing")
    return any(sketch.story.lexicon.verbs.same(asked.verb, q.verb) for q in amounts[:-1]) or any(
        doing and q.in_slot("doing") == doing for q in amounts
    )


def _is_the_one_change(sketch: Sketch, asked: Quantity, amounts: list[Quantity]) -> bool:
    """The question is about something that happened, and the story leaves nothing else open."""
    first, later = amounts[0], amounts[-1]
    if (asked.is_state and not asked.in_slot("doing")) or asked.has("left", "now", "future", "can"):
        return False
    if any(is_other_variety(sketch, asked, q) for q in amounts):
        return False
    if sketch.vague:
        return len(sketch.vague) == 1 and asks_for(sketch, asked, sketch.vague[0])
    return not later.in_slot("time") or _spans_both(sketch, first, later)


def _direction_asked(sketch: Sketch, asked: Quantity, account: list[Quantity]) -> int:
    ways = (direction(sketch, q, account, account[-1].has("left")) for q in (asked, *sketch.vague))
    return next(filter(None, ways), 0)


def _by_size(sketch: Sketch, asked: Quantity, amounts: list[Quantity]) -> int:
    """A told deed of no known direction is whatever took the first count to the second."""
    story = sketch.story
    first, later = (story.vars[q.var] for q in (amounts[0], amounts[-1]))
    plain = asked.sense in ("", "do", "be") and asked.verb.partition("_")[0] in story.told
    plain = plain and not asked.has("total")
    if not (
        plain and len(amounts) == 2 and first.value and later.value and first.unit == later.unit
    ):
        return 0
    return -1 if later.value < first.value else 1
