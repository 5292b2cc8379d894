"""Questions whose answer is told outright, where each other number is plainly beside the point."""

from engine.readers.grammar.story.facets import described, is_dated, picks_between
from engine.readers.grammar.story.outline.sketch import Sketch
from engine.readers.grammar.story.outline.stocks import is_count, is_same_holder
from engine.readers.grammar.story.outline.strangers import has_stranger
from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.rate_counts import same_group
from engine.readers.grammar.story.things import distinct


def link_outright(sketch: Sketch, asked: Quantity) -> bool:
    """False unless the story is one of those that tell their own answer."""
    story = sketch.story
    told = [*sketch.amounts, *sketch.rates]
    if (
        len(told) != 2
        or sketch.sides
        or sketch.vague
        or asked.has("more", "negated", "start", "goal", "future")
        or asked.moment
    ):
        return False
    if any(
        q.has("negated", "planned", "goal", "can", "future") or q.status != "given" for q in told
    ):
        return False
    for answer, other in (told, told[::-1]):
        reason = _why_beside_the_point(sketch, asked, answer, other)
        if reason and _is_what_is_asked(sketch, asked, answer):
            story.equate(asked.var, answer.var, asked.span)
            asked.status = "matched"
            story.retire(other)
            story.apart[other] = reason
            return True
    return False


def _is_what_is_asked(sketch: Sketch, asked: Quantity, answer: Quantity) -> bool:
    verbs = sketch.story.lexicon.verbs
    return (
        (asked.thing.head == answer.thing.head or bool(asked.thing.measure))
        and sketch.is_kind(asked.thing, answer.thing)
        and not distinct(sketch.story.lexicon, asked.thing, answer.thing)
        and asked.thing.mods <= answer.thing.mods
        and bool(asked.per) == bool(answer.per)
        and (
            verbs.same(asked.verb, answer.verb)
            or (is_count(asked) and is_count(answer))
            or bool(asked.per and asked.sense == "cost" and answer.thing.measure == "money")
        )
        and asked.in_slot("doing") == answer.in_slot("doing")
        and (not picks_between(described(asked), asked, answer) or not answer.in_slot("doing"))
        and not has_stranger(sketch, asked, [answer])
        and not any(is_dated(sketch.story, word) for word in sketch.words - described(answer))
    )


def _why_beside_the_point(
    sketch: Sketch, asked: Quantity, answer: Quantity, other: Quantity
) -> str:
    story = sketch.story
    if answer.per:
        groups = (
            asked.per
            and same_group(story, answer.per, asked.per)
            and same_group(story, answer.per, other.thing)
        )
        return "it only counts the groups, and the question is about one" if groups else ""
    if other.per:
        return ""
    alike = sketch.is_kind(answer.thing, other.thing)
    if answer.has("total") and answer.frame == other.frame and not alike and not asked.has("left"):
        return "it only counts the groups, and the amount is for them all"
    if not alike and not other.has("sorted"):
        return ""
    later = (
        answer.order > other.order
        and answer.has("now", "then")
        and not answer.has("more", "some of", "sorted")
    )
    if (
        later
        and is_count(answer)
        and asked.has("now", "left")
        and is_same_holder(asked, answer)
        and is_same_holder(answer, other)
    ):
        return "it only tells of an earlier time"
    if other.has("some of", "sorted") and other.order > answer.order and not answer.has("some of"):
        if (
            other.verb == "be"
            and other.has("sorted")
            and asked.is_state
            and not asked.has("left", "now")
        ):
            return "it only describes some of those already counted" if other.among else ""
        keeps = (
            story.lexicon.has("harmless_verb", other.verb)
            and not answer.in_slot("for", "to")
            and not asked.purpose
        )
        deed = (
            not asked.is_state
            and not asked.has("left", "now")
            and not story.lexicon.verbs.same(asked.verb, other.verb)
        )
        if (keeps and asked.sense == "have" and "left" not in sketch.words) or (
            deed and other.sense not in ("get", "give")
        ):
            return "it only describes some of those already counted"
    if answer.whole is other and asked.in_slot("doing") and not asked.has("left"):
        return "it only counts the whole, and the question is about the part"
    return ""
