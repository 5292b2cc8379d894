"""Finds the counts that a rate applies to."""

from fractions import Fraction

from engine.core.refusal import CannotRead
from engine.readers.grammar.story.entities import any_match
from engine.readers.grammar.story.nesting import narrower
from engine.readers.grammar.story.pools import pool
from engine.readers.grammar.story.quantity import END, Quantity
from engine.readers.grammar.story.story import Story, Var
from engine.readers.grammar.story.things import Thing, covers, distinct, related

DESCRIBING = ("have", "be", "cost", "weigh", "measure", "last", "need")


def same_group(story: Story, group: Thing, thing: Thing) -> bool:
    lexicon = story.lexicon
    if group.measure or thing.measure:
        nights = {group.unit or group.head, thing.unit or thing.head} <= {
            "day",
            "night",
            "morning",
            "evening",
        }
        return nights or (
            group.measure == thing.measure
            and not distinct(lexicon, group, thing)
            and thing.attribute != "age"
        )
    people = (
        lexicon.has("person_noun", group.head)
        and (
            lexicon.has("person_noun", thing.head) or lexicon.nouns.class_of(thing.head) == "person"
        )
        and group.head not in {q.thing.head for q in story.facts()}
    )
    return people or (
        related(lexicon, group, thing)
        and not distinct(lexicon, group, thing)
        and (
            covers(lexicon, group._replace(mods=frozenset()), thing)
            or not any(covers(lexicon, group, q.thing) for q in story.facts())
        )
    )


def descends(quantity: Quantity, ancestor: Quantity) -> bool:
    return quantity is ancestor or (
        quantity.status == "derived" and any(descends(s, ancestor) for s in quantity.sources)
    )


def counts_for(story: Story, rate: Quantity, relaxed: int) -> list[Quantity]:
    """The counts that a rate multiplies. Each relaxation is tried only for a rate still unused."""
    group, _lexicon = rate.per, story.lexicon
    assert group is not None
    if (
        rate.has("size")
        and rate.sources
        and rate.sources[0].has("bare")
        and rate.sources[0].sense in ("put", "share")
        and any(
            q.has("asked") and q.has("left") and same_group(story, group, q.thing)
            for q in story.quantities
        )
    ):
        # Packing things "in crates of 25" makes so many crates, which can then be sold or kept.
        made = rate.sources[0]
        made.verb, made.sense, made.flags = "make", "make", made.flags - {"aside", "bare"}
        rate.flags |= {"only here"}
    if rate.has("only here"):
        return list(rate.sources) if not relaxed else []
    if (
        rate.has("size")
        and rate.sources
        and not (
            (rate.sources[0].has("bare") and rate.sources[0].is_state)
            or (
                rate.sources[0].has("bare")
                and any(
                    (q.has("asked") or (q.status == "given" and q.frame != rate.frame))
                    and same_group(story, group, q.thing)
                    for q in story.quantities
                )
            )
        )
    ):
        return list(rate.sources) if not relaxed else []
    found = [
        q
        for q in story.quantities
        if q.status != "matched"
        and (q.stated or q.has("asked"))
        and not descends(q, rate)
        and same_group(story, group, q.thing)
        and (q.per is None or relaxed == 2)
        and not q.has("echo", "inside")
        and is_compatible(story, rate, q)
        and not takes_in_both(story, q, rate)
        and (
            not q.has("single")
            or (rate.thing.measure == "money" and q.sense in ("get", "give", "need"))
        )
    ]
    exact = [
        q
        for q in found
        if not group.unit or q.thing.unit in (group.unit, "") or not q.thing.measure
    ]
    # Nobody walks or works all day long, so days are never turned into a rate's hours.
    on_clock = ("second", "minute", "hour")
    found = (
        exact
        if not relaxed
        else [
            q
            for q in found
            if not (
                group.unit in on_clock
                and q.thing.measure == "time"
                and q.thing.unit not in (*on_clock, "")
                and q.stated
            )
        ]
    )
    solid = [
        q
        for q in found
        if not q.has("bare")
        or (
            q.frame == rate.frame
            and not any(o.has("asked") for o in found)
            and sibling_of(story, rate, q)
        )
    ]
    found = solid or (found if rate.thing.measure == "money" and not rate.has("asked") else [])
    own = [q for q in found if q.frame == rate.frame]
    asked = [q for q in found if not q.stated]
    stated = [q for q in found if q.stated]
    if own and not rate.has("asked"):
        return own + [
            q
            for q in found
            if q.order >= END - 1 and q not in own and (q.stated or sibling_of(story, rate, q))
        ]
    if (
        len({q.row for q in stated}) > 1
        and not any(q.order >= END - 1 for q in stated)
        and rate.has("size")
        and rate.sources[0].has("bare")
    ):
        story.leap("unlike counts", rate.span)
    if rate.status in ("mention", "open") or rate.has("asked"):
        return _shared_among(story, rate, own or stated) or (
            _people(story, rate) if relaxed == 1 else []
        )
    posed = [q for q in stated if q.order >= END - 1]
    if posed and any(sibling_of(story, rate, q) for q in posed):
        return posed
    if asked and (
        not [q for q in stated if q.status != "vague"]
        or asked[0].has("can", "goal")
        or asked[0].sense == "need"
    ):
        stated = [q for q in stated if q.status != "vague"]
        return (
            [*stated, *asked]
            if not any(q.status == "vague" and not q.has("bare") for q in found)
            else [q for q in found if q.stated]
        )
    if any(
        q.has("negated")
        or (
            q.has("some of", "sorted")
            and (q.sense == "be" or (q.sense == "do" and rate.sense not in ("have", "be")))
        )
        for q in stated
    ):
        return _taking_part(story, rate, stated)
    if not found and relaxed == 1:
        return _people(story, rate) or _period(story, rate)
    if not found and relaxed == 2 and rate.stated and not rate.has("known"):
        # "How many times" and "how many trips" count whatever the story's one rate is for.
        times = [
            q
            for q in story.quantities
            if q.has("asked") and not q.stated and q.thing.head == "time" and not q.per
        ]
        if times and sum(q.per is not None for q in story.quantities) == 1:
            return times
    if not found and relaxed == 2:
        return _implied(story, rate)
    return [q for q in stated if not q.has("definite")] or stated


