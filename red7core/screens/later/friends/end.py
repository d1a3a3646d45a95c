"""The end of a game between devices, where playing again is a rematch."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ....display.friends import check_note, is_offered_a_rematch, rematch_note, status_of
from ....language.players import Roster
from ....language.words import sentences
from ....message import Text, _
from ... import routes
from ...actions import doing
from ..end import EndScreen, WayOn
from .seat import OwnSeat


class FriendsEndScreen(EndScreen):
    """The game has been checked, and is in History."""

    def __init__(self, seat: OwnSeat) -> None:
        super().__init__(seat.app, routes.End(seat.table.ticket.game_id))
        self.route = routes.Friends(seat.table.ticket.code)
        self.seat, self._table, self._tables = seat, seat.table, seat.service.tables
        # A record holds no faces.
        self.ending = self.ending._replace(roster=Roster(seat.table.players, self.ending.roster.you))

    @property
    def actors(self) -> Sequence[object]:
        return self, self.seat

    @property
    def remark(self) -> Text:
        """First of all, whether the other players have yet to hear of the end."""
        if not self._tables.sent(self._table):
            said = status_of(self._table, self._tables)
            return sentences(_("The others have not heard of the ending yet."), said.heading, said.text)
        return rematch_note(self._table) or super().remark

    @property
    def note(self) -> Text:
        return sentences(super().note, check_note(self._table, self.game))

    @property
    def steps(self) -> list[WayOn]:
        others = [step for step in super().steps if step.name not in ("play-again", "play-next")]
        if not is_offered_a_rematch(self._table):
            return [WayOn("play-again", _("Rematch"), doing(self.on_play_again)), *others]
        accept = WayOn("play-again", _("Accept the rematch"), doing(self.on_play_again))
        return [
            accept,
            WayOn("decline-rematch", _("No, thanks"), doing(self.seat.on_decline_rematch)),
            *others,
        ]

    def enter(self) -> None:
        self._tables.amend(self._table, replace(self._table.ticket, end_seen=True))
        for player in self._table.players:
            self.app.profile.remember_friend(player.name, player.face)
        super().enter()

    def update(self) -> None:
        super().update()
        for _seat, _words, with_name in self.seat.reactions():
            self.app.notices.toast(with_name)

    def tools(self) -> Mapping[str, bool]:
        return {} if self.seat.is_gone else {"react": True}

    def on_play_again(self) -> None:
        self.seat.on_rematch()
