"""Train the bots' model by self-play, on every core.

    python -m tools.train --out new.bin                       a new model, from nothing
    python -m tools.train --start MODEL --out new.bin         go on from a model
    python -m tools.train --start MODEL --out MODEL --ship    and replace the model that ships

It needs g++. The trainer itself is in `tools/trainer/`. The model is rewritten every few seconds, so training
can be stopped at any time.
"""

import argparse
import os
import platform
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tqdm import tqdm

from red7core.bots.expert.model import SHIPPED
from red7core.errors import Red7Error

from .weights import Weights

SOURCE = Path(__file__).with_name("trainer")


def build(source: Path, program: Path, *flags: str) -> None:
    """Compile a program that uses the trainer's headers."""
    command = ["g++", "-std=c++20", "-fno-strict-aliasing", *flags, f"-I{SOURCE}", source, "-o", program]
    subprocess.run(list(map(str, command)), check=True)


def train(start: Weights, settings: dict[str, Any]) -> Iterator[Weights]:
    """Run the trainer, and yield the weights at each of its checkpoints."""
    with tempfile.TemporaryDirectory() as folder:
        trainer, before, after = (Path(folder, name) for name in ("train", "before", "after"))
        native = "-march=native" if platform.machine().lower() in ("x86_64", "amd64") else "-mcpu=native"
        build(SOURCE / "train.cpp", trainer, "-O3", "-ffast-math", "-fopenmp", native)
        before.write_bytes(start.floats())
        numbers = (settings[name] for name in ("examples", "first_rate", "last_rate", "sparring", "seed"))
        command = list(map(str, (trainer, before, after, *numbers)))
        threads = {"OMP_NUM_THREADS": str(settings["threads"]), "OMP_WAIT_POLICY": "passive"}
        with (
            subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=os.environ | threads) as process,
            tqdm(total=settings["examples"], unit=" examples", unit_scale=True, disable=None) as bar,
        ):
            for examples, loss in map(str.split, process.stdout or ()):
                bar.set_postfix(loss=loss)
                bar.update(int(examples) - bar.n)
                history = [*start.history, settings | {"examples_done": int(examples)}]
                yield Weights.from_floats(after.read_bytes(), history)
        if process.returncode:
            raise subprocess.CalledProcessError(process.returncode, command)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--out", type=Path, required=True, help="where to write the model")
    parser.add_argument("--ship", action="store_true", help="allow --out to be the model that ships")
    parser.add_argument("--start", type=Path, help="a model to go on from; it may lack inputs or units")
    parser.add_argument("--examples", type=float, default=4e7, help="turns to learn from; 0 only converts")
    parser.add_argument("--first-rate", type=float, default=7e-4, help="the learning rate at the start")
    parser.add_argument("--last-rate", type=float, default=1.5e-4, help="the learning rate at the end")
    parser.add_argument("--sparring", type=float, default=0, help="monte-carlo's share of the basic duels")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--threads", type=int, default=os.cpu_count() or 1, help="every core by default")
    settings = vars(parser.parse_args(arguments))
    out, ship, start = (settings.pop(name) for name in ("out", "ship", "start"))
    if out.resolve() == SHIPPED.resolve() and not ship:
        parser.error("that is the model that ships: say --ship to overwrite it")
    if not out.parent.is_dir():
        parser.error(f"there is no folder {out.parent}")
    if settings["examples"] < 0 or settings["threads"] < 1:
        parser.error("--examples cannot be negative, and --threads is at least 1")
    try:
        weights = Weights.read(start) if start else Weights.blank()
    except (OSError, Red7Error) as error:
        parser.error(str(error))
    if settings["examples"]:
        for checkpoint in train(weights.widened(settings["seed"]), settings):
            checkpoint.write(out)
    else:
        weights.write(out)
    print(f"Wrote {out}")


if __name__ == "__main__":
    main()
