"""A lesson, a puzzle or a second try at a mistake, played on the real table."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from ..message import Text
from ..moves import Move
from .device import Device
from .referee import LocalReferee
from .situation import Phase, Situation

if TYPE_CHECKING:
    from ..coach.exercise import Exercise, Verdict


class Practice(Device):
    """A match in which an exercise judges each turn and plays out its answer, in place of a bot."""

    def __init__(self, exercise: Exercise, judged: Callable[[Verdict], None]) -> None:
        self.referee = LocalReferee(exercise.game)
        super().__init__(self.referee, [exercise.game.to_move], {})
        self.exercise = exercise
        self.brief: Text = exercise.brief
        self.verdict: Verdict | None = None
        self._judged = judged
        self._before = exercise.game
        self._unjudged: tuple[Move, ...] = ()
        self._reply: list[Move] = []

    @property
    def phase(self) -> Phase:
        """Waiting while a turn is judged and answered, then the verdict or the next turn."""
        if self._unjudged or self._reply:
            return Phase.WAITING
        return Phase.VERDICT if self.verdict else Phase.YOUR_TURN

    @property
    def solved(self) -> bool:
        """Whether the exercise is finished."""
        return self.phase is Phase.VERDICT and self.verdict is not None and self.verdict.solved

    def situation(self) -> Situation:
        seen = super().situation()._replace(practice=True, verdict=self.verdict)
        if not self.exercise.open_hands:
            return seen
        return seen._replace(hands={seat: self.match.view(seat).hand for seat in range(len(seen.view.names))})

    def slip(self, move: Move) -> None:
        """Nothing is asked: a wrong try costs nothing here, and earns its reason."""

    def replying(self) -> Iterator[tuple[Move, ...]]:
        """Judge the learner's turn if that is still to do, then give the next turn of the reply."""
        if self._unjudged:
            verdict = None
            for verdict in self.exercise.judging(self._before, self._unjudged):  # noqa: B007
                yield ()
            assert verdict is not None
            self.verdict, self._unjudged, self._reply = verdict, (), list(verdict.reply)
            if verdict.redealt:
                self.referee.follow(verdict.redealt)
            self._judged(verdict)
        ends = (index + 1 for index, move in enumerate(self._reply) if move.closes_turn)
        yield tuple(self._reply[: next(ends, len(self._reply))])

    def play_reply(self, moves: tuple[Move, ...]) -> None:
        """Play out the turn that `replying` gave."""
        if moves:
            del self._reply[: len(moves)]
            self.referee.play(moves)
            self.catch_up()
        if self.solved:
            self.brief = self.exercise.brief  # The last one asked for a turn that has now been made.
        elif not self._reply and self.verdict and self.verdict.accepted:
            self.brief, self.verdict, self._before = self.verdict.text, None, self.referee.game

    def try_again(self) -> None:
        """Go back to the start of the turn that was not accepted."""
        if self.phase is Phase.VERDICT and not self.solved:
            self.verdict, self._objection = None, ""
            self.referee.follow(self._before)
            self.catch_up()

    def _after_move(self, move: Move) -> None:
        if move.closes_turn:
            self._unjudged = self.referee.game.moves[len(self._before.moves) :]
