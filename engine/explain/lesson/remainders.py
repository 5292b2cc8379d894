"""Division with a remainder, and then what the story does with it."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from engine.core.model import Step
from engine.explain.lesson.fractions import all_written, divided
from engine.explain.lesson.plan import Plan
from engine.explain.lesson.step import LessonStep
from engine.explain.vocabulary import lexicon

DIVISIONS = ("floor", "ceil", "remainder")
_WHAT_NOW = "What happens to the remainder in this story?"


def is_sharing(plan: Plan, step: Step) -> bool:
    """Whether the divisor is the number of groups, and not the size of each."""
    total, by = (plan.amounts[index] for index in step.operands)
    if by.per or by.dimension or not by.noun[1] or by.noun == total.noun:
        return False
    return step.operation == "remainder" or plan.amounts[step.result].noun == total.noun


def remainder_steps(plan: Plan, step: Step) -> Iterator[LessonStep]:
    total, by = step.operands
    whole, rest = divmod(plan.values[total], plan.values[by])
    size, sharing = plan.number(by), is_sharing(plan, step)
    groups = "lots" if plan.amounts[by].dimension else "groups"
    if sharing:
        question = "How many can go into each share?"
        reason = f"share {plan.quantity(total)} into {size} equal groups"
    else:
        question = f"How many full {groups} of {size} can we make?"
        reason = f"see how many {groups} of {plan.quantity(by)} fit into {plan.quantity(total)}"
    working, left = f"{plan.number(total)} ÷ {size}", plan.like(total, rest)
    if not rest and step.operation != "remainder":
        if numbers := all_written(plan, step.operands, step.result):
            yield from divided(numbers[0], numbers[1], question, reason)
        else:
            yield replace(plan.finding(step.result, question, reason, working), part=sharing)
        return
    if plan.values[by] == 1 and plan.amounts[by].source != "text":
        way = "up" if step.operation == "ceil" else "down"
        reason = f"only a whole number makes sense, so round {plan.number(total)} {way}"
        yield plan.finding(step.result, "Does a part of one make sense?", reason, "")
        return
    one = "share" if sharing else plan.one_of(step.result, by)
    if one in plan.full_noun(total):
        one = "group"
    earlier = plan.steps[: plan.steps.index(step)]
    if not any(s.operation in DIVISIONS and s.operands == step.operands for s in earlier):
        used = plan.like(total, whole * plan.values[by])
        full = lexicon().plural(one) if whole != 1 else one
        uses = "uses" if whole == 1 else "use"
        if step.operation != "floor" or "full" in plan.text:
            full = f"full {full}"
        check = f"The {whole} {full} {uses} {whole} × {size} = {used}, which leaves {left}."
        if sharing or one == "group" or plan.amounts[by].dimension:
            check = f"That uses {whole} × {size} = {used}, which leaves {left}."
        result = f"{whole} remainder {left}"
        yield LessonStep(question, reason, working, result, Fraction(whole), after=check, part=True)
    if step.operation == "remainder":
        yield plan.finding(step.result, _WHAT_NOW, "we need what is left over", "")
    elif step.operation == "ceil":
        reason = f"we need one more {one} for the {left} left over"
        yield replace(plan.finding(step.result, _WHAT_NOW, reason, f"{whole} + 1"), facts=(1,))
    elif any(s.operation == "remainder" and s.operands == step.operands for s in plan.steps):
        reason = "this is how many are in each share" if sharing else "count the full groups"
        yield plan.finding(step.result, "What does the whole number tell us?", reason, "")
    else:
        other = "one more each" if sharing else f"another {one}"
        reason = f"what is left over is not enough for {other}, so leave it out"
        yield plan.finding(step.result, _WHAT_NOW, reason, "")
