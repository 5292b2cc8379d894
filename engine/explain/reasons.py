"""Why each step is taken, in terms of the story and never of a keyword."""

from collections.abc import Callable

from engine.explain.notation import listed, sentence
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
_TIMES = {2: "twice", 3: "three times", 4: "four times", 5: "five times", 10: "ten times"}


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
    if len(step.operands) == 1 and -1 not in step.signs:
        return f"for {telling.label(step.result)}, we need only {telling.label(step.operands[0])}"
    return _BY_KIND[relation.kind](telling, step, relation) or _formula(telling, step, relation)


def _signed(step: Step, sign: int) -> list[int]:
    return [index for index, s in zip(step.operands, step.signs, strict=True) if s == sign]


def _numbers(telling: Telling, indexes: list[int]) -> str:
    return listed([f"the {telling.number(index)}" for index in indexes])


def _change(telling: Telling, step: Step, relation: Relation) -> str:
    if relation.form != "sum":
        return ""
    start, *events = relation.terms
    signs = dict(zip(relation.terms, relation.signs, strict=True))
    if step.result in events:
        if len(events) > 1:
            return "the other changes are known, so this one must make up the rest"
        before, after = telling.number(start), telling.quantity(relation.left)
        way = "up" if signs[step.result] > 0 else "down"
        return f"the amount went {way} from {before} to {after}, so we find the difference"
    gains = [index for index in events if signs[index] > 0]
    losses = [index for index in events if signs[index] < 0]
    if step.result == start:
        undo = [f"put back {_numbers(telling, losses)}"] if losses else []
        undo += [f"take off {_numbers(telling, gains)}"] if gains else []
        return f"to get back to the start we undo what happened, so we {' and '.join(undo)}"
    if len(events) == 1 and (event := telling.saying(events[0])):
        more, less = _more_and_less(telling, step.result)
        return f"{event}, which makes {more}" if gains else f"{event}, which leaves {less}"
    moves = [f"add {_numbers(telling, gains)} that came in"] if gains else []
    moves += [f"take away {_numbers(telling, losses)} that went"] if losses else []
    return f"start with {telling.quantity(start)}, then {' and '.join(moves)}"


def _partition(telling: Telling, step: Step, relation: Relation) -> str:
    if relation.form != "sum":
        return ""
    if step.result == relation.left:
        if -1 in step.signs:
            return ""
        if len(step.operands) > 3:
            return f"put all {len(step.operands)} parts together"
        return f"put together {listed([telling.label(index) for index in step.operands])}"
    if _signed(step, 1) != [relation.left]:
        return ""
    known = "part" if len(step.operands) == 2 else "parts"
    whole = telling.quantity(relation.left)
    return f"the whole is {whole}, so take away the {known} we know to find the rest"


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
        return f"find the difference between {telling.label(larger)} and {telling.label(smaller)}"
    subjects = _subjects(telling, larger, smaller)
    pair = next((pair for pair in _OPPOSITES if relation.cue in pair), None)
    if subjects is None or (pair is None and subjects[1].endswith((" is", " are", " was"))):
        way, other = ("more", smaller) if step.result == larger else ("less", larger)
        return (
            f"for {telling.label(step.result)}, we need {telling.number(gap)} {way} "
            f"than {telling.label(other)}"
        )
    if pair and not subjects[1].endswith((" is", " are", " was", " were", " am")):
        pair = None
    big, big_has, small, small_has = subjects
    more, less = pair or _more_and_less(telling, larger)
    by = telling.quantity(gap) if telling.amounts[gap].dimension else telling.number(gap)
    said_less = relation.cue in ("fewer", "less", "cheaper", *(low for _, low in _OPPOSITES))
    if said_less:
        said = f"{small_has} {by} {less} than {big}"
        return f"{said}, so " + (f"{big_has} {by} {more}" if step.result == larger else "take away")
    said = f"{big_has} {by} {more} than {small}"
    return f"{said}, so " + (f"{small_has} {by} {less}" if step.result == smaller else "add")


def _scale(telling: Telling, step: Step, relation: Relation) -> str:
    if relation.form != "product" or len(relation.terms) != 2:
        return ""
    scaled, (factor, base) = relation.left, relation.terms
    if step.result == factor:
        return f"compare {telling.label(scaled)} with {telling.label(base)} by dividing"
    value, number = telling.values[factor], telling.number(factor)
    if value < 1 or number.endswith("%"):
        part = "half" if number == "1/2" else number
        if step.result == scaled:
            return f"take {part} of {telling.label(base)}"
        return (
            f"we know that {part} of the amount is {telling.number(scaled)}, so divide to find it"
        )
    times = _TIMES.get(value.numerator) if value.denominator == 1 else None
    times = times or f"{number} times"
    action = {"2": "double", "3": "triple"}.get(number, "multiply")
    if step.result == base:
        action = "halve it" if value == 2 else f"split it into {number} equal parts"
        action = action if value.denominator == 1 else "divide"
    subjects = _subjects(telling, scaled, base)
    if subjects and not subjects[1].endswith((" is", " are", " was")):
        much = "many" if _more_and_less(telling, scaled)[1] == "fewer" else "much"
        said = f"{subjects[1]} {times} as {much} as {subjects[2]}"
        known = telling.number(base if step.result == scaled else scaled)
        if action == "multiply":
            return f"{said}, so multiply"
        return (
            f"{said}, so {action} {known}"
            if step.result == scaled
            else (f"{said}, so {action.replace(' it', f' {known}', 1)}")
        )
    if step.result == scaled:
        return f"for {telling.label(scaled)}, we need {times} {telling.label(base)}"
    return f"{telling.number(scaled)} is {times} {telling.label(base)}, so {action}"


def _rate(telling: Telling, step: Step, relation: Relation) -> str:
    if relation.form != "product" or len(relation.terms) != 2:
        return ""
    total, (count, each) = relation.left, relation.terms
    one = telling.amounts[each].per or telling.amounts[count].noun[0] or "group"
    if step.result == total:
        return (
            f"that is {telling.quantity(each)} for each {one}, "
            f"so for {telling.quantity(count)} we multiply"
        )
    if step.result == each:
        return (
            f"split {telling.quantity(total)} into {telling.number(count)} equal parts, "
            f"one for each {one}"
        )
    return (
        f"with {telling.quantity(each)} for each {one}, "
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
    return (
        f"think of {telling.label(step.result)} as one part; the facts together say that "
        f"{weight} {'part makes' if weight == 1 else 'parts make'} "
        f"{telling.like(step.result, total)}"
    )


def _function(telling: Telling, step: Step) -> str:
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
