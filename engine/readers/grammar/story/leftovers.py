"""Groups that do not come out even: what is spare, and which way to round."""

from engine.core.refusal import CannotRead
from engine.readers.grammar.story.matching import narrowed
from engine.readers.grammar.story.pools import pool
from engine.readers.grammar.story.quantity import END, LOSSES, Quantity
from engine.readers.grammar.story.rate_counts import descends
from engine.readers.grammar.story.story import Story, Terms


def link_spares(story: Story) -> None:
    """A total that nothing else ties down is all that the story has of the thing."""
    for _, total, count, rate in story.groupings:
        unknown = count.status in ("open", "vague") or rate.status in ("open", "vague")
        if total.status != "derived" or total.linked or total.per or not unknown:
            continue
        wanted = total.but(order=END, thing=total.thing._replace(attribute=""))
        for named in (e for e in count.in_slot("object") if e.head == total.thing.head):
            wanted.thing = wanted.thing._replace(mods=wanted.thing.mods | named.mods)
        rest = (
            count.has("left", "remainder")
            or rate.has("left", "remainder")
            or bool(story.words & {"left", "remaining", "rest"})
        )
        others = tuple(
            q
            for q in story.quantities
            if q is total or (q.status == "derived" and descends(q, total)) or q.has("bare")
        )
        terms = pool(story, wanted, rest, others)
        if not terms and total.thing.mods:
            terms = pool(
                story, wanted.but(thing=wanted.thing._replace(mods=frozenset())), rest, others
            )
        if (
            rate.has("known")
            and sum(
                bool(story.lexicon.fact(f"cent:{noun}")) for noun in story.told | {count.thing.head}
            )
            > 1
        ):
            continue
        if (
            count.has("more", "left")
            and count.has("asked")
            and not any(sign < 0 for sign, _ in terms)
        ):
            continue
        if count.in_slot("time") and count.has("asked") and all(sign > 0 for sign, _ in terms):
            when = wanted.but(
                owners=(),
                marks=tuple(m for m in count.marks if m.slot == "time"),
                flags=count.flags,
            )
            terms = [(1, q) for q in narrowed(story, when, [q for _, q in terms])]
        terms = _own_share(count, terms)
        first = terms[0][1] if terms else total
        mixed = (
            any(q.status == "derived" and sign > 0 for sign, q in terms)
            and first.status != "derived"
        ) or (
            first.status == "derived"
            and any(q.status == "given" and sign > 0 and not q.has("more") for sign, q in terms)
        )
        if (
            len(terms) > 1
            and total.thing.measure == "money"
            and (
                mixed
                or first.sense in LOSSES
                or first.has("goal")
                or (rate.sense == "get" and any(q.is_state for _, q in terms))
                or any(
                    (sign > 0 and q.sense != first.sense and q.sense not in ("get", "make"))
                    or q.words & {"change"}
                    for sign, q in terms
                )
            )
        ):
            raise CannotRead("unlinked", total.span, "It is not clear which money is meant.")
        if terms:
            story.leap("all there is", total.span)
            story.total("partition", total, terms)


def round_counts(story: Story) -> None:
    """Whole groups only: round down what can be made, and up what is needed."""
    for equation, total, count, rate in story.groupings:
        if rate.has("asked") and rate.has("can") and not rate.thing.measure and count.stated:
            equation.form, equation.left, equation.terms, equation.cue = (
                "floor",
                rate.var,
                (total.var, count.var),
                "share",
            )
        if count.status == "open" and count.thing.measure and count.has("full"):
            story.exact.append(count.var)
        if (
            count.status == "open"
            and count.thing.unit == "day"
            and (count.sense == "need" or count.has("goal"))
        ):
            story.exact.append(count.var)
        if (
            count.status != "open"
            or count.thing.measure
            or not rate.stated
            or rate.status == "open"
        ):
            continue
        if story.quote(count.span).lower().startswith("how much"):
            continue  # stuff, though it is told in spoons or bags
        needed = count.sense == "need" or count.has("goal")
        if story.estimate or (needed and count.has("full")):
            continue
        if (
            count.has("can", "full")
            or needed
            or (count.verb in ("fill", "fill_up") and count.has("future"))
        ):
            equation.form, equation.left, equation.terms = (
                "ceil" if needed and not count.has("full") else "floor",
                count.var,
                (total.var, rate.var),
            )
            equation.cue = "need" if needed else "full"


def _own_share(count: Quantity, terms: Terms) -> Terms:
    """What one person can buy or fill is bought or filled with what that person has."""
    holders = {q.owners for _, q in terms if q.sense == "have" and q.owners and q.owners[0].person}
    if len(holders) < 2 or count.owners not in holders or not count.has("asked"):
        return terms
    return [(sign, q) for sign, q in terms if q.owners == count.owners]
