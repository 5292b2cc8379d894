"""What is left over, or still lacking, when things are put into equal groups."""

from engine.readers.grammar.story.pools import pool
from engine.readers.grammar.story.quantity import END, LOSSES, Quantity
from engine.readers.grammar.story.rate_counts import same_group
from engine.readers.grammar.story.story import Story, Var
from engine.readers.grammar.story.things import related


def link_remainder(story: Story) -> None:
    asked = story.asked()
    if asked is None or asked.per or asked.thing.measure == "time":
        return
    last = any("last" in entity.mods for mark in asked.marks for entity in mark.entities)
    lacking = (
        asked.has("more") and (asked.sense == "need" or asked.has("goal")) and not asked.has("left")
    )
    if not (asked.has("left") or "extra" in asked.words or last or lacking):
        return
    divisor = _divisor(story, asked, lacking)
    if divisor is None or _fills_unsaid_number(story, divisor):
        return
    vague = tuple(q for q in story.quantities if q.status == "vague" or q.has("echo"))
    terms = pool(story, asked.but(order=END), False, vague)
    if (
        not terms
        or any(q.status != "given" for _, q in terms)
        or terms[0][1].verb in ("eat", "drink", "use")
        or (terms[0][1].sense in LOSSES and divisor.per)
    ):
        return
    total = story.new_var(Var(f"all the {asked.thing.words[1]}", words=asked.thing.words))
    story.sum("partition", total, ((sign, q.var) for sign, q in terms), asked.span)
    over = (
        story.new_var(Var(f"the {asked.thing.words[1]} left over", words=asked.thing.words))
        if lacking
        else asked.var
    )
    story.apply("rate", "remainder", over, (total, divisor.var), divisor.span, "left over")
    if lacking:
        story.sum("formula", asked.var, ((1, divisor.var), (-1, over)), asked.span, "short")
    if lacking or last:
        story.nonzero.append(over)
    for quantity in (
        asked,
        divisor,
        *(q for _, q in terms),
        *(q for q in vague if q.has("bare", "echo") or q.per),
    ):
        if quantity in story.quantities:
            story.retire(quantity)


def _fills_unsaid_number(story: Story, divisor: Quantity) -> bool:
    """Whoever fills "a few boxes" need not fill as many as can be filled."""
    return divisor.per is not None and any(
        q.status == "vague"
        and not (q.has("bare") or q.per)
        and same_group(story, divisor.per, q.thing)
        for q in (*story.quantities, *story.scenery)
    )


def _divisor(story: Story, asked: Quantity, lacking: bool) -> Quantity | None:
    """The one size of group with no count of groups, or the one count with no size."""
    lexicon = story.lexicon
    rates = [q for q in story.quantities if q.per and related(lexicon, q.thing, asked.thing)]
    given = [
        q
        for q in story.quantities
        if q.status == "given"
        and not q.per
        and not q.has("single")
        and not related(lexicon, q.thing, asked.thing)
    ]
    sizes = [q for q in rates if q.status == "given"]
    if any(source.has("own") for q in sizes for source in q.sources):
        return None  # "its load of 900 kg" is one amount, not the size of many groups
    if len(sizes) == 1 and not given:
        filling = not lacking or story.words & {"last", "fill", "full"}
        return (
            sizes[0]
            if filling and (not sizes[0].per or not sizes[0].per.measure or "last" in story.words)
            else None
        )
    equal = story.words & {"equally", "evenly", "equal", "same"}
    if (
        not sizes
        and len(given) == 1
        and equal
        and not given[0].thing.measure
        and not asked.thing.measure
    ):
        grouped = given[0].has("aside") or any(
            r.per and same_group(story, r.per, given[0].thing) for r in rates
        )
        return (
            given[0]
            if grouped
            and not any(
                q.status == "vague" and not q.has("bare") and not q.per for q in story.quantities
            )
            else None
        )
    return None
