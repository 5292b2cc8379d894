"""Other ways to bracket a working. 45 + 45 − 18 may be meant as 45 + (45 − 18)."""

from collections.abc import Iterator
from itertools import islice, permutations

from engine.working.tree import Leaf, Node, Operation, Operator, value_of, walk

_MOST_TERMS = 4
_MOST_WAYS = 40
_INVERSES: dict[str, tuple[Operator, Operator]] = {
    "+": ("+", "-"),
    "-": ("+", "-"),
    "*": ("*", "/"),
    "/": ("*", "/"),
}
_CONFUSED: dict[str, tuple[Operator, ...]] = {
    "+": ("-", "*"), "-": ("+", "/"), "*": ("/", "+"), "/": ("*", "-"),
    "up": ("down", "rem"), "down": ("up", "rem"), "rem": ("up", "down"),
}  # fmt: skip
Term = tuple[bool, Node]  # whether it is added or multiplied, rather than taken or divided by


def regroupings(node: Node) -> Iterator[Node]:
    """The working itself first. All have its value."""
    return islice(dict.fromkeys(islice(_ways(node), _MOST_WAYS * 2)), _MOST_WAYS)


def _ways(node: Node) -> Iterator[Node]:
    yield node
    if isinstance(node, Leaf):
        return
    if node.operator in _INVERSES:
        signs = _INVERSES[node.operator]
        terms = list(_terms(node, signs, True))
        if 2 < len(terms) <= _MOST_TERMS:
            for order in permutations(terms):
                yield from (way for way in _bracketed(order, signs) if way is not None)
    for at, operand in enumerate(node.operands):
        inner = isinstance(operand, Operation) and _INVERSES.get(operand.operator) != _INVERSES.get(
            node.operator
        )
        for way in islice(_ways(operand), 1, None) if inner else ():
            yield Operation(
                node.operator, (*node.operands[:at], way, *node.operands[at + 1 :]), node.names
            )


def _terms(node: Node, signs: tuple[Operator, Operator], forwards: bool) -> Iterator[Term]:
    if isinstance(node, Operation) and node.operator in signs and len(node.operands) == 2:
        yield from _terms(node.operands[0], signs, forwards)
        yield from _terms(node.operands[1], signs, forwards == (node.operator == signs[0]))
    else:
        yield forwards, node


def _bracketed(terms: tuple[Term, ...], signs: tuple[Operator, Operator]) -> Iterator[Node | None]:
    """From left to right, and with the last two terms taken together first."""
    yield _chained(terms, signs)
    (way, a), (other, b) = terms[-2:]
    if last := _chained(((True, a), (way == other, b)), signs):
        yield _chained((*terms[:-2], (way, last)), signs)


def _chained(terms: tuple[Term, ...], signs: tuple[Operator, Operator]) -> Node | None:
    forwards, node = terms[0]
    for way, term in terms[1:] if forwards else ():
        node = Operation(signs[not way], (node, term))
        if value_of(term) == 0 or value_of(node) < 0:
            return None
    return node if forwards else None


def near_misses(node: Node) -> Iterator[Node]:
    """The working with one operation changed, or one step left out. None goes below zero."""
    for other in _changed(node):
        try:
            if all(value_of(part) >= 0 for part in walk(other)):
                yield other
        except ArithmeticError:
            continue


def _changed(node: Node) -> Iterator[Node]:
    if isinstance(node, Leaf) or node.operator not in _CONFUSED:
        return
    a, b = node.operands
    for operator in _CONFUSED[node.operator]:
        larger_first = operator in "+*" or value_of(a) >= value_of(b)
        yield Operation(operator, (a, b) if larger_first else (b, a))
    yield from (part for part in (a, b) if isinstance(part, Operation))
    yield from (Operation(node.operator, (other, b)) for other in _changed(a))
    yield from (Operation(node.operator, (a, other)) for other in _changed(b))
