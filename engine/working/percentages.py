"""Says 80 × 15 ÷ 100 as 80 × 15%, so that a percentage is one step and can be taught as one."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from engine.working.tree import Leaf, Node, Operation, values_of, walk

ONE = Leaf(Fraction(1), fact="one-whole")
HUNDRED = Leaf(Fraction(100), fact="whole-percent")


def with_percentages(node: Node, given: Sequence[Leaf]) -> Node:
    """Unchanged unless the other way of saying it has the same value."""
    parts = list(walk(node))
    if any(isinstance(part, Operation) and part.claimed is not None for part in parts):
        return node
    if not any(isinstance(part, Leaf) and _is_raw(part, given) for part in parts):
        return node
    folded = _folded(node, given)
    try:
        options = (folded, Operation("*", (folded, HUNDRED)))
        return next((option for option in options if values_of(option) == values_of(node)), node)
    except ArithmeticError:
        return node


def _is_raw(leaf: Leaf, given: Sequence[Leaf]) -> bool:
    """The 15 of "15%"."""
    figure = None if leaf.figure is None else given[leaf.figure]
    return figure is not None and figure.form == "percent" and leaf.value == figure.value * 100


def _is_hundred(node: Node) -> bool:
    return isinstance(node, Leaf) and bool(node.fact) and node.value == 100


def _folded(node: Node, given: Sequence[Leaf]) -> Node:
    if isinstance(node, Leaf):
        if node.figure is not None and _is_raw(node, given):
            return given[node.figure]
        return ONE if _is_hundred(node) else node
    first, last = node.operands[0], node.operands[-1]
    if node.operator in ("*", "/") and _is_hundred(last):
        return _folded(first, given)
    if node.operator == "*" and _is_hundred(first):
        return _folded(last, given)
    return replace(node, operands=tuple(_folded(part, given) for part in node.operands))
