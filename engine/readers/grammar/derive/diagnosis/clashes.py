"""Amounts that would have to be added, with nothing to turn one into the other."""

from engine.core.model import Fault
from engine.readers.grammar.derive.diagnosis.question import amounts_asked
from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.story import Story
from engine.readers.grammar.story.things import related


def measured_and_counted(story: Story, told: list[Quantity]) -> Fault | None:
    """Litres and buckets are to be added, and nothing says what a bucket holds."""
    asked = amounts_asked(story)
    if len(asked) != 1 or len(told) != 2 or any(q.per or q.has("size") for q in story.quantities):
        return None
    wanted, verbs = asked[0].thing, story.lexicon.verbs
    alike = [
        q
        for q in told
        if q.thing.measure == wanted.measure and related(story.lexicon, q.thing, wanted)
    ]
    odd = [q for q in told if q not in alike and not q.thing.measure and not q.has("subject")]
    if (
        len(alike) != 1
        or len(odd) != 1
        or wanted.measure == "money"
        or story.lexicon.units.named(odd[0].thing.head)
    ):
        return None
    same_stuff = bool(odd[0].thing.mods & {alike[0].thing.head, wanted.head}) or (
        wanted.measure and odd[0].thing.mods and odd[0].row == alike[0].row
    )
    further = odd[0].has("more") and verbs.same(odd[0].verb, alike[0].verb) and wanted.measure
    if (
        (same_stuff or further)
        and odd[0].frame != alike[0].frame
        and not story.words & {"each", "every", "per", "equally", "same"}
    ):
        return Fault(
            "unit_clash", odd[0].span, f"We are not told how much each {odd[0].thing.head} is."
        )
    return None


def more_in_another_measure(story: Story, told: list[Quantity]) -> Fault | None:
    """So many litres, and then "another 10 minutes", with no rate between the two."""
    asked = amounts_asked(story)
    if len(asked) != 1 or len(told) != 2 or any(q.per for q in story.quantities):
        return None
    first, further = told
    measures = {first.thing.measure, further.thing.measure}
    alike = first.owners == further.owners and asked[0].thing.measure in measures - {""}
    if further.has("more") and alike and len(measures) == 2 and not measures & {"money", "any"}:
        return Fault("unit_clash", further.span, "Nothing says how to turn the one into the other.")
    return None


def unsized_container(story: Story, told: list[Quantity]) -> Fault | None:
    """Jugfuls beside litres, or bundles of pencils beside pencils, with no size for either."""
    asked = amounts_asked(story)
    if (
        len(asked) != 1
        or len(told) != 2
        or story.words & {"each", "every", "per", "equal", "equally", "same"}
    ):
        return None
    wanted = asked[0].thing
    for one, other in (told, told[::-1]):
        head = one.thing.head
        if head.endswith("ful") and other.thing.measure and other.thing.measure == wanted.measure:
            return Fault("unit_clash", one.span, f"We are not told how much a {head} is.")
        loose = {"loose", "single"} & story.words and one.order < other.order
        if loose and wanted.head in one.thing.mods and not one.thing.measure:
            return Fault(
                "missing_quantity", one.span, f"We are not told how many are in each {head}."
            )
    return None
