"""Accounts for every amount that a chain leaves out, or refuses the chain."""

from engine.core.model import Remark
from engine.core.refusal import CannotRead
from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.relevance import why_unneeded
from engine.readers.grammar.story.story import Story
from engine.readers.grammar.story.things import related


def account_for_unused(story: Story, same: list[int], used: set[int]) -> tuple[Remark, ...]:
    involved = [q for q in (*story.quantities, *story.retired) if same[q.var] in used]
    remarks = list(story.labels)
    for at, var in enumerate(story.vars):
        if var.source not in ("text", "counted") or same[at] in used:
            continue
        if any(at in pair and used & set(pair) for pair in story.repeated):
            remarks.append(
                Remark("relevance.repeated", "it repeats an amount already used", var.span)
            )
            continue
        quantity = var.quantity or _defined_by(story, at)
        priced = (
            quantity is not None
            and var.source == "counted"
            and any(q.frame == quantity.frame and q.has("price") for q in story.quantities)
        )
        if priced or (
            quantity is not None
            and quantity.has("single")
            and not _unpriced(story, quantity, involved)
        ):
            continue
        reason = why_unneeded(story, quantity, involved) if quantity else ""
        if not reason:
            raise CannotRead("unused_number", var.span)
        if var.source == "text":
            remarks.append(Remark("relevance", reason, var.span))
    for quantity in story.quantities:
        unnumbered = (quantity.status == "vague" and not quantity.has("bare")) or (
            quantity.status == "defined" and not quantity.has("echo")
        )
        if (
            unnumbered
            and same[quantity.var] not in used
            and not _may_stay_unknown(story, quantity, involved)
        ):
            raise CannotRead(
                "unread_phrase",
                quantity.span,
                "The story does not show that this amount makes no difference.",
            )
    story.involved = involved
    return tuple(remarks)


def _defined_by(story: Story, at: int) -> Quantity | None:
    """The quantity that a gap, a factor or a number of dozens helps to state."""
    for equation in story.equations:
        if at in equation.terms:
            for other in (equation.left, *equation.terms):
                quantity = story.vars[other].quantity
                if (
                    quantity
                    and quantity.status in ("defined", "given")
                    and story.vars[other].value is None
                ):
                    return quantity
    return None


def _unpriced(story: Story, single: Quantity, involved: list[Quantity]) -> bool:
    """ "A hat" is left out of a total that it belongs in, for want of its price or its rate."""
    if single.is_state and any(
        (q.row == single.row and q.has("rated"))
        or story.lexicon.fact(f"{q.thing.head}:{single.thing.head}")
        for q in involved
    ):
        return True
    if not story.lexicon.verbs.same(single.verb, "buy") or single.has("planned", "goal"):
        return False
    spent = [
        q
        for q in involved
        if q.thing.measure == "money" and q.sense == "use" and q.stated and not q.has("asked")
    ]
    priced = any(
        q.thing.measure == "money"
        and (
            q.frame == single.frame
            or any(e.head == single.thing.head for e in (*q.owners, *q.in_slot("for", "object")))
        )
        for q in story.quantities
    )
    listed = any(q.row == single.row or q.has("price") or q.status == "derived" for q in spent)
    about_money = any(
        q.has("asked") and q.thing.measure == "money" and not q.in_slot("for") for q in involved
    )
    return not priced and listed and about_money


def _may_stay_unknown(story: Story, quantity: Quantity, involved: list[Quantity]) -> bool:
    """An amount with no number is harmless if it is another's, or a count told later covers it."""
    if quantity.per or quantity.has("aside") or (quantity.has("subject") and "both" in story.words):
        return False
    kin = [
        q
        for q in involved
        if q.stated and not q.has("asked") and related(story.lexicon, q.thing, quantity.thing)
    ]
    covered = any((q.is_state and q.order > quantity.order) or q.has("total") for q in kin)
    return (
        covered
        or _is_only_scenery(story, quantity, involved)
        or bool(why_unneeded(story, quantity, involved))
    )


def _is_only_scenery(story: Story, quantity: Quantity, involved: list[Quantity]) -> bool:
    """Things that are packed in what is counted, or bought with money that is counted again."""
    if quantity.status != "vague":
        return False
    if story.lexicon.verbs.same(quantity.verb, "buy"):
        recounted = any(
            q.has("asked") and q.has("placed") and q.thing.measure == "money" for q in involved
        )
        return recounted and sum(q.status == "vague" for q in story.quantities) == 1
    first = min((story.vars[q.var].span or q.span for q in involved), default=(0, 0))
    opens = "." in story.text[quantity.span[1] : first[0]]
    return opens and any(
        quantity.thing.head in q.thing.mods and q.status == "given" for q in involved
    )
