"""Do the chances that `analyse` gives mean what they say?

    python -m bench.bots.calibration

Plays the expert against itself, and compares the forecast for each turn it takes with what happened.
Turns that go out are left out of the round's figures, since those forecasts are sure to be right.
"""

import argparse
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

import red7core as r7

Forecast = tuple[float, float]
"""A chance, and the outcome from 0 to 1."""
FIRST_SEED = 1_000_000


def self_play(rules: str, players: int, seed: int) -> tuple[list[Forecast], list[Forecast]]:
    """One game's forecasts, of its rounds and of the game."""
    game = r7.Game.new(players, rules, seed)
    rounds: list[Forecast] = []
    this_round: list[tuple[int, float]] = []
    whole_game: list[tuple[int, float]] = []
    while not game.winners:
        seat, table = game.to_move, game.table
        best = r7.analyse(game.view(seat), seed)[0]
        whole_game.append((seat, best.game_chance))
        if not best.gives_up:
            this_round.append((seat, best.round_chance))
        game = game.play_all(best.moves)
        if game.winners or game.table.round > table.round:
            (winner,) = set(table.still_in) - {seat}
            rounds += [(chance, mover == winner) for mover, chance in this_round]
            this_round = []
    return rounds, [(chance, (seat in game.winners) / len(game.winners)) for seat, chance in whole_game]


def mean_gap(forecasts: list[Forecast]) -> float:
    """How far each tenth's mean forecast is from what happened, averaged over the tenths that were used."""
    tenths = defaultdict(list)
    for chance, outcome in forecasts:
        tenths[min(int(chance * 10), 9)].append(chance - outcome)
    return fmean(abs(fmean(misses)) for misses in tenths.values())


def brier(forecasts: list[Forecast]) -> float:
    return fmean((chance - outcome) ** 2 for chance, outcome in forecasts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rules", default="standard")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    with ProcessPoolExecutor(args.jobs) as pool:
        seeds = range(FIRST_SEED, FIRST_SEED + args.games)
        games = list(pool.map(partial(self_play, args.rules, args.players), seeds))
    print(f"{args.games} games of {args.rules} for {args.players}")
    for name, parts in zip(("round", "game"), zip(*games, strict=True), strict=True):
        forecasts = [forecast for part in parts for forecast in part]
        print(
            f"{name:>5}: {len(forecasts)} forecasts, {100 * mean_gap(forecasts):.1f} points out on average,"
            f" Brier score {brier(forecasts):.3f}"
        )


if __name__ == "__main__":
    main()
