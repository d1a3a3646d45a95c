"""Turns the network's forecast of who wins the round, and by how much, into chances of the game."""

from operator import mul
from typing import NamedTuple

from ...cards import ALL_CARDS
from ...view import View
from ..base import cards_in_game
from ..kernel.masks import QUALIFYING, face_value
from ..kernel.turns import Spot
from .belief import Belief
from .features import Setting, describe
from .logarithms import exponentials
from .model import Model
from .race import game_chances

KNOTS = (1, 4, 7, 11, 16, 23, 34)
"""The scores that a forecast tells apart. One more result stands for enough points to win the game."""
_RESULTS = len(KNOTS) + 1
_SCALE = 1 << 20


class Chances(NamedTuple):
    """One player's chances of winning."""

    game: float
    round: float


class Judge:
    """Gives one seat its chances from each spot that its turn could leave."""

    def __init__(self, view: View, model: Model) -> None:
        self._model = model
        self._rules, self._scores, self._seat = view.rules, view.scores, view.seat
        self._banked = len(ALL_CARDS) - cards_in_game(view)
        self._stakes: dict[int, list[int]] = {}
        self._decided: list[dict[int, float]] = [{} for _ in view.scores]
        self._races: dict[tuple[int, int, int], float] = {}

    def setting(self, order: list[int], hands: list[Belief]) -> Setting:
        """What the network is told whichever turn is chosen. `order` has the seats still in, in turn."""
        return Setting(self._rules, tuple(map(self._need, order)), tuple(hands))

    def swing(self, order: list[int]) -> float:
        """The game chance after winning this round with a usual score, less that after losing it."""
        won, *lost = (self._stakes_on(seat)[len(KNOTS) // 2] for seat in order)
        return (won - sum(lost) / len(lost)) / _SCALE

    def stake(self, winner: int, palette: int, rule: int) -> float:
        """The chance of the game once a seat has won the round with a palette."""
        if not self._rules.scoring:
            return float(winner == self._seat)
        cards = QUALIFYING[rule](palette)
        known = self._decided[winner]
        if cards not in known:
            known[cards] = self._after(winner, face_value(cards), cards.bit_count())
        return known[cards]

    def standing(self, order: list[int], setting: Setting, spot: Spot, *, certain: bool = False) -> Chances:
        """The chances after a turn that leaves a spot. `order` has the seat of each of its palettes.

        If the round is `certain`, only the results in which the mover takes it are weighed.
        """
        if len(order) == 2 and not setting.hands[0].hand_size and not spot.blind:
            return Chances(self.stake(self._seat, spot.palettes[0], spot.rule), 1.0)
        odds = exponentials(self._log_odds(setting, spot, out=False))
        if certain:
            return Chances(self._expected(order[:1], odds[:_RESULTS]), 1.0)
        return Chances(self._expected(order, odds), sum(odds[:_RESULTS]) / sum(odds))

    def out(self, order: list[int], setting: Setting, spot: Spot) -> Chances:
        """The chances after going out from a spot."""
        if len(order) == 2:
            return Chances(self.stake(order[1], spot.palettes[1], spot.rule), 0.0)
        if not self._rules.scoring:
            return Chances(0.0, 0.0)
        without = spot._replace(hand=0, palettes=(0, *spot.palettes[1:]))
        odds = exponentials(self._log_odds(setting, without, out=True)[_RESULTS:])
        return Chances(self._expected(order[1:], odds), 0.0)

    def _need(self, seat: int) -> int:
        """The points that a seat needs to win the game."""
        return self._rules.target_for(len(self._scores)) - self._scores[seat] if self._rules.scoring else 1

    def _log_odds(self, setting: Setting, spot: Spot, *, out: bool) -> list[int]:
        return self._model.network.log_odds(describe(setting, spot, out=out))[: _RESULTS * len(spot.palettes)]

    def _expected(self, winners: list[int], odds: list[int]) -> float:
        stakes = [stake for winner in winners for stake in self._stakes_on(winner)]
        total: int = sum(map(mul, odds, stakes))
        return total / (sum(odds) * _SCALE)

    def _stakes_on(self, winner: int) -> list[int]:
        """The game chance after each result in which a seat wins the round."""
        if winner not in self._stakes:
            # A forecast names no cards, so guess that one is banked for each five points.
            short = [
                self._after(winner, min(score, self._need(winner) - 1), 1 + score // 5) for score in KNOTS
            ]
            self._stakes[winner] = [int(chance * _SCALE) for chance in (*short, winner == self._seat)]
        return self._stakes[winner]

    def _after(self, winner: int, score: int, cards: int) -> float:
        """The game chance once a seat has scored some points with some number of cards."""
        if not self._rules.scoring:
            return float(winner == self._seat)
        banked = self._banked + (cards if self._rules.deck == "bank" else 0)
        if (winner, score, banked) not in self._races:
            scores = [total + score * (seat == winner) for seat, total in enumerate(self._scores)]
            self._races[winner, score, banked] = game_chances(self._rules, scores, banked, self._model)[
                self._seat
            ]
        return self._races[winner, score, banked]
