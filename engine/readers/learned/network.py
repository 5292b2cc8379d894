"""The trained network, run on NumPy. `training/network.py` is the same network in PyTorch."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from engine.readers.learned.vectors import Array, WordVectors
from engine.readers.learned.words import OPERATORS, SYMMETRIC, Features

HEADS = 4
NEARNESS = 3  # words over which "near" fades
NEVER = -1e4
Indexes = NDArray[np.intp]


@dataclass(frozen=True, slots=True)
class Encoded:
    """`slots` holds the goal, then the figures and constants. The rest is the text's."""

    slots: Array
    keys: Array
    values: Array


class Network:
    """`weights` has each matrix as (inputs, outputs). `common` words have a trained vector too."""

    def __init__(
        self, weights: Mapping[str, Array], vectors: WordVectors, common: Sequence[str]
    ) -> None:
        self._weights = weights
        self._vectors = vectors
        self._common = {word: row for row, word in enumerate(common, 1)}
        self._layers = len(weights["pair_bias"])

    def encode(self, features: Features, constants: Sequence[int]) -> Encoded:
        weights, words = self._weights, features.words
        vectors = np.stack([self._vectors.of(word.text) for word in words])
        flags = np.array(features.flags, dtype=np.float32)
        x = self._linear("word", vectors * np.float32(vectors.shape[1] ** 0.5))
        x += self._linear("flag", flags) + weights["tag"][[word.tags for word in words],].sum(1)
        x += weights["common"][[self._common.get(word.text, 0) for word in words]]
        x = x * 0.5 + 2 * self._lstm(x)
        pairs = _pairs(features, vectors, flags)
        for layer in range(self._layers):
            bias = (weights["pair_bias"][layer] @ pairs).reshape(HEADS, len(x), len(x))
            x = self._feed(f"layers.{layer}", self._self_attend(f"layers.{layer}", x, bias))
        x = _norm(x)
        asked = flags[:, 0] @ x / max(flags[:, 0].sum(), 1)
        goal = self._linear("goal", np.concatenate([asked, x.max(0)]))
        slots = np.concatenate([goal[None], x[features.places], weights["constant"][constants,]])
        keys, values = _heads(self._linear("text", x), 2)
        return Encoded(slots, keys, values)

    def think(self, slots: Array, text: Encoded) -> Array:
        """`slots` is (beam, slots, width). Each looks at the others, and at the text again."""
        x = self._self_attend("think", slots, None)
        (query,) = _heads(self._linear("ask", _norm(x)), 1)
        x = x + self._linear("told", _attend(query, text.keys, text.values, None))
        return _norm(self._feed("think", x))

    def choices(self, thought: Array, figures: int, first: bool) -> Array:
        """For each of the beam, the probability of every move.

        With n amounts: n × n × operators steps, then n amounts as the answer, then no answer.
        """
        goal, amounts = thought[:, :1], thought[:, 1:]
        left = self._linear("left", amounts) + self._linear("aim", goal)
        hidden = np.maximum(left[:, :, None] + self._linear("right", amounts)[:, None], 0)
        steps = self._linear("operator", hidden).reshape(len(thought), -1)
        ends = (self._linear("done", amounts)[..., 0], self._linear("none", goal)[..., 0])
        scores = np.concatenate([steps, *ends], 1)
        return _softmax(scores + _forbidden(amounts.shape[1], figures, first))

    def advance(self, slots: Array, thought: Array, moves: Indexes) -> Array:
        """`moves` has a row of (beam, left amount, right amount, operator) for each new state."""
        beam, left, right, operator = moves.T
        parts = [thought[beam, left + 1], thought[beam, right + 1], self._weights["made"][operator]]
        hidden = np.maximum(self._linear("join", np.concatenate(parts, 1)), 0)
        slots, rows = slots[beam], np.arange(len(moves))
        slots[rows, left + 1] += self._weights["spent"]
        slots[rows, right + 1] += self._weights["spent"]
        return np.concatenate([slots, _norm(self._linear("joined", hidden))[:, None]], 1)

    def _linear(self, name: str, x: Array) -> Array:
        flat = x.reshape(-1, x.shape[-1]) @ self._weights[f"{name}.weight"]
        flat += self._weights[f"{name}.bias"]
        return flat.reshape(*x.shape[:-1], -1)

    def _self_attend(self, name: str, x: Array, bias: Array | None) -> Array:
        query, key, value = _heads(self._linear(f"{name}.qkv", _norm(x)), 3)
        return x + self._linear(f"{name}.out", _attend(query, key, value, bias))

    def _feed(self, name: str, x: Array) -> Array:
        return x + self._linear(f"{name}.down", np.maximum(self._linear(f"{name}.up", _norm(x)), 0))

    def _lstm(self, x: Array) -> Array:
        """Both directions at once. The pack holds the gates as in, forget, out, cell, the first
        three halved, so that one tanh serves all: sigmoid(z) = (tanh(z / 2) + 1) / 2.
        """
        inputs = np.stack([self._linear("forth", x), self._linear("back", x[::-1])], 1)[:, :, None]
        recurrent = self._weights["recurrent"]
        size = recurrent.shape[1]
        state, cell = np.zeros((2, 2, 1, size), np.float32)
        states = np.empty((len(x), 2, 1, size), np.float32)
        for at, given in enumerate(inputs):
            z = np.tanh(given + state @ recurrent)
            gates = z * 0.5 + 0.5
            cell = gates[..., size : 2 * size] * cell + gates[..., :size] * z[..., 3 * size :]
            states[at] = state = gates[..., 2 * size : 3 * size] * np.tanh(cell)
        return np.concatenate([states[:, 0, 0], states[::-1, 1, 0]], 1)


