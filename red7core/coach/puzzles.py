"""Puzzles: find the one turn that wins against any defence.

A puzzle is stored as the seed of its deal. Links name puzzles by grade and number, so neither `deal` nor
the seeds in `puzzles.txt` may ever change.
"""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ..bots.base import Moves
from ..cards import ALL_CARDS
from ..deck import shuffled
from ..errors import Red7Error, quote
from ..game import Game
from ..message import Message, _
from ..rules import CARDS_DEALT
from .calendar import GRADES, PER_GRADE, puzzle_of
from .defence import DEFENDER, answering
from .exercise import Verdict, against
from .solver import Solver

COLLECTION = Path(__file__).with_name("puzzles.txt")
COLLECTION_HEADER = "red7 puzzles 2"

# The sizes of the player's hand and palette, of the defender's, and of the deck. The rest of the two
# players' cards are on the canvas.
_LAYOUTS = {
    "easy": ((3, 3, 3, 3, 0), (3, 3, 2, 4, 0), (3, 4, 3, 4, 0), (3, 4, 2, 4, 0)),
    "medium": ((4, 3, 4, 3, 0), (5, 2, 4, 3, 0), (4, 3, 3, 4, 0), (4, 2, 4, 3, 0)),
    "hard": ((6, 2, 5, 2, 0), (5, 2, 5, 3, 0), (5, 3, 5, 3, 0), (6, 2, 5, 3, 0)),
    "hidden": ((3, 3, 2, 4, 3), (3, 4, 2, 4, 4), (4, 3, 3, 3, 2), (4, 2, 3, 4, 3), (3, 3, 3, 3, 2)),
    "actions": ((2, 3, 2, 4, 1), (3, 3, 2, 4, 1), (3, 3, 3, 3, 1), (3, 2, 3, 3, 1), (4, 2, 3, 3, 1)),
}


class ListedPuzzle(NamedTuple):
    """A puzzle as the collection lists it."""

    seed: int
    rating: int


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A position with exactly one first turn that wins against any defence."""

    grade: str
    number: int
    game: Game
    rating: int

    @property
    def name(self) -> str:
        """Such as `easy-12`. Numbers that go round again share the name of the puzzle that they repeat."""
        return f"{self.grade}-{(self.number - 1) % PER_GRADE + 1}"

    @property
    def open_hands(self) -> bool:
        """Whether the defender's hand is face up."""
        return self.grade != "hidden"

    @property
    def title(self) -> Message:
        """Such as `Hard puzzle 12`."""
        return {
            "easy": _("Easy puzzle {number}", number=self.number),
            "medium": _("Medium puzzle {number}", number=self.number),
            "hard": _("Hard puzzle {number}", number=self.number),
            "hidden": _("Hidden hand {number}", number=self.number),
            "actions": _("Action puzzle {number}", number=self.number),
        }[self.grade]

    @property
    def brief(self) -> Message:
        """What to do."""
        if self.grade == "actions":
            return _("Odd cards act, and both hands are face up. Find the one turn that wins.")
        if self.open_hands:
            return _("Both hands are face up. Find the one turn that wins, whatever Fox does.")
        return _("Fox's hand is hidden, but few cards are left. Find the one turn that is sure to win.")

    def solving(self, before: Game) -> Iterator[Moves | None]:
        """A job that finds the quickest winning turn, from the start or from any later turn of the puzzle."""
        solver = Solver(before, open_hands=self.open_hands)
        return solver.best_turn(solver.start)

    def judging(self, before: Game, turn: Moves) -> Iterator[Verdict | None]:
        """Answer a winning turn with the best defence, and any other with the line that beats it."""
        return answering(before, turn, open_hands=self.open_hands)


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
    seed, rating = collection()[grade][(number - 1) % PER_GRADE]
    return Puzzle(grade, number, deal(grade, seed), rating)


def daily(day: date) -> Puzzle:
    """The puzzle of a calendar day."""
    return puzzle(*puzzle_of(day))


def nearest(rating: int, grades: Iterable[str], done: Container[str]) -> Puzzle:
    """The puzzle of some grades that is rated nearest to a player. One that is `done` comes only last."""
    candidates = (
        (f"{grade}-{number}" in done, abs(entry.rating - rating), number, grade)
        for grade in grades
        for number, entry in enumerate(collection()[grade], 1)
    )
    *_order, number, grade = min(candidates)
    return puzzle(grade, number)


def deal(grade: str, seed: int) -> Game:
    """Lay out the position of a seed. Only a few seeds give a sound puzzle."""
    cards = iter(shuffled(ALL_CARDS, seed, GRADES.index(grade)))
    *sizes, deck_size = _LAYOUTS[grade][seed % len(_LAYOUTS[grade])]
    piles = [list(islice(cards, size)) for size in sizes]
    position = {
        "rules": "carry+actions" if grade == "actions" else "quick",
        "hands": piles[::2],
        "palettes": piles[1::2],
        "canvas": list(islice(cards, 2 * CARDS_DEALT - sum(sizes))),
        "deck": list(islice(cards, deck_size)),
        "used": list(cards) if grade == "hidden" else [],
    }
    game = against(DEFENDER, position)
    if grade != "actions":
        return game
    deck_face_up = replace(game.table, exposed=frozenset(game.table.deck.cards))
    return Game.begin(replace(game.setup, position=deck_face_up))


@cache  # Choosing a puzzle at the player's level reads every rating.
def collection() -> dict[str, list[ListedPuzzle]]:
    """Every puzzle, by grade. The file has a line for each grade: its name, then `seed:rating` for each."""
    lines = map(str.split, COLLECTION.read_text(encoding="ascii").splitlines()[1:])
    return {
        grade: [ListedPuzzle(*map(int, entry.split(":"))) for entry in entries] for grade, *entries in lines
    }
