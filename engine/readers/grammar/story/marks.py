"""Compares the times, places and people that tell one amount from another."""

from engine.readers.grammar.story.entities import Entity, Mark, any_match, listed
from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.story import Story
from engine.readers.grammar.story.things import related

_PARTS_OF_DAY = frozenset(
    [
        "morning",
        "afternoon",
        "evening",
        "night",
        "breakfast",
        "lunch",
        "dinner",
        "supper",
        "lunchtime",
        "noon",
        "recess",
        "tonight",
    ]
)


_RANKS = {
    "today": 1,
    "yesterday": 1,
    "tomorrow": 1,
    "day": 1,
    "weekend": 2,
    "week": 3,
    "month": 4,
    "season": 5,
    "summer": 5,
    "term": 5,
    "year": 6,
}


def participants(quantity: Quantity) -> tuple[Entity, ...]:
    return (*quantity.owners, *(entity for mark in quantity.marks for entity in mark.entities))


def rank_of(story: Story, entity: Entity) -> int:
    if story.lexicon.has("weekday", entity.head):
        return 1
    return 4 if story.lexicon.has("month", entity.head) else _RANKS.get(entity.head, 0)


def _spans(story: Story, period: Entity, fact: Quantity) -> bool:
    """Whether a longer time takes in the fact's own: "this week" takes in "Monday"."""
    times = fact.in_slot("time")
    rank = rank_of(story, period)
    if any(f" a {t.head}" in story.text for t in (*times, period)):
        return False
    if (
        not times
        or not rank
        or period.head in ("yesterday", "tomorrow")
        or (rank in (1, 4) and period.head not in ("today", "day", "month"))
    ):
        return False
    if period.plural:
        return all(rank_of(story, time) <= rank for time in times)
    if period.head == "weekend" and any(
        t.head not in ("saturday", "sunday") and rank_of(story, t) for t in times
    ):
        return False
    if period.mods & {"last", "next", "first", "second"} and not period.words <= story.told:
        return False
    return all(rank_of(story, time) < rank for time in times)


def mark_hit(story: Story, slot: str, entity: Entity, fact: Quantity) -> bool:
    verbs = story.lexicon.verbs
    if (
        slot in ("owner", "place")
        and fact.whole
        and fact.has("subject")
        and not rival_marks(slot, fact)
        and mark_hit(story, slot, entity, fact.whole)
    ):
        return True
    if slot == "doing":
        return any(
            verbs.same(entity.head, verb)
            for verb in (fact.verb, *(e.head for e in fact.in_slot("doing", "for")))
        )
    if slot in ("to", "from"):
        return any_match((entity,), fact.in_slot(slot, "place", "for", "object"))
    if slot == "owner":
        held = fact.in_slot("place", "object") if not entity.person else ()
        if any_match((entity,), (*fact.owners, *held)) or any(
            o.head == "pair" and entity.head in o.mods for o in fact.owners
        ):
            return True
        if fact.thing.measure == "money" and any(
            o.owner == entity.head and o.head in ("account", "wallet", "purse") for o in fact.owners
        ):
            return True
        return entity.plural and any(
            story.lexicon.nouns.is_a(owner.head, entity.head)
            and (
                entity.mods <= owner.mods
                or not any(
                    entity.mods & o.mods for q in story.quantities if q.stated for o in q.owners
                )
            )
            for owner in fact.owners
        )
    if slot == "time":
        if entity.mods & {"before", "after"} and entity.head in ("today", "yesterday"):
            return entity in fact.in_slot("time")
        if "before" in entity.mods and any(
            entity.head == e.head for e in fact.in_slot("to", "place")
        ):
            return False
        return (
            any_match((entity,), fact.in_slot("time", "for", "place"))
            or any(entity.head in t.mods for t in fact.in_slot("time"))
            or _spans(story, entity, fact)
        )
    places = (
        *(e for mark in fact.marks if mark.slot != "outside" for e in mark.entities),
        *fact.owners,
    )
    if slot == "outside":
        places = fact.in_slot("outside")
    return (
        any_match((entity,), places)
        or (entity.head in fact.thing.mods and slot != "outside")
        or any(entity.head in e.mods for e in places if not entity.mods)
    )


def rival_marks(slot: str, fact: Quantity) -> tuple[Entity, ...]:
    if slot == "owner":
        return fact.owners or (fact.in_slot("place") if fact.is_state else ())
    if slot in ("place", "outside"):
        held = tuple(owner for owner in fact.owners if not owner.person) if fact.is_state else ()
        return (*fact.in_slot("place", "outside"), *held)
    return fact.in_slot(
        slot, *(("object",) if slot == "for" else ("for",) if slot == "object" else ())
    )


def restrictions(wanted: Quantity, timeless: bool = False) -> list[Mark]:
    owners = (
        [Mark("owner", wanted.owners, listed(wanted.owners), wanted.span)] if wanted.owners else []
    )
    return owners + [mark for mark in wanted.marks if not (timeless and mark.slot == "time")]


def is_nested(story: Story, mark: Mark, rivals: tuple[Entity, ...], hits: list[Quantity]) -> bool:
    """A morning may lie within a Monday, so the two do not rule each other out."""
    if mark.slot != "time":
        return False
    ranks = {rank_of(story, rival) for rival in rivals}
    wanted = mark.entities[0]
    if wanted.head in ("yesterday", "tomorrow") and all(
        r.head in _PARTS_OF_DAY and r.text.startswith("this") for r in rivals
    ):
        return False
    return rank_of(story, wanted) not in ranks


def shares_scene(story: Story, mark: Mark, fact: Quantity, hits: list[Quantity]) -> bool:
    """A later amount that names no place or owner of its own keeps the one before it."""
    if (
        mark.slot == "object"
        and fact.in_slot("doing")
        and not rival_marks("object", fact)
        and any_match(fact.in_slot("doing"), hits[0].in_slot("doing"))
    ):
        return fact.order > hits[0].order
    if mark.slot in ("doing", "object", "outside") or (
        rival_marks(mark.slot, fact) and mark.slot != "owner"
    ):
        return False
    if fact.is_state and fact.in_slot("doing") and not hits[0].in_slot("doing"):
        return False
    if mark.slot == "owner":
        return (
            not fact.owners
            and not fact.has("total")
            and fact.order > hits[0].order
            and not fact.is_state
        )
    if (
        mark.slot == "time"
        and not fact.has("total")
        and all(_spans(story, mark.entities[0], hit) for hit in hits)
    ):
        return True
    if fact.has("total") or (fact.order < hits[0].order and fact.row != hits[0].row):
        return False
    others = [
        q
        for q in story.facts()
        if q not in hits
        and rival_marks(mark.slot, q)
        and related(story.lexicon, q.thing, fact.thing)
    ]
    return not others and (mark.slot == "place" or (fact.has("more") and mark.slot != "time"))


def only_scene(story: Story, wanted: Quantity, mark: Mark) -> bool:
    """Whether the story has told of this place or purpose for these things, and of no other."""
    kin = [
        q
        for q in story.facts()
        if q is not wanted and related(story.lexicon, wanted.thing, q.thing)
    ]
    told = [entity for q in kin for entity in rival_marks(mark.slot, q)]
    return (
        bool(told)
        and all(any_match((entity,), mark.entities) for entity in told)
        and not any(q.has("total", "some of", "sorted") for q in kin)
        and len({q.verb for q in kin}) == 1
        and any(q.status == "defined" for q in kin)
    )
