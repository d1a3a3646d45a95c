"""Past games, what they add up to, and whatever was set aside."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

from ...display.questions import Question
from ...message import Text, _
from ...storage.kinds import HISTORY_SCROLL
from ...storage.saved import SavedGame
from ...storage.statistics import running_scores, tallies
from ...storage.store import ASIDE
from .. import routes
from ..actions import Action, doing
from ..app import App
from ..screen import Screen
from ..tasks import Task

_PAGE = 20
_QUIET_SECONDS = 0.5
"""An import saves game after game, so the list waits this long for more before it is read again."""


class GameButton(NamedTuple):
    """A button beside a game."""

    label: Text
    action: Action
    look: str = ""


class HistoryScreen(Screen):
    """The list of games, a page at a time. Once visited, its route holds how many are on show."""

    section = "history"
    title = _("History")

    def __init__(self, app: App, route: routes.History) -> None:
        super().__init__(app, route)
        self._shown = max(route.shown, _PAGE)
        scroll = app.tab_store.get(HISTORY_SCROLL) or ""
        self.scroll_to = int(scroll) if route.shown and scroll.isdecimal() else 0
        """Where the player was, if they are coming back."""
        self._rereading = Task(app)
        self._read()

    @property
    def games(self) -> list[SavedGame]:
        """Those on show."""
        return self._games[: self._shown]

    @property
    def has_more(self) -> bool:
        """Whether there are older games than those on show."""
        return len(self._games) > self._shown

    def choices(self, saved: SavedGame) -> list[GameButton]:
        """What can be done with a game."""
        go, identity = self.app.on_go, saved.identity
        delete = GameButton(_("Delete"), doing(self.on_delete, identity), "quiet")
        if not (saved.winners or saved.watched):
            return [GameButton(_("Resume"), doing(go, routes.Game(identity)), "primary"), delete]
        choices = [GameButton(_("Replay"), doing(go, routes.Replay(identity))), delete]
        if saved.winners and saved.people:
            choices.insert(0, GameButton(_("Review"), doing(go, routes.Review(identity))))
        return choices

    def scrolled(self, pixels: int) -> None:
        """Note how far down the player is, for a reload or Back."""
        self.app.tab_store.try_set(HISTORY_SCROLL, str(pixels))

    def update(self) -> None:
        self.route = routes.History(self._shown)

    def refresh(self) -> None:
        async def reread() -> None:
            await asyncio.sleep(_QUIET_SECONDS)
            self._read()

        if not self._rereading.running:
            self._rereading.start(reread)

    def on_more(self) -> None:
        self.app.focus = f"#games .row:nth-child({self._shown + 1}) button"
        self._shown += _PAGE

    def on_delete(self, identity: str) -> None:
        self._ask_to_delete(_("Delete this game?"), lambda: self.app.archive.delete(identity))

    def on_delete_aside(self, key: str) -> None:
        if key in self.aside:
            self._ask_to_delete(_("Delete this save?"), lambda: self.app.store.remove(key))

    def _ask_to_delete(self, title: Text, delete: Callable[[], None]) -> None:
        def then() -> None:
            delete()
            self._read()

        self.app.ask(Question(title, _("It cannot be brought back."), _("Delete"), _("Keep it")), then)

    def _read(self) -> None:
        self._games = self.app.archive.games()
        by_opponent = groupby(tallies(self._games), key=lambda tally: tally.opponent)
        self.tallies = {opponent: list(group) for opponent, group in by_opponent}
        self.running_scores = running_scores(self._games)
        self.aside = self.app.store.keys(ASIDE)
