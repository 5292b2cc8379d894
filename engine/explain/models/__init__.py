"""One model for the whole problem, as data that the terminal and the printed page both draw."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from engine.explain.lesson import LessonStep, Plan
from engine.explain.models.bars import bars
from engine.explain.models.cells import cell_of
from engine.explain.models.figures import lines, shapes
from engine.explain.models.picture import BarModel, Row
from engine.explain.models.stage import Stage
from engine.explain.models.structure import Structure


def model_of(plan: Plan, lesson: Sequence[LessonStep], told: int, blank: bool) -> BarModel | None:
    """The model once `told` steps of the lesson are done; None if nothing can be drawn truly."""
    stage = Stage(plan, lesson, told, blank)
    figures, drawn_lines = tuple(shapes(stage)), tuple(lines(stage))
    rows, bracket = bars(Structure(stage, alone=not (figures or drawn_lines)))
    asked = plan.asked.amounts[0]
    if not plan.steps and not rows and plan.values[asked] > 0:
        rows = (Row("", Fraction(0), (replace(cell_of(stage, asked), size=Fraction(1)),)),)
    return BarModel(rows, bracket, drawn_lines, figures) if rows or figures or drawn_lines else None
