"""The race to the target: how near each player is, and what a round means for it."""

from collections.abc import Sequence
from typing import NamedTuple

from ..events import RoundWon
from ..language.players import YOU
from ..message import Text, _, ngettext

USUAL_ROUND = 12
"""Half of all rounds score this much or more, so a player who lacks no more is within reach of the target."""
BIG_ROUND = 16
"""About one round in four scores this much or more."""


class Runner(NamedTuple):
    """One player's place in the race."""

    score: int
    target: int
    gain: int = 0
    """What they would add if they took the round as it stands."""
    scored: int = 0
    """What they have just added, which is part of the score."""

    @property
    def needs(self) -> int:
        """The points that they lack."""
        return max(self.target - self.score, 0)

    @property
    def within_reach(self) -> bool:
        """Whether an ordinary round would win them the game."""
        return self.score > 0 and 0 < self.needs <= USUAL_ROUND

    @property
    def would_win(self) -> bool:
        """Whether taking the round as it stands would win them the game."""
        return 0 < self.needs <= self.gain

    @property
    def label(self) -> Text:
        """The score, for a screen reader."""
        return _("Score: {score} of {target}", score=self.score, target=self.target)

    @property
    def prospect(self) -> Text:
        """What the round would bring."""
        if self.would_win:
            # Translators: taking the round now would win the whole game. It has room for about 14 letters.
            return _("would win the game")
        # Translators: what a palette is worth now. It has room for about 14 letters.
        return _("would score {number}", number=self.gain) if self.gain else ""

    @property
    def warning(self) -> Text:
        """How little they lack, once that matters."""
        if not self.within_reach:
            return ""
        # Translators: a round of so many points would win the game.
        return ngettext("{count} wins the game", "{count} wins the game", self.needs)

    def share(self, points: int) -> float:
        """Some points as a part of the way to the target."""
        return min(points / self.target, 1)


def takes_the_lead(won: RoundWon) -> bool:
    """Whether a round's winner has passed somebody to come first."""
    best_other = max(score for seat, score in enumerate(won.scores) if seat != won.seat)
    return won.scores[won.seat] - won.points < best_other < won.scores[won.seat]


def comes_within_reach(won: RoundWon, target: int) -> bool:
    """Whether a round has brought its winner to where the next may win them the game."""
    score = won.scores[won.seat]
    return Runner(score, target).within_reach and not Runner(score - won.points, target).within_reach


def match_point(runners: Sequence[tuple[Text, Runner]]) -> Text:
    """Who may win the game with the coming round, if anybody."""
    near = [(name, runner) for name, runner in runners if runner.within_reach]
    if len(near) > 1:
        return _("This round can decide the game.")
    for name, runner in near:
        if name == YOU:
            return _("Match point: you need {number} more to win the game.", number=runner.needs)
        return ngettext(
            "Match point for {name}: {count} more wins the game.",
            "Match point for {name}: {count} more win the game.",
            runner.needs,
            name=name,
        )
    return ""
