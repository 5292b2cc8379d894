"""A ladder of hints for a pupil who is trying a problem. No rung shows the answer."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.core.trace import Trace
from engine.explain.lesson import LessonStep, Plan, teach
from engine.explain.models import model_of
from engine.explain.models.picture import BarModel
from engine.explain.notation import quote
from engine.explain.realizer import plan_of

_FIGURE = re.compile(r"\d+(?:[.,/:]\d+)*")
_ASKED = "What are you asked to find?"
_DRAW = {
    "bar model": "Draw a bar model. Write on it what you know, and put a ? on what you must find.",
    "time line": "Draw a line. Mark on it what you know, and count along it in easy jumps.",
    "rectangle": "Draw the shape, and write each length that you know beside its side.",
}
_DRAW |= {"triangle": _DRAW["rectangle"], "number line": _DRAW["time line"]}


@dataclass(frozen=True, slots=True)
class Hint:
    """`model` is to be drawn with it: the story's numbers and a "?", but nothing worked out."""

    text: str
    model: BarModel | None = None


def hints(trace: Trace) -> tuple[str, ...]:
    """At least two sentences, gentlest first; none for a refusal."""
    return tuple(hint.text for hint in hint_ladder(trace))


def hint_ladder(trace: Trace) -> tuple[Hint, ...]:
    """The same hints, with the empty model on its rung: what is asked, the model, the first
    step's question, and for a longer problem how that step starts."""
    if trace.chain is None:
        return ()
    plan = plan_of(trace)
    return tuple(_ladder(plan, teach(plan)))


def gives_away(plan: Plan, words: str) -> bool:
    """Whether the answer's figures are in these words, even as a number of the story."""
    forms = [*plan.answer_forms(), *map(plan.number, plan.asked.amounts)]
    if plan.asked.form == "choice":
        return plan.answer_forms()[0].lower() in words.lower()
    return bool(set(_FIGURE.findall(" ".join(forms))) & set(_FIGURE.findall(words)))


def _ladder(plan: Plan, steps: Sequence[LessonStep]) -> Iterator[Hint]:
    def safe(*options: str) -> str:
        return next((words for words in options if not gives_away(plan, words)), "")

    start, end = plan.asked.span
    question = quote(plan.text, (start, end + (plan.text[end : end + 1] == "?")), 160)
    yield Hint(safe(f"{_ASKED} Say this in your own words: {question}", _ASKED))
    if model := model_of(plan, steps, 0, False):
        yield Hint(_DRAW[model.kind], model)
    first = steps[0]
    goal = first.lead.partition(". ")[0].rstrip(".") if first.lead.startswith("Find ") else ""
    lead = f"First f{goal[1:]}. " if goal else ""
    yield Hint(safe(lead + first.question, first.question, "What could you work out first?"))
    answers = any(step.amount in plan.asked.amounts and not step.working for step in steps[1:2])
    calculates = any(f" {sign} " in first.working for sign in "+−×÷")
    if (
        steps[1:]
        and calculates
        and not answers
        and (opening := safe(f"Start with {first.working}."))
    ):
        yield Hint(opening)
