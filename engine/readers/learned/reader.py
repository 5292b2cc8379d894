"""Searches the network's choices for the workings that it believes in."""

import io
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

import numpy as np
from threadpoolctl import ThreadpoolController

import packs
from engine.readers.learned.network import Network
from engine.readers.learned.vectors import WordVectors
from engine.readers.learned.words import (
    MOST_STEPS,
    OPERATORS,
    SYMMETRIC,
    constant_id,
    constants_of,
    features_of,
    sentences_of,
)
from engine.working.question import may_be_negative
from engine.working.sources import Sources
from engine.working.tree import (
    ENDINGS,
    Guess,
    Leaf,
    Node,
    Operation,
    apply,
    is_clock,
    value_of,
    values_of,
)

PACK = "learned"
MOST_WORDS = 250
MOST_FIGURES = 16
BEAM = 10
FAINTEST = 1e-3  # a path less likely than this is dropped
_LISTS = ("gcd", "lcm", "max", "min", *ENDINGS)
_LARGEST = 10**40


@dataclass(frozen=True, slots=True)
class _Path:
    weight: float
    nodes: tuple[Node, ...]
    values: tuple[Fraction, ...]


class Reader:
    """`bars` are the pack's thresholds, by name."""

    def __init__(self, network: Network, bars: Mapping[str, float]) -> None:
        self.bars = bars
        self._network = network
        self._threads = ThreadpoolController()

    def guesses(self, sources: Sources) -> list[Guess]:
        """Likeliest first. What their weights leave of 1 is mostly for "it has no answer"."""
        if not 0 < len(sources.given) <= MOST_FIGURES or len(sources.problem.tokens) > MOST_WORDS:
            return []
        # The matrices are so small that more threads only wait for one another.
        with self._threads.limit(limits=1, user_api="blas"):
            finished = self._search(sources)
        pooled: dict[tuple[Fraction, ...], tuple[Node, float]] = {}
        for weight, node in sorted(finished, key=lambda found: -found[0]):
            values = values_of(node)
            best, total = pooled.get(values, (node, 0))
            pooled[values] = best, total + weight
        guesses = (Guess(node, values, weight) for values, (node, weight) in pooled.items())
        return sorted(guesses, key=lambda guess: -guess.weight)

    def _search(self, sources: Sources) -> list[tuple[float, Node]]:
        network, constants = self._network, constants_of(sources)
        ids = [constant_id(leaf.value) for leaf in constants]
        text = network.encode(features_of(sentences_of(sources)), ids)
        start, signed = (*sources.given, *constants), may_be_negative(sources.problem)
        beam = [_Path(1, start, tuple(leaf.value for leaf in start))]
        slots, finished = text.slots[None], []
        for turn in range(MOST_STEPS + 1):
            thought, count = network.think(slots, text), len(beam[0].nodes)
            odds = network.choices(thought, len(sources.given), first=not turn)
            odds *= np.array([path.weight for path in beam], np.float32)[:, None]
            rows, columns = np.nonzero(odds >= FAINTEST)
            options = zip(
                odds[rows, columns].tolist(), rows.tolist(), columns.tolist(), strict=True
            )
            moves = []
            paths: list[_Path] = []
            for weight, row, column in sorted(options, reverse=True):
                pair, operator = divmod(column, len(OPERATORS))
                if pair >= count * count:
                    if (answer := column - count * count * len(OPERATORS)) < count:
                        finished.append((weight, beam[row].nodes[answer]))
                elif len(paths) < BEAM:
                    move = (*divmod(pair, count), operator)
                    if path := _extended(beam[row], weight, *move, signed):
                        paths.append(path)
                        moves.append((row, *move))
            if not paths:
                break
            beam, slots = paths, network.advance(slots, thought, np.array(moves))
        return finished


def _extended(
    path: _Path, weight: float, left: int, right: int, number: int, signed: bool
) -> _Path | None:
    operator, a, b = OPERATORS[number], path.nodes[left], path.nodes[right]
    if number < SYMMETRIC and isinstance(b, Operation) and isinstance(a, Leaf):
        a, b = b, a  # 12 + 6 + 9, and not 9 + (12 + 6)
    if (clocks := is_clock(a) + is_clock(b)) and operator not in ("+-" if clocks == 1 else "-"):
        return None
    operands: list[Node] = []
    for part in (a, b):
        listed = isinstance(part, Operation) and part.operator in _LISTS
        if isinstance(part, Operation) and listed and part.operator == operator:
            operands += part.operands
        elif isinstance(part, Operation) and part.operator in ENDINGS:
            return None
        else:
            operands.append(part)
    node = Operation(operator, tuple(operands))
    try:
        value = apply(operator, (path.values[left], path.values[right]))
        value = value_of(node) if value < 0 else value  # one time of day less another wraps round
    except ArithmeticError:
        return None
    if (value < 0 and not signed) or max(value.numerator, value.denominator) > _LARGEST:
        return None
    return _Path(weight, (*path.nodes, node), (*path.values, value))


@cache
def load_reader() -> Reader:
    """Raises `packs.PackError` if the pack is damaged."""
    pack = packs.load(PACK)
    with np.load(io.BytesIO(pack.files["weights.npz"])) as stored:
        weights = {name: weight.astype(np.float32) for name, weight in stored.items()}
    pieces, common = (pack.files[f].decode().splitlines() for f in ("pieces.txt", "common.txt"))
    vectors = WordVectors(pieces, np.load(io.BytesIO(pack.files["vectors.npy"])))
    bars = {name: float(weight) for name, weight in pack.rows("bars.tsv")}
    return Reader(Network(weights, vectors, common), bars)
