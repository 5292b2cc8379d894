"""Finds where each number of a typed working comes from: the story, an earlier line or a fact."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property

from engine.core import limits
from engine.core.refusal import NotAWorking
from engine.text.clocks import HALF_DAY
from engine.text.figures import Figure
from engine.text.lexicon import Lexicon
from engine.text.problem import Problem
from engine.working.known import Known, known_numbers
from engine.working.parser import Context, Side, Statement, parse
from engine.working.percentages import with_percentages
from engine.working.tree import ENDINGS, Leaf, Node, Operation, Working, is_clock, value_of

_LABELS = ("$", "£", "€", "¢", "°", "²", "³", "'s", "left", "each", "per", "in", "total")
_LARGEST = 10**limits.MAX_RESULT_DIGITS


@dataclass(frozen=True)
class Sources:
    """All the numbers that a working of this problem may use."""

    problem: Problem
    lexicon: Lexicon

    @cached_property
    def known(self) -> tuple[Known, ...]:
        return known_numbers(self.problem, self.lexicon)

    @cached_property
    def given(self) -> tuple[Leaf, ...]:
        """One leaf for each figure."""
        return tuple(_leaf(figure, at) for at, figure in enumerate(self.problem.figures))

    def worth(self, typed: str) -> tuple[Fraction, ...]:
        """What the gate may take these words of the problem to be worth, in a working."""
        values: list[Fraction] = []
        for given, figure in zip(self.given, self.problem.figures, strict=True):
            if self.problem.text[slice(*figure.span)].strip() == typed:
                values += [figure.value, given.value, *self.parts(given, figure)]
        return tuple(values)

    def parts(self, given: Leaf, figure: Figure) -> set[Fraction]:
        """What a fraction offers besides its value: "4/6" has 4, 6, 2, 3, 1/6 and 1/3."""
        if given.form not in ("fraction", "percent"):
            return set()
        value, typed = given.value, self.problem.text[slice(*figure.span)]
        halves = {(part.numerator, part.denominator) for part in (value, value % 1) if part}
        if written := re.fullmatch(r"([0-9]{1,30}) ?/ ?([1-9][0-9]{0,30})", typed):
            halves.add((int(written[1]), int(written[2])))
        parts = {Fraction(n, d) for top, low in halves for n, d in ((top, 1), (low, 1), (1, low))}
        return (parts | {Fraction(value // 1), value % 1}) - {0}

    def working(self, typed: str) -> Working:
        """Raises `NotAWorking`. Whether it holds is for the gate to say."""
        words = {token.word for token in self.problem.tokens}
        words |= {*map(self.lexicon.singular, words), *_LABELS}
        context = Context(
            {figure.value for figure in self.problem.figures},
            {leaf.value for leaf in self.given if leaf.value.denominator > 1},
            has_clocks=any(leaf.form == "clock" for leaf in self.given),
            has_ratios="ratio" in words,
            is_label=lambda word: (
                bool(self.lexicon.units.named(word))
                or word in _LABELS
                or (word.isalpha() and self.lexicon.singular(word) in words)
            ),
        )
        tracer = _Tracer(self)
        lines = [tracer.line(statement) for statement in parse(typed, context)]
        return Working(tuple(lines) if lines[1:] else (with_percentages(lines[0], self.given),))


def _leaf(figure: Figure, at: int) -> Leaf:
    if figure.kind == "percent":
        return Leaf(figure.value / 100, "percent", at)
    if figure.kind == "clock":
        return Leaf(figure.value, "clock", at)
    part = figure.kind == "fraction" or (figure.kind == "worded" and figure.value < 1)
    return Leaf(figure.value, "fraction" if part else "number", at)


@dataclass
class _Tracer:
    sources: Sources
    results: list[tuple[Fraction, Node]] = field(default_factory=list)
    by_products: list[tuple[Fraction, Node]] = field(default_factory=list)
    used: list[Node] = field(default_factory=list)
    sizes: dict[int, tuple[Node, int]] = field(default_factory=dict)

    def line(self, sides: Statement) -> Node:
        main = next((side for side in sides if isinstance(side.node, Operation)), sides[0])
        node = self.traced(main.node)
        for side in sides:
            if side is not main:
                node = self.claimed(node, side)
            elif side.remainder is not None:
                raise NotAWorking("Write a remainder like 50 ÷ 7 = 7 r 1.")
        if isinstance(node, Operation) and (value := _value(node)) is not None:
            if node.operator == "pair":
                self.by_products += [(value_of(part), part) for part in node.operands]
            elif node.operator not in ENDINGS:
                self.results.append((value if node.claimed is None else node.claimed, node))
            divided = node.operands[0] if node.operator == "pair" else node
            if isinstance(divided, Operation) and divided.operator in ("/", "down"):
                for way in ("up", "down"):
                    rounded = Operation(way, divided.operands)
                    self.by_products.append((value_of(rounded), rounded))
        return node

    def claimed(self, node: Node, side: Side) -> Node:
        """The node, marked if it is not worth what stands on the other side of its "="."""
        value, said = _value(node), _value(side.node)
        if value is None:
            return node
        if said is None:
            return self.traced(side.node)
        if side.remainder is not None:
            if not isinstance(node, Operation) or node.operator not in ("/", "down"):
                raise NotAWorking("A remainder needs a division, as in 50 ÷ 7 = 7 r 1.")
            whole, rest = Operation("down", node.operands), Operation("rem", node.operands)
            return Operation("pair", (_marked(whole, said), _marked(rest, side.remainder)))
        if isinstance(node, Operation) and node.operator == "ratio":
            return _ratio_claimed(node, side.node)
        if is_clock(node) and (value - said) % HALF_DAY == 0:
            return node
        if isinstance(side.node, Leaf) and said != value:
            if _rounds_to(value, said):
                self.by_products.append((said, node))
                return node
            if side.node.form == "percent" and value == said * 100:
                return node
            if side.worded and (converted := self.converted(node, value, said)):
                return converted
        return _marked(node, said)

    def traced(self, node: Node, scales: bool = False) -> Node:
        if isinstance(node, Leaf):
            return self.source(node, scales)
        scales = node.operator not in "+-"
        made = replace(node, operands=tuple(self.traced(part, scales) for part in node.operands))
        # Earlier lines are shared, so a few lines could stand for a vast tree.
        size = 1 + sum(self.sizes.get(id(part), (part, 1))[1] for part in made.operands)
        self.sizes[id(made)] = made, size
        if size > limits.MAX_WORKING_PARTS:
            raise NotAWorking("That working is too long to check.")
        if any(isinstance(p, Operation) and p.operator in ENDINGS for p in made.operands):
            raise NotAWorking("A ratio, a pair or a name can only be the last thing found.")
        value = _value(made)
        if value is not None and max(abs(value.numerator), value.denominator) > _LARGEST:
            raise NotAWorking("That working makes a number too large to check.")
        return made

    def source(self, leaf: Leaf, scales: bool) -> Node:
        """A number is taken from the same place twice only when there is no other."""
        earlier = [node for value, node in reversed(self.results) if value == leaf.value]
        options = [*earlier, *self.in_story(leaf)]
        found = next((node for node in options if not any(node == u for u in self.used)), None)
        if found is None:
            known = [k for k in self.sources.known if k.value == leaf.value]
            facts = [Leaf(leaf.value, fact=fact.name) for fact in known]
            converting = facts[:1] if scales and known and known[0].dimension else []
            remote = (node for value, node in reversed(self.by_products) if value == leaf.value)
            likely = (*converting, *options, *remote, *facts, *self.disguised(leaf))
            found = next(iter(likely), leaf)
        self.used.append(found)
        return found

    def in_story(self, leaf: Leaf) -> Iterator[Leaf]:
        for given in self.sources.given:
            if given.form == "clock" or leaf.form == "clock":
                if given.form == leaf.form and (given.value - leaf.value) % HALF_DAY == 0:
                    yield given
            elif (
                given.form == "percent"
                and leaf.form == "number"
                and leaf.value == given.value * 100
            ):
                yield Leaf(leaf.value, figure=given.figure)
            elif given.value == leaf.value:
                yield given

    def disguised(self, leaf: Leaf) -> Iterator[Node]:
        """A part of a story's fraction, or a story's amount in another unit."""
        problem = self.sources.problem
        for given, figure in zip(self.sources.given, problem.figures, strict=True):
            if leaf.value in self.sources.parts(given, figure):
                form = "number" if leaf.value.denominator == 1 else leaf.form
                yield Leaf(leaf.value, form, given.figure)
        for given, figure in zip(self.sources.given, problem.figures, strict=True):
            if figure.unit and (
                node := self.converted(given, given.value, leaf.value, figure.unit)
            ):
                yield node

    def converted(self, node: Node, value: Fraction, into: Fraction, unit: str = "") -> Node | None:
        for fact in self.sources.known:
            factor = Leaf(fact.value, fact=fact.name)
            if fact.converts and value * fact.value == into and unit in ("", fact.whole):
                return Operation("*", (node, factor))
            if fact.converts and value / fact.value == into and unit in ("", fact.part):
                return Operation("/", (node, factor))
        return None


def _value(node: Node) -> Fraction | None:
    try:
        return value_of(node)
    except ArithmeticError:
        return None


def _marked(node: Node, said: Fraction) -> Node:
    if value_of(node) == said:
        return node
    return replace(node if isinstance(node, Operation) else Operation("+", (node,)), claimed=said)


def _ratio_claimed(ratio: Operation, said: Node) -> Node:
    terms = said.operands if isinstance(said, Operation) and said.operator == "ratio" else ()
    values = [_value(term) for term in terms]
    if len(values) != len(ratio.operands) or not all(values):
        raise NotAWorking("A ratio can only equal another ratio, as in 12 : 18 = 2 : 3.")
    scales = {value_of(a) / b for a, b in zip(ratio.operands, values, strict=True) if b}
    if len(scales) == 1:
        return ratio
    last = value_of(terms[-1]) * value_of(ratio.operands[0]) / value_of(terms[0])
    return replace(ratio, operands=(*ratio.operands[:-1], _marked(ratio.operands[-1], last)))


def _rounds_to(value: Fraction, said: Fraction) -> bool:
    """ "10 ÷ 3 = 3.33" is as near as decimals can get."""
    endless = 10**30 % value.denominator != 0
    return endless and said.denominator > 1 and any(round(value, n) == said for n in range(1, 9))
