"""A game looked back on: one player's chances turn by turn, their mistakes, and their luck."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import ClassVar

from ..bots.analysis import game_chances
from ..events import TurnEnded
from ..game import Game
from ..language.english import listing, plural, uncapitalised
from ..moves import Move
from ..rules import check_seat
from ..view import View
from .exercise import Verdict
from .grading import THRESHOLDS, Appraisal, Decision, appraising, decisions
from .phrases import advice, percent
from .reasons import contrasting, recommending
from .work import Work, showing

_AVERAGE_LUCK = 5  # Points of game chance, either way.


@dataclass(frozen=True, slots=True)
class Point:
    """One turn of the player's. A 3 that draws an unseen card splits its turn into two points."""

    index: int
    """How many of the game's moves precede it."""
    round: int
    chance: float
    """The chance of winning the game before it, with the best play."""
    played: tuple[Move, ...]
    loss: float
    """The game chance that it gave away; 0 if that is within the sampling noise."""
    grade: str | None
    """`inaccuracy`, `mistake` or `blunder`."""
    forced: bool
    better: tuple[Move, ...]
    """The best turn, if this one has a grade."""
    why: str
    """What is better about it."""
    luck: float = 0.0
    """At the player's first turn of a round, the game chance that the deal brought or took."""
    mid_turn: bool = False
    """It goes on from a 3, so `end` alone is not giving up."""


@dataclass(frozen=True, slots=True)
class Review:
    """The points so far, and what they add up to."""

    points: tuple[Point, ...]
    total: int
    """How many points there will be."""
    done: bool = False

    @property
    def luck_points(self) -> float:
        """The points of game chance that the deals brought, or if negative took."""
        return 100 * sum(point.luck for point in self.points)

    @property
    def lost_points(self) -> float:
        """The points of game chance that the player's turns gave away."""
        return 100 * sum(point.loss for point in self.points)

    @property
    def luck(self) -> str:
        """How good the deals were."""
        if not self.points:
            return "No deal to weigh."
        deals = "deals were" if self.points[-1].round > self.points[0].round else "deal was"
        points = round(self.luck_points)
        if abs(points) < _AVERAGE_LUCK:
            return f"Your {deals} about average."
        kind, did = ("better", "raised") if points > 0 else ("worse", "lowered")
        return f"Your {deals} {kind} than average, and {did} your chances by {abs(points)} percentage points."

    @property
    def skill(self) -> str:
        """How well they were played."""
        if not self.points:
            return "No turn to grade."
        choices = [point.grade for point in self.points if not point.forced]
        if not choices:
            return "All your turns were forced."
        faults = [_counted(choices.count(grade), grade) for grade in THRESHOLDS if grade in choices]
        if not faults:
            return f"You had {plural(len(choices), 'choice')}, and made no mistake."
        points = round(self.lost_points)
        cost = plural(points, "percentage point") if points else "under 1 percentage point"
        made = f"You had {plural(len(choices), 'choice')}, and made {listing(faults)}."
        return f"{made} Added up, your turns gave away {cost}."


@dataclass(frozen=True, slots=True)
class Retry:
    """An exercise that sets a player back at one of their turns."""

    game: Game
    brief: str
    title: ClassVar[str] = "Try again"
    open_hands: ClassVar[bool] = False

    def judging(self, before: Game, turn: tuple[Move, ...]) -> Iterator[Verdict | None]:
        """Accept any turn that a review would not grade."""
        praise = ""
        for decision in decisions(before, turn):
            appraisal = yield from appraising(decision)
            if appraisal.grade:
                yield Verdict(False, _shortcoming(appraisal))
                return
            praise = praise or (yield from _praising(decision.view, appraisal))
        yield Verdict(True, praise, solved=True)


def reviewing(game: Game, seat: int) -> Iterator[Review]:
    """Review a seat's play, a little work at a time. The review grows, and the last one is `done`."""
    check_seat(seat, len(game.names))
    review = Review((), sum(isinstance(event, TurnEnded) and event.seat == seat for event in game.events))
    own = []
    for decision in decisions(Game.begin(game.setup), game.moves):
        if decision.before.to_move == seat:
            own.append(decision)
        yield review
    review = Review((), len(own))
    for decision in own:
        fresh_deal = not review.points or review.points[-1].round < decision.before.table.round
        point = yield from showing(review, _marking(decision, fresh_deal=fresh_deal))
        review = replace(review, points=(*review.points, point))
    yield replace(review, done=True)


def retry(game: Game, point: Point) -> Retry:
    """The exercise of playing a reviewed turn again."""
    did = advice(point.played, mid_turn=point.mid_turn)
    ask = "Find a better turn." if point.grade else "Can you find a turn as good?"
    before = next(islice(game.history(), point.index, None))
    return Retry(before, f"In the game, you chose to {uncapitalised(did)}. {ask}")


def _marking(decision: Decision, *, fresh_deal: bool) -> Work[Point]:
    view, appraisal = decision.view, (yield from appraising(decision))
    best, grade = appraisal.best, appraisal.grade
    before_deal = game_chances(view.rules, view.scores, len(view.banked))[view.seat]
    return Point(
        index=len(decision.before.moves),
        round=view.round,
        chance=best.game_chance,
        played=decision.moves,
        loss=appraisal.clear_loss,
        grade=grade,
        forced=appraisal.forced,
        better=best.moves if grade else (),
        why=(yield from contrasting(view, appraisal.options, appraisal.played)) if grade else "",
        luck=best.game_chance - before_deal if fresh_deal else 0.0,
        mid_turn=bool(decision.before.turn.moves),
    )


def _counted(count: int, grade: str) -> str:
    return f"{count} inaccuracies" if count > 1 and grade == "inaccuracy" else plural(count, grade)


def _praising(view: View, appraisal: Appraisal) -> Work[str]:
    if appraisal.played is appraisal.best:
        return f"That is the best turn. {(yield from recommending(view, appraisal.options))}"
    chance = percent(appraisal.played.game_chance)
    return f"That is nearly as good as the best turn: it wins the game about {chance} of the time."


def _shortcoming(appraisal: Appraisal) -> str:
    if appraisal.played.gives_up and not appraisal.best.gives_up:
        return "That puts you out, and it is better to play on."
    yours, best = percent(appraisal.played.game_chance), percent(appraisal.best.game_chance)
    return f"That wins the game about {yours} of the time. Another turn reaches {best}."
