"""What the screens about the daily deal share: the calendar, the par, and the result to pass on."""

from __future__ import annotations

from datetime import date

from ...coach.calendar import puzzle_of
from ...display.calendar import Calendar
from ...display.par import Par
from ...language.progress import daily_boast
from ...message import ngettext
from ...opponents import OPPONENTS, opponent_of
from ...progress.daily import FIRST_DAY, daily_opponent, daily_results, day_of
from ...progress.par import playing_for_par
from ...progress.results import Result
from ...storage.archive import Archive
from ...storage.bookkeeping import ParScores
from ...storage.daily_link import DailyLink
from ...storage.kinds import PARS, PROGRESS
from ...storage.results import load_results
from ..app import App
from ..tasks import Task, last_of


def deals_under_way(archive: Archive) -> dict[date, str]:
    """The identity of the player's own half-played game on each day's deal."""
    found = {}
    for saved in reversed(archive.games()):
        if not saved.winners and saved.own_play and saved.seats == (0,) and saved.dealt_from:
            opponents = tuple(opponent_of(player.level) or "" for player in saved.players[1:])
            if day := day_of(int(saved.dealt_from), saved.rules, opponents):
                found[day] = saved.identity
    return found


def calendar_of(app: App) -> Calendar:
    """The player's deals and puzzles up to now."""
    today, progress = app.browser.today(), PROGRESS.load(app.store)
    days = map(date.fromordinal, range(FIRST_DAY.toordinal(), today.toordinal() + 1))
    solved = {day for day in days if "{}-{}".format(*puzzle_of(day)) in progress.puzzles} | progress.days
    results = daily_results(load_results(app.store))
    return Calendar(today, results, deals_under_way(app.archive), solved, progress.days)


class DailyScore:
    """The player's score on a day's deal. The par would tell of the deal, so it waits until there is one."""

    def __init__(self, app: App, day: date) -> None:
        self._app, self.day = app, day
        self._working = Task(app)
        self.result: Result | None = None
        self.par: Par | None = None

    def update(self) -> None:
        """Read what is stored, and have the next opponent play who has not yet."""
        store = self._app.store
        self.result = daily_results(load_results(store)).get(self.day)
        if self.result:
            self.par = Par(self.result.margin, (PARS.load(store, str(self.day)) or ParScores({})).scores)
            waiting = [name for name in OPPONENTS if name not in self.par.theirs]
            if waiting and not self._working.running:
                self._working.start(lambda: self._play_in_your_place(waiting[0]))

    def share(self) -> None:
        """Pass on the day's link, with the score if it was made without help."""
        app = self._app
        if not self.result or self.result.assisted:
            app.sharing.share(DailyLink(self.day).link)
            return
        score, written = self.result.margin, app.browser.local_date(str(self.day))
        lines = [str(daily_boast(written, daily_opponent(self.day), score))]
        if self.par and self.par.complete:
            lines.append(f"{self.par.squares} {self.par.verdict}")
        if (days := calendar_of(app).deal_streak.now) > 1:
            lines.append(str(ngettext("{count} day in a row", "{count} days in a row", days)))
        app.sharing.share(DailyLink(self.day, score).link, "\n".join(lines))

    async def _play_in_your_place(self, name: str) -> None:
        score = await last_of(self._app, playing_for_par(self.day, name))
        assert score is not None, "A job's last value is its result."
        PARS.save(self._app.store, str(self.day), ParScores({name: score}))
