"""A verified chain as the steps that a primary class would take. It never changes the answer."""

from engine.explain.lesson.plan import Plan
from engine.explain.lesson.step import LessonStep
from engine.explain.lesson.teaching import fact_sentence, teach

__all__ = ["LessonStep", "Plan", "fact_sentence", "teach"]
