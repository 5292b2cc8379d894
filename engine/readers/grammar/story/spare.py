"""Numbers that a short, exactly matched story plainly does not need."""

from engine.readers.grammar.story.entities import any_match, listed
from engine.readers.grammar.story.quantity import END, Quantity
from engine.readers.grammar.story.story import Story
from engine.readers.grammar.story.things import distinct, related

_MOST_NUMBERS = 4
_HARMLESS_LEAPS = frozenset({"all there is", "late clause", "only one meant", "any one"})


def why_plainly_spare(story: Story, unused: Quantity, used: list[Quantity]) -> str:
    """The reason, or "". In a longer story a spare number is likelier to have been misread."""
    if (
        sum(var.source == "text" for var in story.vars) > _MOST_NUMBERS
        or not story.leaps.keys() <= _HARMLESS_LEAPS
        or story.loose
        or unused.status != "given"
        or unused.per
        or unused.has("aside", "rated", "more", "total")
        or unused.order > END - 1
        or any(q.has("rest") for q in used)
        or any(q.status == "vague" and not q.has("bare") for q in story.quantities)
    ):
        return ""
    if _is_listed_with_what_is_divided(story, unused, used):
        return f"it is about {unused.thing.words[1]}, which the question does not involve"
    if _describes_another_group(story, unused, used):
        return f"it is about {listed(unused.owners)}, which the question does not involve"
    if _is_another_variety(story, unused, used):
        return f"it is about {unused.thing.words[1]}, which the question does not involve"
    if _is_the_stock_of_what_was_done(story, unused, used):
        return "it is a count, and the question is about what happened"
    if _is_a_bystanders(story, unused, used):
        return f"it is about {listed(unused.owners)}, whom the question does not involve"
    if _is_listed_with_the_groups(story, unused, used):
        return f"it is about {unused.thing.words[1]}, which the question does not involve"
    if _is_neither_side(story, unused, used):
        return "it is not one of the two amounts that are compared"
    return ""


def _is_listed_with_what_is_divided(story: Story, unused: Quantity, used: list[Quantity]) -> bool:
    """Of "36 badges and 60 pins", only the pins are shared out when pins are asked for."""
    return any(
        total.row == unused.row
        and total.status == "given"
        and total.thing.head == rate.thing.head != unused.thing.head
        and not related(story.lexicon, unused.thing, count.thing)
        and distinct(story.lexicon, unused.thing, rate.thing)
        and count in used
        for _, _, count, rate in story.groupings
        for total in used
    )


def _describes_another_group(story: Story, unused: Quantity, used: list[Quantity]) -> bool:
    """What a large box holds has no bearing on 3 small boxes."""
    holder = unused.owners[0] if len(unused.owners) == 1 else None
    if (
        holder is None
        or not holder.mods
        or sum(t.word in holder.mods for t in story.tokens) > len(holder.mods)
    ):
        return False
    return any(
        rate in used
        and rate.verb == unused.verb
        and count.thing.head == holder.head
        and count.thing.mods
        and count.order > END - 1
        for _, _, count, rate in story.groupings
    )


def _is_another_variety(story: Story, unused: Quantity, used: list[Quantity]) -> bool:
    """Cherry trees have no bearing on the pear trees that are worked out."""
    asked = [
        q
        for q in used
        if q.has("asked") and q.thing.head == unused.thing.head and not q.thing.either
    ]
    found = [q for q in used if q.status == "derived"]
    return bool(asked and found) and all(
        q.thing.head == unused.thing.head and distinct(story.lexicon, q.thing, unused.thing)
        for q in (*asked, *found)
    )


def _is_the_stock_of_what_was_done(story: Story, unused: Quantity, used: list[Quantity]) -> bool:
    """How much there is in all does not change how much was done, where that is told."""
    wanted = [q for q in used if q.status in ("matched", "mention")]
    counts = [
        q for q in story.facts() if q.is_state and related(story.lexicon, q.thing, unused.thing)
    ]
    deeds = [
        q for q in used if q.status in ("given", "derived") and not q.per and not q.has("rated")
    ]
    return (
        counts == [unused]
        and (not unused.has("left", "now", "subject") or (unused.has("left") and len(deeds) > 1))
        and bool(wanted)
        and not any(
            q.is_state or q.per or q.has("left", "negated", "goal", "can", "future", "more")
            for q in wanted
        )
        and all(
            any(story.lexicon.verbs.same(q.verb, w.verb) for w in wanted) or q.status == "derived"
            for q in deeds
        )
        and not any(q.is_state for q in deeds)
        and sum(q.status == "given" for q in used) > 1
    )


def _is_neither_side(story: Story, unused: Quantity, used: list[Quantity]) -> bool:
    """Both sides of the comparison are told outright, and this is their whole or another's."""
    sides = [q for q in used if q.status == "matched"]
    told = [q for q in used if q.stated]
    if len(sides) != 2 or len(told) != 2 or any(q.has("asked") for q in used):
        return False
    if any(q.status != "given" or q.per for q in told):
        return False
    whole = (
        unused.is_state
        and unused.order < min(q.order for q in told)
        and all(q.thing.mods > unused.thing.mods for q in told)
    )
    anothers = bool(unused.owners) and all(
        q.owners and not any_match(q.owners, unused.owners) for q in (*told, *sides)
    )
    named = all(any(any_match(side.owners, q.owners) for q in told) for side in sides)
    return whole or (anothers and named and not told[0].is_state and unused.verb == told[0].verb)


def _is_a_bystanders(story: Story, unused: Quantity, used: list[Quantity]) -> bool:
    """What someone has, who is named just once, has no bearing on another's own count."""
    owner = unused.owners[0] if len(unused.owners) == 1 else None
    asked = next((q for q in used if q.has("asked")), None)
    if owner is None or asked is None or not (owner.name and unused.sense in ("have", "make")):
        return False
    words = [token.word for token in story.tokens]
    once = any(words.count(word) == 1 for word in owner.words)
    named = all(len(q.owners) == 1 and q.owners[0].name and q.owners != unused.owners for q in used)
    pronouns = story.words & {"he", "she", "him", "her", "his", "they", "them"}
    return once and named and not pronouns and not asked.has("total") and len(used) > 2


def _is_listed_with_the_groups(story: Story, unused: Quantity, used: list[Quantity]) -> bool:
    """Of "9 floors and 2 lifts", only the floors count when "each floor" has so many rooms."""
    lexicon, noun = story.lexicon, unused.thing.head
    once = sum(lexicon.singular(token.word) == noun for token in story.tokens) == 1
    if (
        not once
        or unused.thing.measure
        or lexicon.has("container", noun)
        or noun not in lexicon.nouns
    ):
        return False
    kind = lexicon.nouns.class_of(noun)
    return any(
        count in used
        and count.row == unused.row
        and rate.per is not None
        and rate.per.head == count.thing.head
        and not rate.thing.measure
        and rate.thing.head not in ("leg", "wheel", "seat", "person", "passenger")
        and (kind not in ("person", "animal") or kind != lexicon.nouns.class_of(count.thing.head))
        and rate.thing.head in lexicon.nouns
        and not lexicon.has("broad_noun", rate.thing.head)
        and not any(related(lexicon, unused.thing, q.thing) for q in used)
        for _, _, count, rate in story.groupings
    )
