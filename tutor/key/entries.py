"""Each question of a key: its result, what that rests on, and what the teacher should look at."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from markupsafe import Markup

from engine.facade import Option, Summary, Trace, bar_model, options, realize, summarize
from tutor.key.diagram import svg
from tutor.marking import judge
from tutor.results import solve_question, solve_with_her_say
from tutor.sheets import Question

Flag = Literal["faulty", "disagreeing", "differing", "failing", "unread", "unmarked"]


@dataclass(frozen=True, slots=True)
class Entry:
    """`compared` says that the sheet's own answer was found to be right or wrong."""

    question: Question
    trace: Trace
    flags: dict[Flag, str] = field(default_factory=dict)
    steps: tuple[str, ...] = ()
    summary: Summary | None = None
    diagram: Markup | None = None
    compared: bool = False

    @property
    def settled(self) -> bool:
        """Whether it has one answer, which nothing on the sheet disputes."""
        return bool(self.trace.answer) and not self.flags.keys() & {"disagreeing", "differing"}

    def choices(self) -> tuple[Option, ...]:
        """Multiple-choice options, unless the sheet has its own or there would be no choice."""
        made = options(self.trace) if self.settled and not self.question.options else ()
        return made if len(made) > 1 else ()


def _result_of(
    question: Question, taught: Mapping[str, str], remembered: Mapping[str, str]
) -> tuple[Trace, str]:
    """The result, and what is wrong with the sheet's working if it had to be done without."""
    trace, fault = solve_with_her_say(question, taught, remembered), ""
    if trace.refusal and trace.refusal.blame == "working":
        why = trace.refusal.message.removeprefix("The working does not hold. ")
        fault = f"“{trace.working[:80]}” was not used. {why}"
    elif not (trace.refusal and question.answer):
        return trace, fault
    return solve_question(question, taught, answer=question.answer), fault


def entry_for(
    question: Question, taught: Mapping[str, str], remembered: Mapping[str, str]
) -> Entry:
    trace, fault = _result_of(question, taught, remembered)
    flags: dict[Flag, str] = {"failing": fault} if fault else {}
    if trace.refusal:
        flags["faulty" if trace.refusal.blame == "problem" else "unread"] = trace.refusal.message
        return Entry(question, trace, flags)
    assert trace.answer
    said = f"The sheet says {'no answer' if question.unanswerable else question.answer}"
    verdict = judge(question, trace)
    if verdict == "wrong":
        flags["disagreeing"] = f"{said}, but: {trace.answer.sentence}"
    elif verdict == "unscored" and question.labelled:
        flags["unmarked"] = f"{said}. Workings says: {trace.answer.sentence}"
    if other := trace.verified_instead:
        flags["differing"] = f"By your working: {trace.answer.sentence} Verified: {other.sentence}"
    diagram = svg(model) if (model := bar_model(trace)) else None
    # An answer that the working was chosen to reach has not been put to any test.
    compared = verdict != "unscored" and not trace.given_answer
    return Entry(question, trace, flags, realize(trace).steps, summarize(trace), diagram, compared)
