"""Equal groups: total = count × each, for every count that a rate applies to."""

from fractions import Fraction

from engine.core.refusal import CannotRead
from engine.readers.grammar.story.entities import Entity, Mark
from engine.readers.grammar.story.quantity import END, Quantity
from engine.readers.grammar.story.rate_counts import (
    DESCRIBING,
    counts_for,
    is_compatible,
    same_group,
    sibling_of,
)
from engine.readers.grammar.story.story import Story, Var
from engine.readers.grammar.story.things import MONEY, Thing, covers, distinct, related

_ROUNDS = 4


def expand(story: Story) -> None:
    applied: set[tuple[Quantity, Quantity]] = set()
    for relaxed in (0, 1, 2):
        for _ in range(_ROUNDS):
            before = len(applied)
            for rate in [q for q in story.quantities if q.per and q.status != "matched"]:
                used = any(rate is r or rate is c for r, c in applied)
                if relaxed and used:
                    continue
                for count in counts_for(story, rate, relaxed):
                    if (rate, count) not in applied:
                        applied.add((rate, count))
                        _multiply(story, rate, count)
                if relaxed and len(applied) > before:
                    story.leap(f"rate stretched {relaxed}", rate.span)
                    expand_plain(story, applied)
            if len(applied) == before:
                break


def expand_plain(story: Story, applied: set[tuple[Quantity, Quantity]]) -> None:
    for _ in range(_ROUNDS):
        for rate in [q for q in story.quantities if q.per and q.status != "matched" and q.stated]:
            for count in counts_for(story, rate, 0):
                if (rate, count) not in applied:
                    applied.add((rate, count))
                    _multiply(story, rate, count)


def _multiply(story: Story, rate: Quantity, count: Quantity) -> None:
    lexicon = story.lexicon
    for _, other, same, twin in story.groupings:
        if (
            same is count
            and not distinct(lexicon, twin.thing, rate.thing)
            and not (twin.row == rate.row and twin.thing.head != rate.thing.head)
            and (twin.sense == rate.sense or rate.thing.measure != "money")
            and not (
                twin.owners and rate.owners and twin.owners[0].name and twin.owners != rate.owners
            )
        ):
            story.leap("two rates", rate.span)
        if (
            twin is rate
            and other.status == "derived"
            and (
                (
                    same.sense != count.sense
                    and not (rate.sense in DESCRIBING and rate.sense not in ("cost", "need"))
                )
                or same.has("goal") != count.has("goal")
                or (
                    same.has("start", "left") != count.has("start", "left") and rate.sense == "cost"
                )
                or same.has("total")
                or count.has("total")
            )
        ):
            story.leap("unlike counts", count.span)
    if count.has("one") and rate.has("size"):
        take_contents(story, rate, count)
        return
    if count.has("single") and rate.status == "given" and sibling_of(story, rate, count) is None:
        # One of a thing costs just its price.
        total = story.add(product_of(story, rate, count))
        story.equate(total.var, rate.var, count.span)
        count.flags |= {"rated"}
        return
    count = _with_companions(story, rate, count)
    sibling = sibling_of(story, rate, count) if count.per is None and not rate.also_per else None
    rivals = [
        r
        for r in story.quantities
        if r.per
        and r.stated
        and sibling
        and covers(lexicon, sibling.thing, r.thing)
        and same_group(story, r.per, count.thing)
        and is_compatible(story, r, count)
    ]
    listed = (
        sum(
            q.frame == count.frame
            and q.has("aside")
            and q.status == "given"
            and q.thing.measure == count.thing.measure
            and not q.per
            for q in story.quantities
        )
        > 1
    )
    if (
        sibling is not None
        and len(rivals) < 2
        and not listed
        and not (
            not sibling.stated
            and (sibling.has("left", "more") or (sibling.has("total") and count.has("more")))
        )
    ):
        total = sibling
        if not total.stated:
            total.status = "matched"
    else:
        total = story.add(product_of(story, rate, count))
        if count.has("asked", "implied") or rate.has("asked"):
            # It takes a place in the story's time only if a later count can fix it.
            ends = [
                q
                for q in story.facts()
                if q.is_state
                and q.status == "given"
                and q.has("left", "now")
                and related(lexicon, q.thing, total.thing)
            ]
            if ends and not (
                count.has("can", "goal", "implied") or count.sense == "need" or total.is_state
            ):
                total.order = min(total.order, ends[-1].order - 0.1)
                total.flags -= {"future"}
            else:
                total.flags |= {"spare"}
    if not count.stated and count.has("asked"):
        count.status = "open"
    if not rate.stated:
        rate.status = "open"
    count.flags |= {"rated"}
    equation = story.product("rate", total.var, (count.var, rate.var), rate.span, "each")
    story.groupings.append((equation, total, count, rate))


