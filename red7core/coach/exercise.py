"""What lessons, puzzles and second tries share: a position, and a judge of the learner's turns."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Protocol

from ..game import Game
from ..moves import Move
from ..setup import Player
from ..turn import Turn

LEARNER, OPPONENT = "You", "Wren"


@dataclass(frozen=True, slots=True)
class Verdict:
    """The answer to one turn of the learner's."""

    accepted: bool
    """If not, the learner goes back to the start of that turn."""
    text: str
    """The reason or the praise; for an accepted turn that does not finish the exercise, the next brief."""
    reply: tuple[Move, ...] = ()
    """What is then played out on the table: the opponent's answer, or the line that beats a wrong try."""
    solved: bool = False


class Exercise(Protocol):
    """A position in which the learner is to move."""

    @property
    def title(self) -> str:
        """A few words for the heading."""

    @property
    def brief(self) -> str:
        """What the learner is asked to do first."""

    @property
    def game(self) -> Game:
        """The starting position. The learner is the seat to move."""

    @property
    def open_hands(self) -> bool:
        """Whether every hand is face up."""

    def judging(self, before: Game, turn: tuple[Move, ...]) -> Iterator[Verdict | None]:
        """Judge a whole legal turn from `before`, a little work at a time. The last value is the verdict."""


def against_wren(position: Mapping[str, object]) -> Game:
    """Set up a two-player position with the learner in seat 0."""
    setup = Game.from_position(position).setup
    return Game.begin(replace(setup, players=(Player(LEARNER), Player(OPPONENT))))


def played_out(before: Game, moves: tuple[Move, ...]) -> Turn:
    """A whole turn as it stood at its end, before the game moved on."""
    return before.play_all(moves[:-1]).turn.after(moves[-1])
