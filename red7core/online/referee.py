"""A table with friends as the referee of a match, so that it is played on the same screen as any game."""

from collections.abc import Sequence

from ..events import TurnEnded
from ..moves import Move
from ..setup import Player
from ..view import View
from .table import OnlineTable


class OnlineReferee:
    """Until the next round is dealt, or the game is checked, the last round stays on show."""

    def __init__(self, table: OnlineTable) -> None:
        assert table.tree
        self._table, self._tree = table, table.tree
        self._shown: tuple[object, View] | None = None
        """The state of the table, and the view made from it. The page asks many times for each press."""

    @property
    def players(self) -> tuple[Player, ...]:
        return self._table.players

    @property
    def notes(self) -> tuple[str, ...]:
        return ("",) * sum(type(event) is TurnEnded for event in self._tree.now.game.events)

    def view(self, _seat: int) -> View:
        table, stage = self._table, self._tree.now
        state = len(table.ledger.entries), table.waiting
        if not self._shown or self._shown[0] != state:
            recorded = table.verdict and table.verdict.game
            held_back = not recorded and stage.ends_a_round and (stage.undealt or stage.game.winners)
            self._shown = state, (held_back and table.last_table()) or table.view()
        return self._shown[1]

    def last_table(self, _seat: int) -> View | None:
        return self._table.last_table()

    def play(self, moves: Sequence[Move]) -> None:
        self._table.play(moves)

    def resign(self, _seat: int) -> None:
        self._table.resign()
