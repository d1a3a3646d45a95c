"""Every turn open to a seat, with the chances that the expert's search gives it from that seat's view."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ..deck import check_seed
from ..errors import Red7Error
from ..jobs import finish
from ..moves import Move, notation
from ..turn import Step, Turn
from ..view import View
from .base import Moves, chance_for, own_turn
from .expert.model import shipped_model
from .expert.race import game_chances
from .expert.search import Contender, Search

__all__ = ["Option", "analyse", "analysing", "game_chances"]

_OPTIONS_A_SLICE = 200


@dataclass(frozen=True, slots=True)
class Option:
    """A turn, and the chances that it leaves its player."""

    moves: Moves
    """They close with `end` or `draw`, or stop after a 3 that draws an unseen card."""
    round_chance: float
    game_chance: float
    noise: float = 0.0
    """The standard error of the gap between this game chance and the best turn's.

    It covers the luck of the sampled deals, and an allowance for the network's own error.
    """
    gives_up: bool = False
    """The turn takes its player out of the round."""
    certain: bool = False
    """It is proved that the player can take the round from here, whichever hand the opponent holds."""
    counted: bool = False
    """The chances were worked out over every hand that the opponent may hold, not estimated."""


def analyse(
    view: View, seed: int | None = None, also: Iterable[Moves] = (), effort: float = 1
) -> list[Option]:
    """Every winning turn and giving up, best first.

    `also` may name losing turns to be listed as well. `effort` multiplies the usual number of playouts; at 0
    the network decides alone, which is several times quicker.
    """
    return finish(analysing(view, seed, also, effort))


def analysing(
    view: View, seed: int | None = None, also: Iterable[Moves] = (), effort: float = 1
) -> Iterator[list[Option]]:
    """`analyse` in short slices of work. Each list is the best first; only the last is sure to be whole."""
    turn = own_turn(view)
    losing = [moves for moves in map(tuple, also) if _loses(turn, moves)]
    chance = chance_for(view, 0 if seed is None else check_seed(seed))
    return _listing(Search(view, chance, shipped_model(), effort, declining=True), losing)


def _loses(turn: Turn, moves: Moves) -> bool:
    for move in moves:
        if turn.blind or not isinstance(move, Move) or not turn.allows(move):
            raise Red7Error(f"'{notation(moves)}' is not a turn that can be played here.")
        turn = turn.after(move)
    if turn.step is not Step.OVER and not turn.blind:
        raise Red7Error(f"'{notation(moves)}' is not a whole turn: it does not close with end or draw.")
    return not (turn.survives or turn.blind)


def _listing(search: Search, losing: list[Moves]) -> Iterator[list[Option]]:
    for _ in search.run():
        if search.best:
            yield [_option(search.best, search.best.turns[0])]
    search.out.turns += [moves for moves in dict.fromkeys(losing) if moves not in search.out.turns]
    options = []
    for line in search.ranking():
        for moves in line.turns:
            options.append(_option(line, moves))
            if len(options) % _OPTIONS_A_SLICE == 0:  # A hand of 5s can be played in thousands of ways.
                yield options[:1]
    yield options


def _option(line: Contender, moves: Moves) -> Option:
    return Option(moves, line.round, line.game, line.noise, line.gives_up, line.certain, line.counted)
