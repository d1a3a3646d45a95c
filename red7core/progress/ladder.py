"""The ladder: three stars to win from each of the seven opponents, and whom to play next."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..opponents import OPPONENTS
from .results import Result

STAR_RULES = ("standard", "advanced", "actions")
"""Each star is named after a preset that earns it."""


class Star(NamedTuple):
    """A star, or the game that would earn it."""

    opponent: str
    rules: str


def stars(results: Iterable[Result]) -> set[Star]:
    """The stars won. Any win earns the first, and a win at a larger table earns them from every opponent."""
    return {star for result in results if result.rated for star in _stars_for(result)}


def hollow_stars(results: Sequence[Result]) -> set[Star]:
    """The stars that have been won only in practice."""
    return {star for result in results if result.full_length for star in _stars_for(result)} - stars(results)


def next_rung(results: Sequence[Result]) -> Star:
    """The opponent above the strongest one beaten, if only in practice. At the top, the easiest star left."""
    won = stars(results)
    beaten = max((OPPONENTS.index(star.opponent) for star in won | hollow_stars(results)), default=-1)
    upward = [Star(name, "standard") for name in OPPONENTS[beaten + 1 :]]
    every = [Star(name, rules) for rules in STAR_RULES for name in OPPONENTS]
    return next((star for star in upward + every if star not in won), Star(OPPONENTS[-1], "standard"))


def wins_and_games(results: Iterable[Result], opponent: str) -> tuple[int, int]:
    """How many rated games the player has won with an opponent at the table, and how many they played."""
    games = [result for result in results if opponent in result.opponents and result.rated]
    return sum(bool(result.winners) for result in games), len(games)


def _stars_for(result: Result) -> set[Star]:
    if not result.winners:
        return set()
    rules = result.rule_set
    advanced = rules.draw and rules.deck == "bank"
    kind = "actions" if rules.actions else "advanced" if advanced else "standard"
    return {Star(name, each) for name in result.opponents for each in ("standard", kind)}
