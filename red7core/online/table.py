"""One table on one device: what it waits for, what its player can do, and what the device owes it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime

from ..bots import bot
from ..errors import IllegalMoveError
from ..jobs import finish, result_of
from ..message import _
from ..moves import Move
from ..setup import Player
from ..storage.formats import timestamp
from ..storage.tickets import Ticket
from ..view import View
from . import rematches
from .audit import AuditVerdict, checking
from .duties import Duties
from .facts import (
    Declined,
    Fact,
    Left,
    Located,
    Opened,
    Passed,
    Played,
    Reacted,
    Reaction,
    Replaced,
    Resigned,
    Revealed,
    Shared,
    digest,
)
from .hands import Hands
from .joining import introduction, owed_in_lobby
from .lobby import STAND_IN, Lobby, Seating
from .locks import Curve, card_secret
from .mailbox import Mailbox
from .migration import tree_of
from .nostr import Event
from .status import (
    IN_LOBBY,
    Trouble,
    Wait,
    trouble_in_game,
    trouble_in_lobby,
    waiting_in_game,
    waiting_in_lobby,
)
from .tree import Finish, GameTree

_MOST_REACTIONS = 300


class OnlineTable:
    """A table with friends, as one device knows it."""

    def __init__(
        self,
        ticket: Ticket,
        mailbox: Mailbox,
        curve: Curve,
        clock: Callable[[], float],
        spoke: Callable[[], None],
    ) -> None:
        self.ticket, self.mailbox = ticket, mailbox
        self._curve, self._clock, self._spoke = curve, clock, spoke
        self.key, self.ledger = mailbox.key, mailbox.ledger
        self.lobby: Lobby | None = None
        self.seating: Seating | None = None
        self.tree: GameTree | None = None
        """None until the game begins, for a device without a seat, and once the game is in History."""
        self.verdict: AuditVerdict | None = None
        self.waiting = Wait.TERMS
        self.awaited: tuple[int, ...] = ()
        """The other people whose devices the game is waiting for."""
        self._patient = True
        self._dutiful_at = -1
        """The size of the ledger when this device last found that it owed nothing."""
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
        if not self.lobby:
            return
        self.mailbox.admit([self.lobby.host])
        # Hearing the guests out can show that they took up another seating.
        while (seating := self.lobby.seating()) and seating != self.seating:
            self.mailbox.admit(seating.began.keys, only=True)
            self.seating, self.tree = seating, None
            if self.seat is not None and not self.ticket.game_id:
                self.tree = tree_of(seating, self.ledger, self._curve, self.seat, self.ticket.private_key)
        awaited: set[int] = set()
        if self.verdict or self.ticket.game_id:
            self.waiting = Wait.FOUL if self.verdict and self.verdict.foul else Wait.OVER
        elif self.tree and self.seat is not None:
            self.tree.follow()
            self.waiting, awaited = waiting_in_game(self.tree, self.seat, patient=self._patient)
        else:
            self.waiting = waiting_in_lobby(self.lobby)
        self.awaited = tuple(sorted(awaited - {self.seat}))

    # How things stand

    @property
    def hosting(self) -> bool:
        """Whether this device's player opened the table."""
        return bool(self.lobby and self.lobby.host == self.key)

    @property
    def seat(self) -> int | None:
        """This device's seat, once the game has begun."""
        return self.seating.keys.index(self.key) if self.seating and self.key in self.seating.keys else None

    @property
    def players(self) -> tuple[Player, ...]:
        """Who sits where, with their faces, once the game has begun. A replaced person's seat has its bot."""
        if not (self.lobby and self.seating):
            return ()
        players = self.seating.players([seat for seat, _name in self.replacements])
        faces = (self.lobby.face_of(key or "") for key in self.seating.keys)
        return tuple(
            player if player.level else replace(player, face=face)
            for player, face in zip(players, faces, strict=True)
        )

    @property
    def replacements(self) -> tuple[tuple[int, str], ...]:
        """Each seat that has gone to a bot, and the name of the person who had it."""
        if self.tree:
            return self.tree.now.game.setup.replaced
        return self.seating.replaced_in(self.ledger) if self.seating else ()

    @property
    def replaced(self) -> bool:
        """Whether a bot has this player's seat, so that they only watch."""
        return self.seat in dict(self.replacements)

    @property
    def left(self) -> bool:
        """Whether this device's player has given up their seat."""
        return self.ledger.holds(self.key, Left())

    @property
    def bot_keeper(self) -> int | None:
        """The person whose device plays the bots, and so holds their hands."""
        if self.tree:
            return self.tree.now.layout.keeper
        return self.lobby.host_seat if self.lobby else None

    @property
    def trouble(self) -> Trouble | None:
        """What is wrong with the messages of the other devices, if anything."""
        if self.tree:
            return trouble_in_game(self.tree, self.mailbox, self.awaited)
        return None if self.seating else trouble_in_lobby(self.mailbox)

    def view(self) -> View:
        """What this device's player may know. Once they are replaced, that is no hand at all."""
        tree, seat = self._playing()
        if self.verdict and self.verdict.game and self.verdict.game.winners:
            return self.verdict.game.view(seat)
        view = self._hands().view(tree.now, seat)
        return view if self.waiting is Wait.YOU else replace(view, turn=None)

    def last_table(self) -> View | None:
        """The latest finished round as it ended."""
        tree, seat = self._playing()
        return self._hands().last_table(tree.now, seat)

    def reactions(self, since: int) -> list[tuple[int, Reaction]]:
        """The seats' reactions among the ledger's entries from an index on."""
        keys, news = self.seating.keys if self.seating else (), self.ledger.entries[since:]
        return [(keys.index(key), f.reaction) for key, f in news if isinstance(f, Reacted) and key in keys]

    def rematch(self) -> tuple[int, str] | None:
        """Who offers a rematch that this player has not declined, and its table's code."""
        return rematches.offer(self.ledger, self.seating.keys, self.key) if self.seating else None

    @property
    def declined(self) -> tuple[int, ...]:
        """The seats that have turned down the rematch on offer."""
        offer = self.rematch()
        return rematches.declining(self.ledger, self.seating.keys, offer[1]) if offer and self.seating else ()

    # What the player can do

    def open(self, terms: Opened) -> None:
        """As the host, state the table's terms."""
        self.say(terms, *introduction(self.ticket, self.key, self._curve))

    def begin(self) -> None:
        """As the host, start with the guests who have come. Bots take the other seats."""
        if self.lobby and self.hosting and not self.seating and self.lobby.guests():
            self.say(self.lobby.beginning(self._time()))

    def play(self, moves: Sequence[Move]) -> None:
        """Make the player's turn, or that of a bot which this device plays."""
        tree, _seat = self._playing()
        if self.waiting is not Wait.YOU and not self.bot_to_move:
            raise IllegalMoveError(_("Wait for your turn."))
        stage, turn = tree.now, Played(tree.now.mark, tuple(Move(m.kind, m.card) for m in moves))
        # The turn must be legal both to the other devices and with the true hand.
        stage.after(turn)
        self._hands().game(stage, stage.game.to_move).play_all(turn.moves)
        self._write([turn])
        self._say_all_owed(with_a_turn=True)
        self._spoke()

    def resign(self) -> None:
        """End the game for everyone, as a loss."""
        if self.tree and not (self.replaced or self.tree.finish()):
            self.say(Resigned())

    def leave(self) -> None:
        """Give up the seat, to a bot if the game has begun. The player's own record ends here, as a loss."""
        tree, seat = self.tree, self.seat
        if not tree or seat is None:
            self.say(Left())
        elif tree.finish():
            self._say_all_owed(with_a_turn=False)
            finish(self.checking())
        else:
            if tree.now.game.moves:
                self.verdict = finish(checking(tree, Finish(tree.now, None if self.replaced else seat)))
            self.say(*self._duties().leaving())

    def replace_player(self, seat: int) -> None:
        """Hand the seat of a person whom the game is waiting for to a bot. The round is dealt again."""
        if self.tree and seat in self.awaited and not (self.replaced or self.tree.finish()):
            self.say(Replaced(self.tree.now.mark, seat))

    def stop_waiting(self) -> None:
        """Do without the secrets that have not come. The game is then saved unchecked."""
        if self.waiting is Wait.REVEAL:
            self._patient = False
            self.follow()
            self._spoke()

    def decline_rematch(self) -> None:
        """Turn down the rematch that another player offers."""
        if (offer := self.rematch()) and offer[0] != self.seat:
            self.say(Declined(offer[1]))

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
        return self.waiting is Wait.BOT and self.bot_keeper == self.seat and not self.left

    def thinking(self) -> Iterator[tuple[Move, ...]]:
        """The job that finds the bot's turn. Run it to its end, so that two tabs find the same one."""
        stage = self._playing()[0].now
        seat = stage.game.to_move
        seed = int(digest("red7 bot", self.ticket.private_key, str(seat))[:8], 16)
        player = bot(self.players[seat].level or STAND_IN, seed, plays_on=True)
        return player.think(self._hands().view(stage, seat))

    def checking(self) -> Iterator[None]:
        """The job that checks the game while the table waits for `CHECK`, and sets the verdict."""
        tree, _seat = self._playing()
        if end := tree.finish():
            verdict = yield from result_of(checking(tree, end))
            self.verdict = self.verdict or verdict
            self.follow()
            self._spoke()
        yield None

    def do_duties(self) -> None:
        """Ask for a seat, seat the guests, or shuffle, share and reveal. Only when up to date."""
        if self._dutiful_at == len(self.ledger.entries):
            return
        self._say_all_owed(with_a_turn=False)
        self._dutiful_at = len(self.ledger.entries)

    def shrink(self) -> None:
        """Drop the pages of a game that is in History, once every player has revealed and so has them."""
        keys = filter(None, self.seating.keys if self.seating else ())
        if self.ticket.game_id and all(self.ledger.said(key, Revealed) for key in keys):
            self.mailbox.shrink(
                lambda fact: not isinstance(fact, Passed | Shared | Located | Played | Reacted)
            )

    def _say_all_owed(self, *, with_a_turn: bool) -> None:
        while self._write(self._owed(with_a_turn=with_a_turn)):
            pass  # One duty can bring the next, as a pass brings shares.

    def _owed(self, *, with_a_turn: bool) -> list[Fact]:
        if self.tree:
            return self._duties().owed(with_a_turn=with_a_turn)
        if self.lobby and self.waiting in IN_LOBBY and not self.left:
            return owed_in_lobby(self.lobby, self.ticket, self.key, self._curve, self._time())
        return []

    def _write(self, facts: Sequence[Fact]) -> bool:
        """Returns whether the ledger has grown."""
        if all(self.ledger.holds(self.key, fact) for fact in facts):
            return False
        known = len(self.ledger.entries)
        self.mailbox.reload()
        self.mailbox.say(facts, self._clock())
        self.follow()
        return len(self.ledger.entries) > known

    def _playing(self) -> tuple[GameTree, int]:
        if not self.tree or self.seat is None:
            raise IllegalMoveError(_("The game is over."))
        return self.tree, self.seat

    def _hands(self) -> Hands:
        tree, seat = self._playing()
        return Hands(tree.decks, seat, card_secret(self.ticket.private_key))

    def _duties(self) -> Duties:
        return Duties(self._playing()[0], self.ticket.private_key, self.key)

    def _time(self) -> str:
        return timestamp(datetime.fromtimestamp(self._clock(), UTC))
