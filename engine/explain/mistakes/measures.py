"""Misconceptions about remainders, units, shapes, factors and rounding."""

import math
from collections.abc import Iterator
from fractions import Fraction

from engine.explain.lesson import Plan
from engine.explain.lesson.remainders import DIVISIONS
from engine.explain.lesson.rules import neighbours
from engine.explain.mistakes.mistake import (
    Idea,
    Mistake,
    Mistakes,
    Sum,
    amount,
    carried,
    instead,
    pairs,
    plain,
)
from engine.explain.notation import listed, written

LEFT_OVER = "What happens in the story to the ones that are left over?"
_UNITS = "Which unit is each number in, and which unit does the question ask for?"
_SWAPPED = Idea(
    "factor_for_multiple",
    "",
    "Factors and multiples were mixed up.",
    "Must the answer go into the numbers, or must the numbers go into it?",
)
_NOT_GREATEST = Idea(
    "not_the_greatest",
    "take any common factor",
    "This is a common factor, but not the greatest.",
    "Is there a bigger number that works?",
)
_NOT_LEAST = Idea(
    "not_the_least",
    "multiply the numbers",
    "This is a common multiple, but not the smallest.",
    "Is there a smaller number that works?",
)
_ROUNDED = Idea(
    "rounded_wrongly",
    "round the other way",
    "It was rounded the wrong way.",
    "Which round number is it nearer to?",
)
_CHOSEN = Idea(
    "comparison_reversed",
    "",
    "The amounts were compared the wrong way.",
    "Does the question ask for the bigger or the smaller? What does each one come to?",
)


def remainders(plan: Plan) -> Mistakes:
    for step in pairs(plan, *DIVISIONS, "divide"):
        total, by = (amount(plan, index) for index in step.operands)
        if not 0 < by.value < total.value or not total.value % by.value:
            continue
        whole, rest = divmod(total.value, by.value)
        division, story = f"{total.text} ÷ {by.text}", step.operation in DIVISIONS
        dropped = ("remainder_dropped", "drop the remainder", "The remainder was dropped.")
        if step.operation == "remainder":
            message = (
                "This is the number of full groups, but the question is about what is left over."
            )
            dropped = ("groups_for_remainder", "give the number of full groups", message)
        rounded = (
            "remainder_rounded_up",
            "count the remainder as one more",
            "The remainder was counted as one more group.",
        )
        given = (
            "remainder_as_answer",
            "give the remainder",
            "The remainder was given as the answer.",
        )
        split = (
            "remainder_as_fraction",
            "split the remainder",
            "The remainder was split, but must stay whole.",
        )
        missing = ("remainder_as_answer", "", "This is how many more would fill another group.")
        used = ("stopped_early", "", "This is how many are in the full groups.")
        joined = ("remainder_as_decimal", "", "The remainder was written after a decimal point.")
        for (kind, belief, message), wrong in (
            (dropped, Sum(Fraction(whole), f"{division}, rounded down")),
            (rounded, Sum(Fraction(whole + 1), f"{division}, rounded up")),
            (given, Sum(rest, f"remainder of {division}")),
            (split, total.then("÷", by)),
            (used, plain(whole).then("×", by)),
            (missing, by.then("−", plain(rest))),
            (
                joined,
                Sum(whole + rest / 10 ** len(str(int(rest))), f"{whole} remainder {written(rest)}"),
            ),
        ):
            shown = story and (kind, step.operation) != ("remainder_rounded_up", "remainder")
            yield from carried(
                plan, Idea(kind, belief * shown, message, LEFT_OVER), step.result, wrong
            )


def units(plan: Plan) -> Mistakes:
    for step in pairs(plan, "multiply", "divide"):
        relation = plan.relation(step)
        if relation.kind != "conversion" or len(relation.terms) != 2:
            continue
        fact = plan.groups(relation)[1]
        kept = next((index for index in step.operands if index != fact), fact)
        unit, given = plan.full_noun(step.result)[1] or "the other unit", amount(plan, kept)
        if plan.is_hundred(fact):
            continue
        message = f"{plan.quantity(kept)} was not changed into {unit}."
        yield from carried(
            plan,
            Idea("unit_not_converted", "leave the units as they are", message, _UNITS),
            step.result,
            given,
        )
        sign, other = ("×", "÷") if step.operation == "multiply" else ("÷", "×")
        right = plan.values[fact]
        for size in (100, 10, 1000, 60, 12):
            if size != right and (size in (100, 10, 1000) or right == 24):
                message = f"The units were changed with {size}, not with {written(right)}."
                likely = size == (10 if right == 100 else 100) and right in (60, 100, 1000)
                question = "How many of the small unit make one of the large unit?"
                idea = Idea(
                    "wrong_conversion", f"change the units with {size}" * likely, message, question
                )
                yield from carried(plan, idea, step.result, given.then(sign, plain(size)))
        idea = Idea("wrong_conversion", "", "The units were changed the wrong way round.", _UNITS)
        yield from carried(plan, idea, step.result, given.then(other, amount(plan, fact)))


