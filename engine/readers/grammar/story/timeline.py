"""Ties each count at one moment to the count before it and the events between."""

from engine.core.refusal import CannotRead
from engine.readers.grammar.story import wording
from engine.readers.grammar.story.effects import effect, holders
from engine.readers.grammar.story.entities import any_match
from engine.readers.grammar.story.marks import rank_of
from engine.readers.grammar.story.matching import narrowed, of_thing
from engine.readers.grammar.story.nesting import outermost, require_disjoint, takes_in
from engine.readers.grammar.story.quantity import END, GAINS, LOSSES, Quantity
from engine.readers.grammar.story.story import Story, Terms
from engine.readers.grammar.story.things import covers, distinct, related

BETWEEN_DATES = ("after", "")  # the moment of a count whose date lies between two events
_DATES = (
    ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday"),
    ("dawn", "morning", "midday", "afternoon", "evening", "night"),
    ("dawn", "morning", "noon", "afternoon", "evening", "night"),
)
_TENSELESS = ("put", "cut", "set", "read", "let_out", "burst", "shed", "split", "hit")


def events_of(story: Story, state: Quantity) -> list[Quantity]:
    lexicon = story.lexicon
    return [
        q
        for q in story.facts()
        if not q.is_state
        and not q.has("aside", "inside", "spare")
        and q.sense not in ("cost", "weigh", "tender")
        and related(lexicon, state.thing, q.thing)
    ]


def place_in_time(story: Story, state: Quantity) -> None:
    """Move a count that is asked or told "at first", "before" or "after" to that moment."""
    events = events_of(story, state)
    if _is_asked_of_today(story, state):
        state.flags |= {"now"}
        state.marks = tuple(mark for mark in state.marks if mark.slot != "time")
    ended = [
        e
        for e in events
        for place in state.in_slot("place", "time")
        if place.head == "end" and any(t.words <= place.mods for t in e.in_slot("time"))
    ]
    since = {e.head for event in events if event.has("since") for e in event.in_slot("time")}
    if (
        not state.stated
        and state.has("past")
        and any(e.head in since for e in state.in_slot("time", "place"))
    ):
        state.order, state.flags = -1, state.flags | {"start"}
        state.marks = tuple(mark for mark in state.marks if mark.entities[0].head not in since)
    elif ended and not state.stated:
        state.order, state.moment = ended[-1].order + 0.1, ("after", ended[-1].verb)
        state.marks = tuple(mark for mark in state.marks if mark.entities[0].head != "end")
    elif state.moment and state.order >= END - 1:
        when, word = state.moment
        verbs = story.lexicon.verbs
        events = [e for e in events if e.order < END - 1 or e.status == "given"]
        named = [
            e
            for e in events
            if verbs.same(word, e.verb) or any(word == x.head for m in e.marks for x in m.entities)
        ]
        named = named or [
            e for e in events if e.sense == verbs.sense(word) and e.sense not in ("", "do")
        ]
        if (
            len({e.order for e in named}) > 1
            and not (when == "after" and named[-1] is events[-1])
            and not (when == "before" and named[0] is events[0])
        ):
            raise CannotRead("unclear_reference", state.span)
        if when == "before":
            state.order = named[0].order - 0.1 if named and named[0] is not events[0] else -1
            if (
                not named
                and len(events) > 1
                and not all(e.sense == events[0].sense for e in events)
            ):
                raise CannotRead("unclear_reference", state.span)
        elif named and any(e.order > named[-1].order for e in events):
            state.order = named[-1].order + 0.1
        state.flags |= {"start"} if state.order < 0 else set()
    elif _asks_for_the_vague_start(story, state):
        state.order, state.flags = -1, state.flags | {"start"}
    elif _is_the_end_told_first(story, state, events):
        state.order = max(event.order for event in events) + 0.25
    elif state.has("start") or (
        state.has("past")
        and ((state.has("already") and not state.has("now")) or _told_late(state, events))
    ):
        state.order = -1
    elif not state.stated and (order := _between_dates(state, events)) is not None:
        state.order, state.moment = order, BETWEEN_DATES
        state.marks = tuple(mark for mark in state.marks if mark.slot != "time")
    elif state.in_slot("time") and not state.stated and events:
        if (
            any(e.in_slot("time") for e in events)
            and not any(any_match(state.in_slot("time"), q.in_slot("time")) for q in story.facts())
            and not state.has("left", "now")
        ):
            raise CannotRead("unclear_reference", state.span)
        timed = [e for e in events if any_match(state.in_slot("time"), e.in_slot("time"))]
        if any(e.in_slot("time") for e in events) and timed and timed[-1] is not events[-1]:
            raise CannotRead("unclear_reference", state.span)


