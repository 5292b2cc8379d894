"""What may be written on the model once so many steps of the lesson have been told."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from engine.explain.lesson import LessonStep, Plan
from engine.explain.models.picture import UNKNOWN


@dataclass(frozen=True)
class Stage:
    """If `blank`, even the story's numbers are left for a pupil to write in."""

    plan: Plan
    lesson: Sequence[LessonStep]
    told: int
    blank: bool = False

    @cached_property
    def twins(self) -> dict[int, tuple[int, ...]]:
        """The amounts that are one amount in different units, or under different names."""
        twins: dict[int, tuple[int, ...]] = {}
        plan = self.plan
        for step in plan.steps:
            relation = plan.relation(step)
            pair = [relation.left, *relation.terms]
            if relation.kind == "conversion" and len(pair) == 3:
                pair.remove(plan.groups(relation)[1])
            elif plan.changes_nothing(step):
                pair = [step.result, min(step.operands, key=plan.is_just_one)]
            elif relation.kind == "condition" and step.operation == "multiply" and step.value:
                del pair[1]
            elif step.operation in ("min", "max") and step.result not in plan.asked.amounts:
                pair = [step.result, next(i for i in step.operands if plan.values[i] == step.value)]
            if len(pair) == 2 and -1 not in relation.signs:
                both = tuple(sorted({i for index in pair for i in twins.get(index, (index,))}))
                twins |= dict.fromkeys(both, both)
        return twins

    def same(self, index: int) -> tuple[int, ...]:
        return self.twins.get(index, (index,))

    def is_asked(self, index: int) -> bool:
        plain = self.plan.asked.form not in ("choice", "ratio")
        return plain and any(twin in self.plan.asked.amounts for twin in self.same(index))

    def is_known(self, index: int) -> bool:
        plan = self.plan
        if index in plan.asked.amounts and self.is_asked(index) and not self.told:
            return False
        if plan.amounts[index].value is not None:
            return True
        if any(step.amount == index for step in self.lesson[: self.told]):
            return True
        step = plan.made_by.get(index)
        untold = step is not None and all(each.amount != index for each in self.lesson)
        return bool(step and untold and all(map(self.is_known, step.operands)))

    def text(self, index: int, *, counted: bool = False) -> str:
        """The amount with its unit, or with what it counts too if `counted`."""
        plan, twins = self.plan, self.same(index)
        asked = next((i for i in twins if i in plan.asked.amounts and self.is_asked(i)), None)
        if asked is not None and (self.blank or not self.is_known(asked)):
            given = [self.written(i) for i in twins if i != asked and plan.amounts[i].value]
            return " = ".join((*given[: not self.blank], UNKNOWN))
        known = sorted(filter(self.is_known, twins), key=lambda i: plan.amounts[i].value is None)
        shown = [i for i in known if plan.amounts[i].dimension] or known[-1:]
        texts = dict.fromkeys(self.written(i, counted) for i in shown[:1] + shown[1:][-1:])
        return "" if self.blank else " = ".join(texts)

    def written(self, index: int, counted: bool = False) -> str:
        plan = self.plan
        short = plan.amounts[index].dimension and len(plan.noun(index)[1]) <= 3
        twinned = plan.amounts[index].dimension and index in self.twins
        return plan.quantity(index) if counted or short or twinned else plan.number(index)

    def found(self, value: Fraction) -> bool:
        """Whether a step told so far has found that one part is worth this."""
        steps = self.lesson[: self.told]
        return not self.blank and any(step.part and step.value == value for step in steps)

    def part(self, like: int, value: Fraction) -> str:
        return self.plan.like(like, value) if self.found(value) else ""
