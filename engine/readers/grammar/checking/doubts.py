"""Read-only checks on the numbers that a chain uses, whoever found it.

Each looks for one way in which the story's facts say otherwise, and points at the words.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from engine.core.model import Remark
from engine.readers.grammar.checking.contrast import broader
from engine.readers.grammar.checking.effects import adjustment
from engine.readers.grammar.checking.inert import is_an_uncounted_conjunct
from engine.readers.grammar.checking.likeness import Likeness, meet, people, words_of
from engine.readers.grammar.facts.record import Fact
from engine.working.tree import Leaf, Node, Operation, leaves, value_of, walk


@dataclass(frozen=True)
class Use:
    """`facts` are those of the numbers that `node` uses, in the story's order."""

    node: Node
    facts: list[Fact]
    asked: Fact
    like: Likeness

    @property
    def operators(self) -> set[str]:
        return {part.operator for part in walk(self.node) if isinstance(part, Operation)}

    @property
    def only_adds_up(self) -> bool:
        return (
            self.operators <= {"+", "-"}
            and not self.asked.degree
            and self.asked.head != "difference"
        )

    def brings_in(self, value: int) -> bool:
        return any(leaf.fact and leaf.value == value for leaf in leaves(self.node))


Finding = tuple[Fact, str]
_REGISTRY: list[Callable[[Use], Iterator[Finding]]] = []


def doubt(check: Callable[[Use], Iterator[Finding]]) -> Callable[[Use], Iterator[Finding]]:
    _REGISTRY.append(check)
    return check


def doubts(use: Use) -> Iterator[Remark]:
    for check in _REGISTRY:
        for fact, reason in check(use):
            yield Remark(f"doubt.{check.__name__.replace('_', '-')}", reason, fact.span)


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
def rate_with_no_count(use: Use) -> Iterator[Finding]:
    like, asked = use.like, use.asked
    if (
        "rem" in use.operators
        and not {"as", "possible", "full", "equally", "equal", "over"} & like.facts.words
    ):
        for fact in use.facts:
            handed = like.sense(fact) == "give" and fact.per and like.is_person(fact.per)
            if handed and asked.has("left"):
                yield fact, "We are not told how many get this."


@doubt
def change_for_result(use: Use) -> Iterator[Finding]:
    """A discount is not the price that it leaves."""
    like, asked = use.like, use.asked
    named = like.lexicon.adjustments.keys() & words_of(asked) or not like.is_state(asked)
    if (
        use.operators <= {"*", "/"}
        and len(use.facts) == 2
        and not named
        and not asked.has("share of")
    ):
        for fact in use.facts:
            if (
                fact.has("factor")
                and not fact.has("with to")
                and (like.sense(fact) in ("rise", "fall") or adjustment(fact, like))
                and "/" not in use.operators
            ):
                yield fact, "This gives the size of the change, and not the amount after it."


@doubt
def share_of_a_share(use: Use) -> Iterator[Finding]:
    """Two shares of one whole are added, and a second change is of what the first one left."""
    shares = [fact for fact in use.facts if fact.has("factor") and not fact.has("compares")]
    if len(shares) != 2:
        return
    wholes = [share.standard and share.standard.head for share in shares]
    if (
        len(use.facts) == 2
        and "*" in use.operators
        and wholes[0]
        and wholes[0] == wholes[1]
        and not shares[1].has("of the rest")
    ):
        yield shares[1], "This is a share of the same whole, and not of the first share."
    if all(use.like.sense(share) in ("rise", "fall") for share in shares) and not use.brings_in(1):
        products = [
            part for part in walk(use.node) if isinstance(part, Operation) and part.operator == "*"
        ]
        if all(isinstance(operand, Leaf) for part in products for operand in part.operands):
            yield shares[1], "This changes the new amount, and not the first one."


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
def part_of_a_period(use: Use) -> Iterator[Finding]:
    """A week is not seven days of something that happens on only some of them."""
    lexicon, words = use.like.lexicon, use.like.facts.story_words
    some_days = (
        any(lexicon.has("weekday", word) for word in words) or {"weekday", "weekend"} & words
    )
    if use.brings_in(7) and "*" in use.operators and some_days:
        for fact in use.facts:
            if fact.per == "day" and any(
                lexicon.has("weekday", p.head) or p.head in ("weekday", "weekend")
                for p in fact.parties
            ):
                yield fact, "This happens on only some days of the week."


@doubt
def part_of_a_turn(use: Use) -> Iterator[Finding]:
    """What is saved or paid once a week comes in whole weeks."""
    divides = isinstance(use.node, Operation) and use.node.operator == "/"
    if divides and value_of(use.node).denominator > 1 and use.asked.measure == "time":
        for fact in use.facts:
            if fact.per in ("day", "week", "month") and fact.measure == "money":
                yield fact, "It does not come out exactly, and we are not told how to round."


@doubt
def price_with_no_count(use: Use) -> Iterator[Finding]:
    """Prices are added as they stand, although the story counts how many pay each."""
    like = use.like
    if use.operators == {"+"} and not use.asked.per and not use.asked.generic:
        kinds = {
            mod for fact in use.facts if fact.generic for p in fact.cast("agent") for mod in p.mods
        }
        for fact in like.given:
            if fact not in use.facts and fact.head in kinds:
                yield fact, "The working does not count these."


@doubt
def recount_added(use: Use) -> Iterator[Finding]:
    """What there was at first and what is left of it are one count, at two times."""
    first = [fact for fact in use.facts if fact.has("start") and use.like.is_state(fact)]
    for fact in use.facts if first and "-" not in use.operators and "+" in use.operators else ():
        same = use.like.alike(first[0], fact) and meet(fact.cast("agent"), first[0].cast("agent"))
        if same and fact.has("left") and use.like.is_state(fact):
            yield fact, "These are some of those that were counted at first."


@doubt
def average_with_no_division(use: Use) -> Iterator[Finding]:
    summed = use.operators == {"+"} and not any(fact.has("average") for fact in use.facts)
    if summed and use.asked.has("average"):
        yield use.asked, "An average is not a total."
