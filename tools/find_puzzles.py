"""Find the puzzle collection again, proving and rating each puzzle: `python -m tools.find_puzzles`.

It tries seeds in order, so it always writes the same file. Links depend on that.
"""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import count, islice
from math import log10
from typing import NamedTuple

from red7core.bots.base import Moves
from red7core.cards import NO_CARDS, highest_first
from red7core.coach import puzzles
from red7core.coach.calendar import GRADES, PER_GRADE
from red7core.coach.puzzles import ListedPuzzle
from red7core.coach.solver import Position, Solver
from red7core.game import Game
from red7core.jobs import finish
from red7core.moves import END, Kind
from red7core.winning import winning_seat

GUESSER_RATING = 800
"""That of a player who picks at random among the turns that stay in, much as Moth does."""

_SEEDS_A_BATCH = 4000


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
    "hidden": Standard(range(3, 50), range(1, 4), may_be_cheapest=True),
    "actions": Standard(range(3, 25), range(1, 5), may_be_cheapest=True),
}


def entry(grade: str, seed: int) -> ListedPuzzle | None:
    """A seed's puzzle, if the defender leads, as in a real round, and it meets its grade's standard."""
    game, standard = puzzles.deal(grade, seed), STANDARDS[grade]
    if winning_seat(game.table.rule, game.table.palettes) != 1:
        return None
    solver = Solver(game, open_hands=grade != "hidden")
    turns = solver.turns(solver.start)
    if len(turns) not in standard.choices:
        return None
    winning = list(islice((moves for moves, after in turns.items() if finish(solver.loses(after))), 2))
    if len(winning) != 1 or finish(solver.length(solver.start)) not in standard.lengths:
        return None
    (solution,) = winning
    if solution == min(turns, key=_cost) and not standard.may_be_cheapest:
        return None
    if grade == "hidden" and not _needs_counting(game, solution):
        return None
    if grade == "actions" and not _uses_an_action(game, solution):
        return None
    return ListedPuzzle(seed, rating(guessers_chance(solver, solver.start)))


def guessers_chance(solver: Solver, position: Position) -> float:
    """The chance of winning against the best defence by picking at random among the turns that stay in."""
    turns = solver.turns(position)
    total = 0.0
    for after in turns.values():
        if finish(solver.loses(after)):
            defence = finish(solver.best_turn(after))
            total += 1 if defence == (END,) else guessers_chance(solver, solver.turns(after)[defence])
    return total / len(turns)


def rating(chance: float) -> int:
    """The Elo rating of an opponent whom the guesser beats with this chance, to the nearest ten."""
    return round(round(GUESSER_RATING + 400 * log10((1 - chance) / chance)), -1)


def _cost(turn: Moves) -> tuple[int, bool, list[int], bool]:
    """A play alone is cheapest, then a discard alone, then both; within each, the lowest cards."""
    cards = [move.card for move in turn if move.card]
    discard_alone = turn[0].kind is Kind.DISCARD
    return len(cards), discard_alone, sorted(cards, reverse=True), cards[0] < cards[-1]


def _needs_counting(game: Game, turn: Moves) -> bool:
    """Whether forgetting just one card of the used pile can leave the turn in doubt."""
    for card in highest_first(game.table.deck.used):
        remembered = game.table.deck.used - {card}, NO_CARDS
        solver = Solver(replace(game, table=replace(game.table, remembered=remembered)), open_hands=False)
        if not finish(solver.loses(solver.turns(solver.start)[turn])):
            return True
    return False


def _uses_an_action(game: Game, turn: Moves) -> bool:
    """Whether the turn is impossible without the actions, or draws a card with a 3."""
    plain = replace(game.turn, rules=replace(game.turn.rules, actions=False))
    draws = any(move.kind is Kind.PLAY and move.card and move.card.number == 3 for move in turn)
    return draws or turn not in (ending.moves for ending in plain.endings())


def _entries(grade: str, workers: ProcessPoolExecutor) -> Iterator[ListedPuzzle]:
    for first in count(step=_SEEDS_A_BATCH):
        seeds = range(first, first + _SEEDS_A_BATCH)
        yield from filter(None, workers.map(partial(entry, grade), seeds, chunksize=20))


def main() -> None:
    """Write the collection into the package."""
    lines = [puzzles.COLLECTION_HEADER]
    with ProcessPoolExecutor() as workers:
        for grade in GRADES:
            found = list(islice(_entries(grade, workers), PER_GRADE))
            lines.append(" ".join([grade, *(f"{each.seed}:{each.rating}" for each in found)]))
            ratings = sorted(each.rating for each in found)
            spread = f"{ratings[0]} to {ratings[-1]}, median {ratings[len(ratings) // 2]}"
            print(f"{grade}: {len(found)} puzzles from {found[-1].seed + 1} deals, rated {spread}")
    puzzles.COLLECTION.write_text("\n".join(lines) + "\n", encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
