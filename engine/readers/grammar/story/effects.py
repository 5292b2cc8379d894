"""What an event does to one holder's count."""

from engine.core.refusal import CannotRead
from engine.readers.grammar.story.entities import Entity, any_match
from engine.readers.grammar.story.keepers import looks_after_it
from engine.readers.grammar.story.quantity import GAINS, LOSSES, Quantity
from engine.readers.grammar.story.story import Story
from engine.readers.grammar.story.things import related

_ADDING = (
    "add",
    "add_in",
    "plant",
    "bring",
    "bring_in",
    "put_in",
    "deposit",
    "put_back",
    "put_on",
    "pour_in",
)
TAKING = (
    "take",
    "borrow",
    "steal",
    "buy",
    "pick",
    "harvest",
    "adopt",
    "check_out",
    "purchase",
    "withdraw",
    "grab",
    "pluck",
    "collect",
)


def holders(quantity: Quantity) -> tuple[Entity, ...]:
    return (*quantity.owners, *quantity.in_slot("place", "object"))


def _names(
    story: Story, entities: tuple[Entity, ...], account: tuple[Entity, ...], event: Quantity
) -> bool:
    """Whether these are the account's holders. "The tank" of two tanks names neither."""
    if not any_match(entities, account):
        adding = event.sense != "put" or event.verb in _ADDING or event.has("more")
        return (
            adding
            and all(a.person for a in account)
            and any(
                not e.person
                and e.owner
                and story.lexicon.nouns.class_of(e.head) not in ("group", "animal")
                and e.head not in ("garden", "tree", "yard")
                and any(e.owner == a.head for a in account)
                and not _holds(story, (e,), event)
                for e in entities
            )
        )
    if not any(entity in account for entity in entities):
        others = {
            h for q in story.facts() if q.is_state for h in holders(q) if any_match(entities, (h,))
        }
        if any(not one.matches(other) for one in others for other in others) and not all(
            any_match((o,), account) for o in others
        ):
            raise CannotRead("unclear_reference", event.span)
    return True


def _holds(story: Story, entities: tuple[Entity, ...], event: Quantity) -> bool:
    """Whether the story gives these their own count of the event's thing."""
    for other in story.facts():
        if other is not event and related(story.lexicon, other.thing, event.thing):
            if other.is_state and any_match(entities, holders(other)):
                return True
            if (
                other.sense in ("get", "make")
                and other.order < event.order
                and any_match(entities, other.owners)
                and event.sense not in ("get", "make")
            ):
                return True
    return False


