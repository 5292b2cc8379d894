"""A solved problem at a glance: its type, its equations, and what it did without or assumed."""

from dataclasses import dataclass

from engine.core.model import Candidate, Remark, Step
from engine.core.trace import Trace
from engine.explain.lesson import Plan, teach
from engine.explain.lesson.rearranging import LOTS
from engine.explain.lesson.sharing import Share, sharing
from engine.explain.notation import written
from engine.explain.telling import expression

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

    `used_in` holds the indexes of the later steps that use this result, and `source` is the
    step of the chain that it stands for.
    """

    kind: str
    label: str
    situation: str
    solution: str
    used_in: tuple[int, ...]
    source: int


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
    plan = Plan(trace.text, chain)
    lesson = teach(plan)
    # Steps that a class never takes, such as 35 ÷ 100, have no part in the lesson.
    ends = {plan.sources[at]: step for at, step in enumerate(plan.steps)}
    ends = {
        source: step
        for source, step in ends.items()
        if any(each.amount == step.result for each in lesson)
    }
    steps = tuple(
        StepSummary(
            _step_type(plan, step),
            plan.label(step.result),
            _situation(plan, step),
            "; ".join(e.equation for e in lesson if e.source == source and e.working)
            or plan.equation(step),
            tuple(at for at, later in enumerate(ends.values()) if step.result in later.operands),
            source,
        )
        for source, step in ends.items()
    )
    families = list(dict.fromkeys(step.kind.partition(",")[0] for step in steps))
    problem_type = (
        steps[0].kind if steps else "ratio" if plan.asked.form == "ratio" else "stated in the story"
    )
    used = [span for index in plan.givens() if (span := plan.amounts[index].span)]
    return Summary(
        f"{len(steps)} steps: {', '.join(families)}" if steps[1:] else problem_type,
        "; ".join(step.situation for step in steps),
        "; ".join(step.solution for step in steps),
        steps,
        tuple(r for r in chain.unneeded if r.span not in used and r.rule != "working.pronoun"),
        (*chain.assumptions, *trace.rests_on),
    )


def school_working(plan: Plan) -> str:
    """The whole working in a line, without its result, and with no number from nowhere."""
    if any(step.operation == "system" for step in plan.steps):
        lines = [step for step in teach(plan) if step.working]
        if lines and lines[-1].amount in plan.asked.amounts:
            return "; ".join((*(line.equation for line in lines[:-1]), lines[-1].working))
    silent = [s for s in plan.steps if s.result in plan.percentages or plan.changes_nothing(s)]
    return plan.whole_working([step for step in plan.steps if step not in silent])


def situation_name(candidate: Candidate) -> str:
    """What a verified reading does, in a few words."""
    if len(candidate.steps) == 1:
        return _ACTIONS[candidate.relations[candidate.steps[0].relations[0]].kind]
    return "work step by step" if candidate.steps else "read the story"


def _step_type(plan: Plan, step: Step) -> str:
    relation = plan.relation(step)
    if relation.cue in ("ratio", LOTS):
        return "ratio"
    if relation.cue == "clock":
        return "time"
    if any(map(plan.is_hundred, step.operands)):
        return "percentage"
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
        if plan.values.get(relation.terms[0], 1) < 1:
            share = "percentage" if plan.is_percent(relation.terms[0]) else "fraction"
            family, roles = f"{share} of an amount", ("part", share, "whole")
    if not roles:
        return family
    place = (relation.left, *relation.terms).index(step.result)
    return f"{family}, {roles[min(place, len(roles) - 1)]} unknown"


def _situation(plan: Plan, step: Step) -> str:
    relation, names = plan.relation(step), {step.result: "?"}
    if step.operation == "system" and (found := sharing(plan, step)):
        relation = found.closing
        names = {i: _in_parts(plan, step, s) for i, s in found.shares.items() if s.parts}
    left, *terms = (names.get(i) or plan.number(i) for i in (relation.left, *relation.terms))
    form = "divide" if relation.form in ("floor", "ceil") else relation.form
    return f"{expression(form, terms, relation.signs)} = {left}"


def _in_parts(plan: Plan, step: Step, share: Share) -> str:
    """ "3 × ?", "10% of ?" or "(? + 10)"."""
    times = written(share.parts, as_fraction=True)
    if any(map(plan.is_percent, step.operands)):
        times = f"{written(share.parts * 100)}%"
    parts = "?" if share.parts == 1 else f"{times} {'of' if share.parts < 1 else '×'} ?"
    extra = plan.like(step.result, abs(share.extra))
    return f"({parts} {'+' if share.extra > 0 else '−'} {extra})" if share.extra else parts
