"""What the player's own finished games add up to: against the bots, and between the same people."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from ..opponents import OPPONENTS, opponent_of
from ..play.seating import YOU, unnamed
from .saved import SavedGame


class Tally(NamedTuple):
    """The games of one rule set against one opponent."""

    rules: str
    opponent: str
    """The strongest at the table."""
    played: int
    won: int
    assisted: int


class RunningScore(NamedTuple):
    """The games between the same people, at one device or several."""

    played: int
    wins: dict[str, int]
    """By name, most first. A shared win counts for each winner."""


def tallies(games: Iterable[SavedGame]) -> list[Tally]:
    """Count the games that one person played against opponents, weakest opponent first."""
    groups: dict[tuple[int, str], list[SavedGame]] = defaultdict(list)
    for game in _counting(games):
        ranks = [OPPONENTS.index(name) for player in game.players if (name := opponent_of(player.level))]
        if game.people and len(ranks) == len(game.players) - 1:
            groups[max(ranks), game.rules].append(game)
    return [
        Tally(
            rules,
            OPPONENTS[rank],
            played=len(group),
            won=sum(game.people[0] in game.winners for game in group),
            assisted=sum(game.assisted for game in group),
        )
        for (rank, rules), group in sorted(groups.items())
    ]


def running_scores(games: Iterable[SavedGame]) -> list[RunningScore]:
    """A score for each group of people, in the order of their first game in the list.

    People are known by their names, whatever their seats and however they capitalised them.
    """
    groups: dict[frozenset[str], list[SavedGame]] = defaultdict(list)
    for game in _counting(games):
        if len(game.people) > 1:
            groups[frozenset(name.casefold() for name in _people(game).values())].append(game)
    return [_running_score(group) for group in groups.values()]


def _running_score(games: list[SavedGame]) -> RunningScore:
    winners = [
        name.casefold() for game in games for seat, name in _people(game).items() if seat in game.winners
    ]
    wins = {name: winners.count(name.casefold()) for name in _people(games[0]).values()}
    return RunningScore(len(games), dict(sorted(wins.items(), key=lambda item: -item[1])))


def _people(game: SavedGame) -> dict[int, str]:
    """The people's names by seat. The owner is the same person in any seat, even without a name."""
    names = {seat: game.players[seat].name for seat in game.people}
    if game.you is not None and names[game.you] == unnamed(game.you) and YOU not in names.values():
        names[game.you] = YOU
    return names


def _counting(games: Iterable[SavedGame]) -> list[SavedGame]:
    """The player's own finished games. Of several endings to one game, only the first is counted."""
    finished = [game for game in games if game.winners and game.own_play]
    first = {game.setup_text: game for game in sorted(finished, key=lambda game: game.identity, reverse=True)}
    return [game for game in finished if first[game.setup_text] is game]
