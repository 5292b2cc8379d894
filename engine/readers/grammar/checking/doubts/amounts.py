"""Doubts about what a number counts."""

from collections.abc import Iterator
from itertools import permutations

from engine.readers.grammar.checking.contrast import broader
from engine.readers.grammar.checking.doubts.registry import Finding, Use, doubt
from engine.readers.grammar.checking.inert import is_an_uncounted_conjunct
from engine.readers.grammar.checking.likeness import meet, mods_of, people, words_of
from engine.working.tree import Operation, leaves, value_of


@doubt
def capacity_for_contents(use: Use) -> Iterator[Finding]:
    like = use.like
    if (
        use.only_adds_up
        and isinstance(use.node, Operation)
        and use.operators == {"+"}
        and like.sense(use.asked) == "be"
    ):
        filled = any(
            like.sense(fact) in ("put", "come") and not fact.has("more") for fact in use.facts
        )
        for fact in use.facts if filled else ():
            if like.lexicon.has("capacity_verb", fact.verb) and not fact.has(
                "past", "already", "now"
            ):
                yield fact, "This may be how much there is room for, and not how much there is."


@doubt
def room_for_contents(use: Use) -> Iterator[Finding]:
    like, asked = use.like, use.asked
    plain = like.sense(asked) == "be" and not asked.has("can", "more", "left")
    for fact in use.facts if plain and use.only_adds_up and not mods_of(asked) else ():
        if fact.has("with for") and {"room", "space"} & words_of(fact) and like.is_state(fact):
            yield fact, "This is how many there is room for, and not how many there are."


@doubt
def class_for_kind(use: Use) -> Iterator[Finding]:
    """The whole class, less some of a kind, is not what is left of that kind."""
    like, asked = use.like, use.asked
    if (
        use.only_adds_up
        and asked.has("left", "now")
        and len(use.facts) > 1
        and not asked.has("negated")
    ):
        whole, *changes = use.facts
        mixed = len(whole.kinds) > 1 or any(
            fact.clause == whole.clause + 1
            and fact.status == "vague"
            and (fact.has("gapped", "total") or fact.verb == "combine")
            for fact in like.facts.told
        )
        narrow = not any(broader(change, asked, like) for change in changes)
        if (
            (broader(whole, asked, like) or mixed)
            and narrow
            and not any(like.is_state(f) for f in changes)
        ):
            yield whole, "This counts more kinds than the question asks about."


@doubt
def uncounted_conjunct(use: Use) -> Iterator[Finding]:
    like = use.like
    for fact in like.facts.told if not use.brings_in(1) else ():
        if fact.status == "single" and is_an_uncounted_conjunct(fact, frozenset(use.facts), like):
            shares = any(used.where == fact.where and like.alike(used, fact) for used in use.facts)
            if (shares and not use.only_adds_up and like.is_person(fact.head)) or (
                use.asked.head and fact.head and like.alike(fact, use.asked)
            ):
                yield fact, "This one is not counted in the working."


@doubt
def average_with_no_division(use: Use) -> Iterator[Finding]:
    summed = use.operators == {"+"} and not any(fact.has("average") for fact in use.facts)
    if summed and use.asked.has("average"):
        yield use.asked, "An average is not a total."


@doubt
def share_of_anothers(use: Use) -> Iterator[Finding]:
    if len(use.facts) == 2 and "*" in use.operators:
        for whole, share in permutations(use.facts):
            owners = people(share.cast("owner")) if {"factor", "part"} <= share.marks else []
            holders = people(whole.cast("agent", "owner")) if use.like.is_state(whole) else []
            if owners and holders and not meet(owners, people(whole.parties)):
                yield share, "This is a share of someone else's."


@doubt
def one_for_several(use: Use) -> Iterator[Finding]:
    """The question is about "the two of them", and the working about one."""
    agents = {party.head for fact in use.facts for party in people(fact.parties) if party.named}
    alone = len(agents) == 1 and all(people(fact.cast("agent")) for fact in use.facts)
    for fact in use.like.given if alone and use.only_adds_up else ():
        them = {"definite", "part", "subject"} <= fact.marks
        if them and fact.where == use.asked.where and fact not in use.facts:
            yield fact, "The working counts only one of them."


