"""Mend the stored solutions, which the tests replay. Run it after a challenge or an opponent has changed.

    python -m bench.challenges.solutions [--jobs N] [CHALLENGE ...]

A solution lists only the player's moves. One that still meets its goal is kept.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path

from red7core import Game, Red7Error
from red7core.challenges.challenge import Challenge
from red7core.challenges.opponents import CHALLENGES
from red7core.challenges.rounds import YOU
from red7core.jobs import finish

from .players import STRONG, attempt
from .rates import chosen_keys, parser_for

SOLUTIONS = Path(__file__).parents[2] / "tests" / "challenges" / "solutions.txt"
_MOST_TRIES = 500


def read_solutions() -> dict[str, str]:
    return dict(line.split(" ", 1) for line in SOLUTIONS.read_text("utf-8").splitlines())


def replay(challenge: Challenge, solution: str) -> Game:
    """Play the player's moves against the opponents, until the try is over or the moves run out."""
    game, bots, moves = challenge.begin(), challenge.bots(), solution.split()
    while not challenge.standing(game.events).is_over and (moves or game.to_move != YOU):
        if game.to_move == YOU:
            game = game.play(moves.pop(0))
        else:
            game = game.play_all(finish(bots[game.to_move].think(game.view(game.to_move))))
    return game


def solve(key: str, stored: str) -> str:
    challenge = CHALLENGES[key]
    with suppress(Red7Error):
        if challenge.standing(replay(challenge, stored).events).met:
            return stored
    for number in range(_MOST_TRIES):
        game = attempt(challenge, STRONG, f"solutions {number}")
        if challenge.standing(game.events).met:
            played = zip(game.history(), game.moves, strict=False)
            return " ".join(str(move) for before, move in played if before.to_move == YOU)
    sys.exit(f"{key} was not solved in {_MOST_TRIES} tries. Find it another deal.")


def main() -> None:
    args = parser_for(__doc__).parse_args()
    keys, solutions = chosen_keys(args), read_solutions()
    with ProcessPoolExecutor(args.jobs) as pool:
        solutions |= zip(keys, pool.map(solve, keys, [solutions.get(key, "") for key in keys]), strict=True)
    SOLUTIONS.write_text(
        "".join(f"{key} {solutions[key]}\n" for key in CHALLENGES if key in solutions), "utf-8"
    )


if __name__ == "__main__":
    main()