def effect(
    story: Story,
    event: Quantity,
    account: tuple[Entity, ...],
    stock: list[Quantity],
    asked: Quantity,
) -> int:
    """+1, -1 or 0. `account` names the holder; it is empty for a count that is nobody's."""
    sense = event.sense
    staff = event.verb == "hire" and story.lexicon.nouns.class_of(event.thing.head) == "person"
    on_order = event.verb in ("order", "rent", "hire") and not (staff or event.has("price"))
    if on_order and stock and event.status == "given":
        raise CannotRead("unknown_effect", event.span, event.verb)
    if event.verb in ("throw", "toss") and event.has("some of") and _is_thrown_for_good(event):
        sense = "use"
    if event.verb in ("sew", "stitch") and any(m.text.startswith("onto") for m in event.marks):
        sense = "use"
    if (
        sense == "do"
        and event.verb in ("throw", "toss", "kick", "shoot", "supply", "provide", "hide", "owe")
        and not event.has("negated")
    ):
        raise CannotRead("unknown_effect", event.span, event.verb)
    if (
        sense == "do"
        and event.status == "vague"
        and not event.has("bare")
        and any_match(event.owners, account)
    ):
        raise CannotRead("unknown_effect", event.span, event.verb)
    carries = sense == "do" or event.verb in ("take", "carry")
    if (
        carries
        and event.in_slot("from")
        and event.in_slot("to", "place")
        and not event.thing.measure
    ):
        sense = "put"
    if sense in ("rise", "fall") and _moves_through_depth(event, stock):
        sense = ""
    if (
        event.verb == "drink"
        and event.thing.head
        and any(q.thing.unit == "cup" and not q.thing.head for q in stock)
    ):
        sense = ""  # the cups are still there
    if event.has("negated") or sense in (
        "do",
        "cost",
        "weigh",
        "measure",
        "last",
        "need",
        "tender",
    ):
        return 0
    if (
        len(event.owners) > 1
        and any_match(event.owners, account)
        and not all(any_match((o,), account) for o in event.owners)
        and not asked.has("they")
        and all(o.name or (o.owner and not o.plural) for o in event.owners)
    ):
        raise CannotRead("unclear_reference", event.span)
    if (
        sense in GAINS
        and event.has("off", "out", "away")
        and "_" not in event.verb
        and not event.in_slot("from")
    ):
        # "Laid off" is nothing like "laid".
        sense = ""
    if sense == "get" and event.has("fraction") and event.verb in ("save", "keep"):
        sense = ""  # a part of what is held already
    if sense == "make" and event.has("some of") and event.has("subject"):
        sense = ""
    if sense in ("rise", "fall") and any(
        m.text.startswith(("below", "under", "beneath")) for q in (*stock, asked) for m in q.marks
    ):
        sense = ""
    if sense == "" or (sense == "share" and event.status == "given" and not event.in_slot("to")):
        raise CannotRead("unknown_effect", event.span, event.verb.replace("_", " "))
    elsewhere = (
        asked.in_slot("place")
        and len(
            {
                q.in_slot("place")
                for q in story.facts()
                if q.is_state
                and q.order < event.order
                and (not event.owners or any_match(q.owners, event.owners))
                and q.in_slot("place")
            }
        )
        > 1
    )
    known = tuple(e for q in story.facts() if q.is_state for e in q.in_slot("place"))
    placed = event.in_slot("place", "from", "to")
    if elsewhere and not (placed if event.owners else any_match(placed, known)):
        raise CannotRead("unclear_reference", event.span)
    if elsewhere and not any_match(event.in_slot("place", "from", "to"), asked.in_slot("place")):
        return 0
    account = (*account, *(place for place in asked.in_slot("place") if asked.stated))
    actor = _names(story, event.owners, account, event) or (
        bool(event.owners) and event.owners[0].head in ("they", "we") and bool(account)
    )
    goal = _names(story, event.in_slot("to", "place"), account, event)
    source = _names(story, event.in_slot("from"), account, event)
    if event.in_slot("for") and sense in ("get", "make") and not actor:
        goal = goal or any_match(event.in_slot("for"), account)
    owned = any(holder.person for holder in account)
    if actor and owned and stock and may_use_up_stock(story, event, stock[0], asked):
        raise CannotRead("unknown_effect", event.span, event.verb.replace("_", " "))
    if sense in ("give", "use", "share"):
        receives = sense != "use" or event.verb == "pay"
        gains = receives and _names(story, event.in_slot("to"), account, event)
        if goal and event.has("price") and not actor:
            return 0  # it is bought for her, with somebody else's money
        if actor and gains and not any_match(event.in_slot("to"), account):
            return _given_to_own(story, event)
        if actor or source or gains:
            return gains - (actor or source)
        if goal and sense == "use":
            return -1
    elif sense in ("get", "make"):
        if event.in_slot("to") and event.owners and event.in_slot("to")[0].person:
            return int(goal)
        if (
            actor
            and event.verb == "take"
            and stock
            and not event.in_slot("from")
            and not event.has("more")
        ):
            raise CannotRead("unknown_effect", event.span, event.verb)
        if (
            actor
            and event.verb in TAKING
            and not source
            and _takes_from_own(story, event, stock, asked)
        ):
            return -1
        if actor and source and not any(e.person for e in event.in_slot("from")):
            return -1 if any_match(event.in_slot("from"), (*account, *holders(asked))) else 1
        if actor or source:
            return actor - source
        if goal and sense == "make":
            return 1
    elif sense == "put":
        if goal and source and len(stock) < 2:
            raise CannotRead("unclear_reference", event.span)
        if goal or source:
            return goal - source
        if event.has("echo"):
            return 0
        if (
            actor
            and (event.verb in _ADDING or event.has("more"))
            and not (event.has("fraction", "some of") and stock and stock[0].is_state)
            and not _holds(story, event.in_slot("to", "place"), event)
        ):
            return 1
        if actor and owned:
            if asked.has("left") or any(q.has("left") for q in story.facts()):
                return -1
            raise CannotRead("unknown_effect", event.span, event.verb.replace("_", " "))
    elif sense == "remove":
        if (
            source
            or goal
            or (
                actor
                and (not event.in_slot("from") or not _holds(story, event.in_slot("from"), event))
            )
        ):
            return -1
    elif sense in ("rise", "fall"):
        if actor:
            return 1 if sense == "rise" else -1
    elif source or goal:
        return (
            -1 if source or (sense == "go" and not any_match(event.in_slot("to"), account)) else 1
        )
    return _unnamed(story, event, account, stock)


