"""The order in which the screen shows a derivation."""

from collections.abc import Iterator, Sequence

from engine.core.model import Clause
from engine.core.refusal import Refusal
from engine.core.trace import Answer, Event, Hypothesis
from engine.explain.notation import printable
from engine.explain.telling import Telling


def events(
    clauses: Sequence[Clause],
    held: Sequence[Hypothesis],
    story: Telling | None,
    answer: Answer | None,
    refusal: Refusal | None,
) -> Iterator[Event]:
    for index, clause in enumerate(clauses):
        yield Event("clause", index, f"clause.{clause.role}", clause.span, printable(clause.note))
    for index, hypothesis in enumerate(held):
        candidate = hypothesis.candidate
        rule = candidate.choices[0].rule if candidate.choices else candidate.origin
        yield Event("held", index, rule, hypothesis.span, hypothesis.summary)
    for index, hypothesis in enumerate(held):
        for revision in hypothesis.candidate.revisions:
            yield Event("revised", index, revision.rule, revision.span, printable(revision.text))
    for index, hypothesis in enumerate(held):
        if reason := hypothesis.elimination:
            yield Event("eliminated", index, reason.rule, reason.span, printable(reason.text))
    if refusal:
        yield Event("verdict", 0, f"refusal.{refusal.code}", refusal.span, refusal.message)
    elif story and answer and story.candidate.asked:
        for index, step in enumerate(story.candidate.steps):
            relation = story.relation(step)
            yield Event("step", index, f"step.{relation.kind}", relation.span, story.equation(step))
        yield Event("verdict", 0, "pool.one-answer", story.candidate.asked.span, answer.sentence)
