"""Open-hand puzzles: play, and win against any defence.

A puzzle is stored as the seed of its deal. Links name puzzles by grade and number, so neither `deal` nor
the seeds in `puzzles.txt` may ever change.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cache
from itertools import accumulate, chain, islice
from pathlib import Path
from typing import ClassVar

from ..bots.kernel.solver import Position, Solver
from ..cards import ALL_CARDS
from ..deck import shuffled
from ..errors import Red7Error, quote
from ..game import Game
from ..jobs import finish, result_of
from ..language.players import OPPONENT_NAMES
from ..language.turns import deed
from ..language.words import sentences
from ..message import Message, Text, _, ngettext
from ..moves import END, Move
from ..rules import CARDS_DEALT
from .calendar import GRADES, PER_GRADE, puzzle_of
from .exercise import Verdict, WentOut, against, played_out
from .reasons import Reason

DEFENDER = "fox"
_DEFENDER_NAME = OPPONENT_NAMES[DEFENDER]

COLLECTION = Path(__file__).with_name("puzzles.txt")
COLLECTION_HEADER = "red7 puzzles 1"

# The sizes of the player's hand and palette, then the defender's. Their other cards are on the canvas.
_LAYOUTS = {
    "easy": ((3, 3, 3, 3), (3, 3, 2, 4), (3, 4, 3, 4), (3, 4, 2, 4)),
    "medium": ((4, 3, 4, 3), (5, 2, 4, 3), (4, 3, 3, 4), (4, 2, 4, 3)),
    "hard": ((6, 2, 5, 2), (5, 2, 5, 3), (5, 3, 5, 3), (6, 2, 5, 3)),
}


@dataclass(frozen=True)
class Defended(Reason):
    """The player's turn wins, and the defender answers it as well as can be."""

    defence: tuple[Move, ...]
    turns_to_win: int

    def words(self) -> Text:
        task = ngettext(
            "You can win in {count} more turn.", "You can win in {count} more turns.", self.turns_to_win
        )
        return sentences(deed(_DEFENDER_NAME, self.defence), task)


@dataclass(frozen=True)
class Solved(Reason):
    """The defender cannot answer."""

    out_of_cards: bool

    def words(self) -> Text:
        if self.out_of_cards:
            return _("Fox has no cards left, so the round is yours.")
        return _("Fox has no way to take the lead, so the round is yours.")


@dataclass(frozen=True)
class Refuted(Reason):
    """The player's turn stays in, but loses to an answer."""

    answer: tuple[Move, ...]
    turns_left: int
    """How many more turns the player can stay in."""

    def words(self) -> Text:
        fate = ngettext(
            "At best you last {count} more turn, and it ends as the table shows.",
            "At best you last {count} more turns, and it ends as the table shows.",
            self.turns_left,
        )
        return sentences(
            deed(_DEFENDER_NAME, self.answer), fate if self.turns_left else _("You have no answer.")
        )


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A position with exactly one first turn that wins against any defence."""

    grade: str
    number: int
    game: Game
    brief: ClassVar[Message] = _("Both hands are face up. Find the one turn that wins, whatever Fox does.")
    open_hands: ClassVar[bool] = True

    @property
    def title(self) -> Message:
        """Such as `Hard puzzle 12`."""
        return {
            "easy": _("Easy puzzle {number}", number=self.number),
            "medium": _("Medium puzzle {number}", number=self.number),
            "hard": _("Hard puzzle {number}", number=self.number),
        }[self.grade]

    def solving(self, before: Game) -> Iterator[tuple[Move, ...] | None]:
        """A job that finds the quickest winning turn, from the start or from any later turn of the puzzle."""
        solver = Solver(before.table)
        return solver.best_turn(solver.start)

    def solution(self, before: Game) -> tuple[Move, ...]:
        """The result of `solving`."""
        return finish(self.solving(before))

    def judging(self, before: Game, turn: tuple[Move, ...]) -> Iterator[Verdict | None]:
        """Answer a winning turn with the best defence, and any other with the line that beats it."""
        solver = Solver(before.table)
        after = solver.turns(solver.start).get(turn)
        if after is None:
            yield Verdict(False, WentOut(played_out(before, turn), before.setup.players))
        elif (yield from result_of(solver.loses(after))):
            yield from _defend(solver, after)
        else:
            yield from _refute(solver, after)


def puzzle(grade: str, number: int) -> Puzzle:
    """The puzzle of a grade and number, which is the same in every release."""
    if grade not in GRADES:
        raise Red7Error(
            _(
                "{text} is not a grade of puzzle: use one of {grades}.",
                text=quote(grade),
                grades=", ".join(GRADES),
            )
        )
    if type(number) is not int or number < 1:
        raise Red7Error(_("A puzzle's number is a whole number from 1 up, not {text}.", text=quote(number)))
    return Puzzle(grade, number, deal(grade, _seeds()[grade][(number - 1) % PER_GRADE]))


def daily(day: date) -> Puzzle:
    """The puzzle of a calendar day."""
    return puzzle(*puzzle_of(day))


def deal(grade: str, seed: int) -> Game:
    """Lay out the position of a seed. Only a few seeds give a sound puzzle."""
    cards = iter(shuffled(ALL_CARDS, seed, GRADES.index(grade))[: 2 * CARDS_DEALT])
    sizes = _LAYOUTS[grade][seed % len(_LAYOUTS[grade])]
    piles = [list(islice(cards, size)) for size in sizes]
    position = {"hands": piles[::2], "palettes": piles[1::2], "canvas": list(cards), "deck": []}
    return against(DEFENDER, {"rules": "quick", **position})


@cache
def _seeds() -> dict[str, list[int]]:
    """After its header, the collection has a line for each grade: its name, then the gaps between seeds."""
    lines = map(str.split, COLLECTION.read_text(encoding="ascii").splitlines()[1:])
    return {grade: list(accumulate(map(int, gaps))) for grade, *gaps in lines}


def _defend(solver: Solver, position: Position) -> Iterator[Verdict | None]:
    defence = yield from result_of(solver.best_turn(position))
    if defence == (END,):
        yield Verdict(True, Solved(out_of_cards=not position.hand), defence, solved=True)
        return
    length = yield from result_of(solver.length(solver.turns(position)[defence]))
    yield Verdict(True, Defended(defence, length), defence)


def _refute(solver: Solver, position: Position) -> Iterator[Verdict | None]:
    line = yield from result_of(solver.best_line(position))
    turns_left = len(line) // 2 - 1  # Every second turn is the player's, and their last one goes out.
    yield Verdict(False, Refuted(line[0], turns_left), tuple(chain.from_iterable(line)))
