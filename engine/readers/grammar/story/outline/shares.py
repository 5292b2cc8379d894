"""Shares an amount in a ratio, matching each side of the ratio by its own words."""

from engine.readers.grammar.story.facets import described
from engine.readers.grammar.story.outline.sketch import Sketch
from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.story import Ratio, Var


def link_ratio(sketch: Sketch, ratio: Ratio) -> None:
    story, asked = sketch.story, sketch.asked
    sketch.require(len(sketch.amounts) == 1 and not (sketch.rates or sketch.vague))
    given = sketch.amounts[0]
    wanted = [asked] if asked else sketch.sides
    sketch.require(wanted and (asked is None or not sketch.sides))
    sketch.require(
        not any(q.per or q.has("left", "more", "negated", "now", "start") for q in (given, *wanted))
    )
    one = story.new_var(Var("one part", words=given.thing.words, divisible=True))
    shares = []
    for words, term in zip(ratio.sides, ratio.terms, strict=True):
        count = story.number(term.value, term.span, "the number of parts")
        story.vars[count].words = ("part", "parts")
        shares.append(
            story.new_var(
                Var(
                    f"the share for {' '.join(sorted(words))}",
                    words=given.thing.words,
                    divisible=bool(given.thing.measure),
                )
            )
        )
        story.product("scale", shares[-1], (count, one), term.span, "ratio")
    places = [_sides_named(sketch, ratio, q) for q in (given, *wanted)]
    sketch.require(len(set(places)) == len(places))
    for quantity, named in zip((given, *wanted), places, strict=True):
        quantity.status = "matched" if quantity is not given else "given"
        story.sum(
            "partition", quantity.var, ((1, shares[at]) for at in named), quantity.span, "ratio"
        )


def _sides_named(sketch: Sketch, ratio: Ratio, quantity: Quantity) -> tuple[int, ...]:
    """The side that an amount is, or all of them if it is their total."""
    words = described(quantity)
    shared = frozenset.intersection(*ratio.sides)
    if quantity.thing.mods & frozenset[str]().union(*ratio.sides):
        shared |= {quantity.thing.head}  # in "red to blue beads", both are beads
    named = tuple(at for at, side in enumerate(ratio.sides) if (side - shared) & words)
    if named:
        return named
    # A total is told or asked in general words; a variety that the ratio lacks is neither.
    plain = not quantity.thing.mods - shared or bool(quantity.thing.measure)
    sketch.require(plain and (quantity.status == "given" or quantity.has("total")))
    sketch.require(
        not any(owner.name for owner in quantity.owners)
        or not any(word in sketch.story.lexicon.names for side in ratio.sides for word in side)
    )
    return tuple(range(len(ratio.sides)))
