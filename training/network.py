"""The network that is trained. `engine/readers/learned/network.py` serves the same one."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from engine.readers.learned.network import HEADS, NEARNESS, NEVER
from engine.readers.learned.words import CONSTANTS, FLAGS, OPERATORS, SYMMETRIC, TAGS

PAIR_WIDTH = 96
UNUSED = -1


@dataclass(frozen=True)
class Batch:
    """Padded with `UNUSED`. Amounts are numbered: figures, then constants, then results.

    places     where each figure stands among the words.
    moves      (problem, turn, 3): left amount, right amount and operator of each step.
    answers    the amount that is the answer, or `UNUSED` if there is none.
    """

    vectors: Tensor
    common: Tensor
    tags: Tensor
    flags: Tensor
    lemmas: Tensor
    sentences: Tensor
    places: Tensor
    constants: Tensor
    moves: Tensor
    answers: Tensor


def _norm(x: Tensor) -> Tensor:
    return functional.layer_norm(x, x.shape[-1:])


def _heads(x: Tensor, parts: int) -> Tensor:
    return x.unflatten(-1, (parts, HEADS, -1)).permute(2, 0, 3, 1, 4)


def _attend(query: Tensor, key: Tensor, value: Tensor, bias: Tensor) -> Tensor:
    scores = (query * query.shape[-1] ** -0.5) @ key.transpose(-1, -2) + bias
    return (scores.softmax(-1) @ value).transpose(1, 2).flatten(2)


def _padding(live: Tensor) -> Tensor:
    return (NEVER * ~live)[:, None, None]


class Block(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.qkv, self.out = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.up, self.down = nn.Linear(width, 2 * width), nn.Linear(2 * width, width)

    def attend(self, x: Tensor, bias: Tensor) -> Tensor:
        query, key, value = _heads(self.qkv(_norm(x)), 3)
        return x + self.out(_attend(query, key, value, bias))

    def feed(self, x: Tensor) -> Tensor:
        return x + self.down(self.up(_norm(x)).relu_())


class Network(nn.Module):
    def __init__(self, vector_width: int, common_words: int, width: int, layers: int) -> None:
        super().__init__()
        self.word, self.flag = nn.Linear(vector_width, width), nn.Linear(FLAGS, width)
        self.common = nn.Parameter(torch.zeros(common_words + 1, width))
        self.tag = nn.Parameter(torch.randn(len(TAGS), width) * 0.2)
        self.forth = nn.LSTM(width, width // 2, batch_first=True)
        self.back = nn.LSTM(width, width // 2, batch_first=True)
        self.layers = nn.ModuleList(Block(width) for _ in range(layers))
        # To start with, each head prefers one kind of pair: same word, sentence, question, near.
        prior = torch.zeros(layers, HEADS, 6)
        prior[:, 0, 0], prior[:, 1, 1], prior[:, 2, 2], prior[:, 3, 4] = 3, 3, 2, 4
        prior[:, 0, 5] = 2
        self.pair_bias = nn.Parameter(prior)
        self.goal, self.text = nn.Linear(2 * width, width), nn.Linear(width, 2 * width)
        self.constant = nn.Parameter(torch.randn(len(CONSTANTS), width) * 0.7)
        self.think = Block(width)
        self.ask, self.told = nn.Linear(width, width), nn.Linear(width, width)
        self.left, self.right, self.aim = (nn.Linear(width, PAIR_WIDTH) for _ in range(3))
        self.operator = nn.Linear(PAIR_WIDTH, len(OPERATORS))
        self.done, self.none, self.needed = (nn.Linear(width, 1) for _ in range(3))
        self.made = nn.Parameter(torch.randn(len(OPERATORS), width))
        self.spent = nn.Parameter(torch.randn(width) * 0.4)
        self.join, self.joined = nn.Linear(3 * width, width), nn.Linear(width, width)

    def encode(self, batch: Batch) -> Tensor:
        live, flags = batch.lemmas != UNUSED, batch.flags
        x = self.word(batch.vectors * batch.vectors.shape[-1] ** 0.5) + self.flag(flags)
        x = x + functional.embedding(batch.tags, self.tag).sum(2)
        x = functional.dropout(
            x + functional.embedding(batch.common, self.common), 0.1, self.training
        )
        order = torch.arange(live.shape[1])
        flip = ((live.sum(1, keepdim=True) - 1 - order) % len(order))[..., None]
        behind = self.back(x.gather(1, flip.expand_as(x)))[0]
        x = x * 0.5 + 2 * torch.cat(
            [self.forth(x)[0], behind.gather(1, flip.expand_as(behind))], -1
        )
        gap = order[:, None] - order
        content = batch.vectors * flags[..., 5:]
        same = (batch.lemmas[:, :, None] == batch.lemmas[:, None]) & (gap != 0)
        kinds = (
            same,
            batch.sentences[:, :, None] == batch.sentences[:, None],
            flags[:, None, :, 0],
            gap > 0,
            (-gap.abs() / NEARNESS).exp(),
            content @ content.transpose(1, 2) * (gap != 0),
        )
        pairs = torch.stack([kind.expand_as(same).float() for kind in kinds], 1).flatten(2)
        for layer, weights in zip(self.layers, self.pair_bias, strict=True):
            bias = (weights.expand(len(x), -1, -1) @ pairs).unflatten(2, gap.shape)
            x = layer.feed(layer.attend(x, bias + _padding(live)))
        return _norm(x)

    def losses(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """For each problem, −log of its working's probability; and a second, steadying loss
        for telling which figures are needed.
        """
        x, words = self.encode(batch), batch.lemmas != UNUSED
        asked = batch.flags[..., :1]
        pooled = (x * asked).sum(1) / asked.sum(1).clamp(min=1)
        goal = self.goal(torch.cat([pooled, (x + NEVER * ~words[..., None]).amax(1)], -1))
        figures = x.gather(1, batch.places.clamp(min=0)[..., None].expand(-1, -1, x.shape[-1]))
        slots = torch.cat([goal[:, None], figures, self.constant[batch.constants]], 1)
        live = torch.cat([words[:, :1], batch.places != UNUSED, batch.constants != UNUSED], 1)
        keys, values = _heads(self.text(x), 2)
        rows, total = torch.arange(len(x)), torch.zeros(len(x))
        for turn in range(batch.moves.shape[1] + 1):
            thought = self.think.attend(slots, _padding(live))
            query = _heads(self.ask(_norm(thought)), 1)[0]
            thought = thought + self.told(_attend(query, keys, values, _padding(words[rows])))
            thought = _norm(self.think.feed(thought))
            scores = self.scores(thought, live[:, 1:], figures.shape[1], first=not turn)
            left, right, operator = functional.pad(batch.moves, (0, 0, 0, 1), value=UNUSED)[
                rows, turn
            ].T
            count, answer, going = slots.shape[1] - 1, batch.answers[rows], operator != UNUSED
            ending = count * count * len(OPERATORS) + torch.where(answer == UNUSED, count, answer)
            gold = torch.where(going, (left * count + right) * len(OPERATORS) + operator, ending)
            total = total.index_add(
                0, rows, functional.cross_entropy(scores, gold, reduction="none")
            )
            if not going.any():
                break
            rows, keys, values = rows[going], keys[going], values[going]
            slots = self.advance(slots[going], thought[going], batch.moves[rows, turn])
            live = functional.pad(live[going], (0, 1), value=True)
        return total, self.need_loss(figures, batch)

    def scores(self, thought: Tensor, live: Tensor, figures: int, first: bool) -> Tensor:
        goal, amounts = thought[:, :1], thought[:, 1:]
        left = self.left(amounts) + self.aim(goal)
        steps = self.operator((left[:, :, None] + self.right(amounts)[:, None]).relu_())
        order = torch.arange(amounts.shape[1])
        swapped = (order[:, None] > order)[..., None] & (torch.arange(len(OPERATORS)) < SYMMETRIC)
        possible = (live[:, :, None] & live[:, None])[..., None] & ~swapped
        finished = live & (order < figures if first else order == order[-1])
        ends = (self.done(amounts)[..., 0] + NEVER * ~finished, self.none(goal)[..., 0])
        return torch.cat(
            [(steps + NEVER * ~possible).flatten(1), ends[0], ends[1] + NEVER * (not first)], 1
        )

    def advance(self, slots: Tensor, thought: Tensor, moves: Tensor) -> Tensor:
        left, right, operator = moves.T
        rows, order = torch.arange(len(slots)), torch.arange(slots.shape[1]) - 1
        parts = [thought[rows, left + 1], thought[rows, right + 1], self.made[operator]]
        made = _norm(self.joined(self.join(torch.cat(parts, 1)).relu()))
        uses = (order == left[:, None]).float() + (order == right[:, None])
        return torch.cat([slots + uses[..., None] * self.spent, made[:, None]], 1)

    def need_loss(self, figures: Tensor, batch: Batch) -> Tensor:
        used = torch.cat([batch.moves[..., :2].flatten(1), batch.answers[:, None]], 1)
        needed = (used[:, None] == torch.arange(figures.shape[1])[:, None]).any(-1)
        counted = (batch.places != UNUSED) & (batch.answers != UNUSED)[:, None]
        return functional.binary_cross_entropy_with_logits(
            self.needed(figures)[..., 0], needed.float(), counted.float(), reduction="none"
        ).sum(1)
