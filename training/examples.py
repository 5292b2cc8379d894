"""Turns a problem and its working into what the network is taught: words, and steps."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path

from engine.core.refusal import CannotRead, NotAWorking
from engine.readers.learned.words import MOST_STEPS, OPERATORS, Word, constants_of, sentences_of
from engine.text.lexicon import load_lexicon
from engine.text.problem import problem_of
from engine.working.percentages import with_percentages
from engine.working.sources import Sources
from engine.working.tree import Leaf, Node, Operation, leaves, value_of
from training.bank import NO_ANSWER, Entry

MOST_WORDS = 100
MOST_FIGURES = 10
# The tests name these, so they are never trained on.
_KEPT_BACK = ("gsm8k-train-0560", "gsm8k-train-3013", "gsm8k-train-3343", "gsm8k-train-4304")
# ("figure", its number), ("constant", its place) or ("result", its step)
Amount = tuple[str, int]


@dataclass(frozen=True, slots=True)
class Example:
    """`answer` is None if the problem has none."""

    sentences: list[list[Word]]
    constants: list[Fraction]
    steps: list[tuple[Amount, Amount, int]]
    answer: Amount | None


def public_entries(path: Path) -> Iterator[Entry]:
    """From JSON Lines with `id`, `question`, `working` and `answer`."""
    for row in map(json.loads, path.read_bytes().splitlines()):
        if row.get("working") and row["id"] not in _KEPT_BACK:
            yield Entry(row["id"], row["question"], f"{row['working']} = {row['answer']}")


def example_of(entry: Entry) -> Example | None:
    """None if the network could not say this working."""
    lexicon = load_lexicon()
    try:
        sources = Sources(problem_of(entry.text, lexicon), lexicon)
        sentences = sentences_of(sources)
        constants = [leaf.value for leaf in constants_of(sources)]
        if not 0 < len(sources.given) <= MOST_FIGURES or sum(map(len, sentences)) > MOST_WORDS:
            return None
        if entry.working == NO_ANSWER:
            return Example(sentences, constants, [], None)
        result = sources.working(entry.working).result
        steps: list[tuple[Amount, Amount, int]] = []
        used = {leaf.figure for leaf in leaves(result) if leaf in sources.given}
        plain = _fractions_folded(with_percentages(result, sources.given), sources, used)
        answer = _amount(plain, sources, constants, steps)
    except (CannotRead, NotAWorking, ArithmeticError, ValueError):
        return None
    sayable = len(steps) <= MOST_STEPS and answer[0] != "constant"
    return Example(sentences, constants, steps, answer) if sayable else None


def _amount(
    node: Node, sources: Sources, constants: list[Fraction], steps: list[tuple[Amount, Amount, int]]
) -> Amount:
    if isinstance(node, Leaf):
        if node in sources.given:
            return "figure", sources.given.index(node)
        return "constant", constants.index(node.value)
    if node.claimed is not None:
        raise ValueError("the label's arithmetic is false")
    left = _amount(node.operands[0], sources, constants, steps)
    for operand in node.operands[1:]:
        step = (left, _amount(operand, sources, constants, steps), OPERATORS.index(node.operator))
        if step not in steps:
            steps.append(step)
        left = "result", steps.index(step)
    return left


def _fractions_folded(node: Node, sources: Sources, used: set[int | None]) -> Node:
    """One way of saying each thing: 30 × 2/5 for 30 ÷ 5 × 2."""
    if isinstance(node, Leaf):
        return node
    inner: Node = node
    factor = Fraction(1)
    while isinstance(inner, Operation) and inner.operator in ("*", "/"):
        last = inner.operands[-1]
        if not isinstance(last, Leaf) or last in sources.given:
            break
        factor *= last.value if inner.operator == "*" else 1 / last.value
        inner = inner.operands[0]
        for given in sources.given:
            fits = given.form in ("fraction", "percent") and factor in (
                given.value,
                1 / given.value,
            )
            if fits and (last.figure == given.figure or given.figure not in used):
                operands = (_fractions_folded(inner, sources, used), given)
                return Operation("*" if factor == value_of(given) else "/", operands)
    return replace(node, operands=tuple(_fractions_folded(p, sources, used) for p in node.operands))
