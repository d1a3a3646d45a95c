"""A table with friends while no cards are on show: joining it, waiting, and what became of it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from random import choice

from ....display.friends import CONNECTING, is_offered_a_rematch, rematch_note, status_of
from ....display.lobby import LobbySeat, about_bots, can_start_early, invited, lobby_seats
from ....display.portraits import Portrait
from ....display.prompt import Prompt
from ....errors import Red7Error
from ....faces import STARTING_FACES
from ....language.words import rules_name
from ....message import Text, _, pgettext
from ....online.facts import check_seats
from ....online.invitations import TableInvitation, invitation_link
from ....online.status import IN_LOBBY, SHUT_OUT, Wait
from ....online.table import OnlineTable
from ....rules import parse_rules
from ....storage.tickets import read_link
from ... import routes
from ...actions import Action, Fields, doing
from ...app import App
from ...screen import Screen
from ...table.screen import TableScreen
from ...tasks import Task
from .end import FriendsEndScreen
from .game import FriendsController
from .seat import OwnSeat
from .service import Service


def open_table(app: App, route: routes.Friends) -> Screen:
    """The screen for one of the player's tables, as it now stands."""
    service = app.friends.service
    table = service.tables.find(route.code) if service else None
    if not (service and table) or _belongs_in_lobby(app, table):
        return LobbyScreen(app, route)
    seat = OwnSeat(app, service, table)
    return FriendsEndScreen(seat) if table.ticket.game_id else TableScreen(FriendsController(seat))


def _belongs_in_lobby(app: App, table: OnlineTable) -> bool:
    """Whether there are no cards to show yet, or no game of the player's own any more."""
    if table.replaced or table.left or table.waiting is Wait.FOUL:
        return True
    if table.ticket.game_id:
        return not _is_in_history(app, table)
    return not table.tree or (table.tree.now.undealt and not table.tree.now.game.moves)


def _is_in_history(app: App, table: OnlineTable) -> bool:
    return bool(table.ticket.game_id and app.archive.game_list.get(table.ticket.game_id))


