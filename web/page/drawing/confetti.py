"""A burst of the seven symbols."""

from random import Random

from red7core.cards import COLOURS

from .dom import Node, tag

_FLIGHT = {
    "--x": (-50, 50, "vw"),
    "--y": (-38, 8, "vh"),
    "--spin": (-2, 2, "turn"),
    "--width": (10, 22, "px"),
    "--time": (2.4, 4, "s"),
    "--delay": (0, 0.35, "s"),
}


def confetti(pieces: int) -> Node:
    """The pieces fly as the element appears."""
    luck = Random(pieces)

    def piece(number: int) -> Node:
        flight = {
            name: f"{luck.uniform(least, most):.2f}{unit}" for name, (least, most, unit) in _FLIGHT.items()
        }
        return tag(f"i.{COLOURS[number % len(COLOURS)]}", style=flight)

    return tag("div.confetti", *map(piece, range(pieces)), aria_hidden=True)
