"""What a table is waiting for, and what has gone wrong at it."""

from dataclasses import dataclass
from enum import Enum, auto

from . import blanks
from .course import Course
from .facts import Dealt, Revealed
from .lobby import Lobby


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


def waiting_in_lobby(lobby: Lobby) -> Wait:
    """What a device that has no seat, or none yet, is waiting for."""
    if lobby.company():
        ended = any(key == lobby.host and isinstance(fact, Revealed) for key, fact in lobby.ledger.entries)
        return Wait.FINISHED if ended else Wait.FULL
    if lobby.closed:
        return Wait.CLOSED
    return Wait.GUESTS if len(lobby.guests()) < lobby.places else Wait.SEATING


def waiting_in_game(course: Course) -> Wait:
    """What a game that has not been checked yet is waiting for."""
    stage, company = course.now, course.company
    seat = stage.game.to_move
    if stage.game.winners or course.resigners():
        return Wait.REVEAL
    if stage.undealt:
        return Wait.DEAL
    if seat in stage.replaced or not company.keys[seat] or course.deserted():
        return Wait.BOT
    if seat == course.seat:
        return Wait.CARD if blanks.lacks_cards(stage.game, seat) else Wait.YOU
    if company.host_seat in (seat, course.seat):
        return Wait.PLAYER
    # Another guest is to move, and may not have been told their latest card.
    latest = next(each for each in reversed(course.stages) if each.new_round or each.drawer == seat)
    return Wait.PLAYER if course.ledger.said(company.host, Dealt, latest.mark) else Wait.CARD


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
