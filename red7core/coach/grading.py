"""How much a decision cost, judged on what its player could know.

Hints, the review and second tries all ask for the same search as `red7core.analyse`, whose work is counted
and whose seed is fixed. So a position has one analysis, whoever asks and however slow the device.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from ..bots.analysis import Option, analysing
from ..game import Game
from ..jobs import result_of
from ..language.words import whole_percent
from ..moves import Move
from ..rules import Rules
from ..view import View

_LEAST_STANDARD_ERRORS = 2
"""A smaller loss than this may be the search's error and not the player's, so it earns no grade."""


class Grade(StrEnum):
    """How bad a decision was, from the worst."""

    BLUNDER = "blunder"
    MISTAKE = "mistake"
    INACCURACY = "inaccuracy"


def thresholds(rules: Rules) -> dict[Grade, int]:
    """The loss that earns each grade. One turn counts for less in a game of several rounds."""
    return dict(zip(Grade, (10, 6, 3) if rules.scoring else (15, 10, 5), strict=True))


def loss_between(before: float, after: float) -> int:
    """How far a chance fell, in the percentage points that the player is shown."""
    return max(whole_percent(before) - whole_percent(after), 0)


def grade_of(before: float, after: float, rules: Rules, noise: float = 0) -> Grade | None:
    """The grade that a fall in game chance earns, if any. `noise` is the standard error of the fall."""
    if before - after <= _LEAST_STANDARD_ERRORS * noise:
        return None
    loss = loss_between(before, after)
    return next((grade for grade, least in thresholds(rules).items() if loss >= least), None)


def accuracy_of(loss: int, rules: Rules) -> float:
    """1 for a best turn. It halves with each mistake's worth of loss."""
    return float(0.5 ** (loss / thresholds(rules)[Grade.MISTAKE]))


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
    rules: Rules

    @property
    def best(self) -> Option:
        """The turn with the best chance of winning the game."""
        return self.options[0]

    @property
    def grade(self) -> Grade | None:
        """How bad the decision was."""
        return self._grade(self.played)

    @property
    def forced(self) -> bool:
        """Whether nothing stayed in, or the one turn that did was right and was played."""
        staying = [option for option in self.options if not option.gives_up]
        return not staying or staying == [self.played] == [self.best]

    @property
    def mattered(self) -> bool:
        """Whether there was a real choice: one in which some turn would have earned a grade."""
        return not self.forced and self._grade(self.options[-1]) is not None

    def leading_options(self, count: int) -> tuple[Option, ...]:
        """The best few turns that differ in their cards. Of equal turns, the one played is shown."""
        distinct: dict[frozenset[Move] | None, Option] = {}
        for option in self.options:
            cards = None if option.gives_up else frozenset(move for move in option.moves if move.card)
            first = distinct.setdefault(cards, option)
            if option == self.played and option.game_chance == first.game_chance:
                distinct[cards] = option
        return tuple(distinct.values())[:count]

    def _grade(self, option: Option) -> Grade | None:
        return grade_of(self.best.game_chance, option.game_chance, self.rules, option.noise)


def decisions(game: Game, moves: Iterable[Move]) -> Iterator[Decision]:
    """Split the moves that follow a game into everyone's decisions, leaving out an unfinished last one."""
    before = game
    for move in moves:
        settles = move.closes_turn or (game.table.rules.actions and game.turn.after(move).blind)
        game = game.play(move)
        if settles:
            yield Decision(before, game.moves[len(before.moves) :])
            before = game


def appraise(decision: Decision) -> Iterator[Appraisal | None]:
    """A job that sets a decision against all others."""
    view = decision.view
    options = yield from result_of(analysing(view, also=[decision.moves]))
    played = next(option for option in options if option.moves == decision.moves)
    yield Appraisal(options, played, view.rules)
