"""The verifier's own arithmetic. It shares nothing with the solver that it checks."""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction

from engine.core.model import Relation

Values = dict[int, Fraction]
_CONSTANT = -1  # the key of an equation's constant term; no amount has this id


class Undefined(ArithmeticError):
    """The operation has no value for these operands."""


def evaluate(form: str, values: Sequence[Fraction], signs: Sequence[int] = ()) -> Fraction:
    """The value of a relation's right side, or of a step. Raises an `ArithmeticError` if none."""
    match form, values:
        case "sum", [_, *_] if len(signs) == len(values):
            total = values[0] if signs[0] > 0 else -values[0]
            for sign, value in zip(signs[1:], values[1:], strict=True):
                total = total + value if sign > 0 else total - value
            return total
        case (("product" | "multiply"), [first, *rest]):
            return math.prod(rest, start=first)
        case "divide", [first, second, *rest]:
            return first / math.prod(rest, start=second)
        case "floor", [a, b]:
            return Fraction(a // b)
        case "ceil", [a, b]:
            return Fraction(-(-a // b))
        case "remainder", [a, b]:
            return a % b
        case "round", [a, b]:
            return math.floor(a / b + Fraction(1, 2)) * b
        case "above", [a, b]:
            return Fraction(a > b)
        case "at_least", [a, b]:
            return Fraction(a >= b)
        case (("gcd" | "lcm"), [_, _, *_]) if all(v.denominator == 1 for v in values):
            function = math.gcd if form == "gcd" else math.lcm
            return Fraction(function(*(v.numerator for v in values)))
        case (("min" | "max"), [_, *_]):
            return min(values) if form == "min" else max(values)
        case (("which_min" | "which_max"), [_, *_]):
            best = min(values) if form == "which_min" else max(values)
            if values.count(best) == 1:
                return Fraction(values.index(best))
    raise Undefined(form)


def solve_together(relations: Sequence[Relation], known: Mapping[int, Fraction]) -> Values:
    """The unknowns that these relations fix, by Gauss-Jordan elimination.

    Raises `Undefined` if the relations are not linear in their unknowns, or have no solution.
    """
    pivots: dict[int, Values] = {}
    for relation in relations:
        row = _equation(relation, known)
        for unknown, pivot in pivots.items():
            row = _without(row, unknown, pivot)
        lead = max(row, default=None)
        if lead is None:
            continue
        if lead == _CONSTANT:
            raise Undefined("inconsistent")
        row = {key: value / row[lead] for key, value in row.items()}
        pivots = {unknown: _without(pivot, lead, row) for unknown, pivot in pivots.items()}
        pivots[lead] = row
    return {
        unknown: -row.get(_CONSTANT, Fraction(0))
        for unknown, row in pivots.items()
        if row.keys() <= {unknown, _CONSTANT}
    }


def _equation(relation: Relation, known: Mapping[int, Fraction]) -> Values:
    """The relation as coefficients whose weighted sum is zero."""
    terms: list[tuple[int, Fraction]] = [(relation.left, Fraction(-1))]
    unknown = [term for term in relation.terms if term not in known]
    if relation.form == "sum":
        terms += zip(relation.terms, map(Fraction, relation.signs), strict=True)
    elif not unknown:
        terms.append((_CONSTANT, evaluate(relation.form, [known[t] for t in relation.terms])))
    elif relation.form == "product" and len(unknown) == 1:
        factors = (known[term] for term in relation.terms if term in known)
        terms.append((unknown[0], math.prod(factors, start=Fraction(1))))
    else:
        raise Undefined("not linear")
    row: Values = {}
    for key, weight in terms:
        if key in known:
            key, weight = _CONSTANT, weight * known[key]
        row[key] = row.get(key, 0) + weight
    return {key: weight for key, weight in row.items() if weight}


def _without(row: Values, unknown: int, pivot: Values) -> Values:
    weight = row.get(unknown)
    if weight is None:
        return row
    merged = {key: row.get(key, 0) - weight * pivot.get(key, 0) for key in row | pivot}
    return {key: value for key, value in merged.items() if value}
