"""The models that are not bars: time lines, number lines, rectangles and triangles."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import accumulate, pairwise

from engine.core.model import Relation, Step
from engine.explain.lesson import Plan
from engine.explain.lesson.clocks import Journey, journey, span
from engine.explain.lesson.rules import neighbours
from engine.explain.models.picture import UNKNOWN, Brace, Line, Shape, Stop
from engine.explain.models.stage import Stage

_MEASURES = ("area", "perimeter", "volume")


def shape_steps(plan: Plan) -> list[Relation]:
    """The relations that a drawing of a shape stands for."""
    relations = dict.fromkeys(r for step in plan.steps for r in plan.relations(step))
    drawn = [r for r in relations if r.kind == "formula" and r.cue in _MEASURES and _sides(plan, r)]
    inner = {i for r in drawn for i in (r.left, *r.terms)}
    halved = [r for r in relations if r.cue == "half" and r.left in inner]
    halved += [r for r in relations if r.cue == "perimeter" and r.form == "sum" and r.left in inner]
    return list(dict.fromkeys((*drawn, *halved)))


def _sides(plan: Plan, relation: Relation) -> tuple[int, ...]:
    """The sides of the shape that the relation measures; none if it cannot be drawn."""
    sides = tuple(i for i in relation.terms if plan.amounts[i].source != "pack")
    if relation.form == "sum":
        sides = sides if len(sides) == 3 and -1 not in relation.signs else ()
    elif len(sides) < len(relation.terms):
        times = next(plan.values[i] for i in relation.terms if i not in sides)
        relations = (r for step in plan.steps for r in plan.relations(step))
        halves = [r.terms for r in relations if r.form == "sum" and (r.left,) == sides]
        sides = sides * 2 if times == 4 else next(iter(halves), ()) if times == 2 else ()
    known = all(plan.values.get(index, 0) > 0 for index in sides)
    return sides if known and len(sides) in (2, 3) else ()


def shapes(stage: Stage) -> Iterator[Shape]:
    plan, relations = stage.plan, shape_steps(stage.plan)
    merged: dict[frozenset[int], Shape] = {}
    for relation in relations:
        if not (sides := _sides(plan, relation)) or relation.cue == "half":
            continue
        halved = next((r for r in relations if r.cue == "half" and r.left == relation.left), None)
        measure = halved.terms[-1] if halved else relation.left
        across, up, *third = (
            sides if halved or sides[2:] else sorted(sides, key=lambda i: -plan.values[i])
        )
        inside = f"{relation.cue} {stage.text(measure, counted=True)}".strip()
        if earlier := merged.get(frozenset(sides)):
            inside = f"{earlier.inside}, {inside}"
        slant = "".join(stage.text(index, counted=True) for index in third)
        merged[frozenset(sides)] = Shape(
            "triangle" if halved or relation.form == "sum" else "rectangle",
            plan.values[up] / plan.values[across],
            stage.text(across, counted=True),
            stage.text(up, counted=True),
            inside,
            f"by {slant}" if slant and relation.cue == "volume" else slant,
        )
    yield from merged.values()


def lines(stage: Stage) -> Iterator[Line]:
    plan = stage.plan
    for step in plan.steps:
        if (trip := journey(plan, step)) and trip.stops[0] != trip.stops[-1]:
            yield _time_line(stage, step, trip)
        elif step.operation == "round" and len(plan.steps) == 1:
            yield _rounding_line(stage, step)
        elif (
            step.operation == "sum"
            and min(plan.values[i] for i in (*step.operands, step.result)) < 0
        ):
            yield _number_line(stage, step)


def _time_line(stage: Stage, step: Step, trip: Journey) -> Line:
    plan, told = stage.plan, stage.lesson[: 0 if stage.blank else stage.told]
    first, last = trip.stops[0], trip.stops[-1]
    if trip.length_asked:
        done = sum(" to " in each.working for each in told)
        reached = len(trip.stops) if done else 0
    else:
        done = reached = sum(any(each.value == stop for each in told) for stop in trip.stops[1:])
    jumps = {max(pair): span(abs(pair[1] - pair[0])) for pair in list(pairwise(trip.stops))[:done]}
    times = {stop: plan.time(stop) for stop in trip.stops[: reached + 1]}
    times[last] = plan.time(last) if trip.length_asked else stage.text(step.result)
    order = sorted(trip.stops)
    low, high = order[0], order[-1]
    asked = {last: not trip.length_asked and stage.is_asked(step.result)}
    stops = tuple(
        Stop(
            # Halfway to even spacing, so that a short jump has room for its words.
            ((time - low) / (high - low) + Fraction(order.index(time), len(order) - 1)) / 2,
            text if not stage.blank or text == UNKNOWN else "",
            jumps.get(time, "").replace("minutes", "min").replace("minute", "min"),
            asked.get(time, False),
        )
        for time, text in sorted(times.items())
    )
    lengths = (
        [step.result]
        if trip.length_asked
        else [i for i in step.operands if plan.values[i] != first or i not in plan.times_of_day]
    )
    text = " + ".join(filter(None, (stage.text(index, counted=True) for index in lengths)))
    return Line(
        stops, Brace(Fraction(0), Fraction(1), text, stage.is_asked(lengths[0])), "time line"
    )


def _rounding_line(stage: Stage, step: Step) -> Line:
    plan, (low, high) = stage.plan, neighbours(stage.plan, step)
    known = stage.is_known(step.result) and not stage.blank
    stops = [
        Stop(
            Fraction(end == high),
            plan.like(step.result, end) if known else UNKNOWN,
            "",
            known and end == step.value,
        )
        for end in (low, high)
    ]
    place = (plan.values[step.operands[0]] - low) / (high - low)
    middle = [Stop(place, stage.text(step.operands[0]))] * bool(place)
    return Line((stops[0], *middle, stops[1]))


def _number_line(stage: Stage, step: Step) -> Line:
    """Bars cannot go below zero."""
    plan, relation = stage.plan, stage.plan.relation(step)
    moves = [s * plan.values[i] for i, s in zip(relation.terms, relation.signs, strict=True)]
    start, *_, end = list(accumulate(moves)) * 2
    points = {Fraction(0): Stop(Fraction(0), "0")}
    for value, index in ((start, relation.terms[0]), (end, relation.left)):
        points[value] = Stop(value, stage.text(index), "", stage.is_asked(index))
    low, width = min(points), (max(points) - min(points)) or 1
    stops = tuple(Stop((v - low) / width, s.text, "", s.asked) for v, s in sorted(points.items()))
    text = ", ".join(filter(None, map(stage.text, relation.terms[1:])))
    ends = sorted((value - low) / width for value in (start, end))
    return Line(stops, Brace(ends[0], ends[1], text, any(map(stage.is_asked, relation.terms[1:]))))
