"""Slips of method: the right calculation, carried out wrongly."""

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import zip_longest

from engine.core.model import Step
from engine.explain.lesson import Plan
from engine.explain.lesson.fractions import Mixed, all_written
from engine.explain.mistakes.mistake import Idea, Mistakes, Sum, carried, instead, plain
from engine.explain.notation import decimal_places, written

# The kind, what happened, the question to ask, and the value that it gives.
Slip = tuple[str, str, str, Fraction | int]
_LONGEST = 10**9
_COLUMNS = "Can you set it out in columns, and tell me what you do in each one?"
_SAME_SIZE = "Are the parts the same size? What does the bottom number tell us?"
_ESTIMATE = "Roughly how big should the answer be?"


def in_a_step(plan: Plan) -> Mistakes:
    for step in reversed(plan.steps):
        if plan.times_of_day.isdisjoint(step.operands) and step.result not in plan.percentages:
            for kind, happened, question, value in _slips(plan, step):
                if value != step.value and value > 0:
                    working, result = plan.working(step), plan.like(step.result, Fraction(value))
                    idea = Idea(kind, "", f"In {working}, {happened}, giving {result}.", question)
                    yield from carried(plan, idea, step.result, Sum(Fraction(value), working))


def _slips(plan: Plan, step: Step) -> Iterator[Slip]:
    if numbers := all_written(plan, step.operands, step.result):
        yield from _with_fractions(step, numbers)
        return
    values = [plan.values[index] for index in step.operands]
    places = [decimal_places(value) for value in values]
    if None in places or not all(0 < value < _LONGEST for value in values) or not values[1:]:
        return
    if step.operation == "sum":
        scale = 10 ** max(filter(None, places), default=0)
        scale = 100 if scale > 1 and plan.amounts[step.result].symbol else scale
        digits = [int(value * scale) for value in values]
        column = _adding(digits) if -1 not in step.signs else _taking(digits, step.signs)
        yield from ((*slip[:3], Fraction(slip[3], scale)) for slip in column)
        if scale > 1:
            yield from _with_decimals(values, step.signs, scale)
    elif len(values) == 2 and not any(map(plan.is_percent, step.operands)):
        if step.operation == "multiply":
            yield from _multiplying(*sorted(values, reverse=True))
        elif step.operation in ("divide", "floor", "ceil"):
            yield from _dividing(values[0], values[1], step.value)


def _columns(*numbers: int) -> list[list[int]]:
    """From the ones upwards."""
    rows = (str(number)[::-1] for number in numbers)
    return [[int(digit) for digit in column] for column in zip_longest(*rows, fillvalue="0")]


def _joined(columns: list[int]) -> int:
    return int("".join(map(str, reversed(columns))))


def _adding(numbers: list[int]) -> Iterator[Slip]:
    totals, right = [sum(column) for column in _columns(*numbers)], sum(numbers)
    dropped = _joined([total % 10 for total in totals[:-1]] + totals[-1:])
    yield "regrouping", "nothing was carried", _COLUMNS, dropped
    carry = 0
    for place, total in enumerate(totals, 1):
        if carry := (total + carry) // 10:
            yield "regrouping", "a carry was forgotten", _COLUMNS, right - carry * 10**place
            yield "regrouping", "a carry was counted twice", _COLUMNS, right + carry * 10**place
    yield "regrouping", "each column's total was written out whole", _COLUMNS, _joined(totals)
    if len(numbers) == 2 and (shift := len(str(max(numbers))) - len(str(min(numbers)))):
        misplaced = max(numbers) + min(numbers) * 10**shift
        yield "place_value", "the digits were lined up from the left", _COLUMNS, misplaced
    yield from _miscounted(right, len(totals))


def _taking(numbers: list[int], signs: tuple[int, ...]) -> Iterator[Slip]:
    right = sum(sign * number for sign, number in zip(signs, numbers, strict=True))
    if signs == (1, -1) and right > 0:
        columns = _columns(*numbers)
        happened = "the smaller digit was taken from the larger in each column, with no regrouping"
        question = "In each column, can you take the bottom digit from the top one?"
        yield "smaller_from_larger", happened, question, _joined([abs(a - b) for a, b in columns])
        happened = "a ten was borrowed, but not taken from the next column"
        yield "regrouping", happened, _COLUMNS, _joined([(a - b) % 10 for a, b in columns])
        borrowed = False
        for place, (top, bottom) in enumerate(columns, 1):
            if borrowed := top - borrowed < bottom:
                yield "regrouping", happened, _COLUMNS, right + 10**place
                yield "regrouping", "one column was reduced twice", _COLUMNS, right - 10**place
        happened = "0 was written where the top digit was too small"
        yield "regrouping", happened, _COLUMNS, _joined([max(a - b, 0) for a, b in columns])
    yield from _miscounted(right, len(str(max(numbers))))


