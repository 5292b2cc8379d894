"""Finds the quantities of the story that a description takes in, and says why not the others."""

from engine.refusal import CannotRead
from engine.story import wording
from engine.story.entities import Entity, Mark, any_match, listed
from engine.story.quantity import Quantity
from engine.story.story import Story
from engine.story.things import covers, distinct, related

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
_COLLECTIVE = ("they", "we", "everyone", "it")


def participants(quantity: Quantity) -> tuple[Entity, ...]:
    return (*quantity.owners, *(entity for mark in quantity.marks for entity in mark.entities))


def _rank(story: Story, entity: Entity) -> int:
    if story.lexicon.has("weekday", entity.head):
        return 1
    return 4 if story.lexicon.has("month", entity.head) else _RANKS.get(entity.head, 0)


def _spans(story: Story, period: Entity, fact: Quantity) -> bool:
    """Whether a longer time takes in the fact's own: "this week" takes in "Monday"."""
    times = fact.in_slot("time")
    rank = _rank(story, period)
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
        return all(_rank(story, time) <= rank for time in times)
    if period.head == "weekend" and any(
        t.head not in ("saturday", "sunday") and _rank(story, t) for t in times
    ):
        return False
    if period.mods & {"last", "next", "first", "second"} and not period.words <= story.told:
        return False
    return all(_rank(story, time) < rank for time in times)


def _hit(story: Story, slot: str, entity: Entity, fact: Quantity) -> bool:
    verbs = story.lexicon.verbs
    if (
        slot in ("owner", "place")
        and fact.whole
        and fact.has("subject")
        and not _rivals(slot, fact)
        and _hit(story, slot, entity, fact.whole)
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


def _rivals(slot: str, fact: Quantity) -> tuple[Entity, ...]:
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


def narrowed(
    story: Story, wanted: Quantity, facts: list[Quantity], timeless: bool = False
) -> list[Quantity]:
    """Those of `facts` that meet the owners and circumstances of `wanted`."""
    for mark in restrictions(wanted, timeless):
        if not facts:
            break
        slot = mark.slot
        hits = [f for f in facts if any(_hit(story, slot, entity, f) for entity in mark.entities)]
        if len(mark.entities) == 1:
            hits = (
                [f for f in hits if mark.entities[0] in participants(f)] or hits
                if mark.entities[0].mods
                else hits
            )
        if not hits:
            facts = _unmatched(story, wanted, mark, facts)
            continue
        absent = [e for e in mark.entities if not any(_hit(story, slot, e, f) for f in hits)]
        if slot == "time" and any(m.slot == "time" and m is not mark for m in wanted.marks):
            story.leap("two times", mark.span)
        if absent and not (slot == "owner" and _only_onlookers(story, absent, wanted)):
            return []
        kept = []
        for fact in facts:
            rivals = _rivals(slot, fact)
            if fact in hits:
                if (
                    slot == "owner"
                    and len(fact.owners) > 1
                    and not all(any_match((o,), mark.entities) for o in fact.owners)
                    and not mark.entities[0].plural
                ):
                    continue
                kept.append(fact)
            elif (
                rivals
                and not (
                    slot == "owner"
                    and (
                        rivals[0].head in _COLLECTIVE
                        or mark.entities[0].plural
                        or rivals[0].person != mark.entities[0].person
                    )
                )
                and not _nested(story, mark, rivals, hits)
            ):
                exact = any(
                    any_match(mark.entities, participants(hit)) for hit in hits
                ) or slot in ("time", "doing")
                if (
                    not (slot in ("owner", "place") and wanted.has("they"))
                    and exact
                    and not (
                        slot == "for" and hits[0].status == "derived" and fact.status != "derived"
                    )
                ):
                    story.apart[fact] = f"it is about {listed(rivals)}, not {listed(mark.entities)}"
            elif _shares_scene(story, mark, fact, hits):
                story.leap("same scene", fact.span)
                kept.append(fact)
        dropped = [
            f
            for f in facts
            if f not in kept
            and f not in story.apart
            and not f.has("total", "base")
            and len(f.owners) < 2
        ]
        if (
            wanted.has("asked")
            and not wanted.has("sorted", "some of")
            and slot in ("owner", "place")
            and any(
                not _rivals(slot, f)
                and not any(
                    (takes_in(story, f, k) and f.thing.key != k.thing.key)
                    or k.has("rest", "fraction", "some of")
                    for k in kept
                )
                and distinct(story.lexicon, f.thing, kept[0].thing)
                for f in dropped
                if kept
            )
        ):
            story.leap("summed past a mismatch", wanted.span)
        facts = kept
    named = [owner for owner in wanted.owners if owner.name or (owner.owner and not owner.plural)]
    if (
        len(wanted.owners) > 1
        and not wanted.has("they")
        and not all(any(_hit(story, "owner", owner, f) for f in facts) for owner in named)
    ):
        return []
    return facts


def _only_onlookers(story: Story, absent: list[Entity], wanted: Quantity) -> bool:
    """ "They" may take in people of whom the story counts nothing."""
    asked = story.quote(story.target.span).lower() if story.target else ""
    named = any(entity.head in asked for entity in absent) or not wanted.has("asked")
    return not named and not any(
        any_match(tuple(absent), q.owners)
        and q.stated
        and related(story.lexicon, wanted.thing, q.thing)
        for q in story.quantities
    )


def _nested(story: Story, mark: Mark, rivals: tuple[Entity, ...], hits: list[Quantity]) -> bool:
    """A morning may lie within a Monday, so the two do not rule each other out."""
    if mark.slot != "time":
        return False
    ranks = {_rank(story, rival) for rival in rivals}
    wanted = mark.entities[0]
    if wanted.head in ("yesterday", "tomorrow") and all(
        r.head in _PARTS_OF_DAY and r.text.startswith("this") for r in rivals
    ):
        return False
    return _rank(story, wanted) not in ranks


def _shares_scene(story: Story, mark: Mark, fact: Quantity, hits: list[Quantity]) -> bool:
    """A later amount that names no place or owner of its own keeps the one before it."""
    if (
        mark.slot == "object"
        and fact.in_slot("doing")
        and not _rivals("object", fact)
        and any_match(fact.in_slot("doing"), hits[0].in_slot("doing"))
    ):
        return fact.order > hits[0].order
    if mark.slot in ("doing", "object", "outside") or (
        _rivals(mark.slot, fact) and mark.slot != "owner"
    ):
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
        if q not in hits and _rivals(mark.slot, q) and related(story.lexicon, q.thing, fact.thing)
    ]
    return not others and (mark.slot == "place" or (fact.has("more") and mark.slot != "time"))


