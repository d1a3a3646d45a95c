"""A file of all that self-play has learned. `tools/train.py` writes it.

It starts with a line of JSON: the inputs' names, the layers' widths, the clues' weights, the race's curves
and the training's settings. Then comes a row of the network for each input, hidden unit and bias: a byte
that gives the row's scale, and a byte for each weight.
"""

import json
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from ...errors import Red7Error
from .inputs import INPUTS
from .network import Network

SHIPPED = Path(__file__).with_name("model.bin")
VERSION = 2


class Model(NamedTuple):
    """A model file, ready for use."""

    network: Network
    clue_weights: list[int]
    race: list[list[int]]


def shipped_model() -> Model:
    """The model that the bots and the coach use."""
    return load(SHIPPED)


def read(path: Path) -> tuple[dict[str, Any], bytes]:
    """A model file's header and its rows."""
    line, _, rows = path.read_bytes().partition(b"\n")
    if not line.startswith(b'{"version":%d,' % VERSION):
        raise Red7Error(f"{path} is not a Red7 model of version {VERSION}.")
    return json.loads(line), rows


@lru_cache(4)
def load(path: Path) -> Model:
    """Read a model. This is quick, since the network unpacks each row only when it first needs it."""
    header, rows = read(path)
    if list(header["inputs"].items()) != list(INPUTS.items()):
        raise Red7Error(f"{path} has other inputs. Convert it with `python -m tools.train --examples 0`.")
    return Model(Network(rows, header["widths"]), header["clue_weights"], header["race"])
