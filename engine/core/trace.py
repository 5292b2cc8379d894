"""The one immutable record of a derivation. Every screen, page and JSON result is a view of it."""

from dataclasses import dataclass
from typing import Literal

from engine.core.model import Candidate, Clause, Number, Remark
from engine.core.refusal import Refusal, Span

EventKind = Literal["clause", "held", "revised", "eliminated", "step", "verdict"]
Standing = Literal["verified", "checked"]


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
    """A reading, suggestion or shortcut as the screen shows it. `value` may be ""."""

    letter: str
    candidate: Candidate
    summary: str
    working: str
    value: str
    span: Span | None
    elimination: Remark | None = None
    track_record: str = ""
    pickable: bool = False  # `solve(pick=letter)` would follow it


@dataclass(frozen=True, slots=True)
class Suggestion:
    """A working that one reader holds and the gate does not rule out. It is never an answer."""

    letter: str
    working: str
    value: str
    unit: str


@dataclass(frozen=True, slots=True)
class Answer:
    value: str
    unit: str
    sentence: str


@dataclass(frozen=True, slots=True)
class Trace:
    """Exactly one of `answer` and `refusal` is set; `chain` is the committed candidate.

    packs     (id, SHA-256) of each pack used.
    rests_on  the user's own choices (a working, a pick, taught words) that the result depends on.
    taught, pick, given_answer  those choices as they were passed to `solve`, for a replay.
    reader    a digest of the engine's code.
    standing  verified: two readers support the chain. checked: the user gave or picked it.
    working   what she typed, or what she picked as she could type it; "" if it cannot be typed.
    suggestions       likeliest first; each is also a pickable hypothesis with the same letter.
    verified_instead  the verified answer, if her working fails or gives another.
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
    standing: Standing | None = None
    working: str = ""
    given_answer: str = ""
    suggestions: tuple[Suggestion, ...] = ()
    verified_instead: Answer | None = None
