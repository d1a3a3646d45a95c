"""Looking through a review: which turn is chosen, and what is shown and said of it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ..coach.phrases import advice, percent
from ..coach.review import Point, Review, reviewing
from ..game import Game
from ..language.english import plural, uncapitalised
from ..language.players import Roster
from .prompt import Prompt
from .scene import Scene, Viewpoint, compose

GRADE_SIGNS = {"inaccuracy": "?!", "mistake": "?", "blunder": "??"}


class ReviewBrowser:
    """One person's review of one game. It can be left and come back to while it grows."""

    def __init__(self, game: Game, seat: int) -> None:
        self.game, self.seat = game, seat
        self.review = Review((), 0)
        self.chosen: int | None = None
        """The point on show; None for the overview."""
        self.stopped = False
        self._work = reviewing(game, seat)
        self._history = list(game.history())

    @property
    def point(self) -> Point | None:
        """The point on show."""
        return None if self.chosen is None else self.review.points[self.chosen]

    @property
    def mistakes(self) -> list[int]:
        """The graded points."""
        return [index for index, point in enumerate(self.review.points) if point.grade]

    @property
    def chances(self) -> list[float]:
        """The chart's values: one for each point so far, and at last the result."""
        result = [(self.seat in self.game.winners) / len(self.game.winners)] if self.review.done else []
        return [point.chance for point in self.review.points] + result

    def growing(self) -> Iterator[bool]:
        """Go on with the review a little at a time, saying each time whether there is more to show."""
        for review in self._work:
            news, self.review = review is not self.review, review
            yield news

    def choose(self, index: int) -> None:
        """Show a point, or the nearest that there is. Before the first lies the overview."""
        self.chosen = min(index, len(self.review.points) - 1) if index >= 0 and self.review.points else None

    def step(self, direction: int) -> None:
        """Show the next or the previous point."""
        self.choose((-1 if self.chosen is None else self.chosen) + direction)

    def choose_next_mistake(self) -> None:
        """Show the next graded point, going round at the end."""
        later = [index for index in self.mistakes if self.chosen is None or index > self.chosen]
        self.chosen = next(iter(later or self.mistakes), self.chosen)

    def scene(self, viewpoint: Viewpoint) -> Scene:
        """The table as the player saw it at the chosen point, with the better turn's cards marked."""
        point = self.point
        view = self._history[point.index if point else 0].view(self.seat)
        better = {move.card for move in point.better if move.card} if point else set()
        viewpoint = replace(viewpoint, near=self.seat, hands={self.seat: view.hand}, hinted=better)
        return compose(view, Roster(self.game.setup.players, self.seat), viewpoint)

    def prompt(self) -> Prompt:
        """The verdict on the chosen point, or on the whole game."""
        point, review = self.point, self.review
        if point is None:
            if review.done and self.mistakes:
                heading = f"{plural(len(self.mistakes), 'turn')} could have been better."
                return Prompt(heading, "Press Next mistake, or choose a point on the chart.")
            if review.done:
                return Prompt("No mistakes.", "Choose a point on the chart to see that turn.")
            progress = f"{len(review.points)} of {review.total} turns so far."
            return Prompt("Review stopped." if self.stopped else "Reviewing…", progress)
        played = f"You chose to {uncapitalised(advice(point.played, mid_turn=point.mid_turn))}."
        if point.grade:
            better = f"Better: {uncapitalised(advice(point.better, mid_turn=point.mid_turn))}."
            return Prompt(f"{point.grade.title()}.", f"{played} {better} {point.why}", alarm=True)
        verdict = "It was forced." if point.forced else "That was sound."
        return Prompt(f"{percent(point.chance)} to win the game.", f"{played} {verdict}")


def moment(point: Point) -> str:
    """A graded point, in a line for a list."""
    fall = f"from {percent(point.chance)} to {percent(point.chance - point.loss)}"
    return f"Round {point.round}: {point.grade}, {fall}"