def _miscounted(right: int, columns: int) -> Iterator[Slip]:
    question = "Can you count it again on a number line? Where does your first jump land?"
    for by in (1, -1):
        yield "off_by_one", "the count was out by one", question, right + by
    for place, name in enumerate(("tens", "hundreds", "thousands")[: columns - 1], 1):
        for by in (1, -1):
            yield (
                "regrouping",
                f"the {name} came out wrong by one",
                _COLUMNS,
                right + by * 10**place,
            )


def _with_decimals(values: list[Fraction], signs: tuple[int, ...], scale: int) -> Iterator[Slip]:
    question = "Are the decimal points lined up? What is each digit worth?"
    bare = [int(written(value).replace(".", "").replace(",", "")) for value in values]
    total = sum(sign * number for sign, number in zip(signs, bare, strict=True))
    yield "place_value", "the decimal points were not lined up", question, Fraction(total, scale)
    tails = [int(written(value).partition(".")[2] or 0) for value in values]
    whole, tail = (
        sum(s * n for s, n in zip(signs, row, strict=True))
        for row in ([int(v) for v in values], tails)
    )
    happened = "the digits after the point were worked as whole numbers"
    yield "place_value", happened, question, whole + Fraction(abs(tail), 10 ** len(str(abs(tail))))


def _multiplying(large: Fraction, small: Fraction) -> Iterator[Slip]:
    right = large * small
    if large.denominator == small.denominator == 1:
        for top, bottom in ((int(large), int(small)), (int(small), int(large))):
            digits = [column[0] for column in _columns(bottom)]
            if bottom > 10:
                happened = "the place-value zero was left out of the tens row"
                yield (
                    "missing_zero",
                    happened,
                    "Are you multiplying by ones or by tens?",
                    top * sum(digits),
                )
                yield "step_left_out", "only the ones were multiplied", _COLUMNS, top * digits[0]
            if top < 10 < bottom:
                products = [top * digit for digit in digits]
                dropped = _joined([product % 10 for product in products[:-1]] + products[-1:])
                yield "regrouping", "nothing was carried", _COLUMNS, dropped
                yield (
                    "regrouping",
                    "each product was written out whole",
                    _COLUMNS,
                    _joined(products),
                )
        if 10 < small <= large < 100:
            crossed = large // 10 * (small // 10) * 100 + large % 10 * (small % 10)
            happened = "only tens by tens and ones by ones were multiplied"
            yield "step_left_out", happened, "Can you show all four parts on a grid?", crossed
    question = "Can you count up in that times table, keeping track of the groups?"
    for group in (large, small):
        if group.denominator == 1 or right.denominator > 1:
            for by, way in ((1, "many"), (-1, "few")):
                yield (
                    "times_table",
                    f"there was one group of {written(group)} too {way}",
                    question,
                    right + by * group,
                )
    if large <= 12 and large.denominator == small.denominator == 1:
        for by in (1, -1):
            happened = f"it was mixed up with {large + by} × {small - by}"
            yield "times_table", happened, question, (large + by) * (small - by)
    for decimal, times in ((large, small), (small, large)):
        if decimal.denominator > 1 and times.denominator == 1:
            whole, _, tail = written(decimal).replace(",", "").partition(".")
            happened = "the digits after the point were multiplied as a whole number"
            yield (
                "place_value",
                happened,
                _ESTIMATE,
                Fraction(f"{int(whole) * times}.{int(tail) * times}"),
            )
            happened = "only the whole number was multiplied"
            yield "place_value", happened, _ESTIMATE, int(whole) * times + decimal % 1
    for by in (10, -10) if large > 12 and right.denominator == 1 else ():
        yield "regrouping", "the tens came out wrong by one", _COLUMNS, right + by


