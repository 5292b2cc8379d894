"""Whether the question brings in a person, time, place or deed of which the story tells nothing."""

from engine.readers.grammar.story.entities import Entity, any_match
from engine.readers.grammar.story.facets import described, is_dated
from engine.readers.grammar.story.marks import participants, restrictions, rival_marks
from engine.readers.grammar.story.outline.sketch import Sketch
from engine.readers.grammar.story.quantity import GAINS, LOSSES, Quantity
from engine.readers.grammar.story.story import Story

_EVERYONE = ("they", "we", "everyone", "it", "you", "i")


def has_stranger(sketch: Sketch, asked: Quantity, amounts: list[Quantity]) -> bool:
    story = sketch.story
    new_kinds = {
        mod
        for mod in asked.thing.mods - story.told
        if not story.lexicon.has("broad_noun", mod) and mod not in ("new", "musical", "sea")
    }
    return bool(new_kinds) or any(
        _is_stranger(sketch, mark.slot, entity, amounts)
        for mark in restrictions(asked)
        for entity in mark.entities
        if mark.slot != "doing"
    )


def _is_stranger(sketch: Sketch, slot: str, entity: Entity, amounts: list[Quantity]) -> bool:
    story, lexicon = sketch.story, sketch.story.lexicon
    if any(any_match((entity,), participants(q)) for q in amounts):
        return False
    rivals = {rival for q in amounts for rival in rival_marks(slot, q)}
    if any(rival.head == entity.head for rival in rivals) and not entity.plural:
        return True
    several = len(rivals) > 1
    if entity.head in _EVERYONE or lexicon.has("group_noun", entity.head):
        return not entity.mods <= story.told
    if entity.head in ("he", "she"):
        return several or any(rival.sex not in ("", entity.sex) for rival in rivals)
    if not entity.person and all(q.owners and q.owners[0].head == "it" for q in amounts):
        return False
    told = entity.words <= story.told
    if entity.name or (entity.person and not entity.plural):
        people = [r for r in rivals if r.person and r.head not in ("he", "she", "they")]
        return not told or (entity.person and bool(people))
    if slot == "time" and any(is_dated(story, word) for word in entity.words):
        return not told or bool(rivals)
    if _is_listed_with(story, entity, rivals):
        return True
    if told:
        # A second place, named but never counted, is not the first.
        counted_in = any(entity.head in described(q) for q in amounts)
        return not (counted_in or several or entity.plural or slot != "place" or not rivals)
    if lexicon.has("broad_noun", entity.head) and slot != "owner":
        if rivals and not all(rival_marks(slot, q) for q in amounts):
            return True
        if len({lexicon.nouns.class_of(rival.head) == "food" for rival in rivals}) > 1:
            return True
        # "On toys" is about all that was bought only if none of it is plainly something else.
        return (
            len({lexicon.nouns.is_a(rival.head, entity.head) for rival in rivals}) > 1
            or len(rivals) > 2
        )
    if lexicon.has("occasion", entity.head):
        # "In a year" asks for many of what the story tells once.
        return f" a {entity.head}" in story.text and bool(lexicon.units.named(entity.head))
    return not (entity.plural and entity.person and not entity.mods)


def _is_listed_with(story: Story, entity: Entity, rivals: set[Entity]) -> bool:
    """Of "peanuts and raisins", the one is never a name for the other."""
    return any(
        any(entity.head in item for item in items)
        and any(
            rival.head in item and entity.head not in item for item in items for rival in rivals
        )
        for items in story.lists
    )


def does_the_same(sketch: Sketch, asked: Quantity, amount: Quantity) -> bool:
    """Whether what the question says was done can be what was done to `amount`."""
    verbs = sketch.story.lexicon.verbs
    doing = asked.in_slot("doing")
    verb = doing[0].head if doing else asked.verb
    sense = verbs.sense(verb)
    deeds = (amount.verb, *(e.head for e in amount.in_slot("doing", "for")))
    if any(verbs.same(verb, deed) or verbs.covers(verb, deed) for deed in deeds):
        return True
    payers = (
        amount.sources[0].thing.head if amount.verb == "pay" and amount.status == "derived" else ""
    )
    if payers and verb in ("collect", "raise", "take_in", "receive"):
        return all(owner.head not in (payers, "they") for owner in asked.owners)
    if verb == "use" and amount.sense in ("do", "have", "be") and amount.status != "derived":
        return False
    if (sense in GAINS and amount.sense in LOSSES) or (sense in LOSSES and amount.sense in GAINS):
        return False
    if (
        sense == "come"
        and amount.is_state
        and amount.thing.head in ("visitor", "customer", "guest")
    ):
        return True
    if sense in ("have", "be"):
        return amount.sense not in LOSSES or amount.status == "derived"
    if sense in ("cost", "weigh", "measure"):
        return amount.sense in ("use", "be", "have", sense)
    told = verb.partition("_")[0] in sketch.story.told
    counted_apart = any(verbs.same(verb, q.verb) for q in (*sketch.amounts, *sketch.vague))
    if told:
        return not counted_apart
    return sketch.story.lexicon.has("light_verb", verb) or (
        amount.status == "derived" and sense not in (*LOSSES, "")
    )
