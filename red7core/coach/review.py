"""A game looked back on: one player's chances turn by turn, their mistakes, their accuracy and their luck."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from ..bots.analysis import Option, analysing, game_chances
from ..events import Drew, Moved, RoundBegan, TurnEnded
from ..game import Game
from ..jobs import result_of
from ..language.players import Roster
from ..message import Message, Text, _, ngettext
from ..moves import Kind, Move
from ..rules import check_seat
from ..view import View
from .explain import diagnosing
from .grading import Decision, Grade, accuracy_of, appraise, decisions, grade_of, loss_between
from .reasons import Reason
from .themes import Theme

_TURNS_SHOWN = 3
_AVERAGE_LUCK = 0.05  # Of game chance, either way.


@dataclass(frozen=True, slots=True)
class Point:
    """One decision of the player's: a turn, the part of one before or after a 3's draw, or resigning."""

    index: int
    """How many of the game's moves precede it."""
    view: View = field(repr=False)
    """What the player knew."""
    chance: float
    """The chance of winning the game before it, with the best play."""
    played: Option | None
    """None if the player resigned."""
    best: tuple[Option, ...] = ()
    """The three best turns, or as many as there were."""
    why: Reason | None = None
    """What is better about the best turn, if this one has a grade."""
    theme: Theme | None = None
    """The kind of mistake, if it has a grade and a theme is true of it."""
    forced: bool = False
    mattered: bool = True
    """It was a real choice, and so counts towards accuracy."""
    luck: float = 0.0
    """At the player's first turn of a round, the game chance that the deal brought or took."""

    @property
    def round(self) -> int:
        """The round that it belongs to."""
        return self.view.round

    @property
    def mid_turn(self) -> bool:
        """Whether it goes on from a 3, so that `end` alone is not giving up."""
        return bool(self.view.turn and self.view.turn.moves)

    @property
    def moves(self) -> tuple[Move, ...]:
        """What was played."""
        return self.played.moves if self.played else ()

    @property
    def played_chance(self) -> float:
        """The chance of winning the game after it."""
        return self.played.game_chance if self.played else 0.0

    @property
    def loss(self) -> int:
        """The percentage points of game chance that it gave away."""
        return loss_between(self.chance, self.played_chance)

    @property
    def grade(self) -> Grade | None:
        """How bad it was."""
        noise = self.played.noise if self.played else 0
        return grade_of(self.chance, self.played_chance, self.view.rules, noise)

    @property
    def better(self) -> tuple[Move, ...]:
        """The best turn, if this one has a grade."""
        return self.best[0].moves if self.grade and self.best else ()


@dataclass(frozen=True, slots=True)
class Review:
    """The points so far, and what they add up to."""

    points: tuple[Point, ...] = ()
    rounds: tuple[int, ...] = ()
    """The round of each point that there will be."""
    done: bool = False

    @property
    def total(self) -> int:
        """How many points there will be."""
        return len(self.rounds)

    @property
    def accuracy(self) -> float | None:
        """From 0 to 1: the mean over the real choices. None if there was none."""
        scores = [accuracy_of(point.loss, point.view.rules) for point in self.points if point.mattered]
        return sum(scores) / len(scores) if scores else None

    @property
    def luck_of_deals(self) -> float:
        """The game chance that the deals brought, or if negative took."""
        return sum(point.luck for point in self.points)

    @property
    def main_theme(self) -> Theme | None:
        """The theme that cost most."""
        lost: Counter[Theme] = Counter()
        for point in self.points:
            if point.theme:
                lost[point.theme] += point.loss
        return max(lost, key=lost.__getitem__, default=None)

    def with_point(self, point: Point | None) -> Review:
        """The review with one more point. With None, this very review."""
        return replace(self, points=(*self.points, point)) if point else self

    def count(self, grade: Grade) -> int:
        """How many points have a grade."""
        return sum(point.grade is grade for point in self.points)

    @property
    def luck(self) -> Message:
        """How good the deals were, in words."""
        if abs(self.luck_of_deals) < _AVERAGE_LUCK:
            return _("The cards dealt were about average.")
        if self.luck_of_deals > 0:
            return _("The cards dealt were better than average.")
        return _("The cards dealt were worse than average.")

    @property
    def skill(self) -> Message:
        """How well they were played, in words."""
        if graded := sum(map(self.count, Grade)):
            return ngettext(
                "{count} choice could have been better.", "{count} choices could have been better.", graded
            )
        return _("No choice made a difference.") if self.accuracy is None else _("No mistakes.")


