"""The one immutable record of a derivation. Every screen, page and JSON result is a view of it."""

from dataclasses import dataclass
from typing import Literal

from engine.core.model import Candidate, Clause, Number, Remark
from engine.core.refusal import Refusal, Span

EventKind = Literal["clause", "held", "revised", "eliminated", "step", "verdict"]


@dataclass(frozen=True, slots=True)
class Event:
    """`index` points into `clauses`, `hypotheses` (held, revised, eliminated) or `chain.steps`."""

    kind: EventKind
    index: int
    rule: str
    span: Span | None
    text: str


@dataclass(frozen=True, slots=True)
class Hypothesis:
    """A reading or a shortcut as the screen shows it. `value` is "" if it reached none."""

    letter: str
    candidate: Candidate
    summary: str
    working: str
    value: str
    span: Span | None
    elimination: Remark | None = None
    track_record: str = ""
    pickable: bool = False  # `solve(pick=letter)` would commit this reading


@dataclass(frozen=True, slots=True)
class Answer:
    value: str
    unit: str
    sentence: str


@dataclass(frozen=True, slots=True)
class Trace:
    """Exactly one of `answer` and `refusal` is set; `chain` is the committed candidate.

    packs     (id, SHA-256) of each pack used.
    rests_on  the user's own choices (a picked reading, taught words) that the result depends on.
    taught, pick  those choices as they were passed to `solve`, so that the trace can be replayed.
    reader    a digest of the engine's code.
    """

    text: str
    numbers: tuple[Number, ...]
    clauses: tuple[Clause, ...]
    hypotheses: tuple[Hypothesis, ...]
    events: tuple[Event, ...]
    chain: Candidate | None
    answer: Answer | None
    refusal: Refusal | None
    packs: tuple[tuple[str, str], ...]
    promotions: int = 0
    rests_on: tuple[Remark, ...] = ()
    taught: tuple[tuple[str, str], ...] = ()
    pick: str = ""
    reader: str = ""
