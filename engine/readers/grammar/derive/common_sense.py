"""Sound arithmetic that everyday knowledge rules out, as when someone works 24 hours a day."""

from collections.abc import Callable

from engine.core.refusal import CannotRead
from engine.readers.grammar.derive.warning_signs import UNSURE
from engine.readers.grammar.story.facets import described
from engine.readers.grammar.story.quantity import GAINS, LOSSES, Quantity
from engine.readers.grammar.story.story import Story

_VACANT = frozenset({"empty", "free", "vacant", "available", "spare"})


def check_common_sense(story: Story) -> None:
    assert story.target is not None
    asked = next((q for q in story.involved if q.has("asked")), None)
    given = [q for q in story.involved if q.status == "given" and not q.has("single")]
    signs: tuple[Callable[[Story, Quantity, list[Quantity]], bool], ...] = (
        _spreads_what_all_share,
        _turns_a_rate_about,
        _leaves_a_deed_undone,
        _ignores_who_comes_and_goes,
        _prices_one_of_a_list,
        _keeps_what_was_only_used,
        _takes_one_deed_for_all,
        _works_round_the_clock,
        _takes_one_of_them_for_a_number,
    )
    if _changes_one_base_twice(story) or (asked and any(s(story, asked, given) for s in signs)):
        raise CannotRead("unlinked", story.target.span, UNSURE)


def _takes_one_of_them_for_a_number(story: Story, asked: Quantity, given: list[Quantity]) -> bool:
    """ "£3 more than one of them" is not £3 more than £1."""
    return any(
        before.word in ("than", "as") and one.spelled and one.value == 1 and after.word == "of"
        for before, one, after in zip(
            story.tokens, story.tokens[1:], story.tokens[2:], strict=False
        )
    )


def _spreads_what_all_share(story: Story, asked: Quantity, given: list[Quantity]) -> bool:
    """Five who watch a film for two hours each watch for two, and walk no farther than one."""
    class_of = story.lexicon.nouns.class_of
    for _, total, count, rate in story.groupings:
        if class_of(count.thing.head) != "person" or rate not in story.involved:
            continue
        if rate.has("asked") and rate.thing.measure == "time" and count.has("subject"):
            return not (
                total.has("total") or story.words & {"equally", "evenly", "turns", "split", "share"}
            )
        if rate.thing.measure in ("length", "time") and (rate.has("total") or asked.is_state):
            return not asked.has("total")
    sharing = "with" in story.words and asked.per and story.words & {"person", "everyone"}
    return (
        bool(sharing)
        and not story.companions
        and any(
            q.has("aside") and "with" in story.text[: q.span[0] + 4].split()[-3:] for q in given
        )
    )


def _turns_a_rate_about(story: Story, asked: Quantity, given: list[Quantity]) -> bool:
    """What is saved is not what is spent, a width is no height, and school days make no week."""
    for rate in (q for q in story.involved if q.per and q.stated and q.status != "derived"):
        assert rate.per is not None
        opposed = {rate.verb, asked.verb} >= {"save", "spend"}
        measures = {rate.thing.attribute, asked.thing.attribute}
        weekdays = any(f"{kind} day" in story.text for kind in ("school", "work", "working"))
        some_days = (
            rate.per.unit == "day" and weekdays and any(q.thing.unit == "week" for q in given)
        )
        weighed = (
            rate.has("paired") and asked.sense == "weigh" and any(o.name for o in asked.owners)
        )
        cuts = rate.has("paired") and rate.thing.measure == "time" and rate.per.head == "piece"
        growth = rate.has("fraction") and rate.sense in ("rise", "fall", "make")
        if opposed or measures == {"width", "height"} or some_days or weighed or cuts or growth:
            return True
    return any(
        q.in_slot("for")
        and any(
            m.text.startswith(("for a ", "for an ", "for the "))
            and f" a {m.entities[0].head}" in story.text
            for m in q.marks
        )
        and q.thing.head == "point"
        and not q.per
        and not q.has("past")
        for q in given
    )


def _leaves_a_deed_undone(story: Story, asked: Quantity, given: list[Quantity]) -> bool:
    """ "…and picks them up again" or "gives the money away" has no number, but it counts."""
    if not asked.is_state or not given:
        return False
    last = max(given, key=lambda q: q.order if q.sense in (*GAINS, *LOSSES) else -1)
    for echo in (q for q in story.quantities if q.has("echo") and q not in story.involved):
        undoes = last.sense in LOSSES and echo.sense == "get" and echo.order > last.order
        parts = echo.sense == "give" and echo.thing.measure == asked.thing.measure == "money"
        if undoes or (parts and echo.order > last.order):
            return True
    return False


def _ignores_who_comes_and_goes(story: Story, asked: Quantity, given: list[Quantity]) -> bool:
    """People who get on take up empty seats."""
    spare = (q for q in story.quantities if q.status == "given" and q not in story.involved)
    return bool(asked.thing.mods & _VACANT) and any(
        not q.is_state or q.in_slot("doing") for q in spare
    )


def _prices_one_of_a_list(story: Story, asked: Quantity, given: list[Quantity]) -> bool:
    """In "3 pens and 2 rulers for $10", the price may be of them all."""
    for price in (q for q in given if q.has("price") and not q.per):
        listed = [q for q in story.quantities if q.row == price.row and q.status == "given"]
        goods = [q for q in listed if not q.thing.measure and not q.has("single")]
        prices = sum(q.has("price") for q in listed)
        if asked.per and len(goods) > prices:
            return True
        items = {q.thing.head for q in listed if q.has("single")}
        twins = {var for a, b, _ in story.same if price.var in (a, b) for var in (a, b)}
        named = [described(q) & items for q in story.involved if q.var in twins and q is not price]
        if len(items) > prices and any(len(words) == 1 for words in named):
            return True
    return False


def _keeps_what_was_only_used(story: Story, asked: Quantity, given: list[Quantity]) -> bool:
    """Crayons that are used are still there, unless the question asks what is left."""
    if not asked.is_state or asked.has("left", "now", "start", "past", "future") or asked.moment:
        return False
    return any(q.verb == "use" and q.has("some of") for q in given)


def _takes_one_deed_for_all(story: Story, asked: Quantity, given: list[Quantity]) -> bool:
    """What one net happened to catch says nothing of the others."""
    if story.words & {"same", "each", "every", "rate"}:
        return False
    return any(
        rate.has("paired")
        and rate.has("past")
        and rate.sense in GAINS
        and rate.per is not None
        and f"One {rate.per.head} " in story.text
        and not rate.per.measure
        for rate in story.involved
    )


def _works_round_the_clock(story: Story, asked: Quantity, given: list[Quantity]) -> bool:
    """Nobody earns or walks for all 24 hours of a day."""
    hourly = any(
        q.per and q.per.unit in ("hour", "minute") and any(o.person for o in q.owners)
        for q in given
    )
    timed = any(
        q.stated and not q.per and q.thing.unit in ("hour", "minute", "second")
        for q in story.involved
    )
    rated = any(q.per and q.thing.measure == "time" for q in given)
    return (
        hourly
        and not (timed or rated)
        and any(e.head in ("day", "week") for e in asked.in_slot("time"))
    )


def _changes_one_base_twice(story: Story) -> bool:
    """A second rise or fall is a part of the new amount, not of the first."""
    changes = [q for q in story.involved if q.has("fraction") and q.sense in ("rise", "fall")]
    return len(changes) > 1 and (
        changes[0].whole is changes[1].whole or changes[0].row == changes[1].row
    )
