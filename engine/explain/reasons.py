"""Why each step is taken, in terms of the story and never of a keyword."""

from collections.abc import Callable

from engine.explain.notation import listed, sentence, written
from engine.explain.telling import Telling, UnknownStep, mid_sentence
from engine.model import Relation, Step

_OPPOSITES = [
    ("older", "younger"),
    ("taller", "shorter"),
    ("longer", "shorter"),
    ("heavier", "lighter"),
    ("higher", "lower"),
    ("wider", "narrower"),
    ("deeper", "shallower"),
    ("faster", "slower"),
    ("warmer", "colder"),
]
_LESSER = {"fewer", "less", "cheaper", "smaller", *(low for _, low in _OPPOSITES)}
_BE = (" is", " are", " was", " were", " am", " be")
_TIMES = {"2": "twice", "3": "three times", "4": "four times", "5": "five times"}
_SCALING = {"2": "double", "3": "triple"}


def step_sentence(telling: Telling, step: Step) -> str:
    """The reason, the arithmetic, and on the way to the answer, what has been found."""
    words = f"{reason(telling, step)}: {telling.equation(step)}"
    asked = telling.candidate.asked
    final = asked is not None and asked.amounts == (step.result,)
    if not final and (found := telling.saying(step.result)):
        words += f", which means {mid_sentence(found)}"
    return sentence(words)


def reason(telling: Telling, step: Step) -> str:
    relation = telling.relation(step)
    if step.operation == "system":
        return _system(telling, step)
    if step.operation not in ("sum", "multiply", "divide"):
        return _function(telling, step)
    if relation.kind not in _BY_KIND:
        raise UnknownStep(f"no words for a relation of kind {relation.kind!r}")
    first, last = step.operands[0], step.operands[-1]
    in_percent = telling.amounts[first].noun[1] == "percent" and telling.values[last] == 100
    if step.operation == "divide" and in_percent:
        return f"{telling.quantity(first)} means {telling.number(first)} out of every 100"
    if len(step.operands) == 1 and -1 not in step.signs:
        return f"for {telling.label(step.result)}, we need only {telling.label(step.operands[0])}"
    return _BY_KIND[relation.kind](telling, step, relation) or _formula(telling, step, relation)


def _signed(step: Step, sign: int) -> list[int]:
    return [index for index, s in zip(step.operands, step.signs, strict=True) if s == sign]


def _named(telling: Telling, indexes: list[int], room: int = 110) -> str:
    """The amounts in the story's words, or by their values alone if that would be a mouthful."""
    words = listed([telling.described(index) for index in indexes])
    if len(words) > room:
        return listed([f"the {telling.quantity(index)}" for index in indexes])
    return words


def _moves(telling: Telling, *moves: tuple[str, list[int]]) -> str:
    made = [(verb, indexes) for verb, indexes in moves if indexes]
    return " and ".join(f"{verb} {_named(telling, i, 120 // len(made))}" for verb, i in made)


def _change(telling: Telling, step: Step, relation: Relation) -> str:
    if relation.form != "sum" or relation.signs[0] < 0:
        return ""
    start, *events = relation.terms
    signs = dict(zip(relation.terms, relation.signs, strict=True))
    if step.result in events:
        if len(events) > 1:
            return "we know the start, the end and the other changes, so find what is missing"
        before, after = telling.number(start), telling.quantity(relation.left)
        way = "up" if signs[step.result] > 0 else "down"
        return f"the amount goes {way} from {before} to {after}, so find the difference"
    gains = [index for index in events if signs[index] > 0]
    losses = [index for index in events if signs[index] < 0]
    if step.result == start:
        undoing = _moves(telling, ("put back", losses), ("take off", gains))
        return f"to get back to the start, {undoing}"
    moves = _moves(telling, ("add", gains), ("take away", losses))
    return f"start with {telling.quantity(start)}, then {moves}"


def _partition(telling: Telling, step: Step, relation: Relation) -> str:
    if relation.form != "sum" or -1 in relation.signs:
        return ""
    if step.result == relation.left:
        if len(step.operands) > 4:
            return f"put all {len(step.operands)} parts together"
        return f"put together {_named(telling, list(step.operands))}"
    whole, parts = telling.quantity(relation.left), _named(telling, _signed(step, -1), 80)
    return f"the whole is {whole}, so take away {parts} to find the rest"


def _more_and_less(telling: Telling, index: int) -> tuple[str, str]:
    amount = telling.amounts[index]
    countable = not amount.dimension and amount.noun[0] != amount.noun[1]
    return "more", "fewer" if countable or amount.whole else "less"


