"""A tournament's results, as data and as a table. docs/arena.md describes the fields."""

from collections import defaultdict
from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, median, quantiles, variance
from typing import NotRequired, TypedDict

from .deals import Deal, Table, Tournament
from .ratings import rating_intervals, ratings

VERSION = 1
_Z = NormalDist().inv_cdf(0.975)  # Standard errors on each side of a 95% interval.


class TurnTimes(TypedDict):
    mean: float
    median: float
    p95: float


class Score(TypedDict):
    """How one bot did. The last three fields come with a round robin."""

    bot: str
    wins: float
    win_rate: float
    interval: list[float]
    turns: int
    turn_ms: TurnTimes
    games: NotRequired[int]
    rating: NotRequired[int]
    rating_interval: NotRequired[list[int]]


class TableScore(TypedDict):
    """One table of a round robin."""

    bots: list[str]
    games: int
    wins: list[float]


class ArenaResults(TypedDict):
    version: int
    rules: str
    players: int
    games: int
    deals: int
    seed: int
    results: list[Score]
    tables: NotRequired[list[TableScore]]


def interval(shares: Sequence[float], games_a_deal: int) -> tuple[float, float]:
    """A 95% interval for a win rate, from the share of each deal's games that were won.

    One deal's games are not independent, so this is Wilson's interval for as many independent games as would
    vary as much. A deal won outright and one lost outright are added, so that a short or one-sided match
    does not look more certain than it is.
    """
    rate, padded = fmean(shares), [*shares, 0.0, 1.0]
    worth = fmean(padded) * (1 - fmean(padded)) / variance(padded)
    games = len(shares) * max(worth, 1.0) if len(shares) > games_a_deal else len(shares)
    spread = _Z * sqrt(rate * (1 - rate) / games + (_Z / games) ** 2 / 4)
    centre, scale = rate + _Z**2 / games / 2, 1 + _Z**2 / games
    return max((centre - spread) / scale, 0.0), min((centre + spread) / scale, 1.0)


def summary(tournament: Tournament, deals: Sequence[Deal]) -> ArenaResults:
    """Add up the deals. The results are in the order in which the bots were named."""
    players, count = len(tournament.tables[0]), len(tournament.entrants)
    result: ArenaResults = {
        "version": VERSION,
        "rules": str(tournament.rules),
        "players": players,
        "games": len(deals) * players,
        "deals": tournament.deals,
        "seed": tournament.seed,
        "results": [_score(tournament, deals, entrant) for entrant in range(count)],
    }
    if count > players:
        rated = zip(result["results"], ratings(deals, count), rating_intervals(deals, count), strict=True)
        for score, rating, ends in rated:
            score["games"] = result["games"] * players // count
            score["rating"] = round(rating)
            score["rating_interval"] = [round(end) for end in ends]
        result["tables"] = _table_scores(tournament, deals)
    return result


def _score(tournament: Tournament, deals: Sequence[Deal], entrant: int) -> Score:
    wins, games = [0.0] * tournament.deals, 0
    milliseconds: list[float] = []
    for deal in deals:
        if entrant in deal.table:
            place = deal.table.index(entrant)
            wins[deal.number] += deal.wins[place]
            games += len(deal.table)
            milliseconds += [1000 * seconds for seconds in deal.turn_seconds[place]]
    shares = [won * tournament.deals / games for won in wins]
    return {
        "bot": tournament.entrants[entrant].name,
        "wins": round(sum(wins), 3),
        "win_rate": round(sum(wins) / games, 4),
        "interval": [round(end, 4) for end in interval(shares, len(tournament.tables[0]))],
        "turns": len(milliseconds),
        "turn_ms": _turn_times(milliseconds or [0.0]),
    }


def _turn_times(times: list[float]) -> TurnTimes:
    p95 = quantiles(times, n=20, method="inclusive")[-1] if len(times) > 1 else times[0]
    return {"mean": round(fmean(times), 3), "median": round(median(times), 3), "p95": round(p95, 3)}


def _table_scores(tournament: Tournament, deals: Sequence[Deal]) -> list[TableScore]:
    wins: dict[Table, list[list[float]]] = defaultdict(list)
    for deal in deals:
        wins[deal.table].append(deal.wins)
    return [
        {
            "bots": [tournament.entrants[entrant].name for entrant in table],
            "games": len(rows) * len(table),
            "wins": [round(sum(column), 3) for column in zip(*rows, strict=True)],
        }
        for table, rows in wins.items()
    ]


def as_text(result: ArenaResults) -> str:
    """The results for a terminal. A round robin's are sorted by rating."""
    width = max(len(score["bot"]) for score in result["results"])
    title = "{games} games of {rules} for {players}, each deal played from every seat, seed {seed}"
    header = f"{'':{width}}  {'wins':>8}  {'rate':>6}  {'95% interval':>14}  ms a turn: median    95th"
    lines = [title.format(**result), "", header + ("  rating  95% interval" if "tables" in result else "")]
    for score in sorted(result["results"], key=lambda score: -score.get("rating", 0)):
        (low, high), times = score["interval"], score["turn_ms"]
        line = (
            f"{score['bot']:{width}}  {round(score['wins'], 1):8g}  {score['win_rate']:6.1%}"
            f"  {f'{low:.1%} - {high:.1%}':>14}  {times['median']:17.1f}  {times['p95']:6.1f}"
        )
        if "rating" in score:
            line += "  {:6}  {:5} - {:4}".format(score["rating"], *score["rating_interval"])
        lines.append(line)
    return "\n".join(lines)
