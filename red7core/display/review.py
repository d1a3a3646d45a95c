"""Looking through a review: which turn is chosen, and what is shown and said of it."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import pairwise

from ..bots.analysis import Option
from ..cards import Card
from ..coach.explain import certainty
from ..coach.grading import Grade
from ..coach.review import Point, Review, shared_review
from ..coach.themes import WORDS
from ..game import Game
from ..language.log import game_result
from ..language.players import Roster
from ..language.turns import as_played, instructions
from ..language.words import percent, sentences
from ..message import Message, Text, _, pgettext
from ..moves import END, Kind, Move
from .hints import cards_in, game_chance
from .prompt import Prompt
from .scene import Scene, Viewpoint, compose

GRADE_SIGNS = {Grade.BLUNDER: "??", Grade.MISTAKE: "?", Grade.INACCURACY: "?!"}
_STEP_LABELS = {
    Kind.PLAY: pgettext("under a small card, in up to 6 letters", "play"),
    Kind.DISCARD: pgettext("under a small card, in up to 6 letters", "rule"),
    Kind.TO_DECK: pgettext("under a small card, in up to 6 letters", "deck"),
    Kind.DRAW: pgettext("under a small card, in up to 6 letters", "draw"),
}


@dataclass(frozen=True, slots=True)
class Candidate:
    """One of the best turns at a point, or the turn that was played there."""

    moves: tuple[Move, ...]
    chance: float
    words: Text
    goes_out: bool
    best: bool
    played: bool
    certain: bool
    counting: Text
    """What shows that it is certain to take the round."""


class ReviewBrowser:
    """A place in one seat's review of a game. The review may still be growing."""

    def __init__(self, game: Game, seat: int, you: int | None) -> None:
        self.game, self.seat = game, seat
        self.roster = Roster(game.setup.players, you)
        self.job = shared_review(game, seat)
        self.place = 0
        """0 for the overview, or the chosen point, counted from 1. The review may not have reached it yet."""
        self.compared: int | None = None
        """Which of the point's candidates the reader has asked about."""
        self.answered = False
        """Whether the reader has tried the chosen point again, or asked for its answer."""

    @property
    def review(self) -> Review:
        """As far as it has come."""
        return self.job.latest

    @property
    def point(self) -> Point | None:
        """The point on show."""
        points = self.review.points
        return points[self.place - 1] if 0 < self.place <= len(points) else None

    @property
    def mistakes(self) -> list[int]:
        """The places of the graded points."""
        return [place for place, point in enumerate(self.review.points, 1) if point.grade]

    @property
    def next_mistake(self) -> int:
        """The place of the next graded point, going round at the end."""
        later = [place for place in self.mistakes if place > self.place]
        return next(iter(later or self.mistakes), self.place)

    @property
    def can_retry(self) -> bool:
        """Whether the point on show was a choice between turns."""
        return bool(self.point and self.point.played and not self.point.forced)

    @property
    def withholding(self) -> bool:
        """Whether the point on show is a mistake whose answer waits for a second try."""
        return bool(self.point and self.point.better and not self.answered)

    def go_to(self, place: int) -> None:
        """Show a place, or the nearest that there is."""
        place = max(0, min(place, len(self.review.points)))
        if place != self.place:
            self.place, self.compared, self.answered = place, None, False

    def chances(self) -> list[float]:
        """The chart's values: one for each point so far, and at last the result."""
        winners = self.game.winners
        result = [(self.seat in winners) / len(winners)] if self.review.done and winners else []
        return [point.chance for point in self.review.points] + result

    def round_starts(self) -> dict[int, int]:
        """For each round on the chart, how many points come before it. Empty if there is only one round."""
        starts = {now: at for at, (last, now) in enumerate(pairwise((0, *self.review.rounds))) if now != last}
        return starts if len(starts) > 1 else {}

    def whose(self, *, watched: bool) -> Message:
        """A heading that says whose turns are under review."""
        if self.seat == self.roster.you:
            return _("Your turns")
        name = self.roster.name(self.seat)
        return _("{name}'s turns, in a shared game", name=name) if watched else _("{name}'s turns", name=name)

    def chart_title(self) -> Message:
        """It says whose game this is, since the chart is always in sight."""
        if self.seat == self.roster.you:
            return _("Your chance of winning")
        return _("{name}'s chance of winning", name=self.roster.name(self.seat))

    def candidates(self) -> list[Candidate]:
        """The three best turns at the chosen point, then the one played if it is not among them.

        While the answer is withheld, there is only the one played.
        """
        point = self.point
        if not point or not point.played:
            return []
        options = point.best if point.played in point.best else (*point.best, point.played)
        return [
            Candidate(
                option.moves,
                option.game_chance,
                instructions(option.moves, mid_turn=point.mid_turn),
                goes_out=option.gives_up,
                best=option is options[0],
                played=option == point.played,
                certain=option.certain,
                counting=self._counting(point, option),
            )
            for option in ((point.played,) if self.withholding else options)
        ]

    def scene(self, viewpoint: Viewpoint) -> Scene:
        """The table as the player saw it, with the cards of the turn under discussion marked."""
        point = self.point
        view = point.view if point else Game.begin(self.game.setup).view(self.seat)
        moves = (point.moves if self.withholding else point.better or point.moves) if point else ()
        if self.compared is not None:
            moves = self.candidates()[self.compared].moves
        viewpoint = viewpoint._replace(near=self.seat, hands={self.seat: view.hand}, hinted=cards_in(moves))
        return compose(view, self.roster, viewpoint)

    def prompt(self) -> Prompt:
        """The verdict on the chosen point, or on the whole game."""
        point = self.point
        if point is None:
            return self._overview()
        if self.compared is not None:
            candidate = self.candidates()[self.compared]
            return Prompt(candidate.words, sentences(game_chance(candidate.chance), candidate.counting))
        played = (
            as_played(point.moves, mid_turn=point.mid_turn)
            if point.played
            else _("The game was resigned here.")
        )
        if not point.grade:
            heading = (
                _("No real choice.")
                if point.forced
                else _("Close to the best.")
                if point.loss
                else _("The best choice.")
            )
            more = self._counting(point, point.played) if point.played else game_chance(point.chance)
            return Prompt(heading, sentences(played, more))
        if not point.why:
            return Prompt(graded(point), played, alarm=True)
        theme = _("{title}.", title=theme_name(point)) if point.theme else ""
        if self.withholding:
            text = sentences(graded(point) if theme else "", played, _("Can you find a better turn?"))
        else:
            # Translators: {turn} is one or more whole sentences, such as "Play the red 5."
            better = _("Better: {turn}", turn=instructions(point.better, mid_turn=point.mid_turn))
            text = sentences(better, point.why.words())
        return Prompt(theme or graded(point), text, alarm=True)

    def _counting(self, point: Point, option: Option) -> Text:
        reason = certainty(point.view, option, self.roster.names)
        return reason.words() if reason else ""

    def _overview(self) -> Prompt:
        if not self.review.done:
            return Prompt(_("Reviewing…"))
        result = game_result(self.game.view(self.seat), self.roster) if self.game.winners else ""
        theme = self.review.main_theme
        # Translators: {theme} is a kind of mistake, such as "Folding late".
        costliest = _("What cost most: {theme}.", theme=WORDS[theme].name) if theme else ""
        return Prompt(sentences(self.review.skill, costliest), sentences(result, self.review.luck))


