"""A game between devices, on the same table as any other. It has no hints and no undo."""

from __future__ import annotations

import asyncio
from dataclasses import replace

from red7core.display.friends import LEAVING, about_replacing, trouble_at, waiting_for
from red7core.display.prompt import Prompt, prompt
from red7core.events import RoundWon
from red7core.language.words import standing
from red7core.message import _
from red7core.online.referee import OnlineReferee
from red7core.online.status import Wait
from red7core.online.table import OnlineTable
from red7core.play.device import Device
from red7core.play.situation import Phase, Situation

from ..actions import action
from ..app import App
from ..bar import write_place
from ..browser import public_address
from ..dom import by_id
from ..notices import announce
from ..online.qr import draw_qr
from ..online.service import Service
from ..router import close_dialog, dialog_on_show
from ..tasks import Task
from ..transfer import Transfer
from .game import LAST_SCORING_SECONDS
from .match import MatchScreen
from .with_friends import WithFriends

_ENDED = (Wait.REVEAL, Wait.OVER, Wait.FOUL)


class FriendsGameScreen(WithFriends, MatchScreen):
    """One seat is at this device. The service brings the other seats' turns."""

    title = _("Game")
    parts = ("controls", "log", "move-form")

    def __init__(self, app: App, service: Service, table: OnlineTable) -> None:
        super().__init__(app)
        assert table.seat is not None
        self.sit_at(service, table)
        self._course = table.course
        self.device = Device(OnlineReferee(table), [table.seat], {})
        # A round may have ended while the player was away.
        missed = self.device.match.count_rounds_won() > table.ticket.rounds_seen
        self.device.match.summing_up = missed and table.waiting not in _ENDED
        self._drawn: object = None

    def leave(self) -> None:
        if self._table.waiting is Wait.FOUL:
            self._service.tables.amend(self._table, replace(self._table.ticket, end_seen=True))
        super().leave()

    def prompt_for(self, now: Situation) -> Prompt:
        if now.phase is not Phase.WAITING or now.objection is Phase.WAITING:
            return prompt(now)
        said, view = waiting_for(self._table, connected=self._connected), now.view
        if trouble := trouble_at(self._table):
            return said.saying(said.heading, trouble, alarm=True)
        leader = standing(view.rule, view.live_palettes, now.roster.names, now.roster.you)
        return said._replace(text=said.text or leader)

    def draw(self) -> None:
        if self._table.waiting in _ENDED:
            self.device.next_round()  # There is none to wait for.
        self._drawn = self._state
        over = self.device.phase is Phase.GAME_OVER
        super().draw()
        if not self._connected and not over:
            write_place(_("Connecting…"))

    def resume(self) -> None:
        """Once the game is filed, show its last round being scored, and then move on to the end screen."""
        super().resume()
        if not self._table.ticket.game_id or dialog_on_show():
            return
        if self.app.preferences.animated and isinstance(self.device.match.public.events[-2], RoundWon):
            self.task.start(self._end_after_scoring)
        else:
            self.on_to_end("")

    def storage_changed(self) -> None:
        """Nothing: the service hears of it too."""

    def offers(self) -> set[str]:
        table = self._table
        playing = table.waiting not in _ENDED and not (
            table.course and table.seat in table.course.now.replaced
        )
        offered = {
            "resign": playing,
            "move-seat": table.waiting is not Wait.FOUL,
            "leave-seat": not table.hosting,
            "replace-player": table.hosting and table.waiting is Wait.PLAYER,
        }
        return super().offers() | {name for name, on in offered.items() if on}

    @action("next-round")
    def on_next_round(self, argument: str) -> None:
        seen = self.device.match.count_rounds_won()
        self._service.tables.amend(self._table, replace(self._table.ticket, rounds_seen=seen))
        super().on_next_round(argument)

    @action("to-end")
    def on_to_end(self, _argument: str) -> None:
        self.app.go(f"friends:{self._table.ticket.code}", replace=True)

    @action("move-seat")
    def on_move_seat(self, _argument: str) -> None:
        link = by_id("seat-link").value = public_address() + self._table.ticket.seat_link
        self.app.open("seat-move")
        Task(self.app.guard).start(lambda: draw_qr("seat-code", link))

    @action("copy-seat-link")
    def on_copy_seat_link(self, _argument: str) -> None:
        Transfer(self.app).share(self._table.ticket.seat_link)

    @action("leave-seat")
    def on_leave_seat(self, _argument: str) -> None:
        def leave() -> None:
            self.app.go("start", replace=True)
            self._service.tables.quit(self._table)

        self.app.ask(LEAVING, leave)

    @action("replace-player")
    def on_replace_player(self, _argument: str) -> None:
        table, view = self._table, self._table.view()
        if table.waiting is not Wait.PLAYER:
            close_dialog()
            return

        def replace_if_still_away() -> None:
            if table.view().events == view.events:
                table.replace_mover()

        self.app.ask(
            about_replacing(self.device.situation().roster.name(view.to_move)), replace_if_still_away
        )

    @property
    def _connected(self) -> bool:
        return self._service.tables.connected(self._table)

    @property
    def _state(self) -> object:
        """All that the table is drawn from, so that a reaction or a receipt does not disturb it."""
        table = self._table
        return self._course and self._course.now, table.waiting, table.trouble, table.ticket, self._connected

    async def _end_after_scoring(self) -> None:
        await asyncio.sleep(LAST_SCORING_SECONDS)
        self.on_to_end("")

    def table_changed(self) -> None:
        table = self._table
        if self._service.tables.find(table.ticket.code) is not table:  # Another tab has left it.
            self.app.go("start", replace=True)
            return
        if table.course is not self._course:  # The host began twice, from two devices.
            self.app.go(f"friends:{table.ticket.code}", replace=True)
            return
        if self._state != self._drawn:
            draft = self.device.draft
            self.device.catch_up()
            if draft and not self.device.draft:
                self.app.drop_question()  # It was about a turn that has passed.
            self.changed()
        for seat, words, with_name in self._reactions.news():
            self.app.board.say(seat, words)
            announce(with_name)
