"""Questions that ask for what remains of a whole, a goal or a sum of money."""

from engine.readers.grammar.story.facets import described, lemmas, picks_among, picks_between
from engine.readers.grammar.story.outline.recounts import asks_for, settle_vague
from engine.readers.grammar.story.outline.sketch import Sketch
from engine.readers.grammar.story.outline.stocks import is_stock, net, side_by_side
from engine.readers.grammar.story.outline.strangers import does_the_same
from engine.readers.grammar.story.quantity import LOSSES, Quantity


def buys_with_it(sketch: Sketch, asked: Quantity, amounts: list[Quantity]) -> bool:
    """One price and one sum of money, and what will be left once the thing is bought."""
    priced = [q for q in amounts if q.sense == "cost" and q.owners and not q.per]
    held = [
        q
        for q in amounts
        if q.sense == "have"
        and not q.has("left", "now")
        and (q.owners == asked.owners or not asked.owners)
    ]
    bought = [
        lemmas(sketch.story, span)
        for verb, span, _ in sketch.story.unnumbered
        if sketch.story.lexicon.verbs.same(verb, "buy")
    ]
    return (
        len(amounts) == 2
        and len(priced) == len(held) == len(bought) == 1
        and asked.is_state
        and (asked.has("left") or (asked.moment or ("",))[0] == "after")
        and bool(bought[0] & {priced[0].owners[0].head, "it"})
        and not bought[0] & {"not", "want", "can", "might"}
    )


def link_last_part(sketch: Sketch, asked: Quantity, amounts: list[Quantity]) -> None:
    """A total, and all its parts but the one that is asked for."""
    story = sketch.story
    totals = [q for q in amounts if q.has("total")]
    parts = [q for q in amounts if q not in totals]
    sketch.require(len(totals) == 1 and parts and side_by_side(sketch, parts) == parts)
    total = totals[0]
    sketch.require(
        all(does_the_same(sketch, asked, q) and q.is_state == asked.is_state for q in amounts)
    )
    sketch.require(all(asks_for(sketch, asked, q) for q in sketch.vague))
    own = described(asked) - frozenset[str]().union(*map(described, parts))
    sketch.require(all(picks_between(described(q), asked, q) for q in parts))
    lists = [m.entities for m in total.marks if len(m.entities) > 1] + [total.owners] * (
        len(total.owners) > 1
    )
    for entities in lists:
        sketch.require(len(entities) == len(parts) + 1 and any(e.head in own for e in entities))
        sketch.require(
            all(sum(e.head in described(q) for q in (*parts, asked)) == 1 for e in entities)
        )
    sketch.require(lists or sketch.vague or "other" in sketch.words)
    story.total("partition", total, [(1, q) for q in (*parts, asked)])
    settle_vague(sketch, asked)


def asks_what_is_needed(asked: Quantity) -> bool:
    needs = asked.sense == "need" or asked.has("goal")
    return (needs and asked.has("more", "left")) or (asked.has("more") and asked.has("can"))


def link_still_needed(sketch: Sketch, asked: Quantity, amounts: list[Quantity]) -> None:
    """What is wanted, less what there is so far."""
    sketch.require(not sketch.vague)
    goals = [q for q in amounts if q.has("goal", "planned") or q.sense in ("need", "cost")]
    goals = goals or [q for q in amounts if described(q) & {"goal", "target", "required"}]
    if not goals:
        goals = [q for q in amounts if q.is_state or q.has("total", "ongoing")]
        done = [q for q in amounts if q not in goals]
        verbs, deed = sketch.story.lexicon.verbs, asked.purpose or asked.verb
        sketch.require(
            len(goals) == 1
            and all(verbs.same(deed, q.verb) or verbs.covers(deed, q.verb) for q in done)
        )
    progress = [q for q in amounts if q not in goals]
    sketch.require(progress and side_by_side(sketch, goals) == goals)
    sketch.require(not picks_among(sketch.words, goals) and not any(q.has("left") for q in amounts))
    sketch.require(progress[0].sense not in LOSSES or progress[0].verb == goals[0].verb)
    sketch.require(goals[0].sense != "give" or all(q.sense != "get" for q in progress))
    sketch.require(not any(q.has("already") and q.sense in LOSSES for q in progress[1:]))
    people = {o for q in (asked, *amounts) for o in q.owners if o.person and o.name}
    sketch.require(len(people) < 2)
    made = net(sketch, asked, progress, False)
    terms = [*((1, q) for q in goals), *((-sign, q) for sign, q in made)]
    sketch.story.total("change", asked, terms, "need")


def link_the_others(sketch: Sketch, asked: Quantity, amounts: list[Quantity]) -> None:
    """ "How many did not…?" is the whole less those that did."""
    sketch.require(not sketch.vague and len(amounts) > 1)
    named = [
        q
        for q in amounts
        if asked.verb == "be" and asked.thing.mods and asked.thing.mods <= q.thing.mods
    ]
    if (
        len(named) == 1
        and len({(q.row, q.owners) for q in amounts}) == 1
        and all(q.thing.mods and not q.has("negated") for q in amounts)
    ):
        # The things are listed by variety, so those that are not one are all the others.
        others = [q for q in amounts if q not in named]
        sketch.require(
            len({sketch.story.lexicon.has("colour", min(q.thing.mods)) for q in amounts}) == 1
        )
        sketch.story.total("partition", asked, [(1, q) for q in others])
        sketch.story.apart[named[0]] = "it is the one kind that the question leaves out"
        return
    part, verbs = amounts[-1], sketch.story.lexicon.verbs
    if asked.verb == "be":
        same = bool(asked.thing.mods) and asked.thing.mods <= part.thing.mods
    else:
        same = verbs.same(asked.verb, part.verb) and not picks_between(sketch.words, asked, part)
    sketch.require(same and not part.has("negated", "planned", "goal", "more"))
    sketch.require(is_stock(amounts[0]) and not verbs.same(amounts[0].verb, part.verb))
    sketch.require(not picks_between(sketch.words - described(part), amounts[0], part))
    sketch.story.total(
        "change", asked, [*net(sketch, asked, amounts[:-1], False), (-1, part)], "not"
    )