def shapes(plan: Plan) -> Mistakes:
    question = "Are you measuring round the edge, or the space inside?"
    for step in pairs(plan, "multiply", "divide"):
        relation, maker = plan.relation(step), plan.made_by.get(step.operands[-1])
        first, second = (amount(plan, index) for index in step.operands)
        sides = [amount(plan, i) for i in step.operands if plan.amounts[i].source != "pack"]
        if relation.cue == "area" and step.operation == "multiply":
            idea = Idea(
                "area_for_perimeter",
                "find the perimeter",
                "This is the perimeter, not the area.",
                question,
            )
            yield from carried(plan, idea, step.result, first.then("+", second).then("×", plain(2)))
        elif relation.cue == "perimeter" and step.operation == "multiply":
            sides = [amount(plan, i) for i in maker.operands] if maker else sides
            idea = Idea(
                "area_for_perimeter",
                "find the area",
                "This is the area, not the perimeter.",
                question,
            )
            yield from carried(plan, idea, step.result, sides[0].then("×", sides[-1]))
            idea = Idea("step_left_out", "", "One side was left out.", "How many sides are there?")
            for side in sides:
                yield from carried(
                    plan,
                    idea,
                    step.result,
                    Sum(step.value, plan.working(step), "×").then("−", side),
                )
        elif relation.cue == "perimeter":
            message = "The perimeter was not shared between all the sides."
            idea = Idea(
                "step_left_out", "count each side only once", message, "How many sides are there?"
            )
            yield from carried(
                plan, idea, step.result, first if second.value == 2 else first.then("÷", plain(2))
            )


def rules(plan: Plan) -> Mistakes:
    for step in plan.steps:
        values = [plan.values[index] for index in step.operands]
        if step.operation in ("gcd", "lcm") and min(values) > 0:
            find = _factors if step.operation == "gcd" else _multiples
            for idea, value, working, breaks in find([int(value) for value in values]):
                yield from instead(plan, idea, Sum(Fraction(value), working), breaks)
        elif step.operation == "round":
            for end in neighbours(plan, step):
                away, half = written(abs(end - values[0])), written(values[1] / 2)
                breaks = f"{written(end)} is {away} away, but the nearest is less than {half} away"
                breaks = "a number that is halfway is rounded up" if away == half else breaks
                yield from instead(
                    plan, _ROUNDED, Sum(end, f"{written(values[0])} rounded"), breaks
                )
        elif step.operation.startswith("which") and plan.asked.form == "choice":
            for at in range(len(plan.asked.options)):
                yield Mistake(
                    _CHOSEN, (Fraction(at),), f"compare {listed(list(map(written, values)))}"
                )


def _factors(numbers: list[int]) -> Iterator[tuple[Idea, int, str, str]]:
    told, factor, multiple = listed(list(map(str, numbers))), math.gcd(*numbers), math.lcm(*numbers)
    idea = _SWAPPED._replace(belief="find a common multiple")
    yield idea, multiple, f"a multiple of {told}", f"{multiple} does not go into {min(numbers)}"
    for smaller in range(min(factor // 2, 100), 1, -1):
        if factor % smaller == 0:
            breaks = f"{smaller} goes into {told}, but so does a bigger number"
            yield _NOT_GREATEST, smaller, f"a factor of {told}", breaks


def _multiples(numbers: list[int]) -> Iterator[tuple[Idea, int, str, str]]:
    told, factor, product = listed(list(map(str, numbers))), math.gcd(*numbers), math.prod(numbers)
    idea = _SWAPPED._replace(belief="find a common factor")
    yield idea, factor, f"a factor of {told}", f"{max(numbers)} does not go into {factor}"
    breaks = f"{told} go into {product}, but into a smaller number too"
    yield _NOT_LEAST, product, " × ".join(map(str, numbers)), breaks
