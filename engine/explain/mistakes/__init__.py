"""The one catalogue of misconceptions. It feeds the rivals, `diagnose` and multiple choice."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.core.model import Number
from engine.explain.lesson import Plan
from engine.explain.mistakes import measures, operations, proportion, slips, times
from engine.explain.mistakes.mistake import Mistake, Mistakes

__all__ = ["Mistake", "misconceptions", "mistakes"]

Entry = Callable[[Plan], Mistakes]
# Likeliest first. Each looks for its own structure in the plan, and yields nothing without it.
_OF_THE_STRUCTURE: tuple[Entry, ...] = (
    measures.remainders,
    times.clocks,
    measures.shapes,
    measures.rules,
    operations.sign_dropped,
    operations.keyword,
    proportion.other_share,
    proportion.wrong_whole,
    proportion.added_not_scaled,
    proportion.share_misread,
    slips.added_denominators,
    measures.units,
    operations.stopped_early,
    proportion.fraction_misread,
    proportion.ratio_misread,
    operations.difference_as_amount,
    operations.went_too_far,
    operations.wrong_count,
)
# The other entries take an answer to be an amount, and not a time or a name.
_ONLY_FOR: dict[str, tuple[Entry, ...]] = {"choice": (measures.rules,)}
_ONLY_FOR |= dict.fromkeys(("clock", "clock24"), (times.clocks, measures.units))


def misconceptions(plan: Plan, numbers: tuple[Number, ...]) -> Iterator[Mistake]:
    """The wrong answers that come of misunderstanding this problem's structure."""
    spare = partial(operations.unneeded_number, numbers=numbers)
    general = (operations.wrong_operation, spare, operations.step_left_out)
    return _wrong(plan, (*_OF_THE_STRUCTURE, *general))


def mistakes(plan: Plan, numbers: tuple[Number, ...]) -> Iterator[Mistake]:
    """The misconceptions, then slips of method, then numbers used with no regard to the story."""
    yield from misconceptions(plan, numbers)
    plucked = partial(operations.numbers_plucked, numbers=numbers)
    last_resort = partial(operations.two_numbers_plucked, numbers=numbers)
    rest = (operations.stopped_within_a_step, plucked, slips.in_a_step, slips.in_writing)
    yield from _wrong(plan, (*rest, last_resort))


def _wrong(plan: Plan, entries: tuple[Entry, ...]) -> Iterator[Mistake]:
    if fitting := _ONLY_FOR.get(plan.asked.form):
        entries = tuple(entry for entry in entries if entry in fitting)
    right = tuple(plan.values[index] for index in plan.asked.amounts)
    return (mistake for entry in entries for mistake in entry(plan) if mistake.values != right)
