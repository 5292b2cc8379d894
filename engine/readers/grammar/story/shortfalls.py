"""What is still needed, or not yet done: a goal less the progress towards it."""

from engine.core.refusal import CannotRead
from engine.readers.grammar.story.entities import any_match, listed
from engine.readers.grammar.story.marks import participants
from engine.readers.grammar.story.matching import narrowed, of_thing
from engine.readers.grammar.story.nesting import outermost
from engine.readers.grammar.story.pools import pool
from engine.readers.grammar.story.quantity import GAINS, LOSSES, Quantity
from engine.readers.grammar.story.story import Story, Terms
from engine.readers.grammar.story.things import related


def asks_shortfall(story: Story, asked: Quantity) -> bool:
    needs = asked.sense == "need" or asked.has("goal")
    kin = [
        q
        for q in story.facts()
        if related(story.lexicon, asked.thing, q.thing) and not q.has("bare")
    ]
    if (
        needs
        and asked.sense in GAINS
        and any(map(_is_goal, kin))
        and any(q.is_state and not _is_goal(q) for q in kin)
    ):
        return True
    return (
        (needs and asked.has("more", "left"))
        or (asked.has("left") and bool(asked.purpose))
        or (asked.has("more") and asked.has("can", "future"))
    )


def _is_goal(quantity: Quantity) -> bool:
    return (quantity.has("goal", "planned") and not quantity.has("asked")) or quantity.sense in (
        "need",
        "cost",
    )


def link_shortfall(story: Story, asked: Quantity) -> bool:
    lexicon = story.lexicon
    facts = [
        q
        for q in story.facts()
        if q is not asked and not q.has("bare", "echo") and related(lexicon, asked.thing, q.thing)
    ]
    facts = [q for q in facts if q in of_thing(story, asked, facts) or not q.thing.mods]
    if any(q.has("aside") and q.has("definite") for q in facts):
        return False
    goals = [q for q in facts if _is_goal(q)]
    if (
        not goals
        and (asked.has("can") or "fill" in (asked.verb, asked.purpose))
        and len(facts) == 2
        and facts[0].verb in ("hold", "seat", "fit", "carry")
        and facts[1].verb != facts[0].verb
    ):
        goals = facts[:1]
    if not goals:
        wholes = [q for q in facts if q.is_state or q.sense in ("get", "make")]
        done = [q for q in facts if q not in wholes]
        verb = asked.purpose or asked.verb
        if not done or not all(
            lexicon.verbs.same(verb, q.verb)
            or lexicon.verbs.same(asked.verb, q.verb)
            or lexicon.verbs.covers(verb, q.verb)
            or (
                q.sense == "do"
                and (lexicon.verbs.sense(verb) in ("do", "need", "") or asked.is_state)
                and not (
                    verb == "have" and lexicon.has("harmless_verb", q.verb) and not facts[0].marks
                )
            )
            for q in done
        ):
            return False
        goals = outermost(story, wholes)
    progress = [q for q in facts if q not in goals and (not q.has("inside") or not q.is_state)]
    if (
        not goals
        or not progress
        or (len(goals) > 1 and len(progress) > 1 and not progress[0].is_state)
        or any(q.in_slot("from") and q.sense == "do" for q in progress)
    ):
        return False
    now_held = any(q.is_state and not q.has("past") for q in progress)
    if now_held and any(q.has("already") and q.sense in LOSSES for q in progress):
        return False  # what has been spent may be gone from the count already
    if goals[0].sense == "give" and any(q.sense == "get" for q in progress):
        return False  # buying is no progress towards selling
    holders = {q.owners for q in progress if q.is_state and q.owners and q.owners[0].person}
    if len(holders) > 1 or (
        asked.owners
        and holders
        and not narrowed(story, asked.but(marks=()), [q for q in progress if q.is_state])
    ):
        raise CannotRead("unlinked", asked.span)
    terms: Terms = [(1, goal) for goal in outermost(story, goals)]
    if any(q.is_state for q in progress) or (
        any(q.sense in GAINS for q in progress) and any(q.sense in LOSSES for q in progress)
    ):
        made = pool(story, asked, False, (*goals, *(q for q in story.facts() if q not in progress)))
    else:
        made = [(1, q) for q in outermost(story, progress)]
    story.leap("shortfall", asked.span)
    story.total("change", asked, terms + [(-sign, q) for sign, q in made], "need")
    return True


def told_by_denial(story: Story, asked: Quantity) -> bool:
    """Whether all that the story says of the asked doing is how many did not do it."""
    doing = asked.in_slot("doing")
    alike = [
        q
        for q in story.facts()
        if doing and any(e.head == doing[0].head for e in q.in_slot("doing"))
    ]
    return bool(alike) and all(q.has("negated") for q in alike)


def link_negated(story: Story, asked: Quantity) -> bool:
    """ "How many did not pop?" is the whole less those that did."""
    lexicon = story.lexicon
    facts = story.facts()
    whose = tuple(e for e in (*asked.owners, *asked.in_slot("from")) if e.name)
    anothers = tuple(
        q
        for q in facts
        if whose and q.owners and q.owners[0].name and not any_match(whose, participants(q))
    )
    if all(q.has("some of") or q.sense not in LOSSES for q in anothers) and len(
        {q.owners for q in anothers if not q.has("some of")}
    ) == len({q.owners for q in anothers}):
        facts = [q for q in facts if q not in anothers]
        story.apart |= {q: f"it is about {listed(q.owners)}, not {listed(whose)}" for q in anothers}
    if asked.is_state:
        positive = narrowed(story, asked, of_thing(story, asked, [q for q in facts if q.is_state]))
        positive = [q for q in positive if q.in_slot("doing") or q.has("sorted", "some of")]
    else:
        positive = [
            q
            for q in of_thing(story, asked, facts)
            if lexicon.verbs.same(asked.verb, q.verb)
            or ((asked.verb, q.verb) == ("sell", "buy") and q.has("some of"))
        ]
    if not positive:
        return False
    if all(q.has("negated") for q in positive) and asked.has("negated"):
        story.total("partition", asked, [(1, q) for q in positive])
        return True
    kind = asked.whole.thing if asked.whole and asked.has("sorted") else asked.thing
    others = tuple(
        q
        for q in story.facts()
        if q in positive
        or q not in facts
        or q.has("sorted", "some of")
        or (q.in_slot("doing") and q.order > facts[0].order)
    )
    whole = pool(story, asked.but(thing=kind, order=positive[0].order), False, others)
    if len({q.owners for _, q in whole if q.owners}) > 1 and not asked.has("total", "they"):
        return False
    if not whole or any(q.has("negated") == asked.has("negated") for q in positive):
        return False
    story.total("change", asked, whole + [(-1, q) for q in positive], "not")
    return True
