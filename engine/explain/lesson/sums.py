"""Adding and taking away: changes, parts and wholes, and comparisons."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate

from engine.core.model import Relation, Step
from engine.explain.lesson.fractions import added, all_written
from engine.explain.lesson.plan import Plan
from engine.explain.lesson.step import LessonStep
from engine.explain.telling import expression

Steps = Iterator[LessonStep]
_LESSER = re.compile(
    r"fewer|less|cheaper|smaller|younger|shorter|lighter|lower|narrower|shallower|slower|colder"
)
_HAVING = re.compile(r"\b(has|had)\b")
_BIGGER_OR_SMALLER = "Should the amount get bigger or smaller?"


def sum_steps(plan: Plan, step: Step) -> Steps:
    relation = plan.relation(step)
    if len(step.operands) == 1 and step.signs == (1,):
        return
    applied = [i for i in step.operands if plan.values[i] or plan.amounts[i].value is not None]
    if len(applied) == 1 and step.value == plan.values[applied[0]]:
        reason = "there is nothing to add or take away"
        yield plan.finding(step.result, "Does the amount change?", reason, "")
        return
    if relation.terms[1:] and relation.left == step.result and relation.signs[0] > 0:
        # In the story's order, unless that would dip below zero on the way.
        signed = (s * plan.values[i] for i, s in zip(relation.terms, relation.signs, strict=True))
        if min(accumulate(signed)) >= 0:
            step = replace(step, operands=relation.terms, signs=relation.signs)
    question, reason = _why(plan, step, relation)
    numbers = all_written(plan, step.operands, step.result)
    if numbers and step.signs[0] > 0:
        if len({number.bottom for number in numbers}) > 1 and re.search(r"\d", reason):
            reason = "now take away" if -1 in step.signs else "now add"
        yield from added(numbers, step.signs, question, reason)
    elif len(step.operands) > 2 and -1 in step.signs and step.signs[0] > 0:
        yield from _one_at_a_time(plan, step, backwards=step.result == relation.terms[0])
    else:
        yield plan.finding(step.result, question, reason, plan.working(step))


def _one_at_a_time(plan: Plan, step: Step, *, backwards: bool) -> Steps:
    first, *rest = step.operands
    backwards &= plan.relation(step).kind == "change"
    lead = f"{'work backwards from' if backwards else 'start with'} {plan.quantity(first)} and"
    value, number = plan.values[first], plan.number(first)
    verbs = {1: "put back", -1: "take off"} if backwards else {1: "add", -1: "take away"}
    for index, sign in zip(rest, step.signs[1:], strict=True):
        value += sign * plan.values[index]
        reason = f"{lead} {verbs[sign]} {plan.number(index)}"
        working = expression("sum", [number, plan.number(index)], (1, sign))
        question = f"Is {plan.number(index)} added or taken away?"
        yield (last := plan.on_the_way(step.result, value, question, reason, working))
        lead, number = "then", last.result


def _why(plan: Plan, step: Step, relation: Relation) -> tuple[str, str]:
    """The question to ask, and the reason for the sum."""
    first, last = step.operands[0], step.operands[-1]
    pair, adds = len(step.operands) == 2, -1 not in step.signs
    maker = plan.made_by.get(last)
    if all(map(plan.is_ratio_term, step.operands)):
        if adds:
            return "How many equal parts are there altogether?", "add the parts of the ratio"
        return "How many parts is the difference?", "find the difference in parts"
    if maker and maker.operation == "remainder" and step.signs == (1, -1):
        reason = f"see how many more will bring the {plan.number(last)} left over up to"
        return "How many more would fill another group?", f"{reason} {plan.number(first)}"
    if step.signs == (1, -1) and plan.values[last] < 0 <= step.value:
        reason = f"count up from {plan.quantity(last)} to {plan.quantity(first)}"
        return "How far apart are they on a number line?", reason
    if relation.cue == "pattern" and pair:
        return _pattern(plan, step, relation)
    if relation.kind == "difference" and relation.signs == (1, 1):
        return _comparison(plan, step, relation)
    if relation.cue == "perimeter" and step.result == relation.left:
        return "Which sides do we know?", "add the lengths of the sides"
    if relation.kind == "partition" and -1 not in relation.signs:
        question = "Do we know the whole, or only its parts?"
        if adds:
            return question, "put the parts together"
        known = "part" if pair else "parts"
        return question, f"the whole is {plan.quantity(first)}, so take away the {known} we know"
    if not pair or step.signs[0] < 0:
        return (
            _BIGGER_OR_SMALLER,
            "add them all"
            if adds
            else "add and take away"
            if 1 in step.signs[1:]
            else "take away each part",
        )
    if step.result == relation.left or relation.cue == "perimeter":
        move = "add" if adds else "take away"
        return (
            _BIGGER_OR_SMALLER,
            f"start with {plan.quantity(first)} and {move} {plan.number(last)}",
        )
    if step.result == relation.terms[0]:
        moved = plan.number(relation.terms[1])
        undo = f"put back the {moved} taken away" if adds else f"take off the {moved} added"
        return "Was there more or less at the start?", f"work backwards, and {undo}"
    start, end = plan.number(relation.terms[0]), plan.quantity(relation.left)
    way = "up" if relation.signs[1] > 0 else "down"
    question = "What was it at the start, and what is it at the end?"
    return question, f"the amount goes {way} from {start} to {end}, so find the difference"


def _pattern(plan: Plan, step: Step, relation: Relation) -> tuple[str, str]:
    before, change = map(plan.number, relation.terms)
    way = "goes up" if relation.signs[1] > 0 else "goes down"
    if step.result == relation.terms[1]:
        return "How does the pattern change each time?", f"see what the pattern {way} by"
    return "What comes next?", f"it {way} by {change} each time, so carry on from {before}"


def _comparison(plan: Plan, step: Step, relation: Relation) -> tuple[str, str]:
    larger, gap = relation.left, relation.terms[1]
    if step.result == gap:
        return "Which amount is bigger?", "take the smaller amount from the bigger one"
    wants_larger, by = step.result == larger, plan.number(gap)
    action = f"add {by}" if wants_larger else f"take away {by}"
    question = "Is the amount we want bigger or smaller than the one we know?"
    size, told = "bigger" if wants_larger else "smaller", plan.told(relation)
    if not told or plan.amounts[gap].source != "text":
        return question, f"the amount we want is {plan.quantity(gap)} {size}, so {action}"
    if bool(_LESSER.fullmatch(relation.cue)) != wants_larger:
        return question, f"{told}, so {action}"
    wanted, having = plan.amounts[step.result], _HAVING.search(told)
    if having and wanted.owner.istitle() and relation.cue in ("more", "fewer", "less"):
        more = "more" if wants_larger else "less" if wanted.dimension else "fewer"
        return question, f"{told}, so {wanted.owner} {having[0]} {more}. {action.capitalize()}"
    return question, f"{told}, so we want the {size} amount. {action.capitalize()}"
