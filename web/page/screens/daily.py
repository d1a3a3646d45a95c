"""The daily deal: today's, or that of a link or of the last week."""

from __future__ import annotations

from datetime import date, timedelta
from typing import TYPE_CHECKING

from red7core.language.players import OPPONENT_NAMES
from red7core.language.progress import SCORE_TO_BEAT, YOUR_SCORE, daily_boast, signed
from red7core.message import _, pgettext
from red7core.opponents import COLOUR_OF
from red7core.progress.daily import daily_opponent, daily_results, daily_seed
from red7core.progress.results import Result
from red7core.storage.daily_link import DailyLink, score_to_beat
from red7core.storage.results import load_results

from ..actions import action
from ..app import App, Screen
from ..awards import figure
from ..browser import local_day
from ..dom import arrange, button, by_id, make, set_attributes, write
from ..faces import animal_face
from ..home import play_against, start_game
from ..locale import local_date
from ..transfer import Transfer

if TYPE_CHECKING:
    from js import Element

    from red7core import Game


class DailyScreen(Screen):
    """One day's deal, with the player's score and the score to beat."""

    section = "daily"
    title = _("Daily deal")

    def __init__(self, app: App, day: str) -> None:
        super().__init__(app)
        self._chosen = date.fromisoformat(day) if day else None

    @property
    def _day(self) -> date:
        return self._chosen or date(*local_day())

    def draw(self) -> None:
        day, today, played = self._day, date(*local_day()), daily_results(load_results(self.app.store))
        opponent, result, goal = daily_opponent(day), played.get(day), score_to_beat(self.app.store, day)
        by_id("daily").className = f"screen sheet {COLOUR_OF[opponent]}"
        write("daily-date", local_date(day.isoformat()))
        mood = "calm" if not result else "sad" if result.winners else "happy"
        by_id("daily-face").replaceChildren(animal_face(opponent, mood))
        write(
            "daily-opponent", _("Everybody plays {name}, with the same cards.", name=OPPONENT_NAMES[opponent])
        )
        yours = _("Your score, with help") if result and result.assisted else YOUR_SCORE
        scores = (result and result.margin, yours), (goal, SCORE_TO_BEAT)
        figures = (figure(signed(score), label) for score, label in scores if isinstance(score, int))
        by_id("daily-figures").replaceChildren(*figures)

        play = _("Play again") if result else pgettext("start a game", "Play")
        write("daily-play", _("Resume") if self._unfinished() else play)
        first, second = by_id("daily-play"), by_id("daily-share")
        if self._score() is not None:
            first, second = second, first
        first.className, second.className = "large", ""
        arrange(by_id("daily-buttons"), [first, second])
        week = [today - timedelta(days=back) for back in reversed(range(7))]
        by_id("daily-week").replaceChildren(*(self._day_button(each, played.get(each)) for each in week))

    @action("choose-day")
    def on_choose_day(self, day: str) -> None:
        self.app.go(f"daily:{day}", replace=True)

    @action("play-daily")
    def on_play_daily(self, _argument: str) -> None:
        if game := self._unfinished():
            start_game(self.app, game)
        else:
            play_against(self.app, daily_opponent(self._day), "standard", daily_seed(self._day))

    @action("share-daily")
    def on_share_daily(self, _argument: str) -> None:
        day, score = self._day, self._score()
        text = "" if score is None else daily_boast(local_date(day.isoformat()), daily_opponent(day), score)
        Transfer(self.app).share(DailyLink(day, score).link, text)

    def _score(self) -> int | None:
        """The player's score, if it was made without help."""
        result = daily_results(load_results(self.app.store)).get(self._day)
        return result.margin if result and not result.assisted else None

    def _unfinished(self) -> Game | None:
        """The player's game on this deal, if they have left one half played."""
        seed_line = f"\nSeed: {daily_seed(self._day)}\n"  # Searching the records spares replaying them.
        under_way = (saved for saved in self.app.archive.games() if not (saved.winners or saved.watched))
        return next((saved.replayed() for saved in under_way if seed_line in saved.record), None)

    def _day_button(self, day: date, result: Result | None) -> Element:
        element = button("", "choose-day", day.isoformat())
        score = make("b", "up" if result and result.winners else "", signed(result.margin) if result else "·")
        element.append(make("small", "", str(day.day)), animal_face(daily_opponent(day)), score)
        label = (
            _("{name}: {score}", name=local_date(day.isoformat()), score=signed(result.margin))
            if result
            else local_date(day.isoformat())
        )
        set_attributes(element, aria_label=label, aria_current="date" if day == self._day else None)
        return element
