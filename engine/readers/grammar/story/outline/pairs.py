"""Two amounts that are compared, and also told or asked together."""

from engine.readers.grammar.story.facets import described
from engine.readers.grammar.story.outline.sides import may_be_side, own_words
from engine.readers.grammar.story.outline.sketch import Sketch
from engine.readers.grammar.story.outline.strangers import does_the_same, has_stranger
from engine.readers.grammar.story.quantity import Quantity


def link_sum_and_gap(sketch: Sketch, asked: Quantity) -> bool:
    """One of the two amounts is both sides together, and the other is one of the sides."""
    story = sketch.story
    pairs = [
        q
        for q in sketch.amounts
        if story.vars[q.var].value == 2 and q.has("aside", "definite") and not q.thing.measure
    ]
    amounts = [q for q in sketch.amounts if q not in pairs]
    if len(amounts) != 1:
        return False
    given = amounts[0]
    totals = [
        q for q in (given, asked) if _is_both(sketch, q) or any(p.frame == q.frame for p in pairs)
    ]
    implied = not totals and _takes_in_both(sketch, given)
    if implied:
        totals = [given]
        story.assume(
            "convention.all-parts", "The parts that the story names make up the whole.", given.span
        )
    if len(totals) != 1:
        return False
    total, single = totals[0], asked if totals[0] is given else given
    sketch.require(
        not any(
            q.per or q.moment or q.has("left", "start", "negated", "planned", "more")
            for q in (given, asked)
        )
    )
    sketch.require(
        implied
        or all(
            sketch.is_kind(total.thing._replace(attribute=side.thing.attribute), side.thing)
            for side in sketch.sides
        )
    )
    sketch.require(
        total is given
        or (
            not has_stranger(sketch, asked, [given, *sketch.sides])
            and all(does_the_same(sketch, asked, q) for q in sketch.sides)
        )
    )
    sketch.require(
        total is asked or not has_stranger(sketch, asked.but(owners=()), [given, *sketch.sides])
    )
    first, second = sketch.sides
    named = [
        side
        for side, other in ((first, second), (second, first))
        if own_words(side, other) & described(single) and may_be_side(sketch, side, other, single)
    ] or _named_by_size(sketch, single)
    sketch.require(len(named) == 1)
    story.equate(named[0].var, single.var, single.span)
    story.total("partition", total, [(1, first), (1, second)])
    for pair in pairs:
        story.retire(pair)
        story.apart[pair] = "it only counts the two that are compared"
    return True


def _is_both(sketch: Sketch, amount: Quantity) -> bool:
    first, second = sketch.sides
    hits = [
        bool(own_words(a, b) & described(amount)) for a, b in ((first, second), (second, first))
    ]
    compared = (sketch.story.quote(side.span) for side in sketch.sides)
    if any(len(side.owners) > 1 for side in sketch.sides) or any(
        " and " in words for words in compared
    ):
        return False
    listing = (
        len(amount.owners) > 1
        or bool(amount.thing.either)
        or any(len(m.entities) > 1 for m in amount.marks)
    )
    return (all(hits) and listing) or (
        not any(hits) and (amount.has("total", "they") or amount.verb == "total")
    )


def _named_by_size(sketch: Sketch, asked: Quantity) -> list[Quantity]:
    """ "The lighter one" is the side that the comparison makes the smaller."""
    story = sketch.story
    signs = {scale.sign for word in sketch.words if (scale := story.lexicon.comparatives.get(word))}
    gaps = [e for e in story.equations[: story.stated] if e.kind == "difference"]
    if (
        not asked.has("asked")
        or len(signs) != 1
        or len(gaps) != 1
        or gaps[0].cue not in story.lexicon.comparatives
    ):
        return []
    wanted = gaps[0].left if signs.pop() > 0 else gaps[0].terms[0]
    return [side for side in sketch.sides if side.var == wanted]


def _takes_in_both(sketch: Sketch, amount: Quantity) -> bool:
    """ "31 pupils", before "3 more girls than boys", are those girls and boys."""
    lexicon, head = sketch.story.lexicon, amount.thing.head
    kinds = [side.thing for side in sketch.sides]
    varieties = all(kind.head == head and kind.mods > amount.thing.mods for kind in kinds)
    general = lexicon.has("person_noun", head) or head in ("animal", "bird", "fruit", "ball")
    members = all(kind.head != head and sketch.is_kind(amount.thing, kind) for kind in kinds)
    pupils = (
        general
        and all(sketch.is_person(k) and k.head != head for k in kinds)
        and sketch.is_person(amount.thing)
    )
    opens = (
        amount.status == "given" and amount.is_state and amount.order < sketch.sides[1].order + 1
    )
    own = (own_words(a, b) - {a.thing.head} for a, b in (sketch.sides, sketch.sides[::-1]))
    return (
        opens
        and not any(words & described(amount) for words in own)
        and (varieties or (general and members) or pupils)
    )
