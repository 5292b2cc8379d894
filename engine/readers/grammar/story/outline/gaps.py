"""The difference, increase or decrease between a story's only two amounts."""

from engine.readers.grammar.story.facets import is_dated
from engine.readers.grammar.story.outline.sketch import Sketch
from engine.readers.grammar.story.outline.stocks import is_count
from engine.readers.grammar.story.story import Var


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
