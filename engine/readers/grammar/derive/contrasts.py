"""Sets a finished chain against the words of its question, to catch an answer to another question.

A reviewer changes who, what or when is asked about. These checks compare bare words, so they still
notice when a phrase was attached wrongly or a description was matched too loosely.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise, permutations

from engine.core.model import Step
from engine.core.refusal import CannotRead
from engine.readers.grammar.derive.warning_signs import UNSURE
from engine.readers.grammar.story.facets import described, facets, is_dated, lemmas
from engine.readers.grammar.story.quantity import LOSSES, Quantity
from engine.readers.grammar.story.story import Story
from engine.readers.grammar.story.timeline import BETWEEN_DATES

_GENERAL = ("person_noun", "group_noun", "occasion", "generic_noun", "broad_noun")
_RANKS = frozenset({"first", "second", "third", "fourth", "fifth", "last"})


def check_contrasts(story: Story, steps: Sequence[Step]) -> None:
    assert story.target is not None
    if (
        any(_adds_what_is_set_apart(story, whole, parts) for whole, parts in _totals(story))
        or any(
            len(step.operands) == 2 and len({*step.operands}) == 1 and -1 in step.signs
            for step in steps
        )
        or _adds_the_other_side(story)
        or _adds_a_duration_to_its_own_clause(story)
        or _uses_one_number_twice(story)
        or _names_an_untold_time(story)
        or _asks_of_a_stranger(story)
        or _adds_some_of_them_again(story)
        or _stops_at_another_event(story)
        or _asks_of_a_whole_period(story)
        or _names_another_period(story)
        or _names_an_untold_rank(story)
        or _runs_past_the_time_asked(story)
        or _asks_of_the_past(story)
        or _adds_to_what_is_undone(story)
        or _gives_what_is_left_for_a_deed(story)
        or _answers_for_one_of_both(story, steps)
    ):
        raise CannotRead("unlinked", story.target.span, UNSURE)


def _totals(story: Story) -> Iterator[tuple[Quantity, list[Quantity]]]:
    """Each amount that the question or a comparison names, with the amounts added to make it."""
    for equation in story.equations[story.stated :]:
        whole = story.vars[equation.left].quantity
        if (
            equation.form == "sum"
            and whole in story.involved
            and whole
            and whole.status in ("matched", "mention")
        ):
            signed = zip(equation.signs, equation.terms, strict=True)
            parts = [story.vars[term].quantity for sign, term in signed if sign > 0]
            yield whole, [part for part in parts if part and not part.has("more")]


def _adds_what_is_set_apart(story: Story, whole: Quantity, parts: list[Quantity]) -> bool:
    """The question names what marks one part out, and nothing that marks out another."""
    # "At the music store" does not single out the music stand.
    heads = frozenset[str]().union(*map(described, parts))
    scenery = (e.mods for e in whole.in_slot("place") if e.head not in heads)
    words = described(whole).difference(*scenery)
    if whole.has("asked"):
        words |= {word for word in _asking(story) if _class_of(story, word)}
    return any(
        _sets_apart(story, words, one, other)
        for one, other in permutations(parts, 2)
        if (one.is_state and other.is_state) or one.verb == other.verb
    )


def _uses_one_number_twice(story: Story) -> bool:
    """A clause that describes the subject of a list is read once for each entry."""
    given = [
        q
        for q in story.involved
        if q.status == "given" and story.vars[q.var].source == "text" and not q.has("rated")
    ]
    return any(
        story.vars[a.var].span == story.vars[b.var].span
        and a.var != b.var
        and a.owners == b.owners
        and a.marks == b.marks
        and a.per == b.per
        for a, b in combinations(given, 2)
    )


def _asking(story: Story) -> frozenset[str]:
    assert story.target is not None
    return lemmas(story, story.target.span)


def _told_times(story: Story) -> set[str]:
    return {
        w
        for q in story.involved
        if q.stated and not q.has("asked")
        for w in facets(q).get("time", ())
    }


def _names_an_untold_time(story: Story) -> bool:
    """The amounts are dated, and the question gives some other date, or a time before or after."""
    lexicon, words, told = story.lexicon, _asking(story), _told_times(story)
    if not any(is_dated(story, word) for word in told) or any(
        e.cue in ("pattern", "age") for e in story.equations
    ):
        return False
    if any(q.has("asked") and q.moment == BETWEEN_DATES for q in story.involved):
        return False
    calendar = {w for w in words if lexicon.has("weekday", w) or lexicon.has("month", w)}
    hours = {w for w in words if lexicon.has("part_of_day", w)}
    relative = any(
        a.word in ("before", "after", "since", "until") and b.word in calendar
        for a, b in zip(story.tokens, story.tokens[1:], strict=False)
        if story.target and a.span[0] >= story.target.span[0]
    )
    asks_event = any(q.has("asked") and not q.is_state for q in story.involved)
    return bool(
        calendar - story.told
        or ("ago" in words - story.told)
        or (
            hours - story.told
            and any(lexicon.has("part_of_day", w) or w in ("before", "after") for w in told)
            and not words & {"left", "now", "end"}
        )
        or (relative and asks_event)
    )


def _names_another_period(story: Story) -> bool:
    """What is done "in a month" is asked for "in a year", and no time is worked with."""
    units = story.lexicon.units
    periods = [
        (units.named(b.word), story.target is not None and b.span[0] > story.target.span[0])
        for a, b in pairwise(story.tokens)
        if a.word in ("a", "an", "per", "each", "every")
        and units.measures(units.named(b.word)) == "time"
    ]
    told, asked = ({unit for unit, asks in periods if asks == side} for side in (False, True))
    timed = any(t.measure == "time" for q in story.involved for t in (q.thing, q.per) if t)
    return bool(told and asked - told) and not timed


def _names_an_untold_rank(story: Story) -> bool:
    """ "The last runner" is one runner, so no total of them all will do."""
    assert story.target is not None
    asked = next((q for q in story.involved if q.has("asked")), None)
    if asked is None or asked in story.retired:
        return False
    ranked = [
        e for e in (*asked.owners, *asked.in_slot("place")) if e.mods & _RANKS and not e.plural
    ]
    return any(
        q.status == "derived" and q.sources[0].thing.head == e.head
        for e in ranked
        for q in story.involved
    )


def _runs_past_the_time_asked(story: Story) -> bool:
    """A count is asked at one told time, and the chain adds what happened at another."""
    for asked in (
        q
        for q in story.involved
        if q.has("asked") and q.is_state and not q.has("now", "left", "total")
    ):
        when = facets(asked).get("time", frozenset())
        counts = [q for q in story.involved if q.status == "given" and q.is_state]
        events = [q for q in story.involved if q.status == "given" and not q.is_state and not q.per]
        for count in (q for q in counts if when and facets(q).get("time") == when):
            if any(e.order > count.order and facets(e).get("time", when) != when for e in events):
                return True
    return False


def _asks_of_the_past(story: Story) -> bool:
    """The question goes back in time, and the chain goes on from how things are now."""
    for asked in (
        q
        for q in story.involved
        if q.has("asked") and q.has("past") and not q.has("left", "now", "total")
    ):
        for change in (e for e in story.equations if e.kind == "change" and e.left == asked.var):
            start = story.vars[change.terms[0]].quantity
            if (
                start
                and start.status == "given"
                and (
                    start.has("now")
                    or (start.thing.attribute and not start.has("past") and asked.marks)
                )
            ):
                return True
    return False


def _adds_to_what_is_undone(story: Story) -> bool:
    """Neither the "unsold" hats nor the "original" passengers include any that are added."""
    for whole, _ in _totals(story):
        undone = any(mod.startswith("un") and mod not in story.told for mod in whole.thing.mods)
        original = "original" in _asking(story) and not whole.has("start")
        change = next(e for e in story.equations[story.stated :] if e.left == whole.var)
        added = [
            story.vars[term].quantity
            for sign, term in zip(change.signs[1:], change.terms[1:], strict=False)
            if sign > 0
        ]
        if whole.has("asked") and (undone or original) and any(q and not q.is_state for q in added):
            return True
    return False


def _gives_what_is_left_for_a_deed(story: Story) -> bool:
    """ "How many dropped off?" is not how many are still there."""
    for asked in (
        q for q in story.involved if q.has("asked") and q.has("past") and q.in_slot("doing")
    ):
        deed = asked.in_slot("doing")[0].head
        stays = (
            asked.has("left", "now", "ongoing", "negated", "then")
            or deed.partition("_")[0] in story.told
        )
        changes = (
            e
            for e in story.equations
            if e.kind == "change" and e.left == asked.var and e.cue not in ("not", "need")
        )
        gone = (
            story.vars[t].quantity
            for e in changes
            for sign, t in zip(e.signs, e.terms, strict=True)
            if sign < 0
        )
        if not stays and any(q and q.sense in LOSSES for q in gone):
            return True
    return False


def _answers_for_one_of_both(story: Story, steps: Sequence[Step]) -> bool:
    comparisons = (e for e in story.equations[: story.stated] if e.kind in ("scale", "difference"))
    compared = any(steps and steps[-1].result in (e.left, *e.terms) for e in comparisons)
    return "both" in _asking(story) and compared


def _sets_apart(story: Story, words: frozenset[str], named: Quantity, other: Quantity) -> bool:
    mine, theirs = facets(named), facets(other)
    own = (
        described(other) - described(named) - theirs.get("thing", frozenset()) - {other.thing.head}
    )
    if (
        own & words
        or (other.thing.mods - named.thing.mods) & words
        or (named.thing.head and other.thing.head in words - {named.thing.head})
    ):
        return False
    if _RANKS & words & (described(named) - described(other)):
        return not _counts_several(story)
    if named.is_state and bool(named.in_slot("doing")) < bool(other.in_slot("doing")):
        return bool(mine.get("place", frozenset()) & words and "place" not in theirs)
    for slot in mine.keys() & theirs.keys() - {"verb", "with"} if not other.has("others") else ():
        rivals = {_class_of(story, word) for word in theirs[slot] - described(named)}
        for word in (mine[slot] - described(other)) & words:
            general = any(story.lexicon.has(name, word) for name in _GENERAL) or word == "animal"
            if not general and (_class_of(story, word) in rivals or (rivals and slot == "owner")):
                return True
    return False


def _adds_the_other_side(story: Story) -> bool:
    """The question names one side of a comparison, asks for no total, and gets both."""
    for whole, parts in _totals(story):
        compared = len(parts) == 2 and (parts[1].status == "defined" or parts[1].status == "open")
        if whole.has("asked") and not whole.has("total", "they") and compared:
            own, rival = (described(a) - described(b) for a, b in (parts[::-1], parts))
            if own & (described(whole) | _asking(story)) and rival and not rival & _asking(story):
                return True
    return False


def _adds_a_duration_to_its_own_clause(story: Story) -> bool:
    """ "30 minutes over 6 days" is no sum of the two."""
    return any(
        one.frame == other.frame
        and one.thing.unit != other.thing.unit
        and one.thing.measure == "time"
        for _, parts in _totals(story)
        for one, other in combinations(parts, 2)
    )


def _counts_several(story: Story) -> bool:
    """ "The first two weeks" takes in the second."""
    return any(word.isdigit() for word in _asking(story))


def _class_of(story: Story, word: str) -> str:
    """The set of words that rule one another out, as Monday rules out Tuesday."""
    if word in ("today", "yesterday", "tomorrow") or story.lexicon.has("weekday", word):
        return "day"
    if word in (*_RANKS, "this"):
        return "rank"
    classes = ("month", "part_of_day", "colour")
    return next((name for name in classes if story.lexicon.has(name, word)), "")


def _asks_of_a_stranger(story: Story) -> bool:
    """The story names someone, and the question's subject is somebody else."""
    lexicon = story.lexicon
    named = [
        (before.word, token.word)
        for before, token in pairwise([story.tokens[-1], *story.tokens])
        if token.capital and (token.word in lexicon.names or not lexicon.knows(token.word))
    ]
    assert story.target is not None
    first = next((t.span[0] for t in story.tokens if t.kind == "number"), 0)
    told = {t.word for t in story.tokens if t.span[0] < story.target.span[0]}
    return (
        first < story.target.span[0]
        and any(name in told for _, name in named)
        and any(
            before in ("does", "did", "will", "can", "has") and name not in told
            for before, name in named
        )
    )


