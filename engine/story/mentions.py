"""Matches each mention, the question among them, with what the story tells."""

from engine.refusal import CannotRead
from engine.story import shortfalls, timeline
from engine.story.entities import any_match
from engine.story.matching import narrowed, of_thing, outermost, require_disjoint
from engine.story.pools import link_to_pool, pool
from engine.story.quantity import END, GAINS, LOSSES, Quantity
from engine.story.rates import same_group
from engine.story.singling import single_out
from engine.story.story import Story
from engine.story.things import covers, distinct, related

_MOVING = (*GAINS, *LOSSES, "put")


def match_rate(story: Story, wanted: Quantity) -> None:
    """A mention of a rate that the story states is that rate; otherwise it is one to be found."""
    assert wanted.per is not None
    rates = [
        q
        for q in story.quantities
        if q.stated
        and q.per
        and same_group(story, wanted.per, q.per)
        and q.per.unit == wanted.per.unit
        and not q.has("known")
    ]
    found = narrowed(story, wanted, of_thing(story, wanted, rates))
    if found and (len(found) == 1 or wanted.has("total", "asked")):
        wanted.status = "matched"
        story.total("partition", wanted, [(1, q) for q in found])


def _as_event(story: Story, wanted: Quantity) -> None:
    """ "How many were spotted?" asks about the spotting that the story tells of."""
    doing = wanted.in_slot("doing")
    told = [
        q
        for q in of_thing(story, wanted, story.facts())
        if doing and story.lexicon.verbs.same(q.verb, doing[0].head)
    ]
    if told and not any(q.is_state for q in told) and not wanted.has("left"):
        wanted.verb, wanted.sense = told[0].verb, told[0].sense
        wanted.marks = tuple(mark for mark in wanted.marks if mark.slot != "doing")


def match(story: Story, wanted: Quantity) -> None:
    _as_event(story, wanted)
    if wanted.has("base"):
        done = link_to_pool(
            story,
            wanted,
            wanted.has("rest"),
            tuple(q for q in story.quantities if q.whole is wanted or q.has("bare")),
        )
    elif wanted.has("asked") and wanted.has("others"):
        wanted.flags |= {"rest"}
        done = link_to_pool(story, wanted, True)
    elif wanted.has("asked") and (
        wanted.has("negated") or shortfalls.told_by_denial(story, wanted)
    ):
        done = shortfalls.link_negated(story, wanted)
        if not done:
            raise CannotRead("unlinked", wanted.span)
    elif (
        wanted.has("asked")
        and shortfalls.asks_shortfall(story, wanted)
        and shortfalls.link_shortfall(story, wanted)
    ):
        done = True
    elif (
        wanted.has("asked")
        and wanted.has("more")
        and (
            wanted.has("goal", "left", "can")
            or (wanted.is_state and "extra" not in wanted.words)
            or wanted.sense == "need"
        )
    ):
        raise CannotRead("unlinked", wanted.span)
    elif (wanted.is_state and not wanted.thing.attribute) or (
        wanted.thing.attribute and _changes(story, wanted)
    ):
        done = _match_state(story, wanted)
    else:
        done = _match_events(story, wanted)
    wanted.status = (
        "matched"
        if done or (wanted.order >= 0 and not wanted.has("placed") and single_out(story, wanted))
        else "open"
    )


def _changes(story: Story, wanted: Quantity) -> bool:
    """Whether a measure such as a height or a price has a history."""
    return any(
        (
            q.sense in ("rise", "fall", "remove")
            or (q.has("now") and q.stated)
            or (q.has("more") and q.sense in ("make", "put"))
        )
        and related(story.lexicon, wanted.thing, q.thing)
        for q in story.facts()
    )


