"""The same problem with other numbers. Each variant is read and verified afresh."""

from collections.abc import Mapping
from fractions import Fraction
from random import Random

import engine
from engine.model import Candidate
from engine.trace import Trace
from tutor.variants.arithmetic import is_similar, predict
from tutor.variants.slots import Slot, find_slots, rewrite

__all__ = ["vary"]

# Bounds on fruitless work in a row: cheap draws of numbers, and readings of a whole variant.
_DRAWS = 20_000
_READINGS = 60


def vary(
    text: str, count: int, seed: int, *, taught: Mapping[str, str] | None = None
) -> list[Trace]:
    """Up to `count` distinct solved variants: fewer if no more are found, none if it is refused."""
    original = engine.solve(text, taught=taught)
    chain = original.chain
    if chain is None:
        return []
    slots, random = find_slots(original, chain), Random(seed)
    seen = {tuple(slot.value for slot in slots)}
    variants: list[Trace] = []
    draws = readings = 0
    while slots and len(variants) < count and draws < _DRAWS and readings < _READINGS:
        draws += 1
        # Only `random()` is promised to give the same sequence in every version of Python.
        values = tuple(slot.option(random.random()) for slot in slots)
        if values in seen:
            continue
        expected = predict(chain, _scaled(chain, slots, values))
        if expected is None:
            continue
        seen.add(values)
        readings += 1
        variant = engine.solve(rewrite(text, slots, values), taught=taught)
        if variant.chain and _is_twin(chain, variant.chain, expected):
            variants.append(variant)
            draws = readings = 0
    return variants


def _scaled(
    chain: Candidate, slots: list[Slot], values: tuple[Fraction, ...]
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
