"""Applies the rates of an outline: each to the one count that it can be for."""

from engine.readers.grammar.story import rates
from engine.readers.grammar.story.facets import picks_among
from engine.readers.grammar.story.generics import is_indefinite
from engine.readers.grammar.story.outline.sketch import Sketch
from engine.readers.grammar.story.outline.stocks import net
from engine.readers.grammar.story.outline.strangers import has_stranger
from engine.readers.grammar.story.quantity import END, LOSSES, Quantity
from engine.readers.grammar.story.rate_counts import is_compatible, same_group, takes_in_both
from engine.readers.grammar.story.things import Thing, distinct, related


def _counts(sketch: Sketch, group: Thing, thing: Thing) -> bool:
    """Whether `thing` counts the groups that a rate is for."""
    lexicon = sketch.story.lexicon
    if same_group(sketch.story, group, thing):
        return True
    if group.measure or thing.measure or group.head == thing.head:
        return False
    one_each = lexicon.has("one_each", group.head) and sketch.is_person(thing)
    return one_each or (lexicon.has("person_noun", group.head) and sketch.is_person(thing))


def _together(sketch: Sketch, asked: Quantity, amounts: list[Quantity]) -> Quantity:
    """One amount that stands for all these."""
    if len(amounts) == 1:
        return amounts[0]
    story = sketch.story
    rest = bool(story.words & {"left", "rest", "remaining", "still"})
    verbs = story.lexicon.verbs
    sketch.require(len({verbs.same(asked.verb, q.verb) for q in amounts}) == 1)
    terms = net(sketch, asked.but(owners=(), marks=()), amounts, False)
    sketch.require(rest or all(sign > 0 for sign, _ in terms))
    first = amounts[0]
    kind = first.thing._replace(mods=frozenset())
    together = story.add(first.but(thing=kind, status="derived", marks=(), verb_text=""))
    together.sources = (first, first)
    story.total("partition", together, terms)
    return together


def multiply(sketch: Sketch, asked: Quantity | None, rate: Quantity) -> bool:
    """Replace a rate and its count by their product. False if the story has no such count."""
    story = sketch.story
    assert rate.per is not None
    counts = [q for q in sketch.amounts if _counts(sketch, rate.per, q.thing)]
    own = [q for q in counts if q.frame == rate.frame]
    if not counts:
        return False
    sketch.require("other" not in rate.words | rate.per.mods and "every other" not in story.text)
    # A second rate of the same row needs the count too, and the count is used up here.
    sketch.require(
        not any(
            r is not rate and r.per == rate.per and (r.row == rate.row or not own)
            for r in sketch.rates
        )
    )
    sketch.require(
        not any(
            q.has("aside") and q.thing.measure == "time" and q.order >= END and q not in counts
            for q in sketch.amounts
        )
    )
    twins = [
        r for r in sketch.rates if r is not rate and related(story.lexicon, r.thing, rate.thing)
    ]
    sketch.require(own or not any(r.per and _counts(sketch, r.per, counts[0].thing) for r in twins))
    counts = own or counts
    sketch.require(not any(q.thing.measure and q.thing.unit == rate.thing.unit for q in counts))
    sketch.require(all(is_compatible(story, rate, q) for q in counts))
    sketch.require(not any(takes_in_both(story, q, rate) for q in counts))
    sketch.require(
        not any(
            distinct(story.lexicon, rate.per, q.thing) and q.thing.head == rate.per.head
            for q in counts
        )
    )
    sketch.require(len(counts) == 1 or (asked and not picks_among(frozenset(rate.words), counts)))
    sketch.require(not counts[0].has("negated", "some of", "sorted"))
    sketch.require(
        not (own and asked and any(q.order >= END for q in sketch.amounts if q not in own))
    )
    count = _together(sketch, asked or rate, counts)
    sketch.require(
        not (
            asked
            and story.lexicon.has("broad_noun", asked.thing.head)
            and count.status == "derived"
        )
    )
    sketch.require(not rate.has("total") or len(counts) == 1)
    total = story.add(rates.product_of(story, rate, count))
    equation = story.product("rate", total.var, (count.var, rate.var), rate.span, "each")
    story.groupings.append((equation, total, count, rate))
    count.flags |= {"rated"}
    place = sketch.amounts.index(counts[0])
    sketch.amounts = [q for q in sketch.amounts if q not in counts]
    sketch.amounts.insert(place, total)
    sketch.rates.remove(rate)
    return True


