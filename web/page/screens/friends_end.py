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
from ..online.service import Service
from .end import EndScreen
from .with_friends import WithFriends


class FriendsEndScreen(WithFriends, EndScreen):
    """The game has passed its check, and is in History."""

    def __init__(self, app: App, service: Service, table: OnlineTable) -> None:
        service.tables.amend(table, replace(table.ticket, end_seen=True))
        super().__init__(app, table.ticket.game_id)
        self.sit_at(service, table)

    def draw(self, *, afresh: bool = False) -> None:
        super().draw(afresh=afresh)
        self._draw_rematch()

    @action("play-again")
    def on_play_again(self, _argument: str) -> None:
        self.app.go(f"friends:{self._service.tables.rematch(self._table).ticket.code}")

    def table_changed(self) -> None:
        self._draw_rematch()
        for _seat, _words, with_name in self._reactions.news():
            toast(with_name)

    def _draw_rematch(self) -> None:
        offer = rematch_offer(self._table)
        write("end-note", offer)
        write("play-again", _("Accept the rematch") if offer else _("Rematch"))
