"""Matches each mention, the question among them, with what the story tells."""

from engine.core.refusal import CannotRead
from engine.readers.grammar.story import shortfalls, timeline
from engine.readers.grammar.story.happenings import MOVING, match_events, sum_into
from engine.readers.grammar.story.keepers import acquires_for_own_store
from engine.readers.grammar.story.matching import narrowed, of_thing
from engine.readers.grammar.story.pools import link_to_pool, pool
from engine.readers.grammar.story.quantity import END, GAINS, LOSSES, Quantity
from engine.readers.grammar.story.rate_counts import same_group
from engine.readers.grammar.story.singling import single_out
from engine.readers.grammar.story.story import Story
from engine.readers.grammar.story.things import related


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
    elif wanted.has("asked") and _is_only_a_shortfall(wanted):
        raise CannotRead("unlinked", wanted.span)
    elif (wanted.is_state and not wanted.thing.attribute) or (
        wanted.thing.attribute and _changes(story, wanted)
    ):
        done = _match_state(story, wanted)
    else:
        done = match_events(story, wanted)
    wanted.status = (
        "matched"
        if done or (wanted.order >= 0 and not wanted.has("placed") and single_out(story, wanted))
        else "open"
    )


def _is_only_a_shortfall(asked: Quantity) -> bool:
    """ "How many more…?" and "how many has she still to…?" are no amount that the story tells."""
    if asked.is_state and asked.has("goal") and asked.has("left"):
        return True
    further = asked.is_state and "extra" not in asked.words
    return asked.has("more") and (
        further or asked.has("goal", "left", "can") or asked.sense == "need"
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
                if not any(
                    q.is_state and q not in found and (wanted.has("asked") or q.has("now", "left"))
                    for q in story.facts()
                )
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
        and not [e for e in events if e.sense in MOVING]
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
    nothing_lost = not any(e.sense in MOVING and e.sense not in GAINS for e in events)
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
        return sum_into(story, wanted, narrowed(story, wanted, of_thing(story, wanted, events)))
    if (
        wanted.thing.measure in ("length", "time")
        and not states
        and len(events) == 1
        and events[0].status == "derived"
    ):
        return sum_into(story, wanted, events)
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
        return sum_into(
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
        or (terms[0][1].has("some of") and terms[0][1].verb == terms[1][1].verb)
        or len({q.owners for _, q in terms if q.is_state and q.owners}) > 1
        or any(sign < 0 and acquires_for_own_store(story, q) for sign, q in terms)
    ):
        return False
    if any(
        q.sense == ""
        or (
            q.sense == "do"
            and wanted.sense == "have"
            and q.status != "derived"
            and (
                not q.has("some of")
                or (
                    story.lexicon.has("harmless_verb", q.verb)
                    and not terms[0][1].in_slot("for", "to", "doing")
                )
            )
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
