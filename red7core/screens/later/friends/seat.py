"""What the player can do from any screen of a table with friends: react, nudge, move the seat and leave."""

from ....display.friends import (
    CLOSING,
    LEAVING,
    REACTIONS,
    SAVING_UNCHECKED,
    SENDING,
    about_replacing,
    is_offered_a_rematch,
    names_of,
    roster_of,
)
from ....message import Text, _
from ....online.facts import Reaction
from ....online.invitations import nudge_link
from ....online.status import SHUT_OUT, Wait
from ....online.table import OnlineTable
from ... import routes
from ...actions import Action, doing
from ...app import App
from .service import Service

_REACTION_PAUSE = 2
"""The seconds between a player's reactions."""
ENDED = (Wait.REVEAL, Wait.CHECK, Wait.OVER, Wait.FOUL)


class OwnSeat:
    """The player's seat at one table. Its actions join those of the screen that holds it."""

    def __init__(self, app: App, service: Service, table: OnlineTable) -> None:
        self.app, self.service, self.table = app, service, table
        self._heard = len(table.ledger.entries)
        self._reacted_at = float("-inf")

    @property
    def is_gone(self) -> bool:
        """Whether the table has left the device, as when another tab has left it."""
        return self.service.tables.find(self.table.ticket.code) is not self.table

    @property
    def connection(self) -> Text:
        """What the bar says in place of the round, so that it shows beside a summary too."""
        if not self.service.tables.connected(self.table):
            return _("Connecting…")
        return "" if self.service.tables.sent(self.table) or self.table.bot_to_move else SENDING

    @property
    def link(self) -> str:
        """The private link to the seat, while its dialog is open."""
        return self.app.site.address + self.table.ticket.seat_link if self.app.dialog == "seat-move" else ""

    @property
    def awaited(self) -> list[int]:
        """The other people whom the table waits for, if that is known and they can know it too."""
        tables, table = self.service.tables, self.table
        certain = tables.connected(table) and tables.sent(table) and not table.replaced
        return list(table.awaited) if certain else []

    def buttons(self) -> list[tuple[Text, Action]]:
        """What can be done about a wait. Going on without somebody is put forward only after a while."""
        if not (awaited := self.awaited):
            return []
        # Translators: a button that sends a friend a reminder that the game waits for them.
        buttons: list[tuple[Text, Action]] = [
            (_("Nudge {names}", names=names_of(self.table, awaited)), doing(self.on_nudge))
        ]
        if self.table.waiting is Wait.REVEAL:
            buttons.append((_("Save it unchecked"), doing(self.on_stop_waiting)))
        elif not self.service.is_live(self.table) or self.table.trouble:
            for seat in awaited:
                label = _("Go on without {name}", name=roster_of(self.table).name(seat))
                buttons.append((label, doing(self.on_go_on_without, seat)))
        return buttons

    def offers(self) -> set[str]:
        """The menu's items."""
        table = self.table
        if table.waiting in (*SHUT_OUT, Wait.TERMS, Wait.OVER, Wait.FOUL) or table.replaced:
            return set()
        playing = table.tree and table.waiting not in ENDED
        offered = {"move-seat": True, "leave-seat": playing, "replace-player": playing and self.awaited}
        return {name for name, applies in offered.items() if applies} | self.service.alerts.offers()

    def reactions(self) -> list[tuple[int, Text, Text]]:
        """Each seat's latest new reaction: the seat, its words, and those words with the speaker's name."""
        table = self.table
        latest, self._heard = dict(table.reactions(self._heard)), len(table.ledger.entries)
        return [
            (
                seat,
                REACTIONS[said],
                _("{name}: {words}", name=roster_of(table).name(seat), words=REACTIONS[said]),
            )
            for seat, said in latest.items()
            if seat == table.seat or self.app.preferences.settings.talk
        ]

    def on_react(self, reaction: Reaction) -> None:
        self.app.on_close()
        now = self.service.browser.clocks.steady()
        if self.table.seating and now - self._reacted_at > _REACTION_PAUSE:
            self._reacted_at = now
            self.table.react(reaction)

    def on_nudge(self) -> None:
        if self.awaited:
            is_a_turn = self.table.waiting is Wait.PLAYER
            text = _("It's your turn in Red7:") if is_a_turn else _("Our game of Red7 is waiting for you:")
            self.app.sharing.share(nudge_link(self.table), text)

    def on_notify(self) -> None:
        self.service.alerts.switch_notifications()

    def on_move_seat(self) -> None:
        if "move-seat" in self.offers():
            self.app.on_open("seat-move")

    def on_copy_seat_link(self) -> None:
        if self.link:
            self.app.sharing.share(self.table.ticket.seat_link)

    def on_replace_player(self) -> None:
        self.app.on_close()
        for seat in self.awaited[:1]:
            self.on_go_on_without(seat)

    def on_go_on_without(self, seat: int) -> None:
        table = self.table
        if seat not in self.awaited or table.waiting in ENDED or not (tree := table.tree):
            return
        mark = tree.now.mark

        def replace_if_still_away() -> None:
            if tree.now.mark == mark and seat in self.awaited:
                table.replace_player(seat)

        self.app.ask(about_replacing(roster_of(table).name(seat)), replace_if_still_away)

    def on_stop_waiting(self) -> None:
        if self.table.waiting is Wait.REVEAL:
            self.app.ask(SAVING_UNCHECKED, self.table.stop_waiting)

    def on_leave_seat(self) -> None:
        """Give up the seat, or put away a table that needs nothing more. A game that has ended is kept."""
        table = self.table

        def leave() -> None:
            if table.waiting not in (Wait.REVEAL, Wait.CHECK):
                self.app.go(routes.Start(), replace=True)
                self.service.tables.quit(table)

        if "leave-seat" in self.offers():
            self.app.ask(LEAVING, leave)
        elif table.hosting and table.waiting is Wait.GUESTS:
            self.app.ask(CLOSING, leave)
        else:
            leave()

    def on_rematch(self) -> None:
        if self.table.waiting is Wait.OVER and not self.table.replaced:
            self.app.go(routes.Friends(self.service.tables.rematch(self.table).ticket.code))

    def on_decline_rematch(self) -> None:
        if is_offered_a_rematch(self.table):
            self.table.decline_rematch()
            self.app.focus_on_title()
