"""One day's deal: the player's score, the score to beat, and the par."""

from __future__ import annotations

from ...language.players import OPPONENT_NAMES
from ...language.progress import SCORE_TO_BEAT, YOUR_SCORE, signed
from ...message import Text, _, pgettext
from ...progress.daily import daily_opponent, daily_seed
from ...progress.ladder import Star
from ...storage.daily_link import read_daily_link, score_to_beat
from .. import routes
from ..app import App
from ..home import play_for
from ..screen import Screen
from .days import DailyScore, calendar_of, deals_under_way


class DailyScreen(Screen):
    """With no day in its route, it follows the date."""

    section = "daily"
    title = _("Daily deal")

    def __init__(self, app: App, route: routes.Daily) -> None:
        super().__init__(app, route)
        self._follows_the_date = not route.day
        self.score = DailyScore(app, read_daily_link({"daily": route.day}, app.browser.today()).day)

    @property
    def figures(self) -> list[tuple[Text, Text]]:
        """The player's score and a friend's, where there are such."""
        figures: list[tuple[Text, Text]] = []
        if result := self.score.result:
            figures.append(
                (signed(result.margin), _("Your score, with help") if result.assisted else YOUR_SCORE)
            )
        if (goal := score_to_beat(self.app.store, self.score.day)) is not None:
            figures.append((signed(goal), SCORE_TO_BEAT))
        return figures

    @property
    def introduction(self) -> Text:
        """Who the day's opponent is."""
        return _("Everybody plays {name}, with the same cards.", name=OPPONENT_NAMES[self.opponent])

    @property
    def play_label(self) -> Text:
        """What the button for the game says."""
        if self.day.under_way:
            return _("Resume")
        return _("Play again") if self.day.result else pgettext("start a game", "Play")

    @property
    def sharing_comes_first(self) -> bool:
        """Whether there is a score to be proud of."""
        return bool(self.day.result and not self.day.result.assisted)

    def update(self) -> None:
        calendar = calendar_of(self.app)
        if self._follows_the_date and self.score.day != calendar.today:
            self.score = DailyScore(self.app, calendar.today)
        self.score.update()
        self.day, self.week = calendar.at(self.score.day), calendar.week_around(self.score.day)
        self.opponent = daily_opponent(self.score.day)

    def on_choose_day(self, day: str) -> None:
        self.app.go(routes.Daily(day), replace=True)

    def on_play_daily(self) -> None:
        if identity := deals_under_way(self.app.archive).get(self.score.day):
            self.app.go(routes.Game(identity))
        else:
            play_for(self.app, Star(self.opponent, "standard"), daily_seed(self.score.day))

    def on_share_daily(self) -> None:
        self.score.share()

    def on_daily_puzzle(self) -> None:
        self.app.go(routes.Puzzle(str(self.score.day)))

    def on_calendar(self) -> None:
        self.app.go(routes.Calendar(f"{self.score.day:%Y-%m}"))
