"""Checks that a chain follows from its reading, trusting none of the chain's own figures."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from engine.core.model import Amount, Candidate, Number, Relation, Step
from engine.core.refusal import Span
from engine.gate.arithmetic import Values, evaluate, solve_together
from engine.gate.flaw import Flaw, Grounds
from engine.gate.possible import impossibility
from engine.gate.units import units_agree


def verify(candidate: Candidate, grounds: Grounds) -> Flaw | None:
    """The first flaw in the candidate, or None if its chain holds."""
    if flaw := _malformed(candidate) or _unread(candidate) or _unearned(candidate, grounds):
        return flaw
    known: Values = {}
    for index, amount in enumerate(candidate.amounts):
        if not _grounded(amount, grounds):
            users = (n for n, step in enumerate(candidate.steps) if index in step.operands)
            return Flaw("ungrounded", amount.span, next(users, None), index)
        if amount.value is not None:
            known[index] = amount.value
    for index, step in enumerate(candidate.steps):
        if flaw := _step_flaw(step, candidate, known, grounds.text):
            return replace(flaw, step=index)
        known[step.result] = step.value
    return _unanswered(candidate, known) or impossibility(candidate, known)


def left_out(candidate: Candidate, numbers: Iterable[Number]) -> tuple[Number, ...]:
    """The numbers that neither feed the answer nor are shown to be unneeded."""
    spans = [candidate.amounts[index].span for index in feeding(candidate)]
    spans += [remark.span for remark in candidate.unneeded]
    return tuple(
        number
        for number in numbers
        if not any(s and s[0] < number.span[1] and number.span[0] < s[1] for s in spans)
    )


def feeding(candidate: Candidate) -> set[int]:
    """The asked amounts, and every amount that they are worked out from."""
    needed = set(candidate.asked.amounts if candidate.asked else ())
    for step in reversed(candidate.steps):
        if step.result in needed:
            needed.update(step.operands)
    return needed


def _malformed(candidate: Candidate) -> Flaw | None:
    amounts, relations = range(len(candidate.amounts)), range(len(candidate.relations))
    asked = candidate.asked
    if not asked or not asked.amounts or any(index not in amounts for index in asked.amounts):
        return Flaw("malformed")
    for relation in candidate.relations:
        signed = len(relation.signs) == len(relation.terms) and set(relation.signs) <= {1, -1}
        if (
            not relation.terms
            or any(index not in amounts for index in (relation.left, *relation.terms))
            or (relation.form == "sum" and not signed)
        ):
            return Flaw("malformed", relation.span)
    for number, step in enumerate(candidate.steps):
        if (
            not step.relations
            or any(index not in relations for index in step.relations)
            or any(index not in amounts for index in (step.result, *step.operands))
        ):
            return Flaw("malformed", step=number)
    return None


def _unread(candidate: Candidate) -> Flaw | None:
    return next((Flaw("unread", c.span) for c in candidate.clauses if c.role == "unread"), None)


def _unearned(candidate: Candidate, grounds: Grounds) -> Flaw | None:
    for remark in candidate.assumptions:
        if remark.rule.startswith("default.") and remark.rule not in grounds.defaults:
            return Flaw("unearned", remark.span)
    return None


def _words(text: str, span: Span | None) -> str:
    return text[span[0] : span[1]].strip() if span and 0 <= span[0] < span[1] <= len(text) else ""


def _grounded(amount: Amount, grounds: Grounds) -> bool:
    if amount.source == "unknown" or amount.value is None:
        return amount.source == "unknown" and amount.value is None
    if amount.source == "pack":
        return grounds.fact(amount.fact) == amount.value
    words = _words(grounds.text, amount.span)
    if amount.source == "counted":
        most = len(words.replace(",", " ").split())
        return amount.value.denominator == 1 and 1 <= amount.value <= most
    return bool(words) and amount.value in grounds.values_in(words)


def _step_flaw(step: Step, candidate: Candidate, known: Values, text: str) -> Flaw | None:
    relations = [candidate.relations[index] for index in step.relations]
    span = relations[0].span
    for index in step.operands:
        if index not in known:
            return Flaw("ungrounded", span, amount=index)
    for relation in relations:
        if not _words(text, relation.span):
            return Flaw("unlicensed")
        if not units_agree(relation, candidate.amounts):
            return Flaw("units", relation.span)
    if step.result in known or not _follows(step, relations, known):
        return Flaw("not_following", span)
    try:
        if step.operation == "system":
            value = solve_together(relations, known).get(step.result)
        else:
            value = evaluate(step.operation, [known[i] for i in step.operands], step.signs)
    except ZeroDivisionError:
        return Flaw("zero_division", span)
    except ArithmeticError:
        value = None
    if value != step.value:
        return Flaw("arithmetic", span, amount=step.result, value=value)
    return None


def _follows(step: Step, relations: list[Relation], known: Values) -> bool:
    """Whether the step is its relation, rearranged to put the result on one side."""
    if step.operation == "system":
        given = {i for r in relations for i in (r.left, *r.terms) if i in known}
        if step.linear is None or set(step.operands) != given:
            return False
        weight, total = step.linear
        return weight != 0 and weight * step.value == total
    if len(relations) != 1:
        return False
    relation = relations[0]
    if relation.form == "sum":
        if step.operation != "sum" or len(step.signs) != len(step.operands):
            return False
        # Both as "terms that add up to zero": they must match, or be each other's negation.
        stated = sorted([(relation.left, -1), *zip(relation.terms, relation.signs, strict=True)])
        worked = [(step.result, -1), *zip(step.operands, step.signs, strict=True)]
        return stated in (sorted(worked), sorted((index, -sign) for index, sign in worked))
    if relation.form != "product":
        stated_call = (relation.form, relation.left, relation.terms)
        return (step.operation, step.result, step.operands) == stated_call
    if step.operation == "multiply":
        return step.result == relation.left and Counter(step.operands) == Counter(relation.terms)
    return (
        step.operation == "divide"
        and step.operands[:1] == (relation.left,)
        and Counter((step.result, *step.operands[1:])) == Counter(relation.terms)
    )


def _unanswered(candidate: Candidate, known: Values) -> Flaw | None:
    asked = candidate.asked
    assert asked is not None
    for index in asked.amounts:
        if index not in known or (
            asked.form == "choice" and known[index] not in range(len(asked.options))
        ):
            return Flaw("unanswered", asked.span, amount=index)
    return None
