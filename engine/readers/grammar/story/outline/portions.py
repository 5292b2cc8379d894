"""A fraction or percentage of the story's one amount."""

from engine.readers.grammar.story.facets import described
from engine.readers.grammar.story.outline.sketch import Sketch
from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.things import covers, related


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
    sketch.require(
        not same_thing
        or not base.thing.head
        or covers(story.lexicon, base.thing._replace(mods=frozenset()), whole.thing)
    )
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
