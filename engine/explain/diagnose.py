"""How a pupil could have reached an answer. Every cause is recomputed from the story."""

from dataclasses import dataclass
from typing import Literal

from engine.core.trace import Trace
from engine.explain.hints import gives_away
from engine.explain.marking import mark
from engine.explain.realizer import plan_of
from engine.explain.slips import Cause, slips
from engine.explain.telling import Telling

_TRY_IT = "Put your answer back into the story. Does every sentence still fit?"
__all__ = ["Cause", "Diagnosis", "Reply", "diagnose", "reply"]


@dataclass(frozen=True, slots=True)
class Diagnosis:
    """`causes` is likeliest first, and empty when none fits. `message` sums up in a sentence.

    `readable` is False when the pupil's answer holds nothing that could be compared.
    """

    correct: bool
    causes: tuple[Cause, ...]
    message: str
    readable: bool = True


def diagnose(trace: Trace, answer_text: str) -> Diagnosis:
    if trace.chain is None or trace.chain.asked is None or trace.answer is None:
        return Diagnosis(False, (), "The problem was refused, so there is no answer to compare.")
    telling, asked = Telling(trace.text, trace.chain), trace.chain.asked
    marked = mark(trace, answer_text)
    if marked.verdict == "right":
        return Diagnosis(True, (), f"That is right. {marked.note or trace.answer.sentence}")
    if marked.verdict == "unread":
        message = "That answer could not be read. Type a number, such as 12, 2.5 or 3/4."
        return Diagnosis(False, (), message, readable=False)
    if marked.note:
        return Diagnosis(False, (), f"That is not right. {marked.note}")
    causes: dict[str, Cause] = {}
    if asked.form in ("number", "fraction") and len(asked.amounts) == len(marked.values) == 1:
        remainder = None if marked.remainder is None else int(marked.remainder)
        for value, cause in slips(trace, telling, remainder):
            if marked.written[0].stands_for(marked.values[0], value):
                causes.setdefault(_arithmetic_of(cause.working), cause)
    if not causes:
        message = "That is not right, and no common slip leads to it. Ask the pupil to explain."
        return Diagnosis(False, (), message)
    ways = "is one way" if len(causes) == 1 else f"are {len(causes)} ways"
    return Diagnosis(False, tuple(causes.values()), f"That is not right. Here {ways} to reach it.")


@dataclass(frozen=True, slots=True)
class Reply:
    """What to say to a pupil who is trying a problem. `text` never shows the answer to one who
    has not found it."""

    verdict: Literal["right", "wrong", "unread"]
    text: str


def reply(trace: Trace, answer_text: str) -> Reply:
    """Marks a pupil's try at a solved problem, and meets a wrong one with a question."""
    plan, marked = plan_of(trace), mark(trace, answer_text)
    found = diagnose(trace, answer_text)
    if marked.verdict != "wrong":
        return Reply(marked.verdict, found.message)
    questions = (cause.question for cause in found.causes if not gives_away(plan, cause.question))
    return Reply("wrong", f"Not yet. {next(questions, _TRY_IT)}")


def _arithmetic_of(working: str) -> str:
    """The same sum in another order is the same slip."""
    return " ".join(sorted(working.translate(str.maketrans("", "", "()$£€")).split()))