def _match_state(story: Story, wanted: Quantity) -> bool:
    timeline.place_in_time(story, wanted)
    if wanted.order < 0:
        found = timeline.earliest(story, wanted)
        if found:
            story.total("partition", wanted, [(1, q) for q in found])
            for event in (
                timeline.events_of(story, wanted)
                if not any(q.is_state and q not in found for q in story.facts())
                and not any(q.in_slot("time") for q in found)
                else ()
            ):
                story.apart.setdefault(event, "it happens after the moment that is asked about")
        return bool(found)
    events = timeline.events_of(story, wanted)
    states = [
        q for q in of_thing(story, wanted, story.facts()) if q.is_state and not q.has("aside")
    ]
    if (
        not wanted.has("asked")
        and wanted.order < END
        and not [e for e in events if e.sense in _MOVING]
    ):
        wanted.order = END - 0.5
    elif (
        not wanted.has("asked")
        and wanted.order < END
        and not narrowed(story, wanted, [q for q in states if q.order < wanted.order])
    ):
        later = narrowed(story, wanted, [q for q in states if q.order > wanted.order])
        if later and not any(wanted.order < e.order < later[0].order for e in events):
            story.total("partition", wanted, [(1, later[0])])
            return True
    nothing_lost = not any(e.sense in _MOVING and e.sense not in GAINS for e in events)
    if (
        wanted.has("left")
        and wanted.has("asked")
        and nothing_lost
        and (shortfalls.link_shortfall(story, wanted) or _left_of_whole(story, wanted))
    ):
        return True
    if (
        (
            wanted.has("asked")
            and wanted.has("past")
            and not wanted.has("left", "now", "total", "then")
            and not wanted.moment
            and events
            and states
            and states[-1].order > events[-1].order
            and states[-1].status == "given"
            and not wanted.in_slot("time")
        )
        and len(states) == 1
        and states[0].has("left", "now")
    ):
        wanted.order = -1
        return False
    if (
        not states
        and events
        and not wanted.has("left", "now")
        and len({e.sense for e in events}) == 1
        and len({story.lexicon.verbs.same(events[0].verb, e.verb) for e in events}) == 1
        and (
            events[0].sense in ("do", "need", "put", "")
            or (
                events[0].sense in ("get", "make")
                and wanted.has("subject")
                and wanted.in_slot("doing")
                and len(events) > 1
                and not any(e.in_slot("doing") for e in events)
            )
            or all(e.status == "derived" for e in events)
        )
    ):
        if wanted.has("goal") or "need" in {e.head for e in wanted.in_slot("doing")}:
            return False
        return _sum(story, wanted, narrowed(story, wanted, of_thing(story, wanted, events)))
    if (
        wanted.thing.measure in ("length", "time")
        and not states
        and len(events) == 1
        and events[0].status == "derived"
    ):
        return _sum(story, wanted, events)
    if (
        not states
        and events
        and all(
            q.status == "derived" and q.sources[1].sense in ("have", "be", "cost") for q in events
        )
        and not wanted.has("left")
        and len({q.sense for q in events}) == 1
        and (events[0].sense not in LOSSES or not wanted.has("now"))
    ):
        return _sum(
            story,
            wanted,
            narrowed(
                story,
                wanted.but(marks=tuple(m for m in wanted.marks if m.slot != "doing")),
                of_thing(story, wanted, events),
            ),
        )
    return timeline.link_state(story, wanted)


def _left_of_whole(story: Story, wanted: Quantity) -> bool:
    terms = pool(story, wanted, True, (wanted,))
    if (
        not any(sign < 0 for sign, _ in terms)
        or len({q.owners for _, q in terms if q.is_state and q.owners}) > 1
    ):
        return False
    if any(
        q.sense == ""
        or (
            q.sense == "do"
            and wanted.sense == "have"
            and q.status != "derived"
            and not q.has("some of")
            and terms[0][1].owners == wanted.owners
            and not wanted.purpose
            and q.verb not in ("do", "finish", "complete", "read", "grade", "solve")
        )
        for sign, q in terms
        if sign < 0
    ):
        return False
    roots = [q for sign, q in terms if sign > 0]
    if (len(roots) > 1 and narrowed(story, wanted, roots, True) != roots) or any(
        q.in_slot("from") for _, q in terms
    ):
        return False
    story.leap("left of the whole", wanted.span)
    story.total("change", wanted, terms)
    return True


