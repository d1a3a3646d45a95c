"""A model's numbers as arrays: to and from the trainer's floats, and to and from a model file."""

from __future__ import annotations

import json
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from red7core.bots.expert import model
from red7core.bots.expert.clues import CLUE_KINDS
from red7core.bots.expert.inputs import AMOUNTS, INPUTS
from red7core.bots.expert.logarithms import NAT
from red7core.bots.expert.network import WEIGHT_ONE, ZERO_BYTE

# These shapes are also stated in tools/trainer/. The trainer refuses a file of any other size.
SIZES = [sum(INPUTS.values()), 256, 64, 32]
STRIP = 64
RACES, NEED_KNOTS, NEED_STEP = 42, 10, 5

_COARSE_STEP = 16
"""Rows that are never multiplied, only added, bear coarse rounding. The file then compresses better."""

_Array = NDArray[Any]


@dataclass(frozen=True)
class Weights:
    """All that is learned. Each layer has a row for each of its inputs, and then one for its bias."""

    layers: list[_Array]
    race: _Array
    clues: _Array
    history: list[dict[str, Any]]
    """The settings of each training run that led here."""

    @classmethod
    def blank(cls) -> Weights:
        """A network with no hidden units yet, and a first guess at the race."""
        layers = [np.zeros((SIZES[0] + 1, 0)), np.zeros((1, 0)), np.zeros((1, SIZES[-1]))]
        curve = -0.8 * np.sqrt(NEED_STEP * np.arange(1, NEED_KNOTS + 1))
        return cls(list(layers), np.tile(curve, (RACES, 1)), np.zeros(CLUE_KINDS), [])

    @classmethod
    def read(cls, path: Path) -> Weights:
        """Read a model file. Inputs are matched by name, and those that it lacks get no weight."""
        header, stored = model.read(path)
        data, layers = np.frombuffer(stored, np.uint8), []
        for inputs, width in pairwise([sum(header["inputs"].values()), *header["widths"]]):
            block, data = np.split(data, [(inputs + 1) * (width + 1)])
            rows = block.reshape(-1, width + 1).astype(float)
            layers.append((rows[:, 1:] - ZERO_BYTE) * rows[:, :1] / WEIGHT_ONE)
        *groups, bias = np.split(layers[0], list(accumulate(header["inputs"].values())))
        known = dict(zip(header["inputs"], groups, strict=True))
        groups = [known.get(name, np.zeros((size, bias.shape[1]))) for name, size in INPUTS.items()]
        race, clues = (np.array(header[name]) / NAT for name in ("race", "clue_weights"))
        return cls([np.vstack([*groups, bias]), *layers[1:]], race, clues, header["training"])

    def write(self, path: Path) -> None:
        """Round everything to the format that `red7core.bots.expert.model` reads."""
        header = {
            "version": model.VERSION,
            "training": self.history,
            "widths": [layer.shape[1] for layer in self.layers],
            "inputs": INPUTS,
            "clue_weights": np.rint(self.clues * NAT).astype(int).tolist(),
            "race": np.rint(self.race * NAT).astype(int).tolist(),
        }
        rows = [
            _packed(row, _COARSE_STEP if not depth and len(AMOUNTS) <= index < SIZES[0] else 1)
            for depth, layer in enumerate(self.layers)
            for index, row in enumerate(layer * WEIGHT_ONE)
        ]
        unfinished = path.with_suffix(".part")
        unfinished.write_bytes(json.dumps(header, separators=(",", ":")).encode() + b"\n" + b"".join(rows))
        unfinished.replace(path)

    def widened(self, seed: int) -> Weights:
        """Add hidden units up to the trainer's widths. They start small, and barely feed the old ones."""
        random, layers = np.random.default_rng(seed), []
        for old, (inputs, width) in zip(self.layers, pairwise(SIZES), strict=True):
            new = random.normal(0, 0.05, (inputs + 1, width))
            new[:, : old.shape[1]] /= 10
            new[: len(old) - 1, : old.shape[1]], new[-1, : old.shape[1]] = old[:-1], old[-1]
            layers.append(new)
        return replace(self, layers=layers)

    def floats(self) -> bytes:
        """The trainer's `Model`, whose first layer is stored in strips."""
        parts = [*np.hsplit(self.layers[0], SIZES[1] // STRIP), *self.layers[1:], self.race, self.clues]
        return np.concatenate([part.ravel() for part in parts]).astype(np.float32).tobytes()

    @classmethod
    def from_floats(cls, data: bytes, history: list[dict[str, Any]]) -> Weights:
        """The reverse of `floats`."""
        sizes = [*[(inputs + 1) * width for inputs, width in pairwise(SIZES)], RACES * NEED_KNOTS]
        first, second, third, race, clues = np.split(np.frombuffer(data, np.float32), list(accumulate(sizes)))
        strips = list(first.reshape(-1, SIZES[0] + 1, STRIP))
        layers = [np.hstack(strips), second.reshape(-1, SIZES[2]), third.reshape(-1, SIZES[3])]
        return cls(layers, race.reshape(RACES, NEED_KNOTS), clues, history)


def _packed(row: _Array, least_step: int) -> bytes:
    step = max(least_step, int(np.ceil(np.abs(row).max(initial=0) / 127)))
    return bytes([step]) + (np.rint(row / step) + ZERO_BYTE).astype(np.uint8).tobytes()