def _subjects(telling: Telling, a: int, b: int) -> tuple[str, str, str, str] | None:
    """("Noor", "Noor has", "Eli", "Eli has"), if two owners are compared by one plain verb."""
    found: list[str] = []
    tails = set()
    for amount in (telling.amounts[a], telling.amounts[b]):
        head, _, tail = amount.saying.partition(" {}")
        if not amount.owner or not head.lower().startswith(amount.owner.lower() + " "):
            return None
        found += [mid_sentence(amount.owner), mid_sentence(head)]
        tails.add((tail, amount.noun))
    if found[0] == found[2] or len(tails) > 1:
        return None
    objects = {"I": "me", "we": "us", "he": "him", "she": "her", "they": "them"}
    return objects.get(found[0], found[0]), found[1], objects.get(found[2], found[2]), found[3]


def _difference(telling: Telling, step: Step, relation: Relation) -> str:
    if relation.signs != (1, 1):
        return ""
    larger, (smaller, gap) = relation.left, relation.terms
    if step.result == gap:
        return f"find the difference between {_named(telling, [larger, smaller], 120)}"
    by = telling.quantity(gap) if telling.amounts[gap].dimension else telling.number(gap)
    if step.result == larger:
        action = f"add {by} to {telling.label(smaller)}"
    else:
        action = f"take {by} away from {telling.label(larger)}"
    said_less = relation.cue in _LESSER
    turned = said_less == (step.result == larger)
    subjects = _subjects(telling, larger, smaller)
    pair = next((pair for pair in _OPPOSITES if relation.cue in pair), None)
    if subjects and subjects[1].endswith(_BE) == (pair is not None):
        big, big_has, small, small_has = subjects
        more, less = pair or _more_and_less(telling, larger)
        up, down = f"{big_has} {by} {more}", f"{small_has} {by} {less}"
        if said_less:
            return f"{down} than {big}, so {up if turned else action}"
        return f"{up} than {small}, so {down if turned else action}"
    if said := telling.saying(gap):
        return f"{said}, so {'work backwards and ' if turned else ''}{action}"
    return f"to find {telling.label(step.result)}, {action}"


def _scale(telling: Telling, step: Step, relation: Relation) -> str:
    if relation.form != "product" or len(relation.terms) != 2:
        return ""
    scaled, (factor, base) = relation.left, relation.terms
    if step.result == factor:
        return f"divide to compare {telling.described(scaled)} with {telling.described(base)}"
    value, number = telling.values[factor], telling.number(factor)
    if value < 1 or number.endswith("%"):
        part = "half" if number == "1/2" else number
        if step.result == scaled:
            return f"find {part} of {telling.described(base)}"
        return f"we know that {part} of the whole is {telling.quantity(scaled)}, so work back to it"
    times = _TIMES.get(number, f"{number} times")
    known = telling.label(base if step.result == scaled else scaled)
    if step.result == scaled:
        action = f"{_SCALING[number]} {known}" if number in _SCALING else f"multiply by {number}"
    elif value.denominator == 1:
        action = f"halve {known}" if value == 2 else f"split {known} into {number} equal parts"
    else:
        action = f"work backwards and divide by {number}"
    subjects = _subjects(telling, scaled, base)
    if subjects and not subjects[1].endswith(_BE):
        much = "many" if _more_and_less(telling, scaled)[1] == "fewer" else "much"
        return f"{subjects[1]} {times} as {much} as {subjects[2]}, so {action}"
    if step.result == base:
        return f"{telling.number(scaled)} is {times} {telling.label(base)}, so {action}"
    if number not in _SCALING:
        action = f"multiply {known} by {number}"
    return f"to find {telling.label(scaled)}, {action}"


def _rate(telling: Telling, step: Step, relation: Relation) -> str:
    if relation.form != "product" or len(relation.terms) != 2:
        return ""
    total, (count, each) = relation.left, relation.terms
    if step.result == count:
        return _fits(telling, total, each, count)
    one = _one_of(telling, count, each)
    several = telling.values[count].denominator == 1 and telling.values[count] > 1
    many = telling.quantity(count)
    if step.result == total:
        rate = f"with {telling.quantity(each)} for each {one}"
        if telling.values[count] == 1:
            return f"there is just {many}, so count the {telling.quantity(each)} once"
        if several and not telling.amounts[count].symbol:
            return f"{rate}, we have {telling.number(count)} equal groups of {telling.number(each)}"
        return f"{rate}, multiply to find the amount for {many}"
    whole = telling.quantity(total)
    if several:
        return f"split {whole} into {telling.number(count)} equal parts, one for each {one}"
    return f"divide {whole} by {many} to find the amount for one {one}"