def may_use_up_stock(story: Story, event: Quantity, held: Quantity, asked: Quantity) -> bool:
    """Verbs of gain that can as well spend what is held: she cooks 4 of her 13 beans."""
    if (
        event.has("more", "some of")
        or asked.has("left")
        or not held.is_state
        or event.thing.measure == "money"
    ):
        return False
    if any(q.has("left") for q in story.facts()):
        return False
    class_of = story.lexicon.nouns.class_of
    if event.sense == "put" and any(
        class_of(e.head) == "food" for e in event.in_slot("to", "place")
    ):
        return not held.in_slot("place")
    if event.verb in ("cook", "boil", "fry", "plant", "sow"):
        return event.verb != "plant" or event.thing.head in ("seed", "bean", "bulb")
    from_own = any(
        e.owner and story.lexicon.has("container", e.head) for e in event.in_slot("from")
    )
    for_another = any(e.person and not any_match((e,), event.owners) for e in event.in_slot("for"))
    return event.sense == "get" and (for_another or (from_own and not held.in_slot("place")))


def _given_to_own(story: Story, event: Quantity) -> int:
    """What she feeds to her horse is gone; what she passes to her account may still be hers."""
    receivers = {story.lexicon.nouns.class_of(e.head) for e in event.in_slot("to")}
    if event.verb != "feed" and receivers != {"animal"}:
        raise CannotRead("unknown_effect", event.span, event.verb.replace("_", " "))
    return -1


def _takes_from_own(story: Story, event: Quantity, stock: list[Quantity], asked: Quantity) -> bool:
    """A farmer who picks some of his tomatoes has fewer left in the garden."""
    if (
        not stock
        or not stock[0].is_state
        or event.has("more")
        or event.verb in ("buy", "purchase", "borrow")
    ):
        return False
    if any(q.has("some of") and q.verb == event.verb for q in story.facts()) or (
        asked.has("left") and not any(q.sense in LOSSES for q in story.facts())
    ):
        return True
    return bool(
        any(q.has("left") for q in story.facts())
        and not any(q.sense in LOSSES for q in story.facts())
    )


