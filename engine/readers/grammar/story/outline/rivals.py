"""A question that compares two told amounts, and names them in words of its own."""

from fractions import Fraction

from engine.readers.grammar.story.facets import described, is_dated, lemmas
from engine.readers.grammar.story.outline.sketch import Sketch
from engine.readers.grammar.story.outline.stocks import PART_FLAGS, is_count
from engine.readers.grammar.story.quantity import Quantity

_QUALIFIED = ("negated", "planned", "goal", "more", "total", "left", "start", "aside")


def link_rivals(sketch: Sketch) -> bool:
    """Each side of "than" must hold a word that belongs to just one of the amounts."""
    story, amounts = sketch.story, sketch.amounts
    assert story.target is not None
    if len(sketch.sides) != 2 or sketch.rates or sketch.vague or not _are_alike(sketch):
        return False
    if any(
        side.per or side.has("total", "left", "start", "negated", "goal") for side in sketch.sides
    ):
        return False
    if sketch.words & {"and", "or", "both", "together", "not", "all"} or _has_new_words(sketch):
        return False
    start, end = story.target.span
    than = next(
        (t.span[0] for t in story.tokens if t.word == "than" and start < t.span[0] < end), end
    )
    first = _named(sketch, lemmas(story, (start, than)) | _pronouns(sketch.sides[1]))
    second = _named(sketch, lemmas(story, (than, end))) if than < end else _other(amounts, first)
    if first is None or second is None or first is second:
        return False
    # The question's own side is read after the one that it is compared with.
    for side, amount in zip(sketch.sides, (second, first), strict=True):
        side.status = "matched"
        story.equate(side.var, amount.var, side.span)
    for other in (q for q in amounts if q is not first and q is not second):
        story.apart[other] = "it is not one of the two amounts that are compared"
    return all(story.vars[q.var].value != Fraction(0) for q in (first, second))


def _pronouns(side: Quantity) -> frozenset[str]:
    return frozenset(owner.head for owner in side.owners if owner.name)


def _are_alike(sketch: Sketch) -> bool:
    """Amounts of one kind, told in the same way, with nothing happening to any of them."""
    first, verbs = sketch.amounts[0] if sketch.amounts else None, sketch.story.lexicon.verbs
    return (
        first is not None
        and len(sketch.amounts) in (2, 3)
        and all(
            q.status == "given"
            and not q.has(*_QUALIFIED, *PART_FLAGS)
            and (q.thing.head, q.thing.measure) == (first.thing.head, first.thing.measure)
            and q.thing.attribute == first.thing.attribute
            and (verbs.same(q.verb, first.verb) or (is_count(q) and is_count(first)))
            and all(_may_count(sketch, side, q) for side in sketch.sides[1:])
            for q in sketch.amounts
        )
    )


def _may_count(sketch: Sketch, side: Quantity, amount: Quantity) -> bool:
    verbs = sketch.story.lexicon.verbs
    deed = (
        is_count(side) or verbs.same(side.verb, amount.verb) or verbs.covers(side.verb, amount.verb)
    )
    measured = {side.thing.attribute, amount.thing.attribute} - {""}
    kind = side.thing._replace(attribute=amount.thing.attribute)
    rains = side.verb == "fall" and bool(amount.thing.measure)
    return (deed or rains) and len(measured) < 2 and sketch.is_kind(kind, amount.thing)


def _has_new_words(sketch: Sketch) -> bool:
    """A name, a time or a noun that the story does not have."""
    story, lexicon = sketch.story, sketch.story.lexicon
    return any(
        word in lexicon.names
        or is_dated(story, word)
        or not lexicon.knows(word.removesuffix("'s"))
        or lexicon.has("colour", word)
        or lexicon.nouns.class_of(word) in ("person", "animal", "object", "food", "place")
        for word in sketch.words - story.told - lexicon.closed
        if word.removesuffix("'s") not in story.told
        and not word.isdigit()
        and not lexicon.units.named(word)
    )


def _named(sketch: Sketch, words: frozenset[str]) -> Quantity | None:
    lexicon = sketch.story.lexicon
    words |= {word.removesuffix("'s") for word in words}
    if "second" in words and len(sketch.amounts) == 2:
        words |= {"other"}
    hits = []
    for amount in sketch.amounts:
        own = described(amount).difference(
            *(described(q) for q in sketch.amounts if q is not amount)
        )
        if words & own.union(*(lexicon.entry(word).verbs for word in own if word.isalpha())):
            hits.append(amount)
    return hits[0] if len(hits) == 1 else None


def _other(amounts: list[Quantity], one: Quantity | None) -> Quantity | None:
    return next(q for q in amounts if q is not one) if len(amounts) == 2 else None