def _one_of(telling: Telling, count: int, each: int) -> str:
    counted, per = telling.amounts[count], telling.amounts[each].per
    return (counted.noun[0] if counted.dimension else "") or per or counted.noun[0] or "group"


def _fits(telling: Telling, total: int, each: int, count: int) -> str:
    return (
        f"with {telling.quantity(each)} for each {_one_of(telling, count, each)}, "
        f"see how many times {telling.number(each)} fits into {telling.number(total)}"
    )


def _conversion(telling: Telling, step: Step, relation: Relation) -> str:
    facts = [index for index in relation.terms if telling.amounts[index].source == "pack"]
    if len(facts) != 1 or len(relation.terms) != 2:
        return ""
    large = next(index for index in relation.terms if index != facts[0])
    one, small = telling.amounts[large].noun[0], telling.amounts[relation.left].noun[1]
    if not one or not small:
        return ""
    if not telling.amounts[relation.left].dimension:
        action = "multiply" if step.result == relation.left else "divide"
        return f"there are {telling.number(facts[0])} in each {one}, so {action}"
    fact = f"1 {one} is {telling.number(facts[0])} {small}"
    if step.result == relation.left:
        return f"{fact}, so multiply to change to {small}"
    return f"{fact}, so divide to change to {telling.amounts[large].noun[1]}"


def _condition(telling: Telling, step: Step, relation: Relation) -> str:
    if step.operation != "multiply":
        return ""
    if step.value:
        return "the condition is met, so this amount counts"
    return "the condition is not met, so this amount does not count"


def _formula(telling: Telling, step: Step, relation: Relation) -> str:
    labels = [telling.label(index) for index in step.operands]
    if step.operation == "multiply":
        action = f"multiply {labels[0]} by {listed(labels[1:], 'and by')}"
    elif step.operation == "divide":
        action = f"divide {labels[0]} by {listed(labels[1:], 'and by')}"
    else:
        added, taken = ([telling.label(i) for i in _signed(step, sign)] for sign in (1, -1))
        action = f"add {listed(added)}"
        if len(added) > 1 and taken:
            action += f", then take away {listed(taken)}"
        elif taken:
            action = f"take {listed(taken)} away from {listed(added) or 'zero'}"
    return f"to find {telling.label(step.result)}, {action}"


def _system(telling: Telling, step: Step) -> str:
    if step.linear is None:
        raise UnknownStep("a system step needs the equation that it reduces to")
    weight, total = step.linear if step.linear[0] > 0 else (-n for n in step.linear)
    label, made = telling.label(step.result), telling.quantity(step.result, total)
    if weight.denominator != 1:
        share = written(weight, as_fraction=True)
        return f"taken together, the facts say that {share} of {label} comes to {made}"
    parts = "1 part makes" if weight == 1 else f"{weight} parts make"
    naming = "" if label == "one part" else f"think of {label} as one part; "
    return f"{naming}taken together, the facts say that {parts} {made}"


def _function(telling: Telling, step: Step) -> str:
    if telling.divides_exactly(step):
        return _fits(telling, step.operands[0], step.operands[1], step.result)
    one = telling.amounts[step.result].noun[0] or "group"
    reasons = {
        "floor": f"only a whole {one} counts, so divide and leave out what is left over",
        "ceil": f"anything left over needs one more {one}, so divide and round up",
        "remainder": "make as many full groups as we can, and see what is left over",
        "gcd": "find the largest number that divides each amount exactly",
        "lcm": "find the first number that is in the times table of each amount",
        "min": "compare the amounts and take the smallest",
        "max": "compare the amounts and take the largest",
        "which_min": "compare the amounts to see which is smallest",
        "which_max": "compare the amounts to see which is largest",
        "round": "the question asks for a rounded number",
        "above": "check whether the amount is over the limit",
        "at_least": "check whether the amount reaches the limit",
    }
    if step.operation not in reasons:
        raise UnknownStep(f"no words for a step of kind {step.operation!r}")
    return reasons[step.operation]


_BY_KIND: dict[str, Callable[[Telling, Step, Relation], str]] = {
    "change": _change,
    "partition": _partition,
    "difference": _difference,
    "scale": _scale,
    "rate": _rate,
    "conversion": _conversion,
    "condition": _condition,
    "formula": _formula,
}
