"""The result of a game against the opponents. It outlives the game, so deleting a game changes nothing.

A deal has one result, that of the first game finished on it. Knowing the cards therefore earns nothing,
and a game that arrives twice, from two tabs or two backups, counts once.
"""

from functools import lru_cache
from typing import NamedTuple

from ..game import Game
from ..opponents import OPPONENTS, opponent_of
from ..rules import PLAYER_COUNTS, Rules, parse_rules

_rules_named = lru_cache(parse_rules)  # A rating reads the rules of every result.


class Result(NamedTuple):
    """How one game went for the player. Results sort by the time that they ended."""

    ended: str
    """In ISO 8601, like `started`."""
    started: str
    seed: int
    rules: str
    opponents: tuple[str, ...]
    winners: int
    """How many shared the win, if the player was one of them; 0 for a loss."""
    margin: int
    """The player's points less those of the best opponent."""
    assisted: bool
    """It was practice: a win earns only a hollow star, and the player now knows the deal."""
    achievements: tuple[str, ...] = ()

    @property
    def rule_set(self) -> Rules:
        """The rules that the game was played by."""
        return _rules_named(self.rules)

    @property
    def seen_to_end(self) -> bool:
        """Whether `ended` is true. In a result that was worked out later, the start stands in for it."""
        return self.ended != self.started

    @property
    def full_length(self) -> bool:
        """Whether it was played to the usual target, as the games that measured the opponents were."""
        rules = self.rule_set
        return rules.scoring and rules.at_table(len(self.opponents) + 1).target is None

    @property
    def rated(self) -> bool:
        """Whether it counts for the rating and the stars."""
        return self.full_length and not self.assisted


def checked(result: Result) -> Result:
    """Raise ValueError unless a stored result is one that a game can have."""
    seats, known = len(result.opponents) + 1, set(result.opponents) <= set(OPPONENTS)
    if not (result.rule_set and known and seats in PLAYER_COUNTS and 0 <= result.winners <= seats):
        raise ValueError(result)
    return result


def opponents_in(game: Game) -> tuple[str, ...]:
    """The opponents at the table, if one person plays them on a seed's deal, and else nothing."""
    players = game.setup.players
    found = tuple(filter(None, (opponent_of(player.level) for player in players)))
    alone = len(game.setup.people) == 1 and len(found) == len(players) - 1
    return found if alone and not (game.setup.position or game.setup.shuffles) else ()


def result_of(game: Game, ended: str) -> Result | None:
    """A finished game's result, unless it is of a kind that has none."""
    from .achievements import achieved  # The home screen reads results, and has no need of this.

    setup, opponents = game.setup, opponents_in(game)
    if not (game.winners and opponents):
        return None
    (you,) = setup.people
    return Result(
        ended,
        setup.started,
        setup.seed,
        str(setup.rules),
        opponents,
        winners=len(game.winners) if you in game.winners else 0,
        margin=margin(game, you),
        assisted=game.assisted,
        achievements=() if game.assisted else achieved(game, you),
    )


def margin(game: Game, seat: int) -> int:
    """A seat's lead in points. Resigning concedes the target, so that nobody can stop while ahead."""
    scores = game.table.scores
    best_other = max(score for other, score in enumerate(scores) if other != seat)
    conceded = game.resigned == seat and game.setup.rules.scoring
    return scores[seat] - (game.setup.rules.target_for(len(scores)) if conceded else best_other)


def first_of(one: Result, other: Result) -> Result:
    """Which of two results of one deal stands: the earlier, but never a guessed time before a true one."""
    return min(one, other, key=lambda result: (not result.seen_to_end, result))
