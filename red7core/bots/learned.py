"""`hard` and `expert`, which play by the network that self-play trained."""

from collections.abc import Iterator
from dataclasses import replace

from ..moves import END
from ..view import View
from .analysis import search
from .base import Chance, Moves, own_turn
from .belief import Belief, card_odds
from .features import Setting
from .judge import Judge
from .masks import mask_of, points
from .simple import last_resort
from .turns import Spot, Turns, spot_of, turn_order


def hard(view: View, _chance: Chance) -> Iterator[Moves]:
    """Play each round only to win it, with no memory of earlier rounds and no reading of opponents."""
    turn, order, rules = own_turn(view), turn_order(view), replace(view.rules, scoring=False)
    sizes = tuple(view.hand_sizes[seat] for seat in order)
    odds = card_odds(mask_of(view.unseen | view.remembered), ())
    belief = Belief(odds, mask_of(view.known_hands[order[1]]), sizes[1])
    setting, judge = Setting(rules, sizes, (1,) * len(order), belief), Judge(rules, view.scores, 0, view.seat)
    best, best_chance = last_resort(view), -1.0
    yield best
    judged: set[Spot] = set()
    for moves, spot in Turns(rules).resuming(turn, spot_of(view, turn)):
        if spot not in judged:
            judged.add(spot)
            if (chance := judge.standing(order, setting, spot).round) > best_chance:
                best, best_chance = moves, chance
        yield best


def expert(view: View, chance: Chance) -> Iterator[Moves]:
    """Play for the game: the turn that `analyse` puts first."""
    yield last_resort(view)
    for options in search(view, chance):
        best = options[0]
        deliberate = best.gives_up and not all(option.gives_up for option in options)
        yield (*best.moves[:-1], replace(END, note=_reason(view))) if deliberate else best.moves


def _reason(view: View) -> str:
    spot, rival = spot_of(view, own_turn(view)), turn_order(view)[1]
    score = points(spot.palettes[1])[spot.rule]
    return f"giving up now holds {view.names[rival]} to {score} point{'' if score == 1 else 's'}"
