"""Reads the file that `train export` writes; src/bin/train/export.rs describes it."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

VIEWS = 8  # four rules, with either colour to move
NO_MOVE = 0xFFFF


@dataclass
class View:
    """The kinds of line under one rule with one side to move."""

    variant: int
    shapes: Tensor
    patterns: Tensor


@dataclass
class Batch:
    view: View
    outlook: Tensor  # [samples], from 0 to 1
    best: Tensor  # [samples], the index of a point, or NO_MOVE
    ranks: Tensor  # [samples]
    lines: Tensor  # [samples, points, 4]
    classes: Tensor  # [samples, points]


def as_tensor(words: np.ndarray) -> Tensor:
    return torch.from_numpy(words.astype(np.int64))


def arrays(path: Path) -> Iterator[np.ndarray]:
    words, start = np.asarray(np.memmap(path, dtype="<u2", mode="r")), 0
    while start < len(words):
        end = start + 2 + int(words[start]) + (int(words[start + 1]) << 16)
        yield words[start + 2 : end]
        start = end


class Batches:
    """The file stays on disk, and a batch becomes tensors only when it is asked for."""

    def __init__(self, path: Path) -> None:
        parts = arrays(path)
        self.one_colour_shapes = as_tensor(next(parts)).view(-1, 2)
        self.views = [View(int(a[0]), as_tensor(a[1::2]), as_tensor(a[2::2])) for a in (next(parts) for _ in range(VIEWS))]
        self.stored = list(zip(parts, parts, parts, parts))
        self.training = [index for index, (header, *_) in enumerate(self.stored) if not header[1]]
        self.held_out = [index for index, (header, *_) in enumerate(self.stored) if header[1]]

    def __getitem__(self, index: int) -> Batch:
        (view, _, width), labels, lines, classes = self.stored[index]
        outlook, best, ranks = as_tensor(labels).view(-1, 3).unbind(1)
        shape = (-1, int(width))
        return Batch(self.views[view], outlook / 0xFFFF, best, ranks, as_tensor(lines).view(*shape, 4), as_tensor(classes).view(shape))
