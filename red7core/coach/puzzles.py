"""Open-hand puzzles: play, and win against any defence.

A puzzle is stored as the seed of its deal. Links name puzzles by grade and number, so neither `deal` nor
the seeds in `puzzles.txt` may ever change.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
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
from ..language.english import plural
from ..moves import END, Move
from ..rules import CARDS_DEALT
from .exercise import OPPONENT, Verdict, against_wren, played_out
from .phrases import telling, why_out
from .work import Work, finish

GRADES = ("easy", "medium", "hard")
PER_GRADE = 400
"""Numbers beyond this go round again."""

COLLECTION = Path(__file__).with_name("puzzles.txt")
COLLECTION_HEADER = "red7 puzzles 1"

# The sizes of your hand, your palette, Wren's hand and Wren's palette. Their other cards are on the canvas.
_LAYOUTS = {
    "easy": ((3, 3, 3, 3), (3, 3, 2, 4), (3, 4, 3, 4), (3, 4, 2, 4)),
    "medium": ((4, 3, 4, 3), (5, 2, 4, 3), (4, 3, 3, 4), (4, 2, 4, 3)),
    "hard": ((6, 2, 5, 2), (5, 2, 5, 3), (5, 3, 5, 3), (6, 2, 5, 3)),
}
_GRADE_BY_WEEKDAY = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A position with exactly one first turn that wins against any defence."""

    grade: str
    number: int
    game: Game
    brief: ClassVar[str] = (
        "Both hands are face up. Find the one turn that wins the round, whatever Wren does."
    )
    open_hands: ClassVar[bool] = True

    @property
    def title(self) -> str:
        """Such as `Hard puzzle 12`."""
        return f"{self.grade.capitalize()} puzzle {self.number}"

    def solution(self, before: Game) -> tuple[Move, ...]:
        """The quickest winning turn from the start, or from any later turn that the puzzle reached."""
        solver = Solver(before.table)
        return finish(solver.best_turn(solver.start))

    def judging(self, before: Game, turn: tuple[Move, ...]) -> Iterator[Verdict | None]:
        """Answer a winning turn with the best defence, and any other with the line that beats it."""
        solver = Solver(before.table)
        after = solver.turns(solver.start).get(turn)
        if after is None:
            yield Verdict(False, why_out(played_out(before, turn), before.names))
        elif (yield from solver.loses(after)):
            yield (yield from _defending(solver, after))
        else:
            yield (yield from _refuting(solver, after))


def puzzle(grade: str, number: int) -> Puzzle:
    """The puzzle of a grade and number, which is the same in every release."""
    if grade not in GRADES:
        raise Red7Error(f"{quote(grade)} is not a grade of puzzle: use one of {', '.join(GRADES)}.")
    if type(number) is not int or number < 1:
        raise Red7Error(f"A puzzle's number is a whole number from 1 up, not {quote(number)}.")
    return Puzzle(grade, number, deal(grade, _seeds()[grade][(number - 1) % PER_GRADE]))


def daily(day: date) -> Puzzle:
    """The puzzle of a calendar day: easy on Monday and Tuesday, hard at the weekend."""
    return puzzle(_GRADE_BY_WEEKDAY[day.weekday()], day.toordinal() % PER_GRADE + 1)


def streak(solved_days: Iterable[date], today: date) -> int:
    """How many days in a row were solved, up to today; or to yesterday, while today's is still open."""
    solved = {day.toordinal() for day in solved_days}
    last = today.toordinal() - (today.toordinal() not in solved)
    first = last
    while first in solved:
        first -= 1
    return last - first


def deal(grade: str, seed: int) -> Game:
    """Lay out the position of a seed. Only a few seeds give a sound puzzle."""
    cards = iter(shuffled(ALL_CARDS, seed, GRADES.index(grade))[: 2 * CARDS_DEALT])
    sizes = _LAYOUTS[grade][seed % len(_LAYOUTS[grade])]
    piles = [list(islice(cards, size)) for size in sizes]
    position = {"hands": piles[::2], "palettes": piles[1::2], "canvas": list(cards), "deck": []}
    return against_wren({"rules": "quick", **position})


@cache
def _seeds() -> dict[str, list[int]]:
    """After its header, the collection has a line for each grade: its name, then the gaps between seeds."""
    lines = map(str.split, COLLECTION.read_text(encoding="ascii").splitlines()[1:])
    return {grade: list(accumulate(map(int, gaps))) for grade, *gaps in lines}


def _defending(solver: Solver, position: Position) -> Work[Verdict]:
    defence = yield from solver.best_turn(position)
    if defence == (END,):
        plight = "no way to take the lead" if position.hand else "no cards left"
        return Verdict(True, f"{OPPONENT} has {plight}, so the round is yours.", defence, solved=True)
    length = yield from solver.length(solver.turns(position)[defence])
    ask = "Now finish it." if length == 1 else f"You can win in {length} more turns."
    return Verdict(True, f"Right. {telling(OPPONENT, defence)}. {ask}", defence)


def _refuting(solver: Solver, position: Position) -> Work[Verdict]:
    line = yield from solver.best_line(position)
    later = len(line) // 2 - 1
    lasting = f"At best you last {plural(later, 'more turn')}, and it ends as the table shows."
    fate = lasting if later else "You have no answer to that."
    return Verdict(False, f"{telling(OPPONENT, line[0])}. {fate}", tuple(chain.from_iterable(line)))
