"""Second looks at a finished chain, by means that share nothing with how it was read.

A misreading seldom leaves a tidy chain: it uses an amount twice, lets one cancel out, or passes
over a word that changes a quantity. Any such sign refuses.
"""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from engine.core.model import Relation, Step
from engine.core.refusal import CannotRead
from engine.readers.grammar.derive.solve import evaluate
from engine.readers.grammar.story.story import Story


def check_counted_once(story: Story, relations: Sequence[Relation], steps: Sequence[Step]) -> None:
    """No amount enters one total twice, and none is multiplied or divided by itself."""
    addends: dict[int, list[int]] = {}
    factors: dict[int, set[int]] = {}
    rated: dict[int, set[int]] = {}  # what each product was multiplied from
    for step in steps:
        relation = relations[step.relations[0]]
        if (
            step.operation == "sum"
            and relation.kind in ("partition", "change")
            and relation.cue != "age"
        ):
            leaves = [leaf for operand in step.operands for leaf in addends.get(operand, [operand])]
            twice = next((leaf for leaf in leaves if leaves.count(leaf) > 1), None)
            if twice is not None:
                raise CannotRead(
                    "unlinked", story.vars[twice].span, "This amount would be counted twice."
                )
            addends[step.result] = leaves
        inputs = [factors.get(operand, {operand}) for operand in step.operands]
        factors[step.result] = set().union(*inputs)
        if step.operation == "sum" and relation.kind == "partition":
            counts = {at for operand in step.operands for at in rated.get(operand, ())}
            if repeated := counts & set(step.operands):
                raise CannotRead(
                    "unlinked",
                    story.vars[min(repeated)].span,
                    "This amount would be counted twice.",
                )
        if step.operation == "multiply" and relation.kind in ("rate", "conversion"):
            rated[step.result] = {
                at for operand in step.operands for at in (operand, *rated.get(operand, ()))
            }
        scales = step.operation in ("multiply", "divide", "floor", "ceil")
        if scales and relation.kind == "rate" and (shared := inputs[0] & inputs[-1]):
            raise CannotRead(
                "unlinked", story.vars[min(shared)].span, "This amount would be counted twice."
            )


def check_all_matter(
    story: Story,
    relations: Sequence[Relation],
    steps: Sequence[Step],
    values: Mapping[int, Fraction],
) -> None:
    """Changing any number that the chain uses must change its answer."""
    if (
        len(steps) < 2
        or any(r.cue == "pattern" for r in relations)
        or any(step.operation not in ("sum", "multiply", "divide") for step in steps)
    ):
        return
    if all(relations[step.relations[0]].kind == "difference" for step in steps):
        # Two amounts that are compared with a third differ by the same, whatever the third is.
        return
    operands = [operand for step in steps for operand in step.operands]
    if len(operands) == len(set(operands)):
        return
    results = {step.result for step in steps}
    for given in (at for at in sorted(set(operands) - results) if story.vars[at].source == "text"):
        trial = {**values, given: values[given] + Fraction(1, 997)}
        for step in steps:
            trial[step.result] = _redone(
                step, relations[step.relations[0]], [trial[i] for i in step.operands]
            )
        asked = story.target.vars if story.target else ()
        if trial[steps[-1].result] == steps[-1].value and len(asked) == 1:
            raise CannotRead(
                "unlinked", story.vars[given].span, "This amount would cancel itself out."
            )


def _redone(step: Step, relation: Relation, operands: list[Fraction]) -> Fraction:
    if step.operation == "sum":
        return sum(
            (sign * value for sign, value in zip(step.signs, operands, strict=True)), Fraction(0)
        )
    if step.operation == "multiply":
        return evaluate(relation, operands)
    divisor = evaluate(relation, operands[1:])
    return operands[0] / divisor if divisor else Fraction(0)
