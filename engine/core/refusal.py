"""Why a problem gets no answer."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

Span = tuple[int, int]
Blame = Literal["problem", "reader", "working"]

BLAME: dict[str, Blame] = {
    "no_question": "problem",
    "missing_quantity": "problem",
    "vague_amount": "problem",
    "ambiguous": "problem",
    "ambiguous_number": "problem",
    "contradiction": "problem",
    "impossible": "problem",
    "unit_clash": "problem",
    "undecided_condition": "problem",
    "needs_picture": "reader",
    "unknown_word": "reader",
    "unread_sentence": "reader",
    "unread_phrase": "reader",
    "unread_question": "reader",
    "unknown_effect": "reader",
    "unclear_reference": "reader",
    "uncertain_event": "reader",
    "unlinked": "reader",
    "unused_number": "reader",
    "rival_readings": "reader",
    "unverified": "reader",
    "too_large": "reader",
    "readers_disagree": "reader",
    "working_fails": "working",
}


@dataclass(frozen=True, slots=True)
class Refusal:
    """`message` is for a teacher: it quotes the words at fault. `mend` says what would help."""

    code: str
    message: str
    span: Span | None = None
    mend: str = ""

    @property
    def blame(self) -> Blame:
        return BLAME[self.code]


class CannotRead(Exception):
    """Unwinds one reading. It never leaves the engine: it becomes a `Refusal` value."""

    def __init__(self, code: str, span: Span | None, detail: str = "") -> None:
        super().__init__(code, span, detail)
        self.code = code
        self.span = span
        self.detail = detail
        self.doubted: Fraction | None = None  # the answer that the reading had reached


class NotAWorking(ValueError):
    """The text cannot be read as a working. The message is one line for the user."""
