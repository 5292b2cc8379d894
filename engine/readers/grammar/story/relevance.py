"""Says why a number that the chain does not use cannot bear on the question, where it can."""

from collections.abc import Sized

from engine.readers.grammar.story.bearing import (
    is_measured_alone,
    is_only_how_long,
    is_priced_in_all,
    may_still_bear,
    prices_something_else,
)
from engine.readers.grammar.story.entities import listed
from engine.readers.grammar.story.marks import participants
from engine.readers.grammar.story.quantity import END, GAINS, LOSSES, Quantity
from engine.readers.grammar.story.spare import why_plainly_spare
from engine.readers.grammar.story.story import Story
from engine.readers.grammar.story.things import Thing, distinct, related

_MEASURED = {
    "money": "sum of money",
    "time": "length of time",
    "length": "length",
    "weight": "weight",
}


def why_unneeded(story: Story, unused: Quantity, used: list[Quantity]) -> str:
    """The reason, or "" if the story does not show the number to be irrelevant."""
    lexicon = story.lexicon
    if (
        (unused in story.retired or unused.has("aside"))
        and story.apart.get(unused, "").startswith(("it only", "it means", "it shows"))
        and not unused.has("rated")
    ):
        return story.apart[unused]
    if is_priced_in_all(story, unused, used):
        return "it only counts what was bought, and the price is for them all"
    if _counts_the_rest(story, unused, used):
        return "it only counts the ones that are told of one by one"
    if may_still_bear(story, unused, used):
        return ""
    if reason := why_plainly_spare(story, unused, used):
        return reason
    if prices_something_else(story, unused, used):
        item = listed(unused.in_slot("for") or unused.owners)
        return f"it is about {item}, which the question does not involve"
    if is_measured_alone(story, unused, used):
        return (
            f"it is the only {_MEASURED[unused.thing.measure]} in the problem, which asks for none"
        )
    if is_only_how_long(story, unused, used):
        return "it only says when"
    rest = any(
        q.has("rest") and q.stated and not distinct(lexicon, q.thing, thing)
        for q in used
        for thing in (unused.thing, *(d.thing for d in story.quantities if unused in d.sources))
    )
    if rest or unused.order > END - 1 or _may_be_those_counted(story, unused, used):
        return ""
    things = [thing for q in used for thing in (q.thing, q.per) if thing]
    if unused.per or unused.has("rated"):
        derived = [q for q in story.quantities if q.status == "derived" and unused in q.sources]
        plain = [q for q in used if not q.per and not q.has("rated")]
        if derived and all(
            (
                q in story.apart
                and (
                    (q.is_state and q.sources[1].is_state)
                    or story.apart[q].startswith("it is not")
                    or (q.sources[1] in used and q.in_slot("time") and len(derived) == 1)
                )
            )
            or (
                all(distinct(lexicon, q.thing, other.thing) for other in plain)
                and _plainly_other(story, q, plain)
            )
            for q in derived
        ):
            return (
                story.apart.get(derived[0])
                or f"it is about {derived[0].thing.words[1]}, which the question does not involve"
            )
        twin = any(q.per and q.stated and related(lexicon, q.thing, unused.thing) for q in used)
        if (
            unused.per
            and not derived
            and twin
            and all(distinct(lexicon, unused.per, t) and not unused.per.measure for t in things)
            and not any(
                q.has("bare", "single") and related(lexicon, q.thing, unused.per)
                for q in story.quantities
            )
            and (
                any(q.order > END - 1 and q.has("rated") for q in used)
                or any(q.has("single") and q.has("rated") for q in story.quantities)
            )
        ):
            return f"it is about {unused.per.words[1]}, which the question does not involve"
        return ""
    if unused.has("some of") and not any(
        q.thing.head == unused.thing.head and q.order < unused.order for q in story.facts()
    ):
        return ""
    if unused.has("subject") and unused.has(
        "in", "out", "off", "up", "down", "away", "over", "on", "back", "more", "then"
    ):
        return ""
    if (
        unused.thing.measure == "time"
        and not unused.thing.attribute
        and ((unused.has("aside") and not unused.has("for them")) or unused.sources)
        and _is_only_when(story, unused, used)
    ):
        return "it only says when"
    if unused.has("aside"):
        company = [
            q
            for q in story.quantities
            if q.frame == unused.frame
            and q.status == "given"
            and q is not unused
            and not q.has("single")
        ]
        if (
            story.vars[unused.var].value == 1
            and unused.thing.measure in ("", "time")
            and not any(
                related(lexicon, unused.thing, t)
                for q in story.quantities
                if q is not unused and not q.has("aside", "single")
                for t in (q.thing, q.per)
                if t
            )
        ):
            return "it only says where or when"
        people = lexicon.nouns.class_of(unused.thing.head) == "person" and all(
            distinct(lexicon, unused.thing, t) for t in things
        )
        if (
            people
            and (
                all(q.has("total") for q in company)
                or (
                    unused.has("for them")
                    and not any(q.has("paired") for q in story.quantities)
                    and not any(q.thing.measure == "money" for q in company)
                )
            )
            and not story.words
            & {"equally", "evenly", "share", "shares", "shared", "same", "apiece"}
            and not any(
                q.per and lexicon.nouns.class_of(q.per.head) == "person" for q in story.quantities
            )
        ):
            return f"the number of {unused.thing.words[1]} does not change the amounts"
        return ""
    if (
        unused.is_state
        and unused.has("subject")
        and unused.status == "given"
        and any(q.sense in (*GAINS, *LOSSES) for q in used)
        and not any(
            e.head in story.lexicon.classes["motion_verb"]
            or story.lexicon.verbs.sense(e.head) == "do"
            for e in unused.in_slot("doing")
        )
        and unused.has("inside")
    ):
        return "it only describes some of those already counted"
    if (
        unused.is_state
        and unused.has("now", "left")
        and not any(q.is_state and not q.per for q in used)
        and any(q.has("asked") and q.per for q in used)
    ):
        return "it is a count, and the question is about what happened"
    if unused.has("fraction") and unused not in story.apart:
        return ""
    verbs = lexicon.verbs
    parallel = any(
        q.row == unused.row
        or verbs.same(q.verb, unused.verb)
        or (q.is_state and unused.is_state and not unused.in_slot("doing"))
        for q in used
    )
    worked = any(q.status in ("defined", "derived") for q in used)
    alike = (
        any(not distinct(lexicon, q.thing, unused.thing) for q in used if q.has("asked"))
        and not (
            unused.sense == "do"
            and (unused.has("some of") or any(q.has("asked") and q.sense == "do" for q in used))
        )
        and not (unused.is_state and all(not q.is_state and q.order > unused.order for q in used))
    )
    if any(q.has("asked") and q.has("total", "they") for q in used) and (
        (worked and not parallel)
        or (
            alike
            and not story.apart.get(unused, "").startswith(("it is about", "it does not"))
            and unused.sense not in LOSSES
            and not lexicon.has("harmless_verb", unused.verb)
        )
    ):
        return ""
    if unused in story.apart:
        return story.apart[unused]
    if worked and not parallel and (unused.has("subject") or unused.sense == "do"):
        return ""
    beside = any(q.row == unused.row and q.status == "given" for q in used) and all(
        t.head != unused.thing.head
        and any(
            q.thing.head == t.head and q.stated and not q.has("asked") for q in story.quantities
        )
        for t in things
    )
    if (
        beside or all(distinct(lexicon, unused.thing, thing) for thing in things)
    ) and _plainly_other(story, unused, used):
        topic = unused.thing.attribute or unused.thing.words[1]
        return f"it is about {topic}, which the question does not involve"
    return ""


