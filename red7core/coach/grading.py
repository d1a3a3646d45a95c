"""How much a decision cost, judged on what its player could know."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ..bots.analysis import Option, game_chances
from ..game import Game
from ..moves import Move
from ..turn import with_seat
from ..view import View
from .hints import ranking
from .work import Work

THRESHOLDS = {"blunder": 0.15, "mistake": 0.10, "inaccuracy": 0.05}
"""The game chance that a turn must lose to earn each grade, where one round decides the game."""

_TYPICAL_SCORE = 9
_LEAST_STAKE = 0.25  # Without a floor, trifles would be blunders in a game that is as good as over.
_STANDARD_ERRORS = 2


@dataclass(frozen=True, slots=True)
class Decision:
    """The moves that a player chose without seeing a new card: a turn, or a part of one that a 3 split."""

    before: Game
    moves: tuple[Move, ...]

    @property
    def view(self) -> View:
        """What the player knew."""
        return self.before.view(self.before.to_move)


@dataclass(frozen=True, slots=True)
class Appraisal:
    """A decision beside all that could have been decided."""

    options: list[Option]
    """The best first."""
    played: Option
    stake: float

    @property
    def best(self) -> Option:
        """The turn that a hint would have given."""
        return self.options[0]

    @property
    def loss(self) -> float:
        """The game chance given away."""
        return self.best.game_chance - self.played.game_chance

    @property
    def forced(self) -> bool:
        """Whether nothing stayed in, or the one turn that did was right and was played."""
        staying = [option for option in self.options if not option.gives_up]
        return not staying or staying == [self.played] == [self.best]

    @property
    def clear_loss(self) -> float:
        """The loss, or 0 if it is within the sampling noise."""
        return self.loss if self.loss > _STANDARD_ERRORS * self.played.noise and not self.forced else 0.0

    @property
    def grade(self) -> str | None:
        """How bad the decision was. Going out when it was better to stay in is always graded."""
        earned = (grade for grade, least in THRESHOLDS.items() if self.clear_loss >= least * self.stake)
        slipped = self.played.gives_up and not self.best.gives_up
        return next(earned, "inaccuracy" if slipped else None)


def decisions(game: Game, moves: Iterable[Move]) -> Iterator[Decision]:
    """Split the moves that follow a game into everyone's decisions, leaving out an unfinished last one."""
    before = game
    for move in moves:
        settles = move.closes_turn or game.turn.after(move).blind
        game = game.play(move)
        if settles:
            yield Decision(before, game.moves[len(before.moves) :])
            before = game


def appraising(decision: Decision) -> Work[Appraisal]:
    """Set a decision against the analysis that a hint would have used."""
    view = decision.view
    options = yield from ranking(view, also=[decision.moves])
    return Appraisal(
        options, next(option for option in options if option.moves == decision.moves), stake(view)
    )


def stake(view: View) -> float:
    """The game chance between winning and losing this round by a typical score: 1 if it is the only one."""
    if not view.rules.scoring:
        return 1.0

    def after_win_by(seat: int) -> float:
        scores = with_seat(view.scores, seat, view.scores[seat] + _TYPICAL_SCORE)
        return game_chances(view.rules, scores, len(view.banked))[view.seat]

    losses = [after_win_by(seat) for seat in range(len(view.scores)) if seat != view.seat]
    return max(after_win_by(view.seat) - sum(losses) / len(losses), _LEAST_STAKE)
