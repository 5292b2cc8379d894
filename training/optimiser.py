"""Muon for the matrices, and AdamW for the rest.

PyTorch's own Muon computes in bfloat16, which most processors emulate too slowly to train with.
"""

from collections import defaultdict

import torch
from torch import Tensor, nn

_MOMENTUM, _DECAY = 0.93, 0.1
_NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)
_TABLES = ("common", "tag", "constant", "made")


class Optimiser:
    def __init__(self, network: nn.Module) -> None:
        shapes: dict[tuple[int, ...], list[Tensor]] = defaultdict(list)
        others: list[Tensor] = []
        for name, weight in network.named_parameters():
            matrix = weight.ndim == 2 and min(weight.shape) >= 32 and name not in _TABLES
            (shapes[tuple(weight.shape)] if matrix else others).append(weight)
        self.matrices = list(shapes.values())
        self.momenta = [torch.zeros(len(group), *group[0].shape) for group in self.matrices]
        self.adam = torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0.03, fused=True)

    def step(self, rate: float) -> None:
        self.adam.param_groups[0]["lr"] = rate
        self.adam.step()
        with torch.no_grad():
            for group, momentum in zip(self.matrices, self.momenta, strict=True):
                slopes = torch.stack([w.grad if w.grad is not None else w * 0 for w in group])
                momentum.lerp_(slopes, 1 - _MOMENTUM)
                updates = _orthogonal(slopes.lerp_(momentum, _MOMENTUM))
                # This makes an update as large as AdamW's, so that one rate serves both.
                size = 0.2 * max(group[0].shape) ** 0.5
                for weight, update in zip(group, updates, strict=True):
                    weight.mul_(1 - rate * _DECAY).add_(update, alpha=-rate * size)


def _orthogonal(x: Tensor) -> Tensor:
    if x.shape[1] > x.shape[2]:
        return _orthogonal(x.mT).mT
    a, b, c = _NEWTON_SCHULZ
    x = x / (x.norm(dim=(1, 2), keepdim=True) + 1e-7)
    for _ in range(5):
        square = x @ x.mT
        x = torch.baddbmm(x, torch.baddbmm(square, square, square, beta=b, alpha=c), x, beta=a)
    return x
