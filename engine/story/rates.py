"""Equal groups: total = count × each, for every count that a rate applies to."""

from fractions import Fraction

from engine.model import Remark
from engine.refusal import CannotRead
from engine.story.entities import Entity, Mark, any_match
from engine.story.matching import narrowed, narrower
from engine.story.pools import pool
from engine.story.quantity import END, LOSSES, Quantity
from engine.story.story import Story, Var
from engine.story.things import MONEY, Thing, covers, distinct, related

_DESCRIBING = ("have", "be", "cost", "weigh", "measure", "last", "need")
_ROUNDS = 4
_ORDINALS = frozenset({"first", "second", "third", "fourth", "other", "last"})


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


def _promote_price(story: Story, price: Quantity) -> None:
    """ "She sells pies for $4" is the price of each, once pies are counted."""
    goods = [
        q
        for q in story.quantities
        if q.frame == price.frame and q.has("bare", "echo") and not q.thing.measure
    ]
    if (
        goods
        and any(
            q.frame != price.frame
            and q.thing.head == goods[0].thing.head
            and (q.status == "given" or q.has("asked"))
            for q in story.quantities
        )
        and (goods[0].has("bare") or price.sense == "get")
        and not price.has("past")
    ):
        price.per = goods[0].thing
        story.quantities.remove(goods[0])


def promote_generics(story: Story) -> None:
    """ "A spider has 8 legs" turns out to be about every spider once spiders are counted."""
    for fact in list(story.quantities):
        if fact.has("price") and not fact.per:
            _promote_price(story, fact)
        if fact.per or fact.has("aside", "total") or (not fact.stated and fact.status != "mention"):
            continue
        carriers: list[tuple[Mark | None, Entity]] = (
            [(None, o) for o in fact.owners if not o.name and not o.owner]
            if len(fact.owners) == 1
            else []
        )
        carriers += [
            (m, m.entities[0])
            for m in fact.marks
            if m.slot in ("place", "for", "time")
            and len(m.entities) == 1
            and story.quote(m.span).lower().split()[1:2] in (["a"], ["an"])
        ]
        carriers += [
            (m, m.entities[0])
            for m in fact.marks
            if m.slot == "for" and " a " in f" {m.text} " and m.text.startswith("to ")
        ]
        for mark, entity in carriers:
            unit = (
                story.lexicon.units.named(entity.head)
                if not any(q.thing.head == entity.head for q in story.quantities)
                else ""
            )
            group = Thing(
                entity.head, entity.mods, words=(entity.head, story.lexicon.plural(entity.head))
            )
            if unit and mark:
                group = Thing(
                    unit=unit, measure=story.lexicon.units.measures(unit), words=group.words
                )
            elif unit or (
                mark is None and entity.person and (entity.plural or not _indefinite(story, entity))
            ):
                continue
            if entity.plural and (fact.sense != "cost" or not _indefinite(story, entity)):
                continue
            if related(story.lexicon, group, fact.thing) and not unit:
                continue
            if entity.mods & _ORDINALS:
                continue
            counts = [
                q
                for q in story.quantities
                if q is not fact
                and (
                    unit
                    or q.thing.head == entity.head
                    or story.lexicon.has("person_noun", entity.head)
                )
                and same_group(story, group, q.thing)
                and (
                    not q.has("single", "bare")
                    or (fact.sense == "cost" and q.sense in ("get", "give") and not entity.plural)
                )
                and not q.has("echo")
                and (
                    q.frame != fact.frame
                    or q.has("single")
                    or (mark is not None and q.status == "given")
                )
            ]
            if fact.has("asked") and not (
                f" a {' '.join((*sorted(entity.mods), entity.head))}"
                in story.quote(story.target.span if story.target else fact.span)
                and any(q.status == "given" for q in counts)
            ):
                continue
            others = [
                q
                for q in story.quantities
                if q.per
                and q is not fact
                and same_group(story, q.per, group)
                and not related(story.lexicon, q.thing, fact.thing)
            ]
            if (
                counts
                or (unit and fact.thing.measure == group.measure)
                or (others and fact.sense in _DESCRIBING and _indefinite(story, entity))
            ):
                fact.per = group
                if not (
                    fact.sense in _DESCRIBING
                    and (
                        (fact.sense == "cost" and all(q.has("single") for q in counts))
                        or _indefinite(story, entity)
                    )
                ):
                    story.leap("any one", fact.span)
                story.vars[fact.var].per = group.unit
                fact.marks = tuple(m for m in fact.marks if m is not mark)
                if counts and counts[0].order > fact.order:
                    story.revisions.append(
                        Remark(
                            "revision.generic",
                            f"“{story.quote(counts[0].span)}” shows that "
                            f"“{story.quote(fact.span)}” is for each {entity.head}, "
                            "not for one alone.",
                            fact.span,
                        )
                    )
                break


