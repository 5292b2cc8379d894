"""Doubts about what happens, to whom and when."""

from collections.abc import Iterator
from itertools import combinations

from engine.readers.grammar.checking.doubts.registry import Finding, Use, doubt
from engine.readers.grammar.checking.likeness import meet, people, words_of


@doubt
def another_owner(use: Use) -> Iterator[Finding]:
    holders = people(use.asked.cast("agent", "owner"))
    for fact in use.facts if holders and use.like.is_state(use.asked) and use.only_adds_up else ():
        owners = people(fact.cast("owner")) if fact.has("part") else []
        gets = meet(fact.cast("recipient"), holders) or use.like.flow(fact) != "lost"
        if owners and not meet(owners, holders) and not gets:
            yield (
                fact,
                "These are someone else's, so they do not change the count that is asked for.",
            )


@doubt
def another_deed(use: Use) -> Iterator[Finding]:
    like, asked = use.like, use.asked
    deeds = [
        fact
        for fact in use.facts
        if like.flow(fact) in ("gained", "lost") and fact.where != asked.where
    ]
    if (
        like.flow(asked) not in ("gained", "lost")
        or not deeds
        or asked.verb in like.facts.story_words
    ):
        return
    own = all(meet(fact.cast("agent"), asked.cast("agent")) for fact in deeds)
    told = any(
        like.same_verb(asked.verb, fact.verb) or like.same_verb(fact.verb, asked.verb)
        for fact in deeds
    )
    opposed = all(
        like.flow(fact) != like.flow(asked) and like.alike(fact, asked) and not fact.has("size")
        for fact in deeds
    )
    if (
        own
        and opposed
        and not told
        and "-" not in use.operators
        and not like.lexicon.has("light_verb", asked.verb)
    ):
        yield deeds[0], "The question asks about another deed than this one."


@doubt
def held_for_bought(use: Use) -> Iterator[Finding]:
    like = use.like
    if like.lexicon.has("paying_verb", use.asked.verb) and any(
        like.same_verb("buy", f.verb) for f in use.facts
    ):
        for fact in use.facts:
            counted = (
                not fact.measure
                and not fact.per
                and any(like.same_verb("buy", f.verb) and like.alike(f, fact) for f in use.facts)
            )
            if (
                counted
                and "+" in use.operators
                and (like.sense(fact) == "have" or "free" in words_of(fact))
                and people(fact.cast("agent"))
            ):
                yield fact, "These were not paid for."


@doubt
def recount_added(use: Use) -> Iterator[Finding]:
    """What there was at first and what is left of it are one count, at two times."""
    first = [fact for fact in use.facts if fact.has("start") and use.like.is_state(fact)]
    for fact in use.facts if first and "-" not in use.operators and "+" in use.operators else ():
        same = use.like.alike(first[0], fact) and meet(fact.cast("agent"), first[0].cast("agent"))
        if same and fact.has("left") and use.like.is_state(fact):
            yield fact, "These are some of those that were counted at first."


@doubt
def supposed_for_real(use: Use) -> Iterator[Finding]:
    """ "If he had 6 more" does not change what he has."""
    like, asked = use.like, use.asked
    holders = people(asked.cast("agent"))
    own = [fact for fact in use.facts if like.is_state(fact) and meet(fact.cast("agent"), holders)]
    if not asked.has("future", "past") and any(not f.has("if", "future", "past") for f in own):
        for fact in own:
            if fact.has("if") and fact.has("past") and use.only_adds_up:
                yield fact, "This is only supposed, and the question asks what is so."


@doubt
def passed_on(use: Use) -> Iterator[Finding]:
    """What someone does with a gift takes nothing more from the giver."""
    like, holders = use.like, people(use.asked.cast("agent"))
    if not (use.only_adds_up and like.is_state(use.asked)) or "+" in use.operators:
        return
    for gift, fact in combinations(use.facts, 2):
        given = like.sense(gift) == "give" and meet(gift.cast("agent"), holders)
        theirs = meet(people(fact.cast("agent")), gift.cast("recipient"))
        if given and theirs and like.flow(fact) == "lost" and not meet(fact.cast("agent"), holders):
            yield fact, "These had been given away already."


@doubt
def companions_left_out(use: Use) -> Iterator[Finding]:
    like = use.like
    for fact in like.given if use.only_adds_up else ():
        along = fact.has("with with") and like.sense(fact) in ("come", "go") and not fact.measure
        beside = any(used.where == fact.where for used in use.facts)
        if along and beside and like.is_person(fact.head) and fact not in use.facts:
            yield fact, "These come along too."


@doubt
def change_since(use: Use) -> Iterator[Finding]:
    """To go back in time, a change is undone."""
    like, asked = use.like, use.asked
    if len(use.facts) == 2 and asked.has("past") and {"since", "ago"} & like.facts.words:
        state, change = sorted(use.facts, key=like.is_state, reverse=True)
        onward = {"gained": {"+"}, "lost": {"-"}}.get(like.flow(change))
        present = like.is_state(state) and not state.has("past")
        if present and like.is_state(asked) and use.operators == onward:
            yield change, "This came after the time that is asked about."


@doubt
def only_spoken_of(use: Use) -> Iterator[Finding]:
    """ "An order for 6 more" moves nothing, unless its verb is known to."""
    like = use.like
    for fact in use.facts if use.only_adds_up and like.is_state(use.asked) else ():
        counted = like.alike(fact, use.asked) and not fact.measure
        if counted and fact.has("with for") and not like.sense(fact):
            yield fact, "It is not known how this changes the count."


@doubt
def return_left_out(use: Use) -> Iterator[Finding]:
    like = use.like
    for fact in like.facts.told if use.only_adds_up and like.is_state(use.asked) else ():
        back = fact.has("back") or "back" in words_of(fact)
        if back and fact not in use.facts and not like.is_state(fact):
            yield fact, "Something comes back, and the working takes no account of it."


@doubt
def purchase_left_out(use: Use) -> Iterator[Finding]:
    """All that is bought is paid for, unless the question names what it is about."""
    like, asked = use.like, use.asked
    bought = [f for f in like.given if like.same_verb("buy", f.verb) and not f.measure]
    counted = [fact for fact in bought if fact in use.facts]
    named = any(fact.head in like.facts.question_words for fact in counted)
    if asked.measure == "money" and "*" in use.operators and not named:
        for fact in bought:
            together = any(meet(fact.cast("agent"), f.cast("agent")) for f in counted)
            if fact not in counted and together and not fact.has("one"):
                yield fact, "The working does not pay for these."


@doubt
def lent_for_lost(use: Use) -> Iterator[Finding]:
    owns = use.asked.verb.startswith(("own", "belong"))
    for fact in use.facts if owns and use.only_adds_up else ():
        if fact.verb in ("lend", "borrow", "loan"):
            yield fact, "What is lent still has the same owner."


@doubt
def taken_from_elsewhere(use: Use) -> Iterator[Finding]:
    like, places = use.like, use.asked.cast("place")
    held = places and all(like.lexicon.has("container", place.head) for place in places)
    for fact in use.facts if held and like.is_state(use.asked) and use.only_adds_up else ():
        sources = [p for p in fact.cast("source") if like.lexicon.has("container", p.head)]
        if like.sense(fact) == "use" and sources and not meet(sources, places):
            yield fact, "These come out of something else."
