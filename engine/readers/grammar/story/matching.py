"""Finds the quantities of the story that a description takes in, and says why not the others."""

from engine.readers.grammar.story.entities import Entity, Mark, any_match, listed
from engine.readers.grammar.story.marks import (
    is_nested,
    mark_hit,
    only_scene,
    participants,
    rank_of,
    restrictions,
    rival_marks,
    shares_scene,
)
from engine.readers.grammar.story.nesting import takes_in
from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.story import Story
from engine.readers.grammar.story.things import covers, distinct, related

_COLLECTIVE = ("they", "we", "everyone", "it")


def narrowed(
    story: Story, wanted: Quantity, facts: list[Quantity], timeless: bool = False
) -> list[Quantity]:
    """Those of `facts` that meet the owners and circumstances of `wanted`."""
    for mark in restrictions(wanted, timeless):
        if not facts:
            break
        slot = mark.slot
        hits = [
            f for f in facts if any(mark_hit(story, slot, entity, f) for entity in mark.entities)
        ]
        if len(mark.entities) == 1:
            hits = (
                [f for f in hits if mark.entities[0] in participants(f)] or hits
                if mark.entities[0].mods
                else hits
            )
        if not hits:
            facts = _unmatched(story, wanted, mark, facts)
            continue
        absent = [e for e in mark.entities if not any(mark_hit(story, slot, e, f) for f in hits)]
        if slot == "time" and any(m.slot == "time" and m is not mark for m in wanted.marks):
            story.leap("two times", mark.span)
        if absent and not (slot == "owner" and _only_onlookers(story, absent, wanted)):
            return []
        kept = []
        for fact in facts:
            rivals = rival_marks(slot, fact)
            if fact in hits:
                if (
                    slot == "owner"
                    and len(fact.owners) > 1
                    and not all(any_match((o,), mark.entities) for o in fact.owners)
                    and not mark.entities[0].plural
                ):
                    continue
                if slot == "time" and _runs_longer(fact, mark):
                    continue
                kept.append(fact)
            elif (
                rivals
                and not (
                    slot == "owner"
                    and (
                        rivals[0].head in _COLLECTIVE
                        or (
                            mark.entities[0].plural
                            and not _are_other_kinds(story, mark.entities[0], rivals[0])
                        )
                        or rivals[0].person != mark.entities[0].person
                    )
                )
                and not is_nested(story, mark, rivals, hits)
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
            elif shares_scene(story, mark, fact, hits):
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
                not rival_marks(slot, f)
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
        and not all(any(mark_hit(story, "owner", owner, f) for f in facts) for owner in named)
    ):
        return []
    return facts


def _runs_longer(fact: Quantity, when: Mark) -> bool:
    """What was done "over Friday and Saturday" is more than was done on Friday."""
    times = fact.in_slot("time", "from") if fact.has("total") else ()
    return (
        len(times) > 1
        and not when.entities[0].plural
        and not all(any_match((time,), when.entities) for time in times)
    )


def _are_other_kinds(story: Story, one: Entity, other: Entity) -> bool:
    """Hens are not ducks, though "the children" may well take in Tom."""
    nouns = story.lexicon.nouns
    animals = nouns.class_of(one.head) == nouns.class_of(other.head) == "animal"
    return animals and other.plural and not nouns.is_a(other.head, one.head)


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


def _unmatched(story: Story, wanted: Quantity, mark: Mark, facts: list[Quantity]) -> list[Quantity]:
    """No fact has this circumstance. It is passed over only if it can be the scene of them all."""
    lexicon, slot, first = story.lexicon, mark.slot, mark.entities[0]
    told = all(entity.head in story.told for entity in mark.entities)
    rivalled = [
        fact for fact in facts if (fact.owners if slot == "owner" else rival_marks(slot, fact))
    ]
    elsewhere = any(
        mark_hit(story, slot, first, q)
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
        and only_scene(story, wanted, mark)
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
        if wanted.thing.attribute and rivalled and first.plural and not wanted.has("total", "they"):
            fits = fits and all(
                lexicon.nouns.is_a(o.head, first.head) for f in rivalled for o in f.owners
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
                or (rank_of(story, first) > 1 and "this" in first.mods)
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
            for e in rival_marks(slot, f)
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
        or all(
            lexicon.nouns.is_a(e.head, first.head) for f in rivalled for e in rival_marks(slot, f)
        )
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
    # "12 frogs and 9 toads" are two things, whatever the lexicon says of the words.
    # Of "more cars than vans", the vans are no cars, whatever the lexicon says.
    rivals = {q.thing.head for q in story.quantities if q.frame == wanted.frame and not q.stated}
    if any(
        f.thing.head == wanted.thing.head and f.row in {g.row for g in found if g is not f}
        for f in found
    ):
        found = [
            f for f in found if f.thing.head == wanted.thing.head or f.thing.head not in rivals
        ]
    rows = {f.row for f in found if f.thing.head == wanted.thing.head and f.row >= 0}
    found = [
        f
        for f in found
        if f.row not in rows
        or f.thing.head == wanted.thing.head
        or not lexicon.nouns.is_a(wanted.thing.head, f.thing.head)
    ]
    if not all(
        any(covers(lexicon, one, f.thing) or f.thing.either for f in found)
        for one in wanted.thing.either
    ):
        return []
    return found
