"""A fixed vector for any word, from a table of word pieces."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float32]
_LONGEST_WORD = 30


class WordVectors:
    """Row 0 of `table` is for what no piece spells. A piece inside a word starts with "##"."""

    def __init__(self, pieces: Sequence[str], table: NDArray[np.int8]) -> None:
        self._rows = {piece: row for row, piece in enumerate(pieces)}
        self._table = table
        self.of = lru_cache(maxsize=8192)(self._of)

    def _of(self, word: str) -> Array:
        """Of length 1."""
        total: Array = self._table[list(self._pieces(word)) or [0]].astype(np.float32).sum(0)
        return total / np.float32(np.linalg.norm(total) or 1)

    def _pieces(self, word: str) -> Iterator[int]:
        for part in word[:_LONGEST_WORD].replace("'", "-").split("-"):
            rest, prefix = part, ""
            while rest:
                size = next(
                    (n for n in range(len(rest), 0, -1) if prefix + rest[:n] in self._rows), 0
                )
                yield self._rows[prefix + rest[:size]] if size else 0
                rest, prefix = rest[size or len(rest) :], "##"
