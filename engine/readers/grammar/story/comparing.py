"""Questions whose unknown is the gap between two counts that the story gives outright."""

from engine.readers.grammar.story.effects import holders
from engine.readers.grammar.story.entities import any_match
from engine.readers.grammar.story.quantity import GAINS, LOSSES, Quantity
from engine.readers.grammar.story.story import Story, Var
from engine.readers.grammar.story.things import covers, related

_BEATING = ("win", "lose", "beat", "lead", "exceed", "trail", "defeat")


def _pair(story: Story, asked: Quantity) -> tuple[Quantity, Quantity] | None:
    """The story's only two amounts, if both are of the kind that is asked."""
    told = [
        q
        for q in story.quantities
        if q.status in ("given", "defined", "derived") and not q.has("single", "echo")
    ]
    # "The two shelves" only points back at the holders.
    told = [
        q
        for q in told
        if not (q.has("definite") and story.vars[q.var].value == 2 and q in told[2:])
    ]
    if len(told) != 2 or any(
        q.per
        or q.has("negated", "planned", "more", "fraction")
        or not related(story.lexicon, asked.thing._replace(attribute=""), q.thing)
        for q in told
    ):
        return None
    first, last = sorted(told, key=lambda q: q.order)
    return (
        (first, last)
        if covers(story.lexicon, first.thing, last.thing)
        or covers(story.lexicon, last.thing, first.thing)
        else None
    )


def _finish(story: Story, *quantities: Quantity) -> None:
    for quantity in [q for q in story.quantities if q in quantities or q.status == "vague"]:
        story.retire(quantity)


def link_gap(story: Story) -> None:
    asked = story.asked()
    pair = _pair(story, asked) if asked and not asked.per else None
    if asked is None or pair is None:
        return
    first, last = pair
    values = [story.vars[q.var].value for q in pair]
    if values[0] is None or values[1] is None:
        return
    larger, smaller = pair if values[0] >= values[1] else pair[::-1]
    rivals = (
        bool(holders(first) and holders(last))
        and not any_match(holders(first), holders(last))
        and story.lexicon.verbs.same(first.verb, last.verb)
    )
    if rivals and asked.verb in _BEATING and asked.has("by"):
        ahead = asked.verb not in ("lose", "trail")
        if (
            any_match(asked.owners, (larger if ahead else smaller).owners)
            and first.thing.measure != "time"
        ):
            story.sum(
                "difference", larger.var, ((1, smaller.var), (1, asked.var)), asked.span, "more"
            )
            _finish(story, asked, *pair)
    elif rivals and _catches_up(story, asked, larger, smaller):
        story.sum("difference", larger.var, ((1, smaller.var), (1, asked.var)), asked.span, "more")
        _finish(story, asked, *pair)
    elif first.is_state and (
        (rivals and _is_passed_down(story, asked, larger, smaller))
        or (last.is_state and _evens_out(story, asked, first, last))
    ):
        gap = story.new_var(Var("the difference", words=asked.thing.words))
        story.sum("difference", larger.var, ((1, smaller.var), (1, gap)), asked.span, "more")
        story.product("formula", gap, (story.fact("half", "whole"), asked.var), asked.span, "same")
        for count in [q for q in story.quantities if q.has("definite") and q not in pair]:
            story.apart[count] = "it only counts the two that are compared"
            story.retire(count)
        _finish(story, asked, *pair)
    elif _one_count_twice(story, first, last) and _is_the_change(story, asked, grew=last is larger):
        story.total("change", last, [(1, first), (1 if last is larger else -1, asked)], asked.verb)
        story.vars[asked.var].signed = False
        story.leap("unsaid event", asked.span)
        _finish(story, asked, *pair)