def _pairs(features: Features, vectors: Array, flags: Array) -> Array:
    """What attention is told about each pair of words, as (kinds, pairs)."""
    lemmas, sentences = np.array(features.lemmas), np.array(features.sentences)
    order = np.arange(len(lemmas))
    gap = order[:, None] - order
    content = vectors * flags[:, 5:]
    kinds = (
        (lemmas[:, None] == lemmas) & (gap != 0),
        sentences[:, None] == sentences,
        np.broadcast_to(flags[:, 0], gap.shape),
        gap > 0,
        np.exp(-np.abs(gap) / NEARNESS),
        content @ content.T * (gap != 0),
    )
    return np.array(kinds, dtype=np.float32).reshape(len(kinds), -1)


@cache
def _forbidden(amounts: int, figures: int, first: bool) -> Array:
    order = np.arange(amounts)
    swapped = (order[:, None] > order)[..., None] & (np.arange(len(OPERATORS)) < SYMMETRIC)
    unfinished = order >= figures if first else order < amounts - 1
    return np.concatenate([swapped.ravel(), unfinished, [not first]]).astype(np.float32) * NEVER


def _norm(x: Array) -> Array:
    share = np.float32(1 / x.shape[-1])
    centred = x - x.sum(-1, keepdims=True) * share
    normed: Array = centred / np.sqrt((centred * centred).sum(-1, keepdims=True) * share + 1e-5)
    return normed


def _softmax(scores: Array) -> Array:
    powers = np.exp(scores - scores.max(-1, keepdims=True))
    shares: Array = powers / powers.sum(-1, keepdims=True)
    return shares


def _heads(x: Array, parts: int) -> list[Array]:
    """(…, length, parts × width) as so many of (…, heads, length, width ÷ heads)."""
    split = x.reshape(*x.shape[:-1], parts, HEADS, -1)
    return [split[..., part, :, :].swapaxes(-2, -3) for part in range(parts)]


def _attend(query: Array, key: Array, value: Array, bias: Array | None) -> Array:
    scores = query @ key.swapaxes(-1, -2) * np.float32(query.shape[-1] ** -0.5)
    mixed = (_softmax(scores if bias is None else scores + bias) @ value).swapaxes(-2, -3)
    return mixed.reshape(*mixed.shape[:-2], -1)
