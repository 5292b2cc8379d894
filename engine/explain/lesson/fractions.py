"""Fractions the school way: one part first, a common denominator, and simplifying as a step."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from engine.explain.lesson.plan import Plan
from engine.explain.lesson.step import LessonStep
from engine.explain.notation import decimal_places, listed
from engine.explain.telling import expression

Steps = Iterator[LessonStep]
_WRITTEN = re.compile(r"(?:(\d+) )?(\d+)/(\d+)|(\d+)")
_NAMES = "halves thirds quarters fifths sixths sevenths eighths ninths tenths elevenths twelfths"
_PARTS = dict(enumerate(_NAMES.split(), 2)) | {16: "sixteenths", 20: "twentieths"}


@dataclass(frozen=True, slots=True)
class Mixed:
    """A number as it is written, which may not be its simplest form: 3 5/4."""

    whole: int
    top: int = 0
    bottom: int = 1

    def __str__(self) -> str:
        part = f"{self.top}/{self.bottom}" if self.top else ""
        return f"{self.whole or ''} {part}".strip() or "0"

    @property
    def value(self) -> Fraction:
        return self.whole + Fraction(self.top, self.bottom)

    def over(self, bottom: int) -> "Mixed":
        return Mixed(self.whole, self.top * bottom // self.bottom, bottom)

    @property
    def improper(self) -> "Mixed":
        return Mixed(0, self.whole * self.bottom + self.top, self.bottom)


def as_written(plan: Plan, index: int) -> Mixed | None:
    """None for a decimal, money, a percentage or a number below zero."""
    found = _WRITTEN.fullmatch(plan.number(index).replace(",", ""))
    if found is None:
        return None
    return Mixed(int(found[4])) if found[4] else Mixed(*(int(n or 0) for n in found.groups()[:3]))


def fraction_at(plan: Plan, index: int) -> Mixed | None:
    number = as_written(plan, index)
    return number if number and number.top else None


def all_written(plan: Plan, operands: Sequence[int], result: int) -> list[Mixed]:
    """The operands, if this is a calculation with fractions and nothing else; otherwise none."""
    numbers = [number for index in operands if (number := as_written(plan, index))]
    fits = len(numbers) == len(operands) and as_written(plan, result)
    return numbers if fits and any(number.top for number in numbers) else []


def _step(question: str, reason: str, working: object, result: Mixed, *facts: int) -> LessonStep:
    return LessonStep(question, reason, str(working), str(result), result.value, facts=facts)


def simplified(number: Mixed) -> Steps:
    """From a result as it first comes out to its simplest form."""
    if number.top >= number.bottom:
        wholes, top = divmod(number.top, number.bottom)
        tidy = Mixed(number.whole + wholes, top, number.bottom)
        reason = f"every {number.bottom}/{number.bottom} makes one whole"
        yield _step("How many wholes is that?", reason, number, tidy)
        number = tidy
    if number.top and (factor := math.gcd(number.top, number.bottom)) > 1:
        tidy = Mixed(number.whole, number.top // factor, number.bottom // factor)
        reason = f"{factor} goes into both {number.top} and {number.bottom}, so simplify"
        yield _step("Can the fraction be made simpler?", reason, number, tidy, factor)


def alike(numbers: Sequence[Mixed]) -> Steps:
    """Rewrites each fraction with the common denominator."""
    bottoms = sorted({number.bottom for number in numbers if number.top})
    bottom = math.lcm(*bottoms)
    parts = f"in {_PARTS[bottom]}" if bottom in _PARTS else f"with {bottom} at the bottom"
    others = listed([str(each) for each in bottoms if each != bottom])
    reason = f"the parts must be the same size. {bottom} is a multiple of {others}, so write"
    for number in dict.fromkeys(numbers):
        if number.top and number.bottom != bottom:
            question = f"How can {number} be written with the common denominator?"
            yield _step(question, f"{reason} {number} {parts}", number, number.over(bottom), bottom)
            reason = "also write"


def added(numbers: Sequence[Mixed], signs: Sequence[int], question: str, reason: str) -> Steps:
    yield from alike(numbers)
    bottom = math.lcm(*(number.bottom for number in numbers))
    first, *rest = (number.over(bottom) for number in numbers)
    tops = sum(sign * n.top for sign, n in zip(signs, (first, *rest), strict=True))
    if tops < 0:
        wholes = -(tops // bottom)
        swapped = Mixed(first.whole - wholes, first.top + wholes * bottom, bottom)
        if swapped.whole >= 0:
            why = f"one whole is {bottom}/{bottom}"
            why += "" if first.value == 1 else ", so exchange to have enough parts"
            yield _step("Are there enough parts to take away?", why, first, swapped)
            first, tops = swapped, tops + wholes * bottom
    whole = sum(sign * n.whole for sign, n in zip(signs, (first, *rest), strict=True))
    result = Mixed(whole, tops, bottom)
    if min(whole, tops) < 0:
        result = Mixed(0, whole * bottom + tops, bottom)
    yield _step(
        question, reason, expression("sum", [str(n) for n in (first, *rest)], signs), result
    )
    yield from simplified(result)


def _without_wholes(numbers: Sequence[Mixed]) -> Steps:
    for number in dict.fromkeys(numbers):
        if number.whole and number.top:
            reason = f"one whole is {number.bottom}/{number.bottom}, so write it as one fraction"
            yield _step(f"What is {number} as one fraction?", reason, number, number.improper)


def multiplied(numbers: Sequence[Mixed], question: str, reason: str) -> Steps:
    yield from _without_wholes(numbers)
    shown = [str(number.improper if number.top else number) for number in numbers]
    tops, bottoms = [n.improper.top for n in numbers], [n.bottom for n in numbers]
    result = Mixed(0, math.prod(tops), math.prod(bottoms))
    how = "Multiply the tops, then the bottoms" if min(bottoms) > 1 else "Multiply only the top"
    yield _step(question, f"{reason}. {how}", " × ".join(shown), result)
    yield from simplified(result)


def divided(total: Mixed, by: Mixed, question: str, reason: str) -> Steps:
    yield from _without_wholes((total, by))
    if not by.top:
        total, working = total.improper, f"{total.improper} ÷ {by}"
        if total.top % by.whole == 0:
            result = Mixed(0, total.top // by.whole, total.bottom)
        else:
            result = Mixed(0, total.top, total.bottom * by.whole)
            reason += f". The parts get {by} times smaller, so multiply the bottom"
        yield _step(question, reason, working, result)
        yield from simplified(result)
        return
    yield from alike([number.improper for number in (total, by) if number.top])
    bottom = math.lcm(total.bottom, by.bottom)
    many, each = (number.improper.over(bottom) for number in (total, by))
    if not total.top:
        why = f"one whole is {bottom}/{bottom}"
        yield _step(f"How many parts are in {total}?", why, total, many)
    whole, rest = divmod(many.top, each.top)
    result = Mixed(0, many.top, each.top) if rest else Mixed(whole)
    reason += ". The parts are the same size, so divide the tops"
    yield _step(question, reason, f"{many.top} ÷ {each.top}", result)
    yield from simplified(result)


def out_of(part: int, whole: int, reason: str) -> Steps:
    fraction = Mixed(0, part, whole)
    yield LessonStep("What is the part, and what is the whole?", reason, "", str(fraction))
    yield from simplified(fraction)


def splits_neatly(plan: Plan, fraction: Mixed, base: int) -> bool:
    """Whether one part of the base can be found with no more fractions."""
    part = plan.values[base] / fraction.bottom
    if fraction_at(plan, base):
        return False
    return (
        part.denominator == 1
        or (not plan.in_fractions and decimal_places(part) is not None)
        or (bool(plan.amounts[base].symbol) and (part * 100).denominator == 1)
    )


def fraction_of(plan: Plan, fraction: Mixed, base: int, like: int, whole: str = "") -> Steps:
    """`whole` is how to write the base, if not as the chain does."""
    value, bottom = plan.values[base], fraction.bottom
    number, said = whole or plan.number(base), whole or plan.quantity(base)
    lead = f"start with 1/{bottom}. Split" if fraction.top > 1 else f"for 1/{bottom}, split"
    reason, question = (
        f"{lead} {said} into {bottom} equal parts",
        f"What is 1/{bottom} of {number}?",
    )
    last = plan.on_the_way(like, value / bottom, question, reason, f"{number} ÷ {bottom}")
    yield replace(last, part=True, facts=(Fraction(1, bottom), bottom))
    share, top = value * fraction.top / bottom, fraction.top
    if top > 1:
        reason, working = f"{top}/{bottom} is {top} of those parts", f"{top} × {last.result}"
        yield (last := plan.on_the_way(like, share, "How many parts do we need?", reason, working))
    if fraction.whole:
        wholes = number if fraction.whole == 1 else f"{fraction.whole} × {number}"
        question = "What about the wholes?"
        reason = "add the one whole" if fraction.whole == 1 else f"add the {fraction.whole} wholes"
        total = value * fraction.value
        yield plan.on_the_way(like, total, question, reason, f"{wholes} + {last.result}")


def whole_from(plan: Plan, fraction: Mixed, part: int, whole: int) -> Steps:
    yield from _without_wholes([fraction])
    top, bottom, one = fraction.improper.top, fraction.bottom, plan.number(part)
    reason = f"{fraction.improper} of the whole is {plan.quantity(part)}. "
    if top > 1:
        reason += f"That is {top} equal parts, so find one part"
        question, value = f"What is 1/{bottom} of the whole?", plan.values[part] / top
        first = plan.on_the_way(whole, value, question, reason, f"{one} ÷ {top}")
        yield replace(first, part=True)
        reason, one = "", first.result
    reason += f"The whole is {bottom} parts"
    yield plan.finding(whole, "How many parts make the whole?", reason, f"{bottom} × {one}")