def _sum(story: Story, wanted: Quantity, found: list[Quantity]) -> bool:
    found = outermost(story, [q for q in found if not q.has("bare")] or found)
    if len(
        {"use" if q.sense == "cost" else q.sense for q in found} - {"get", "make", "give", "put"}
    ) > 1 or (len({q.has("goal", "planned") for q in found}) > 1 and not wanted.has("future")):
        story.leap("unlike parts", wanted.span)
    if (
        len(found) > 1
        and any(q.status == "given" and q.has("can") for q in found)
        and any(q.status == "derived" for q in found)
    ):
        return False
    if wanted.has("left") and not any(q.has("left") for q in found):
        return False
    if len({q.thing.attribute for q in found} - {"", "price"}) > 1:
        raise CannotRead(
            "unlinked", wanted.span, "These are different measures, and cannot be added."
        )
    if len(found) > 1 and not wanted.has("total", "they") and "passed over" in wanted.flags:
        story.leap("summed past a mismatch", wanted.span)
    if len(found) > 1 and any(
        q.has("total")
        and not q.in_slot("time", "place")
        and all(o.owners == q.owners for o in found)
        and all(o.thing.key == q.thing.key for o in found)
        for q in found
    ):
        raise CannotRead("unlinked", wanted.span, "One of these amounts may include the others.")
    if found:
        story.total("partition", wanted, [(1, q) for q in found])
    return bool(found)


def _does(story: Story, wanted: Quantity, fact: Quantity) -> bool:
    verbs = story.lexicon.verbs
    if fact.has("negated") or (
        fact.has("planned")
        and not wanted.has("future", "goal", "planned")
        and wanted.sense != "need"
    ):
        return False
    return (
        verbs.same(wanted.verb, fact.verb)
        or verbs.covers(wanted.verb, fact.verb)
        or (wanted.sense == "need" and fact.has("goal"))
    )


def _converse(wanted: Quantity, fact: Quantity) -> bool:
    """What one person gives, the other gets."""
    if (
        wanted.sense == "get"
        and fact.sense == "give"
        and wanted.verb in ("get", "receive", "collect")
    ):
        return any_match(wanted.owners, fact.in_slot("to")) and (
            not wanted.in_slot("from")
            or any_match(wanted.in_slot("from"), fact.owners)
            or wanted.in_slot("from")[0].plural
        )
    return False


def _match_events(story: Story, wanted: Quantity) -> bool:
    lexicon = story.lexicon
    facts = [
        q
        for q in of_thing(story, wanted, story.facts())
        if not q.has("spare", "echo")
        and (not q.has("aside") or wanted.has("aside") or _sole_duration(story, q))
    ]
    if wanted.has("aside"):
        return _sum(
            story,
            wanted,
            narrowed(
                story,
                wanted.but(owners=()),
                [q for q in facts if q.has("aside") or q.thing.measure == "time"],
            ),
        )
    alike = [
        q
        for q in facts
        if _does(story, wanted, q)
        and not (q.is_state and not q.has("subject") and not q.thing.attribute)
    ]
    if wanted.thing.attribute:
        alike += [
            q
            for q in facts
            if q not in alike
            and (
                q.thing.attribute == wanted.thing.attribute
                or q.status == "derived"
                or (wanted.is_state and q.is_state)
            )
        ]
    if wanted.has("more") and wanted.has("asked"):
        alike = [q for q in alike if q.has("more") or q.status == "vague"]
    if any(q.status == "derived" and q.frame == wanted.frame for q in alike):
        # The question counts its own things, so it asks about those alone.
        alike = [q for q in alike if q.frame == wanted.frame or q.sense != "cost"]
    if wanted.sense == "use" and any(q.sense == "use" for q in alike):
        alike = [
            q
            for q in alike
            if q.sense != "cost"
            or (q.status != "derived" and q.verb == "cost" and _paid_by_someone(story, q))
        ]
    if wanted.thing.attribute == "age" and wanted.marks:
        raise CannotRead("unread_phrase", wanted.marks[0].span)
    alike = [q for q in alike if not q.has("conditional")]
    extras = [q for q in facts if q.has("conditional") and not wanted.has("tested")]
    converse = [q for q in facts if _converse(wanted, q)]
    found = narrowed(story, wanted, alike) + converse
    if (
        any(q.has("bare") for q in found)
        and wanted.has("asked")
        and all(q.has("bare") for q in found)
        and any(q.status != "vague" for q in facts)
        and not any(q.is_state for q in facts)
    ):
        found, alike = [], []
    if found:
        for fact in facts:
            if (
                fact not in alike
                and fact not in converse
                and _another_action(story, wanted, fact, len(found))
            ):
                story.apart.setdefault(
                    fact,
                    "it is not something that was "
                    f"{lexicon.verbs.inflect(wanted.verb.partition('_')[0], 'done')}"
                    if not fact.is_state
                    else "it is a count, and the question is about what happened",
                )
        if extras:
            return _with_extras(story, wanted, found, extras)
        return _sum(story, wanted, found)
    if alike and not all(q.has("bare") for q in alike):
        wanted.order = min(wanted.order, max(q.order for q in alike) + 0.1)
        return False
    if not wanted.has("asked", "tested"):
        return False
    facts = [q for q in facts if not q.has("conditional")]
    facts = [q for q in facts if not q.has("bare")]
    if wanted.sense in _MOVING and _insert_event(story, wanted, facts):
        return False
    return _another_verb(story, wanted, facts)


