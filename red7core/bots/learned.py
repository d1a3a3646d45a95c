"""`hard` and `expert`, which play by the network that self-play trained."""

from collections.abc import Iterator
from dataclasses import replace

from ..cards import NO_CARDS
from ..moves import END
from ..view import View
from .base import Chance, Moves, own_turn
from .expert.belief import belief_about
from .expert.judge import Judge
from .expert.search import Line, Search
from .kernel.masks import points
from .kernel.turns import Spot, Turns, spot_of, turn_order
from .simple import last_resort


def hard(view: View, _chance: Chance) -> Iterator[Moves]:
    """Play each round only to win it, with no memory of earlier rounds and no reading of opponents."""
    turn, order = own_turn(view), turn_order(view)
    judge = Judge(replace(view, rules=replace(view.rules, scoring=False)))
    setting = judge.setting(order, belief_about(replace(view, remembered=NO_CARDS), order[1]))
    best, best_chance = last_resort(view), -1.0
    yield best
    judged: set[Spot] = set()
    for moves, spot in Turns(view.rules).resuming(turn, spot_of(view, turn)):
        if spot not in judged:
            judged.add(spot)
            if (chance := judge.standing(order, setting, spot).round) > best_chance:
                best, best_chance = moves, chance
        yield best


def expert(view: View, chance: Chance) -> Iterator[Moves]:
    """Play for the game: the turn that `analyse` puts first."""
    search, first = Search(view, chance), last_resort(view)
    for _ in search.run():
        yield search.best.turns[0] if search.best else first
    best, *others = search.ranking()
    moves = best.turns[0]
    yield (*moves[:-1], replace(END, note=_reason(view, best))) if best.gives_up and others else moves


def _reason(view: View, giving_up: Line) -> str:
    if giving_up.game == 1:
        return f"giving up now ends the game with {view.names[view.seat]} ahead"
    spot, rival = spot_of(view, own_turn(view)), turn_order(view)[1]
    score = points(spot.palettes[1])[spot.rule]
    return f"giving up now holds {view.names[rival]} to {score} point{'' if score == 1 else 's'}"
