"""The home screen. Its markup holds every state, and `update_home` chooses among them."""

from __future__ import annotations

from datetime import date

from red7core import Game
from red7core.coach.calendar import streak
from red7core.language.players import OPPONENT_NAMES, Roster
from red7core.language.progress import ABOUT_RULES, record_against, signed
from red7core.language.words import PRESET_NAMES, series
from red7core.message import Message, _, ngettext
from red7core.opponents import OPPONENTS, RATING_OF
from red7core.progress.daily import daily_results
from red7core.progress.ladder import STAR_RULES, next_star, stars, wins_and_games
from red7core.progress.results import Result
from red7core.storage.kinds import PROGRESS
from red7core.storage.results import load_results
from red7core.storage.settings import Progress

from ..actions import action
from ..awards import star
from ..browser import local_day
from ..dom import button, by_id, make, part, set_attributes, show, write
from ..faces import animal_face
from ..friends import carry_on
from ..home import ResultsScreen, play_against, update_home
from ..host import HOST
from ..locale import local_number


class StartScreen(ResultsScreen):
    """The game in progress or the next opponent, the ladder, and the other ways to play."""

    def enter(self) -> None:
        self.app.set_phase("menu")
        show("by-link", HOST.relays)
        self.draw()

    def draw(self) -> None:
        store, current, today = self.app.store, self.app.archive.current(), date(*local_day())
        results = load_results(store)
        update_home(self.app, current)
        write("resume-text", _standing(current) if current else "")
        write("puzzle-state", _puzzle_state(PROGRESS.load(store).days, today))
        write("daily-state", _daily_state(daily_results(results).get(today)))
        won = stars(results)
        for name in OPPONENTS:
            count = sum(each.opponent == name for each in won)
            label = ngettext(
                "{name}: {count} star", "{name}: {count} stars", count, name=OPPONENT_NAMES[name]
            )
            set_attributes(part(by_id("ladder"), f".{name}"), aria_label=label)

    def storage_changed(self) -> None:
        super().storage_changed()
        carry_on(self.app)  # Another tab may have sat down at this device's first table with friends.

    def offers(self) -> set[str]:
        return set()

    @action("play")
    def on_play(self, _argument: str) -> None:
        play_against(self.app, *next_star(stars(load_results(self.app.store))))

    @action("meet")
    def on_meet(self, name: str) -> None:
        """Introduce an opponent, with a game for each of its stars."""
        results = load_results(self.app.store)
        won = stars(results)
        write("opponent-name", OPPONENT_NAMES[name])
        by_id("opponent-face").replaceChildren(animal_face(name))
        write("opponent-style", part(by_id("start"), f".rival.{name} p").textContent)
        write("opponent-rating", _("Rating {rating}", rating=local_number(RATING_OF[name])))
        write("opponent-record", record_against(*wins_and_games(results, name)))
        by_id("opponent-stars").replaceChildren()
        for rules in STAR_RULES:
            choice = button("", "challenge", f"{name} {rules}", "tile")
            title, text = make("strong", "", PRESET_NAMES[rules]), make("small", "", ABOUT_RULES[rules])
            choice.append(star(won=(name, rules) in won), title, " ", text)
            by_id("opponent-stars").append(choice)
        self.app.open("opponent")

    @action("challenge")
    def on_challenge(self, argument: str) -> None:
        opponent, rules = argument.split()
        play_against(self.app, opponent, rules)

    @action("tutorial")
    def on_tutorial(self, _argument: str) -> None:
        PROGRESS.save(self.app.store, Progress(offered=True))
        self.draw()
        self.app.go("lesson")

    @action("skip-tutorial")
    def on_skip_tutorial(self, _argument: str) -> None:
        PROGRESS.save(self.app.store, Progress(offered=True))
        self.draw()
        by_id("play").focus()


def _standing(game: Game) -> Message:
    roster, seats = Roster(game.setup.players, game.setup.you), game.table.seats
    if not game.setup.rules.scoring:
        return _("Round {round} · {players}", round=1, players=series(map(roster.name, seats)))
    scores = (_("{name}: {score}", name=roster.name(seat), score=game.table.scores[seat]) for seat in seats)
    return _("Round {round} · {players}", round=game.table.round, players=series(scores))


def _puzzle_state(solved: frozenset[date], today: date) -> Message:
    days = streak(solved, today)
    if today in solved:
        return ngettext("Solved · {count} day", "Solved · {count} days", days)
    if days:
        return ngettext("{count} day in a row", "{count} days in a row", days)
    return _("Find the win")


def _daily_state(result: Result | None) -> Message:
    return _("You scored {score}", score=signed(result.margin)) if result else _("Same cards for all")
