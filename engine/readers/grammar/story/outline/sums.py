"""The one sum that ties amounts of one kind to the question."""

from engine.readers.grammar.story.outline.recounts import later_count, link_between, link_start
from engine.readers.grammar.story.outline.remnants import (
    asks_what_is_needed,
    buys_with_it,
    link_last_part,
    link_still_needed,
    link_the_others,
)
from engine.readers.grammar.story.outline.sketch import Sketch
from engine.readers.grammar.story.outline.stocks import is_count, net
from engine.readers.grammar.story.outline.strangers import does_the_same, has_stranger
from engine.readers.grammar.story.quantity import Quantity


def link_sum(sketch: Sketch, asked: Quantity, amounts: list[Quantity]) -> None:
    sketch.require(amounts and not has_stranger(sketch, asked, [*amounts, *sketch.vague]))
    later = later_count(sketch, asked, amounts)
    before = asked.moment is not None and asked.moment[0] == "before"
    if asked.has("negated"):
        link_the_others(sketch, asked, amounts)
    elif asks_what_is_needed(asked):
        link_still_needed(sketch, asked, amounts)
    elif asked.has("start") or before or (later and asked.is_state and asked.has("already")):
        link_start(sketch, asked, amounts, later)
    elif buys_with_it(sketch, asked, amounts):
        money, price = sorted(amounts, key=lambda q: q.sense == "cost")
        sketch.story.total("change", asked, [(1, money), (-1, price)], "buy")
    elif later:
        link_between(sketch, asked, amounts, later)
    elif any(q.has("total") for q in amounts) and not asked.has("total", "left", "now"):
        link_last_part(sketch, asked, amounts)
    else:
        _link_result(sketch, asked, amounts)


def _link_result(sketch: Sketch, asked: Quantity, amounts: list[Quantity]) -> None:
    """The question asks what all the amounts come to."""
    sketch.require(not sketch.vague and not asked.has("more", "others", "sorted"))
    sketch.require(len({q.thing.attribute for q in (asked, *amounts)} - {""}) < 2)
    sketch.require(not _asks_for_only_some(sketch, asked, amounts))
    # People who are counted and left out may each have some of what is asked.
    sketch.require(
        not any(
            q.is_state and sketch.is_person(q.thing) for q in sketch.amounts if q not in amounts
        )
    )
    terms = net(sketch, asked, amounts, asked.has("left"))
    if all(sign > 0 for sign, _ in terms):
        held = is_count(asked) and not asked.in_slot("doing") and is_count(terms[0][1])
        sketch.require(held or all(does_the_same(sketch, asked, q) for q in amounts))
    else:
        sketch.require(is_count(asked) or asked.has("left"))
    sketch.story.total("partition", asked, terms)


def _asks_for_only_some(sketch: Sketch, asked: Quantity, amounts: list[Quantity]) -> bool:
    """The question is about part of the time, or about what only a later amount did."""
    bounded = sketch.words & {"before", "after", "until", "by"}
    if bounded and any(q.in_slot("time") for q in amounts):
        return True
    doers = [q for q in amounts[1:] if q.has("subject") and does_the_same(sketch, asked, q)]
    return bool(doers and asked.in_slot("doing")) and not amounts[0].in_slot("doing")