def _stops_at_another_event(story: Story) -> bool:
    """The question fixes its moment by a place or person, and the chain stops elsewhere."""
    assert story.target is not None
    asked = next((q for q in story.involved if q.has("asked") and q.is_state), None)
    events = [q for q in story.facts() if q.status == "given" and not q.is_state]
    start = story.text.rfind(".", 0, story.target.span[0]) + 1
    words = lemmas(story, (start, len(story.text)))
    for event in events if asked and not asked.has("start") and len(events) > 1 else ():
        others = (described(q) for q in story.facts() if q is not event and not q.has("asked"))
        own = described(event).difference(*others) - {event.verb.partition("_")[0]}
        used = event in story.involved
        arriving = used and bool(words & {"reach", "arrive"}) and "after" not in words
        if own & words and (
            arriving or "between" in words or ("before" if used else "after") in words
        ):
            return True
    return False


def _asks_of_a_whole_period(story: Story) -> bool:
    """Two days of a story are not "the whole week"."""
    assert story.target is not None
    return bool(_told_times(story)) and any(
        whole.word in ("whole", "entire", "full")
        and period.word in ("week", "month", "year", "term")
        and period.word not in story.told
        and not any(q.per for q in story.involved)
        for whole, period in pairwise(story.tokens)
    )


def _adds_some_of_them_again(story: Story) -> bool:
    """ "3 of them" are among those already counted, even when the same is done to them again."""
    return any(
        later.has("some of")
        and not earlier.has("some of")
        and later.verb == earlier.verb
        and not later.has("more")
        and later.owners == earlier.owners
        for _, parts in _totals(story)
        for earlier, later in combinations(parts, 2)
    ) or ("different" in _asking(story) and "again" in story.words)
