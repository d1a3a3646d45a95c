"""The end of a game between devices, where playing again is a rematch."""

from __future__ import annotations

from dataclasses import replace

from red7core.display.friends import rematch_offer
from red7core.message import _
from red7core.online.table import OnlineTable

from ..actions import action
from ..app import App
from ..dom import write
from ..notices import toast
from ..online.reactions import Reactions
from ..online.service import Service
from .end import EndScreen


class FriendsEndScreen(EndScreen):
    """The game has passed its check, and is in History."""

    def __init__(self, app: App, service: Service, table: OnlineTable) -> None:
        service.tables.amend(table, replace(table.ticket, end_seen=True))
        super().__init__(app, table.ticket.game_id)
        self._service, self._table = service, table
        self._reactions = Reactions(app, table)

    def enter(self) -> None:
        self._service.watcher = self._table_changed
        self._reactions.offer(on=True)
        super().enter()

    def leave(self) -> None:
        self._service.watcher = None
        self._reactions.offer(on=False)
        super().leave()

    def draw(self, *, afresh: bool = False) -> None:
        super().draw(afresh=afresh)
        self._draw_rematch()

    @action("play-again")
    def on_play_again(self, _argument: str) -> None:
        self.app.go(f"friends:{self._service.tables.rematch(self._table).ticket.code}")

    @action("react")
    def on_react(self, name: str) -> None:
        self._reactions.send(name)

    def _table_changed(self) -> None:
        self._draw_rematch()
        for _seat, _words, with_name in self._reactions.news():
            toast(with_name)

    def _draw_rematch(self) -> None:
        offer = rematch_offer(self._table)
        write("end-note", offer)
        write("play-again", _("Accept the rematch") if offer else _("Rematch"))
