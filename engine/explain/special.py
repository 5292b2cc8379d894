"""Reasons for the steps that are more than a sum, a comparison or equal groups."""

from engine.core.model import Relation, Step
from engine.explain.notation import listed, written
from engine.explain.telling import Telling, UnknownStep

_COMPARING = {
    "min": "compare the amounts and take the smallest",
    "max": "compare the amounts and take the largest",
    "which_min": "compare the amounts to see which is smallest",
    "which_max": "compare the amounts to see which is largest",
}


def one_of(telling: Telling, count: int, each: int) -> str:
    """The name of one group."""
    counted, per = telling.noun(count)[0], telling.spelling.follow(telling.amounts[each].per)
    return (counted if telling.amounts[count].dimension else "") or per or counted or "group"


def fits(telling: Telling, total: int, each: int, count: int) -> str:
    return (
        f"with {telling.quantity(each)} for each {one_of(telling, count, each)}, "
        f"see how many times {telling.number(each)} fits into {telling.number(total)}"
    )


def topping_up(telling: Telling, step: Step, relation: Relation) -> str:
    """How many more would leave nothing over."""
    last = step.operands[-1]
    over = any(s.operation == "remainder" and s.result == last for s in telling.candidate.steps)
    if not over or step.signs != (1, -1):
        return ""
    full = telling.number(step.operands[0])
    return f"see how many more will bring the {telling.number(last)} left over up to {full}"


def average(telling: Telling, step: Step, relation: Relation) -> str:
    if step.operation != "divide" or telling.label(step.result) != "the average":
        return ""
    count = telling.number(step.operands[-1])
    return f"to find the average, share the total equally among the {count} amounts"


def percentage(telling: Telling, step: Step, relation: Relation) -> str:
    first, last = step.operands[0], step.operands[-1]
    if telling.values[last] != 100:
        return ""
    if step.operation == "divide" and telling.amounts[first].noun[1] == "percent":
        return f"{telling.quantity(first)} means {telling.number(first)} out of every 100"
    if step.operation == "multiply" and telling.amounts[step.result].noun[1] == "percent":
        return f"to write {telling.number(first)} as a percentage, multiply by 100"
    return ""


def clock_step(telling: Telling, step: Step, relation: Relation) -> str:
    if relation.cue != "clock" or relation.form != "sum":
        return ""
    end, (start, *spells) = relation.left, relation.terms
    if step.result in spells:
        return f"count the minutes from {telling.number(start)} to {telling.number(end)}"
    lengths = listed([telling.quantity(index) for index in spells], "and then")
    if step.result == end:
        return f"start at {telling.number(start)} and count on {lengths}"
    return f"start at {telling.number(end)} and count back {lengths}"


def pattern(telling: Telling, step: Step, relation: Relation) -> str:
    if relation.cue != "pattern" or len(relation.terms) != 2:
        return ""
    adds = relation.form == "sum"
    before, change = relation.terms if adds else relation.terms[::-1]
    way = "is multiplied" if not adds else "goes up" if relation.signs[1] > 0 else "goes down"
    if step.result == change:
        one, next_one = telling.number(before), telling.number(relation.left)
        return f"see what the pattern {way} by from {one} to {next_one}"
    by, last = telling.number(change), telling.number(before)
    return f"the pattern {way} by {by} each time, so carry it on from {last}"


# Each gives the reason for a step of its own sort, and "" for any other.
SPECIAL = (percentage, average, topping_up, clock_step, pattern)


def condition(telling: Telling, step: Step, relation: Relation) -> str:
    if step.operation != "multiply":
        return ""
    amount = telling.quantity(step.operands[-1])
    if step.value:
        return f"the answer to that check is yes, so we count the {amount}"
    return f"the answer to that check is no, so we leave out the {amount}"


def system(telling: Telling, step: Step) -> str:
    if step.linear is None:
        raise UnknownStep("a system step needs the equation that it reduces to")
    weight, total = step.linear if step.linear[0] > 0 else (-n for n in step.linear)
    label = telling.label(step.result)
    # The parts may be of several kinds, so only a unit is named with their total.
    measured = telling.amounts[step.result].dimension
    made = telling.quantity(step.result, total) if measured else telling.like(step.result, total)
    if weight.denominator != 1:
        share = written(weight, as_fraction=True)
        return f"taken together, the facts say that {share} of {label} comes to {made}"
    parts = "1 part makes" if weight == 1 else f"{weight} equal parts make"
    naming = "" if label == "one part" else f"think of {label} as one part; "
    return f"{naming}taken together, the facts say that {parts} {made}"


def function(telling: Telling, step: Step) -> str:
    if telling.divides_exactly(step):
        return fits(telling, step.operands[0], step.operands[1], step.result)
    operation, one = step.operation, telling.noun(step.result)[0] or "group"
    numbers = [telling.number(index) for index in step.operands]
    if operation in ("above", "at_least"):
        test = "is more than" if operation == "above" else "is at least"
        return f"check whether {numbers[0]} {test} {numbers[-1]}"
    if operation == "min" and telling.relation(step).kind == "condition":
        return f"it can never be more than {numbers[-1]}, so take the smaller amount"
    tables = listed([f"in {number}s" for number in numbers])
    reasons = {
        "floor": f"only a whole {one} counts, so divide and leave out what is left over",
        "ceil": f"anything left over needs one more {one}, so divide and round up",
        "remainder": f"divide {numbers[0]} by {numbers[-1]}, and see what is left over",
        "gcd": f"to leave nothing over, find the largest number that divides {listed(numbers)}",
        "lcm": f"count up {tables}, and find the first number that is in every list",
        "round": "the question asks for a rounded number",
        **_COMPARING,
    }
    if operation not in reasons:
        raise UnknownStep(f"no words for a step of kind {operation!r}")
    return reasons[operation]