@doubt
def either_side(use: Use) -> Iterator[Finding]:
    """Those in front of someone and those behind leave out that someone."""
    words = use.like.facts.story_words
    around = "behind" in words and {"front", "ahead"} & words
    counted = "other" in mods_of(use.asked) or use.brings_in(1)
    if around and use.operators == {"+"} and not counted and use.like.is_person(use.asked.head):
        yield use.asked, "The one who stands between them is not counted in the working."


@doubt
def goal_and_shortfall(use: Use) -> Iterator[Finding]:
    like = use.like
    needed = all(like.sense(fact) == "need" for fact in use.facts)
    if needed and use.operators == {"+"} and like.sense(use.asked) == "have":
        yield use.facts[-1], "This is what is still needed, and not what there is."


@doubt
def counted_in_by_name(use: Use) -> Iterator[Finding]:
    """ "How many go, counting Mr Lee?" """
    named = any(party.sort == "person" for party in use.asked.parties)
    told = {"counting", "not"} & use.like.facts.question_words == {"counting"}
    if told and named and use.operators == {"+"} and not use.brings_in(1):
        yield use.asked, "The question counts someone whom the working does not."


@doubt
def count_for_measure(use: Use) -> Iterator[Finding]:
    counts = all(fact.head and not fact.measure for fact in use.facts)
    if counts and use.operators == {"*"} and use.asked.measure in ("length", "weight", "volume"):
        yield use.asked, "The working counts things, and the question asks for a measure."


@doubt
def bound_for_amount(use: Use) -> Iterator[Finding]:
    for fact in use.facts:
        if fact.has("hedged") and fact.has("compares") and not use.asked.has("need"):
            yield fact, "This is not an exact amount."


@doubt
def contents_for_capacity(use: Use) -> Iterator[Finding]:
    """Pouring some out does not change what a bucket can hold."""
    asked, (first, *changes) = use.asked, use.facts
    holds = asked.verb == first.verb == "hold" and asked.has("can") and first.has("can")
    if holds and use.only_adds_up and not asked.has("more", "still", "compares"):
        for fact in changes:
            if not use.like.is_state(fact):
                yield fact, "This does not change how much there is room for."


@doubt
def whole_for_share(use: Use) -> Iterator[Finding]:
    """The question names the share in words that the other amount lacks, so that is the whole."""
    if len(use.facts) == 2 and use.operators == {"/"} and isinstance(use.node, Operation):
        for share in use.behind(use.node.operands[1]):
            others = words_of(*(fact for fact in use.facts if fact is not share))
            places = {party.head for party in share.cast("place")} - others
            same = use.asked.head in others and places & words_of(use.asked)
            if {"factor", "part"} <= share.marks and same:
                yield share, "The question asks for this share, and not for the whole."


@doubt
def compared_with_another(use: Use) -> Iterator[Finding]:
    """Each amount has its own place, and the question compares with yet another."""
    standard, told = use.asked.standard, words_of(*use.like.given)
    for party in standard.cast("recipient", "source") if standard else ():
        if party.head not in told and all(fact.cast(party.role) for fact in use.facts):
            yield use.asked, "We are not told the amount that this is compared with."


@doubt
def bare_question(use: Use) -> Iterator[Finding]:
    """With gains and losses in the story, "how much money?" does not say which is meant."""
    asked = use.asked
    bare = asked.where == asked.span and not (asked.degree or asked.has("left", "now"))
    if bare and "-" in use.operators and len(use.facts) > 2:
        yield asked, "The question does not say which amount it asks for."


@doubt
def no_size(use: Use) -> Iterator[Finding]:
    for leaf in leaves(use.node) if use.operators & {"*", "/"} and not value_of(use.node) else ():
        for fact in use.behind(leaf):
            if not leaf.value and fact.measure in ("length", "weight"):
                yield fact, "Nothing can be of this size."