def _only_scene(story: Story, wanted: Quantity, mark: Mark) -> bool:
    """Whether the story has told of this place or purpose for these things, and of no other."""
    kin = [
        q
        for q in story.facts()
        if q is not wanted and related(story.lexicon, wanted.thing, q.thing)
    ]
    told = [entity for q in kin for entity in _rivals(mark.slot, q)]
    return (
        bool(told)
        and all(any_match((entity,), mark.entities) for entity in told)
        and not any(q.has("total", "some of", "sorted") for q in kin)
        and len({q.verb for q in kin}) == 1
        and any(q.status == "defined" for q in kin)
    )


def _unmatched(story: Story, wanted: Quantity, mark: Mark, facts: list[Quantity]) -> list[Quantity]:
    """No fact has this circumstance. It is passed over only if it can be the scene of them all."""
    lexicon, slot, first = story.lexicon, mark.slot, mark.entities[0]
    told = all(entity.head in story.told for entity in mark.entities)
    rivalled = [fact for fact in facts if (fact.owners if slot == "owner" else _rivals(slot, fact))]
    elsewhere = any(
        _hit(story, slot, first, q)
        for q in story.facts()
        if q is not wanted
        and related(lexicon, wanted.thing, q.thing)
        and (slot in ("owner", "time") or q.sense == wanted.sense)
    )
    occasion = not any(
        lexicon.has(kind, first.head) for kind in ("time_noun", "weekday", "month")
    ) or first.head in ("season", "vacation", "holiday")
    occasion = (
        occasion
        and slot == "time"
        and not first.mods & {"first", "second", "last", "next", "before", "after"}
    )
    if (
        slot in ("object", "place", "for", "with")
        and not rivalled
        and _only_scene(story, wanted, mark)
    ):
        return facts
    if not wanted.has("asked", "tested") and (
        rivalled or elsewhere or slot != "owner" or first.name or any(map(participants, facts))
    ):
        return []
    if slot == "owner":
        collective = (
            first.head in _COLLECTIVE
            or (first.plural and (first.person or told))
            or lexicon.has("group_noun", first.head)
            or not first.person
        )
        alike = any(
            o.head == first.head or (o.name and first.name and o.person == first.person)
            for f in rivalled
            for o in f.owners
        )
        unnamed = all(o.head in ("he", "she", "they") for f in rivalled for o in f.owners)
        things = all(not o.person for f in rivalled for o in f.owners) and first.person
        fits = (
            not alike
            and not elsewhere
            and (unnamed or things or collective)
            and (
                told
                or collective
                or (unnamed and bool(rivalled))
                or first.head in ("he", "she", "you", "i")
            )
        )
        if (
            not first.person
            and not first.plural
            and first.head not in _COLLECTIVE
            and not lexicon.has("group_noun", first.head)
        ):
            fits = (
                fits
                and told
                and (
                    not wanted.thing.attribute
                    or all(not f.owners for f in facts)
                    or wanted.has("total")
                )
            )
    elif slot == "time":
        fits = (
            not rivalled
            and not elsewhere
            and (
                told
                or occasion
                or first.plural
                or wanted.moment is not None
                or (_rank(story, first) > 1 and "this" in first.mods)
                or first.head == "today"
            )
        )
        fits = fits or (wanted.moment is not None and wanted.is_state)
    elif slot == "doing":
        fits = (
            not rivalled or (wanted.has("total") and first.head in ("participate", "attend"))
        ) and (
            told
            or wanted.has("left", "now", "total")
            or all(f.status == "derived" for f in facts)
            or (
                len(facts) > 1
                and not any(f.in_slot("doing") for f in story.facts())
                and len(wanted.marks) > 1
            )
        )
    elif slot == "outside":
        fits = False
    else:
        same_kind = any(
            e.head == first.head or (e.name and first.name)
            for f in rivalled
            for e in _rivals(slot, f)
        )
        fits = (
            not same_kind
            and not elsewhere
            and (
                not rivalled
                or told
                or (wanted.has("total") and len(facts) > 1)
                or all(f.status == "derived" for f in rivalled)
            )
        )
        fits = fits and (first.mods <= story.told or (not rivalled and not told))
    story.loose |= fits and not told
    if (
        fits
        and slot == "owner"
        and not first.plural
        and first.head not in _COLLECTIVE
        and not lexicon.has("group_noun", first.head)
        and any(f.status == "defined" for f in facts)
    ):
        wanted.flags |= {"passed over"}
    kinds = slot == "for" and (
        told
        or all(lexicon.nouns.is_a(e.head, first.head) for f in rivalled for e in _rivals(slot, f))
    )
    if (
        fits
        and not kinds
        and (
            any(f.status != "derived" for f in rivalled)
            or (
                not told
                and slot != "place"
                and not occasion
                and first.head not in (*_COLLECTIVE, "he", "she", "you", "i")
            )
            or (
                slot == "time"
                and lexicon.units.named(first.head)
                and first.head not in {w for q in facts for e in participants(q) for w in e.words}
                and not any(q.thing.unit == first.head for q in story.quantities)
            )
        )
    ):
        story.leap(f"other {slot}", mark.span)
    return facts if fits else []


