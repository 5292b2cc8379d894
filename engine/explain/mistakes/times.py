"""Misconceptions about clock times."""

from fractions import Fraction

from engine.explain.lesson import Plan
from engine.explain.lesson.clocks import HOUR, journey, span
from engine.explain.mistakes.mistake import Idea, Mistakes, Sum, instead

_DECIMAL = Idea(
    "hundred_minutes",
    "work as if an hour had 100 minutes",
    "The times were worked as ordinary numbers, with 100 minutes in an hour.",
    "How many minutes are there in an hour?",
)
_APART = Idea(
    "smaller_from_larger",
    "take the hours and the minutes apart",
    "In the minutes, the smaller number was taken from the larger.",
    "Can you count on to the next hour first?",
)
_HOUR_OUT = Idea(
    "hour_miscounted",
    "",
    "The minutes are right, but an hour was lost or gained.",
    "Where do you pass the hour?",
)
_MISCOUNTED = Idea(
    "minutes_miscounted",
    "",
    "One jump of five or ten minutes was lost or gained.",
    "Can you show me your jumps on a time line?",
)
_JUMPS = (5, -5, 10, -10)


def clocks(plan: Plan) -> Mistakes:
    for step in plan.steps:
        if (trip := journey(plan, step)) and plan.asked.amounts == (step.result,):
            find = _lengths if trip.length_asked else _times
            yield from find(plan, trip.stops[0], trip.stops[-1])


def _lengths(plan: Plan, start: Fraction, end: Fraction) -> Mistakes:
    length, difference = end - start, _as_number(end) - _as_number(start)
    apart = (end // HOUR - start // HOUR) * HOUR + abs(end % HOUR - start % HOUR)
    wrong = [(_DECIMAL, difference), (_DECIMAL, _as_minutes(difference)), (_APART, apart)]
    wrong += [(_DECIMAL._replace(belief=""), _as_number(length))]
    wrong += [(_HOUR_OUT, length + HOUR), (_HOUR_OUT, length - HOUR)]
    wrong += [(_MISCOUNTED, length + jump) for jump in _JUMPS]
    first, last = plan.time(start), plan.time(end)
    for idea, value in wrong:
        breaks = f"that many minutes after {first} is {plan.time(start + value)}, not {last}"
        yield from instead(plan, idea, Sum(value, f"{last} − {first}"), breaks)


def _times(plan: Plan, start: Fraction, end: Fraction) -> Mistakes:
    way, length, first = 1 if end > start else -1, abs(end - start), plan.time(start)
    sign, other, wrongly, due = (
        ("+", "−", "back", "later") if way > 0 else ("−", "+", "on", "earlier")
    )
    message, question = f"The time was counted {wrongly} instead.", "Should it be earlier or later?"
    turned, value = (
        Idea("wrong_operation", f"count {wrongly} instead", message, question),
        start - way * length,
    )
    breaks = f"but the time has to be {due} than {first}"
    yield from instead(plan, turned, Sum(value, f"{first} {other} {span(length)}"), breaks)
    wrong = []
    for moved in (length, _as_number(length)):
        number = _as_number(start) + way * moved
        # "10:70" is no time at all, and so no rival.
        idea = _DECIMAL._replace(belief=_DECIMAL.belief * (number % 100 < HOUR and moved < 100))
        wrong.append((idea, _as_minutes(number)))
    crosses = (start + way * (length % HOUR)) // HOUR != start // HOUR
    wrong.append(
        (_HOUR_OUT._replace(belief="forget that the hour changes" * crosses), end - way * HOUR)
    )
    wrong += [(_HOUR_OUT, end + way * HOUR), *((_MISCOUNTED, end + jump) for jump in _JUMPS)]
    for idea, value in wrong:
        took = span(abs(value - start)) or "no time"
        breaks = f"that is {took} from {first}, not {span(length)}"
        yield from instead(plan, idea, Sum(value, f"{first} {sign} {span(length)}"), breaks)


def _as_number(minutes: Fraction) -> Fraction:
    """2:35 as 235."""
    return minutes // HOUR * 100 + minutes % HOUR


def _as_minutes(number: Fraction) -> Fraction:
    return number // 100 * HOUR + number % 100
