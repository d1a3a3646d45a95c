"""How the player has done against the bots."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from ..opponents import OPPONENTS, opponent_of
from .saved import SavedGame


@dataclass(frozen=True, slots=True)
class Tally:
    """The finished games of one rule set against one level."""

    rules: str
    level: str
    """The strongest bot at the table."""
    played: int
    won: int
    assisted: int


def tallies(games: Iterable[SavedGame]) -> list[Tally]:
    """Count the finished games that one person played against bots."""
    groups: dict[tuple[str, int], list[SavedGame]] = defaultdict(list)
    for game in games:
        levels = [OPPONENTS.index(name) for player in game.players if (name := opponent_of(player.level))]
        if game.winners and not game.watched and len(levels) == len(game.players) - 1:
            groups[game.rules, max(levels)].append(game)
    return [
        Tally(
            rules,
            OPPONENTS[level],
            played=len(group),
            won=sum(any(not game.players[seat].level for seat in game.winners) for game in group),
            assisted=sum(game.assisted for game in group),
        )
        for (rules, level), group in sorted(groups.items())
    ]
