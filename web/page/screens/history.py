"""Past games, statistics, and whatever was set aside."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from red7core.display.history import title
from red7core.display.questions import Question
from red7core.storage.saved import SavedGame
from red7core.storage.statistics import Tally, tallies

from ..actions import action
from ..app import Screen
from ..browser import local_time
from ..dom import button, by_id, make, part, row, show

if TYPE_CHECKING:
    from js import Element

_PAGE = 20


class HistoryScreen(Screen):
    """The list of games, a page at a time."""

    section = "history"
    title = "History"
    _shown = _PAGE

    def draw(self) -> None:
        games = self.app.archive.games()
        counted = tallies(games)
        by_id("games").replaceChildren(*map(_game_row, games[: self._shown]))
        by_id("tallies").replaceChildren(*map(_tally_row, counted))
        by_id("aside").replaceChildren(*map(_aside_row, self.app.store.aside()))
        show("statistics", counted)
        show("no-games", not games)
        show("more-games", len(games) > self._shown)

    @action("more")
    def on_more(self, _argument: str) -> None:
        self._shown += _PAGE
        self.draw()
        part(by_id("games"), f".row:nth-child({self._shown - _PAGE + 1}) button").focus()

    @action("resume")
    def on_resume(self, started: str) -> None:
        self.app.play(self.app.archive.load(started))

    @action("delete")
    def on_delete(self, started: str) -> None:
        self._ask_to_delete("this game", lambda: self.app.archive.delete(started))

    @action("delete-aside")
    def on_delete_aside(self, key: str) -> None:
        self._ask_to_delete("this save", lambda: self.app.store.remove(key))

    def _ask_to_delete(self, what: str, delete: Callable[[], None]) -> None:
        def then() -> None:
            delete()
            self.draw()
            by_id("history-title").focus()

        self.app.ask(Question(f"Delete {what}?", "It cannot be brought back.", "Delete", "Keep it"), then)


def _game_row(game: SavedGame) -> Element:
    buttons = [button("Resume", "resume", game.identity, "primary")] if not game.winners else []
    if game.winners and any(not player.level for player in game.players):
        buttons.append(button("Review", "go", f"review:{game.identity}"))
    if game.winners:
        buttons.append(button("Replay", "go", f"replay:{game.identity}"))
    delete = button("Delete", "delete", game.identity, "quiet")
    return row(title(game), local_time(game.started), *buttons, delete)


def _tally_row(tally: Tally) -> Element:
    won = f"{tally.won} ({tally.won / tally.played:.0%})"
    cells = (tally.rules.capitalize(), tally.level.title(), str(tally.played), won, str(tally.assisted))
    return make("tr", "", *(make("td", "", cell) for cell in cells))


def _aside_row(key: str) -> Element:
    buttons = button("Download", "download-aside", key), button("Delete", "delete-aside", key, "quiet")
    return row("A save that could not be read", "It is damaged, or from a newer version of Red7.", *buttons)