def place_flashbacks(story: Story) -> None:
    """ "It is 54 cm tall. It has grown 7 cm since May": the growing came first."""
    for event in (
        q for q in story.facts() if q.has("already") and not q.is_state and q.status == "given"
    ):
        earlier = [
            q
            for q in story.facts()
            if q.order < event.order and related(story.lexicon, q.thing, event.thing)
        ]
        if len(earlier) != 1:
            continue
        counted_now = earlier[0].sense in ("have", "be", "weigh", "measure") and not earlier[0].has(
            "past", "start"
        )
        spent_later = (
            event.has("past")
            and event.sense in GAINS
            and earlier[0].sense in LOSSES
            and not earlier[0].has("already")
        )
        if (event.has("since") and counted_now) or spent_later:
            event.order = earlier[0].order - 0.25
            earlier[0].flags |= {"now"} if counted_now else set()


def _told_late(state: Quantity, events: list[Quantity]) -> bool:
    """ "He uses 36. He had 59": the past tense goes back before what happens now."""
    earlier = [event for event in events if event.order < state.order]
    return (
        state.status == "given"
        and not state.has("left", "now", "then")
        and bool(earlier)
        and not any(event.has("past", "already") or event.verb in _TENSELESS for event in earlier)
    )


def _latest(story: Story, states: list[Quantity], asks_the_end: bool) -> list[Quantity]:
    """Of counts of the same things, only the latest still holds."""
    current: list[Quantity] = []
    for state in states:
        for old in list(current):
            between = [
                e
                for e in events_of(story, state)
                if old.order < e.order < state.order and e.sense != "do"
            ]
            moved_on = between or state.has("now", "left", "then") or old.has("start")
            if (
                old.row != state.row
                and moved_on
                and takes_in(story, state, old, True)
                and not state.has("more")
            ):
                current.remove(old)
                if (
                    state.status == "given"
                    and old.thing.key == state.thing.key
                    and (asks_the_end or all(e.status == "given" for e in between))
                ):
                    story.apart.setdefault(old, "a later count takes its place")
        current.append(state)
    return current


