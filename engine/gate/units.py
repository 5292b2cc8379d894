"""Whether the units on the two sides of a relation agree."""

from collections.abc import Iterable, Sequence

from engine.core.model import Amount, Dimension, Relation


def units_agree(relation: Relation, amounts: Sequence[Amount]) -> bool:
    left = amounts[relation.left].dimension
    terms = [amounts[index].dimension for index in relation.terms]
    match relation.form:
        case "product":
            return left == _product(terms)
        case "floor" | "ceil":
            return terms[0] == _product([left, *terms[1:]])
        case "remainder" | "round":
            return left == terms[0]
        case "above" | "at_least" | "which_max" | "which_min":
            return left == () and len(set(terms)) == 1
        case _:
            return set(terms) == {left}


def _product(dimensions: Iterable[Dimension]) -> Dimension:
    powers: dict[str, int] = {}
    for dimension in dimensions:
        for unit, power in dimension:
            powers[unit] = powers.get(unit, 0) + power
    return tuple(sorted(item for item in powers.items() if item[1]))