def _dividing(total: Fraction, by: Fraction, right: Fraction) -> Iterator[Slip]:
    if right.denominator == 1 and "0" in (digits := str(right)) and right > 0:
        happened = "a place-value zero was left out of the answer"
        yield "missing_zero", happened, _ESTIMATE, int(digits.replace("0", ""))
    if total.denominator == by.denominator == 1 and by < 10 < right:
        each = _joined([column[0] // int(by) for column in _columns(int(total))])
        yield "regrouping", "the remainder of each digit was not carried on", _COLUMNS, each
    question = "Can you check it by multiplying back?"
    for step in (1, -1) if right.denominator == 1 else ():
        yield "off_by_one", "the groups were miscounted by one", question, right + step


def _with_fractions(step: Step, numbers: list[Mixed]) -> Iterator[Slip]:
    if step.operation == "multiply" and len(numbers) == 2:
        whole, part = sorted(numbers, key=lambda number: number.top)
        if not whole.top:
            question = "Do the parts change size when there are more of them?"
            yield "fraction_method", "the bottom was multiplied too", question, part.value
            yield (
                "fraction_method",
                "the bottom was multiplied, not the top",
                question,
                part.value / (whole.whole or 1),
            )
            only = part.whole * whole.whole + Fraction(part.top, part.bottom)
            yield "fraction_method", "only the whole number was multiplied", question, only
    if step.operation != "sum":
        return
    signed = list(zip(step.signs, numbers, strict=True))
    wholes, tops = sum(s * n.whole for s, n in signed), sum(s * n.top for s, n in signed)
    bottoms = [number.bottom for number in numbers if number.top]
    if bottom := abs(sum(sign * number.bottom for sign, number in signed if number.top)):
        done = "subtracted" if -1 in step.signs else "added"
        happened = f"the denominators were {done} as well as the numerators"
        yield "added_denominators", happened, _SAME_SIZE, wholes + Fraction(abs(tops), bottom)
    for bottom in (math.lcm(*bottoms), max(bottoms), math.prod(bottoms)):
        happened = "the denominator was changed, but the numerators were not"
        yield "fraction_method", happened, _SAME_SIZE, wholes + Fraction(abs(tops), bottom)
    parts = sum((sign * (number.value % 1) for sign, number in signed), Fraction(0))
    happened = "the smaller fraction was taken from the larger, with no exchange"
    yield (
        "smaller_from_larger",
        happened,
        "Are there enough parts to take away?",
        wholes + abs(parts),
    )
    yield (
        "regrouping",
        "a whole was lost or gained",
        "How many parts make one whole?",
        wholes + parts % 1,
    )


def added_denominators(plan: Plan) -> Mistakes:
    """The one slip that is a rival too, because pupils believe in it."""
    for step in plan.steps:
        if step.operation == "sum" and (numbers := all_written(plan, step.operands, step.result)):
            for kind, happened, question, value in _with_fractions(step, numbers):
                if kind == "added_denominators" and sum(bool(n.top) for n in numbers) > 1:
                    belief = "work on the tops, and then on the bottoms"
                    idea = Idea(kind, belief, f"In {plan.working(step)}, {happened}.", question)
                    yield from carried(
                        plan, idea, step.result, Sum(Fraction(value), plan.working(step))
                    )


def in_writing(plan: Plan) -> Mistakes:
    """The right answer, written down wrongly."""
    right = plan.values[plan.asked.amounts[0]]
    if plan.times_of_day or right <= 0:
        return
    if right.denominator == 1:
        digits, question = str(right), "Can you read me your number? How many tens and ones has it?"
        idea = Idea("reversed_digits", "", "Two digits were written the wrong way round.", question)
        for at in range(len(digits) - 1):
            swapped = digits[:at] + digits[at + 1] + digits[at] + digits[at + 2 :]
            if swapped[0] != "0":
                yield from instead(
                    plan, idea, Sum(Fraction(swapped), f"{right} written as {swapped}")
                )
        idea = Idea("place_value", "", "The number was written as it sounds.", question)
        for spelled in _as_heard(int(right)):
            yield from instead(plan, idea, Sum(Fraction(spelled), f"{right} written as {spelled}"))
    if decimal_places(right) is not None:
        idea = Idea(
            "place_value",
            "",
            "The digits are right, but a zero or the decimal point is out of place.",
            _ESTIMATE,
        )
        for sign, power in (("÷", 10), ("×", 10), ("÷", 100), ("×", 100)):
            yield from instead(plan, idea, plain(right).then(sign, plain(power)))
    idea = Idea("off_by_one", "", "The answer is out by one.", "Can you check it another way?")
    for sign in "+−" if right.denominator == 1 else "":
        yield from instead(plan, idea, plain(right).then(sign, plain(1)))


def _as_heard(number: int) -> Iterator[str]:
    """Thirteen for thirty, and 1005 for a hundred and five."""
    digits = str(number)
    if 12 < number < 20:
        yield f"{digits[1]}0"
    elif number in range(30, 100, 10):
        yield f"1{digits[0]}"
    elif number > 20 and (rest := int(digits[1:])):
        yield f"{number - rest}{rest}"
