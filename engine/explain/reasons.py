"""Why each step is taken, in terms of the story and never of a keyword."""

from collections.abc import Callable

from engine.core.model import Relation, Step
from engine.explain.notation import listed, sentence
from engine.explain.special import SPECIAL, condition, fits, function, one_of, system
from engine.explain.telling import Telling, UnknownStep, mid_sentence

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
    # An amount that a limit may yet cut is not what anyone pays.
    capped = any(
        s.operation == "min" and step.result in s.operands for s in telling.candidate.steps
    )
    if not final and not capped and (found := telling.saying(step.result)):
        words += f", which means {mid_sentence(found)}"
    return sentence(words)


def reason(telling: Telling, step: Step) -> str:
    relation = telling.relation(step)
    if step.operation == "system":
        return system(telling, step)
    if step.operation not in ("sum", "multiply", "divide"):
        return function(telling, step)
    if relation.kind not in _BY_KIND:
        raise UnknownStep(f"no words for a relation of kind {relation.kind!r}")
    for special in SPECIAL:
        if words := special(telling, step, relation):
            return words
    if len(step.operands) == 1 and -1 not in step.signs:
        return f"for {telling.label(step.result)}, we need only {telling.label(step.operands[0])}"
    return _BY_KIND[relation.kind](telling, step, relation) or _formula(telling, step, relation)


def _signed(step: Step, sign: int) -> list[int]:
    return [index for index, s in zip(step.operands, step.signs, strict=True) if s == sign]


def _named(telling: Telling, indexes: list[int], room: int = 110) -> str:
    """The amounts in the story's words, or by their values alone if that would be a mouthful."""
    words = listed([telling.described(index) for index in indexes])
    if len(words) > room:
        return listed([telling.quantity(index) for index in indexes])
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
        action = f"add {by} to {telling.described(smaller)}"
    else:
        action = f"take {by} away from {telling.described(larger)}"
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
    if telling.label(base) == "one part":
        return _ratio(telling, step, scaled, number)
    percent = _percent_behind(telling, factor)
    if value < 1 or number.endswith("%") or percent:
        part = percent or ("half" if number == "1/2" else number)
        if step.result == scaled:
            return f"find {part} of {telling.described(base)}"
        return f"{part} of the whole is {telling.quantity(scaled)}, so divide to find the whole"
    times = _TIMES.get(number, f"{number} times")
    start = base if step.result == scaled else scaled
    # An amount that only stands for "four times the hens" has no name worth repeating.
    named = step.result == scaled or telling.amounts[start].saying
    known = telling.described(start) if named else telling.number(start)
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
        return f"{telling.number(scaled)} is {times} {_amount_of(telling, base)}, so {action}"
    if number not in _SCALING:
        action = f"multiply {known} by {number}"
    return f"to find {telling.label(scaled)}, {action}"


def _amount_of(telling: Telling, index: int) -> str:
    """ "The number of Jen's hens", since "four times Jen's hens" is not said."""
    label, things = telling.label(index), telling.noun(index)[1]
    counted = things and things in label and not telling.amounts[index].dimension
    return f"the number of {label.removeprefix('the ')}" if counted else label


def _percent_behind(telling: Telling, factor: int) -> str:
    """ "25%", if an earlier step turned that into this factor."""
    for step in telling.candidate.steps:
        if step.result == factor and telling.amounts[step.operands[0]].noun[1] == "percent":
            return telling.quantity(step.operands[0]) if step.operation == "divide" else ""
    return ""


def _ratio(telling: Telling, step: Step, share: int, parts: str) -> str:
    size = f"{parts} part{'' if parts == '1' else 's'}"
    if step.result == share:
        return f"the ratio gives {size} to {telling.label(share)}, so multiply one part by {parts}"
    return f"the ratio gives {size} to {telling.described(share)}, so divide to find one part"


def _rate(telling: Telling, step: Step, relation: Relation) -> str:
    if relation.form != "product" or len(relation.terms) != 2:
        return ""
    total, (count, each) = relation.left, relation.terms
    if step.result == count:
        return fits(telling, total, each, count)
    one = one_of(telling, count, each)
    several = telling.values[count].denominator == 1 and telling.values[count] > 1
    many = telling.quantity(count)
    if step.result == total:
        rate = f"with {telling.quantity(each)} for each {one}"
        if telling.values[count] == 1:
            return f"we need the amount for just {many}, so count {telling.quantity(each)} once"
        if several and not telling.amounts[count].symbol:
            return f"{rate}, we have {telling.number(count)} equal groups of {telling.number(each)}"
        return f"{rate}, multiply to find the amount for {many}"
    whole = telling.quantity(total)
    if telling.values[count] == 1:
        return f"there is just {many}, so the amount for one {one} is {whole}"
    if several:
        return f"split {whole} into {telling.number(count)} equal parts, one for each {one}"
    return f"divide {whole} by {many} to find the amount for one {one}"


def _conversion(telling: Telling, step: Step, relation: Relation) -> str:
    facts = [index for index in relation.terms if telling.amounts[index].source == "pack"]
    if len(facts) != 1 or len(relation.terms) != 2:
        return ""
    large = next(index for index in relation.terms if index != facts[0])
    one, small = telling.noun(large)[0], telling.noun(relation.left)[1]
    if not one or not small:
        return ""
    if not telling.amounts[relation.left].dimension:
        action = "multiply" if step.result == relation.left else "divide"
        return f"there are {telling.number(facts[0])} in each {one}, so {action}"
    fact = f"1 {one} is {telling.number(facts[0])} {small}"
    if step.result == relation.left:
        return f"{fact}, so multiply to change to {small}"
    return f"{fact}, so divide to change to {telling.noun(large)[1]}"


def _short(telling: Telling, index: int, step: Step) -> str:
    """ "The length", once "the area of the room" has said whose it is."""
    name, of, holder = telling.named(index).partition(" of ")
    found = telling.label(step.result).partition(" of ")[2]
    return name if found and holder.startswith(found) else name + of + holder


def _formula(telling: Telling, step: Step, relation: Relation) -> str:
    labels = [_short(telling, index, step) for index in step.operands]
    if step.operation == "multiply":
        labels.sort(key=lambda label: label[:1].isdigit())
        action = f"multiply {labels[0]} by {listed(labels[1:], 'and by')}"
    elif step.operation == "divide":
        action = f"divide {labels[0]} by {listed(labels[1:], 'and by')}"
    else:
        added, taken = ([_short(telling, i, step) for i in _signed(step, sign)] for sign in (1, -1))
        action = f"add {listed(added)}"
        if len(added) > 1 and taken:
            action += f", then take away {listed(taken)}"
        elif taken:
            action = f"take {listed(taken)} away from {listed(added) or 'zero'}"
    return f"to find {telling.label(step.result)}, {action}"


_BY_KIND: dict[str, Callable[[Telling, Step, Relation], str]] = {
    "change": _change,
    "partition": _partition,
    "difference": _difference,
    "scale": _scale,
    "rate": _rate,
    "conversion": _conversion,
    "condition": condition,
    "formula": _formula,
}