def _is_only_when(story: Story, period: Quantity, used: list[Quantity]) -> bool:
    """ "During a 3-day sale" bears on nothing where no amount is timed or told by the day."""
    timed = any(
        q.thing.measure == "time" or q.per or period.thing.unit in {e.head for e in participants(q)}
        for q in used
    )
    return (
        not timed
        and any(q.is_state and q.status == "given" for q in used)
        and any(not q.is_state for q in used)
    )


def _counts_the_rest(story: Story, unused: Quantity, used: list[Quantity]) -> bool:
    """ "Two melons" says nothing new if the chain then uses the first and the second."""
    noun = unused.thing.head or unused.thing.unit
    givens = [
        q
        for q in used
        if q.status in ("given", "defined") and q.per is None and not q.has("single")
    ]
    named = {e for q in used for e in participants(q) if e.head == noun and not e.plural}
    groups: list[Sized] = [
        named,
        [
            q
            for q in givens
            if any(e.head == noun and not e.plural for e in participants(q))
            or (q.thing.head == noun and q.thing.measure)
        ],
    ]
    if unused.has("subject") and unused.has("aside"):
        groups.append(
            [q for q in givens if q.row == unused.row and q.thing.key == givens[-1].thing.key]
        )
    if unused.has("definite") and unused.order > END - 1:
        groups += [
            [q for q in givens if q.thing.measure == measure]
            for measure in {q.thing.measure for q in givens}
        ]
    number = story.vars[unused.var].value
    timed = unused.thing.measure == "time" and any(
        q.per and (q.per.unit == unused.thing.unit or not unused.has("definite")) for q in used
    )
    summed = any(
        len(e.terms) == number for e in story.equations if e.kind != "difference"
    ) or not any(q.has("asked") and q.has("total") for q in used)
    return (
        unused.per is None
        and not timed
        and summed
        and any(len(group) == number and len(group) > 1 for group in groups)
    )