def history(story: Story, state: Quantity) -> Terms:
    """The earlier counts and the events that make up `state`, with their signs."""
    lexicon = story.lexicon
    earlier = [
        q
        for q in story.facts()
        if (q.is_state or (q.thing.attribute and q.sense in ("cost", "weigh")))
        and q.order < state.order
        and not q.has("aside", "spare", "negated")
        and (q.row != state.row or state.has("total") or state.row < 0)
    ]
    events = [
        e for e in events_of(story, state) if e.order < state.order and e.frame != state.frame
    ]
    timeless = bool([e for e in events if e.sense != "do"]) or state.has("left", "now")
    if not state.stated and state.moment and state.order >= 0:
        for later in (e for e in events_of(story, state) if e.order > state.order):
            story.apart.setdefault(later, "it happens after the moment that is asked about")
    candidates = of_thing(story, state, earlier)
    if state.stated:
        stock = [
            q
            for q in candidates
            if takes_in(story, state, q, timeless) or (timeless and _same_holder(state, q))
        ]
    else:
        stock = narrowed(story, state, candidates, timeless)
        if not stock and timeless and len(candidates) == 1 and _same_holder(state, candidates[0]):
            stock = candidates
    stock = outermost(story, _latest(story, stock, not state.stated and state.has("left", "now")))
    then = [q for q in stock if q.in_slot("time") and q.in_slot("time") == state.in_slot("time")]
    if (
        then == stock
        and then
        and state.has("asked")
        and state.has("past")
        and not state.has("left", "now", "total")
    ):
        # "How many did she have yesterday?" is not changed by what happened at another time.
        for later in [
            e for e in events if e.order > then[-1].order and _is_at_another_time(story, e, state)
        ]:
            story.apart[later] = "it happens after the moment that is asked about"
            events.remove(later)
    require_disjoint(story, stock)
    if len({q.thing.attribute for q in stock}) > 1:
        raise CannotRead(
            "unlinked", state.span, "These are different measures, and cannot be added."
        )
    account = state.owners if any(o.person for o in state.owners) else holders(state)
    account = tuple(dict.fromkeys((*account, *(h for q in stock for h in holders(q)))))
    terms: Terms = [(1, q) for q in stock]
    for event in _once_each(story, events):
        held = [
            q
            for q in stock
            if related(lexicon, q.thing, event.thing)
            and not distinct(lexicon, q.thing, event.thing)
        ]
        if (
            held
            and all(q.order > event.order for q in held if len(held) == 1 or _concerns(event, q))
            and any(q.order > event.order for q in held)
        ):
            continue
        if distinct(lexicon, state.thing, event.thing):
            story.apart[event] = f"it is about {event.thing.words[1]}, not {state.thing.words[1]}"
            continue
        if (
            event.has("planned")
            or (event.has("future") and not state.has("future", "can") and not event.has("asked"))
        ) and (not state.has("future", "goal") or (event.status != "given" and event.has("bare"))):
            if state.has("now") or (event.has("planned") and not state.has("left")):
                story.apart[event] = "it has not happened"
                continue
            if not state.has("left"):
                raise CannotRead("uncertain_event", event.span)
        if event.has("planned") and event.has("past") and event.status == "given":
            raise CannotRead("uncertain_event", event.span)
        if event.has("can") and not event.has("asked") and event.status == "given":
            raise CannotRead("uncertain_event", event.span)
        opens = (
            not terms
            and event.sense in ("", "do", "put")
            and event.status == "given"
            and event is events[0]
            and not event.has("more", "negated", "subject")
            and not any(q.is_state and q.order < event.order for q in story.facts())
            and not event.thing.measure
            and any(
                e.sense in LOSSES or (e.has("more") and e.verb == event.verb) for e in events[1:]
            )
            and (not state.owners or any_match(state.owners, event.owners))
            and not any(q.has("asked") and q.has("start") for q in story.quantities)
        )
        if opens:
            # "Rhys blew 25 bubbles. Some burst": whatever the verb, that is where they come from.
            account = (*account, *event.owners)
        sign = 1 if opens else effect(story, event, account, [q for _, q in terms], state)
        if sign and not covers(lexicon, state.thing, event.thing):
            varieties = {
                q.thing.key
                for q in story.facts()
                if q.order < event.order and related(lexicon, q.thing, event.thing)
            }
            if (len(varieties) > 1 and not event.thing.either) or (
                event.thing.either and event.status != "vague"
            ):
                raise CannotRead("unclear_reference", event.span)
        if sign:
            terms.append((sign, event))
        elif (
            (
                event.sense != "do"
                or (not state.has("left") and lexicon.has("harmless_verb", event.verb))
            )
            and not state.thing.attribute
            and not (state.thing.measure == "length" and not state.thing.head)
        ):
            story.apart[event] = f"it does not change {wording.label(lexicon, state, story.text)}"
    return terms


def _is_at_another_time(story: Story, event: Quantity, state: Quantity) -> bool:
    ranks = {rank_of(story, time) for q in (event, state) for time in q.in_slot("time")}
    return (
        bool(event.in_slot("time"))
        and len(ranks) == 1
        and not any_match(event.in_slot("time"), state.in_slot("time"))
    )


def _concerns(event: Quantity, state: Quantity) -> bool:
    return any_match(
        (*event.owners, *event.in_slot("to", "from", "place")), holders(state)
    ) or not holders(state)


def _same_holder(state: Quantity, other: Quantity) -> bool:
    if (
        state.in_slot("doing")
        and other.in_slot("doing")
        and not any_match(state.in_slot("doing"), other.in_slot("doing"))
    ):
        return False
    people = [any(h.person for h in holders(q)) for q in (state, other)]
    if all(people):
        return any_match(state.owners, other.owners) and len(state.owners) == len(other.owners)
    return not holders(state) or not holders(other) or any_match(holders(state), holders(other))


def _once_each(story: Story, events: list[Quantity]) -> list[Quantity]:
    """Leave out an event that is a part, or the total, of others of its verb."""
    kept = []
    for event in events:
        alike = [e for e in events if story.lexicon.verbs.same(e.verb, event.verb)]
        if event in outermost(story, alike):
            kept.append(event)
    return kept


