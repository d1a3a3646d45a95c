"""A game in progress. It asks each seat for its turn, and waits after each round."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Protocol

from ..events import GameEnded, RoundBegan, RoundWon
from ..moves import Move
from ..view import View
from .referee import Referee

Answer = Callable[[tuple[Move, ...]], None]
"""Takes a seat's moves: to the end of its turn, or to a 3 that draws an unseen card."""


class Seat(Protocol):
    """Whatever is asked for a turn and answers later: a person, a bot, or a bot in a worker."""

    def ask(self, view: View, answer: Answer) -> None:
        """Begin on a turn, or on the rest of one. Call `answer` once, after this has returned."""

    def withdraw(self) -> None:
        """Stop: the turn is no longer wanted."""


class Match:
    """A referee and the seats at this device. Turns of any other seat reach the referee by its own means."""

    def __init__(self, referee: Referee, seats: Mapping[int, Seat], *, summing_up: bool = False) -> None:
        self.referee = referee
        self._seats = seats
        self._onlooker = next(iter(seats), 0)
        self._asked: View | None = None
        self._rounds_won = self.count_rounds_won()
        self.summing_up = summing_up and self._nothing_since_last_round()
        """A round's end is on show, and the next round waits."""

    @property
    def public(self) -> View:
        """A view to read public facts from, such as whose turn it is."""
        return self.referee.view(self._onlooker)

    def view(self, seat: int) -> View:
        """The table that a seat should be looking at: the last round's, while the next has not begun."""
        view = self.referee.view(seat)
        ended = view.events[-1]
        if isinstance(ended, GameEnded) and self._nothing_since_last_round():
            last = self.referee.last_table(seat) or view
            return replace(last, winners=view.winners, events=(*last.events, ended))
        return (self.summing_up and self.referee.last_table(seat)) or view

    def catch_up(self) -> None:
        """Follow the referee to wherever the game now stands, and ask the seat to move if it is here."""
        rounds_won = self.count_rounds_won()
        if rounds_won != self._rounds_won:
            self.summing_up = rounds_won > self._rounds_won
            self._rounds_won = rounds_won
        public = self.public
        wanted = public.to_move in self._seats and not self.summing_up
        view = self.referee.view(public.to_move) if wanted else None
        if view != self._asked:
            self.stop()
            if view and view.turn:
                self._ask(view)

    def next_round(self) -> None:
        """Leave a round's end."""
        self.summing_up = False
        self.catch_up()

    def stop(self) -> None:
        """Withdraw the open question, if there is one. `catch_up` asks it again."""
        asked, self._asked = self._asked, None
        if asked:
            self._seats[asked.seat].withdraw()

    def count_rounds_won(self) -> int:
        """How many rounds have been played to their end."""
        return sum(type(event) is RoundWon for event in self.public.events)

    def _ask(self, view: View) -> None:
        def answer(moves: tuple[Move, ...]) -> None:
            if self._asked is view:  # An answer may arrive after its question was withdrawn.
                self.referee.play(moves)
                self._asked = None
                self.catch_up()

        self._asked = view
        self._seats[view.seat].ask(view, answer)

    def _nothing_since_last_round(self) -> bool:
        """Whether a round has been won, and no move has been made in another."""
        events = [event for event in self.public.events if not isinstance(event, GameEnded)]
        return self._rounds_won > 0 and isinstance(events[-1], RoundWon | RoundBegan)
