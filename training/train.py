"""Trains the learned reader, and writes its pack."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
import torch
from numpy.typing import NDArray

import packs.loader
from engine.readers.learned.vectors import WordVectors
from training.batches import Batcher
from training.examples import Example
from training.network import Network
from training.optimiser import Optimiser
from training.pretrained import WIDTH, piece_table
from training.rules import Rules

_RATE, _WARM_UP, _NEED_WEIGHT = 3e-3, 0.02, 0.3


@dataclass(frozen=True)
class Plan:
    epochs: int
    width: int
    layers: int
    seed: int
    threads: int
    checkpoint: Path


def train(examples: Sequence[Example], plan: Plan, pack: Path) -> None:
    """Carries on from the plan's checkpoint if there is one, and saves it after every epoch."""
    torch.manual_seed(plan.seed)
    torch.set_num_threads(plan.threads)
    torch.set_flush_denormal(True)
    random = Random(plan.seed)
    pieces, table = piece_table()
    saved = torch.load(plan.checkpoint) if plan.checkpoint.exists() else None
    rules = Rules(examples, random)
    batcher = Batcher(examples, WordVectors(pieces, table), random, saved[-1] if saved else [])
    network = Network(WIDTH, len(batcher.common), plan.width, plan.layers)
    optimiser, first = Optimiser(network), 0
    if saved:
        first, weights, adam, optimiser.momenta, _ = saved
        network.load_state_dict(weights)
        optimiser.adam.load_state_dict(adam)
    for epoch in range(first, plan.epochs):
        random.seed(f"{plan.seed} {epoch}")
        torch.manual_seed(random.getrandbits(32))
        began, total = time.process_time(), 0.0
        groups = batcher.groups([rules.vary(example) for example in examples])
        for done, group in enumerate(groups):
            working, need = network.losses(batcher.batch(group))
            network.zero_grad()
            ((working.sum() + _NEED_WEIGHT * need.sum()) * len(groups) / len(examples)).backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 5)
            progress = (epoch + (done + 1) / len(groups)) / plan.epochs
            optimiser.step(_RATE * min(progress / _WARM_UP, 1, (1 - progress) / 0.8 + 0.01))
            total += working.sum().item()
        state = (epoch + 1, network.state_dict(), optimiser.adam.state_dict(), optimiser.momenta)
        torch.save((*state, batcher.common), plan.checkpoint)
        seconds = time.process_time() - began
        print(f"epoch {epoch + 1}: loss {total / len(examples):.3f}, {seconds:.0f} s", flush=True)
    pack.mkdir(exist_ok=True)
    np.savez_compressed(pack / "weights.npz", allow_pickle=False, **_served(network))
    np.save(pack / "vectors.npy", table)
    for name, lines in (("pieces.txt", pieces), ("common.txt", batcher.common)):
        (pack / name).write_text("".join(f"{line}\n" for line in lines), "utf-8", newline="\n")
    packs.loader.seal(pack)


def _served(network: Network) -> dict[str, NDArray[np.float16]]:
    """The weights as the NumPy network takes them."""
    weights = dict(network.state_dict())
    recurrent = []
    for name in ("forth", "back"):
        given, own, *biases = (
            weights.pop(f"{name}.{part}_l0")
            for part in ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
        )
        weights[f"{name}.weight"] = _regated(given)
        weights[f"{name}.bias"] = _regated(biases[0] + biases[1])
        recurrent.append(_regated(own).T)
    weights["recurrent"] = torch.stack(recurrent)
    return {
        name: (weight.T if name.endswith(".weight") else weight).contiguous().half().numpy()
        for name, weight in weights.items()
        if not name.startswith("needed")
    }


def _regated(weight: torch.Tensor) -> torch.Tensor:
    entry, forget, cell, out = weight.chunk(4)
    return torch.cat([entry / 2, forget / 2, out / 2, cell])