def _unnamed(
    story: Story, event: Quantity, account: tuple[Entity, ...], stock: list[Quantity]
) -> int:
    """The event names none of the account's holders: it is another's, or the only count's."""
    sense = event.sense
    if event.owners or sense in ("give", "get", "remove"):
        story.leap("whose count", event.span)
    places = (
        event.in_slot("from", "place", "to")
        if sense in ("put", "come", "go", "remove")
        else event.in_slot("from")
    )
    named = (*event.owners, *places)
    sole = all(
        q in stock
        or not q.is_state
        or q.order > event.order
        or any_match(holders(q), account)
        or not holders(q)
        or q.has("inside", "some of")
        for q in story.facts()
        if related(story.lexicon, q.thing, event.thing)
    )
    if (
        not account
        and len(stock) > 1
        and sense in ("give", "get", "put")
        and _holds(story, event.owners, event)
        and _holds(story, event.in_slot("to", "from", "place"), event)
    ):
        return 0
    if _is_elsewhere(story, event, account):
        raise CannotRead("unclear_reference", event.span)
    if account and event.thing.either:
        raise CannotRead("unclear_reference", event.span)
    if account and (
        _holds(story, event.owners, event)
        or _holds(story, places, event)
        or (sense == "give" and _holds(story, event.in_slot("to"), event))
    ):
        return 0
    owned = any(holder.person for holder in account)
    if (
        event.verb in ("return", "give_back", "take", "keep")
        and not event.in_slot("from", "to")
        and not event.has("some of")
        and any(e.sense in LOSSES for e in story.facts() if e is not event)
    ):
        raise CannotRead("unknown_effect", event.span, event.verb)
    if (
        sense in ("use", "give")
        and event.owners
        and event.owners[0].person
        and (event.owners[0].name or event.thing.measure == "money" or "own" in story.words)
        and any(h.name and h.person for h in account)
        and not event.has("some of")
        and event.verb not in ("eat", "drink", "break", "use", "pop")
    ):
        raise CannotRead("unknown_effect", event.span, event.verb.replace("_", " "))
    if (
        sense in ("get", "make")
        and owned
        and event.owners
        and event.owners[0].person
        and not event.has("some of")
        and (not stock or not stock[0].is_state or not sole or event.verb not in TAKING)
    ):
        return 0
    if not sole or (not stock and account and sense not in ("come", "put", "go")):
        if named and not stock:
            return 0
        raise CannotRead("unclear_reference", event.span)
    if event.verb in ("steal", "borrow", "take") and not event.owners:
        return -1
    if (
        sense == "get"
        and event.has("subject")
        and not event.has("more")
        and event.verb not in (*TAKING, "enroll", "enrol", "recruit", "receive")
    ) or (
        event.verb in ("return", "give_back", "donate", "deliver")
        and not owned
        and not event.has("more", "some of")
        and event.status == "given"
    ):
        raise CannotRead("unknown_effect", event.span, event.verb.replace("_", " "))
    if sense == "get" and stock and stock[0].is_state:
        if event.verb in TAKING and looks_after_it(story, event):
            raise CannotRead("unknown_effect", event.span, event.verb)
        if (
            event.verb in TAKING
            and not event.has("more")
            and (
                not owned
                or event.has("some of")
                or not event.owners
                or event.verb in ("take", "steal", "borrow")
            )
        ):
            return -1
        if not (event.has("more") or not event.owners) or (owned and event.owners):
            raise CannotRead("unknown_effect", event.span, event.verb.replace("_", " "))
    if (
        event.verb in ("deliver", "send", "donate", "return", "give")
        and not event.owners
        and not event.in_slot("to")
        and not event.has("some of")
    ):
        raise CannotRead("unknown_effect", event.span, event.verb)
    if sense == "give" and event.owners and stock:
        if event.has("more") and not event.in_slot("to"):
            return 1
        if event.verb in ("donate", "deliver", "return") and not owned:
            raise CannotRead("unknown_effect", event.span, event.verb)
        if owned and not event.has("some of"):
            raise CannotRead("unknown_effect", event.span, event.verb.replace("_", " "))
    if (
        sense == "put"
        and places
        and stock
        and any(map(holders, stock))
        and event.verb not in _ADDING
    ):
        if (
            story.words & {"left", "remain", "remains", "still"}
            and not event.has("more")
            and len(stock) == 1
        ):
            return -1
        raise CannotRead("unknown_effect", event.span, event.verb.replace("_", " "))
    if (
        sense == "come"
        and event.verb in ("go_in", "hatch", "sit_down")
        and not event.has("more")
        and stock
        and not places
    ):
        raise CannotRead("unknown_effect", event.span, event.verb.replace("_", " "))
    if sense == "put" and event.has("some of") and not event.has("more"):
        raise CannotRead("unknown_effect", event.span, event.verb.replace("_", " "))
    return 1 if sense in (*GAINS, "put") else -1


def _is_thrown_for_good(event: Quantity) -> bool:
    water = ("sea", "river", "lake", "pond", "ocean", "bin", "fire", "trash", "fountain")
    return event.has("back") or any(place.head in water for place in event.in_slot("place"))


def _is_elsewhere(story: Story, event: Quantity, account: tuple[Entity, ...]) -> bool:
    """Things come to "another" place, or leave one that is not where the count is."""
    if not any(not holder.person for holder in account) or _holds(
        story, event.in_slot("from", "place"), event
    ):
        return False
    to_another = event.sense == "come" and any(
        "other" in e.mods for e in event.in_slot("place", "to")
    )
    sources = [e for e in event.in_slot("from") if not e.person]
    odd_source = any(e.head in ("ground", "floor") or (e.owner and e.plural) for e in sources)
    return to_another or odd_source


def _moves_through_depth(event: Quantity, stock: list[Quantity]) -> bool:
    """A diver who goes down is deeper, but a river that goes down is shallower."""
    return any(q.thing.attribute == "depth" for q in stock) and (
        event.verb in ("go_down", "go_up", "descend", "ascend")
        or any(o.person for o in event.owners)
    )
