"""The offer to keep a game that is being watched, or to claim it as one's own."""

from __future__ import annotations

from ...language.players import Roster
from ...message import Text, _
from ...storage.saved import SavedGame
from ..actions import Action, doing
from ..app import App
from ..routes import Route


class Keeping:
    """The `watched` dialog, for any screen that shows a saved game."""

    def __init__(self, app: App, saved: SavedGame) -> None:
        self._app, self._saved = app, saved
        self.offered = saved.watched
        self.listed = app.archive.is_listed(saved.identity)
        """It is in History already, so it can only be claimed."""

    @property
    def claims(self) -> list[tuple[Text, Action]]:
        """A button for each way in which the game may be the player's."""
        people, names = self._saved.people, Roster(self._saved.players).names
        if len(people) < 2:
            return [(_("It is my own game"), doing(self.on_claim_game))]
        seats = [
            (_("I played as {name}", name=names[seat]), doing(self.on_claim_seat, seat)) for seat in people
        ]
        return [*seats, (_("We played it on one device"), doing(self.on_claim_game))]

    def on_offer_watched(self) -> None:
        if self.offered:
            self._app.on_open("watched")

    def on_keep_watched(self) -> None:
        if self.offered:
            self._show(self._app.archive.keep(self._saved.identity))

    def on_claim_game(self) -> None:
        if self.offered:
            self._show(self._app.archive.add(self._saved.replayed()))

    def on_claim_seat(self, seat: int) -> None:
        if self.offered and seat in self._saved.people:
            self._show(self._app.archive.add(self._saved.replayed(), seat))

    def _show(self, kept: SavedGame) -> None:
        """Stay on the same screen, now for the game in History."""
        route = str(self._app.screen.route).replace(self._saved.identity, kept.identity)
        self._app.go(Route.parse(route), replace=True)
        self._app.notices.toast(_("Kept in History."))
