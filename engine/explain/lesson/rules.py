"""Steps that follow a rule: factors, multiples, rounding, choosing, conditions and ratios."""

import math
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from engine.core.model import Step
from engine.explain.lesson.fractions import alike, as_written
from engine.explain.lesson.plan import Plan
from engine.explain.lesson.step import LessonStep
from engine.explain.notation import listed, written
from engine.explain.telling import UnknownStep

Steps = Iterator[LessonStep]
_LONGEST_LIST = 20
_LARGEST_FACTORED = 1000


def rule_steps(plan: Plan, step: Step) -> Steps:
    by_operation = {"gcd": _factors, "lcm": _multiples, "round": _rounding}
    by_operation |= dict.fromkeys(("above", "at_least"), _test)
    by_operation |= dict.fromkeys(("min", "max", "which_min", "which_max"), _choosing)
    if step.operation not in by_operation:
        raise UnknownStep(f"no words for a step of kind {step.operation!r}")
    return by_operation[step.operation](plan, step)


def _listing(kind: str, of: int, numbers: list[int]) -> LessonStep:
    question, reason = f"What are the {kind} of {of}?", f"list the {kind} of {of}"
    return LessonStep(question, reason, "", ", ".join(map(str, numbers)))


def _factors(plan: Plan, step: Step) -> Steps:
    numbers = [int(plan.values[index]) for index in step.operands]
    reason = f"find the biggest number that goes into {listed([str(n) for n in numbers])}"
    if min(numbers) > 0 and max(numbers) <= _LARGEST_FACTORED:
        for number in dict.fromkeys(numbers):
            yield _listing("factors", number, [n for n in range(1, number + 1) if number % n == 0])
        reason = "nothing may be left over, so take the biggest factor in every list"
    yield plan.finding(step.result, "Which factors do they share?", reason, "")


def _multiples(plan: Plan, step: Step) -> Steps:
    numbers = sorted({int(plan.values[index]) for index in step.operands})
    reason = f"find the smallest number that {listed([str(n) for n in numbers])} go into"
    listable = [n for n in numbers if n > 0 and 0 < step.value / n <= _LONGEST_LIST]
    for number in listable:
        yield _listing("multiples", number, list(range(number, int(step.value) + 1, number)))
    if listable == numbers:
        reason = "take the first number that is in every list"
    yield plan.finding(step.result, "Which multiples do they share?", reason, "")


def neighbours(plan: Plan, step: Step) -> tuple[Fraction, Fraction]:
    """The round numbers on either side of one that is being rounded."""
    value, place = (plan.values[index] for index in step.operands)
    return value // place * place, (value // place + 1) * place


def _rounding(plan: Plan, step: Step) -> Steps:
    value, number = plan.values[step.operands[0]], plan.number(step.operands[0])
    low, high = neighbours(plan, step)
    ends = " and ".join(plan.like(step.result, end) for end in (low, high))
    reason = f"{number} is between {ends}. Take the nearer one"
    if value == low:
        reason = f"{number} is already a round number"
    elif value - low == high - value:
        reason = f"{number} is halfway between {ends}, so round up"
    found = plan.finding(step.result, "Which two round numbers is it between?", reason, "")
    yield replace(found, facts=(low, high))


def _test(plan: Plan, step: Step) -> Steps:
    amount, limit = map(plan.number, step.operands)
    test = "more than" if step.operation == "above" else "at least"
    fate = "applies" if step.value else "does not apply"
    reason = f"{amount} is {'' if step.value else 'not '}{test} {limit}, so the rule {fate}"
    yield LessonStep(f"Is {amount} {test} {limit}?", reason)


def _choosing(plan: Plan, step: Step) -> Steps:
    numbers = [number for index in step.operands if (number := as_written(plan, index))]
    yield from alike(numbers)
    two, least = len(step.operands) == 2, step.operation.endswith("min")
    size = ("smaller" if least else "bigger") if two else ("smallest" if least else "biggest")
    reason = (
        f"compare {listed([plan.number(index) for index in step.operands])}, and take the {size}"
    )
    if plan.relation(step).kind == "condition" and least:
        reason = f"it can never be more than {plan.number(step.operands[-1])}, so take the {size}"
    chosen = step.operands[int(step.value)] if step.operation.startswith("which") else step.result
    yield plan.finding(chosen, f"Which is the {size}?", reason, "")


def ratio_steps(plan: Plan) -> Steps:
    values = [plan.values[index] for index in plan.asked.amounts]
    ratio = ":".join(map(written, values))
    reason = "write the amounts in the order that the question asks for"
    yield LessonStep("Which amount comes first?", reason, "", ratio)
    if (scale := math.lcm(*(value.denominator for value in values))) > 1:
        values = [value * scale for value in values]
        whole, reason = (
            ":".join(map(written, values)),
            f"multiply each by {scale} to make them whole",
        )
        yield LessonStep("Can we make them whole numbers?", reason, ratio, whole, facts=(scale,))
        ratio = whole
    if (factor := math.gcd(*map(int, values))) > 1:
        simplest = ":".join(written(value / factor) for value in values)
        reason = (
            f"{factor} goes into {listed([written(v) for v in values])}, so divide each by {factor}"
        )
        question = "Can the ratio be made simpler?"
        yield LessonStep(
            question, reason, ratio, simplest, Fraction(factor), facts=(factor,), part=True
        )
