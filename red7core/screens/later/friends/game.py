"""A game between devices, on the same table as any other. It has no hints and no undo."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from ....display.friends import status_of
from ....display.scene import Viewpoint
from ....language.words import standing
from ....message import _
from ....online.referee import OnlineReferee
from ....online.status import Wait
from ....play.device import Device
from ....play.situation import Phase
from ... import routes
from ...notices import Notice
from ...table.controller import Controller, Display
from ...table.play import Play
from .seat import ENDED, OwnSeat


class FriendsController(Controller):
    """One seat is at this device. The service brings the other seats' turns."""

    title = _("Game")
    parts = ("friends-controls",)
    play: Play

    def __init__(self, seat: OwnSeat) -> None:
        super().__init__(seat.app, routes.Friends(seat.table.ticket.code))
        self.seat, self._table, self._tables = seat, seat.table, seat.service.tables
        self.helpers = (seat,)
        table = seat.table
        assert table.seat is not None
        assert table.tree
        self._dealt_since = table.tree.now.layout.since
        self._tree, self._replacements = table.tree, len(table.replacements)
        self._device = Device(OnlineReferee(table), [table.seat], {})
        # A round may have ended while the player was away.
        match = self._device.match
        match.summing_up = match.count_rounds_won() > table.ticket.rounds_seen and table.waiting not in ENDED
        self.play = Play(seat.app, self._device)
        self._has_room_for_speech = True

    def update(self) -> None:
        table, device = self._table, self._device
        if self.seat.is_gone:
            self.app.go(routes.Start(), replace=True)
        elif table.tree is not self._tree or table.replaced or table.waiting is Wait.FOUL:
            self.app.go(self.route, replace=True)
        elif self._tree.now.layout.since != self._dealt_since:
            self._show_new_deal()
        elif table.ticket.game_id and not (self._has_last_round_to_show or self.app.dialog):
            self.on_to_end()
        else:
            self._follow()
            if not device.match.summing_up:
                self._tables.amend(table, replace(table.ticket, rounds_seen=device.match.count_rounds_won()))

    def display(self, viewpoint: Viewpoint) -> Display:
        shown, now = self.play.display(viewpoint), self._device.situation()
        shown = shown._replace(place=self.seat.connection or shown.place)
        self._has_room_for_speech = shown.prompt.leaves_room and not shown.summary
        said = status_of(self._table, self._tables)
        if now.phase is Phase.YOUR_TURN and said.alarm and not shown.prompt.alarm:
            return shown._replace(prompt=shown.prompt.saying(said.heading, said.text, alarm=True))
        if now.phase is not Phase.WAITING or now.objection is Phase.WAITING:
            return shown
        leader = standing(now.view.rule, now.view.live_palettes, now.roster.names, now.roster.you)
        return shown._replace(prompt=said._replace(text=said.text or leader))

    def offers(self) -> set[str]:
        return self.seat.offers() | (set() if self._table.waiting in ENDED else {"resign"})

    def tools(self) -> Mapping[str, bool]:
        return {"react": True}

    def on_to_end(self) -> None:
        if self._table.ticket.game_id:
            self.app.go(self.route, replace=True)

    @property
    def _has_last_round_to_show(self) -> bool:
        game = self._table.verdict.game if self._table.verdict else None
        return bool(game and game.resigned is None and self.app.preferences.pause)

    def _follow(self) -> None:
        """Take in whatever has arrived from the other devices."""
        table, device = self._table, self._device
        had_draft = device.draft
        device.catch_up()
        if had_draft and not device.draft:
            self.app.drop_question()  # It was about a turn that has passed.
        if table.waiting in ENDED:
            device.next_round()  # There is none to wait for.
        for seat, words, with_name in self.seat.reactions():
            if self._has_room_for_speech:
                self.play.commentary.say(seat, words)
                self.app.notices.announce(with_name)
            else:
                self.app.notices.toast(with_name)

    def _show_new_deal(self) -> None:
        """The cards on show no longer count, and the new ones may not have come yet."""
        self.app.go(self.route, replace=True)
        for _seat, name in self._table.replacements[self._replacements :]:
            told = _("A bot has taken the seat of {name}, so this round is dealt again.", name=name)
            self.app.notices.post(Notice(told, lasting=True))
