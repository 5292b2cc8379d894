"""Stories of just two amounts, one before a change and one after, in whatever words."""

from engine.readers.grammar.story.entities import any_match
from engine.readers.grammar.story.facets import described, facets, is_dated
from engine.readers.grammar.story.outline.sketch import Sketch
from engine.readers.grammar.story.outline.stocks import (
    PART_FLAGS,
    is_count,
    is_other_variety,
    is_same_holder,
)
from engine.readers.grammar.story.quantity import GAINS, LOSSES, Quantity

_EARLIER = frozenset({"yesterday", "last", "ago", "before", "previous", "start", "beginning"})
_UNREAL = ("negated", "planned", "goal", "can", "future")


def link_before_and_after(sketch: Sketch, asked: Quantity) -> bool:
    """False unless the question can only be about the one amount that joins the two."""
    if len(sketch.amounts) != 2 or sketch.rates or sketch.sides or len(sketch.vague) > 1:
        return False
    first, last = sketch.amounts
    if not _are_plain(sketch, asked, first, last):
        return False
    story = sketch.story
    if sign := _change_between(sketch, asked, first, last):
        story.vars[asked.var].signed = False
        story.total("change", last, [(1, first), (sign, asked)], asked.verb)
    elif sign := _change_since(sketch, asked, first, last):
        story.total("change", last, [(1, asked), (sign, first)])
    else:
        return False
    for vague in sketch.vague:
        story.equate(asked.var, vague.var, asked.span)
    return True


def _are_plain(sketch: Sketch, asked: Quantity, first: Quantity, last: Quantity) -> bool:
    """All three are of one kind, really happen, and bring in nobody new."""
    kind = asked.thing._replace(attribute="")
    names = (e for e in (*asked.owners, *asked.in_slot("to", "from", "for")) if e.name)
    return (
        asked.has("past", "already")
        and not (asked.per or asked.has("left", "now", "total", "others", *PART_FLAGS))
        and not any(q.has(*_UNREAL) for q in (asked, first, last))
        and not any(q.has("aside", *PART_FLAGS) for q in (first, last))
        and all(q.status == "given" and sketch.is_kind(kind, q.thing) for q in (first, last))
        and first.thing.head == last.thing.head
        and asked.thing.mods - {"new"} <= first.thing.mods | last.thing.mods
        and not is_other_variety(sketch, first, last)
        and is_count(last) + last.has("already") > 0
        and not last.has("more", "start")
        and all(name.head in sketch.story.told for name in names)
    )


def _change_between(sketch: Sketch, asked: Quantity, first: Quantity, last: Quantity) -> int:
    """Two counts of one stock: +1 if what is asked for adds to it, and -1 if it takes from it."""
    story, lexicon = sketch.story, sketch.story.lexicon
    deed = (asked.in_slot("doing") or (None,))[0]
    verb = deed.head if deed else asked.verb
    so_far = first.has("already") and last.has("already") and first.verb == last.verb == verb
    counts = is_count(first) and is_count(last) and (deed or not asked.is_state)
    if not (so_far or counts) or asked.has("start") or not _is_counted_twice(sketch, first, last):
        return 0
    if so_far and not {"between", "after", "since"} & sketch.words:
        return 0
    if (
        asked.moment
        or not _spans_the_change(sketch, first, last)
        or lexicon.has("harmless_verb", verb)
    ):
        return 0
    if asked.has("ongoing") or any(q.in_slot("doing") for q in (first, last)):
        return 0
    if not _is_the_only_deed(sketch, asked, verb):
        return 0
    values = [story.vars[q.var].value for q in (first, last)]
    if values[0] is None or values[1] is None or first.thing.unit != last.thing.unit:
        return 0
    sign, sense = (1 if values[1] > values[0] else -1), lexicon.verbs.sense(verb)
    if sense == "cost":
        bought = [q.thing.head for q in story.quantities if q.verb == "buy"]
        return -1 if sign < 0 and bought == [owner.head for owner in asked.owners] else 0
    if sense in (*GAINS, "put"):
        return max(sign, 0)
    return min(sign, 0) if sense in LOSSES else sign * (sense in ("", "do"))


def _is_counted_twice(sketch: Sketch, first: Quantity, last: Quantity) -> bool:
    mine, theirs = facets(first), facets(last)
    shared = mine.keys() & theirs.keys()
    elsewhere = any(not mine[slot] & theirs[slot] for slot in shared - {"time", "verb"})
    same_time = "time" in shared and mine["time"] == theirs["time"]
    told_backwards = _EARLIER & theirs.get("time", frozenset()) or first.has("now")
    later = last.has("now", "left", "then") or "time" in shared or "before" in mine.get("time", ())
    later = later or any(late for _, _, late in sketch.story.unnumbered)
    later = later or any(first.order < q.order < last.order for q in sketch.story.quantities)
    daily = first.thing.head in ("visitor", "customer") or first.verb == "get"
    return (
        bool(later)
        and is_same_holder(first, last)
        and not (elsewhere or same_time or told_backwards or daily)
    )


def _spans_the_change(sketch: Sketch, first: Quantity, last: Quantity) -> bool:
    """The question names no time of its own, or the times of both counts."""
    dates = {word for word in sketch.words if is_dated(sketch.story, word)}
    return not dates or all(dates & described(q) for q in (first, last))


def _is_the_only_deed(sketch: Sketch, asked: Quantity, verb: str) -> bool:
    """Nothing else is said to come or go, and nobody else to do what is asked."""
    story, verbs = sketch.story, sketch.story.lexicon.verbs
    for vague in sketch.vague:
        anothers = vague.owners and asked.owners and not any_match(vague.owners, asked.owners)
        if anothers or vague.thing.either or not verbs.same(vague.verb, verb):
            return False
    late = [
        (told, story.quote(span).lower().split()) for told, span, late in story.unnumbered if late
    ]
    deeds = [
        told
        for told, words in late
        if not {"none", "nobody", "no"} & {*words}
        and not verbs.same(told, verb)
        and not (words[0] == "when" and not {"some", "more", "few", "several"} & {*words})
    ]
    paid_for = verbs.sense(verb) == "cost" or verbs.same(verb, "spend")
    return not deeds or (len(deeds) == 1 and (verbs.sense(deeds[0]) == "do" or paid_for))


def _change_since(sketch: Sketch, asked: Quantity, event: Quantity, last: Quantity) -> int:
    """One change and the count after it: its sign, if what came before them is asked for."""
    story = sketch.story
    if is_count(event) or not is_count(last) or any(late for _, _, late in story.unnumbered):
        return 0
    if event.owners and last.owners and not any_match(event.owners, last.owners):
        return 0
    if not (is_same_holder(asked, last) or asked.in_slot("to")) or sketch.vague or asked.moment:
        return 0
    when = facets(asked).get("time", frozenset())
    sign = -1 if event.sense in LOSSES else int(event.sense in GAINS and event.verb != "take")
    if is_count(asked) and not asked.in_slot("doing"):
        earlier = when & _EARLIER and not when & (described(event) | described(last)) - {
            "week",
            "year",
        }
        dated = any(
            q.in_slot("time") and not {"this", "today"} & described(q) for q in (event, last)
        )
        unmoved = not event.in_slot("to", "from") or event.sense == "give"
        return sign if earlier and not (dated or last.has("past")) and unmoved else 0
    brought = asked.sense in ("make", "come") or asked.verb in ("bring", "take", "pack")
    ends = last.has("left", "now") and not asked.has("more") and not asked.in_slot("from")
    return -1 if sign < 0 and brought and ends and not when & _EARLIER else 0
