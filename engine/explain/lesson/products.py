"""Multiplying and dividing: equal groups, times as many, ratio, conversions and formulas."""

import re
from collections.abc import Iterator
from dataclasses import replace

from engine.core.model import Relation, Step
from engine.explain.lesson import fractions
from engine.explain.lesson.fractions import Mixed, all_written, fraction_at
from engine.explain.lesson.percentages import percent_of, whole_from_percent
from engine.explain.lesson.plan import Plan
from engine.explain.lesson.rearranging import LOTS, SIMPLER
from engine.explain.lesson.step import LessonStep
from engine.explain.notation import counted

Steps = Iterator[LessonStep]
Why = tuple[str, str]
_GROUPS = "How many equal groups are there, and what is in each?"
_FORMULAS = {"area": "length × width", "volume": "length × width × height"}


def product_steps(plan: Plan, step: Step) -> Steps:
    relation = plan.relation(step)
    if len(step.operands) == 1:
        return
    if len(step.operands) == 2 and (built := list(_from_one_part(plan, step, relation))):
        yield from built
        return
    question, reason = _why(plan, step, relation)
    numbers = all_written(plan, step.operands, step.result)
    if numbers and step.operation == "multiply":
        yield from fractions.multiplied(numbers, question, reason)
    elif len(numbers) == 2:
        yield from fractions.divided(numbers[0], numbers[1], question, reason)
    elif step.operation == "divide" and len(step.operands) == 2 and fraction_at(plan, step.result):
        yield from _leaving_a_fraction(plan, step, question, reason)
    else:
        one_part = step.operation == "divide" and step.result == relation.terms[-1]
        found = plan.finding(step.result, question, reason, plan.working(step))
        yield replace(found, part=one_part)


def _from_one_part(plan: Plan, step: Step, relation: Relation) -> Steps:
    """A fraction or a percentage of an amount, or the whole from one. Nothing for other steps."""
    first, second = step.operands
    if step.operation == "divide":
        if relation.kind != "scale" or relation.terms[0] != second:
            return
        if plan.is_percent(second) and plan.values[second] > 0:
            share = plan.values[second] * 100
            yield from whole_from_percent(plan, share, plan.values[first], step.result)
        elif (fraction := fraction_at(plan, second)) and not fraction_at(plan, first):
            yield from fractions.whole_from(plan, fraction, first, step.result)
        return
    for factor, base in ((first, second), (second, first)):
        fraction, hundred = fraction_at(plan, factor), plan.is_hundred(base)
        # Six batches of 2/3 of a cup are counted up; 2/3 of six cups is found from one third.
        repeated = relation.kind == "rate" and plan.groups(relation)[0] == base
        if plan.is_percent(factor) and plan.values[factor] > 0 and not plan.is_percent(base):
            yield from percent_of(plan, plan.values[factor] * 100, base, step.result)
            return
        if fraction and not repeated and fractions.splits_neatly(plan, fraction, base):
            yield from fractions.fraction_of(plan, fraction, base, step.result, "100%" * hundred)
            return


def _leaving_a_fraction(plan: Plan, step: Step, question: str, reason: str) -> Steps:
    total, by = (plan.values[index] for index in step.operands)
    shown = [plan.number(index) for index in step.operands]
    relation = plan.relation(step)
    if total.denominator > 1 or by.denominator > 1 or min(total, by) < 0:
        yield plan.finding(step.result, question, reason, plan.working(step))
    elif relation.kind == "scale" and step.result == relation.terms[0]:
        reason = f"write {shown[0]} out of {shown[1]} as a fraction"
        yield from fractions.out_of(int(total), int(by), reason)
    else:
        whole, rest = divmod(int(total), int(by))
        result = Mixed(whole, rest, int(by))
        if whole:
            yield LessonStep(question, reason, plan.working(step), f"{whole} remainder {rest}")
            question = "What happens to the remainder?"
            reason = f"the {rest} left over is divided by {by} too, which makes {rest}/{by} more"
        working = f"{whole} + {rest}/{by}" if whole else plan.working(step)
        yield LessonStep(question, reason, working, str(result), result.value)
        yield from fractions.simplified(result)


