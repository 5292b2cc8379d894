"""A solved problem as a lesson, with its model at every stage. Worked out only when asked for."""

from dataclasses import dataclass
from fractions import Fraction

from engine.core.trace import Trace
from engine.explain.lesson import LessonStep, teach
from engine.explain.models import model_of
from engine.explain.models.picture import BarModel
from engine.explain.realizer import plan_of


@dataclass(frozen=True, slots=True)
class Lesson:
    """`models[n]` is the bar model once `n` steps are told; there are none if it has no model.

    `answered_at` is the place of the first step that shows the answer.
    """

    steps: tuple[LessonStep, ...]
    models: tuple[BarModel, ...]
    answered_at: int


def lesson(trace: Trace) -> Lesson:
    """The school steps of a solved problem. Raises `NotSolved` on a refusal."""
    plan = plan_of(trace)
    steps = teach(plan)
    models = [model_of(plan, steps, told, False) for told in range(len(steps) + 1)]
    # The division behind "8 full boxes" shows the answer a step before it is drawn from it.
    ends = [at for at, step in enumerate(steps) if step.amount in plan.asked.amounts]
    end = min(ends, default=len(steps) - 1) if plan.asked.form != "ratio" else len(steps) - 1
    end -= end > 0 and not steps[end].working and steps[end - 1].source == steps[end].source
    return Lesson(steps, tuple(filter(None, models)) if all(models) else (), end)


def bar_model(trace: Trace, told: int | None = None, *, blank: bool = False) -> BarModel | None:
    """The one model of the whole problem; None for a refusal, or if none would be true.

    `told` is how many steps of the lesson are filled in: 0 leaves only the story's numbers, with
    "?" on what is asked, and None fills in all. `blank` leaves every number for a pupil to write.
    """
    if trace.chain is None:
        return None
    plan = plan_of(trace)
    steps = teach(plan)
    return model_of(plan, steps, 0 if blank else len(steps) if told is None else told, blank)


def values_of(trace: Trace) -> dict[int, Fraction]:
    """By its place in the chain, the value of every amount that a solved problem settles."""
    assert trace.chain
    return {i: value for i, value in plan_of(trace).values.items() if i < len(trace.chain.amounts)}
