"""Playing a reviewed turn again."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from ..bots.analysis import analysing
from ..errors import Red7Error
from ..game import Game
from ..jobs import result_of
from ..language.players import Roster
from ..language.turns import as_played
from ..language.words import percent, sentences
from ..message import Text, _, pgettext
from ..moves import Move
from .exercise import Verdict
from .explain import reason_for_best
from .grading import appraise, decisions, loss_between
from .reasons import Reason
from .themes import WORDS, Theme


@dataclass(frozen=True)
class FoundBest(Reason):
    """The second try is the best turn."""

    because: Reason

    def words(self) -> Text:
        return sentences(_("That is the best turn."), self.because.words())


@dataclass(frozen=True)
class ShortOfBest(Reason):
    """The second try is not the best turn, though it may be near enough."""

    chance: float
    best: float

    def words(self) -> Text:
        return _(
            "That wins the game about {chance} of the time. The best turn reaches {best}.",
            chance=percent(self.chance),
            best=percent(self.best),
        )


@dataclass(frozen=True, slots=True)
class SecondTry:
    """An exercise that sets a player back at one of their turns."""

    game: Game
    brief: Text
    title: Text
    open_hands: ClassVar[bool] = False

    def solving(self, before: Game) -> Iterator[tuple[Move, ...] | None]:
        """The turn that a hint and the review name."""
        options = yield from result_of(analysing(before.view(before.to_move)))
        yield options[0].moves

    def judging(self, before: Game, turn: tuple[Move, ...]) -> Iterator[Verdict | None]:
        """Accept any turn that a review would not grade."""
        praise: list[Reason] = []
        for decision in decisions(before, turn):
            appraisal = yield from result_of(appraise(decision))
            reason: Reason = ShortOfBest(appraisal.played.game_chance, appraisal.best.game_chance)
            if appraisal.grade:
                yield Verdict(False, reason)
                return
            if not loss_between(appraisal.best.game_chance, appraisal.played.game_chance):
                # The review calls each turn with the best figure the best, so the reason is this turn's own.
                others = [option for option in appraisal.options if option is not appraisal.played]
                names = Roster(before.setup.players).names
                ranked = [appraisal.played, *others]
                because = yield from result_of(reason_for_best(decision.view, ranked, names))
                reason = FoundBest(because)
            praise.append(reason)
        # A 3 splits a turn in two, and the turn is the best only if both parts are.
        shortfalls = [reason for reason in praise if isinstance(reason, ShortOfBest)]
        yield Verdict(True, (shortfalls or praise)[0], solved=True)


def second_try(game: Game, index: int, theme: Theme | None = None) -> SecondTry:
    """The exercise of making again the decision that follows so many of a game's moves."""
    for decision in decisions(next(game.history()), game.moves):
        if len(decision.before.moves) == index:
            played = as_played(decision.moves, mid_turn=bool(decision.before.turn.moves))
            title = WORDS[theme].name if theme else pgettext("a heading", "Second try")
            return SecondTry(decision.before, sentences(_("Find the best turn."), played), title)
    raise Red7Error(_("This game has no such turn."))