def _why(plan: Plan, step: Step, relation: Relation) -> Why:
    if relation.kind == "condition":
        amount = plan.quantity(step.operands[-1])
        reason = f"it does, so count the {amount}" if step.value else f"so leave out the {amount}"
        return "Does the rule apply?", reason
    if said := _shape(plan, step, relation) or _known_rule(plan, step, relation):
        return said
    if len(relation.terms) == 2:
        by_kind = {"scale": _scale, "rate": _rate, "conversion": _conversion}
        if relation.kind in by_kind:
            return by_kind[relation.kind](plan, step, relation)
        if relation.cue in ("multiply", "divide"):
            by = next((i for i in step.operands if i in relation.terms), step.operands[0])
            done = "multiplying" if step.operation == "divide" else "dividing"
            if relation.cue != step.operation:
                return (
                    "How can that be undone?",
                    f"work backwards, and undo {done} by {plan.number(by)}",
                )
    first, *rest = map(plan.number, step.operands)
    question = "Should the amount get bigger or smaller?"
    return question, f"{step.operation} {first} by {', and then by '.join(rest)}"


def _shape(plan: Plan, step: Step, relation: Relation) -> Why | None:
    multiplies = step.operation == "multiply"
    fact = next((plan.values[i] for i in relation.terms if plan.amounts[i].source == "pack"), None)
    if relation.cue in _FORMULAS and fact is None:
        upright = any("base" in plan.label(index) for index in relation.terms)
        rule = "base × height" if upright and relation.cue == "area" else _FORMULAS[relation.cue]
        question, then = f"How do we find the {relation.cue}?", "" if multiplies else ", so divide"
        if relation.cue == "volume" and len(relation.terms) == 2:
            rule = "the area of the base × the height"
        elif not upright and re.search("trapez|triang|parallelo|circ", plan.text):
            return question, f"{step.operation} the measurements"
        if plan.label(relation.left) == "twice the area":
            return question, f"a rectangle round the triangle would be {rule}{then}"
        return question, f"{relation.cue} is {rule}{then}"
    if relation.cue == "perimeter" and fact == 2:
        reason = "there are 2 lengths and 2 widths, so " + (
            "double it" if multiplies else "halve it"
        )
        return "How many lengths and widths go round the edge?", reason
    if relation.cue == "perimeter":
        return "How many sides are there?", f"the sides are all equal, so {step.operation}"
    if relation.cue == "half" and plan.label(relation.left) == "twice the area":
        reason = "a triangle is half of its rectangle, so " + step.operation + " by 2"
        return "How much of the rectangle is the triangle?", reason
    if relation.cue == "diameter":
        return "How many radii make a diameter?", "the diameter is 2 times the radius"
    return None


def _known_rule(plan: Plan, step: Step, relation: Relation) -> Why | None:
    first, last = step.operands[0], step.operands[-1]
    divides = step.operation == "divide"
    if relation.cue == "same" and divides:
        reason = "giving 1 closes the gap by 2, so give half of the difference"
        return "How much of the difference must move?", reason
    if relation.cue == "average":
        count = plan.number(relation.terms[0])
        if step.result == relation.terms[-1]:
            return (
                "How many amounts are there?",
                f"there are {count} amounts, so share the total equally",
            )
        if not divides:
            return "What must the total be?", f"the total is {count} times the average"
    if relation.cue == "pattern":
        if divides:
            return "How does the pattern change each time?", "see what the pattern is multiplied by"
        return "What comes next?", f"it is multiplied by {plan.number(relation.terms[0])} each time"
    if plan.is_hundred(last):
        reason = "a percentage is out of 100, so " + step.operation + " by 100"
        return "What does per cent mean?", reason
    if relation.cue == SIMPLER:
        if any(s is not step and s.result < step.result for s in plan.users(last)):
            return "What goes with that?", f"do the same to the {plan.quantity(first)}"
        reason = f"split {plan.quantity(first)} into {plan.number(last)} groups"
        for user in plan.users(step.result)[:1]:
            both = f"{plan.number(first)} and {plan.number(user.operands[0])}"
            reason = f"{plan.number(step.result)} goes into both {both}, so {reason}"
        return "Can we make the numbers easier?", reason
    if relation.cue == LOTS and not divides:
        return "What goes with each group?", f"each group goes with {plan.quantity(last)}"
    return None


