"""A problem as it was typed: what every reader starts from."""

import re
from dataclasses import dataclass

from engine.core import limits
from engine.core.refusal import CannotRead
from engine.text.furniture import without_furniture
from engine.text.numerals import tokens_in
from engine.text.scan import plain
from engine.text.signs import CURRENCY_SIGNS
from engine.text.token import Token

_SIGNS = "".join(CURRENCY_SIGNS)
_POINT_THOUSANDS = re.compile(rf"(?<![0-9.,{_SIGNS}])[1-9][0-9]?\.[0-9]{{2}}0(?![0-9])")


@dataclass(frozen=True, slots=True)
class Problem:
    """`cleaned` is `text`, character for character, with a worksheet's furniture blanked out."""

    text: str
    cleaned: str
    tokens: tuple[Token, ...]


def problem_of(text: str) -> Problem:
    """Raises `CannotRead` if the text is too long, or a number in it cannot be read whole."""
    if len(text) > limits.MAX_CHARACTERS:
        detail = f"A problem may have up to {limits.MAX_CHARACTERS:,} characters."
        raise CannotRead("too_large", None, detail)
    cleaned = without_furniture(plain(text))
    if doubtful := _POINT_THOUSANDS.search(cleaned):
        typed = doubtful.group()
        detail = f"It could mean {typed.replace('.', ',')} or {typed.rstrip('0').rstrip('.')}."
        raise CannotRead("ambiguous_number", doubtful.span(), detail)
    return Problem(text, cleaned, tuple(tokens_in(cleaned)))