def of_thing(story: Story, wanted: Quantity, facts: list[Quantity]) -> list[Quantity]:
    """Those of `facts` that count what `wanted` counts. A list needs something for each entry."""
    lexicon = story.lexicon
    found = [f for f in facts if f is not wanted and covers(lexicon, wanted.thing, f.thing)]
    holders = {q.per.head for q in story.quantities if q.per and q.thing.head == wanted.thing.head}
    found = [f for f in found if f.thing.head not in holders or f.thing.head == wanted.thing.head]
    if not all(
        any(covers(lexicon, one, f.thing) or f.thing.either for f in found)
        for one in wanted.thing.either
    ):
        return []
    return found


def takes_in(story: Story, whole: Quantity, part: Quantity, timeless: bool = False) -> bool:
    """Whether all of `part` is within `whole`, going by their descriptions alone."""
    if part.whole is whole:
        return True
    if (
        whole.whole is part
        or not covers(story.lexicon, whole.thing, part.thing)
        or (whole.has("negated") and not part.has("negated"))
    ):
        return False
    for mark in restrictions(whole, timeless):
        if not any(_hit(story, mark.slot, entity, part) for entity in mark.entities):
            rivals = _rivals(mark.slot, part)
            if mark.slot == "owner" and not part.owners:
                rivals = tuple(rival for rival in rivals if rival.head == mark.entities[0].head)
            collective = (
                mark.slot == "owner"
                and (
                    mark.entities[0].plural
                    or story.lexicon.has("group_noun", mark.entities[0].head)
                )
                and all(r.head != mark.entities[0].head for r in rivals)
            )
            inherits = part.order > whole.order and (
                part.has("some of", "sorted", "subject", "asked", "rest")
                or whole.has("total")
                or part.thing.key != whole.thing.key
            )
            if mark.slot == "doing" and not inherits:
                return False
            if (
                rivals
                and not collective
                and not (
                    part.has("some of") and inherits and whole.is_state and part.has("subject")
                )
            ):
                return False
            if not rivals and not inherits and not whole.has("total"):
                return False
        elif mark.slot == "owner" and len(part.owners) > len(whole.owners):
            return False
    return True


