"""The way to a table with friends: opening it, joining it, and waiting for the others."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from red7core import Red7Error
from red7core.display.friends import CLOSING, CONNECTING, LobbySeat, lobby_seats, trouble_at, waiting_for
from red7core.display.prompt import Prompt
from red7core.language.words import rules_name
from red7core.message import _
from red7core.online.facts import HOST_SEAT, check_seats
from red7core.online.status import IN_LOBBY, SHUT_OUT, Wait
from red7core.online.table import OnlineTable
from red7core.rules import parse_rules
from red7core.storage.tickets import read_link

from ..actions import action
from ..app import App, Screen
from ..browser import public_address
from ..dom import by_id, make, set_classes, show, write
from ..faces import animal_face, person_face
from ..online.qr import draw_qr
from ..online.service import Service, connect, running
from ..tasks import Task
from ..transfer import Transfer
from .friends_end import FriendsEndScreen
from .friends_game import FriendsGameScreen

if TYPE_CHECKING:
    from js import Element


def friends_screen(app: App, argument: str) -> Screen:
    """The screen for a table. The argument is its code, a link's fragment, or `host RULES SEATS`."""
    service = running()
    table = service.tables.find(argument) if service else None
    if not service or not table or _before_the_deal(table):
        return LobbyScreen(app, argument)
    return (
        FriendsEndScreen(app, service, table)
        if table.ticket.game_id
        else FriendsGameScreen(app, service, table)
    )


def _before_the_deal(table: OnlineTable) -> bool:
    if table.course:
        return table.course.now.undealt and len(table.course.stages) == 1
    return not table.ticket.game_id


class LobbyScreen(Screen):
    """Starts the service, does what the route asks, and gives way to the table when the cards are dealt."""

    section = "lobby"
    title = _("Play with friends")

    def __init__(self, app: App, argument: str) -> None:
        super().__init__(app)
        self._code, self._private_key, self._terms = argument, None, None
        if argument.startswith("#"):
            self._code, self._private_key = read_link(argument)
        elif argument.startswith("host "):
            _host, rules, *seats = argument.split()
            self._terms = parse_rules(rules), check_seats(seats)
            if not public_address():
                raise Red7Error(
                    _("Friends cannot open a file on your device. Play from the game's site instead.")
                )
        self._service: Service | None = None
        self._starting, self._drawing = Task(app.guard), Task(app.guard)
        self._link = ""

    @property
    def _table(self) -> OnlineTable | None:
        return self._service.tables.find(self._code) if self._service else None

    def enter(self) -> None:
        self.app.set_phase("loading")
        self.draw()
        self._starting.start(self._start)

    def leave(self) -> None:
        self._starting.cancel()
        if self._service:
            self._service.watcher = None
            if (table := self._table) and table.waiting in SHUT_OUT:
                self._service.tables.forget(table)

    def draw(self) -> None:
        table, service = self._table, self._service
        inviting = table and table.lobby and table.waiting is Wait.GUESTS
        if table and service:
            said = waiting_for(table, connected=service.tables.connected(table))
        else:
            said = Prompt(_("You are invited to a game of Red7.") if service else CONNECTING)
        trouble = trouble_at(table) if table else ""
        write("lobby-heading", trouble or said.heading)
        write("lobby-text", "" if trouble else said.text)
        seats = lobby_seats(table) if table and table.waiting not in SHUT_OUT else []
        by_id("lobby-seats").replaceChildren(*map(_seat_row, seats))
        write("lobby-rules", rules_name(table.lobby.terms.rules) if table and table.lobby else "")
        show("join-form", service and not table)
        show("invitation", inviting)
        set_classes(by_id("lobby"), inviting=inviting)
        show("start-early", table and table.hosting and table.lobby and table.lobby.guests() and inviting)
        show("close-table", table and table.hosting and inviting)
        show("leave-lobby", table and not table.hosting and table.waiting in IN_LOBBY)
        show("leave-shut-out", table and table.waiting in SHUT_OUT)
        if table and inviting and not self._link:
            self._link = by_id("invite-link").value = public_address() + table.ticket.invitation
            self._drawing.start(lambda: draw_qr("invite-code", self._link))

    @action("join")
    def on_join(self, _argument: str) -> None:
        if self._service:
            name, preferences = by_id("join-name").value, self.app.preferences
            start = {**preferences.settings.start, self._name_field(): name.strip()}
            preferences.save(replace(preferences.settings, start=start))
            self._service.tables.join(self._code, name)
            self.draw()

    @action("share-invitation")
    def on_share_invitation(self, _argument: str) -> None:
        if table := self._table:
            Transfer(self.app).share(table.ticket.invitation, _("Play Red7 with me:"))

    @action("start-early")
    def on_start_early(self, _argument: str) -> None:
        if table := self._table:
            table.begin()

    @action("leave-lobby")
    def on_leave_lobby(self, _argument: str) -> None:
        def leave() -> None:
            if self._service and (table := self._table) and not table.course:
                self._service.tables.quit(table)
                self.app.go("start", replace=True)

        if (table := self._table) and table.hosting:
            self.app.ask(CLOSING, leave)
        else:
            leave()

    async def _start(self) -> None:
        name = self.app.preferences.settings.start.get(self._name_field(), "")
        try:
            service = await connect(self.app)
            if self._terms:
                self._code = service.tables.host(*self._terms, name).ticket.code
            elif self._private_key:
                service.tables.take_seat(self._code, self._private_key)
        except Red7Error:
            self.app.go("start", replace=True)
            raise
        self._service, service.watcher = service, self._table_changed
        by_id("join-name").value = name
        self.app.remember(self._code)
        self._table_changed()

    def _table_changed(self) -> None:
        table = self._table
        if table and self._service and (other := self._service.tables.better_rematch(table)):
            self.app.go(f"friends:{other.ticket.code}", replace=True)
        elif table and not _before_the_deal(table):
            self.app.drop_question()
            self.app.return_to(f"friends:{self._code}")  # Its finished game may have been deleted.
        else:
            self.draw()
            self.app.set_phase("lobby")

    def _name_field(self) -> str:
        """The field of the form for a new game that holds the player's name, which is remembered."""
        start = self.app.preferences.settings.start
        return next((f"name{seat}" for seat in range(4) if start.get(f"seat{seat}") == HOST_SEAT), "name0")


def _seat_row(seat: LobbySeat) -> Element:
    face = animal_face(seat.animal) if seat.animal else person_face(seat.name)
    return make(
        "li", "" if seat.name else "free", face, make("strong", "", seat.name), make("small", "", seat.note)
    )
