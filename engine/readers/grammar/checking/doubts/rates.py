"""Doubts about rates, prices and shares."""

from collections.abc import Iterator
from itertools import permutations

from engine.readers.grammar.checking.doubts.registry import Finding, Use, doubt
from engine.readers.grammar.checking.effects import adjustment
from engine.readers.grammar.checking.likeness import Likeness, meet, mods_of, people, words_of
from engine.readers.grammar.facts.record import ANY, Fact
from engine.working.tree import Leaf, Operation, leaves, value_of, walk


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
def part_of_a_period(use: Use) -> Iterator[Finding]:
    """A week is not seven days of something that happens on only some of them."""
    like = use.like
    for fact in use.facts if use.brings_in(7) and "*" in use.operators else ():
        retold = (f for f in like.facts.told if f.status == "rest" and f.verb == fact.verb)
        days = (party.head for told in (fact, *retold) for party in told.parties)
        if fact.per == "day" and any(
            like.lexicon.has("weekday", day) or day in ("weekday", "weekend") for day in days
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
def price_of_other_things(use: Use) -> Iterator[Finding]:
    like = use.like
    for part in walk(use.node):
        if isinstance(part, Operation) and part.operator == "*":
            for one, other in permutations(map(use.behind, part.operands), 2):
                for price in one if len(one) == 1 and one[0].measure == "money" else ():
                    for count in other:
                        if _prices_something_else(price, count, like):
                            yield count, "The price that is used is for other things."


def _prices_something_else(price: Fact, count: Fact, like: Likeness) -> bool:
    lexicon = like.lexicon
    goods = [party.head for party in price.cast("agent") if party.sort == "other"]
    if not (goods and price.per and like.sense(count) == "get" and count.head):
        return False
    each = price.per == ANY or lexicon.units.named(price.per)
    named = words_of(count) & (words_of(price) - {price.per})
    # "Each costs $3" and "the price is $3 each" name no goods.
    counted = all(lexicon.plural(head) in like.facts.story_words for head in goods)
    akin = lexicon.has("container", count.head) or any(like.related(count.head, h) for h in goods)
    return bool(each) and counted and not named and not akin


@doubt
def increase_for_size(use: Use) -> Iterator[Finding]:
    """ "Each row has 4 more" does not say how many a row has."""
    like, asked = use.like, use.asked
    if (
        "*" in use.operators
        and "+" not in use.operators
        and not (asked.degree or asked.has("more"))
    ):
        for fact in use.facts:
            if fact.has("more") and fact.per and like.sense(fact) == "have" and not fact.standard:
                yield fact, "This is how many more each has, and not how many in all."


@doubt
def rate_in_words(use: Use) -> Iterator[Finding]:
    """ "Time-and-a-half" and "double time" are rates with no numeral."""
    like = use.like
    for fact in like.facts.told:
        parts = [part for word in (fact.head, *mods_of(fact)) for part in word.split("-")]
        if fact.status != "given" and "time" in parts and {"half", "double"}.intersection(parts):
            yield fact, "This is another rate, which the working does not use."


@doubt
def posts_for_gaps(use: Use) -> Iterator[Finding]:
    """There is one gap fewer than there are things in a row, and one cut fewer than pieces."""
    end_to_end = {
        "first",
        "last",
    } <= use.like.facts.words and "last" in use.like.facts.question_words
    cuts = any("cut" in (f.per, *f.generic) for f in use.facts)
    pieces = any(fact.head == "piece" for fact in use.facts)
    if use.operators <= {"*", "/"} and len(use.facts) > 1 and (end_to_end or (cuts and pieces)):
        yield use.facts[0], "There may be one more of these than there are gaps between them."


@doubt
def shared_but_not_divided(use: Use) -> Iterator[Finding]:
    like, asker = use.like, use.asked.cast("agent")
    for fact in use.facts if use.operators <= {"*", "+"} else ():
        sharers = people(fact.cast("agent"))
        one_of_them = len(asker) == 1 < len(sharers) and meet(asker, sharers)
        if one_of_them and like.sense(fact) == "share":
            yield fact, "This is shared, and the question asks about one share."


@doubt
def one_side_for_all(use: Use) -> Iterator[Finding]:
    """A price for each metre is paid for more than one side of a shape."""
    priced = any(fact.measure == "money" and fact.per for fact in use.facts)
    plain = use.operators == {"*"} and len(list(leaves(use.node))) == 2
    for fact in use.facts if priced and plain else ():
        if fact.measure == "length" and "side" in (fact.attribute, *words_of(fact)):
            yield fact, "This is only one side of the shape."


@doubt
def rest_for_several(use: Use) -> Iterator[Finding]:
    """The rest is kept for two people, and the question is about what is for one of them."""
    wanted = people(use.asked.cast("about"))
    for fact in use.facts if wanted and use.only_adds_up else ():
        sharers = people(fact.cast("about"))
        if "rest" in words_of(fact) and meet(wanted, sharers) and len(sharers) > len(wanted):
            yield use.asked, "We are not told how the rest is shared."