def _indefinite(story: Story, entity: Entity) -> bool:
    words = story.text.lower().replace(",", " ").replace(".", " ").split()
    before = [
        words[at - 1 - len(entity.mods)]
        for at, word in enumerate(words)
        if story.lexicon.singular(word) == entity.head and at > len(entity.mods)
    ]
    return not before or "the" not in before[:1]


def pair_up(story: Story) -> None:
    """Two amounts told together give a rate, if the story has more of either: 6 pens for $3."""
    frames: dict[int, list[Quantity]] = {}
    for quantity in story.quantities:
        if (
            quantity.frame >= 0
            and not quantity.per
            and not quantity.has("single", "echo", "bare")
            and quantity.status != "vague"
            and story.vars[quantity.var].source != "counted"
        ):
            frames.setdefault(quantity.frame, []).append(quantity)
    for pair in frames.values():
        if (
            len(pair) != 2
            or any(not q.stated for q in pair)
            or related(story.lexicon, pair[0].thing, pair[1].thing)
        ):
            continue
        workers = [
            q
            for q in pair
            if story.lexicon.nouns.class_of(q.thing.head) in ("person", "animal")
            or q.has("subject")
            or (q.has("aside") and q.verb == "take" and not q.thing.measure)
        ]
        if workers and any(q.thing.measure == "time" for q in pair):
            # More workers take less time, not more.
            continue
        if (
            pair[0].thing.measure == pair[1].thing.measure
            and pair[0].verb == pair[1].verb
            and all(q.has("aside") == pair[0].has("aside") and not q.has("subject") for q in pair)
        ):
            continue
        count, total = sorted(pair, key=lambda q: (q.thing.measure == "money", not q.has("aside")))
        if story.vars[total.var].value == 1 and story.vars[count.var].value != 1:
            count, total = total, count
        if any(
            r.per
            and {True}
            == {related(story.lexicon, r.per, a.thing) and related(story.lexicon, r.thing, b.thing)}
            for r in story.quantities
            for a, b in ((count, total), (total, count))
        ):
            continue
        elsewhere = [
            q for q in story.quantities if q not in pair and not q.has("single", "bare", "echo")
        ]
        counts = [q for q in elsewhere if same_group(story, count.thing, q.thing)]
        totals = [q for q in elsewhere if related(story.lexicon, total.thing, q.thing)]
        unit_rate = story.vars[count.var].value == 1 and bool(counts)
        both = any(q.has("asked") for q in (*counts, *totals)) and counts and totals
        mirrored = any(a.frame == b.frame for a in counts for b in totals if a.stated and b.stated)
        asked = story.asked()
        if (
            asked
            and (
                asked.has("more", "left")
                or "change" in asked.words
                or (
                    asked.has("total")
                    and not any(
                        q.frame == asked.frame for q in (*counts, *totals) if q is not asked
                    )
                )
            )
            and (not unit_rate or any(q.row == total.row for q in totals))
        ):
            continue
        if not unit_rate and (not both or mirrored):
            continue
        rate = total.but(
            per=count.thing,
            status="defined",
            flags=total.flags - {"total", "aside"} | {"paired"},
            marks=(),
            frame=-1,
        )
        story.add(rate)
        story.vars[rate.var].divisible = True
        if story.vars[count.var].value == 1 and story.vars[count.var].unit == "":
            story.equate(rate.var, total.var, total.span)
            story.apart[count] = "it means each one"
        else:
            story.product("rate", total.var, (count.var, rate.var), total.span, "for")
        story.leap("same rate", total.span)
        story.assume("convention.same-rate", "The rate stays the same.", total.span)
        for quantity in pair:
            story.quantities.remove(quantity)
            story.retired.append(quantity)