def _may_be_those_counted(story: Story, unused: Quantity, used: list[Quantity]) -> bool:
    """Any people may be among "the students", or be those that something is shared by."""
    lexicon = story.lexicon
    if lexicon.nouns.class_of(unused.thing.head) != "person" and (
        lexicon.knows(unused.thing.head) or not unused.thing.head
    ):
        return False
    nouns = {thing.head for q in used for thing in (q.thing, q.per) if thing} - {unused.thing.head}
    return any(lexicon.has("person_noun", noun) for noun in nouns) and any(
        q.has("total") or q.per for q in used
    )


def _plainly_other(story: Story, unused: Quantity, used: list[Quantity]) -> bool:
    """A different noun may still be the same things, hold them, or be paid for with them."""
    lexicon, thing = story.lexicon, unused.thing
    if (
        thing.head
        and not lexicon.knows(thing.head)
        and any(q.thing.head[:2] == thing.head[:2] for q in used)
    ):
        return False
    asked = [q for q in used if not q.stated or q.has("asked")]
    if any(thing.head.endswith(q.thing.head or "?") and thing.head != q.thing.head for q in asked):
        return False  # a cupcake is a cake, though a pineapple is no apple
    if (
        unused.sense == "have"
        and not any(
            q.sense == unused.sense and q.status == "given" and q.row == unused.row for q in used
        )
        and any(
            q.status == "derived"
            and q.owners == unused.owners
            and q.sources[0].is_state
            and q.sources[0].owners == unused.owners
            and lexicon.nouns.class_of(q.thing.head) == "person"
            for q in used
        )
    ):
        return False
    for other in used:
        if (
            other.thing.measure == "money"
            and not thing.measure
            and unused.sense in ("get", "give", "need")
            and not any(q.has("price") and q.frame == unused.frame for q in story.quantities)
        ):
            return False
        if other.thing.head in thing.mods or (
            thing.head in other.thing.mods and not related(lexicon, thing, other.thing)
        ):
            return False
        if other.per and lexicon.nouns.class_of(thing.head) == "person" == lexicon.nouns.class_of(
            other.per.head
        ):
            return False
        if (
            thing.head
            and other.stated
            and any(e.head == thing.head for e in participants(other))
            and unused.status != "derived"
        ):
            return False
        if (
            other.has("rated")
            and other.row == unused.row
            and unused.status != "derived"
            and not any(_names(q, other.thing) for q in asked)
        ):
            return False
    holds = lexicon.has("container", thing.head) and (
        any(q.per for q in story.quantities)
        or (not any(q.row == unused.row for q in used) and thing.head not in ("book", "page"))
    )
    if (
        (holds and (unused.status != "derived" or thing.head not in ("book", "page")))
        or (thing.measure == "time" and thing.attribute != "age")
        or thing.unit == "percent"
        or thing.head == "time"
    ):
        return (
            bool(thing.head)
            and any(q.thing.head == thing.head for q in used)
            and all(_is_specific(story, q.thing, thing) for q in asked)
        )
    if thing.measure and any(
        q.thing.measure == thing.measure and (q.thing.attribute or thing.attribute) for q in used
    ):
        return False
    return all(_is_specific(story, q.thing, thing) for q in asked)


def _names(asked: Quantity, thing: Thing) -> bool:
    return thing.mods & asked.thing.mods != frozenset() or any(
        e.head == thing.head for m in asked.marks for e in m.entities
    )


def _is_specific(story: Story, asked: Thing, other: Thing) -> bool:
    """ "How many pastries?" may take in things that the lexicon does not know to be pastries."""
    lexicon = story.lexicon
    if not asked.head or asked.measure != other.measure:
        return True
    if asked.head == other.head:
        return any(
            asked.mods <= q.thing.mods and q.stated and not q.has("asked") for q in story.quantities
        ) or bool(asked.either)
    if any(
        q.thing.head == asked.head and q.stated and not q.has("asked") for q in story.quantities
    ):
        return True
    return lexicon.has("closed_kind", asked.head) and other.head in lexicon.nouns
