"""The packs' words and units, loaded when first asked for: importing the facade loads none."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.core.model import Dimension

if TYPE_CHECKING:
    from engine.text.lexicon import Lexicon

POWER_WORDS = {1: "", 2: "square ", 3: "cubic "}


def lexicon() -> Lexicon:
    from engine.text.lexicon import load_lexicon

    return load_lexicon()


def units_of(dimension: Dimension) -> tuple[str, str]:
    """The unit and the unit that it is per, by their names in the packs; "" for none."""
    above = (POWER_WORDS[power] + unit for unit, power in dimension if power in POWER_WORDS)
    return next(above, ""), next((unit for unit, power in dimension if power < 0), "")


def names_a_unit(label: str) -> bool:
    """Whether a label is only a unit, as "the hours" and "the hours in minutes" are."""
    first, _, rest = label.removeprefix("the ").partition(" ")
    return bool(lexicon().units.named(first)) and (not rest or rest.startswith("in "))
