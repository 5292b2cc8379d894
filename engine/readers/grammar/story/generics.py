"""Finds the rates that a story states without “each”, and adds the well-known ones."""

from engine.core.model import Remark
from engine.readers.grammar.story.entities import Entity, Mark
from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.rate_counts import DESCRIBING, same_group
from engine.readers.grammar.story.story import Story
from engine.readers.grammar.story.things import MONEY, Thing, related

_ORDINALS = frozenset({"first", "second", "third", "fourth", "other", "last"})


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
        if (
            fact.per
            or fact.moment
            or fact.has("aside", "total")
            or (not fact.stated and fact.status != "mention")
        ):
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
                mark is None and entity.person and not _is_any_person(story, entity, fact)
            ):
                continue
            several = entity.plural and not (
                story.lexicon.has("same_plural", entity.head)
                and f"a {entity.head}" in story.text.lower()
            )
            sized = (
                fact.sense == "cost"
                or (fact.verb == "pay" and not fact.has("past"))
                or (fact.verb in ("hold", "contain") and _is_asked_for(story, group))
            )
            if several and not (sized and is_indefinite(story, entity)):
                continue
            if related(story.lexicon, group, fact.thing) and not (
                unit or _holds_its_kin(story, fact, entity)
            ):
                continue
            if entity.mods & _ORDINALS or _is_singled_out(story, entity):
                continue
            if unit and fact.has("asked") and _is_told_by_the_day(story, fact):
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
                or (others and fact.sense in DESCRIBING and is_indefinite(story, entity))
                or (
                    fact.sense == "have"
                    and is_indefinite(story, entity)
                    and f"last {entity.head}" in " ".join(t.word for t in story.tokens)
                )
            ):
                fact.per = group
                if not (
                    fact.sense in DESCRIBING
                    and (
                        (fact.sense == "cost" and all(q.has("single") for q in counts))
                        or is_indefinite(story, entity)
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


def is_indefinite(story: Story, entity: Entity) -> bool:
    """Whether the noun is first met, in this number, without "the"."""
    lexicon, words = story.lexicon, [token.word for token in story.tokens]
    places = [
        at
        for at, word in enumerate(words)
        if word.isalpha() and lexicon.singular(word) == entity.head
    ]
    alike = [at for at in places if lexicon.entry(words[at]).plural == entity.plural]
    alike = [at for at in alike if entity.mods <= {*words[max(at - 3, 0) : at]}] or alike
    before = reversed(words[: (alike or places or [0])[0]])
    return next((word for word in before if word not in entity.mods), "") != "the"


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
            or any(not q.stated or (q.has("some of") and q.has("subject")) for q in pair)
            or related(story.lexicon, pair[0].thing, pair[1].thing)
        ):
            continue
        if all(q.has("subject") and not q.has("aside") for q in pair):
            continue  # they are only listed together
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
        # "Pat has 7 jars. One jar holds 11" tells of just one of them.
        singled = (
            count.has("subject")
            and total.sense == "have"
            and any(
                q.is_state and (q.owners or q.in_slot("place")) and q.order < count.order
                for q in counts
            )
        )
        unit_rate = story.vars[count.var].value == 1 and bool(counts)
        if unit_rate and singled and not story.words & {"same", "equal", "identical"}:
            continue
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
        if head != "pair" and _is_asked_in_pairs(story, fact):
            pair = Thing("pair", words=("pair", "pairs"))
            known = Quantity(fact.thing, fact.span, "given", story.fact("item", "pair"), per=pair)
            known.flags = frozenset({"known"})
            story.quantities.append(known)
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


def _is_asked_for(story: Story, group: Thing) -> bool:
    """Boxes "that hold 9" each do so, if it is asked how many boxes there are."""
    asked = story.asked()
    return asked is not None and not asked.per and asked.thing.head == group.head


def _holds_its_kin(story: Story, fact: Quantity, holder: Entity) -> bool:
    """A bulb may be called a lamp, but the bulbs that one lamp has are no lamps."""
    any_one = f"a {holder.head} " in story.text.lower() and not holder.plural
    return any_one and holder in fact.owners and holder.head != fact.thing.head


def _is_singled_out(story: Story, entity: Entity) -> bool:
    """ "The top floor" is one of the floors, and need not be like the others."""
    counts = [q for q in story.quantities if q.thing.head == entity.head and q.stated]
    unshared = bool(entity.mods) and not any(entity.mods & q.thing.mods for q in counts)
    return unshared and not entity.plural and not is_indefinite(story, entity)


def _is_told_by_the_day(story: Story, asked: Quantity) -> bool:
    """Beside "10 minutes a day", "in a week" is one week, and no second rate."""
    return (
        any(
            q.stated and q.per and q.per.measure == "time" and q.thing.key == asked.thing.key
            for q in story.quantities
        )
        and asked.thing.measure == "time"
    )


def _is_asked_in_pairs(story: Story, fact: Quantity) -> bool:
    asked = story.asked()
    if (
        asked is None
        or asked.thing.head != "pair"
        or ("pair" in story.told and "pairs" not in story.told)
    ):
        return False
    lone = sum(q.status == "given" and not q.has("single") for q in story.quantities) == 1
    return lone and fact.status == "given" and asked.thing.mods <= {fact.thing.head}


def _is_any_person(story: Story, entity: Entity, fact: Quantity) -> bool:
    """ "A child gets 3" and "children pay $6" are about each child."""
    fare = fact.verb == "pay" and not fact.has("past") and fact.stated
    return (fare or not entity.plural) and is_indefinite(story, entity)
