"""Train the bots' network by self-play, and write `red7core/bots/model.bin`.

    python -m tools.train

It needs g++, and takes about an hour on one core. The trainer itself is in `tools/trainer/`.
"""

import argparse
import json
import subprocess
import tempfile
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from red7core.bots.expert import model
from red7core.bots.expert.features import AMOUNTS
from red7core.bots.expert.network import WEIGHT_ONE, ZERO_BYTE

SOURCE = Path(__file__).with_name("trainer")
FLAGS = ["-std=c++20", "-O3", "-march=native", "-mprefer-vector-width=512", "-ffast-math"]
LAYERS = [1319, 128, 64, 32]
RACES, NEED_KNOTS, CLUE_KINDS = 42, 10, 170

STAGES = [(1.2e7, 1.5e-3, 1e-3, 0.0), (8e6, 8e-4, 2e-5, 0.2)]
"""Examples, the first and last learning rates, and the share of games against monte-carlo."""


def train(folder: Path, share: float) -> Path:
    """Build the trainer and run every stage, each for a share of its length. Returns the trainer's file."""
    trainer, weights = folder / "train", "new"
    subprocess.run(["g++", *FLAGS, SOURCE / "train.cpp", "-o", trainer], check=True)
    for stage, (examples, *settings) in enumerate(STAGES, 1):
        print(f"Stage {stage} of {len(STAGES)}", flush=True)
        before, weights = weights, str(folder / f"stage{stage}")
        subprocess.run(
            [trainer, before, weights, *map(str, (examples * share, *settings, stage))], check=True
        )
    return Path(weights)


def pack(trained: Path) -> bytes:
    """Round the trainer's floats to the format that `red7core.bots.expert.model` reads."""
    floats = np.fromfile(trained, dtype=np.float32)
    rows = bytearray()
    for inputs, width in pairwise(LAYERS):
        layer, floats = np.split(floats, [(inputs + 1) * width])
        for index, row in enumerate(layer.reshape(-1, width)):
            # Most of the file is rows that are only ever added once, which can bear coarse steps.
            coarse = inputs == LAYERS[0] and AMOUNTS <= index < inputs
            rows += _pack_row(row * WEIGHT_ONE, least_step=24 if coarse else 1)
    race, clue_weights, _ = np.split(
        np.rint(floats * model.NAT).astype(int), np.cumsum([RACES * NEED_KNOTS, CLUE_KINDS])
    )
    header = {
        "version": model.VERSION,
        "layers": LAYERS,
        "clue_weights": clue_weights.tolist(),
        "race": race.reshape(RACES, NEED_KNOTS).tolist(),
    }
    return json.dumps(header, separators=(",", ":")).encode() + b"\n" + rows


def _pack_row(row: NDArray[np.float32], least_step: int) -> bytes:
    step = max(least_step, int(np.ceil(np.abs(row).max() / 127)))
    return bytes([step]) + (np.rint(row / step) + ZERO_BYTE).astype(np.uint8).tobytes()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--share", type=float, default=1.0, help="train for this share of the usual time")
    parser.add_argument("--out", type=Path, default=model.PATH, help="where to write the model")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        args.out.write_bytes(pack(train(Path(folder), args.share)))
    print(f"Wrote {args.out}")


if __name__ == "__main__":
    main()
