"""What is said about challenges and rewards, on more than one screen."""

from ..message import Message, _
from .players import OPPONENT_NAMES


def challenge_label(key: str) -> Message:
    """A key such as `otter-4`, as a player reads it."""
    opponent, _dash, number = key.partition("-")
    return _("{name} {number}", name=OPPONENT_NAMES[opponent], number=number)


def so_many_of(count: int, total: int) -> Message:
    """How far a count has come."""
    return _("{done} of {total}", done=count, total=total)
