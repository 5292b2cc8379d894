"""Finds the unknown amounts, one equation with one unknown at a time."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction

from engine.core.model import Amount, Relation, Step
from engine.core.refusal import CannotRead
from engine.readers.grammar.derive.system import solve_together


def solve(
    amounts: Sequence[Amount], relations: Sequence[Relation]
) -> tuple[dict[int, Fraction], list[Step]]:
    """Every value that the relations fix, and the steps that find them, in order."""
    values = {at: amount.value for at, amount in enumerate(amounts) if amount.value is not None}
    steps: list[Step] = []
    while True:
        found = len(steps)
        for at, relation in enumerate(relations):
            if step := _rearranged(at, relation, values):
                values[step.result] = step.value
                steps.append(step)
        if len(steps) == found:
            step = solve_together(relations, values)
            if step is None:
                return values, steps
            values[step.result] = step.value
            steps.append(step)


def needed(steps: Sequence[Step], targets: Sequence[int]) -> list[Step]:
    wanted, kept = set(targets), []
    for step in reversed(steps):
        if step.result in wanted:
            wanted.update(step.operands)
            kept.append(step)
    return kept[::-1]


def _rearranged(at: int, relation: Relation, values: Mapping[int, Fraction]) -> Step | None:
    left, terms = relation.left, relation.terms
    unknown = [i for i in (left, *terms) if i not in values]
    if len(unknown) != 1:
        return None
    (result,) = unknown
    if relation.form == "sum":
        signed = list(zip(relation.signs, terms, strict=True))
        if result != left:
            own = next(sign for sign, term in signed if term == result)
            signed = [
                (own, left),
                *((-own * sign, term) for sign, term in signed if term != result),
            ]
        signed.sort(key=lambda pair: -pair[0])
        signs, operands = zip(*signed, strict=True)
        total = sum((sign * values[i] for sign, i in signed), Fraction(0))
        return Step("sum", operands, result, total, (at,), signs)
    if relation.form == "product":
        others = tuple(term for term in terms if term != result)
        product = math.prod((values[i] for i in others), start=Fraction(1))
        if result == left:
            return Step("multiply", terms, result, product, (at,))
        return (
            Step("divide", (left, *others), result, values[left] / product, (at,))
            if product
            else None
        )
    if result != left:
        return None
    return Step(relation.form, terms, result, evaluate(relation, [values[i] for i in terms]), (at,))


def evaluate(relation: Relation, terms: list[Fraction]) -> Fraction:
    """The right-hand side of a relation."""
    form = relation.form
    if form == "sum":
        return sum(
            (sign * term for sign, term in zip(relation.signs, terms, strict=True)), Fraction(0)
        )
    if form == "product":
        return math.prod(terms, start=Fraction(1))
    if form in ("min", "max"):
        return min(terms) if form == "min" else max(terms)
    if form in ("which_max", "which_min"):
        best = max(terms) if form == "which_max" else min(terms)
        if terms.count(best) > 1:
            raise CannotRead("impossible", relation.span, "The amounts compared are equal.")
        return Fraction(terms.index(best))
    if form in ("gcd", "lcm"):
        if any(term.denominator != 1 or term <= 0 for term in terms):
            raise CannotRead("impossible", relation.span, "Only whole numbers have common factors.")
        return Fraction((math.gcd if form == "gcd" else math.lcm)(*map(int, terms)))
    first, second = terms
    if form in ("above", "at_least"):
        return Fraction(first > second if form == "above" else first >= second)
    if second == 0:
        raise CannotRead("impossible", relation.span, "Nothing can be split into groups of 0.")
    if form == "round":
        return math.floor(first / second + Fraction(1, 2)) * second
    return {
        "floor": Fraction(first // second),
        "ceil": Fraction(math.ceil(first / second)),
        "remainder": first % second,
    }[form]
