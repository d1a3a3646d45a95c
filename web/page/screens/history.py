"""Past games, what they add up to, and whatever was set aside."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from itertools import groupby
from typing import TYPE_CHECKING

from js import window

from red7core.display.history import (
    Standing,
    labels,
    outcome,
    running_standings,
    standings,
    starting_time,
    tally_lines,
)
from red7core.display.questions import Question
from red7core.language.players import OPPONENT_NAMES
from red7core.language.words import rules_name
from red7core.message import Text, _, ngettext
from red7core.opponents import COLOUR_OF
from red7core.storage.saved import SavedGame
from red7core.storage.start_up import take_back_from_aside
from red7core.storage.statistics import RunningScore, Tally, running_scores, tallies
from red7core.storage.store import Store

from ..actions import action
from ..app import App, Screen
from ..browser import BrowserStorage
from ..dom import (
    arrange,
    button,
    by_id,
    from_template,
    make,
    part,
    plain_js,
    row,
    set_attributes,
    set_classes,
    show,
)
from ..faces import animal_face, person_face
from ..locale import local_time

if TYPE_CHECKING:
    from js import Element

_PAGE = 20
_SCROLL = "red7.history.scroll"
_QUIET_SECONDS = 0.5
"""An import saves game after game, so the list waits this long for more before it is drawn."""


class HistoryScreen(Screen):
    """The list of games, a page at a time. Once visited, its route holds how many are on show."""

    section = "history"
    title = _("History")

    def __init__(self, app: App, argument: str) -> None:
        super().__init__(app)
        self._returning = argument.isdecimal()
        self._shown = int(argument) if self._returning else _PAGE
        self._tab = Store(BrowserStorage("sessionStorage"))
        self._rows: dict[SavedGame, Element] = {}

    def enter(self) -> None:
        take_back_from_aside(self.app.archive)
        super().enter()
        if self._returning and (scroll := self._tab.get(_SCROLL) or "").isdecimal():
            window.scrollTo(0, int(scroll))
            by_id("history-title").focus(plain_js({"preventScroll": True}))

    def draw(self) -> None:
        self._draw(self.app.archive.games())

    def refresh(self) -> None:
        self.draw()

    def storage_changed(self) -> None:
        async def draw_soon() -> None:
            await asyncio.sleep(_QUIET_SECONDS)
            self._draw(self.app.archive.games())

        if not self.task.running:
            self.task.start(draw_soon)

    def pause(self) -> None:
        """Nothing: the list behind a dialog stays true."""

    def leave(self) -> None:
        self.task.cancel()
        self.out_of_sight()

    def out_of_sight(self) -> None:
        self._tab.set(_SCROLL, str(round(window.scrollY)))

    @action("more")
    def on_more(self, _argument: str) -> None:
        self._shown += _PAGE
        self.draw()
        if first_new := by_id("games").querySelector(f".row:nth-child({self._shown - _PAGE + 1}) button"):
            first_new.focus()

    @action("resume")
    def on_resume(self, identity: str) -> None:
        self.app.go(f"game:{identity}")

    @action("delete")
    def on_delete(self, identity: str) -> None:
        self._ask_to_delete(_("Delete this game?"), lambda: self._delete(identity))

    @action("delete-aside")
    def on_delete_aside(self, key: str) -> None:
        self._ask_to_delete(_("Delete this save?"), lambda: self.app.store.remove(key))

    def _delete(self, identity: str) -> None:
        """Delete a game. Its result stays, even if it was imported a moment ago and has none yet."""
        self.app.archive.delete(identity)

    def _ask_to_delete(self, title: Text, delete: Callable[[], None]) -> None:
        def then() -> None:
            delete()
            self.draw()
            by_id("history-title").focus(plain_js({"preventScroll": True}))

        self.app.ask(Question(title, _("It cannot be brought back."), _("Delete"), _("Keep it")), then)

    def _draw(self, games: list[SavedGame]) -> None:
        self.app.remember(str(self._shown))
        self._rows = {saved: self._rows.get(saved) or _game_row(saved) for saved in games[: self._shown]}
        arrange(by_id("games"), list(self._rows.values()))
        by_opponent = groupby(tallies(games), key=lambda tally: tally.opponent)
        opponents = [_opponent_panel(opponent, list(group)) for opponent, group in by_opponent]
        friends = [_friends_panel(score) for score in running_scores(games)]
        by_id("tallies").replaceChildren(*opponents)
        by_id("running-scores").replaceChildren(*friends)
        by_id("aside").replaceChildren(*map(_aside_row, self.app.store.aside()))
        show("statistics", opponents or friends)
        show("against-bots", opponents)
        show("between-friends", friends)
        show("no-games", not games)
        show("more-games", len(games) > self._shown)


def _game_row(saved: SavedGame) -> Element:
    element = from_template("saved-game")
    part(element, "h3").textContent = str(outcome(saved))
    if started := starting_time(saved):
        part(element, "time").textContent = local_time(started)
    part(element, ".labels").append(*(make("span", "pill", label) for label in labels(saved)))
    part(element, ".players-and-scores").append(*map(_standing, standings(saved)))
    part(element, ".buttons").append(*_game_buttons(saved))
    set_classes(element, my_win=saved.you in saved.winners)
    return element


def _game_buttons(saved: SavedGame) -> list[Element]:
    identity, buttons = saved.identity, []
    if not (saved.winners or saved.watched):
        buttons.append(button(_("Resume"), "resume", identity, "primary"))
    else:
        if saved.winners and saved.people:
            buttons.append(button(_("Review"), "go", f"review:{identity}"))
        buttons.append(button(_("Replay"), "go", f"replay:{identity}"))
    return [*buttons, button(_("Delete"), "delete", identity, "quiet")]


def _standing(standing: Standing) -> Element:
    mood = "happy" if standing.ahead else "calm"
    face = animal_face(standing.animal, mood) if standing.animal else person_face(standing.name)
    score = [] if standing.score is None else [make("b", "", str(standing.score))]
    return make("li", "ahead" * standing.ahead, face, make("bdi", "", standing.name), *score)


def _opponent_panel(opponent: str, counted: list[Tally]) -> Element:
    heading = make("h3", "", animal_face(opponent), OPPONENT_NAMES[opponent])
    return make("div", f"panel {COLOUR_OF[opponent]}", heading, *map(_tally, counted))


def _tally(tally: Tally) -> Element:
    bar = make("meter")
    set_attributes(bar, value=str(tally.won), max=str(tally.played), aria_hidden=True)
    lines = (make("span", "", line) for line in tally_lines(tally))
    return make("p", "rule-set-tally", make("strong", "", rules_name(tally.rules)), bar, *lines)


def _friends_panel(score: RunningScore) -> Element:
    played = ngettext("Wins in {count} game", "Wins in {count} games", score.played)
    people = make("ul", "players-and-scores", *map(_standing, running_standings(score)))
    return make("div", "panel", people, make("p", "fine", played))


def _aside_row(key: str) -> Element:
    buttons = button(_("Download"), "download-aside", key), button(_("Delete"), "delete-aside", key, "quiet")
    cause = _("It is damaged, or from a newer version of Red7.")
    return row(_("A save that could not be read"), cause, *buttons)
