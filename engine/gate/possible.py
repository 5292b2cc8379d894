"""A story must be possible: no negative stock, no half child, no contradiction."""

from fractions import Fraction

from engine.core.model import Candidate, Relation
from engine.core.refusal import Span
from engine.gate.arithmetic import Values, evaluate, solve_together
from engine.gate.flaw import Flaw


def impossibility(candidate: Candidate, worked: Values) -> Flaw | None:
    """Checks the amounts of the chain, and also those that the story implies but never asks for."""
    known = dict(worked)
    spans: dict[int, Span] = {}
    settled: set[int] = set()
    for step in candidate.steps:
        spans[step.result] = candidate.relations[step.relations[0]].span
        if step.operation != "system":
            settled.update(step.relations)
    others = [r for index, r in enumerate(candidate.relations) if index not in settled]
    for step in candidate.steps:
        if step.operation == "system":
            _imply([candidate.relations[index] for index in step.relations], known, spans)
    while any(_imply([r], known, spans) for r in others if len(_unknowns(r, known)) == 1):
        pass

    for relation in others:
        if not _unknowns(relation, known) and (flaw := _contradiction(relation, known)):
            return flaw
    for index, value in known.items():
        amount = candidate.amounts[index]
        if value < 0 and not amount.signed:
            return Flaw("negative", spans.get(index, amount.span), amount=index, value=value)
        if amount.whole and value.denominator != 1:
            return Flaw("fractional", spans.get(index, amount.span), amount=index, value=value)
    for relation in candidate.relations:
        if relation.kind == "change" and (flaw := _overdrawn(relation, candidate, known)):
            return flaw
    return None


def _unknowns(relation: Relation, known: Values) -> set[int]:
    return {relation.left, *relation.terms} - known.keys()


def _imply(relations: list[Relation], known: Values, spans: dict[int, Span]) -> bool:
    try:
        found = solve_together(relations, known)
    except ArithmeticError:
        return False
    known.update(found)
    spans.update(dict.fromkeys(found, relations[0].span))
    return bool(found)


def _contradiction(relation: Relation, known: Values) -> Flaw | None:
    try:
        value = evaluate(relation.form, [known[term] for term in relation.terms], relation.signs)
    except ArithmeticError:
        value = None
    if value == known[relation.left]:
        return None
    return Flaw("contradiction", relation.span, amount=relation.left, value=value)


def _overdrawn(change: Relation, candidate: Candidate, known: Values) -> Flaw | None:
    """A stock may not dip below zero on the way, even if it ends above it."""
    if change.form != "sum" or len(change.terms) < 3 or change.signs[0] < 0:
        return None
    if candidate.amounts[change.left].signed or _unknowns(change, known):
        return None
    stock = Fraction(0)
    for term, sign in zip(change.terms, change.signs, strict=True):
        stock += sign * known[term]
        if stock < 0:
            span = candidate.amounts[term].span or change.span
            return Flaw("negative", span, amount=change.left, value=stock)
    return None