def take_contents(story: Story, rate: Quantity, one: Quantity) -> None:
    """ "A bag of 20 counters" is 20 counters, in that bag."""
    total = product_of(story, rate, one)
    total.var, total.status = rate.var, "given"
    total.thing = rate.thing if rate.thing.measure != "money" else total.thing
    if one.has("aside") or one.is_state:
        total.order -= 0.5
        total.flags, total.frame = frozenset(), -1
        total.marks = total.marks[-1:] if one.has("aside") else total.marks
    if one.has("aside") and rate.sense == "cost":
        total.owners = (Entity(one.thing.head, one.thing.mods, text=f"the {one.thing.words[0]}"),)
    if rate.sense == "cost" and one.verb in ("want", "need", "save"):
        total.verb = total.sense = "cost"
    story.vars[rate.var].per, story.vars[rate.var].quantity = "", total
    story.quantities.append(total)
    one.flags |= {"single"}
    story.retire(rate)
    rate.status = "matched"


def _with_companions(story: Story, rate: Quantity, count: Quantity) -> Quantity:
    """ "Each person" takes in those named beside the count; "each friend" does not."""
    assert rate.per is not None
    if (
        rate.per.head == count.thing.head
        and not rate.has("unnamed group")
        and "other" not in count.words
    ):
        return count
    for span, number, named in story.companions:
        if span == count.span:
            everyone = story.add(
                count.but(thing=Thing("person", words=("person", "people")), status="matched")
            )
            others = story.new_var(
                Var(
                    "the people named",
                    "",
                    "",
                    Fraction(number),
                    named,
                    "counted",
                    words=("person", "people"),
                )
            )
            story.sum("partition", everyone.var, ((1, count.var), (1, others)), named, "and")
            return everyone
    if (
        count.thing.head != "person"
        and story.text[: count.span[0]].rstrip().endswith("with")
        and story.lexicon.nouns.class_of(count.thing.head) == "person"
    ):
        raise CannotRead(
            "unclear_reference",
            count.span,
            "It is not clear whether the one who shares takes a share too.",
        )
    return count


