"""How a pupil could have reached an answer. Every cause is recomputed from the story."""

from dataclasses import dataclass

from engine.core.trace import Trace
from engine.explain.pupil import is_right, read_attempt, same
from engine.explain.slips import Cause, slips
from engine.explain.telling import Telling

__all__ = ["Cause", "Diagnosis", "diagnose"]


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
    attempt = read_attempt(answer_text, telling)
    if is_right(attempt, telling):
        return Diagnosis(True, (), f"That is right. {trace.answer.sentence}")
    if not (attempt.values or (asked.form == "choice" and attempt.text)):
        message = "That answer could not be read. Type a number, such as 12, 2.5 or 3/4."
        return Diagnosis(False, (), message, readable=False)
    causes: dict[str, Cause] = {}
    if asked.form in ("number", "fraction") and len(asked.amounts) == len(attempt.values) == 1:
        for value, cause in slips(trace, telling, attempt.remainder):
            if same(attempt.values[0], value, attempt.places):
                causes.setdefault(_arithmetic_of(cause.working), cause)
    if not causes:
        message = "That is not right, and no common slip leads to it. Ask the pupil to explain."
        return Diagnosis(False, (), message)
    ways = "is one way" if len(causes) == 1 else f"are {len(causes)} ways"
    return Diagnosis(False, tuple(causes.values()), f"That is not right. Here {ways} to reach it.")


def _arithmetic_of(working: str) -> str:
    """The same sum in another order is the same slip."""
    return " ".join(sorted(working.translate(str.maketrans("", "", "()$£€")).split()))