def _scale(plan: Plan, step: Step, relation: Relation) -> Why:
    scaled, (factor, base) = relation.left, relation.terms
    times, told = plan.number(factor), plan.told(relation)
    if step.result == factor:
        big, small = plan.number(scaled), plan.number(base)
        if step.value < 1:
            return "What is the part, and what is the whole?", f"work out {big} out of {small}"
        return f"How many times does {small} fit?", f"see how many times {small} fits into {big}"
    if relation.cue == "ratio" or plan.is_ratio_term(factor):
        parts = counted(plan.values[factor], "part")
        if step.result == scaled:
            return "How many parts do we need?", f"we need {parts}, so multiply"
        reason = f"the ratio gives {parts} to the {plan.quantity(scaled)}, so find one part"
        return "What is one part worth?", reason
    if plan.values[factor] < 1:
        question = "What is the part, and what is the whole?"
        if step.result == scaled:
            return question, f"we need {times} of {plan.quantity(base)}"
        return question, f"{times} of the whole is {plan.quantity(scaled)}, so divide"
    question = "Is the amount we want bigger or smaller than the one we know?"
    if step.result == scaled:
        return (
            question,
            f"{told}, so multiply by {times}" if told else f"we need {times} times as much",
        )
    return question, f"{plan.number(scaled)} is {times} times the amount we want, so divide"


def _rate(plan: Plan, step: Step, relation: Relation) -> Why:
    total, (count, each) = relation.left, plan.groups(relation)
    one, many, size = plan.one_of(count, each), plan.number(count), plan.quantity(each)
    groups = "lots" if plan.amounts[each].dimension else "groups"
    if plan.is_guessed(relation) or not any(plan.noun(i)[1] for i in (total, count, each)):
        first, second = map(plan.number, step.operands)
        return "Should the amount get bigger or smaller?", f"{step.operation} {first} by {second}"
    if step.result == count:
        question = f"How many {groups} of {plan.number(each)} can we make?"
        return question, f"see how many {groups} of {size} make {plan.quantity(total)}"
    value = plan.values[count]
    each_one = "" if one in ("group", "part") else f", one for each {one}"
    each_one *= all(power == 1 for _, power in plan.amounts[total].dimension) or bool(
        plan.amounts[each].per
    )
    several = value.denominator == 1 and value > 1 and not plan.amounts[count].symbol
    if step.result == total:
        if not several and one == "group":
            return "What is it multiplied by?", f"multiply {size} by {many}"
        if not several:
            return _GROUPS, f"it is {size} for each {one}, so multiply by {many}"
        return _GROUPS, f"there are {many} {groups} of {size}{each_one}"
    question = f"What is it for just one {one}?"
    if several:
        return question, f"split {plan.quantity(total)} into {many} equal parts{each_one}"
    return question, f"divide by {many} to find the amount for one {one}"


def _conversion(plan: Plan, step: Step, relation: Relation) -> Why:
    unit = plan.full_noun(step.result)[1]
    if not unit or not plan.amounts[step.result].dimension:
        return _GROUPS, f"so {step.operation} by {plan.number(plan.groups(relation)[1])}"
    return "Are the amounts in the unit we need?", f"{step.operation} to change to {unit}"
