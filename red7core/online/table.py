"""One table on one device: what it waits for, what its player can do, and what the device owes it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime

from ..bots import bot
from ..errors import IllegalMoveError
from ..game import Game
from ..message import _
from ..moves import Move
from ..storage.formats import timestamp
from ..storage.tickets import Ticket
from ..view import View
from . import blanks
from .course import Course
from .dealer import Foul, audit, dealing
from .facts import (
    Began,
    Fact,
    Joined,
    Left,
    Played,
    Reacted,
    Reaction,
    Rematch,
    Replaced,
    Resigned,
    Revealed,
    Shown,
    Withdrawn,
    digest,
)
from .lobby import STAND_IN, Company, Lobby, host_secret
from .mailbox import Mailbox
from .nostr import Event
from .status import Fault, Trouble, Wait, waiting_in_game, waiting_in_lobby

_MOST_REACTIONS = 300


class OnlineTable:
    """A table with friends, as one device knows it."""

    def __init__(
        self, ticket: Ticket, mailbox: Mailbox, clock: Callable[[], float], spoke: Callable[[], None]
    ) -> None:
        self.ticket, self.mailbox, self._clock, self._spoke = ticket, mailbox, clock, spoke
        self.key, self.ledger = mailbox.key, mailbox.ledger
        self.lobby: Lobby | None = None
        self.company: Company | None = None
        self.course: Course | None = None
        """None until the game begins, for a device without a seat, and once the game is in History."""
        self.result: Game | Foul | None = None
        self.waiting = Wait.TERMS
        self._dealt_to = 0
        """The host has done its duty by the stages before this index."""
        self.follow()

    def receive(self, event: Event) -> None:
        """Take in an event from a relay."""
        if self.mailbox.receive(event):
            self.follow()

    def reload(self, ticket: Ticket) -> None:
        """Take in what another tab has saved."""
        self.ticket = ticket
        self.mailbox.reload()
        self.follow()

    def follow(self) -> None:
        """Work out what the ledger's new facts lead to."""
        self.lobby = self.lobby or Lobby.find(self.ticket.code, self.ledger)
        if self.lobby:
            self.mailbox.admit([self.lobby.host])
        if company := self.lobby.company() if self.lobby else None:
            self.mailbox.admit(company.began.keys, only=True)
        if company != self.company:
            self.company, self.course, self._dealt_to = company, None, 0
            if company and self.seat is not None and not self.ticket.game_id:
                self.course = self.replayed()
        if self.course and not self.result:
            self._dealt_to = min(self._dealt_to, self.course.follow())
            if revealed := self.course.last_word():
                self.result = audit(self.course, revealed)
        self.waiting = self._waiting()

    def replayed(self) -> Course:
        """The game's course, worked out from the first deal."""
        assert self.company
        assert self.seat is not None
        setup = self.company.setup(host_secret(self.ticket.private_key)) if self.hosting else None
        course = Course(self.company, self.ledger, self.seat, setup)
        course.follow()
        return course

    # What the table is waiting for

    @property
    def hosting(self) -> bool:
        """Whether this device deals."""
        return bool(self.lobby and self.lobby.host == self.key)

    @property
    def seat(self) -> int | None:
        """This device's seat, once the game has begun."""
        return self.company.keys.index(self.key) if self.company and self.key in self.company.keys else None

    @property
    def left(self) -> bool:
        """Whether this device's player has given up their seat."""
        return self.ledger.holds(self.key, Left())

    def _waiting(self) -> Wait:
        if self.result or self.ticket.game_id:
            return Wait.FOUL if isinstance(self.result, Foul) else Wait.OVER
        if self.course:
            return waiting_in_game(self.course)
        return waiting_in_lobby(self.lobby) if self.lobby else Wait.TERMS

    @property
    def trouble(self) -> Trouble | None:
        """What is wrong with the messages of the other devices, if anything."""
        if not self.company:
            return Trouble(Fault.NEWER_VERSION, None) if self.mailbox.newer else None
        keys, stage = self.company.keys, self.course and self.course.now
        for seat, key in enumerate(keys):
            if key in self.mailbox.newer:
                return Trouble(Fault.NEWER_VERSION, seat)
        if not self.course or not stage or self.waiting is Wait.YOU:
            return None
        awaited = self.course.mover(stage) if self.waiting is Wait.PLAYER else self.company.host
        if stage.mark in self.course.illegal:
            return Trouble(Fault.ILLEGAL_TURN, keys.index(self.course.mover(stage)))
        return Trouble(Fault.GARBLED, keys.index(awaited)) if awaited in self.mailbox.garbled else None

    def view(self) -> View:
        """What this device's player may know."""
        course = self._playing()
        if isinstance(self.result, Game):
            return self.result.view(course.seat)
        view = blanks.without_blanks(course.now.game.view(course.seat))
        return view if self.waiting is Wait.YOU else replace(view, turn=None)

    def reactions(self, since: int) -> list[tuple[int, Reaction]]:
        """The seats' reactions among the ledger's entries from an index on."""
        keys, news = self.company.keys if self.company else (), self.ledger.entries[since:]
        return [(keys.index(key), f.reaction) for key, f in news if isinstance(f, Reacted) and key in keys]

    def rematch(self) -> tuple[int, str] | None:
        """Who offers a rematch, and its table's code. Of several offers, all devices choose the same."""
        keys = self.company.keys if self.company else ()
        offers = [
            (keys.index(key), offer.code)
            for key, offer in self.ledger.by_anyone(Rematch)
            if key in keys and not self.ledger.holds(key, Withdrawn(offer.code))
        ]
        return min(offers, default=None)

    # What the player can do

    def play(self, moves: Sequence[Move]) -> None:
        """Make the player's turn, or a bot's on the host's device."""
        course = self._playing()
        if self.waiting is not Wait.YOU and not self.bot_to_move:
            raise IllegalMoveError(_("Wait for your turn."))
        turn = Played(course.now.mark, tuple(Move(move.kind, move.card) for move in moves))
        course.step(course.now, turn)
        self.say(turn)

    def resign(self) -> None:
        """End the game for everyone, as a loss."""
        self.say(Resigned())

    def leave(self) -> None:
        """Give up the seat, to a bot if the game has begun. A host can only close the lobby."""
        self.say(Left())

    def replace_mover(self) -> None:
        """As the host, hand the seat that everyone is waiting for to a bot."""
        if self.course and self.hosting and self.waiting is Wait.PLAYER:
            self.say(Replaced(self.course.now.mark))

    def begin(self) -> None:
        """As the host, start with the guests who have come. Bots take the other seats."""
        if self.lobby and self.hosting and not self.company and (guests := self.lobby.guests()):
            self.say(Began(self._time(), tuple(guests), tuple(guests.values())))

    def react(self, reaction: Reaction) -> None:
        """Send one of the fixed reactions."""
        if (count := len(self.ledger.said(self.key, Reacted))) < _MOST_REACTIONS:
            self.say(Reacted(count, reaction))

    def say(self, *facts: Fact) -> None:
        """Sign some facts, save them, and have them sent."""
        self._write(facts)
        self._spoke()

    # What the device owes the table

    @property
    def bot_to_move(self) -> bool:
        """Whether this device has a bot's turn to play."""
        return self.hosting and self.waiting is Wait.BOT and not self._playing().deserted()

    def thinking(self) -> Iterator[tuple[Move, ...]]:
        """The job that finds the bot's turn. Run it to its end, so that two tabs find the same one."""
        game = self._playing().now.game
        level = game.setup.players[game.to_move].level or STAND_IN
        seed = int(digest(f"red7 bot {game.setup.seed} {game.to_move}")[:8], 16)
        return bot(level, seed, plays_on=True).think(game.view(game.to_move))

    def do_duties(self) -> None:
        """Ask for a seat, or as the host seat the guests, deal and reveal. Only when up to date."""
        if self.waiting in (Wait.GUESTS, Wait.SEATING) and self.ticket.name is not None:
            if not self.ledger.said(self.key, Joined):
                self._write([Joined(self._time(), self.ticket.name)])
        elif self.waiting is Wait.SEATING:
            self.begin()
        if not (self.course and self.hosting) or self.result:
            return
        stage = self.course.now
        owed, self._dealt_to = list(dealing(self.course, self._dealt_to)), len(self.course.stages)
        if self.waiting is Wait.REVEAL:
            resigner = None if stage.game.winners else self.course.resigners()[0]
            owed.append(Revealed(stage.mark, host_secret(self.ticket.private_key), resigner))
        elif self.course.deserted():
            owed.append(Replaced(stage.mark))
        self._write(owed)

    def _write(self, facts: Sequence[Fact]) -> None:
        if all(self.ledger.holds(self.key, fact) for fact in facts):
            return
        self.mailbox.reload()
        keys, now = self.company.keys if self.company else (), self._clock()
        for seat, reader in enumerate(keys):
            self.mailbox.say([f for f in facts if isinstance(f, Shown) and f.seat == seat], now, reader or "")
        self.mailbox.say([fact for fact in facts if not isinstance(fact, Shown)], now)
        self.follow()

    def _playing(self) -> Course:
        if not self.course:
            raise IllegalMoveError(_("The game is over."))
        return self.course

    def _time(self) -> str:
        return timestamp(datetime.fromtimestamp(self._clock(), UTC))
