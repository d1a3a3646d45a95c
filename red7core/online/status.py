"""What a table is waiting for, and what has gone wrong at it."""

from dataclasses import dataclass
from enum import Enum, auto


class Wait(Enum):
    """What has to happen next."""

    TERMS = auto()  # Nothing has been heard of the table.
    GUESTS = auto()
    SEATING = auto()  # Every seat is asked for, and the host's device has yet to begin.
    YOU = auto()
    PLAYER = auto()
    BOT = auto()
    DEAL = auto()
    CARD = auto()
    REVEAL = auto()  # The game has ended, and the host's device has yet to reveal the seed.
    OVER = auto()
    FOUL = auto()  # The game has ended, and failed its check.
    FULL = auto()
    FINISHED = auto()  # Other people have played this table's game.
    CLOSED = auto()


IN_LOBBY = frozenset({Wait.TERMS, Wait.GUESTS, Wait.SEATING})
SHUT_OUT = frozenset({Wait.FULL, Wait.FINISHED, Wait.CLOSED})
ON_HOST = frozenset({Wait.SEATING, Wait.BOT, Wait.DEAL, Wait.CARD, Wait.REVEAL})


class Fault(Enum):
    """What is wrong with another device's messages."""

    NEWER_VERSION = auto()
    GARBLED = auto()
    ILLEGAL_TURN = auto()


@dataclass(frozen=True, slots=True)
class Trouble:
    """A fault, and the seat that it comes from if that is known."""

    fault: Fault
    seat: int | None
