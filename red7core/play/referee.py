"""Whoever holds the cards. A match asks a referee for views, and hands it the moves."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from ..events import Moved, RoundBegan, RoundWon, TurnEnded
from ..game import Game
from ..moves import Move
from ..setup import Player
from ..view import View


class Referee(Protocol):
    """A game as one device can know it. It may also move by itself, when a turn is made elsewhere."""

    @property
    def players(self) -> tuple[Player, ...]:
        """Who sits in each seat."""

    @property
    def notes(self) -> tuple[str, ...]:
        """The note of each finished turn."""

    def view(self, seat: int) -> View:
        """What a seat at this device knows. Its `turn` is None while it has to wait for a card."""

    def last_table(self, seat: int) -> View | None:
        """The latest finished round as it ended, before the next deal. None before the first has."""

    def play(self, moves: Sequence[Move]) -> None:
        """Make moves for the seat to move: to the turn's end, or to a 3 that draws an unseen card."""

    def resign(self, seat: int) -> None:
        """End the game at a seat's wish."""


class LocalReferee:
    """The referee of a game whose cards are all at this device, and which can therefore be undone."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._round_end: tuple[Game, Game] | None = None
        """The game just before and just after the move that ended the latest round, once that is known."""
        self._undone: list[Game] = []
        self._viewed = game
        self._views: dict[int, View] = {}

    @property
    def players(self) -> tuple[Player, ...]:
        return self.game.setup.players

    @property
    def notes(self) -> tuple[str, ...]:
        return self.game.notes

    def view(self, seat: int) -> View:
        if self._viewed is not self.game:  # The page asks for the same view many times for each press.
            self._viewed, self._views = self.game, {}
        if seat not in self._views:
            self._views[seat] = self.game.view(seat)
        return self._views[seat]

    def last_table(self, seat: int) -> View | None:
        if not self._round_end and any(isinstance(event, RoundWon) for event in self.game.events):
            before = Game.begin(self.game.setup)
            for move in self.game.moves:
                before = self._after(before, move)
        return table_at_round_end(*self._round_end, seat) if self._round_end else None

    def play(self, moves: Sequence[Move]) -> None:
        self.game = self._after(self.game.play_all(moves[:-1]), moves[-1])
        self._undone.clear()

    def resign(self, seat: int) -> None:
        self.game = self.game.resign(seat)
        self._undone.clear()

    def follow(self, game: Game) -> None:
        """Take over another copy of the game, such as the one that a second tab has played on."""
        self.game, self._round_end, self._undone = game, None, []

    def mark_assisted(self) -> None:
        """Note in the record that a player had help."""
        if not self.game.assisted:
            self.game = replace(self.game, assisted=True)

    def has_moved(self, seat: int, *, rounds: int) -> bool:
        """Whether a seat has made a move in the last so many rounds."""
        for event in reversed(self.game.events):
            if isinstance(event, Moved | TurnEnded) and event.seat == seat:
                return True
            if isinstance(event, RoundBegan) and not (rounds := rounds - 1):
                break
        return False

    def undo(self, seat: int) -> None:
        """Go back to the start of a seat's last turn."""
        earlier = list(self.game.history())[:-1]
        start = [game for game in earlier if game.to_move == seat and not game.turn.moves][-1]
        self._undone.append(replace(self.game, assisted=True))
        self.game, self._round_end = replace(start, assisted=True), None

    @property
    def can_redo(self) -> bool:
        """Whether a turn was undone, and no other has been made since."""
        return bool(self._undone)

    def redo(self) -> None:
        """Bring back what the last undo took."""
        self.game, self._round_end = self._undone.pop(), None

    def _after(self, before: Game, move: Move) -> Game:
        after = before.play(move)
        if ends_round(before, after):
            self._round_end = before, after
        return after


def ends_round(before: Game, after: Game) -> bool:
    """Whether the move between two games ended a round."""
    return any(isinstance(event, RoundWon) for event in after.events[len(before.events) :])


def table_at_round_end(before: Game, after: Game, seat: int) -> View:
    """A seat's view of a round as it ended. No game has it, as the last move also deals again."""
    news = after.events[len(before.events) :]
    place, won = next((place, event) for place, event in enumerate(news) if isinstance(event, RoundWon))
    view = before.view(seat)
    events = before.events + news[: place + 1]
    return replace(view, out=view.out | {before.to_move}, scores=won.scores, events=events, turn=None)
