"""The best turn from a player's view, with its chances and a reason."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..bots.analysis import Option, analysing
from ..bots.base import own_turn
from ..jobs import result_of
from ..language.turns import instructions
from ..message import Text
from ..moves import Move
from ..view import View
from .explain import reason_for_best
from .reasons import Reason


@dataclass(frozen=True, slots=True)
class Hint:
    """A turn to recommend, or the rest of one."""

    moves: tuple[Move, ...]
    round_chance: float
    game_chance: float
    reason: Reason
    mid_turn: bool = False
    gives_up: bool = False
    stay_in: Option | None = None
    """Where the hint is to give up: the best turn that does not, if there is one."""

    @property
    def advice(self) -> Text:
        """The moves in words."""
        return instructions(self.moves, mid_turn=self.mid_turn)


def hinting(view: View, names: Sequence[Text] = ()) -> Iterator[Hint | None]:
    """A job that finds a hint for the seat to move. Its reason calls the players by `names`, if given."""
    options = yield from result_of(analysing(view))
    reason = yield from result_of(reason_for_best(view, options, names or view.names))
    best = options[0]
    staying = (option for option in options if not option.gives_up)
    yield Hint(
        best.moves,
        best.round_chance,
        best.game_chance,
        reason,
        mid_turn=bool(own_turn(view).moves),
        gives_up=best.gives_up,
        stay_in=next(staying, None) if best.gives_up else None,
    )
