"""What the question asks for: its values, their unit, and the form that they must take."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from engine.core.model import Asked
from engine.explain.marking.quantities import Written, amounts_in, converted
from engine.explain.telling import Telling
from engine.explain.vocabulary import lexicon, units_of

_SIMPLEST = re.compile(r"simplest|lowest terms?|simplif|reduced form|\breduce (it|your|the fr)")
_FORMS = {
    "a mixed number": r"-?\d+( \d+/\d+| ?[½-¾⅐-⅞])?",
    "an improper fraction": r"-?\d+ ?/ ?\d+",
    "a decimal": r"-?[\d,]*\.?\d+",
    "a fraction": r"[^.]*",
}
_FRACTION = re.compile(r"(?:(\d+) )?(\d+) ?/ ?(\d+)")
_NAMING_A_UNIT = re.compile(r"\b(?:many(?: more| fewer)?|in|into|to|number of) (?=(\S+ ?\S*))")
_COINS = re.compile(r"\b(dime|nickel|quarter|penn(y|ie))s?\b")
_ONE_A_DAY = {"nights", "mornings", "evenings", "afternoons"}


@dataclass(frozen=True)
class Expected:
    telling: Telling
    asked: Asked

    @cached_property
    def values(self) -> tuple[Fraction, ...]:
        return tuple(self.telling.values[index] for index in self.asked.amounts)

    @cached_property
    def story(self) -> str:
        return self.telling.text.lower()

    @cached_property
    def question(self) -> str:
        """With any instruction that follows it."""
        return self.telling.text[self.asked.span[0] :].lower()

    @cached_property
    def things(self) -> frozenset[str]:
        return frozenset(" ".join(self.asked.noun).lower().split())

    def units(self, place: int = 0) -> tuple[str, str]:
        amount = self.telling.amounts[self.asked.amounts[place]]
        unit, per = units_of(amount.dimension)
        unit = unit or lexicon().units.named(amount.symbol)
        return "percent" if amount.noun[1] == "percent" else unit, per

    @cached_property
    def measure(self) -> str:
        return lexicon().units.measures(self.units()[0])

    def read(self, text: str) -> list[Written]:
        return amounts_in(text, self.measure, self.things)

    @cached_property
    def given(self) -> list[Written]:
        """The story's own amounts, read as an answer would be."""
        return [a for part in re.split(r"(?<=[.?!]) | or ", self.story) for a in self.read(part)]

    @cached_property
    def names_unit(self) -> bool:
        """Whether the question says which unit to answer in."""
        named = (self.read(f"2 {words}") for words in _NAMING_A_UNIT.findall(self.question))
        return any(found and found[0].unit == self.units()[0] != "" for found in named)

    def in_unit(self, written: Written, place: int = 0) -> Fraction | None:
        """The written amount in the answer's unit; None if it is another kind of thing."""
        unit, per = self.units(place)
        if not written.unit:
            return written.value
        if not unit:
            return self._counted(written)
        if self.measure == "temperature" and self._other_scale(written):
            return None
        value = converted(written.value, written.unit, unit)
        if value is None or not (per and written.per):
            return value
        return converted(value, per, written.per)

    def _counted(self, written: Written) -> Fraction | None:
        """A unit's word may be what is counted, as cups are in "6 cups can be filled"."""
        if written.unit == "percent":
            a_share = self.asked.form == "fraction" or (not self.things and 0 < self.values[0] < 1)
            return written.value / 100 if a_share else None
        units, words = lexicon().units, re.findall(r"\w+|\S", self.story)
        counted = self.things | {"day"} if self.things & _ONE_A_DAY else self.things
        named = {units.named(word) for word in counted or words}
        return written.value if written.unit in named or written.after[0] in counted else None

    def _other_scale(self, written: Written) -> bool:
        typed = {word[0] for word in written.after[:2]} & {"c", "f"}
        return bool(typed) and not re.search(rf"(°|degrees?) ?[{''.join(typed)}]", self.story)

    def unit_left_out(self, written: Written) -> str:
        """Another unit of the story in which a bare number is right, where any unit would do."""
        unit = self.units()[0]
        if written.unit or not unit or self.names_unit:
            return ""
        others = [amount.unit for amount in self.given]
        others += ["cent", "dollar"] * bool(_COINS.search(self.story))
        if written.value.denominator > 1:  # There is no such thing as 0.45 cents.
            others += {"cent": ["dollar"], "pence": ["sterling"]}.get(unit, [])
        fits = (other for other in others if converted(written.value, other, unit) in self.values)
        return next(fits, "")

    @cached_property
    def wants_simplest(self) -> bool:
        return bool(_SIMPLEST.search(self.story))

    def form_missed(self, written: Written) -> str:
        """The form that the question asks for and the numeral is not in, or ""."""
        numeral = written.numeral
        for form, pattern in _FORMS.items():
            if f"as {form}" in self.story and not re.fullmatch(pattern, numeral):
                return form
        if not self.wants_simplest:
            return ""
        parts = _FRACTION.search(numeral)
        if parts is None:
            return "a fraction in its simplest form" * ("." in numeral or written.unit == "percent")
        top, bottom = int(parts[2]), int(parts[3])
        simplest = Fraction(top, bottom).denominator == bottom and not (parts[1] and top > bottom)
        return "" if simplest else "its simplest form"
