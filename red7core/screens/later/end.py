"""The end of a game: who won, the rounds, what the game earned, and the next step."""

from __future__ import annotations

from typing import NamedTuple

from ...cards import Cards
from ...coach.review import shared_review
from ...display.ending import FinishedGame, Outcome
from ...display.history import running_standings
from ...display.par import Par
from ...errors import Red7Error
from ...game import Game
from ...language.players import OPPONENT_NAMES, Roster
from ...language.progress import RATING, SCORE_TO_BEAT, YOUR_SCORE, signed
from ...language.words import PRESET_NAMES, percent, series
from ...message import Text, _, pgettext
from ...play.seating import deal
from ...progress.daily import day_of
from ...progress.gains import Unrated, gains_of
from ...progress.ladder import Star
from ...progress.results import margin, opponents_in
from ...storage.daily_link import score_to_beat
from ...storage.links import record_link
from ...storage.reports import keep_report
from ...storage.results import load_results
from ...storage.statistics import running_scores
from .. import routes
from ..actions import Action, doing
from ..app import App
from ..home import play_for, remember_home
from ..screen import Screen
from ..tasks import Task, last_of
from .days import DailyScore

_WHY_UNRATED = {
    Unrated.ASSISTED: _("This was a practice game, so it earns no rating."),
    Unrated.KNOWN_DEAL: _("You have played this deal before, so it does not count."),
    Unrated.SINGLE_ROUND: _("A single round earns no rating or stars."),
    Unrated.OTHER_TARGET: _("Only a game to the usual target earns a rating or stars."),
    Unrated.HANDED_OVER: _("This game was played on from a record, so it does not count."),
}


class BigNumber(NamedTuple):
    """A large number over its label."""

    value: Text
    """Empty while it is being worked out."""
    label: Text
    change: int | None = None


class WayOn(NamedTuple):
    """A button that leads on from the game."""

    name: str
    label: Text
    action: Action
    detail: Text = ""
    opponent: str = ""
    """Whose face it shows."""


