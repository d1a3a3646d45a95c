"""Tries rival turns against the same imagined deals, so that the luck of a deal cancels out between them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import fsum, sqrt
from operator import mul, sub

from ..kernel.playouts import playout
from ..kernel.turns import Spot
from .dealer import Dealer
from .judge import Judge

_PLAYOUT_SHARE = {2: 0.7, 3: 0.55, 4: 0.5}
"""How much of a turn's standing comes from playouts, not the network, by the number of players still in."""
_EFFORT = 6000
"""The most playouts for one turn, times the number of players still in."""
_BEATEN = 2.0
"""A turn is dropped once it trails by this many standard errors."""
_DEALS_A_BATCH = 40
_PLAYOUTS_A_SLICE = 12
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

    def __init__(self, trials: list[Trial], judge: Judge, order: list[int], *, scoring: bool) -> None:
        self._trials, self._judge, self._order, self._scoring = trials, judge, order, scoring
        self._share = _PLAYOUT_SHARE[len(order)]
        self._leader = trials[0]

    def run(self, dealer: Dealer, effort: float) -> Iterator[Trial]:
        """Yield the leader after each short slice of work."""
        running, spent = self._trials, 0
        while len(running) > 1 and spent < effort * _EFFORT:
            for deal in range(1, _DEALS_A_BATCH + 1):
                self._try(running, dealer)
                if deal % (_PLAYOUTS_A_SLICE // len(running)) == 0:
                    yield self._leader
            spent += _DEALS_A_BATCH * len(running) * len(self._order)
            self._leader = max(running, key=self._lead)
            running = [
                trial
                for trial in running
                if trial is self._leader or -self._lead(trial) < _BEATEN * self._error(trial)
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

    def _try(self, trials: list[Trial], dealer: Dealer) -> None:
        (own, *others), fickle = dealer.deal()
        for trial in trials:
            kept = [card for card in own if card[0] & trial.spot.hand]
            winner, palette, rule = playout(trial.spot, [kept, *others], fickle, mover_only=not self._scoring)
            trial.games.append(int(self._judge.stake(self._order[winner], palette, rule) * _SCALE))
            trial.rounds.append(winner == 0)

    def _lead(self, trial: Trial) -> float:
        """A trial's game chance less the leader's."""
        return self._blend(trial.game - self._leader.game, trial.games, self._leader.games, _SCALE)

    def _blend(self, by_network: float, results: list[int], leaders: list[int], scale: int) -> float:
        by_playouts = (sum(results) - sum(leaders[: len(results)])) / (len(results) * scale)
        return (1 - self._share) * by_network + self._share * by_playouts

    def _error(self, trial: Trial) -> float:
        """The standard error of a trial's lead."""
        gaps = list(map(sub, trial.games, self._leader.games))
        # As if one more deal had told the two well apart: a few that happen to agree prove nothing.
        widest = max(self._leader.games) - min(trial.games)
        spread = sum(map(mul, gaps, gaps)) + widest * widest - sum(gaps) ** 2 / len(gaps)
        return self._share * sqrt(max(spread, 0)) / (len(gaps) * _SCALE)


def _clamped(chance: float) -> float:
    return min(max(chance, 0.0), 1.0)
