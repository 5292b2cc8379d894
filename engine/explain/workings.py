"""Words for a working that no reader has verified: what it does, and why one fails."""

from engine.core.model import Dimension, Step
from engine.explain.notation import listed
from engine.explain.telling import Telling
from engine.gate.flaw import Flaw

_MOST_STEPS_TOLD = 3
_DOING = {
    "multiply": "multiply {} by {}",
    "divide": "divide {} by {}",
    "floor": "divide {} by {} and round down",
    "ceil": "divide {} by {} and round up",
    "remainder": "divide {} by {} and take what is left over",
    "round": "round {} to the nearest {}",
}
_FINDING = {
    "gcd": "the greatest common factor",
    "lcm": "the least common multiple",
    "min": "the smallest",
    "max": "the largest",
    "which_min": "the smallest",
    "which_max": "the largest",
}


def in_words(telling: Telling) -> str:
    """ "Take the 19 passengers that got off from the 46 passengers"."""
    steps, asked = telling.candidate.steps, telling.candidate.asked
    assert asked is not None
    if not steps:
        amounts = [_amount(telling, index, None) for index in asked.amounts]
        return f"compare {' with '.join(amounts)}" if amounts[1:] else f"it is just {amounts[0]}"
    if len(steps) > _MOST_STEPS_TOLD or any(step.operation == "system" for step in steps):
        given = [telling.quantity(at) for at in telling.givens() if telling.amounts[at].span]
        return f"work from {listed(list(dict.fromkeys(given)))}"
    previous = (None, *(step.result for step in steps))
    return ", then ".join(_step(telling, *pair) for pair in zip(steps, previous, strict=False))


def _step(telling: Telling, step: Step, previous: int | None) -> str:
    amounts = [_amount(telling, index, previous) for index in step.operands]
    if step.operation == "sum":
        added = [amount for amount, sign in zip(amounts, step.signs, strict=True) if sign > 0]
        if taken := amounts[len(added) :]:
            return f"take {listed(taken)} from {' plus '.join(added) or '0'}"
        return f"add {listed(added[1:])} to that" if added[0] == "that" else f"add {listed(added)}"
    if step.operation == "multiply" and min(telling.values[at] for at in step.operands) < 1:
        part, *whole = sorted(step.operands, key=telling.values.__getitem__)
        if telling.relation(step).kind == "scale" and whole[:1] == whole:
            return f"find {telling.number(part)} of {_amount(telling, whole[0], previous)}"
    if step.operation == "multiply" and "that" in amounts:
        amounts.sort(key=lambda amount: amount != "that")
    if step.operation in _DOING:
        return _DOING[step.operation].format(amounts[0], listed(amounts[1:], "and by"))
    return f"find {_FINDING.get(step.operation, 'the larger')} of {listed(amounts)}"


def _amount(telling: Telling, index: int, previous: int | None) -> str:
    if index == previous:
        return "that"
    # "The passengers that got off" is "the 19 passengers that got off".
    quantity, label, things = telling.quantity(index), telling.label(index), telling.noun(index)[1]
    before, named, after = label.partition(f" {things}")
    given = telling.amounts[index].source == "text" and telling.values[index] != 1
    plain = things and named and (before == "the" or before.endswith("'s"))
    return f"{before} {quantity}{after}" if given and plain else quantity


def working_flaw(telling: Telling, flaw: Flaw) -> str:
    """What the gate found, in a sentence with no full stop; "" if it needs no words of its own."""
    if flaw.check == "ungrounded" and flaw.amount is not None:
        number = telling.number(flaw.amount)
        return f"{number} is not in the story, and is neither a known fact nor an earlier result"
    if flaw.step is None:
        return ""
    step = telling.candidate.steps[flaw.step]
    working = telling.working(step)
    if flaw.check == "arithmetic" and flaw.value is not None:
        right, said = (telling.like(step.result, value) for value in (flaw.value, step.value))
        return (
            f"{working} is not {said}" if right == working else f"{working} is {right}, not {said}"
        )
    if flaw.check == "arithmetic":
        return f"{working} has no single result"
    if flaw.check == "zero_division":
        return f"{working} would mean dividing by zero"
    return _clash(telling, step) if flaw.check == "units" else ""


def _clash(telling: Telling, step: Step) -> str:
    kinds = {telling.amounts[at].dimension: _kind(telling, at) for at in step.operands}
    units = {_above(dimension) for dimension in kinds} - {()}
    asked = telling.candidate.asked
    adds = step.operation not in ("multiply", "divide", "floor", "ceil")
    if (adds and len(kinds) > 1) or len(units) > 1 or not asked or step.result not in asked.amounts:
        return f"in {telling.working(step)} the units clash: {listed(list(kinds.values()))}"
    return f"{telling.working(step)} does not give {_kind(telling, step.result)}, as asked"


def _above(dimension: Dimension) -> Dimension:
    return tuple(item for item in dimension if item[1] > 0)


def _kind(telling: Telling, index: int) -> str:
    noun, per = telling.noun(index)[1] or "a plain number", telling.amounts[index].per
    return f"{noun} per {telling.spelling.follow(per)}" if per else noun
