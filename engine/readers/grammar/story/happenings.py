"""Matches a mention of something done with the events that the story tells."""

from engine.core.refusal import CannotRead
from engine.readers.grammar.story.entities import any_match
from engine.readers.grammar.story.matching import narrowed, of_thing
from engine.readers.grammar.story.nesting import outermost, require_disjoint
from engine.readers.grammar.story.quantity import GAINS, LOSSES, Quantity
from engine.readers.grammar.story.story import Story
from engine.readers.grammar.story.things import covers, distinct, related

MOVING = (*GAINS, *LOSSES, "put")


def sum_into(story: Story, wanted: Quantity, found: list[Quantity]) -> bool:
    found = outermost(story, [q for q in found if not q.has("bare")] or found)
    if len(
        {"use" if q.sense == "cost" else q.sense for q in found} - {"get", "make", "give", "put"}
    ) > 1 or (len({q.has("goal", "planned") for q in found}) > 1 and not wanted.has("future")):
        story.leap("unlike parts", wanted.span)
    if (
        len(found) > 1
        and any(q.status == "given" and q.has("can") for q in found)
        and any(q.status == "derived" for q in found)
    ):
        return False
    if wanted.has("left") and not any(q.has("left") for q in found):
        return False
    if len({q.thing.attribute for q in found} - {"", "price"}) > 1:
        raise CannotRead(
            "unlinked", wanted.span, "These are different measures, and cannot be added."
        )
    if len(found) > 1 and not wanted.has("total", "they") and "passed over" in wanted.flags:
        story.leap("summed past a mismatch", wanted.span)
    if len(found) > 1 and any(
        q.has("total")
        and not q.in_slot("time", "place")
        and all(o.owners == q.owners for o in found)
        and all(o.thing.key == q.thing.key for o in found)
        for q in found
    ):
        raise CannotRead("unlinked", wanted.span, "One of these amounts may include the others.")
    if found:
        story.total("partition", wanted, [(1, q) for q in found])
    return bool(found)


def _does(story: Story, wanted: Quantity, fact: Quantity) -> bool:
    verbs = story.lexicon.verbs
    done = [
        q
        for q in story.facts()
        if q.has("already") and not q.has("goal") and related(story.lexicon, q.thing, fact.thing)
    ]
    if done and fact.has("goal") and not (wanted.has("goal") or wanted.sense == "need"):
        # What must be done is not what has been done.
        return False
    if fact.has("negated") or (
        fact.has("planned")
        and not wanted.has("future", "goal", "planned")
        and wanted.sense != "need"
    ):
        return False
    return (
        verbs.same(wanted.verb, fact.verb)
        or verbs.covers(wanted.verb, fact.verb)
        or (wanted.sense == "need" and fact.has("goal"))
    )


def _converse(wanted: Quantity, fact: Quantity) -> bool:
    """What one person gives, the other gets."""
    if (
        wanted.sense == "get"
        and fact.sense == "give"
        and wanted.verb in ("get", "receive", "collect")
    ):
        return any_match(wanted.owners, fact.in_slot("to")) and (
            not wanted.in_slot("from")
            or any_match(wanted.in_slot("from"), fact.owners)
            or wanted.in_slot("from")[0].plural
        )
    return False


