"""Tries rival turns against the same imagined deals, so that the luck of a deal cancels out between them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import fsum, sqrt
from operator import mul, sub

from ...rules import Rules
from ..base import Chance
from ..kernel.advanced_habits import AdvancedPlayouts
from ..kernel.habits import Playouts
from ..kernel.turns import Spot
from .belief import Belief
from .budget import budget_for
from .dealer import Dealer
from .judge import Judge

_DEALS_FOR_HALF_SHARE = 12
"""A few deals are mostly luck, so playouts earn their share as the deals mount up."""
_TURNS_A_SLICE = 25
_DEALS_A_BATCH = 16
_BEATEN = 2.0
"""A turn is dropped once it trails by this many standard errors."""
_WORTH_ALL_EFFORT = 0.03
"""A turn is also dropped once it could gain too little for the work done. To be tried to the very end, it
must stand to gain this share of the swing. So most searches are short, and the hard ones get the time."""
_SCALE = 1 << 14


@dataclass(slots=True, eq=False)
class Trial:
    """Where a turn leads, the network's chances for it, and what came of it in each deal so far."""

    spot: Spot
    game: float
    round: float
    games: list[int] = field(default_factory=list)
    rounds: list[int] = field(default_factory=list)


class Contest:
    """Plays out deal after deal, dropping turns that fall behind, until one is left or effort is spent."""

    def __init__(self, trials: list[Trial], judge: Judge, order: list[int], rules: Rules) -> None:
        self._trials, self._judge, self._order = trials, judge, order
        self._advanced = rules.draw or rules.actions
        self._playouts = AdvancedPlayouts(rules) if self._advanced else Playouts()
        self._budget = budget_for(rules, len(order))
        self._leader = trials[0]

    def run(self, beliefs: list[Belief], chance: Chance, effort: float) -> Iterator[Trial]:
        """Yield the leader after each short slice of work."""
        running, playouts, paused_at = self._trials, self._playouts, 0
        dealer = Dealer([trial.spot.hand for trial in running], beliefs, playouts, chance)
        swing, spent = self._judge.swing(self._order), 0.0
        while len(running) > 1 and spent < 1:
            for _ in self._batch(running, dealer):
                if playouts.turns_played - paused_at >= _TURNS_A_SLICE:
                    paused_at = playouts.turns_played
                    yield self._leader
            spent = playouts.turns_played / (effort * self._budget.turns)
            self._leader = max(running, key=self._lead)
            running = [
                trial
                for trial in running
                if trial is self._leader or self._best_case(trial) > spent * _WORTH_ALL_EFFORT * swing
            ]
            yield self._leader

    def verdicts(self) -> Iterator[tuple[Trial, float, float, float]]:
        """Each trial, its game and round chances, and the standard error of its gap to the leader.

        Playouts move the turns apart, but leave their average alone: only the network is calibrated.
        """
        trials, leader = self._trials, self._leader
        games = [min(self._lead(trial), 0.0) for trial in trials]
        rounds = [self._blend(trial.round - leader.round, trial.rounds, leader.rounds, 1) for trial in trials]
        best_game = (fsum(trial.game for trial in trials) - fsum(games)) / len(trials)
        best_round = (fsum(trial.round for trial in trials) - fsum(rounds)) / len(trials)
        for trial, game, round_ in zip(trials, games, rounds, strict=True):
            yield trial, _clamped(best_game + game), _clamped(best_round + round_), self._error(trial)

    def _batch(self, trials: list[Trial], dealer: Dealer) -> Iterator[None]:
        for _ in range(_DEALS_A_BATCH):
            (own, *others), deck = dealer.deal(with_deck=self._advanced)
            for trial in trials:
                kept = [card for card in own if card[1] & trial.spot.hand]
                winner, palette, rule = self._playouts.run(trial.spot, [kept, *others], deck)
                trial.games.append(int(self._judge.stake(self._order[winner], palette, rule) * _SCALE))
                trial.rounds.append(winner == 0)
                yield

    def _share(self, deals: int) -> float:
        return self._budget.share * deals / (deals + _DEALS_FOR_HALF_SHARE)

    def _lead(self, trial: Trial) -> float:
        """A trial's game chance less the leader's."""
        return self._blend(trial.game - self._leader.game, trial.games, self._leader.games, _SCALE)

    def _best_case(self, trial: Trial) -> float:
        """The lead that a trial may have, if the deals so far were unkind to it."""
        return self._lead(trial) + _BEATEN * self._error(trial)

    def _blend(self, by_network: float, results: list[int], leaders: list[int], scale: int) -> float:
        by_playouts = (sum(results) - sum(leaders[: len(results)])) / (len(results) * scale)
        share = self._share(len(results))
        return (1 - share) * by_network + share * by_playouts

    def _error(self, trial: Trial) -> float:
        """The standard error of a trial's lead."""
        gaps = list(map(sub, trial.games, self._leader.games))
        # Count one more deal with the widest gap seen, so that a few deals that agree do not look certain.
        widest = max(self._leader.games) - min(trial.games)
        spread = sum(map(mul, gaps, gaps)) + widest * widest - sum(gaps) ** 2 / len(gaps)
        return self._share(len(gaps)) * sqrt(max(spread, 0)) / (len(gaps) * _SCALE)


def _clamped(chance: float) -> float:
    return min(max(chance, 0.0), 1.0)
