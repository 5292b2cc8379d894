"""A verified chain in words, as one lesson. A pure function of the trace."""

import json
import re
from dataclasses import asdict, dataclass

from engine.core.trace import Trace
from engine.explain.lesson import Plan, teach
from engine.explain.notation import sentence

_SENTENCE = re.compile(
    r"\S.*?(?:(?<!\bM[rs])(?<!\bMrs)(?<!\b[DS][rt])[.?!](?=\s+[^a-z])|$)", re.DOTALL
)


class NotSolved(ValueError):
    """The trace ends in a refusal, so there is no chain to explain."""


@dataclass(frozen=True, slots=True)
class Explanation:
    """`setup` holds the story's own sentences that give the numbers used.

    `steps` and `equations` ("31 − 14 = 17") have one entry for each step of the lesson.
    """

    setup: tuple[str, ...]
    steps: tuple[str, ...]
    equations: tuple[str, ...]
    answer: str
    packs: tuple[tuple[str, str], ...]

    @property
    def prose(self) -> str:
        return " ".join((*self.setup, *self.steps, self.answer))

    @property
    def canonical_bytes(self) -> bytes:
        return json.dumps(asdict(self), sort_keys=True, separators=(",", ":")).encode()


def plan_of(trace: Trace) -> Plan:
    if trace.chain is None or trace.answer is None:
        raise NotSolved("a refused problem has no explanation")
    return Plan(trace.text, trace.chain)


def realize(trace: Trace) -> Explanation:
    """Raises `NotSolved` on a refusal, and `UnknownStep` on a kind of step it has no words for."""
    plan = plan_of(trace)
    assert trace.answer
    steps = teach(plan)
    return Explanation(
        setup=given_sentences(plan),
        steps=tuple(step.sentence for step in steps),
        equations=tuple(step.equation for step in steps),
        answer=trace.answer.sentence,
        packs=trace.packs,
    )


def given_sentences(plan: Plan) -> tuple[str, ...]:
    """Quoted and not retold, because a retelling can garble them."""
    starts = [span[0] for index in plan.givens() if (span := plan.amounts[index].span)]
    return tuple(
        sentence(found[0])
        for found in _SENTENCE.finditer(plan.text)
        if any(found.start() <= start < found.end() for start in starts)
        and not found.start() <= plan.asked.span[0] < found.end()
    )