def _one_count_twice(story: Story, first: Quantity, last: Quantity) -> bool:
    counts = (
        all(q.is_state or q.thing.attribute or q.sense == "weigh" for q in (first, last))
        and not last.has("some of", "sorted", "aside")
        and not last.in_slot("doing")
    )
    alike = (
        first.owners == last.owners
        or not (first.owners and last.owners)
        or last.owners[0].head in ("it", "total")
        or last.has("left", "now")
    )
    elsewhere = (
        first.in_slot("place")
        and last.in_slot("place")
        and not any_match(first.in_slot("place"), last.in_slot("place"))
        and not last.has("left")
    )
    other_person = (
        first.owners
        and last.owners
        and first.owners[0].person
        and last.owners[0].person
        and first.owners != last.owners
    )
    later = (
        last.has("left", "now", "then")
        or last.moment
        or last.in_slot("time")
        or first.has("start")
        or (first.thing.attribute and first.owners == last.owners)
    )
    # "75 visitors in the morning and 92 in the afternoon" are two lots, not one lot counted twice.
    listed = first.row == last.row and not (first.thing.attribute or last.has("now", "left"))
    return bool(
        counts
        and not listed
        and alike
        and later
        and not elsewhere
        and not other_person
        and first.thing.key == last.thing.key
    )


def _is_the_change(story: Story, asked: Quantity, grew: bool) -> bool:
    """Whether the asked event can be the one thing that happened between two counts."""
    vague = [
        q
        for q in story.quantities
        if q.status == "vague" and not q.has("bare", "negated") and not q.is_state
    ]
    if (
        asked.has("goal", "can", "future", "negated", "left", "more", "total")
        or asked.verb in ("be", "have")
        or asked.sense in ("have", "need", "cost", "weigh")
        or len(vague) > 1
    ):
        return False
    if vague and not story.lexicon.verbs.same(vague[0].verb, asked.verb):
        return False
    verb = asked.verb.partition("_")[0]
    if asked.sense in (*GAINS, "put") and asked.verb not in ("take", "pick", "borrow", "buy"):
        return grew
    if asked.sense in LOSSES:
        return not grew and not asked.in_slot("to")
    if story.lexicon.verbs.covers("travel", asked.verb) or verb == "learn":
        return grew and not any(q.thing.attribute for q in story.facts())
    return (verb in story.told and asked.sense != "be") or (
        asked.sense == "" and not asked.is_state and not grew
    )


def _catches_up(story: Story, asked: Quantity, ahead: Quantity, behind: Quantity) -> bool:
    """ "How many more must Bo swim to match Al?"."""
    level = asked.purpose in ("match", "equal", "tie") or "catch up" in story.text
    named = any_match(asked.in_slot("for", "with", "to"), ahead.owners)
    deed = asked.sense == "need" or story.lexicon.verbs.same(asked.verb, behind.verb)
    return level and named and deed and any_match(asked.owners, behind.owners)


def _is_passed_down(story: Story, asked: Quantity, larger: Quantity, smaller: Quantity) -> bool:
    """Whoever has more is to give to the other, until both have the same."""
    return (
        asked.sense in ("give", "put")
        and bool(story.words & {"same", "equal"})
        and any_match((*asked.owners, *asked.in_slot("from")), holders(larger))
        and any_match(asked.in_slot("to", "place"), holders(smaller))
    )


def _evens_out(story: Story, asked: Quantity, first: Quantity, last: Quantity) -> bool:
    """Things are to move, with no word of which way, until two counts are the same."""
    moves = asked.verb.partition("_")[0] in (
        "move",
        "transfer",
        "switch",
        "swap",
        "change",
        "cross",
    )
    level = {"same", "equal", "even"} & {*story.text[asked.span[0] :].rstrip("?").split()}
    named = any(
        e.name or e.mods - {"fuller", "other"} for e in asked.in_slot("to", "from", "place")
    )
    apart = holders(first) != holders(last)
    return (
        moves
        and bool(level)
        and apart
        and bool(story.words & {"must", "should", "need"})
        and not named
    )
