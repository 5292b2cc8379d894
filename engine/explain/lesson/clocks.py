"""Times of day, counted on or back in jumps that stop on the hour."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise

from engine.core.model import Step
from engine.explain.lesson.plan import Plan
from engine.explain.lesson.step import LessonStep
from engine.explain.notation import counted, written

HOUR = 60


@dataclass(frozen=True, slots=True)
class Journey:
    """The times that are passed through, in the order in which they are found."""

    stops: tuple[Fraction, ...]
    length_asked: bool

    @property
    def backwards(self) -> bool:
        return self.stops[-1] < self.stops[0]


def journey(plan: Plan, step: Step) -> Journey | None:
    """None unless the step moves from a time of day, or measures between two."""
    if step.operation != "sum" or plan.changes_nothing(step):
        return None
    signed = list(zip(step.operands, step.signs, strict=True))
    times = [plan.values[index] for index, _ in signed if index in plan.times_of_day]
    if step.result in plan.times_of_day:
        stops = times[:1]
        for index, sign in signed:
            if index not in plan.times_of_day:
                stops += _moved(stops[-1], sign * plan.values[index])
        return Journey(tuple(stops), False) if len(times) == 1 and stops[1:] else None
    if len(times) != 2 or step.value <= 0:
        return None
    start = min(times) if len(signed) == 2 else times[-1]
    end = start + step.value
    if (end - times[0]) % (12 * HOUR):
        return None
    hours = (-(-start // HOUR) * HOUR, end // HOUR * HOUR)
    between = [Fraction(hour) for hour in hours if start < hour < end]
    return Journey(tuple(dict.fromkeys((start, *between, end))), True)


def _moved(start: Fraction, minutes: Fraction) -> list[Fraction]:
    """Whole hours first, then to the hour if that is passed, then the rest."""
    way = 1 if minutes > 0 else -1
    after_hours, end = start + way * (abs(minutes) // HOUR * HOUR), start + minutes
    hour = Fraction(max(after_hours, end) // HOUR * HOUR)
    passed = min(after_hours, end) < hour < max(after_hours, end)
    stops = dict.fromkeys((after_hours, *[hour] * passed, end))
    return [stop for stop in stops if stop != start]


def span(minutes: Fraction) -> str:
    hours, rest = divmod(minutes, HOUR)
    parts = [counted(Fraction(hours), "hour")] * bool(hours) + [counted(rest, "minute")] * bool(
        rest
    )
    return " ".join(parts)


def is_in_hours_and_minutes(plan: Plan, step: Step) -> bool:
    """Whether the step only turns whole hours into minutes to count on: the jumps undo that."""
    users = plan.users(step.result)
    if step.result in plan.asked.amounts or not users:
        return False
    relation = plan.relation(step)
    if relation.kind == "conversion":
        plain = step.operation == "multiply" and step.value % HOUR == 0
    else:
        makers = [plan.made_by.get(index) for index in step.operands]
        plain = step.signs == (1, 1) and any(
            plan.relation(m).kind == "conversion" for m in makers if m
        )
        plain = plain and [plan.values[i] < HOUR for i in step.operands].count(True) == 1
    return plain and all(
        user.result in plan.times_of_day or is_in_hours_and_minutes(plan, user) for user in users
    )


def in_whole_hours(plan: Plan, step: Step) -> bool:
    """Whether the step measures from one o'clock to another, and only hours are wanted."""
    trip, users = journey(plan, step), plan.users(step.result)
    if not trip or not trip.length_asked or any(stop % HOUR for stop in trip.stops):
        return False
    hours = len(users) == 1 and plan.relation(users[0]).kind == "conversion"
    return hours and users[0].value * HOUR == step.value and step.result not in plan.asked.amounts


def clock_steps(plan: Plan, step: Step, trip: Journey) -> Iterator[LessonStep]:
    if in_whole_hours(plan, step):
        working = " to ".join(map(plan.time, trip.stops))
        hours = plan.users(step.result)[0].result
        found = plan.finding(hours, "How far do we count?", "count on in hours", working)
        yield replace(found, facts=(0,))  # "2 o'clock" is 2:00.
        return
    if trip.length_asked:
        yield from _measured(plan, step, trip)
        return
    at = trip.stops[0]
    for index, direction in zip(step.operands, step.signs, strict=True):
        if index in plan.times_of_day:
            continue
        way, sign = ("back", "−") if direction < 0 else ("on", "+")
        minutes, maker = plan.values[index], plan.made_by.get(index)
        if minutes >= HOUR and not (maker and is_in_hours_and_minutes(plan, maker)):
            question, working = "How many hours is that?", counted(minutes, "minute")
            yield LessonStep(
                question, "60 minutes make 1 hour", working, span(minutes), facts=(60, 1)
            )
        stops = [at, *_moved(at, direction * minutes)]
        for start, end in pairwise(stops):
            jump, rest = abs(end - start), minutes % HOUR
            reason = f"count {way} {span(jump)}"
            if jump < rest and end != stops[-1]:
                reason = f"count {way} to the hour, which takes {span(jump)}"
            elif jump < rest:
                reason = f"that leaves {written(rest)} − {written(rest - jump)} = {span(jump)}"
            working = f"{plan.time(start)} {sign} {span(jump)}"
            question = f"Where do we get to if we count {way}?"
            yield LessonStep(question, reason, working, plan.time(end), end, facts=(jump,))
        at = stops[-1]


def _measured(plan: Plan, step: Step, trip: Journey) -> Iterator[LessonStep]:
    jumps: list[str] = []
    for start, end in pairwise(trip.stops):
        jump = end - start
        reason = "count on to the next hour" if end != trip.stops[-1] else "count on to the end"
        if jump >= HOUR:
            reason = f"count on {span(jump)}, with 60 minutes in each hour"
        question, working = "How long is the next jump?", f"{plan.time(start)} to {plan.time(end)}"
        if not jumps:
            question = (
                "How long is it to the next hour?" if trip.stops[2:] else "How far do we count?"
            )
        jumps.append(written(jump))
        on_the_hour = (0, end // HOUR % 24, end // HOUR % 12 or 12)
        said, facts = counted(jump, "minute"), (HOUR, jump // HOUR, *on_the_hour)
        yield LessonStep(question, reason, working, jumps[-1], jump, said, facts=facts)
    if jumps[1:]:
        yield plan.finding(
            step.result, "How long is that in all?", "add the jumps", " + ".join(jumps)
        )
