"""How a pupil could have reached an answer. Every cause is recomputed from the story."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from engine.core.trace import Trace
from engine.explain.hints import gives_away
from engine.explain.lesson import Plan
from engine.explain.lesson.remainders import DIVISIONS
from engine.explain.marking import Mark, mark
from engine.explain.marking.times import HALF_DAY
from engine.explain.mistakes import Mistake, mistakes
from engine.explain.mistakes.measures import LEFT_OVER
from engine.explain.realizer import plan_of

MOST_CAUSES = 3
_TRY_IT = "Put your answer back into the story. Does every sentence still fit?"
_EXAMPLES = {"clock": "a time, such as 4:05 pm", "clock24": "a time, such as 16:05"}
_EXAMPLES |= {"ratio": "a ratio, such as 7:9", "choice": "one of the names in the question"}
_FAULTS = {
    "unit": ("wrong_unit", "What are we measuring, and which unit goes with it?"),
    "form": ("wrong_form", "How does the question ask you to write the answer?"),
    "half_of_day": ("half_of_day", "Is that before noon, or after it?"),
    "not_a_time": ("hundred_minutes", "How many minutes are there in an hour?"),
    "incomplete": ("stopped_early", "How many things does the question ask for?"),
}
# Explanations that fit almost any near miss, and so are given only when no other does.
_LAST_RESORTS = ("off_by_one", "keyword_shortcut", "place_value")


@dataclass(frozen=True, slots=True)
class Cause:
    """`working` is the pupil's likely arithmetic; `question` is one to ask the pupil."""

    kind: str
    working: str
    message: str
    question: str


@dataclass(frozen=True, slots=True)
class Diagnosis:
    """`causes` is likeliest first, and empty when none fits. `message` sums up in a sentence.

    `readable` is False when the pupil's answer holds nothing that could be compared.
    """

    correct: bool
    causes: tuple[Cause, ...]
    message: str
    readable: bool = True


@dataclass(frozen=True, slots=True)
class Reply:
    """What to say to a pupil who is trying a problem. `text` never shows the answer to one who
    has not found it."""

    verdict: Literal["right", "wrong", "unread"]
    text: str


def diagnose(trace: Trace, answer_text: str) -> Diagnosis:
    if trace.chain is None or trace.answer is None:
        return Diagnosis(False, (), "The problem was refused, so there is no answer to compare.")
    plan, marked = plan_of(trace), mark(trace, answer_text)
    if marked.verdict == "right":
        return Diagnosis(
            True, (), " ".join(filter(None, ("That is right.", marked.note, trace.answer.sentence)))
        )
    if marked.verdict == "unread":
        wanted = _EXAMPLES.get(plan.asked.form, "a number, such as 12, 2.5 or 3/4")
        return Diagnosis(False, (), f"That answer could not be read. Type {wanted}.", False)
    causes: dict[str, Cause] = {}
    for cause in _causes(trace, plan, marked, " ".join(answer_text.split())):
        repeats = any(cause.kind == other.kind for other in causes.values())
        if not repeats and not (causes and cause.kind in _LAST_RESORTS):
            causes.setdefault(_arithmetic_of(cause), cause)
    found = tuple(causes.values())[:MOST_CAUSES]
    if not found:
        message = "That is not right, and no common slip leads to it. Ask the pupil to explain."
        return Diagnosis(False, (), message)
    ways = "is one way" if len(found) == 1 else f"are {len(found)} ways"
    return Diagnosis(False, found, f"That is not right. Here {ways} to reach it.")


def reply(trace: Trace, answer_text: str) -> Reply:
    """Marks a pupil's try at a solved problem, and meets a wrong one with a question."""
    plan, found = plan_of(trace), diagnose(trace, answer_text)
    if found.correct:
        return Reply("right", found.message)
    if not found.readable:
        return Reply("unread", found.message.partition(", such as")[0].rstrip(".") + ".")
    questions = (cause.question for cause in found.causes if not gives_away(plan, cause.question))
    return Reply("wrong", f"Not yet. {next(questions, _TRY_IT)}")


def _causes(trace: Trace, plan: Plan, marked: Mark, typed: str) -> Iterator[Cause]:
    if marked.fault:
        kind, question = _FAULTS[marked.fault]
        yield Cause(kind, typed, marked.note, question)
    elif marked.remainder is not None:
        yield from _remainder_kept(plan, marked)
    else:
        for mistake in mistakes(plan, trace.numbers):
            if _gives(plan, mistake, marked):
                idea = mistake.idea
                yield Cause(idea.kind, mistake.working, idea.message, idea.question)


def _gives(plan: Plan, mistake: Mistake, marked: Mark) -> bool:
    given, values = marked.values, mistake.values
    if len(given) != len(values):
        return False
    if plan.asked.form == "ratio":
        return any(given) and all(
            a * values[0] == b * given[0] for a, b in zip(given, values, strict=True)
        )
    if plan.asked.form.startswith("clock"):
        return (given[0] - values[0]) % HALF_DAY == 0
    if len(marked.written) != 1:
        return sorted(given) == sorted(values)
    # A slip may be written in the unit that it never left: "2 m" for "2 cm".
    written = marked.written[0]
    # Where a slip leads below zero, a pupil turns the subtraction round.
    reached = (
        values[0] if given[0] < 0 or plan.values[plan.asked.amounts[0]] < 0 else abs(values[0])
    )
    return any(written.stands_for(value, reached) for value in (given[0], written.value))


def _remainder_kept(plan: Plan, marked: Mark) -> Iterator[Cause]:
    for step in plan.steps:
        if step.operation not in (*DIVISIONS, "divide") or len(step.operands) != 2:
            continue
        total, size = (plan.values[index] for index in step.operands)
        working = " ÷ ".join(map(plan.number, step.operands))
        whole, rest = marked.values[0], marked.remainder or Fraction(0)
        if whole == total // size and rest == total % size:
            message = "The division is right, but it was not turned into an answer."
            yield Cause("remainder_kept", working, message, LEFT_OVER)
        elif whole * size + rest == total:
            message = "The remainder is big enough to make another group."
            yield Cause("remainder_too_big", working, message, "Can you make another group?")
        elif whole == total // size:
            message = "The number of groups is right, but the remainder is not."
            yield Cause("remainder_miscounted", working, message, "Can you multiply back to check?")


def _arithmetic_of(cause: Cause) -> str:
    """The same sum in another order is the same slip."""
    return " ".join(sorted(cause.working.translate(str.maketrans("", "", "()$£€")).split()))