def same_description(story: Story, one: Quantity, other: Quantity) -> bool:
    lexicon = story.lexicon
    if not (covers(lexicon, one.thing, other.thing) and covers(lexicon, other.thing, one.thing)):
        return False
    pairs = ((one, other), (other, one))
    marks = [
        (m, b)
        for a, b in pairs
        for m in restrictions(a)
        if m.slot in ("owner", "doing", "to") or _rivals(m.slot, b)
    ]
    return all(
        any(e == p or (e.matches(p) and e.person) for p in participants(b))
        for m, b in marks
        for e in m.entities
    ) and one.has("total") == other.has("total")


def narrower(story: Story, whole: Quantity, part: Quantity) -> bool:
    """Whether `part` is described as less than all of `whole`."""
    if part.whole is whole:
        return True
    if whole.status == part.status == "derived":
        return whole.sources[1] is part.sources[1] and narrower(
            story, whole.sources[0], part.sources[0]
        )
    if (
        whole.row == part.row
        and whole.row >= 0
        and not whole.has("total")
        and whole.frame != part.frame
    ):
        return False
    if (
        whole.has("more", "some of", "rest") and not whole.has("total") and not part.has("some of")
    ) or (part.has("more") and not whole.has("total")):
        return False
    if (
        part.status == "derived"
        and not whole.has("total")
        and all(source.status == "given" for source in part.sources)
    ):
        return False
    if not takes_in(story, whole, part) or (
        part.has("total") and not whole.has("total") and part.thing.key == whole.thing.key
    ):
        return False
    if (whole.has("total") and not part.has("total")) or (
        part.has("some of")
        and whole.is_state
        and part.order > whole.order
        and not whole.has("some of")
    ):
        return True
    if (
        not covers(story.lexicon, part.thing, whole.thing)
        or len(whole.owners) > len(part.owners) > 0
    ):
        return True
    return (
        whole.is_state
        and not all(
            any(_hit(story, m.slot, e, whole) for e in m.entities) for m in restrictions(part, True)
        )
    ) or (part.has("negated") and not whole.has("negated"))


def outermost(story: Story, facts: list[Quantity]) -> list[Quantity]:
    """Drop each fact that is a part of another, so that nothing is counted twice."""
    kept = []
    for fact in facts:
        whole = next(
            (
                other
                for other in facts
                if other is not fact
                and narrower(story, other, fact)
                and (
                    other.is_state
                    or other.has("total")
                    or fact.has("sorted")
                    or fact.whole is other
                    or (
                        not fact.has("more")
                        and other.thing.key != fact.thing.key
                        and other.order < fact.order
                        and other.marks == fact.marks
                        and other.owners == fact.owners
                        and other.row != fact.row
                    )
                )
            ),
            None,
        )
        if whole is None:
            kept.append(fact)
        else:
            if (
                whole.status == "given" and (fact.has("sorted") and fact.has("subject"))
            ) or fact.whole is whole:
                story.apart.setdefault(
                    fact, f"it is already counted in {wording.label(story.lexicon, whole)}"
                )
            fact.flags |= {"inside"}
    return kept


def require_disjoint(story: Story, facts: list[Quantity]) -> None:
    """Amounts can be added only if the story tells them apart."""
    for at, one in enumerate(facts):
        for other in facts[at + 1 :]:
            told_apart = (
                one.row == other.row
                or other.has("more", "others", "rest")
                or one.has("more")
                or distinct(story.lexicon, one.thing, other.thing)
                or not (takes_in(story, one, other) or takes_in(story, other, one))
                or (one.status == other.status == "derived" and one.sources != other.sources)
            )
            if not told_apart:
                raise CannotRead(
                    "unlinked",
                    other.span,
                    "It is not clear whether this amount is part of an earlier one.",
                )