def reviewing(game: Game, seat: int) -> Iterator[Review]:
    """A job that reviews a seat's play. The review grows point by point, and the last one is `done`."""
    check_seat(seat, len(game.names))
    review = Review(rounds=tuple(_rounds_of_points(game, seat)))
    yield review
    roster = Roster(game.setup.players)
    names = [roster.name(other) for other in game.table.seats]
    for decision in decisions(next(game.history()), game.moves):
        if decision.before.to_move != seat:
            yield review
            continue
        fresh_deal = not review.points or review.points[-1].round < decision.before.table.round
        for point in _judge(decision, names, fresh_deal=fresh_deal):
            yield (review := review.with_point(point))
    if game.resigned == seat:
        for point in _judge_resigning(game, seat, review):
            yield (review := review.with_point(point))
    yield replace(review, done=True)


class SharedReview:
    """A review that several screens can ask for. Iterating over it is a job that goes on where it stopped."""

    def __init__(self, game: Game, seat: int) -> None:
        self.latest = Review()
        self._job = reviewing(game, seat)

    def __iter__(self) -> Iterator[Review]:
        yield self.latest
        for review in self._job:
            self.latest = review
            yield review
        yield self.latest  # Another reader may have finished the work meanwhile.


@lru_cache(maxsize=1)
def shared_review(game: Game, seat: int) -> SharedReview:
    """The review of the game that was last asked for, so that its accuracy and its chart cost one search."""
    return SharedReview(game, seat)


def _rounds_of_points(game: Game, seat: int) -> Iterator[int]:
    """The round of each point to come. The events tell at once what replaying the game would find slowly."""
    number, just_played = 0, False
    for event in game.events:
        match event:
            case RoundBegan():
                number = event.round
            case Moved():
                just_played = event.move.kind is Kind.PLAY
            case TurnEnded() if event.seat == seat:
                yield number
            case Drew(card=None) if event.seat == seat and just_played:  # A 3 drew an unseen card.
                yield number
    if game.resigned == seat:
        yield number


def _judge(decision: Decision, names: Sequence[Text], *, fresh_deal: bool) -> Iterator[Point | None]:
    view, theme, why = decision.view, None, None
    appraisal = yield from result_of(appraise(decision))
    if appraisal.grade:
        theme, why = yield from result_of(diagnosing(view, appraisal.options, appraisal.played, names))
    yield Point(
        index=len(decision.before.moves),
        view=view,
        chance=appraisal.best.game_chance,
        played=appraisal.played,
        best=appraisal.leading_options(_TURNS_SHOWN),
        why=why,
        theme=theme,
        forced=appraisal.forced,
        mattered=appraisal.mattered,
        luck=appraisal.best.game_chance - _chance_before_deal(view) if fresh_deal else 0.0,
    )


def _judge_resigning(game: Game, seat: int, review: Review) -> Iterator[Point | None]:
    """Resigning gives away the whole chance that the player had. It is not a turn, so accuracy ignores it."""
    view = replace(game, winners=(), resigned=None, events=game.events[:-1]).view(seat)
    if view.turn:
        options = yield from result_of(analysing(view))
        chance = options[0].game_chance
    elif review.points and review.points[-1].round == view.round:
        chance = review.points[-1].played_chance
    else:
        chance = _chance_before_deal(view)
    yield Point(len(game.moves), view, chance, played=None, mattered=False)


def _chance_before_deal(view: View) -> float:
    return game_chances(view.rules, view.scores, len(view.banked))[view.seat]
