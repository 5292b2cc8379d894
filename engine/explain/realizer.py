"""Words a verified chain. A pure function of the trace."""

import json
from dataclasses import asdict, dataclass

from engine.explain.notation import quote, sentence
from engine.explain.reasons import step_sentence
from engine.explain.telling import Telling
from engine.trace import Trace


class NotSolved(ValueError):
    """The trace ends in a refusal, so there is no chain to explain."""


@dataclass(frozen=True, slots=True)
class Explanation:
    """`steps`, `equations` ("31 − 14 = 17") and `labels` ("Eli's beads") have one entry a step."""

    setup: tuple[str, ...]
    steps: tuple[str, ...]
    equations: tuple[str, ...]
    labels: tuple[str, ...]
    answer: str
    packs: tuple[tuple[str, str], ...]

    @property
    def prose(self) -> str:
        return " ".join((*self.setup, *self.steps, self.answer))

    @property
    def canonical_bytes(self) -> bytes:
        return json.dumps(asdict(self), sort_keys=True, separators=(",", ":")).encode()


def realize(trace: Trace) -> Explanation:
    """Raises `NotSolved` on a refusal, and `UnknownStep` on a kind of step it has no words for."""
    if trace.chain is None or trace.answer is None:
        raise NotSolved("a refused problem has no explanation")
    telling, steps = Telling(trace.text, trace.chain), trace.chain.steps
    setup = (_setup(telling, index, trace) for index in telling.givens())
    return Explanation(
        setup=tuple(dict.fromkeys(filter(None, setup))),
        steps=tuple(step_sentence(telling, step) for step in steps),
        equations=tuple(telling.equation(step) for step in steps),
        labels=tuple(telling.label(step.result) for step in steps),
        answer=trace.answer.sentence,
        packs=trace.packs,
    )


def _setup(telling: Telling, index: int, trace: Trace) -> str:
    amount = telling.amounts[index]
    if amount.saying:
        return sentence(telling.saying(index))
    if amount.source == "pack":
        if amount.per:
            verb = "is" if amount.value == 1 else "are"
            return sentence(f"there {verb} {telling.quantity(index)} in 1 {amount.per}")
        return sentence(f"we know {telling.label(index)}: {telling.quantity(index)}")
    if amount.source == "counted":
        words = quote(trace.text, amount.span)
        return "" if amount.value == 1 else sentence(f"{words} makes {telling.quantity(index)}")
    start = amount.span[0] if amount.span else -1
    span = next((c.span for c in trace.clauses if c.span[0] <= start < c.span[1]), amount.span)
    return sentence(f"the story says {quote(trace.text, span, len(trace.text))}")