def add_known_rates(story: Story) -> None:
    """Rates that need no telling: the worth of coins, the legs on a spider."""
    lexicon = story.lexicon
    wanted = [q.thing for q in story.quantities if q.has("asked") or q.status == "mention"]
    about_money = any(thing.measure == "money" for thing in wanted) or any(
        q.thing.measure == "money" and q.stated and not q.per for q in story.quantities
    )
    seen = set()
    for fact in list(story.quantities):
        head = fact.thing.head
        if fact.per or head in seen or fact.thing.measure or fact.has("single"):
            continue
        seen.add(head)
        parts = [("cent", MONEY._replace(unit="cent"))] if about_money else []
        parts += [
            (q.thing.head, q.thing)
            for q in story.quantities
            if q.thing.head in ("leg", "wheel", "finger", "side")
        ][:1]
        paired = [
            q.thing
            for q in story.quantities
            if head == "pair"
            and q.thing.head in fact.thing.mods
            and not q.has("bare", "echo", "single")
        ]
        if paired and not any(
            r.per and r.per.head == "pair" and not r.thing.measure for r in story.quantities
        ):
            story.quantities.append(
                Quantity(
                    paired[0]._replace(mods=frozenset()),
                    fact.span,
                    "given",
                    story.fact("item", "pair"),
                    per=Thing("pair", words=("pair", "pairs")),
                    flags=frozenset({"known"}),
                )
            )
        for name, thing in parts:
            stated = any(
                r.per and r.per.head == head and related(lexicon, r.thing, thing)
                for r in story.quantities
            )
            if lexicon.fact(f"{name}:{head}") and not stated and "£" not in story.words:
                var = story.fact(name, head, thing.unit)
                story.quantities.append(
                    Quantity(
                        thing,
                        fact.span,
                        "given",
                        var,
                        per=Thing(head, words=fact.thing.words),
                        flags=frozenset({"known"}),
                    )
                )


def note_conversions(story: Story) -> None:
    """ "There are 16 ounces in a pound" converts units; it counts nothing."""
    for rate in list(story.quantities):
        if (
            rate.per
            and rate.status == "given"
            and rate.thing.unit
            and rate.per.unit
            and rate.thing.measure == rate.per.measure
            and rate.sense in ("be", "have")
            and not any(o.person for o in rate.owners)
            and not rate.thing.head
        ):
            story.conversions[rate.thing.unit, rate.per.unit] = rate.var
            story.quantities.remove(rate)
            story.retired.append(rate)


def expand(story: Story) -> None:
    applied: set[tuple[Quantity, Quantity]] = set()
    for relaxed in (0, 1, 2):
        for _ in range(_ROUNDS):
            before = len(applied)
            for rate in [q for q in story.quantities if q.per and q.status != "matched"]:
                used = any(rate is r or rate is c for r, c in applied)
                if relaxed and used:
                    continue
                for count in _counts(story, rate, relaxed):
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
            for count in _counts(story, rate, 0):
                if (rate, count) not in applied:
                    applied.add((rate, count))
                    _multiply(story, rate, count)


def _descends(quantity: Quantity, ancestor: Quantity) -> bool:
    return quantity is ancestor or (
        quantity.status == "derived" and any(_descends(s, ancestor) for s in quantity.sources)
    )