def _paid_by_someone(story: Story, cost: Quantity) -> bool:
    """ "It cost him $5" is money spent; "it costs $5" is only a price."""
    return (
        story.text[: cost.span[0]].rstrip(" $£€").endswith((" him", " her", " them", " me", " us"))
    )


def _with_extras(
    story: Story, wanted: Quantity, found: list[Quantity], extras: list[Quantity]
) -> bool:
    """A bonus adds to what is earned; money off comes off what is paid."""
    terms = [(1, q) for q in outermost(story, found)]
    for extra in extras:
        off = (
            extra.has("off")
            or bool(extra.words & {"discount", "off"})
            or extra.verb in ("take_off", "save")
        )
        if (
            wanted.sense != "use" if off else extra.sense != wanted.sense and extra.sense != "give"
        ) or (extra.owners and extra.owners[0].name and not any_match(extra.owners, wanted.owners)):
            raise CannotRead("unlinked", extra.span)
        terms.append((-1 if off else 1, extra))
    story.total("partition", wanted, terms)
    return True


def _sole_duration(story: Story, fact: Quantity) -> bool:
    """ "For 2 hours" is what the clause measures, unless it has another time in it."""
    return fact.thing.measure == "time" and not any(
        q.frame == fact.frame and q.thing.measure == "time" and not q.has("aside")
        for q in story.quantities
    )


def _another_action(story: Story, wanted: Quantity, fact: Quantity, found: int) -> bool:
    verbs = story.lexicon.verbs
    if fact.is_state:
        return (
            wanted.sense in LOSSES
            or (wanted.sense in _MOVING and not fact.has("left"))
            or fact.has("some of", "sorted")
        )
    if fact.sense == "" or verbs.covers(fact.verb, wanted.verb):
        return False
    alike = (
        fact.sense == wanted.sense
        or {fact.sense, wanted.sense} <= {"get", "make"}
        or {fact.sense, wanted.sense} <= {"give", "use", "put", "cost"}
    )
    if fact.sense == "do" == wanted.sense:
        return found > 1 or not wanted.has("total")
    return not alike and (
        (fact.sense == "do" and (fact.has("some of") or found > 1 or not wanted.has("total")))
        or (wanted.sense in _MOVING and fact.sense in _MOVING)
    )


