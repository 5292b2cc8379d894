"""Writes each unknown of a system as so many equal parts and so much besides."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from engine.core.model import Relation, Step
from engine.explain.lesson.plan import Plan

NOTHING = Fraction(0)


@dataclass(frozen=True, slots=True)
class Share:
    """So many equal parts, and so much besides."""

    parts: Fraction
    extra: Fraction = NOTHING

    def times(self, factor: Fraction | int) -> "Share":
        return Share(self.parts * factor, self.extra * factor)


@dataclass(frozen=True, slots=True)
class Sharing:
    """Every amount as a share, each `derived` by one relation; `closing` then fixes one part."""

    base: int
    shares: dict[int, Share]
    derived: tuple[tuple[int, Relation], ...]
    closing: Relation


def sharing(plan: Plan, step: Step) -> Sharing | None:
    """None if no one amount leads to all the others."""
    relations = sorted(
        plan.relations(step), key=lambda r: (r.form == "sum", r.kind != "difference")
    )
    unknown = [i for r in relations for i in (*r.terms, r.left) if i not in step.operands]
    smallest = [r.terms[-1] for r in relations if r.form == "product" and r.terms[-1] in unknown]
    for base in dict.fromkeys((*smallest[:1], step.result, *unknown)):
        shares = {index: Share(NOTHING, plan.values[index]) for index in step.operands}
        shares[base] = Share(Fraction(1))
        waiting, derived = list(relations), []
        while found := next(filter(None, (_derived(r, shares) for r in waiting)), None):
            shares[found[0]] = found[1]
            derived.append((found[0], found[2]))
            waiting.remove(found[2])
        if step.result in shares:
            for closing in waiting:
                if {closing.left, *closing.terms} <= shares.keys() and total_of(
                    sides_of(closing, shares)
                ).parts:
                    return Sharing(base, shares, tuple(derived), closing)
    return None


def total_of(shares: Sequence[Share]) -> Share:
    return Share(sum((s.parts for s in shares), NOTHING), sum((s.extra for s in shares), NOTHING))


def factor_of(relation: Relation, shares: dict[int, Share]) -> tuple[int, int] | None:
    """The known factor of a product, and its other factor."""
    if relation.form == "product" and len(relation.terms) == 2:
        for known, other in (relation.terms, relation.terms[::-1]):
            if known in shares and not shares[known].parts:
                return known, other
    return None


def sides_of(relation: Relation, shares: dict[int, Share], without: int = -1) -> list[Share]:
    """Signed shares that add up to nothing, or to minus the one left out."""
    terms: list[tuple[int, Fraction | int]] = list(
        zip(relation.terms, relation.signs, strict=False)
    )
    if pair := factor_of(relation, shares):
        terms = [(pair[1], shares[pair[0]].extra)]
    return [shares[i].times(by) for i, by in (*terms, (relation.left, -1)) if i != without]


def _derived(relation: Relation, shares: dict[int, Share]) -> tuple[int, Share, Relation] | None:
    missing = [index for index in (relation.left, *relation.terms) if index not in shares]
    pair = factor_of(relation, shares)
    if len(missing) != 1 or not (relation.form == "sum" or pair):
        return None
    index, weight = missing[0], Fraction(-1)
    if index != relation.left:
        weight = (
            shares[pair[0]].extra if pair else Fraction(relation.signs[relation.terms.index(index)])
        )
    if not weight:
        return None
    return index, total_of(sides_of(relation, shares, index)).times(-1 / weight), relation
