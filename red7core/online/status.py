"""What a table is waiting for, and what has gone wrong at it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from .duties import cards_awaited
from .facts import Revealed
from .lobby import Lobby
from .mailbox import Mailbox
from .tree import GameTree


class Wait(Enum):
    """What has to happen next."""

    TERMS = auto()  # Nothing has been heard of the table.
    GUESTS = auto()
    SEATING = auto()  # Every seat is asked for, and the host's device has yet to begin.
    YOU = auto()
    PLAYER = auto()
    BOT = auto()
    DEAL = auto()  # Somebody has yet to do their part of the shuffle or the deal.
    CARD = auto()  # The seat to move cannot see all its cards yet.
    REVEAL = auto()  # The game has ended, and somebody has yet to reveal their secret.
    CHECK = auto()  # This device has yet to check the game.
    OVER = auto()
    FOUL = auto()  # The game has ended, and failed its check.
    FULL = auto()
    FINISHED = auto()  # Other people have played this table's game.
    CLOSED = auto()


IN_LOBBY = frozenset({Wait.TERMS, Wait.GUESTS, Wait.SEATING})
SHUT_OUT = frozenset({Wait.FULL, Wait.FINISHED, Wait.CLOSED})


def waiting_in_lobby(lobby: Lobby) -> Wait:
    """What a device that has no seat, or none yet, is waiting for."""
    if seating := lobby.seating():
        gone = dict(seating.replaced_in(lobby.ledger))
        playing = (seating.keys[seat] or "" for seat in seating.people if seat not in gone)
        return Wait.FINISHED if any(lobby.ledger.said(key, Revealed) for key in playing) else Wait.FULL
    if lobby.closed:
        return Wait.CLOSED
    return Wait.SEATING if lobby.is_full else Wait.GUESTS


def waiting_in_game(tree: GameTree, seat: int, *, patient: bool) -> tuple[Wait, set[int]]:
    """What a game that has not been checked yet is waiting for, and for which people."""
    stage = tree.now
    if tree.finish():
        missing = tree.secrets_awaited()
        return (Wait.REVEAL, missing) if missing and (patient or seat in missing) else (Wait.CHECK, set())
    if any(map(tree.has_gone, stage.layout.people)):  # Whoever comes next has the round dealt again.
        return Wait.DEAL, {each for each in stage.layout.people if not tree.has_gone(each)}
    if (awaited := cards_awaited(tree)) or stage.undealt:
        return Wait.DEAL if stage.undealt else Wait.CARD, awaited
    if stage.game.to_move != stage.mover:
        return Wait.BOT, {stage.mover}
    return Wait.YOU if stage.mover == seat else Wait.PLAYER, {stage.mover}


class Flaw(Enum):
    """What is wrong with another device's messages."""

    NEWER_VERSION = auto()
    GARBLED = auto()
    ILLEGAL_TURN = auto()
    UNPROVED_KEY = auto()  # The player has not shown that they hold the secret of their key.


@dataclass(frozen=True, slots=True)
class Trouble:
    """A flaw, and the seat that it comes from if that is known."""

    flaw: Flaw
    seat: int | None


def trouble_in_lobby(mailbox: Mailbox) -> Trouble | None:
    """What is wrong with the messages at a table whose game has not begun, if anything."""
    return Trouble(Flaw.NEWER_VERSION, None) if mailbox.newer else None


def trouble_in_game(tree: GameTree, mailbox: Mailbox, awaited: Sequence[int]) -> Trouble | None:
    """What is wrong with the messages of the people whom a game is waiting for, if anything."""
    keys = tree.seating.keys
    for seat in tree.now.layout.people:
        if keys[seat] in mailbox.newer:
            return Trouble(Flaw.NEWER_VERSION, seat)
    for seat in awaited:
        if tree.illegal.get(tree.now.mark) == seat:
            return Trouble(Flaw.ILLEGAL_TURN, seat)
        if seat in tree.decks.unproved - tree.decks.card_keys.keys():
            return Trouble(Flaw.UNPROVED_KEY, seat)
        if keys[seat] in mailbox.garbled:
            return Trouble(Flaw.GARBLED, seat)
    return None
