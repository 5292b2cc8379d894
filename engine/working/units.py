"""Gives each amount of a working a unit.

A story seldom says in so many words what a rate is per, so each number has a few possible units,
and the plainest set that agrees is taken. If none agrees, the gate is shown the clash.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, product

from engine.core.model import Dimension
from engine.working.known import Known, units_in
from engine.working.sources import Sources
from engine.working.tree import Leaf, Node

PERCENT: Dimension = (("percent", 1),)
_CLASH = 100
_MOST_OPTIONS = 14
_POWERS = {"square": 2, "cubic": 3}
_ALSO_THINGS = ("cup",)
_PERIODS = ("day", "week", "month", "year")
_EACH = ("each", "every", "per", "a", "an", "/", "#")


@dataclass(frozen=True, slots=True)
class Measured:
    """A node with its unit. `strain` grows with each unit that the words do not state."""

    node: Node
    dimension: Dimension
    operands: tuple["Measured", ...] = ()
    known: Known | None = None
    strain: int = 0


def times(a: Dimension, b: Dimension, power: int = 1) -> Dimension:
    if not b:
        return a
    powers = dict(a)
    for unit, exponent in b:
        powers[unit] = powers.get(unit, 0) + exponent * power
    return tuple(sorted(item for item in powers.items() if item[1]))


def measured_in(dimension: Dimension) -> Dimension:
    """The unit without what it is per."""
    return tuple(item for item in dimension if item[1] > 0)


@dataclass(frozen=True)
class Units:
    sources: Sources

    def dimension(self, unit: str) -> Dimension:
        power, _, name = unit.rpartition(" ")
        if name == "pound" and self._pounds_are_money:
            name = "sterling"
        return ((name, _POWERS.get(power, 1)),) if unit else ()

    def best(self, node: Node, wanted: Dimension | None) -> Measured:
        """`wanted` is the question's unit, if any. A result in another is left clashing."""
        scored = ((m.strain + self._misfit(m.dimension, wanted), m) for m in self.options(node))
        strain, best = min(scored, key=lambda pair: pair[0])
        if best.strain < _CLASH <= strain and best.operands:
            due = measured_in(best.dimension)[:1] if wanted is None else wanted
            return Measured(node, due, best.operands, None, strain)
        return best

    def options(self, node: Node) -> list[Measured]:
        if isinstance(node, Leaf):
            return _cheapest(self._of_leaf(node))
        found = [
            Measured(node, first.dimension, (first,), None, first.strain)
            for first in self.options(node.operands[0])
        ]
        for operand in node.operands[1:]:
            pairs = product(found, self.options(operand))
            found = _cheapest(_joined(node.operator, *pair) for pair in pairs)
        if node.operator in ("most", "least"):
            return [Measured(node, (), found[0].operands, None, found[0].strain)]
        return found

    def _misfit(self, dimension: Dimension, wanted: Dimension | None) -> int:
        above = measured_in(dimension)
        below = [(unit, power) for unit, power in dimension if power < 0]
        if len(above) > 1 or len(below) > 1 or (wanted is not None and above != wanted):
            return _CLASH
        if above and below and not self._may_be_per(above[0][0], below[0][0]):
            return _CLASH
        return len(below) + sum(power > 1 for _, power in above if wanted is None)

    def _of_leaf(self, leaf: Leaf) -> Iterator[Measured]:
        def option(dimension: Dimension, strain: int, known: Known | None = None) -> Measured:
            return Measured(leaf, dimension, (), known, strain)

        figure = None if leaf.figure is None else self.sources.problem.figures[leaf.figure]
        if leaf.fact:
            for known in (k for k in self.sources.known if k.value == leaf.value):
                yield option(known.dimension, 0, known)
                if known.dimension:
                    yield option(measured_in(known.dimension), 1, known)
                    yield option((), 2, known)
                else:
                    yield from (option(unit, 2, known) for unit in self._units)
        elif leaf.form == "clock":
            yield option((("minute", 1),), 0)
        elif figure and figure.kind == "percent" and leaf.value == figure.value:
            yield from (option(PERCENT, 0), option((), 1))
        elif figure is None or figure.kind == "percent" or figure.value != leaf.value:
            yield option((), 0)
            yield from (option(unit, 1) for unit in self._units if leaf.form != "percent")
        elif figure.per:
            unit = self.dimension(figure.unit)
            yield from (option(times(unit, self.dimension(figure.per), -1), 0), option(unit, 1))
        else:
            stated = [self.dimension(figure.unit)]
            stated += [] if figure.unit or figure.things else self._units
            stated += [()] * (figure.unit in _ALSO_THINGS)
            for strain, unit in enumerate(stated):
                yield option(unit, min(strain, 1))
                for per in self._units if not strain else ():
                    if not unit or self._may_be_per(unit[0][0], per[0][0]):
                        yield option(times(unit, per, -1), 2)

    def _may_be_per(self, unit: str, per: str) -> bool:
        """Metres are not per centimetre, unless the story says "each centimetre"."""
        measures = self.sources.lexicon.units.measures
        daily = per in _PERIODS and unit in ("minute", "hour")
        return unit != per and (
            measures(unit) != measures(per) or daily or per in self._said_singly
        )

    @cached_property
    def _units(self) -> list[Dimension]:
        named = units_in(self.sources.problem, self.sources.lexicon)
        return list(dict.fromkeys(map(self.dimension, named)))[:6]

    @cached_property
    def _said_singly(self) -> set[str]:
        table, tokens = self.sources.lexicon.units, self.sources.problem.tokens
        return {
            table.implied.get(token.word)
            or (table.named(token.word) if last.word in _EACH and last.value in (None, 1) else "")
            for last, token in pairwise(tokens)
        }

    @cached_property
    def _pounds_are_money(self) -> bool:
        units = {figure.unit for figure in self.sources.problem.figures}
        words = {token.word for token in self.sources.problem.tokens}
        weighed = any(word.startswith("weigh") for word in words)
        return bool(units & {"sterling", "pence"}) and not weighed


def _joined(operator: str, so_far: Measured, operand: Measured) -> Measured:
    dimension, strain = so_far.dimension, so_far.strain + operand.strain
    if operator == "*":
        dimension = times(dimension, operand.dimension)
    elif operator in ("/", "up", "down"):
        dimension = times(dimension, operand.dimension, -1)
    elif operator not in ("rem", "round", "pair") and operand.dimension != dimension:
        strain += _CLASH
    return Measured(so_far.node, dimension, (*so_far.operands, operand), None, strain)


def _cheapest(options: Iterator[Measured]) -> list[Measured]:
    best: dict[Dimension, Measured] = {}
    for option in sorted(options, key=lambda option: option.strain):
        best.setdefault(option.dimension, option)
    return list(best.values())[:_MOST_OPTIONS]
