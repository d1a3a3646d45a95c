"""Find the puzzle collection again, proving each puzzle: `python -m tools.find_puzzles`.

It tries seeds in order, so it always writes the same file. Links depend on that.
"""

from collections.abc import Iterator
from itertools import count, islice, pairwise
from typing import NamedTuple

from red7core.bots.kernel.solver import Solver
from red7core.coach import puzzles
from red7core.coach.calendar import GRADES, PER_GRADE
from red7core.jobs import finish
from red7core.winning import winning_seat


class Standard(NamedTuple):
    """What a grade asks of a position, beyond having one winning first turn."""

    choices: range
    """How many first turns may stay in the round."""
    lengths: range
    """How many turns the win may take against the best defence."""
    may_be_cheapest: bool


STANDARDS = {
    "easy": Standard(range(3, 6), range(1, 3), may_be_cheapest=True),
    "medium": Standard(range(4, 50), range(3, 4), may_be_cheapest=False),
    "hard": Standard(range(6, 50), range(4, 8), may_be_cheapest=False),
}


def is_sound(grade: str, seed: int) -> bool:
    """Whether the defender leads, as in a real round, and the position meets its grade's standard."""
    table, standard = puzzles.deal(grade, seed).table, STANDARDS[grade]
    if winning_seat(table.rule, table.palettes) != 1:
        return False
    solver = Solver(table)
    turns = list(solver.turns(solver.start).values())
    if len(turns) not in standard.choices:
        return False
    winning = (index for index, after in enumerate(turns) if finish(solver.loses(after)))
    first = next(winning, None)
    if first is None or (first == 0 and not standard.may_be_cheapest) or next(winning, None) is not None:
        return False
    return finish(solver.length(solver.start)) in standard.lengths


def sound_seeds(grade: str) -> Iterator[int]:
    """The seeds of a grade's puzzles, in order."""
    return (seed for seed in count() if is_sound(grade, seed))


def main() -> None:
    """Write the collection into the package."""
    lines = [puzzles.COLLECTION_HEADER]
    for grade in GRADES:
        seeds = list(islice(sound_seeds(grade), PER_GRADE))
        lines.append(" ".join([grade, *(str(seed - last) for last, seed in pairwise([0, *seeds]))]))
        print(f"{grade}: {len(seeds)} puzzles from {seeds[-1] + 1} deals")
    puzzles.COLLECTION.write_text("\n".join(lines) + "\n", encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
