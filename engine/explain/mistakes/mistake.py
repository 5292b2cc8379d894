"""A wrong move at one step, carried through the rest of the plan to the answer it would give."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from engine.core.model import Step
from engine.explain.lesson import Plan
from engine.explain.notation import sentence, written
from engine.explain.telling import expression
from engine.gate.arithmetic import evaluate, solve_together


class Idea(NamedTuple):
    """One entry of the catalogue, worded for this problem.

    belief    what the pupil thinks, as a rival's title; "" if it is no rival to show a class.
    message   what went wrong, for the teacher. `question` is one to ask the pupil.
    """

    kind: str
    belief: str
    message: str
    question: str


@dataclass(frozen=True, slots=True)
class Mistake:
    """`values` stand in place of the asked amounts. `breaks` says why they cannot be right, where
    putting them back into the story's sums would not."""

    idea: Idea
    values: tuple[Fraction, ...]
    working: str
    breaks: str = ""


Mistakes = Iterator[Mistake]


class Sum(NamedTuple):
    """A calculation with its value. The operators write it out as they work it out."""

    value: Fraction
    text: str
    sign: str = ""

    def then(self, sign: str, other: "Sum") -> "Sum":
        loose = self.sign in ("+", "−") and sign in "×÷"
        left = f"({self.text})" if loose else self.text
        right = f"({other.text})" if other.sign else other.text
        if sign in "+−":
            value = self.value + other.value if sign == "+" else self.value - other.value
        else:
            # Dividing by nothing gives nothing here, which no pupil's answer is matched with.
            by = other.value if sign == "×" else other.value and 1 / other.value
            value = self.value * by
        return Sum(value, f"{left} {sign} {right}", sign)


def plain(value: Fraction | int) -> Sum:
    return Sum(Fraction(value), written(Fraction(value)))


def amount(plan: Plan, index: int) -> Sum:
    return Sum(plan.values[index], plan.number(index))


def by_size(plan: Plan, step: Step) -> tuple[Sum, Sum]:
    """The two numbers of a step, the larger first, as a pupil would take them."""
    first, second = (amount(plan, index) for index in step.operands)
    return (first, second) if first.value >= second.value else (second, first)


def pairs(plan: Plan, *operations: str) -> Sequence[Step]:
    """The steps of these kinds with two numbers, but for those that a class never takes."""
    return [
        step
        for step in plan.steps
        if step.operation in operations
        and len(step.operands) == 2
        and step.result not in plan.percentages
        and not plan.changes_nothing(step)
        and plan.times_of_day.isdisjoint(step.operands)
    ]


def instead(plan: Plan, idea: Idea, wrong: Sum, breaks: str = "") -> Mistakes:
    """`wrong` is given as the answer."""
    if len(plan.asked.amounts) == 1 and plan.asked.form not in ("choice", "ratio"):
        yield Mistake(idea, (wrong.value,), wrong.text, breaks and sentence(breaks))


def carried(plan: Plan, idea: Idea, index: int, wrong: Sum) -> Mistakes:
    """`wrong` is taken for the amount at `index`, and every later step is done properly."""
    values, lines, last = {**plan.values, index: wrong.value}, [wrong.text], index
    changed = {index}
    for step in plan.steps:
        if changed.isdisjoint(step.operands) or step.result == index:
            continue
        try:
            values[step.result] = _redone(plan, step, values)
        except (ArithmeticError, KeyError):
            return
        if plan.changes_nothing(step):
            changed.add(step.result)
            continue
        numbers = [
            plan.styled(i, values[i]) if i in changed else plan.number(i) for i in step.operands
        ]
        if " " in lines[-1] and lines[-1] != (result := plan.styled(last, values[last])):
            lines[-1] += f" = {result}"
        else:
            del lines[-1]
        if step.operation == "system":
            lines.append(plan.styled(step.result, values[step.result]))
        else:
            lines.append(expression(step.operation, numbers, step.signs))
        changed.add(last := step.result)
    if not changed.isdisjoint(plan.asked.amounts):
        yield Mistake(idea, tuple(values[i] for i in plan.asked.amounts), "; ".join(lines))


def _redone(plan: Plan, step: Step, values: dict[int, Fraction]) -> Fraction:
    if step.operation == "system":
        known = {index: values[index] for index in step.operands}
        return solve_together(plan.relations(step), known)[step.result]
    return evaluate(step.operation, [values[index] for index in step.operands], step.signs)
