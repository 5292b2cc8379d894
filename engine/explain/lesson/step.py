"""One step of a lesson: a question, a reason, and one small calculation."""

from dataclasses import dataclass
from fractions import Fraction

from engine.explain.notation import sentence


@dataclass(frozen=True, slots=True)
class LessonStep:
    """`working` is "40 ÷ 8", `result` is "5", and `said` is that with its unit: "5 beads".

    question  what to ask the class before the step is shown.
    lead      sentences that come before the reason: what is being found, or a fact.
    after     a sentence that follows the calculation.
    facts     the numbers that the step names as facts, such as the 60 minutes in an hour.
    part      the step finds what one equal part is worth.
    source    the step of the verified chain that this one helps to teach.
    amount    the amount that is known once this step is done, if any.
    A step that only draws a conclusion has no `working`.
    """

    question: str
    reason: str
    working: str = ""
    result: str = ""
    value: Fraction | None = None
    said: str = ""
    lead: str = ""
    after: str = ""
    facts: tuple[Fraction | int, ...] = ()
    part: bool = False
    source: int = 0
    amount: int | None = None

    @property
    def equation(self) -> str:
        return f"{self.working} = {self.result}" if self.working else self.result

    @property
    def sentence(self) -> str:
        said = self.said or self.result
        shown = f"{self.working} = {said}" if self.working else said
        body = sentence(f"{self.reason}: {shown}" if shown else self.reason)
        return " ".join(filter(None, (self.lead, body, self.after)))
