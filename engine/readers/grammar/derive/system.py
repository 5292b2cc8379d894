"""Substitution, for the few stories in which no equation has a single unknown."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from engine.core.model import Relation, Step

# a × the chosen unknown + b, and the relations that show it
Linear = tuple[Fraction, Fraction, frozenset[int]]


def solve_together(relations: Sequence[Relation], values: Mapping[int, Fraction]) -> Step | None:
    """Write each unknown in terms of one of them, until some equation fixes that one."""
    open_ = [
        (at, r)
        for at, r in enumerate(relations)
        if r.form in ("sum", "product") and any(i not in values for i in (r.left, *r.terms))
    ]
    # The base of a comparison makes the plainest "one part".
    bases = [
        r.terms[-1 if r.kind == "scale" else 0]
        for _, r in open_
        if r.kind in ("scale", "difference")
    ]
    for unknown in dict.fromkeys((*bases, *(i for _, r in open_ for i in (*r.terms, r.left)))):
        if unknown not in values and (step := _substitute(unknown, open_, values)):
            return step
    return None


def _substitute(
    unknown: int, open_: list[tuple[int, Relation]], values: Mapping[int, Fraction]
) -> Step | None:
    none = frozenset[int]()
    forms: dict[int, Linear] = {i: (Fraction(0), value, none) for i, value in values.items()}
    forms[unknown] = (Fraction(1), Fraction(0), none)
    pending = list(open_)
    while ready := [
        (at, r) for at, r in pending if sum(i not in forms for i in (r.left, *r.terms)) <= 1
    ]:
        at, relation = ready[0]
        pending.remove(ready[0])
        ids = (relation.left, *relation.terms)
        missing = next((i for i in ids if i not in forms), None)
        used = frozenset({at}).union(*(forms[i][2] for i in ids if i in forms))
        found = _isolate(relation, relation.left if missing is None else missing, forms)
        if found is None:
            continue
        if missing is not None:
            forms[missing] = (*found, used)
            continue
        slope, constant = found[0] - forms[relation.left][0], forms[relation.left][1] - found[1]
        if slope:
            slope, constant = (slope, constant) if slope > 0 else (-slope, -constant)
            chosen = dict(open_)
            known = dict.fromkeys(
                i for r in sorted(used) for i in (chosen[r].left, *chosen[r].terms) if i in values
            )
            return Step(
                "system",
                tuple(known),
                unknown,
                constant / slope,
                tuple(sorted(used)),
                linear=(slope, constant),
            )
    return None


def _isolate(
    relation: Relation, wanted: int, forms: Mapping[int, Linear]
) -> tuple[Fraction, Fraction] | None:
    on_left = wanted == relation.left
    if relation.form == "sum":
        signed = list(zip(relation.signs, relation.terms, strict=True))
        if not on_left:
            own = next(sign for sign, term in signed if term == wanted)
            signed = [
                (own, relation.left),
                *((-own * sign, term) for sign, term in signed if term != wanted),
            ]
        return sum((sign * forms[i][0] for sign, i in signed), Fraction(0)), sum(
            (sign * forms[i][1] for sign, i in signed), Fraction(0)
        )
    slope, constant = Fraction(0), Fraction(1)
    for term in relation.terms:
        if on_left or term != wanted:
            a, b, _ = forms[term]
            if a and slope:
                return None
            slope, constant = slope * b + constant * a, constant * b
    if on_left:
        return slope, constant
    if slope or not constant:
        return None
    return forms[relation.left][0] / constant, forms[relation.left][1] / constant