def _insert_event(story: Story, wanted: Quantity, facts: list[Quantity]) -> bool:
    """An event that the story leaves unsaid lies between two of its counts."""
    states = [
        q
        for q in story.facts()
        if q.is_state
        and not q.has("aside", "bare")
        and related(story.lexicon, wanted.thing, q.thing)
        and not distinct(story.lexicon, wanted.thing, q.thing)
    ]
    if not states or len(list({*facts, *states})) < 2:
        return False
    last = max(states, key=lambda q: q.order)
    if any(q.order > last.order for q in facts) and not last.has("left", "now"):
        return False
    if not covers(story.lexicon, wanted.thing, last.thing) and any(
        distinct(story.lexicon, wanted.thing, q.thing)
        and covers(story.lexicon, last.thing, q.thing)
        for q in story.facts()
    ):
        return False
    gaining = wanted.sense in (*GAINS, "put")
    vague = [
        q
        for q in story.facts()
        if q.status == "vague"
        and not q.is_state
        and related(story.lexicon, wanted.thing, q.thing)
        and not q.has("bare")
    ]
    if vague:
        same_way = [
            q
            for q in vague
            if (q.sense in (*GAINS, "put")) == gaining
            and (
                q.thing.either
                or wanted.sense == "go"
                or wanted.verb in ("get", "use", "lose", "add", "come", "take", "spend")
                or q.verb in ("get", "use", "add", "come", "take")
            )
            and (not q.owners or not wanted.owners or any_match(q.owners, wanted.owners))
        ]
        if len(same_way) != 1:
            return False
        if not same_way[0].thing.either:
            story.equate(wanted.var, same_way[0].var, wanted.span)
            wanted.flags |= {"spare", "placed"}
            return True
        story.quantities.remove(same_way[0])
    if not (
        last.has("left", "now", "then", "total")
        or last.thing.attribute
        or last.moment
        or wanted.verb.partition("_")[0] in story.told
        or last.in_slot("time")
        or any(s.has("start") for s in states)
    ):
        return False
    story.leap("unsaid event", wanted.span)
    wanted.flags |= {"placed"}
    wanted.order = last.order - 0.1
    return True


def _another_verb(story: Story, wanted: Quantity, facts: list[Quantity]) -> bool:
    """The question may use a verb of its own if the story has only one thing that it can mean."""
    verbs = story.lexicon.verbs
    if not facts or any(
        not verbs.same(facts[0].verb, q.verb)
        and not (q.is_state and facts[0].is_state)
        and q.sense != facts[0].sense
        for q in facts
    ):
        return False
    first = facts[0]
    told = wanted.verb.partition("_")[0] in story.told
    derived = all(q.status == "derived" for q in facts)
    if first.thing.attribute and len(facts) > 1:
        return False
    if first.is_state:
        fits = (
            derived
            or (told and wanted.sense not in LOSSES)
            or (not first.owners and wanted.sense in ("do", "need", "make"))
            or bool(wanted.has("subject") and first.has("subject") and wanted.has("total"))
        )
    elif wanted.sense == first.sense:
        fits = (
            wanted.sense in ("get", "make", "put", "come", "go")
            or told
            or derived
            or verbs.covers(first.verb, wanted.verb)
            or first.sense == ""
        )
        fits = fits and (
            wanted.verb not in ("buy", "borrow", "steal") or told or first.verb == "get"
        )
    else:
        opposed = {wanted.sense, first.sense} & set(GAINS) and {wanted.sense, first.sense} & set(
            LOSSES
        )
        fits = (derived and (not opposed or wanted.thing.measure != "money")) or (
            not opposed
            and (
                told
                or "need" in (wanted.sense, first.sense)
                or verbs.covers(first.verb, wanted.verb)
                or {wanted.sense, first.sense} == {"get", "make"}
            )
        )
    if not fits:
        return False
    story.loose = True
    story.leap(
        "pooled"
        if derived
        and len({q.sources[1] for q in facts}) == 1
        and first.sources[1].sense in ("have", "be")
        else "other verb",
        wanted.span,
    )
    found = narrowed(story, wanted, facts)
    if first.is_state:
        require_disjoint(story, outermost(story, found))
    return _sum(story, wanted, found)
