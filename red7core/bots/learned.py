"""The three stronger opponents, which play by the network that self-play trained."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ..cards import NO_CARDS
from ..moves import END
from ..view import View
from .base import Chance, Moves, own_turn
from .expert.belief import belief_about
from .expert.judge import Judge
from .expert.model import load, shipped_model
from .expert.search import Contender, Search
from .kernel.masks import points
from .kernel.turns import Spot, spot_of, turn_order
from .simple import last_resort, least, plans

_FOX_EFFORT = 0.15
_FOX_GREED = 0.001
"""The game chance that the fox will pay for each point that its palette would score."""


def bee(view: View, _chance: Chance) -> Iterator[Moves]:
    """Play each round only to win it, with no look ahead, no memory and no reading of opponents."""
    view = replace(view, rules=replace(view.rules, scoring=False), remembered=NO_CARDS)
    order, judge = turn_order(view), Judge(view, shipped_model())
    setting = judge.setting(order, [belief_about(view, seat) for seat in order[1:]])
    best, best_chance = last_resort(view), -1.0
    yield best
    judged: set[Spot] = set()
    for plan in plans(view):
        if plan.end not in judged:
            judged.add(plan.end)
            if (chance := judge.standing(order, setting, plan.end).round) > best_chance:
                best, best_chance = plan.moves, chance
        yield best


def fox(view: View, chance: Chance) -> Iterator[Moves]:
    """Play for the game with a short search, and lean to the sure turn that would score most."""
    search = Search(view, chance, shipped_model(), _FOX_EFFORT, counts=False)
    best = next((plan.moves for plan in plans(view)), None) or last_resort(view)
    for _ in search.run():
        yield best
    chances = {moves: line.game for line in search.ranking() for moves in line.turns}
    greed = _FOX_GREED if view.rules.scoring else 0
    yield from least(view, lambda plan: (-chances[plan.moves] - greed * _score(plan.end),))


def _score(spot: Spot) -> int:
    return points(spot.palettes[0])[spot.rule]


def expert(
    view: View, chance: Chance, *, plays_on: bool = False, model: Path | None = None, effort: float = 1
) -> Iterator[Moves]:
    """Play for the game: the turn that `analyse` puts first, or with `plays_on`, the first that stays in.

    `model` is a file from `tools.train`, in place of the one that ships. `effort` multiplies the playouts.
    """
    learned = load(model) if model else shipped_model()
    search, first = Search(view, chance, learned, effort), last_resort(view)
    for _ in search.run():
        yield search.best.turns[0] if search.best and not search.best.gives_up else first
    best, *others = search.ranking()
    if best.gives_up and others and plays_on:
        best = others[0]
    moves = best.turns[0]
    yield (*moves[:-1], replace(END, note=_reason(view, best))) if best.gives_up and others else moves


def _reason(view: View, giving_up: Contender) -> str:
    """The note for the record, which is in English whatever the page's language."""
    if giving_up.game == 1:
        return f"giving up now ends the game with {view.names[view.seat]} ahead"
    spot, rival = spot_of(view, own_turn(view)), turn_order(view)[1]
    score = points(spot.palettes[1])[spot.rule]
    return f"giving up now holds {view.names[rival]} to {score} point{'' if score == 1 else 's'}"