class LobbyScreen(Screen):
    """Starts the service, does what the route asks, and gives way to the table when the cards are dealt."""

    section = "lobby"
    title = _("Play with friends")

    def __init__(self, app: App, route: routes.Friends | routes.Invited | routes.NewTable) -> None:
        super().__init__(app, route)
        self._code, self._private_key, self._terms = "", None, None
        self.invitation: TableInvitation | None = None
        if isinstance(route, routes.Friends):
            self._code = route.code
        elif isinstance(route, routes.Invited):
            self._code, self._private_key = read_link(route.fragment)
            self.invitation = None if self._private_key else TableInvitation.read(route.fragment)
        else:
            self._terms = parse_rules(route.rules), check_seats(route.seats.split())
            if not app.site.address:
                raise Red7Error(
                    _("Friends cannot open a file on your device. Play from the game's site instead.")
                )
        if not app.site.relays:
            raise Red7Error(_("This site has no games between devices."))
        self._service: Service | None = None
        self.seat: OwnSeat | None = None
        self.fields = {"name": app.profile.own.name}
        # Every device must show the same face, so one is settled now for a player who has picked none.
        taken = self.invitation.face if self.invitation else ""
        spare = [face for face in STARTING_FACES if face != taken]
        self._lent_face = choice(spare) if self.invitation else spare[0]

    @property
    def phase(self) -> str:
        return "lobby" if self._service else "loading"

    @property
    def actors(self) -> Sequence[object]:
        return (self, self.seat) if self.seat else (self,)

    @property
    def can_join(self) -> bool:
        """Whether to show the form that asks for a seat."""
        return bool(self._service and not self.seat and self.invitation and not self.invitation.is_nudge)

    @property
    def status(self) -> Prompt:
        """What the table is waiting for."""
        if not (seat := self.seat):
            if self.invitation:
                return (
                    invited(self.invitation) if self._service or not self.invitation.is_nudge else Prompt("")
                )
            return Prompt(_("You are no longer at this table.") if self._service else CONNECTING)
        table, tables = seat.table, seat.service.tables
        said = status_of(table, tables)
        if said.text:
            return said
        if table.waiting is Wait.GUESTS and (last_game := tables.offered_at(table)):
            return Prompt(rematch_note(last_game) or _("You have offered a rematch."), said.heading)
        return said._replace(text=rematch_note(table) if table.waiting is Wait.OVER else "")

    @property
    def host(self) -> Portrait | None:
        """The face of whoever invites."""
        invitation = None if self.seat else self.invitation
        return (
            Portrait(invitation.host, None, face=invitation.face) if invitation and invitation.face else None
        )

    @property
    def own_face(self) -> str:
        """The face that the player takes to the table."""
        return self.app.profile.own.face or self._lent_face

    @property
    def rules(self) -> Text:
        """The name of the rules, as far as they are known."""
        lobby = self.seat.table.lobby if self.seat else None
        rules = lobby.terms.rules if lobby else self.invitation.rules if self.invitation else None
        return rules_name(rules) if rules else ""

    @property
    def seats(self) -> list[LobbySeat]:
        """The seats of a game that is about to begin."""
        return lobby_seats(table) if (table := self._gathering) else []

    @property
    def about_bots(self) -> Text:
        """Whose device holds the bots' hands."""
        return about_bots(table) if (table := self._gathering) else ""

    @property
    def link(self) -> str:
        """The invitation, while there are free seats."""
        table = self._gathering
        return (
            self.app.site.address + invitation_link(table) if table and table.waiting is Wait.GUESTS else ""
        )

    @property
    def buttons(self) -> list[tuple[Text, Action]]:
        """What can be done now."""
        home = _("Back to the start"), doing(self.app.on_go, routes.Start())
        if not (seat := self.seat):
            return [] if self.can_join or not self._service else [home]
        table, buttons = seat.table, []
        if table.waiting in SHUT_OUT or table.left:
            return [home]
        if can_start_early(table):
            buttons.append((_("Start with bots in the free seats"), doing(self.on_start_early)))
        if table.waiting in IN_LOBBY:
            return [
                *buttons,
                (_("Close the table") if table.hosting else _("Leave"), doing(seat.on_leave_seat)),
            ]
        if self._gathering:
            return seat.buttons()
        if is_offered_a_rematch(table):
            buttons.append((_("Accept the rematch"), doing(seat.on_rematch)))
            buttons.append((_("No, thanks"), doing(seat.on_decline_rematch)))
        if _is_in_history(self.app, table):
            replay = doing(self.app.on_go, routes.Replay(table.ticket.game_id))
            buttons.append((pgettext("watch a game again", "Replay"), replay))
        return [*buttons, (_("Remove this table"), doing(seat.on_leave_seat))]

    def enter(self) -> None:
        Task(self.app).start(self._start)

    def update(self) -> None:
        service = self._service
        if not service or not (table := service.tables.find(self._code)):
            self.seat = None
        elif other := service.tables.better_rematch(table):
            self.app.go(routes.Friends(other.ticket.code), replace=True)
        elif not _belongs_in_lobby(self.app, table):
            self.app.go(routes.Friends(self._code), replace=True)
        elif not self.seat or self.seat.table is not table:
            self.seat, self.route = OwnSeat(self.app, service, table), routes.Friends(self._code)

    def leave(self) -> None:
        if not (seat := self.seat) or seat.is_gone:
            return
        if seat.table.waiting in SHUT_OUT:
            seat.service.tables.forget(seat.table)
        elif seat.table.ticket.ended:
            seat.service.tables.amend(seat.table, replace(seat.table.ticket, end_seen=True))

    def offers(self) -> set[str]:
        return self.seat.offers() if self.seat else set()

    def on_type_name(self, fields: Fields) -> None:
        self.fields = {"name": fields.get("name", "")}

    def on_pick_face(self) -> None:
        def changed(name: str, face: str) -> None:
            self.fields = {"name": name}
            self.app.profile.save_own(name, face)

        self.app.profile.open_for(self.fields["name"], self.own_face, changed)

    def on_join(self, fields: Fields) -> None:
        if self._service and self.can_join:
            self.on_type_name(fields)
            self.app.profile.rename(self.fields["name"])
            self._service.tables.join(self._code, self.fields["name"], self.own_face)
            self.app.focus_on_title()

    def on_share_invitation(self) -> None:
        if self.link and self.seat:
            self.app.sharing.share(invitation_link(self.seat.table), _("Play Red7 with me:"))

    def on_start_early(self) -> None:
        if self.seat and can_start_early(self.seat.table):
            self.seat.table.begin()

    @property
    def _gathering(self) -> OnlineTable | None:
        """The table, if its game is still to come and has room for the player."""
        table = self.seat.table if self.seat else None
        past = (*SHUT_OUT, Wait.OVER, Wait.FOUL)
        return table if table and table.waiting not in past and not (table.replaced or table.left) else None

    async def _start(self) -> None:
        try:
            service = await self.app.friends.started()
            if self._terms:
                self._code = service.tables.host(*self._terms, self.fields["name"], self.own_face).ticket.code
            elif self._private_key:
                service.tables.take_seat(self._code, self._private_key)
        except Red7Error:
            self.app.go(routes.Start(), replace=True)
            raise
        self._service = service