class EndScreen(Screen):
    """One of the player's finished games."""

    section = "end"
    phase = "game-over"
    title = _("Game over")

    def __init__(self, app: App, route: routes.End) -> None:
        super().__init__(app, route)
        saved = app.archive.find(route.identity)
        if saved.watched or not saved.winners:
            raise Red7Error(_("That game is no longer in the list."))
        self._saved, game = saved, saved.replayed()
        self.ending = FinishedGame(game, Roster(game.setup.players, saved.you), app.profile.own)
        self._day = day_of(game.setup.seed, str(game.setup.rules), opponents_in(game))
        self._daily = DailyScore(app, self._day) if self._day else None
        self._accuracy: Text = ""
        self.last_hands: dict[int, Cards] = {}
        """By seat, while they are on show."""

    @property
    def game(self) -> Game:
        return self.ending.game

    @property
    def remark(self) -> Text:
        """The line under the title."""
        return self.ending.remark

    @property
    def has_last_hands(self) -> bool:
        """A record in which some cards are guessed cannot say what anybody held."""
        return not self.game.setup.guessed

    @property
    def figures(self) -> list[BigNumber]:
        """The daily score, the rating and the accuracy, where they apply."""
        figures, gains, you = [], self.gains, self.ending.roster.you
        if self._day and you is not None:
            figures.append(BigNumber(signed(margin(self.game, you)), YOUR_SCORE))
            if (score := score_to_beat(self.app.store, self._day)) is not None:
                figures.append(BigNumber(signed(score), SCORE_TO_BEAT))
        if gains:
            rating = self.app.browser.local_number(gains.rating)
            figures.append(BigNumber(rating, RATING, gains.change if self._counts else None))
        if you is not None:
            figures.append(BigNumber(self._accuracy, _("Accuracy")))
        return figures

    @property
    def par(self) -> Par | None:
        """The player among the seven, if this is the game that made the day's score."""
        daily = self._daily
        return daily.par if daily and daily.result and daily.result.started == self._saved.started else None

    @property
    def new_stars(self) -> list[tuple[Star, bool]]:
        """Each star that the game won, and whether it is a hollow one, from practice."""
        if not self.gains:
            return []
        won, hollow = sorted(self.gains.stars), sorted(self.gains.hollow_stars)
        return [(star, False) for star in won] + [(star, True) for star in hollow]

    @property
    def note(self) -> Text:
        """Why the game did not count, how it compares with a friend's, or the score between its people."""
        if self.gains and self.gains.unrated:
            return _WHY_UNRATED[self.gains.unrated]
        if self._day and (goal := score_to_beat(self.app.store, self._day)) is not None:
            beaten = margin(self.game, self._saved.people[0]) > goal
            return _("You beat your friend's score!") if beaten else ""
        if len(self._saved.people) < 2 or self._saved.handed_over:
            return ""
        others = (saved for saved in self.app.archive.games() if saved.identity != self._saved.identity)
        score = running_scores([self._saved, *others])[0]
        people = running_standings(score, self.app.profile.own)
        wins = series(_("{name}: {score}", name=each.name, score=each.score) for each in people)
        return _("Games won so far: {wins}", wins=wins) if score.played > 1 else ""

    @property
    def steps(self) -> list[WayOn]:
        """The buttons. The first is the large one."""
        identity, reviewable = self._saved.identity, bool(self.game.setup.people)
        share = WayOn("share-result", _("Share"), doing(self.on_share_result))
        steps = [share] if self._day and self._counts else []
        if self._next:
            label = _("Next: {name}", name=OPPONENT_NAMES[self._next.opponent])
            rules = "" if self._next.rules == "standard" else PRESET_NAMES[self._next.rules]
            steps.append(WayOn("play-next", label, doing(self.on_play_next), rules, self._next.opponent))
        again = WayOn("play-again", pgettext("play again", "Again"), doing(self.on_play_again))
        steps = steps or [again._replace(label=_("Play again"))]
        if reviewable:
            label = pgettext("look back at a game", "Review")
            steps.append(WayOn("to-review", label, doing(self.app.on_go, routes.Review(identity))))
        if self._day:
            month = routes.Calendar(f"{self._day:%Y-%m}")
            steps.append(WayOn("end-calendar", _("Calendar"), doing(self.app.on_go, month)))
        elif not (reviewable and self._next):
            label = pgettext("watch a game again", "Replay")
            steps.append(WayOn("to-replay", label, doing(self.app.on_go, routes.Replay(identity))))
        return steps + [step for step in (again, share) if step.name != steps[0].name]

    def enter(self) -> None:
        ending = self.ending
        if self.app.preferences.settings.sound and (ending.triumph or ending.outcome is Outcome.LOST):
            self.app.browser.play("triumph" if ending.triumph else "defeat")
        self.app.notices.announce(ending.title)
        Task(self.app).start(self._work_out_accuracy)

    def update(self) -> None:
        results = load_results(self.app.store)
        self.gains = gains_of(self.game, results, handed_over=self._saved.handed_over)
        self._next = None if self._day else self.ending.next_challenge(results)
        if self._daily:
            self._daily.update()
        remember_home(self.app, self.app.archive.current())

    def on_last_hands(self) -> None:
        self.last_hands = (
            {} if self.last_hands or not self.has_last_hands else dict(enumerate(self.ending.last_hands()))
        )

    def on_play_next(self) -> None:
        if self._next:
            play_for(self.app, self._next)

    def on_play_again(self) -> None:
        """After a daily deal, the same cards: a new deal would be a rated game that nobody asked for."""
        setup = self.game.setup
        self.app.play(deal(setup.rules, self._saved.players, setup.seed if self._day else None))

    def on_share_result(self) -> None:
        if self._daily and self._counts:
            self._daily.share()
        else:
            self.app.sharing.share(record_link(self.game), self.ending.invitation)

    @property
    def _counts(self) -> bool:
        return bool(self.gains and not self.gains.unrated)

    async def _work_out_accuracy(self) -> None:
        if (you := self.ending.roster.you) is not None:
            review = await last_of(self.app, shared_review(self.game, you))
            keep_report(self.app.store, self._saved, review, self.app.browser.today())
            self._accuracy = "–" if review.accuracy is None else percent(review.accuracy)
