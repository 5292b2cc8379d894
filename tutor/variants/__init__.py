"""The same problem with other numbers. Each variant is read and verified afresh."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import islice, zip_longest
from random import Random

from engine.facade import Candidate, Trace, solve, values_of
from tutor.variants.arithmetic import is_similar, predict
from tutor.variants.slots import Slot, find_slots, rewrite
from tutor.variants.unknowns import UNKNOWNS, asking_for
from tutor.variants.world import is_plausible

__all__ = ["UNKNOWNS", "vary"]

# Bounds on fruitless work in a row: cheap draws of numbers, and readings of a whole variant.
_DRAWS = 5000
_READINGS = 60


def vary(
    text: str,
    count: int,
    seed: int,
    *,
    taught: Mapping[str, str] | None = None,
    unknown: str | None = None,
) -> list[Trace]:
    """Up to `count` distinct verified variants: fewer if no more are found, none if it is refused.

    `unknown` rewords a story of one change so that it asks for the "start", the "change" or the
    "result", or for "each" in turn. There are then no variants of any other story.
    """
    original, random = solve(text, taught=taught), Random(seed)
    stories = [original]
    if unknown:
        wanted = UNKNOWNS if unknown == "each" else (unknown,)
        stories = list(filter(None, (asking_for(original, each, taught) for each in wanted)))
    in_turn = zip_longest(*(_variants(story, random, taught) for story in stories))
    return list(islice((each for turn in in_turn for each in turn if each), count))


def _variants(original: Trace, random: Random, taught: Mapping[str, str] | None) -> Iterator[Trace]:
    chain = original.chain
    if chain is None:
        return
    before = values_of(original)
    seen: set[tuple[Fraction, ...]] = set()
    # Numbers as round as the original's come first, and the others when those run out.
    for slots in dict.fromkeys(find_slots(original, chain, rounded=r) for r in (True, False)):
        old = tuple(slot.value for slot in slots)
        seen.add(old)
        draws = readings = 0
        while slots and draws < _DRAWS and readings < _READINGS:
            draws += 1
            # Only `random()` is promised to give the same sequence in every version of Python.
            values = tuple(slot.option(random.random()) for slot in slots)
            # Two numbers that become equal would hide which is which in the working.
            if values in seen or len(set(values)) < len(set(old)):
                continue
            seen.add(values)
            given = _scaled(chain, slots, values)
            expected = predict(chain, given)
            if expected is None or not is_plausible(original, before, given):
                continue
            readings += 1
            variant = solve(rewrite(original.text, slots, values), taught=taught)
            if (
                variant.chain
                and _is_twin(chain, variant.chain, expected)
                and is_plausible(original, before, values_of(variant))
            ):
                yield variant
                draws = readings = 0


def _scaled(
    chain: Candidate, slots: Sequence[Slot], values: tuple[Fraction, ...]
) -> dict[int, Fraction]:
    """The chain's given amounts under the new numbers. An amount may be its number ÷ 100."""
    given = {i: amount.value for i, amount in enumerate(chain.amounts) if amount.value is not None}
    for slot, value in zip(slots, values, strict=True):
        for index in slot.amounts:
            given[index] *= value / slot.value
    return given


def _is_twin(chain: Candidate, other: Candidate, expected: list[Fraction]) -> bool:
    def shape(candidate: Candidate) -> list[object]:
        return [(step.operation, step.operands, step.signs) for step in candidate.steps]

    values = [step.value for step in other.steps]
    return (
        shape(chain) == shape(other)
        and values[: len(expected)] == expected
        and all(is_similar(step.value, new) for step, new in zip(chain.steps, values, strict=True))
    )