def theme_name(point: Point) -> Text:
    """The kind of mistake that a point is, if it is of any."""
    return WORDS[point.theme].name if point.theme else ""


def graded(point: Point) -> Message:
    """A point's grade, with the two figures that it follows from."""
    fall = {"before": percent(point.chance), "after": percent(point.played_chance)}
    if point.grade is Grade.BLUNDER:
        return _("Blunder: from {before} to {after}.", **fall)
    if point.grade is Grade.MISTAKE:
        return _("Mistake: from {before} to {after}.", **fall)
    return _("Inaccuracy: from {before} to {after}.", **fall)


def candidate_tag(candidate: Candidate) -> Text:
    """What sets a candidate apart, if anything."""
    if candidate.played:
        return pgettext("a turn in the review, in up to 10 letters", "Played")
    if candidate.certain:
        return pgettext("a turn in the review that cannot lose the round, in up to 10 letters", "Certain")
    return pgettext("a turn in the review, in up to 10 letters", "Best") if candidate.best else ""


def candidate_steps(candidate: Candidate) -> list[tuple[Card | None, Message]]:
    """A candidate's moves, each as its card and a word."""
    steps = [(move.card, _STEP_LABELS[move.kind]) for move in candidate.moves if move != END]
    if candidate.goes_out:
        return [*steps, (None, pgettext("a turn in the review, in up to 10 letters", "go out"))]
    return steps or [(None, pgettext("a turn in the review, in up to 10 letters", "end turn"))]
