"""What lessons, puzzles and second tries share: a position, and a judge of the learner's turns."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Protocol

from ..cards import NO_CARDS
from ..game import Game
from ..language.players import Roster
from ..language.words import sentences, shortfall
from ..message import Text, _
from ..moves import END, Move
from ..setup import Player
from ..turn import Turn
from .reasons import Reason


@dataclass(frozen=True, slots=True)
class Verdict:
    """The answer to one turn of the learner's."""

    accepted: bool
    """If not, the learner goes back to the start of that turn."""
    reason: Reason
    reply: tuple[Move, ...] = ()
    """What is then played out on the table: the opponent's answer, or the line that beats a wrong try."""
    solved: bool = False
    redealt: Game | None = None
    """The game after the learner's turn, where the reply needs other cards in a hidden hand."""

    @property
    def text(self) -> Text:
        """The reason in words. After an accepted turn that does not finish the exercise, the next brief."""
        return self.reason.words()


class Exercise(Protocol):
    """A position in which the learner is to move."""

    @property
    def title(self) -> Text:
        """A few words for the heading."""

    @property
    def brief(self) -> Text:
        """What the learner is asked to do first."""

    @property
    def game(self) -> Game:
        """The starting position. The learner is the seat to move."""

    @property
    def open_hands(self) -> bool:
        """Whether every hand is face up."""

    def solving(self, before: Game) -> Iterator[tuple[Move, ...] | None]:
        """A job that finds a right turn from `before`, or the rest of one."""

    def judging(self, before: Game, turn: tuple[Move, ...]) -> Iterator[Verdict | None]:
        """A job that judges a whole legal turn from `before`."""


@dataclass(frozen=True)
class WentOut(Reason):
    """The learner's turn put them out, although another would have stayed in."""

    ended: Turn
    players: tuple[Player, ...]

    def words(self) -> Text:
        ended = self.ended
        if ended.moves == (END,):
            return _("Folding puts you out, and you had a way to stay in.")
        behind = shortfall(ended.rule, ended.palettes, ended.seat, Roster(self.players).names)
        return sentences(behind, _("That puts you out."))


def against(opponent: str, position: Mapping[str, object]) -> Game:
    """Set up a two-player position, with the learner in seat 0 and one of the seven opponents in seat 1.

    The learner has counted the cards of its used pile.
    """
    game = Game.from_position(position)
    players = Player("You"), Player(opponent.capitalize(), opponent)
    table = replace(game.table, remembered=(game.table.deck.used, NO_CARDS))
    return Game.begin(replace(game.setup, players=players, position=table))


def played_out(before: Game, moves: tuple[Move, ...]) -> Turn:
    """A whole turn as it stood at its end, before the game moved on."""
    return before.play_all(moves[:-1]).turn.after(moves[-1])