def _taking_part(story: Story, rate: Quantity, counts: list[Quantity]) -> list[Quantity]:
    """A rate applies to a whole or to some of it, never to both."""
    negated = [q for q in counts if q.has("negated")]
    others = [q for q in counts if q not in negated]
    doing = [
        q
        for q in others
        if any(story.lexicon.verbs.same(rate.verb, e.head) for e in q.in_slot("doing"))
        or any_match(rate.in_slot("doing"), q.in_slot("doing"))
    ]
    if doing or not negated:
        return doing or [q for q in others if not any(narrower(story, q, part) for part in others)]
    earlier = [q for q in story.quantities if q.has("taking part") and q.sources == tuple(counts)]
    if earlier or not others:
        return earlier
    rest = story.add(
        others[0].but(
            status="matched",
            flags=frozenset({"taking part", "left"}),
            sources=tuple(counts),
            order=negated[-1].order + 0.1,
        )
    )
    story.total("change", rest, pool(story, rest, True))
    return [rest]


def is_compatible(story: Story, rate: Quantity, count: Quantity) -> bool:
    if count.frame == rate.frame:
        return True
    if _holds_something_else(story, rate, count):
        return False
    people = [
        tuple(
            o
            for o in q.owners
            if o.person and not o.plural and not (q.per and q.per.head == o.head)
        )
        for q in (rate, count)
    ]
    if all(people) and not any_match(people[0], (*people[1], *count.in_slot("to", "from"))):
        return False
    for slot in ("time", "for", "object", "place"):
        mine, theirs = rate.in_slot(slot), count.in_slot(slot)
        twins = any(
            r is not rate
            and r.per
            and rate.per
            and related(story.lexicon, r.per, rate.per)
            and related(story.lexicon, r.thing, rate.thing)
            for r in story.quantities
        )
        if mine and theirs and not any_match(mine, theirs) and (slot == "time" or twins):
            return False
    # A count told with a rate of its own takes no other rate of the same thing.
    if (
        rate.thing.mods
        and count.thing.mods
        and rate.thing.head in count.thing.mods
        and not rate.thing.mods <= count.thing.mods
    ):
        return False
    own = [
        r
        for r in story.quantities
        if r.per
        and r is not rate
        and r.frame == count.frame
        and r.stated
        and related(story.lexicon, r.thing, rate.thing)
        and same_group(story, r.per, count.thing)
        and not distinct(story.lexicon, r.thing, rate.thing)
        and (r.sense == rate.sense or r.thing.measure != "money" or not count.has("aside"))
    ]
    priced = (
        rate.thing.measure == "money"
        and rate.stated
        and any(q.has("price") and q.frame == count.frame and not q.per for q in story.quantities)
    )
    return not own and not priced


def _shared_among(story: Story, rate: Quantity, counts: list[Quantity]) -> list[Quantity]:
    """An unknown rate applies to all its groups together."""
    counts = [q for q in counts if q.status != "vague"] or counts
    unrated = [
        q
        for q in counts
        if not any(
            d.status == "derived"
            and d.sources[0] is q
            and related(story.lexicon, d.thing, rate.thing)
            for d in story.quantities
        )
    ]
    counts = unrated or counts
    if len(counts) < 2:
        return counts
    assert rate.per is not None
    together = story.add(
        Quantity(
            rate.per._replace(unit=""),
            counts[-1].span,
            "matched",
            flags=frozenset({"aside"}),
            order=END,
        )
    )
    terms = pool(story, together, rate.has("left"))
    if not terms or {q for _, q in terms} != set(counts):
        raise CannotRead("unlinked", rate.span, "It is not clear which groups are meant.")
    story.total("partition", together, terms)
    return [together]