def match_events(story: Story, wanted: Quantity) -> bool:
    lexicon = story.lexicon
    facts = [
        q
        for q in of_thing(story, wanted, story.facts())
        if not q.has("spare", "echo")
        and (not q.has("aside") or wanted.has("aside") or _sole_duration(story, q))
    ]
    if wanted.has("aside"):
        return sum_into(
            story,
            wanted,
            narrowed(
                story,
                wanted.but(owners=()),
                [q for q in facts if q.has("aside") or q.thing.measure == "time"],
            ),
        )
    alike = [
        q
        for q in facts
        if _does(story, wanted, q)
        and not (q.is_state and not q.has("subject") and not q.thing.attribute)
    ]
    if wanted.thing.attribute:
        alike += [
            q
            for q in facts
            if q not in alike
            and (
                q.thing.attribute == wanted.thing.attribute
                or q.status == "derived"
                or (wanted.is_state and q.is_state)
            )
        ]
    if wanted.has("start"):
        for further in (q for q in alike if q.has("more")):
            story.apart[further] = "it happens after the moment that is asked about"
        alike = [q for q in alike if not q.has("more")]
    if wanted.has("more") and wanted.has("asked"):
        alike = [q for q in alike if q.has("more") or q.status == "vague"]
    if any(q.status == "derived" and q.frame == wanted.frame for q in alike):
        # The question counts its own things, so it asks about those alone.
        alike = [q for q in alike if q.frame == wanted.frame or q.sense != "cost"]
    if wanted.sense == "use" and any(q.sense == "use" for q in alike):
        alike = [
            q
            for q in alike
            if q.sense != "cost"
            or (q.status != "derived" and q.verb == "cost" and _paid_by_someone(story, q))
        ]
    if wanted.thing.attribute == "age" and wanted.marks:
        raise CannotRead("unread_phrase", wanted.marks[0].span)
    alike = [q for q in alike if not q.has("conditional")]
    extras = [q for q in facts if q.has("conditional") and not wanted.has("tested")]
    converse = [q for q in facts if _converse(wanted, q)]
    found = narrowed(story, wanted, alike) + converse
    if (
        any(q.has("bare") for q in found)
        and wanted.has("asked")
        and all(q.has("bare") for q in found)
        and any(q.status != "vague" for q in facts)
        and not any(q.is_state for q in facts)
    ):
        found, alike = [], []
    if found:
        for fact in facts:
            if (
                fact not in alike
                and fact not in converse
                and _another_action(story, wanted, fact, len(found))
            ):
                story.apart.setdefault(
                    fact,
                    "it is not something that was "
                    f"{lexicon.verbs.inflect(wanted.verb.partition('_')[0], 'done')}"
                    if not fact.is_state
                    else "it is a count, and the question is about what happened",
                )
        if extras:
            return _with_extras(story, wanted, found, extras)
        return sum_into(story, wanted, found)
    if alike and not all(q.has("bare") for q in alike):
        wanted.order = min(wanted.order, max(q.order for q in alike) + 0.1)
        return False
    if not wanted.has("asked", "tested"):
        return False
    facts = [q for q in facts if not q.has("conditional")]
    facts = [q for q in facts if not q.has("bare")]
    if wanted.sense in MOVING and _insert_event(story, wanted, facts):
        return False
    return _another_verb(story, wanted, facts)


def _paid_by_someone(story: Story, cost: Quantity) -> bool:
    """ "It cost him $5" is money spent; "it costs $5" is only a price."""
    return (
        story.text[: cost.span[0]].rstrip(" $£€").endswith((" him", " her", " them", " me", " us"))
    )


def _with_extras(
    story: Story, wanted: Quantity, found: list[Quantity], extras: list[Quantity]
) -> bool:
    """A bonus adds to what is earned; money off comes off what is paid."""
    terms = [(1, q) for q in outermost(story, found)]
    for extra in extras:
        off = (
            extra.has("off")
            or bool(extra.words & {"discount", "off"})
            or extra.verb in ("take_off", "save")
        )
        if (
            wanted.sense != "use" if off else extra.sense != wanted.sense and extra.sense != "give"
        ) or (extra.owners and extra.owners[0].name and not any_match(extra.owners, wanted.owners)):
            raise CannotRead("unlinked", extra.span)
        terms.append((-1 if off else 1, extra))
    story.total("partition", wanted, terms)
    return True


def _sole_duration(story: Story, fact: Quantity) -> bool:
    """ "For 2 hours" is what the clause measures, unless it has another time in it."""
    return fact.thing.measure == "time" and not any(
        q.frame == fact.frame and q.thing.measure == "time" and not q.has("aside")
        for q in story.quantities
    )


def _another_action(story: Story, wanted: Quantity, fact: Quantity, found: int) -> bool:
    verbs = story.lexicon.verbs
    if fact.is_state:
        return (
            wanted.sense in LOSSES
            or (wanted.sense in MOVING and not fact.has("left"))
            or fact.has("some of", "sorted")
        )
    if fact.sense == "" or verbs.covers(fact.verb, wanted.verb):
        return False
    alike = (
        fact.sense == wanted.sense
        or {fact.sense, wanted.sense} <= {"get", "make"}
        or {fact.sense, wanted.sense} <= {"give", "use", "put", "cost"}
    )
    if fact.sense == "do" == wanted.sense:
        return found > 1 or not wanted.has("total")
    return not alike and (
        (fact.sense == "do" and (fact.has("some of") or found > 1 or not wanted.has("total")))
        or (wanted.sense in MOVING and fact.sense in MOVING)
    )