def divide(sketch: Sketch, asked: Quantity) -> None:
    """The question asks for the number of groups, or for the size of each."""
    story = sketch.story
    if asked.per:
        counts = [q for q in sketch.amounts if _counts(sketch, asked.per, q.thing)]
        totals = sketch.of_kind(asked.thing, [q for q in sketch.amounts if q not in counts])
        sketch.require(counts and totals and not sketch.rates and not sketch.vague)
        named = [e for q in counts for e in q.in_slot("object") if e.head == asked.thing.head]
        sketch.require(all(e.mods <= q.thing.mods for e in named for q in totals))
        sketch.require(not asked.has("left", "more", "start", "negated"))
        sketch.require(not any(q.has("some of", "sorted", "negated") or q.per for q in counts))
        count, rate = _together(sketch, asked, counts), asked
    else:
        sketch.require(len(sketch.rates) == 1)
        counts, count, rate = [], asked, sketch.rates[0]
        assert rate.per is not None
        any_group = story.lexicon.has("any_group", asked.thing.head)
        sketch.require(any_group or _counts(sketch, rate.per, asked.thing))
        sketch.require(not asked.has("left", "more", "start", "negated", "some of", "sorted"))
        sketch.require(all(_counts(sketch, rate.per, q.thing) for q in sketch.vague))
        totals = sketch.of_kind(rate.thing._replace(attribute=""), sketch.amounts)
        sketch.require(totals and all(is_compatible(story, rate, q) for q in totals))
        for vague in sketch.vague:
            story.equate(asked.var, vague.var, asked.span)
    sketch.require(not has_stranger(sketch, _without_group(asked, rate), [*totals, count, rate]))
    sketch.require(not any(q.has("left", "negated") or q.order > END for q in totals))
    sketch.require(not any(q.thing.attribute in ("radius", "diameter") for q in totals))
    sketch.require(not (count.thing.measure and count.thing.measure == rate.thing.measure))
    sketch.require(
        rate.thing.measure != "money"
        or len({q.owners for q in totals}) == len(totals)
        or totals[0].sense != "use"
    )
    sketch.require(
        not any(sketch.is_kind(asked.thing, q.thing) for q in sketch.amounts) or asked.per
    )
    sketch.require(len({q.status for q in totals}) == 1 and not asked.thing.either)
    sketch.require(len(sketch.amounts) == len(totals) + len(counts) or totals[0].status == "given")
    sketch.require(not rate.has("known") or "same" not in story.words)
    sketch.require(
        not any(
            distinct(story.lexicon, rate.thing, q.thing) and rate.thing.head == q.thing.head
            for q in totals
        )
    )
    deed = asked.verb.partition("_")[0]
    sketch.require(asked.sense not in LOSSES or deed in story.told or deed in ("use", "pay"))
    total = _together(sketch, asked, totals)
    asked.status = "open"
    count.flags |= {"rated"}
    equation = story.product("rate", total.var, (count.var, rate.var), rate.span, "each")
    story.groupings.append((equation, total, count, rate))


def _without_group(asked: Quantity, rate: Quantity) -> Quantity:
    assert rate.per is not None
    return asked.but(owners=tuple(o for o in asked.owners if o.head != rate.per.head))


def find_untold_rate(sketch: Sketch) -> None:
    """ "A ride takes 9 tokens" is for each ride, if the question counts rides."""
    story, asked = sketch.story, sketch.asked
    if (
        asked is None
        or asked.per
        or asked.thing.measure
        or sketch.rates
        or len(sketch.amounts) != 2
    ):
        return
    if sketch.of_kind(asked.thing, sketch.amounts):
        return
    any_group = story.lexicon.has("any_group", asked.thing.head) and asked.has("can")
    sizes = [
        q
        for q in sketch.amounts
        if (any_group and q.sense in ("need", "cost"))
        or any(
            e.head == asked.thing.head and not e.plural and is_indefinite(story, e)
            for e in q.owners
        )
    ]
    if len(sizes) == 1:
        sizes[0].per = asked.thing._replace(mods=frozenset())
        sketch.amounts.remove(sizes[0])
        sketch.rates.append(sizes[0])
