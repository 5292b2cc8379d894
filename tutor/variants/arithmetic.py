"""Tries new numbers on a chain, so that only promising ones cost a reading."""

from fractions import Fraction
from math import ceil, floor, prod

from engine.facade import Candidate, Step

_SIZE_FACTOR = 4
_SMALL = 10
_DIVISIONS = ("floor", "ceil", "remainder")


def is_similar(old: Fraction, new: Fraction) -> bool:
    """The same sign, a like size, and no harder to write: whole stays whole, 0.1s stay 0.1s."""
    places = next((n for n in range(7) if (old * 10**n).denominator == 1), None)
    plain = new.denominator <= 2 * old.denominator
    if places is not None:
        plain = (new * 10 ** (2 if places == 1 else places)).denominator == 1
    small, large = sorted((abs(old), abs(new)))
    near = large <= _SIZE_FACTOR * small or (small >= 1 and large <= _SMALL)
    return (old > 0, old < 0) == (new > 0, new < 0) and plain and near


def predict(chain: Candidate, given: dict[int, Fraction]) -> list[Fraction] | None:
    """The steps' values up to the first that needs the engine, or None if one turns out badly."""
    old = {i: amount.value for i, amount in enumerate(chain.amounts) if amount.value is not None}
    new = dict(given)
    values: list[Fraction] = []
    for step in chain.steps:
        operands = [new[index] for index in step.operands]
        value = _evaluate(step, operands)
        if value is None:
            break
        if not is_similar(step.value, value):
            return None
        if step.operation in _DIVISIONS:
            total, each = (old[index] for index in step.operands)
            if (total % each == 0) != (operands[0] % operands[1] == 0):
                return None
        old[step.result], new[step.result] = step.value, value
        values.append(value)
    return values


def _evaluate(step: Step, operands: list[Fraction]) -> Fraction | None:
    match step.operation:
        case "sum":
            return Fraction(sum(s * x for s, x in zip(step.signs, operands, strict=True)))
        case "multiply":
            return Fraction(prod(operands))
        case "divide":
            return operands[0] / prod(operands[1:])
        case "floor":
            return Fraction(floor(operands[0] / operands[1]))
        case "ceil":
            return Fraction(ceil(operands[0] / operands[1]))
        case "remainder":
            return operands[0] % operands[1]
        case _:
            return None