def link_state(story: Story, state: Quantity) -> bool:
    """Write the equation of one count. False if the story has nothing before it."""
    terms = history(story, state)
    stock = [q for _, q in terms if q.is_state or q.sense in ("cost", "weigh")]
    events = [(sign, q) for sign, q in terms if q not in stock]
    if not state.stated and any(q.has("goal", "planned") for q in stock):
        raise CannotRead("uncertain_event", stock[0].span)
    if not terms or (state.stated and not events):
        return False
    if not stock:
        first = events[0][1]
        if (
            events[0][0] < 0
            or first.sense == "rise"
            or (first.has("more") and first.sense != "make")
            or (first.sense in ("come", "put", "rise") and state.stated and first.status != "open")
        ):
            if state.stated or not all(q.status != "vague" for _, q in events):
                return False
            untold = wording.label(story.lexicon, state.but(flags=frozenset({"start"})), story.text)
            raise CannotRead("missing_quantity", first.span, f"We are not told {untold}.")
        if (
            state.stated
            and all(q.status == "given" for _, q in events)
            and (
                first.sense == "give"
                or not any(q.has("asked") for q in story.facts() if q.is_state)
            )
        ):
            return False
        for held in story.unknown_stocks:
            if related(story.lexicon, held.thing, state.thing) and first.status != "derived":
                raise CannotRead("vague_amount", held.span)
        story.leap("from nothing", first.span)
        story.assume(
            "convention.from-nothing",
            f"There were no {state.thing.words[1] or 'others'} "
            "before those that the story tells of.",
            first.span,
        )
    if (
        state.has("asked")
        and state.has("left")
        and len(terms) > 1
        and not any(sign < 0 for sign, _ in events)
    ):
        raise CannotRead("unlinked", state.span, "Nothing was found to have been taken away.")
    story.total(
        "change" if any(sign < 0 for sign, _ in events) or (stock and events) else "partition",
        state,
        terms,
    )
    return True


def earliest(story: Story, state: Quantity) -> list[Quantity]:
    """The stated counts that hold before anything happens to them."""
    events = [
        e for e in events_of(story, state) if e.sense in (*GAINS, *LOSSES, "put", "share", "")
    ]
    states = [q for q in story.facts() if q.is_state and not q.has("aside", "now", "left", "then")]
    if any(q.has("more") for q in of_thing(story, state, states)):
        return []
    before = [
        q
        for q in states
        if not any(
            e.order < q.order
            and not distinct(story.lexicon, e.thing, q.thing)
            and (_concerns(e, q) or not e.owners or not any(h.person for h in holders(q)))
            for e in events
        )
    ]
    found = outermost(story, narrowed(story, state, of_thing(story, state, before), True))
    return found


def _is_asked_of_today(story: Story, state: Quantity) -> bool:
    """What there is "today" is what there is now, unless the story counts day by day."""
    today = [time.head for time in state.in_slot("time")] == ["today"]
    dated = any(q.is_state and q.in_slot("time") for q in story.facts())
    return today and state.has("asked") and not state.has("past", "future") and not dated


def _between_dates(state: Quantity, events: list[Quantity]) -> float | None:
    """Tuesday lies after what happened on Monday, and before what happened on Wednesday."""
    times = [q.in_slot("time") for q in (state, *events)]
    if len(times) < 3 or any(len(time) != 1 or time[0].mods - {"this"} for time in times):
        return None
    for series in _DATES:
        if all(time[0].head in series for time in times):
            asked, *told = (series.index(time[0].head) for time in times)
            passed = [e for e, at in zip(events, told, strict=True) if at < asked]
            if told == sorted(told) and asked not in told and passed:
                return passed[-1].order + 0.1
    return None


def _is_the_end_told_first(story: Story, state: Quantity, events: list[Quantity]) -> bool:
    """ "He has 12 now. He fed 17 to a goat. How many did he have before?"."""
    asked = story.asked()
    looks_back = asked is not None and (
        asked.has("start") or (asked.moment or ("",))[0] == "before"
    )
    ends = state.status == "given" and state.has("now", "left") and not state.has("past")
    return (
        looks_back
        and ends
        and bool(events)
        and all(e.has("past") and e.order > state.order for e in events)
    )


def _asks_for_the_vague_start(story: Story, state: Quantity) -> bool:
    """The story goes from "had some" to how many there are, and asks how many there were."""
    if (
        not (state.has("asked") and state.has("past"))
        or state.has("left", "now", "then")
        or state.in_slot("time", "doing")
    ):
        return False
    counts = [
        q for q in story.facts() if q.is_state and related(story.lexicon, q.thing, state.thing)
    ]
    return (
        len(counts) == 2
        and counts[0].status == "vague"
        and counts[0].has("past")
        and counts[1].has("left", "now")
        and not counts[1].has("past")
    )
