"""Says a chain of steps as a working, so that it can be checked, typed and remembered."""

from engine.core.model import Amount, Candidate, Step
from engine.working.percentages import with_percentages
from engine.working.relations import FUNCTIONS
from engine.working.sources import Sources
from engine.working.tree import COUNTED, Leaf, Node, Operation, Operator

_OPERATORS: dict[str, Operator] = {form: operator for operator, form in FUNCTIONS.items()}
_OPERATORS |= {"multiply": "*", "divide": "/"}


def working_of(chain: Candidate, sources: Sources) -> Node | None:
    """None if a step solves equations together, or tests a condition."""
    asked = chain.asked
    assert asked is not None
    nodes: dict[int, Node] = {
        index: leaf for index, a in enumerate(chain.amounts) if (leaf := _leaf(a, sources))
    }
    for step in chain.steps:
        if not (node := _operation(step, [nodes[index] for index in step.operands], asked.options)):
            return None
        nodes[step.result] = node
    results = tuple(with_percentages(nodes[index], sources.given) for index in asked.amounts)
    if len(results) == 1:
        return results[0]
    return Operation("ratio" if asked.form == "ratio" else "pair", results)


def _leaf(amount: Amount, sources: Sources) -> Leaf | None:
    if amount.value is None:
        return None
    if amount.source != "text" or amount.span is None:
        return Leaf(amount.value, fact=amount.fact or COUNTED)
    start, end = amount.span
    for given, figure in zip(sources.given, sources.problem.figures, strict=True):
        if (
            figure.span[0] < end
            and start < figure.span[1]
            and amount.value in (given.value, figure.value)
        ):
            return given if amount.value == given.value else Leaf(amount.value, figure=given.figure)
    return Leaf(amount.value)


def _operation(step: Step, operands: list[Node], names: tuple[str, ...]) -> Node | None:
    if step.operation == "sum":
        node = operands[0]
        for sign, operand in zip(step.signs[1:], operands[1:], strict=True):
            node = Operation("+" if sign > 0 else "-", (node, operand))
        return node if step.signs[0] > 0 else None
    operator = _OPERATORS.get(step.operation)
    if operator not in ("*", "/"):
        return operator and Operation(
            operator, tuple(operands), names * (operator in ("most", "least"))
        )
    node = operands[0]
    for operand in operands[1:]:
        node = Operation(operator, (node, operand))
    return node
