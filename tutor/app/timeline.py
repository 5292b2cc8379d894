"""A trace cut into beats. What the screen shows is a function of a `Moment` and nothing else."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from engine.facade import (
    EventKind,
    Lesson,
    Span,
    Summary,
    Trace,
    lesson,
    summarize,
)
from tutor.confirming import basis

BeatKind = EventKind | Literal["setup", "posed", "told"]

PANEL_OF: dict[BeatKind, str] = {
    "clause": "clauses",
    "held": "hypotheses",
    "revised": "eliminations",
    "eliminated": "eliminations",
    "step": "chain",
    "setup": "explanation",
    "posed": "explanation",
    "told": "explanation",
    "verdict": "explanation",
}
_RESULT = ("chain", "explanation")
# A problem of at most one step never takes longer than this many beats at the set pace.
SHORT_PROBLEM_BEATS = 15


@dataclass(frozen=True, slots=True)
class Beat:
    """An event of the trace, or a stage of the lesson: a step is posed, then told."""

    kind: BeatKind
    index: int = 0
    spans: tuple[Span, ...] = ()
    text: str = ""

    @property
    def panel(self) -> str:
        return PANEL_OF[self.kind]


@dataclass(frozen=True, slots=True)
class Derivation:
    """A trace with its views worked out once. `doubts` are a saved trace's failed checks."""

    trace: Trace
    beats: tuple[Beat, ...]
    lesson: Lesson | None = None
    summary: Summary | None = None
    doubts: tuple[str, ...] = ()

    @property
    def basis(self) -> str:
        return basis(self.trace)

    @property
    def first_step(self) -> int:
        """The position at which the reading is over."""
        later = (at for at, beat in enumerate(self.beats, 1) if beat.panel in _RESULT)
        return next(later)

    def interval(self, pace: float) -> float:
        short = self.summary is None or len(self.summary.steps) <= 1
        return pace * (min(1, SHORT_PROBLEM_BEATS / len(self.beats)) if short else 1)

    def at(self, position: int, step: int | None = None) -> "Moment":
        return Moment(self, max(1, min(position, len(self.beats))), step)

    @property
    def end(self) -> "Moment":
        return self.at(len(self.beats))


@dataclass(frozen=True, slots=True)
class Moment:
    """The first `position` beats have been shown. `step` is one that the user has selected."""

    derivation: Derivation
    position: int
    step: int | None = None

    @property
    def trace(self) -> Trace:
        return self.derivation.trace

    @property
    def beat(self) -> Beat:
        return self.derivation.beats[self.position - 1]

    @property
    def finished(self) -> bool:
        return self.position == len(self.derivation.beats)

    def seen(self, *kinds: BeatKind) -> list[Beat]:
        return [beat for beat in self.derivation.beats[: self.position] if beat.kind in kinds]


def derive(trace: Trace, doubts: tuple[str, ...] = ()) -> Derivation:
    if trace.chain is None:
        return Derivation(trace, tuple(_beats(trace)), doubts=doubts)
    taught = lesson(trace)
    return Derivation(trace, tuple(_beats(trace, taught)), taught, summarize(trace), doubts)


def step_spans(trace: Trace, index: int) -> tuple[Span, ...]:
    """The words that license a step, and the numbers that it takes from the text."""
    assert trace.chain
    step = trace.chain.steps[index]
    spans = [trace.chain.relations[at].span for at in step.relations]
    return (*spans, *filter(None, (trace.chain.amounts[at].span for at in step.operands)))


def _beats(trace: Trace, taught: Lesson | None = None) -> Iterator[Beat]:
    for event in trace.events:
        if event.kind == "step":
            yield Beat("step", event.index, step_spans(trace, event.index), event.text)
        elif event.kind != "verdict":
            yield Beat(event.kind, event.index, (event.span,) if event.span else (), event.text)
    if trace.chain and taught:
        steps = range(len(trace.chain.steps))
        givens = (span for index in steps for span in step_spans(trace, index))
        yield Beat("setup", 0, tuple(givens))
        for index, step in enumerate(taught.steps):
            spans = step_spans(trace, step.source) if steps else ()
            if index:
                yield Beat("posed", index, spans)
            yield Beat("told", index, spans)
    yield Beat("verdict")
