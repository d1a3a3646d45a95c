"""The expert's search. The network values every turn; playouts then sort out the ones that it finds close.

The two err in different ways, so their blend is stronger than either. Where the last opponent's hand can be
counted, what is known exactly takes their place.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf, sqrt

from ...errors import Red7Error
from ...moves import DRAW
from ...view import View
from ..base import Chance, Moves, own_turn
from ..counting import Count, count_hands
from ..kernel.masks import mask_of, winning_discards
from ..kernel.turns import Spot, Turns, giving_up, spot_of, turn_order
from .belief import Belief, belief_about, card_odds
from .budget import budget_for
from .clues import read_clues
from .contest import Contest, Trial
from .exact import against_last_card, is_last_card, proving
from .features import Setting
from .judge import Chances, Judge
from .model import Model

_NETWORK_ERROR = 0.025
"""A share of the swing: the game chance that lies between winning this round and losing it."""


@dataclass(slots=True, eq=False)
class Contender:
    """The turns that lead to one spot, and its chances."""

    turns: list[Moves]
    game: float
    round: float
    noise: float = 0.0
    gives_up: bool = False
    certain: bool = False
    counted: bool = False
    drawing: "Contender | None" = None
    """If the turn declines a draw, the same turn with the draw taken."""

    def hold_to_drawing(self) -> None:
        """One more card can do no harm, so declining it is never rated higher than taking it."""
        if self.drawing and self.game > self.drawing.game:
            self.game, self.round = self.drawing.game, 1.0 if self.certain else self.drawing.round


class Search:
    """One search of one view."""

    def __init__(
        self,
        view: View,
        chance: Chance,
        model: Model,
        effort: float = 1,
        *,
        declining: bool = False,
        counts: bool = True,
    ) -> None:
        """`effort` multiplies the usual number of playouts. At 0 the network decides alone.

        Turns that decline a draw are never the best, so they are valued only with `declining`. Without
        `counts`, a hand that could be counted is estimated like any other.
        """
        if not 0 <= effort < inf:
            raise Red7Error(f"The effort is a number from 0 up, not {effort}.")
        self._model, self._effort, self._declining = model, effort, declining
        self._view, self._turn, self._chance = view, own_turn(view), chance
        self._order = turn_order(view)
        self._count = count_hands(view) if counts and effort else None
        self._start = spot_of(view, self._turn)
        self._judge = Judge(view, model)
        self._beliefs: list[Belief] = []
        self._lines: dict[Spot, Contender] = {}
        self.out = Contender([], 0.0, 0.0, gives_up=True)
        """Going out. It has no turns if the turn has gone too far for that."""
        self.best: Contender | None = None

    def run(self) -> Iterator[None]:
        """Search in short slices, keeping `best` up to date."""
        view, order = self._view, self._order
        clues = read_clues(view, self._model.clue_weights)
        for seat in order[1:]:
            yield
            self._beliefs.append(belief_about(view, seat, clues[seat]))
        setting = self._judge.setting(order, self._beliefs)
        swing = self._judge.swing(order)
        yield
        self.out.game = self._judge.out(order, setting, self._start).game
        self.out.turns = [moves] if (moves := giving_up(self._turn)) else []
        yield from self._ask_network(setting)
        for line in (*self._lines.values(), self.out):
            line.noise = _NETWORK_ERROR * swing
        count = self._count
        if count:
            yield from self._prove(count, setting)
        if self.best and count and is_last_card(count, view.rules):
            yield from self._solve(count, card_odds(mask_of(view.unseen), clues[count.seat]))
        elif self.best and self._effort and not (self.best.certain and self.best.game == 1):
            yield from self._play_out(self.best, swing)
        self._weigh_going_out()

    def ranking(self) -> list[Contender]:
        """Every line, best first, once the search has run."""
        lines = (*self._lines.values(), self.out)
        return sorted(lines, key=lambda line: (line is not self.best, -line.game))

    def _ask_network(self, setting: Setting) -> Iterator[None]:
        drawing: Contender | None = None
        turns = Turns(setting.rules, declining=self._declining)
        for moves, spot in turns.resuming(self._turn, self._start):
            yield
            if spot.blind and self._beyond_saving(spot):
                self.out.turns.append(moves)
                continue
            if spot not in self._lines:
                self._lines[spot] = Contender([], *self._chances(setting, spot), drawing=drawing)
                self._lines[spot].hold_to_drawing()
            line = self._lines[spot]
            line.turns.append(moves)
            drawing = line if self._declining and moves[-1] == DRAW else None
            if not self.best or line.game > self.best.game:
                self.best = line

    def _chances(self, setting: Setting, spot: Spot) -> Chances:
        chances = self._judge.standing(self._order, setting, spot)
        if spot.blind and not spot.winning:  # Going out is still open once the card is seen.
            return chances._replace(game=max(chances.game, self.out.game))
        return chances

    def _beyond_saving(self, spot: Spot) -> bool:
        """Whether a turn that stopped at a 3 is lost whichever card it draws."""
        view = self._view
        drawable = mask_of(view.unseen if view.deck_size else view.unseen | view.remembered)
        return not (spot.winning or (spot.hand | drawable) & winning_discards(spot.palettes))

    def _prove(self, count: Count, setting: Setting) -> Iterator[None]:
        """Mark the lines that are certain, and leave the network only their points to forecast."""
        lines = self._lines
        likeliest = sorted(lines, key=lambda spot: (bool(lines[spot].drawing), -lines[spot].round))
        for spot in (yield from proving(likeliest, count, self._view.rules)):
            line, chances = lines[spot], self._judge.standing(self._order, setting, spot, certain=True)
            line.game, line.round, line.certain = chances.game, 1.0, True
            line.counted = not count.hand_size
            yield
        self._choose_again()

    def _solve(self, count: Count, odds: dict[int, int]) -> Iterator[None]:
        def stake(won: bool, palette: int, rule: int) -> float:
            return self._judge.stake(self._view.seat if won else count.seat, palette, rule)

        solved = yield from against_last_card(list(self._lines), odds, stake)
        for line, chances in zip(self._lines.values(), solved, strict=True):
            line.game, line.round, line.counted = chances.game, chances.round, True
            line.noise /= 2  # The odds of each card and the worth of each score are still estimates.
        self._choose_again()

    def _choose_again(self) -> None:
        for line in self._lines.values():
            line.hold_to_drawing()
        lines = [line for line in self._lines.values() if not line.drawing]
        self.best = max(lines, key=lambda line: (line.game, line.round), default=None)

    def _play_out(self, favourite: Contender, swing: float) -> Iterator[None]:
        budget = budget_for(self._view.rules, len(self._order))
        least = favourite.game - budget.close * swing
        close = [
            (spot, line) for spot, line in self._lines.items() if line.game >= least and not line.drawing
        ]
        close.sort(key=lambda item: -item[1].game)
        lines = {Trial(spot, line.game, line.round): line for spot, line in close[: budget.contenders]}
        if len(lines) < 2:
            return
        contest = Contest(list(lines), self._judge, self._order, self._view.rules)
        for leader in contest.run(self._beliefs, self._chance, self._effort):
            self.best = lines[leader]
            yield
        bias = _NETWORK_ERROR * swing / 2
        for trial, game, round_, error in contest.verdicts():
            line = lines[trial]
            line.game, line.noise = game, sqrt(error * error + bias * bias)
            line.round = 1.0 if line.certain else round_
        for line in self._lines.values():
            line.hold_to_drawing()

    def _weigh_going_out(self) -> None:
        """Give up only to hold the last opponent's score down, and so never when that loses the game."""
        if self.best and len(self._order) > 2:
            self.out.game = min(self.out.game, self.best.game)
        if not self.best or (self.out.turns and self.out.game > self.best.game):
            self.best = self.out
        self.best.noise = 0.0
