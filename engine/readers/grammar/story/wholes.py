"""A stated whole is the sum of its parts, where the story shows that no part is missing."""

from engine.readers.grammar.story.entities import any_match
from engine.readers.grammar.story.nesting import narrower, outermost, require_disjoint
from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.story import Story
from engine.readers.grammar.story.things import distinct
from engine.readers.grammar.story.timeline import events_of


def _words(quantity: Quantity) -> frozenset[str]:
    entities = (*quantity.owners, *(e for mark in quantity.marks for e in mark.entities))
    slots = {mark.slot for mark in quantity.marks} & {"outside"}
    named = {word for entity in entities for word in entity.words}
    return frozenset({quantity.thing.head, *quantity.thing.mods, *named, *slots} - {""})


def _parts(story: Story, whole: Quantity) -> list[Quantity]:
    verbs = story.lexicon.verbs
    found = []
    for part in story.facts():
        if (
            part is whole
            or part.has("aside", "echo")
            or (
                whole.has("left")
                and part.order < whole.order
                and not part.has("left")
                and part.status == "vague"
            )
            or (part.has("spare") and (part.status != "derived" or not whole.has("total")))
            or (
                part.frame == whole.frame >= 0
                and part.status != "derived"
                and part.whole is not whole
            )
        ):
            continue
        alike = (
            verbs.same(whole.verb, part.verb)
            or verbs.covers(whole.verb, part.verb)
            or (whole.has("total") and verbs.covers(part.verb, whole.verb))
            or (whole.is_state and part.is_state)
        )
        # "14 animals in all" takes in whatever else was counted in the same way.
        general = (
            whole.has("total")
            and whole.stated
            and alike
            and part.owners == whole.owners
            and not whole.thing.measure
            and not part.thing.measure
            and (
                story.lexicon.has("closed_kind", whole.thing.head)
                or story.lexicon.has("generic_noun", whole.thing.head)
            )
            and part.status == "vague"
        )
        if general or (
            (
                alike
                or (part.is_state and part.order > whole.order)
                or (
                    whole.has("total")
                    and whole.is_state
                    and part.status == "derived"
                    and not any(
                        q.is_state
                        for q in story.facts()
                        if q is not whole and q.thing.key == whole.thing.key
                    )
                )
            )
            and narrower(story, whole, part)
        ):
            first, last = sorted((whole.order, part.order))
            if not (
                whole.is_state
                and any(
                    first < e.order < last and e.sense != "do" and e.status != "derived"
                    for e in events_of(story, whole)
                )
            ):
                found.append(part)
    return outermost(story, found)


def _exhaustive(story: Story, whole: Quantity, parts: list[Quantity]) -> bool:
    lexicon = story.lexicon
    own = [_words(part) - _words(whole) for part in parts]
    for items in story.lists:
        distinctive = [item - frozenset.intersection(*items) for item in items]
        named = [any(item & words for words in own) for item in distinctive]
        if any(named) and not all(named):
            return False
    if counts := [
        q
        for q in story.quantities
        if q.frame == whole.frame
        and q.has("aside")
        and all(q.thing.head in _words(part) for part in parts)
    ]:
        return story.vars[counts[0].var].value == len(parts)
    if len(whole.owners) > 1:
        return all(
            any(any_match((owner,), part.owners) for part in parts) for owner in whole.owners
        )
    if any(part.has("negated") for part in parts) and not frozenset.intersection(*own):
        return False
    if len(parts) == 2 and (
        (parts[0].has("negated") != parts[1].has("negated") and own[0] & own[1])
        or any(lexicon.opposite(a, b) for a in own[0] for b in own[1])
        or "outside" in own[0] ^ own[1]
    ):
        return True
    if (len(parts) > 1 and any(part.has("others") for part in parts)) or (
        len(parts) == 2 and all("half" in words for words in own)
    ):
        return True
    if len(parts) < 2:
        return parts[0].status == "derived" and whole.has("total")
    return all(
        not part.has("asked") or words <= story.told for part, words in zip(parts, own, strict=True)
    )


def mark_totals(story: Story) -> None:
    """ "She gave $9 to three clubs" is a total if the story goes on to the clubs one by one."""
    for count in (q for q in story.quantities if q.has("aside") and q.status == "given"):
        for whole in (q for q in story.facts() if q.frame == count.frame and not q.has("aside")):
            named = [
                q
                for q in story.quantities
                if q.order > whole.order
                and not q.per
                and q.thing.key == whole.thing.key
                and count.thing.head in _words(q)
            ]
            if len(named) > 1 and len(named) == story.vars[count.var].value:
                whole.flags |= {"total"}
                story.apart[count] = "it only counts the ones that are told of one by one"


def link_wholes(story: Story) -> None:
    for whole in story.facts():
        if whole.status == "derived" and whole.has("spare"):
            continue
        if whole.has("aside", "spare", "echo", "bare", "conditional") or (
            whole.status == "derived" and whole.sources[1].status == "open"
        ):
            continue
        parts = _parts(story, whole)
        if not parts or any(part.has("rest") for part in parts):
            continue
        settled = all(
            part.status == "given"
            or (part.has("fraction") and part.status == "defined")
            or (part.status == "derived" and all(s.status == "given" for s in part.sources))
            for part in parts
        )
        if (
            settled
            and not (whole.status in ("vague", "open") and len(parts) > 1)
            and not any(p.has("others") for p in parts)
        ):
            continue
        if _exhaustive(story, whole, parts):
            require_disjoint(story, parts)
            story.total("partition", whole, [(1, part) for part in parts])
            story.leap("parts of a whole", whole.span)
            if not whole.has("total"):
                story.assume(
                    "convention.all-parts",
                    "The parts that the story names make up the whole.",
                    whole.span,
                )


def unmark_listed_totals(story: Story) -> None:
    """ "A total of 3 pike and 4 perch" does not make the pike a total."""
    lexicon = story.lexicon
    for first in (q for q in story.quantities if q.has("total") and q.status == "given"):
        others = [q for q in story.facts() if q.row == first.row and q.frame != first.frame]
        general = lexicon.has("broad_noun", first.thing.head) or lexicon.has(
            "generic_noun", first.thing.head
        )
        if (
            others
            and not general
            and all(
                q.status in ("given", "vague")
                and not q.has("total")
                and q.verb == first.verb
                and distinct(lexicon, first.thing, q.thing)
                for q in others
            )
        ):
            first.flags -= {"total"}
