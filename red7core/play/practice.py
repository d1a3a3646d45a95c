"""A lesson, a puzzle or a second try at a mistake, played on the real table."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ..moves import Move
from .match import Match, Phase

if TYPE_CHECKING:
    from ..coach.exercise import Exercise, Verdict


class Practice(Match):
    """A match in which an exercise judges each turn and answers it, in place of a bot."""

    def __init__(self, exercise: Exercise) -> None:
        super().__init__(exercise.game)
        self.exercise = exercise
        self.brief = exercise.brief
        self.verdict: Verdict | None = None
        self._before = exercise.game
        self._unjudged: tuple[Move, ...] = ()
        self._reply: list[Move] = []

    @property
    def people(self) -> list[int]:
        """Only the learner."""
        return [self.you]

    @property
    def you(self) -> int:
        """The learner."""
        return self.exercise.game.to_move

    @property
    def phase(self) -> Phase:
        """Waiting while a turn is judged and answered, then the verdict or the next turn."""
        if self._unjudged or self._reply:
            return Phase.WAITING
        return Phase.VERDICT if self.verdict else Phase.YOUR_TURN

    @property
    def can_undo(self) -> bool:
        """Trying again takes the place of undo."""
        return False

    @property
    def solved(self) -> bool:
        """Whether the exercise is finished."""
        return self.phase is Phase.VERDICT and self.verdict is not None and self.verdict.solved

    def slip(self, move: Move) -> None:
        """Nothing is asked: a wrong try costs nothing here, and earns its reason."""

    def thinking(self) -> Iterator[tuple[Move, ...]]:
        """Judge the learner's turn if that is still to do, then give the next turn of the reply."""
        if self._unjudged:
            verdict = None
            for verdict in self.exercise.judging(self._before, self._unjudged):  # noqa: B007
                yield ()
            assert verdict is not None
            self.verdict, self._unjudged, self._reply = verdict, (), list(verdict.reply)
        ends = (index + 1 for index, move in enumerate(self._reply) if move.closes_turn)
        yield tuple(self._reply[: next(ends, len(self._reply))])

    def play_for_bot(self, moves: tuple[Move, ...]) -> None:
        """Play out a turn of the reply."""
        if moves:
            del self._reply[: len(moves)]
            self._settle(moves)
        if self.solved:
            self.brief = self.exercise.brief  # The last one asked for a turn that has now been made.
        elif not self._reply and self.verdict and self.verdict.accepted:
            self.brief, self.verdict, self._before = self.verdict.text, None, self.game

    def try_again(self) -> None:
        """Go back to the start of the turn that was not accepted."""
        if self.phase is Phase.VERDICT and not self.solved:
            self.verdict = None
            self._show(self._before)

    def _close_turn(self, moves: tuple[Move, ...]) -> None:
        self._settle(moves)
        self._unjudged = self.game.moves[len(self._before.moves) :]
