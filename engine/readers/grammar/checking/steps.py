"""Every relation that each step of a working can be, between what its operands can be."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice, product

from engine.readers.grammar.checking import changes, comparisons, partitions, rates
from engine.readers.grammar.checking.found import Found, given
from engine.readers.grammar.checking.likeness import Likeness
from engine.readers.grammar.facts.record import Fact, Kind
from engine.working.known import Known
from engine.working.sources import Sources
from engine.working.tree import COUNTED, Leaf, Node, Operation, value_of

_MOST_WAYS = 12
_UNTOLD = Fact("given", (0, 0), -1, (0, 0))


@dataclass(frozen=True)
class Steps:
    """`facts` has the fact of each figure."""

    sources: Sources
    like: Likeness
    facts: Mapping[int, Fact]
    _ways: dict[Node, list[Found]] = field(default_factory=dict)

    def ways(self, node: Node) -> list[Found]:
        if node not in self._ways:
            found = self._leaf(node) if isinstance(node, Leaf) else self._operation(node)
            self._ways[node] = list(islice(found, _MOST_WAYS))
        return self._ways[node]

    def _known(self, leaf: Leaf) -> list[Known]:
        return [known for known in self.sources.known if leaf.fact and known.value == leaf.value]

    def _leaf(self, leaf: Leaf) -> Iterator[Found]:
        if leaf.figure is not None and leaf in self.sources.given and leaf.figure in self.facts:
            yield given(self.facts[leaf.figure])
        for known in self._known(leaf):
            if known.name == COUNTED and known.value == 1:
                singles = (f for f in self.like.facts.told if f.status == "single")
                yield from (given(fact) for fact in singles if fact.has("listed", "gapped"))
            elif known.whole and (fact := self._fact_of_the_world(known)):
                yield Found("given", fact, (fact,), frozenset())

    def _fact_of_the_world(self, known: Known) -> Fact | None:
        """The legs of each dog; or the 7 days of a week, if the story tells of a week."""
        table, facts = self.like.lexicon.units, self.like.facts
        unit = known.part if known.part in table else ""
        kinds = (Kind("" if unit else known.part),)
        fact = replace(_UNTOLD, kinds=kinds, unit=unit, measure=table.measures(unit))
        if not known.converts:
            return replace(fact, per=known.whole)
        times = (party for f in (*facts.told, facts.asked) if f for party in f.cast("time"))
        return fact if any(party.head == known.whole for party in times) else None

    def _operation(self, node: Operation) -> Iterator[Found]:
        if len(node.operands) != 2:
            return
        left, right = node.operands
        if isinstance(right, Leaf) and node.operator in ("*", "/", "+"):
            yield from self._with_a_constant(node, right, left)
        if isinstance(left, Leaf) and node.operator in ("*", "-", "+"):
            yield from self._with_a_constant(node, left, right)
        for a, b in product(self.ways(left), self.ways(right)):
            if not a.used & b.used or _may_share(node, a, b):
                yield from self._related(node, a, b)

    def _related(self, node: Operation, a: Found, b: Found) -> Iterator[Found]:
        like, operator = self.like, node.operator
        if operator == "+":
            yield from partitions.total(a, b, like)
            for one, other in ((a, b), (b, a)):
                yield from comparisons.by_a_gap(one, other, 1, like)
                yield from changes.changed(one, other, 1, like)
        elif operator == "-":
            yield from comparisons.by_a_gap(a, b, -1, like)
            yield from changes.changed(a, b, -1, like)
            yield from partitions.rest(a, b, like)
            yield from comparisons.difference(a, b)
        elif operator == "*":
            for one, other in ((a, b), (b, a)):
                yield from comparisons.by_a_factor(one, other, 1, like)
                yield from rates.multiplied(one, other, like)
        elif operator == "/":
            yield from comparisons.by_a_factor(a, b, -1, like)
            yield from comparisons.share_of(a, b)
            yield from rates.divided(a, b, "", like)
        elif operator in ("up", "down", "rem"):
            total, by = map(value_of, node.operands)
            if total > by > 0:
                rounded = operator if total % by or operator == "rem" else ""
                yield from rates.divided(a, b, rounded, like)

    def _with_a_constant(self, node: Operation, constant: Leaf, other: Node) -> Iterator[Found]:
        """Changing a unit, taking a share from one whole, or writing one as a percentage."""
        for known, found in product(self._known(constant), self.ways(other)):
            if known.converts and node.operator in ("*", "/"):
                yield from self._converted(found, known, node.operator == "*")
            elif known.name == "one-whole" and node.operator in ("+", "-"):
                yield from comparisons.beside_one(
                    found, 1 if node.operator == "+" else -1, self.like
                )
            elif known.name == "whole-percent" and node.operator == "*":
                if found.how == "factor":
                    yield replace(found, how="percent")
                elif found.fact.has("factor") and found.how != "given":
                    yield found

    def _converted(self, found: Found, known: Known, to_smaller: bool) -> Iterator[Found]:
        old, new = (known.whole, known.part) if to_smaller else (known.part, known.whole)
        if found.fact.unit == old or (old, found.fact.unit) == ("sterling", "pound"):
            fact = replace(found.fact, unit=new, measure=self.like.lexicon.units.measures(new))
            terms = (fact,) if found.terms == (found.fact,) else found.terms
            yield replace(found, fact=fact, terms=terms)
            if found.how == "given":
                yield Found("converted", fact, terms, found.used)


def _may_share(node: Operation, a: Found, b: Found) -> bool:
    """An amount is used twice only as the base of a comparison, or as a rate for two counts."""
    ways = {a.how, b.how}
    if node.operator not in ("+", "-"):
        within = ways <= {"given", "total", "rest", "gap"}
        return node.operator == "/" and a.used != b.used and within
    compared = any(fact.degree or fact.has("factor") for fact in a.used | b.used)
    rated = ways == {"product"} and a.used != b.used
    return compared or rated or not ways.isdisjoint(("side", "part", "rest"))
