"""A table with friends as the referee of a match, so that it is played on the same screen as any game."""

from collections.abc import Sequence

from ..events import TurnEnded
from ..game import Game
from ..moves import Move
from ..play.referee import table_at_round_end
from ..setup import Player
from ..view import View
from . import blanks
from .status import Wait
from .table import OnlineTable


class OnlineReferee:
    """While the host's device has yet to deal again or to end the game, the last round stays on show."""

    def __init__(self, table: OnlineTable) -> None:
        assert table.course
        self._table, self._course = table, table.course
        self._shown: tuple[int, View] | None = None
        """The view, and the size of the ledger that it was made from."""

    @property
    def players(self) -> tuple[Player, ...]:
        return self._course.company.players

    @property
    def notes(self) -> tuple[str, ...]:
        return ("",) * sum(type(event) is TurnEnded for event in self._course.now.game.events)

    def view(self, seat: int) -> View:
        table, stage = self._table, self._course.now
        if not self._shown or self._shown[0] != len(table.ledger.entries):
            held_back = stage.undealt or (stage.game.winners and not isinstance(table.result, Game))
            self._shown = len(table.ledger.entries), (held_back and self.last_table(seat)) or table.view()
        return self._shown[1]

    def last_table(self, seat: int) -> View | None:
        ends = self._course.now.last_round
        return blanks.without_blanks(table_at_round_end(*ends, seat)) if ends else None

    def play(self, moves: Sequence[Move]) -> None:
        self._table.play(moves)

    def resign(self, _seat: int) -> None:
        if self._table.waiting not in (Wait.REVEAL, Wait.OVER, Wait.FOUL):
            self._table.resign()