def product_of(story: Story, rate: Quantity, count: Quantity) -> Quantity:
    lexicon = story.lexicon
    assert rate.per is not None
    thing = rate.thing
    contents = [mod for mod in sorted(count.thing.mods) if lexicon.has("piece_noun", mod)]
    if thing.head == "piece" and not thing.mods and contents:
        thing = Thing(contents[0], words=(f"piece of {contents[0]}", f"pieces of {contents[0]}"))
    elif not thing.mods:
        # Sticks in boxes of chalk are sticks of chalk.
        thing = next(
            (
                q.thing
                for q in story.quantities
                if q.thing.head == thing.head
                and q.thing.mods
                and q.thing.mods <= count.thing.mods
                and not q.per
            ),
            thing,
        )
    describes = rate.sense in DESCRIBING or rate.has("aside")
    base = (
        count if describes and not (count.has("aside") and rate.sense in ("need", "cost")) else rate
    )
    flags = (
        base.flags | count.flags & {"more", "some of", "future", "planned", "goal", "left"}
    ) - {
        "asked",
        "aside",
        "total",
        "single",
        "one",
        "bare",
        "rest",
        "sorted",
        "size",
        "subject",
        "price",
        "paired",
        "fraction",
        "can",
    }
    total = base.but(
        thing=thing,
        per=count.per or rate.also_per,
        also_per=None,
        status="derived",
        sources=(count, rate),
        whole=None,
        flags=flags,
        verb_text="",
        span=rate.span if count.has("asked") else count.span,
        frame=count.frame,
    )
    total.order = count.order if count.order < END - 1 or base is count else rate.order
    if count.has("asked") and not count.has("can"):
        total.order = rate.order if not count.has("left", "now") else count.order
    owners = tuple(o for o in base.owners if o.head != rate.per.head)
    total.owners = owners or (
        base.owners
        and (
            Entity(
                rate.per.head,
                count.thing.mods,
                person=base.owners[0].person,
                plural=True,
                text=f"the {count.thing.words[1]}",
            ),
        )
    )
    if base is rate:
        total.marks = (*rate.marks, *(m for m in count.marks if not rate.in_slot(m.slot)))
    if (
        count.thing.head
        and not total.per
        and not any(o.head == rate.per.head for o in total.owners)
    ):
        entity = Entity(
            count.thing.head, count.thing.mods, plural=True, text=f"the {count.thing.words[1]}"
        )
        slot, word = (
            ("for", "for")
            if thing.measure == "money" or rate.sense == "need" or not describes
            else ("place", "in")
        )
        total.marks += (Mark(slot, (entity,), f"{word} {entity.text}", count.span),)
    if describes and count.has("aside") and base is count:
        total.verb, total.sense, total.owners = "be", "be", ()
    stocked = count.sense == "make" and any(
        q.order < count.order
        and related(lexicon, q.thing, thing)
        and q.status == "given"
        and (q.verb != count.verb or not count.has("more"))
        for q in story.facts()
    )
    if base is count and (
        stocked or (rate.sense == "need" and count.sense in ("make", "do", "get"))
    ):
        total.verb, total.sense = "use", "use"
    if thing.measure == "money" and rate.sense == "cost":
        buying = count.sense in ("get", "need") or count.has("can") or count.verb == "pay"
        selling = lexicon.verbs.same(count.verb, "sell") or (
            any(o.person for o in rate.owners if o.head != rate.per.head) and rate.verb == "charge"
        )
        total.verb, total.sense = (
            ("earn", "get") if selling else ("spend", "use") if buying else ("cost", "cost")
        )
        total.thing = MONEY._replace(unit=thing.unit)
    elif (
        thing.measure
        and not thing.head
        and base is count
        and count.thing.head
        and count.status == "given"
        and thing.measure != "money"
        and not lexicon.has("container", count.thing.head)
        and count.thing.head not in ("piece", "length", "strip")
    ):
        total.thing = thing._replace(
            head=count.thing.head if not count.thing.mods else "", attribute=""
        )
    return total


def link_nested(story: Story) -> None:
    """So many for each house, times the houses in each street, is so many for each street."""
    for total in [q for q in story.quantities if q.status == "derived" and q.per]:
        twins = [
            q
            for q in story.quantities
            if q.per
            and q.per.key == (total.per and total.per.key)
            and q.status in ("given", "mention")
            and q not in total.sources
            and covers(story.lexicon, q.thing, total.thing)
            and q.verb == total.verb
        ]
        # Either the twin or a factor is what is asked, so the story does not tell this twice.
        if len(twins) == 1 and any(q.has("asked") for q in (*twins, *total.sources)):
            story.equate(twins[0].var, total.var, total.span)
            twins[0].status = "given" if twins[0].stated else "matched"
