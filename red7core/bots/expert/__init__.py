"""How the expert thinks. `search` ties the parts together.

clues, belief       what the turns so far say about each hidden hand
inputs              the names of what the network is told; `ways_to_lead` and `features` work out the values
network, model      the network, and the file of all that was learned
race, judge         from a forecast of the round to a chance of the game
dealer, contest     playouts of the close turns, over imagined deals
exact               what is certain, and the true chances, where a hand can be counted
budget              how many playouts each kind of game can afford
"""

from collections.abc import Iterator
from importlib import import_module

_PARTS = ("clues", "belief", "inputs", "features", "model", "judge", "dealer", "contest", "exact", "search")


def importing() -> Iterator[None]:
    """A job that imports the parts one by one. All at once, they would stop a page for several frames."""
    for part in _PARTS:
        import_module(f".{part}", __name__)
        yield
