"""Percentages built from 10%, 25% or 1%, and never from a decimal."""

import math
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from engine.explain.lesson.plan import Plan
from engine.explain.lesson.step import LessonStep
from engine.explain.notation import written

Steps = Iterator[LessonStep]
_NAMES = {50: "a half", 25: "a quarter", 20: "a fifth", 10: "a tenth", 1: "a hundredth"}


def _percent(value: Fraction | int) -> str:
    return f"{written(Fraction(value))}%"


def stepping_stone(percent: Fraction, base: Fraction) -> int:
    """The easy percentage that this one is built from."""
    if percent in (25, 50, 75):
        return 25 if percent == 75 else int(percent)
    if percent % 20 == 0 and base % 10 == 5:
        return 20
    return 10 if percent % 5 == 0 else 1


def percent_of(plan: Plan, percent: Fraction, base: int, result: int) -> Steps:
    value, number = plan.values[base], plan.number(base)
    stone = stepping_stone(percent, value)

    def finding(share: Fraction, reason: str, working: str) -> LessonStep:
        question = f"What is {_percent(share)} of {number}?"
        step = plan.on_the_way(result, value * share / 100, question, reason, working)
        return replace(step, facts=(share, share / stone, stone, 100 // stone, 2))

    reason = f"{stone}% is {_NAMES[stone]}, so divide by {100 // stone}"
    reason = reason if percent == stone else f"start with {stone}%, which is {_NAMES[stone]}"
    first = finding(Fraction(stone), reason, f"{number} ÷ {100 // stone}")
    yield replace(first, part=True)
    five = stone == 10 and percent % 10 == 5
    bulk = percent - 5 * five
    last = first
    if bulk not in (0, stone):
        lots = written(bulk / stone)
        reason = f"{_percent(bulk)} is {lots} lots of {stone}%"
        yield (last := finding(bulk, reason, f"{lots} × {first.result}"))
    if five:
        half = finding(Fraction(5), "5% is half of 10%", f"{first.result} ÷ 2")
        yield replace(half, part=True)
        if bulk:
            reason = f"{_percent(percent)} is {_percent(bulk)} and 5%"
            yield finding(percent, reason, f"{last.result} + {half.result}")


def whole_from_percent(plan: Plan, percent: Fraction, part: Fraction, whole: int) -> Steps:
    stone = math.gcd(int(percent), 100) if percent.denominator == 1 else 1
    stone = stone if stone >= 5 or stone == percent else 1
    one = plan.like(whole, part)
    reason = f"{_percent(percent)} of the whole is {plan.quantity(whole, part)}. "
    if percent != stone:
        lots = written(percent / stone)
        reason += f"That is {lots} lots of {stone}%, so find {stone}%"
        question, value = f"What is {stone}% of the whole?", part * stone / percent
        first = plan.on_the_way(whole, value, question, reason, f"{one} ÷ {lots}")
        yield replace(first, part=True, facts=(stone, percent / stone))
        reason, one = "", first.result
    reason += f"The whole is 100%, which is {100 // stone} lots of {stone}%"
    question = f"How many lots of {stone}% make the whole?"
    last = plan.finding(whole, question, reason, f"{100 // stone} × {one}")
    yield replace(last, facts=(100, 100 // stone))
