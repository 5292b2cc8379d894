"""Ties up an outline: its rates first, and then the one relation that answers the question."""

from engine.readers.grammar.story import leftovers
from engine.readers.grammar.story.facets import described, picks_between
from engine.readers.grammar.story.outline import groups
from engine.readers.grammar.story.outline.before_after import link_before_and_after
from engine.readers.grammar.story.outline.figures import figure_in, link_figure
from engine.readers.grammar.story.outline.gaps import link_difference
from engine.readers.grammar.story.outline.outright import link_outright
from engine.readers.grammar.story.outline.pairs import link_sum_and_gap
from engine.readers.grammar.story.outline.portions import take_fraction
from engine.readers.grammar.story.outline.progress import link_done_and_left
from engine.readers.grammar.story.outline.rivals import link_rivals
from engine.readers.grammar.story.outline.shares import link_ratio
from engine.readers.grammar.story.outline.sides import link_comparison
from engine.readers.grammar.story.outline.sketch import Sketch, sketch_of, tells_an_uncounted_event
from engine.readers.grammar.story.outline.strangers import has_stranger
from engine.readers.grammar.story.outline.sums import link_sum
from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.story import Story


def link_outline(story: Story) -> None:
    sketch = sketch_of(story)
    if not (sketch.asked and link_before_and_after(sketch, sketch.asked)):
        sketch.require(not tells_an_uncounted_event(story))
        if sketch.asked and link_outright(sketch, sketch.asked):
            return
        groups.find_untold_rate(sketch)
        for rate in list(sketch.rates):
            groups.multiply(sketch, sketch.asked, rate)
        _link_question(sketch)
    assert story.target is not None
    story.assume(
        "convention.same-things",
        "The question is about the amounts in the story, although it words them differently.",
        story.target.span,
    )


def _is_worked_out(asked: Quantity, amount: Quantity) -> bool:
    """One amount answers a question only as a product, or in another unit."""
    return amount.status == "derived" or "" != asked.thing.unit != amount.thing.unit


def _link_fraction(sketch: Sketch, asked: Quantity) -> None:
    sketch.require(not sketch.rates and not sketch.vague and not asked.per)
    part = take_fraction(sketch)
    whole = sketch.amounts[0]
    sketch.require(
        sketch.is_kind(asked.thing, whole.thing) or sketch.is_kind(asked.thing, part.thing)
    )
    if part.sense == "fall" and asked.verb == "save":
        sketch.story.total("partition", asked, [(1, part)])
        return
    changed = part.sense in ("rise", "fall") and asked.is_state
    sketch.require(not changed or asked.has("left", "now", "negated", "more"))
    if asked.has("left", "now", "negated", "more"):
        link_sum(sketch, asked, [whole, part])
        return
    own = described(part) - described(whole)
    sketch.require(own & sketch.words and not picks_between(sketch.words, asked, part))
    sketch.require(
        not asked.has("total", "start") and not has_stranger(sketch, asked, [part, whole])
    )
    sketch.require(not part.has("negated") and (not asked.is_state or asked.has("subject")))
    sketch.story.total("partition", asked, [(1, part)])


def _link_question(sketch: Sketch) -> None:
    story, asked = sketch.story, sketch.asked
    figure = figure_in(sketch)
    if story.ratio:
        link_ratio(sketch, story.ratio)
    elif story.gap_asked:
        link_difference(sketch)
    elif asked and figure and asked.thing.measure in ("length", "area"):
        link_figure(sketch, asked, figure)
    elif asked and any(q.has("fraction") for q in sketch.sides):
        _link_fraction(sketch, asked)
    elif asked is None and link_done_and_left(sketch):
        return
    elif sketch.sides or asked is None:
        sketch.require(len(sketch.sides) == 2 and not sketch.rates and not sketch.vague)
        sketch.require(not any(q.per or q.has("rest", "negated", "base") for q in sketch.sides))
        if not (link_sum_and_gap(sketch, asked) if asked else link_rivals(sketch)):
            link_comparison(sketch)
    elif asked.per or sketch.rates:
        groups.divide(sketch, asked)
        leftovers.round_counts(story)
    else:
        amounts = sketch.of_kind(asked.thing, sketch.amounts)
        sketch.require(len(amounts) > 1 or any(_is_worked_out(asked, q) for q in amounts))
        sketch.require(all(sketch.of_kind(one, amounts) for one in asked.thing.either))
        link_sum(sketch, asked, amounts)