def _people(story: Story, rate: Quantity) -> list[Quantity]:
    """ "Ann and Bo" are two people."""
    assert rate.per is not None
    if not story.lexicon.has("person_noun", rate.per.head) and rate.per.head not in ("boy", "girl"):
        return []
    lists = [q for q in story.quantities if len(q.owners) > 1 and all(o.name for o in q.owners)]
    if not lists or any(same_group(story, rate.per, q.thing) for q in story.facts()):
        return []
    span = story.list_spans.get(lists[0].owners)
    if span is None:
        return []
    var = story.new_var(
        Var(
            "the people",
            "",
            "",
            Fraction(len(lists[0].owners)),
            span,
            "counted",
            words=("person", "people"),
        )
    )
    return [Quantity(rate.per, span, "given", var, flags=frozenset({"aside"}))]


def _period(story: Story, rate: Quantity) -> list[Quantity]:
    """ "In a week" is a count of one week."""
    assert rate.per is not None
    for quantity in story.quantities:
        if (
            rate.status != "given"
            or rate.in_slot("with", "doing", "object")
            or story.text[rate.span[1] :].partition(".")[0].count(" that ")
            or (
                quantity.stated
                and any(q.has("asked") and q.thing.key == rate.thing.key for q in story.quantities)
            )
        ):
            continue
        if (
            rate.per.measure != "time"
            or not related(story.lexicon, quantity.thing, rate.thing)
            or quantity.per
        ):
            continue
        for mark in quantity.marks:
            unit = story.lexicon.units.named(mark.entities[0].head)
            if (
                story.lexicon.units.measures(unit) == "time"
                and not mark.entities[0].plural
                and (unit != rate.per.unit or quantity.has("asked"))
            ):
                thing = Thing(unit=unit, measure="time", words=(unit, story.lexicon.plural(unit)))
                var = story.new_var(Var(f"one {unit}", unit, "", Fraction(1), mark.span, "counted"))
                return [
                    Quantity(
                        thing,
                        mark.span,
                        "given",
                        var,
                        frame=quantity.frame,
                        order=quantity.order,
                        flags=frozenset({"aside"}),
                    )
                ]
    return []


def _implied(story: Story, rate: Quantity) -> list[Quantity]:
    """Groups that nobody counted, but that another rate is for: packs that have a price."""
    assert rate.per is not None
    twins = [
        r
        for r in story.quantities
        if r.per
        and r is not rate
        and r.stated
        and same_group(story, r.per, rate.per)
        and not related(story.lexicon, r.thing, rate.thing)
    ]
    if (
        not twins
        or not rate.stated
        or not any(
            covers(story.lexicon, rate.thing, q.thing) or covers(story.lexicon, q.thing, rate.thing)
            for q in story.facts()
            if q.status != "vague"
        )
    ):
        return []
    return [
        story.add(
            Quantity(
                rate.per,
                rate.span,
                "open",
                verb="need",
                sense="need",
                order=END - 2,
                flags=frozenset({"implied"}),
            )
        )
    ]


def sibling_of(story: Story, rate: Quantity, count: Quantity) -> Quantity | None:
    """An amount of the rate's thing that is told, or asked, in the same breath as the count."""
    for other in story.quantities:
        if (
            other.frame == count.frame >= 0
            and other is not count
            and other.per is None
            and other.status != "derived"
            and other.sense != "tender"
        ) and (
            related(story.lexicon, other.thing, rate.thing)
            and not distinct(story.lexicon, other.thing, rate.thing)
            and not other.has("single", "bare", "echo")
        ):
            return other
    return None


def takes_in_both(story: Story, count: Quantity, rate: Quantity) -> bool:
    """ "Three hens for every turkey" is no rate for the birds, which are both."""
    assert rate.per is not None
    heads = {count.thing.head, rate.thing.head, rate.per.head} - {""}
    if not all(head in story.lexicon.nouns for head in heads):
        return False
    if count.thing.head == rate.thing.head != rate.per.head and not count.thing.measure:
        return not (count.thing.mods or rate.thing.mods)
    kinds = (thing.head for thing in (rate.thing, rate.per))
    return len(heads) == 3 and all(story.lexicon.nouns.may_be_a(k, count.thing.head) for k in kinds)


def _holds_something_else(story: Story, rate: Quantity, count: Quantity) -> bool:
    """Beside "bags of buns", the "6 buns in a bag" are not in the bags of rice."""
    noun = rate.thing.head
    if not count.thing.mods or noun in count.thing.mods or noun == "piece":
        return False
    return any(q.thing.head == count.thing.head and noun in q.thing.mods for q in story.facts())