def _insert_event(story: Story, wanted: Quantity, facts: list[Quantity]) -> bool:
    """An event that the story leaves unsaid lies between two of its counts."""
    states = [
        q
        for q in story.facts()
        if q.is_state
        and not q.has("aside", "bare")
        and related(story.lexicon, wanted.thing, q.thing)
        and not distinct(story.lexicon, wanted.thing, q.thing)
    ]
    if not states or len(list({*facts, *states})) < 2:
        return False
    last = max(states, key=lambda q: q.order)
    if any(q.order > last.order for q in facts) and not last.has("left", "now"):
        return False
    if not covers(story.lexicon, wanted.thing, last.thing) and any(
        distinct(story.lexicon, wanted.thing, q.thing)
        and covers(story.lexicon, last.thing, q.thing)
        for q in story.facts()
    ):
        return False
    gaining = wanted.sense in (*GAINS, "put")
    vague = [
        q
        for q in story.facts()
        if q.status == "vague"
        and not q.is_state
        and related(story.lexicon, wanted.thing, q.thing)
        and not q.has("bare")
    ]
    if vague:
        same_way = [
            q
            for q in vague
            if (q.sense in (*GAINS, "put")) == gaining
            and (
                q.thing.either
                or wanted.sense == "go"
                or wanted.verb in ("get", "use", "lose", "add", "come", "take", "spend")
                or q.verb in ("get", "use", "add", "come", "take")
            )
            and (not q.owners or not wanted.owners or any_match(q.owners, wanted.owners))
        ]
        if len(same_way) != 1:
            return False
        if not same_way[0].thing.either:
            story.equate(wanted.var, same_way[0].var, wanted.span)
            wanted.flags |= {"spare", "placed"}
            return True
        story.quantities.remove(same_way[0])
    if not (
        last.has("left", "now", "then", "total")
        or last.thing.attribute
        or last.moment
        or wanted.verb.partition("_")[0] in story.told
        or last.in_slot("time")
        or any(s.has("start") for s in states)
    ):
        return False
    if last.in_slot("doing") and not states[0].in_slot("doing"):
        return False
    if len({q.row for q in states}) == 1 < len(states) and not (
        last.thing.attribute or last.has("left", "now")
    ):
        return False
    story.vars[wanted.var].signed = False
    story.leap("unsaid event", wanted.span)
    wanted.flags |= {"placed"}
    wanted.order = last.order - 0.1
    return True


def _another_verb(story: Story, wanted: Quantity, facts: list[Quantity]) -> bool:
    """The question may use a verb of its own if the story has only one thing that it can mean."""
    verbs = story.lexicon.verbs
    if not facts or any(
        not verbs.same(facts[0].verb, q.verb)
        and not (q.is_state and facts[0].is_state)
        and q.sense != facts[0].sense
        for q in facts
    ):
        return False
    first = facts[0]
    told = wanted.verb.partition("_")[0] in story.told
    derived = all(q.status == "derived" for q in facts)
    if first.thing.attribute and len(facts) > 1:
        return False
    if first.is_state:
        fits = (
            derived
            or (told and wanted.sense not in LOSSES)
            or (not first.owners and wanted.sense in ("do", "need", "make"))
            or bool(wanted.has("subject") and first.has("subject") and wanted.has("total"))
        )
    elif wanted.sense == first.sense:
        fits = (
            wanted.sense in ("get", "make", "put", "come", "go")
            or told
            or derived
            or verbs.covers(first.verb, wanted.verb)
            or first.sense == ""
        )
        fits = fits and (
            wanted.verb not in ("buy", "borrow", "steal") or told or first.verb == "get"
        )
    else:
        opposed = {wanted.sense, first.sense} & set(GAINS) and {wanted.sense, first.sense} & set(
            LOSSES
        )
        fits = (derived and (not opposed or wanted.thing.measure != "money")) or (
            not opposed
            and (
                told
                or "need" in (wanted.sense, first.sense)
                or verbs.covers(first.verb, wanted.verb)
                or {wanted.sense, first.sense} == {"get", "make"}
            )
        )
    if not fits:
        return False
    story.loose = True
    story.leap(
        "pooled"
        if (
            derived
            and len({q.sources[1] for q in facts}) == 1
            and first.sources[1].sense in ("have", "be")
        )
        or (first.verb, wanted.sense) in (("make", "make"), ("earn", "get"))
        else "other verb",
        wanted.span,
    )
    found = narrowed(story, wanted, facts)
    if first.is_state:
        require_disjoint(story, outermost(story, found))
    return sum_into(story, wanted, found)
