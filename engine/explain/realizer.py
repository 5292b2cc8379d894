"""Words a verified chain. A pure function of the trace."""

import json
import re
from dataclasses import asdict, dataclass

from engine.core.trace import Trace
from engine.explain.notation import quote, sentence
from engine.explain.reasons import step_sentence
from engine.explain.telling import Telling

_FACT = re.compile(r"the [\w ]+ (in an? .+)")
_JOINING = re.compile(r"(?:(?:if|and|but|then|however|so|while)\b[, ]*)+", re.IGNORECASE)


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
    told = [_setup(telling, index, trace) for index in telling.givens()]
    # A clause that is quoted whole need not be retold as well.
    setup = (words for words in told if not any(f"“{words[:-1]}”" in other for other in told))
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
        return sentence(_fact(telling, index))
    if amount.source == "counted":
        words = quote(trace.text, amount.span)
        if amount.value == 1:
            return ""
        return sentence(f"counting {words} gives {telling.quantity(index)}")
    start = amount.span[0] if amount.span else -1
    clause = next((c for c in trace.clauses if c.span[0] <= start < c.span[1]), None)
    span = clause.span if clause else amount.span
    if span and (joining := _JOINING.match(trace.text, span[0])) and joining.end() <= start:
        conditional = clause is not None and clause.role == "condition"
        span = span if conditional else (joining.end(), span[1])
    source = "the question" if clause and clause.role == "question" else "the story"
    return sentence(f"{source} says {quote(trace.text, span, len(trace.text))}")


def _fact(telling: Telling, index: int) -> str:
    """Nothing for the 2 of a formula, which is no fact about the world."""
    amount, many = telling.amounts[index], telling.quantity(index)
    verb = "is" if amount.value == 1 else "are"
    if amount.noun[1] == "percent":
        return f"a whole is {many}"
    if amount.per:
        return f"there {verb} {many} in 1 {amount.per}"
    if where := _FACT.fullmatch(telling.label(index)):
        return f"there {verb} {many} {where[1]}"
    return "" if telling.is_bare(index) else f"we know {telling.label(index)}: {many}"
