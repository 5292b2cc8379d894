"""Packs examples of like length into padded tensors."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

import numpy as np
import torch

from engine.readers.learned.vectors import WordVectors
from engine.readers.learned.words import FLAGS, SYMMETRIC, Word, constant_id, features_of
from training.examples import Amount, Example
from training.network import UNUSED, Batch

COMMON_WORDS = 1500
WORDS_A_BATCH = 3000
_HIDDEN_LEMMA, _HIDDEN_WORD = 0.05, 0.015


class Batcher:
    """`common` are the words with a trained vector; if it is empty, the commonest are taken."""

    def __init__(
        self, examples: Sequence[Example], vectors: WordVectors, random: Random, common: list[str]
    ) -> None:
        counts = Counter(word.text for e in examples for s in e.sentences for word in s)
        ranked = common + sorted(counts.keys() - common, key=lambda text: (-counts[text], text))
        self.common = ranked[:COMMON_WORDS]
        self.vectors, self.random = vectors, random
        self.rows = {text: row for row, text in enumerate(ranked, 1)}
        table = np.stack([vectors.of(text) for text in ranked])
        self.table = torch.from_numpy(np.concatenate([np.zeros_like(table[:1]), table]))

    def groups(self, examples: Sequence[Example]) -> list[list[Example]]:
        sized = [(sum(map(len, e.sentences)) + self.random.random() * 3, e) for e in examples]
        groups: list[list[Example]] = [[]]
        for size, example in sorted(sized, key=lambda pair: pair[0]):
            if len(groups[-1]) * size > WORDS_A_BATCH:
                groups.append([])
            groups[-1].append(example)
        self.random.shuffle(groups)
        return groups

    def batch(self, examples: Sequence[Example], hide: bool = True) -> Batch:
        features = [features_of(example.sentences) for example in examples]
        places = _padded([f.places for f in features])
        constants = _padded([[constant_id(value) for value in e.constants] for e in examples])
        starts = {"constant": places.shape[1], "result": places.shape[1] + constants.shape[1]}
        moves, answers = [], []
        for example, seen in zip(examples, features, strict=True):
            order = [seen.words[place].figure for place in seen.places]
            moves.append([n for step in example.steps for n in _move(step, order, starts)])
            answers.append(_slot(example.answer, order, starts) if example.answer else UNUSED)
        rows = _padded([list(self._rows(f.words, hide)) for f in features], 0)
        flags = _padded([[flag for row in f.flags for flag in row] for f in features], 0)
        tags = _padded([[tag for word in f.words for tag in word.tags] for f in features], 0)
        return Batch(
            self.table[rows],
            rows * (rows <= COMMON_WORDS),
            tags.unflatten(1, (-1, 2)),
            flags.unflatten(1, (-1, FLAGS)).float(),
            _padded([f.lemmas for f in features]),
            _padded([f.sentences for f in features]),
            places,
            constants,
            _padded([[*move, *[UNUSED] * 3] for move in moves]).unflatten(1, (-1, 3)),
            torch.tensor(answers),
        )

    def _rows(self, words: Sequence[Word], hide: bool) -> Iterator[int]:
        """Some words are hidden, a noun everywhere at once, so that unknown ones are coped with."""
        chance = self.random.random if hide else lambda: 1.0
        nouns = dict.fromkeys(word.lemma for word in words if word.tags[1] and word.lemma)
        hidden = {lemma for lemma in nouns if chance() < _HIDDEN_LEMMA}
        for word in words:
            lost = word.lemma in hidden or (word.lemma and chance() < _HIDDEN_WORD)
            yield 0 if lost else self.rows.get(word.text, 0)


def _slot(amount: Amount, figures: list[int], starts: dict[str, int]) -> int:
    kind, number = amount
    return figures.index(number) if kind == "figure" else starts[kind] + number


def _move(
    step: tuple[Amount, Amount, int], figures: list[int], starts: dict[str, int]
) -> list[int]:
    slots = [_slot(amount, figures, starts) for amount in step[:2]]
    return [*(sorted(slots) if step[2] < SYMMETRIC else slots), step[2]]


def _padded(rows: Sequence[Sequence[int]], padding: int = UNUSED) -> torch.Tensor:
    table = np.full((len(rows), max(map(len, rows))), padding, np.int64)
    for at, row in enumerate(rows):
        table[at, : len(row)] = row
    return torch.from_numpy(table)
