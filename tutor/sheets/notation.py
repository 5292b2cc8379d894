"""Raised, lowered and stacked figures as text that cannot be taken for other digits."""

import re

_FIGURES = "0123456789"
_RAISED, _LOWERED = "⁰¹²³⁴⁵⁶⁷⁸⁹", "₀₁₂₃₄₅₆₇₈₉"
_LEVEL = str.maketrans(_RAISED + _LOWERED, _FIGURES * 2)
_SLANTED = re.compile(
    rf"(?<![{_RAISED}])([{_RAISED}]+) ?[/⁄∕] ?([{_LOWERED}]+|[0-9]+)"
    rf"|(?<![0-9])([0-9])[/⁄∕]([{_LOWERED}]+)"
)
# Marks where a fraction starts, until it is known whether a whole number stands before it.
_FRACTION = "\ue000"


def raised(text: str) -> str:
    core = text.strip()
    if core in ("o", "º", "°"):
        return text.replace(core, "°")
    if core.isascii() and core.isdigit():
        return text.translate(str.maketrans(_FIGURES, _RAISED))
    if core in ("st", "nd", "rd", "th", "ths") or not any(map(str.isalnum, core)):
        return text
    return f"^({core})"


def lowered(text: str) -> str:
    return text.translate(str.maketrans(_FIGURES, _LOWERED))


def fraction(top: str, bottom: str) -> str:
    return f"{_FRACTION}{grouped(top)}/{grouped(bottom)}"


def grouped(text: str) -> str:
    text = text.strip()
    return text if re.fullmatch(r"[\w.,]+", text) else f"({text})"


def settled(text: str) -> str:
    """A whole line, with each fraction set apart from the number before it: "2 1/2"."""
    if text.isascii():
        return text
    text = _SLANTED.sub(
        lambda found: fraction(*(part.translate(_LEVEL) for part in found.groups() if part)), text
    )
    return re.sub(rf"(?<=\w){_FRACTION}", " ", text).replace(_FRACTION, "")
