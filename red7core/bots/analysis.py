"""The expert's search: every turn open to a seat, with its chances, from that seat's view alone."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ..deck import check_seed
from ..errors import Red7Error
from ..moves import DRAW, END, Move, notation
from ..turn import Step, Turn
from ..view import View
from .base import Chance, Moves, chance_for, last, own_turn
from .belief import Belief, card_odds, read_clues
from .features import Setting
from .judge import Chances, Judge
from .masks import mask_of
from .race import game_chances
from .turns import Spot, Turns, giving_up, spot_of, turn_order

__all__ = ["Option", "analyse", "analysing", "game_chances"]


@dataclass(frozen=True, slots=True)
class Option:
    """A turn, and the chances that it leaves its player."""

    moves: Moves
    """They close with `end` or `draw`, or stop after a 3 that draws an unseen card."""
    round_chance: float
    game_chance: float
    noise: float = 0.0
    """The standard error of the gap between this game chance and the best turn's."""
    gives_up: bool = False
    """The turn takes its player out of the round."""


def analyse(view: View, seed: int | None = None, also: Iterable[Moves] = ()) -> list[Option]:
    """Every winning turn and giving up, best first. `also` may name losing turns to be listed as well."""
    return last(analysing(view, seed, also))


def analysing(view: View, seed: int | None = None, also: Iterable[Moves] = ()) -> Iterator[list[Option]]:
    """`analyse` in short slices of work. Each list is the best first; only the last is sure to be whole."""
    turn = own_turn(view)
    losing = [moves for moves in map(tuple, also) if _loses(turn, moves)]
    return search(view, chance_for(view, 0 if seed is None else check_seed(seed)), losing)


def _loses(turn: Turn, moves: Moves) -> bool:
    for move in moves:
        if turn.blind or not isinstance(move, Move) or not turn.allows(move):
            raise Red7Error(f"'{notation(moves)}' is not a turn that can be played here.")
        turn = turn.after(move)
    if turn.step is not Step.OVER and not turn.blind:
        raise Red7Error(f"'{notation(moves)}' is not a whole turn: it does not close with end or draw.")
    return not (turn.survives or turn.blind)


def search(view: View, chance: Chance, losing: Iterable[Moves] = ()) -> Iterator[list[Option]]:
    turn, order = own_turn(view), turn_order(view)
    judge = Judge(view.rules, view.scores, len(view.banked), view.seat)
    rival = order[1]
    odds = card_odds(mask_of(view.unseen), read_clues(view)[rival])
    belief = Belief(odds, mask_of(view.known_hands[rival]), view.hand_sizes[rival])
    sizes = tuple(view.hand_sizes[seat] for seat in order)
    setting = Setting(view.rules, sizes, tuple(map(judge.need, order)), belief)
    start = spot_of(view, turn)
    options = []
    valued: dict[Spot, Chances] = {}
    for moves, spot in Turns(view.rules).resuming(turn, start):
        if spot not in valued:
            valued[spot] = judge.standing(order, setting, spot)
        options.append(Option(moves, valued[spot].round, valued[spot].game))
        if moves[-1] == DRAW:
            options.append(Option((*moves[:-1], END), valued[spot].round, valued[spot].game))
        yield options[:1]
    out = judge.out(order, setting, start)
    for moves in dict.fromkeys((giving_up(turn), *losing)):
        if moves:
            options.append(Option(moves, out.round, out.game, gives_up=True))
    yield sorted(options, key=lambda option: -option.game_chance)
