"""Whether one amount takes in another, so that nothing is counted twice."""

from engine.core.refusal import CannotRead
from engine.readers.grammar.story import wording
from engine.readers.grammar.story.marks import mark_hit, participants, restrictions, rival_marks
from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.story import Story
from engine.readers.grammar.story.things import covers, distinct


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
        if not any(mark_hit(story, mark.slot, entity, part) for entity in mark.entities):
            rivals = rival_marks(mark.slot, part)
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
        if m.slot in ("owner", "doing", "to") or rival_marks(m.slot, b)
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
            any(mark_hit(story, m.slot, e, whole) for e in m.entities)
            for m in restrictions(part, True)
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
                    fact,
                    f"it is already counted in {wording.label(story.lexicon, whole, story.text)}",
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
