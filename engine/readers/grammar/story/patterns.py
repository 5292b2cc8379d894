"""A run of amounts that the story says goes on in the same way."""

from fractions import Fraction
from itertools import pairwise

from engine.core.refusal import CannotRead
from engine.readers.grammar.story.marks import participants
from engine.readers.grammar.story.quantity import Quantity
from engine.readers.grammar.story.story import Story, Var

_SERIES = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth",
    "monday tuesday wednesday thursday friday saturday sunday",
    "january february march april may june july august september october november december",
)


def _place(quantity: Quantity, series: list[str]) -> int | None:
    words = {word for entity in participants(quantity) for word in entity.words}
    places = [series.index(word) for word in series if word in words]
    return places[0] if len(places) == 1 else None


def link_pattern(story: Story) -> None:
    """Each amount is the last plus a fixed step, or the last times a fixed factor."""
    asked = story.asked()
    if asked is None or not (
        story.words & {"pattern"} and story.words & {"continues", "continue", "continued"}
    ):
        return
    run = [q for q in story.quantities if q.status == "given" and not q.has("single")]
    values = [story.vars[q.var].value or Fraction(0) for q in run]
    alike = (
        len(run) > 2
        and all(q.thing.head == asked.thing.head and not q.per for q in run)
        and not asked.has("total")
    )
    for series in map(str.split, _SERIES if alike else ()):
        places, wanted = [_place(q, series) for q in run], _place(asked, series)
        if (
            places[0] is None
            or wanted is None
            or places != [(places[0] + n) % len(series) for n in range(len(run))]
        ):
            continue
        ahead = (wanted - (places[0] + len(run) - 1)) % len(series)
        adds = len({b - a for a, b in pairwise(values)}) == 1
        if ahead and (adds or (all(values) and len({b / a for a, b in pairwise(values)}) == 1)):
            _extend(story, run, asked, ahead, adds, values[1] >= values[0])
            return
        gaps = [b - a for a, b in pairwise(values)]
        growth = {b - a for a, b in pairwise(gaps)}
        if ahead == 1 and len(run) > 4 and len(growth) == 1 and min(*gaps, *growth) > 0:
            _extend_growing(story, run, asked)
            return
    raise CannotRead(
        "unlinked",
        asked.span,
        "The reader follows a pattern only if its step is fixed, or grows evenly.",
    )


def _extend(
    story: Story, run: list[Quantity], asked: Quantity, ahead: int, adds: bool, rising: bool
) -> None:
    step = story.new_var(
        Var(
            "the step" if adds else "the factor",
            None if adds else "",
            words=asked.thing.words if adds else ("", ""),
            divisible=True,
        )
    )
    later = [
        story.new_var(Var("the next amount", words=asked.thing.words)) for _ in range(ahead - 1)
    ]
    for before, after in pairwise([run[-2].var, run[-1].var, *later, asked.var]):
        if adds:
            story.sum(
                "formula",
                after,
                ((1, before), (1 if rising else -1, step)),
                run[-1].span,
                "pattern",
            )
        else:
            story.product("scale", after, (step, before), run[-1].span, "pattern")
    _finish(story, run, asked)


def _extend_growing(story: Story, run: list[Quantity], asked: Quantity) -> None:
    """Each step is the step before it and a fixed amount more."""
    span, words = run[-1].span, asked.thing.words
    steps = [
        story.new_var(Var(name, words=words))
        for name in ("the step before", "the last step", "the next step")
    ]
    growth = story.new_var(Var("how much the step grows", words=words))
    for step, (before, after) in zip(steps, pairwise([*run[-3:], asked]), strict=True):
        story.sum("formula", after.var, ((1, before.var), (1, step)), span, "pattern")
    for earlier, later in pairwise(steps):
        story.sum("formula", later, ((1, earlier), (1, growth)), span, "pattern")
    _finish(story, run, asked)


def _finish(story: Story, run: list[Quantity], asked: Quantity) -> None:
    for quantity in (*run, asked):
        story.retire(quantity)
        story.apart[quantity] = "it shows that the pattern holds"