def _counts(story: Story, rate: Quantity, relaxed: int) -> list[Quantity]:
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
        and not _descends(q, rate)
        and same_group(story, group, q.thing)
        and (q.per is None or relaxed == 2)
        and not q.has("echo", "inside")
        and _compatible(story, rate, q)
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
            and _sibling(story, rate, q)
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
            if q.order >= END - 1 and q not in own and (q.stated or _sibling(story, rate, q))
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
    if posed and any(_sibling(story, rate, q) for q in posed):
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


def _compatible(story: Story, rate: Quantity, count: Quantity) -> bool:
    if count.frame == rate.frame:
        return True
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


def _sibling(story: Story, rate: Quantity, count: Quantity) -> Quantity | None:
    """An amount of the rate's thing that is told, or asked, in the same breath as the count."""
    for other in story.quantities:
        if (
            other.frame == count.frame >= 0
            and other is not count
            and other.per is None
            and other.status != "derived"
        ) and (
            related(story.lexicon, other.thing, rate.thing)
            and not distinct(story.lexicon, other.thing, rate.thing)
            and not other.has("single", "bare", "echo")
        ):
            return other
    return None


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
                    and not (rate.sense in _DESCRIBING and rate.sense not in ("cost", "need"))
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
        _contents(story, rate, count)
        return
    if count.has("single") and rate.status == "given" and _sibling(story, rate, count) is None:
        # One of a thing costs just its price.
        total = story.add(_product(story, rate, count))
        story.equate(total.var, rate.var, count.span)
        count.flags |= {"rated"}
        return
    count = _with_companions(story, rate, count)
    sibling = _sibling(story, rate, count) if count.per is None and not rate.also_per else None
    rivals = [
        r
        for r in story.quantities
        if r.per
        and r.stated
        and sibling
        and covers(lexicon, sibling.thing, r.thing)
        and same_group(story, r.per, count.thing)
        and _compatible(story, r, count)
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
        total = story.add(_product(story, rate, count))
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


def _contents(story: Story, rate: Quantity, one: Quantity) -> None:
    """ "A bag of 20 counters" is 20 counters, in that bag."""
    total = _product(story, rate, one)
    total.var, total.status = rate.var, "given"
    total.thing = rate.thing if rate.thing.measure != "money" else total.thing
    if one.has("aside") or one.is_state:
        total.order -= 0.5
        total.flags, total.frame = frozenset(), -1
    if one.has("aside") and rate.sense == "cost":
        total.owners = (Entity(one.thing.head, one.thing.mods, text=f"the {one.thing.words[0]}"),)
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


def _product(story: Story, rate: Quantity, count: Quantity) -> Quantity:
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
    describes = rate.sense in _DESCRIBING or rate.has("aside")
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
        q.order < count.order and related(lexicon, q.thing, thing) and q.status == "given"
        for q in story.facts()
    )
    if base is count and (
        stocked or (rate.sense == "need" and count.sense in ("make", "do", "get"))
    ):
        total.verb, total.sense = "use", "use"
    if thing.measure == "money" and rate.sense == "cost":
        buying = count.sense in ("get", "need") or count.has("can")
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


def link_spares(story: Story) -> None:
    """A total that nothing else ties down is all that the story has of the thing."""
    for _, total, count, rate in story.groupings:
        unknown = count.status in ("open", "vague") or rate.status in ("open", "vague")
        if total.status != "derived" or total.linked or total.per or not unknown:
            continue
        wanted = total.but(order=END, thing=total.thing._replace(attribute=""))
        rest = (
            count.has("left", "remainder")
            or rate.has("left", "remainder")
            or bool(story.words & {"left", "remaining", "rest"})
        )
        others = tuple(
            q
            for q in story.quantities
            if q is total or (q.status == "derived" and _descends(q, total)) or q.has("bare")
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
        needed = count.sense == "need" or count.has("goal")
        if story.estimate:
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
