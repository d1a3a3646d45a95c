"""Ratings on the Elo scale: a gap of 400 means ten times the chance of winning at the same table."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import log10
from random import Random
from statistics import fmean, quantiles

from .deals import Deal, Table

AVERAGE = 1500
_RESAMPLES = 100
_MOST_STEPS = 2000
_SETTLED = 1e-4


def ratings(deals: Iterable[Deal], entrants: int) -> list[float]:
    """The ratings that make the results most likely, in Bradley and Terry's model, for tables of any size.

    Each table is given one more game, with its win shared evenly, so that a bot that never wins or never
    loses still has a rating.
    """
    wins = [0.0] * entrants
    games: dict[Table, float] = defaultdict(float)
    for deal in deals:
        games[deal.table] += len(deal.table)
        for entrant, won in zip(deal.table, deal.wins, strict=True):
            wins[entrant] += won
    for table in games:
        games[table] += 1
        for entrant in table:
            wins[entrant] += 1 / len(table)

    strengths = [1.0] * entrants
    for _ in range(_MOST_STEPS):
        expected = [0.0] * entrants
        for table, count in games.items():
            share = count / sum(strengths[entrant] for entrant in table)
            for entrant in table:
                expected[entrant] += share * strengths[entrant]
        errors = [won / due for won, due in zip(wins, expected, strict=True)]
        strengths = [strength * error for strength, error in zip(strengths, errors, strict=True)]
        if max(abs(error - 1) for error in errors) < _SETTLED:
            break
    points = [400 * log10(strength) for strength in strengths]
    return [AVERAGE + each - fmean(points) for each in points]


def rating_intervals(deals: Sequence[Deal], entrants: int) -> list[tuple[float, float]]:
    """A 95% interval for each rating, from drawing the deals again at random."""
    by_number: dict[int, list[Deal]] = defaultdict(list)
    for deal in deals:
        by_number[deal.number].append(deal)
    chance, count = Random(0).random, len(by_number)
    samples = [
        ratings((deal for _ in range(count) for deal in by_number[int(chance() * count)]), entrants)
        for _ in range(_RESAMPLES)
    ]
    cuts = [quantiles(values, n=40) for values in zip(*samples, strict=True)]
    return [(each[0], each[-1]) for each in cuts]
