"""Units of measure, their sizes, and counted facts about the world."""

from dataclasses import dataclass
from fractions import Fraction

from engine.text.signs import CURRENCY_SIGNS
from packs import Pack

_POWERS = {"square": (2, "area"), "cubic": (3, "volume")}


@dataclass(frozen=True, slots=True)
class Unit:
    name: str
    plural: str
    measures: str
    system: str
    size: int


@dataclass(frozen=True, slots=True)
class NamedNumber:
    """A number that a working may bring in if the problem has one of `cues`."""

    value: Fraction
    label: str
    unit: str
    cues: frozenset[str]


class Units:
    def __init__(self, world: Pack) -> None:
        self._units: dict[str, Unit] = {}
        self._spellings: dict[str, str] = {}
        for name, plural, measures, system, size, others in world.rows("units.tsv"):
            self._units[name] = Unit(name, plural, measures, system, int(size))
            for spelling in (name, plural, *others.split()):
                self._spellings[spelling] = name
            if measures == "length":
                for word, (power, result) in _POWERS.items():
                    raised = f"{word} {name}"
                    self._units[raised] = Unit(
                        raised, f"{word} {plural}", result, f"{word} {system}", int(size) ** power
                    )
        self.signs = {name: sign for sign in CURRENCY_SIGNS if (name := self.named(sign))}
        self.named_numbers = {
            name: NamedNumber(Fraction(value), label, unit, frozenset(cues.split()))
            for name, value, label, unit, cues in world.rows("named_numbers.tsv")
        }
        self.implied = {w: unit for unit, row in world.rows("implied.tsv") for w in row.split()}
        self.facts = {(row[0], row[1]): Fraction(row[2]) for row in world.rows("facts.tsv")}
        self.attributes = {row[0]: row[1] for row in world.rows("attributes.tsv")}
        self.attribute_measures = {row[1]: row[2] for row in world.rows("attributes.tsv")}
        self.formulas = {(row[0], row[1]): row[2].split() for row in world.rows("formulas.tsv")}

    def named(self, word: str) -> str:
        """The unit that `word` spells, or ""."""
        return self._spellings.get(word, "")

    def __getitem__(self, name: str) -> Unit:
        return self._units[name]

    def __contains__(self, name: str) -> bool:
        return name in self._units

    def between(self, small: str, large: str) -> list[str]:
        """The units of their system from one to the other, smallest first."""
        low, high = self._units[small], self._units[large]
        return [
            unit.name
            for unit in sorted(self._units.values(), key=lambda unit: unit.size)
            if (unit.measures, unit.system) == (low.measures, low.system)
            and low.size <= unit.size <= high.size
        ]

    def measures(self, name: str) -> str:
        return self._units[name].measures if name in self._units else ""

    def count_in(self, part: str, whole: str) -> Fraction | None:
        """How many of `part` make one `whole`, if the packs say so."""
        if (part, whole) in self.facts:
            return self.facts[part, whole]
        small, large = self._units.get(part), self._units.get(whole)
        if small and large and (small.measures, small.system) == (large.measures, large.system):
            return Fraction(large.size, small.size) if large.size > small.size else None
        return None
