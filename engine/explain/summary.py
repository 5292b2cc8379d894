"""A solved problem at a glance: its type, its equations, and what it did without or assumed."""

from dataclasses import dataclass

from engine.core.model import Candidate, Relation, Remark, Step
from engine.core.trace import Trace
from engine.explain.notation import printable
from engine.explain.telling import Telling, expression

_ACTIONS = {
    "change": "follow what changes",
    "partition": "use the parts and the whole",
    "difference": "compare the amounts",
    "scale": "scale an amount",
    "rate": "use equal groups",
    "conversion": "change the unit",
    "formula": "use the stated rule",
    "condition": "check the condition",
}
_FAMILIES = {
    "change": "change",
    "partition": "part-whole",
    "difference": "compare",
    "scale": "times as many",
    "rate": "equal groups",
    "conversion": "unit conversion",
    "formula": "formula",
    "condition": "condition",
}


@dataclass(frozen=True, slots=True)
class StepSummary:
    """`situation` is "? + 14 = 31" where `solution` is "31 − 14 = 17".

    `used_in` holds the indexes of the later steps that use this result.
    """

    kind: str
    label: str
    situation: str
    solution: str
    used_in: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Summary:
    """`situation` and `solution` cover the whole problem; `steps` has them step by step."""

    problem_type: str
    situation: str
    solution: str
    steps: tuple[StepSummary, ...]
    unneeded: tuple[Remark, ...]
    assumptions: tuple[Remark, ...]


def summarize(trace: Trace) -> Summary | None:
    """None if the problem was refused. `assumptions` ends with the user's own choices."""
    chain = trace.chain
    if chain is None:
        return None
    telling = Telling(trace.text, chain)
    steps = tuple(
        StepSummary(
            _step_type(telling, step),
            telling.label(step.result),
            _situation(telling, step),
            telling.equation(step),
            tuple(at for at, later in enumerate(chain.steps) if step.result in later.operands),
        )
        for step in chain.steps
    )
    if len(steps) > 1:
        families = dict.fromkeys(step.kind.partition(",")[0] for step in steps)
        problem_type = f"{len(steps)} steps: {', '.join(families)}"
    else:
        problem_type = steps[0].kind if steps else "stated in the story"
    return Summary(
        problem_type,
        "; ".join(step.situation for step in steps),
        "; ".join(step.solution for step in steps),
        steps,
        chain.unneeded,
        (*chain.assumptions, *trace.rests_on),
    )


def situation_name(candidate: Candidate) -> str:
    """What a verified reading does, in a few words."""
    if len(candidate.steps) == 1:
        return _ACTIONS[candidate.relations[candidate.steps[0].relations[0]].kind]
    return f"take {len(candidate.steps)} steps" if candidate.steps else "read the story"


def _step_type(telling: Telling, step: Step) -> str:
    relation = telling.relation(step)
    if step.operation == "system":
        return "linked unknowns"
    family = _FAMILIES[relation.kind]
    roles: tuple[str, ...] = ()
    if relation.form in ("floor", "ceil", "remainder"):
        return "equal groups, with a remainder"
    if relation.kind == "change" and relation.form == "sum":
        if len(set(relation.signs[1:])) == 1:
            family = "join" if relation.signs[1] > 0 else "separate"
        roles = ("result", "start", "change")
    elif relation.kind == "partition":
        roles = ("whole", "part")
    elif relation.kind == "difference":
        roles = ("larger amount", "smaller amount", "difference")
    elif relation.kind == "rate":
        roles = ("total", "number of groups", "group size")
    elif relation.kind == "scale":
        roles = ("larger amount", "multiplier", "smaller amount")
        if telling.values.get(relation.terms[0], 1) < 1:
            share = "percentage" if telling.is_percent(relation.terms[0]) else "fraction"
            family, roles = f"{share} of an amount", ("part", share, "whole")
    if not roles:
        return family
    place = (relation.left, *relation.terms).index(step.result)
    return f"{family}, {roles[min(place, len(roles) - 1)]} unknown"


def _situation(telling: Telling, step: Step) -> str:
    relations = [telling.candidate.relations[index] for index in step.relations]
    names = {step.result: "?"}
    for relation in relations:
        for index in (*relation.terms, relation.left):
            if index not in step.operands and index not in names:
                names[index] = f"({printable(telling.label(index))})"
    return " and ".join(_stated(telling, relation, names) for relation in relations)


def _stated(telling: Telling, relation: Relation, names: dict[int, str]) -> str:
    left, *terms = (names.get(i) or telling.number(i) for i in (relation.left, *relation.terms))
    return f"{expression(relation.form, terms, relation.signs)} = {left}"
