"""Expands each step of a plan, by its relation and its values, and says what it finds."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from engine.core.model import Step
from engine.explain.lesson.clocks import (
    clock_steps,
    in_whole_hours,
    is_in_hours_and_minutes,
    journey,
)
from engine.explain.lesson.parts import system_steps
from engine.explain.lesson.plan import Plan
from engine.explain.lesson.products import product_steps
from engine.explain.lesson.rearranging import SIMPLER
from engine.explain.lesson.remainders import DIVISIONS, remainder_steps
from engine.explain.lesson.rules import ratio_steps, rule_steps
from engine.explain.lesson.step import LessonStep
from engine.explain.lesson.sums import sum_steps
from engine.explain.notation import quote, sentence
from engine.explain.vocabulary import names_a_unit

_SAYS_NOTHING = re.compile(
    r"the (next )?(amount|result|answer|one asked for|step|factor|share)\b.*"
    r"|one part|twice the area"
    r"|whether .*|.* as a decimal|.*\d.*|the money|.*\bas (many|much)\b.*"
)
_PLACE = re.compile(r"the ([\w ]+?) (?:in|of|on) (?:an?|1) (.+)")


def teach(plan: Plan) -> tuple[LessonStep, ...]:
    """Raises `UnknownStep` on a kind of step that it has no words for."""
    taught = [(at, step, list(_expanded(plan, step))) for at, step in enumerate(plan.steps)]
    taught = [each for each in taught if each[2]]
    lesson: list[LessonStep] = []
    named: set[str] = set()
    for at, step, steps in taught:
        known = [i for i in step.operands if plan.amounts[i].source in ("pack", "counted")]
        facts = [fact for index in known if (fact := fact_sentence(plan, index)) not in named]
        named.update(facts)
        goal = _goal(plan, step) if len(taught) > 1 else ""
        first = steps[0]
        facts = [fact for fact in facts if fact.lower().rstrip(".") not in first.reason]
        lead = " ".join(filter(None, (goal, *facts, first.lead)))
        steps[0] = replace(first, lead=lead, facts=(*first.facts, *_facts(plan, known)))
        steps[-1] = _concluding(plan, step, steps[-1])
        lesson += [replace(each, source=plan.sources[at]) for each in steps]
    if plan.asked.form == "ratio":
        lesson += [replace(each, source=max(plan.sources, default=0)) for each in ratio_steps(plan)]
    if not lesson:
        reason, index = "the story tells us this", plan.asked.amounts[0]
        lesson.append(plan.finding(index, "Where does the story tell us that?", reason, ""))
    return tuple(lesson)


def _facts(plan: Plan, known: list[int]) -> Iterator[Fraction | int]:
    """ "1 hour is 60 minutes" names a 1 as well."""
    for index in known:
        yield from (1, plan.values[index] * (100 if plan.is_percent(index) else 1))


def _expanded(plan: Plan, step: Step) -> Iterator[LessonStep]:
    if (
        step.result in plan.percentages
        or plan.changes_nothing(step)
        or is_in_hours_and_minutes(plan, step)
        or any(in_whole_hours(plan, plan.made_by[i]) for i in step.operands if i in plan.made_by)
    ):
        return iter(())
    if plan.relation(step).kind == "condition" and step.operation == "multiply":
        return iter(())  # The test before it has said whether the amount counts.
    if trip := journey(plan, step):
        return clock_steps(plan, step, trip)
    if step.operation in DIVISIONS:
        return remainder_steps(plan, step)
    by_operation = {"sum": sum_steps, "system": system_steps}
    by_operation |= dict.fromkeys(("multiply", "divide"), product_steps)
    return by_operation.get(step.operation, rule_steps)(plan, step)


def _concluding(plan: Plan, step: Step, last: LessonStep) -> LessonStep:
    """The last of a step's parts gives its amount, with the unit."""
    same = last.value == step.value and not step.operation.startswith("which")
    said = plan.quantity(step.result) if same else last.said
    result = plan.number(step.result) if same else last.result
    return replace(last, result=result, said=said, amount=step.result)


def _goal(plan: Plan, step: Step) -> str:
    relation, label = plan.relation(step), plan.label(step.result)
    others = {plan.label(index) for index in step.operands}
    others |= {plan.label(each.result) for each in plan.steps if each is not step}
    if step.operation == "sum":  # "The hens" does not say which of them.
        others |= {f"the {plan.noun(index)[1]}" for index in step.operands}
    if plan.candidate.origin != "reading":  # Its labels say no more than its steps do.
        return ""
    if any(user.operation == "min" for user in plan.users(step.result)):
        return ""  # An amount that a limit may yet cut is not what anyone pays.
    if relation.kind == "conversion" or step.operation == "system" or relation.cue == "pattern":
        return ""
    if label in others or _SAYS_NOTHING.fullmatch(label) or plan.asked.amounts == (step.result,):
        return ""
    if plan.amounts[step.result].dimension and names_a_unit(label):
        return (
            f"Find the number of {plan.full_noun(step.result)[1]}."  # Not "the hours in minutes".
        )
    return f"Find {plan.sought(step.result)}."


def fact_sentence(plan: Plan, index: int) -> str:
    """What makes a number usable though the story does not give it; "" if its step will say."""
    amount, label = plan.amounts[index], plan.label(index)
    if amount.source == "counted":
        listing = quote(plan.text, amount.span, 60)
        plain = amount.value == 1 or "…" in listing or re.search(r"\d", listing)
        return "" if plain else sentence(f"counting {listing} gives {plan.number(index)}")
    if plan.is_hundred(index) or (plan.is_one_whole(index) and plan.is_percent(index)):
        return "The whole is 100%."
    if plan.is_one_whole(index) or plan.is_bare(index) or amount.fact in (SIMPLER, "one-part"):
        return ""
    if place := _PLACE.fullmatch(label):
        if place[1] in ("number", "items"):
            return sentence(f"there are {plan.number(index)} in a {place[2]}")
        if (
            amount.dimension
            and not any(power < 0 for _, power in amount.dimension)
            and ":" not in amount.fact
        ):
            return sentence(f"there are {plan.number(index)} {label.removeprefix('the ')}")
        if amount.dimension:
            unit = plan.spelling.symbol(f"{place[2]}s") or place[2]
            return sentence(f"1 {unit} is {plan.quantity(index)}")
        held = plan.quantity(index) if plan.noun(index)[1] else f"{plan.number(index)} {place[1]}"
        return sentence(f"each {place[2]} has {held}")
    return sentence(f"we know {label}: {plan.quantity(index)}")
