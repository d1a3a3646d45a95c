"""All the tables of one device, and its relays."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from os import urandom

from ..errors import Red7Error
from ..game import Game
from ..message import _
from ..rules import Rules
from ..storage.kinds import TICKETS
from ..storage.store import Store
from ..storage.tickets import Ticket, topic_of
from .facts import GUEST_SEAT, HOST_SEAT, Opened, Rematch, Withdrawn, check_seats, short_name
from .lobby import table_code
from .locks import Curve
from .mailbox import Mailbox
from .network import RelayPool
from .nostr import Ciphers
from .refusals import RelayRefusal
from .relay import Clocks, Relay, Socket
from .status import SHUT_OUT, Wait
from .table import OnlineTable

MOST_TABLES = 16
"""So many tables of four fit in half of a browser's storage."""
_FINISHED = (Wait.OVER, Wait.FOUL)
_KEPT_WHEN_OVER = 7 * 24 * 3600
_LONGEST_PAUSE = 10
"""The seconds that a turn may wait for the bots' turns after it, so that one event carries them all."""


@dataclass(frozen=True, slots=True)
class Surroundings:
    """All that a device takes from the world. The page gives the real things, and a simulation its own."""

    store: Store
    ciphers: Ciphers
    curve: Curve
    dial: Callable[[Relay], Socket]
    file: Callable[[Game, int], str]
    """Puts a finished game into History as played from a seat, and returns its id there."""
    changed: Callable[[], None] = lambda: None
    clocks: Clocks = field(default_factory=Clocks)
    random_bytes: Callable[[int], bytes] = urandom


class Tables:
    """Keeps every stored table going for as long as the page is open."""

    def __init__(self, world: Surroundings, relays: Sequence[str]) -> None:
        self._world = world
        self.by_topic: dict[str, OnlineTable] = {}
        self.network = RelayPool(relays, self.by_topic, world.dial, world.clocks, self._settle)
        self._caught_up: set[str] = set()
        self._paused_since: dict[str, float] = {}
        self._settling = False
        self._load()

    def host(self, rules: Rules, seats: Sequence[str], name: str, face: str = "") -> OnlineTable:
        """Open a table."""
        private_key = self._world.random_bytes(32).hex()
        terms = Opened(self._world.random_bytes(32).hex(), rules, check_seats(seats), short_name(name))
        code = table_code(self._world.ciphers.public_key(private_key), terms)
        table = self._add(code, private_key, face=face)
        table.open(terms)
        return table

    def join(self, code: str, name: str, face: str = "") -> OnlineTable:
        """Accept an invitation, unless this device is already at its table."""
        return self.find(code) or self._add(code, self._world.random_bytes(32).hex(), short_name(name), face)

    def take_seat(self, code: str, private_key: str) -> OnlineTable:
        """Open a seat from its private link."""
        if (table := self.find(code)) and table.ticket.private_key != private_key:
            if table.waiting not in SHUT_OUT:
                raise Red7Error(_("This device already has another seat at that table."))
            self.forget(table)
        return self.find(code) or self._add(code, private_key)

    def rematch(self, table: OnlineTable) -> OnlineTable:
        """Accept the rematch that is on offer after a game, or else offer one."""
        seating = table.seating
        assert seating
        name = seating.name_of(table.key)
        if offer := table.rematch():
            return self.join(offer[1], name, table.ticket.face)
        seats = [
            HOST_SEAT if key == table.key else player.level or GUEST_SEAT
            for key, player in zip(seating.keys, seating.players(), strict=True)
        ]
        new = self.host(seating.terms.rules, seats, name, table.ticket.face)
        table.say(Rematch(new.ticket.code))
        return new

    def better_rematch(self, table: OnlineTable) -> OnlineTable | None:
        """If a table is this player's offer of a rematch and has crossed with another's, move to that one."""
        old = self.offered_at(table) if table.waiting is Wait.GUESTS else None
        if old and (offer := old.rematch()) and offer[1] != table.ticket.code:
            self.quit(table)
            return self.rematch(old)
        return None

    def find(self, code: str) -> OnlineTable | None:
        """The table of an invitation, if this device is at it."""
        return self.by_topic.get(topic_of(code))

    def amend(self, table: OnlineTable, ticket: Ticket) -> None:
        """Save a change to a table's ticket."""
        if ticket != table.ticket:
            table.ticket = ticket
            TICKETS.save(self._world.store, ticket.topic, ticket)

    def quit(self, table: OnlineTable) -> None:
        """Leave a table. It is forgotten once a relay has the news."""
        if table.waiting in (Wait.TERMS, *_FINISHED, *SHUT_OUT):
            self.forget(table)
            return
        if old := self.offered_at(table):
            old.say(Withdrawn(table.ticket.code))
        table.leave()
        if not table.left:  # The game had ended, and is now filed like any other.
            self.amend(table, replace(table.ticket, end_seen=True))

    def forget(self, table: OnlineTable) -> None:
        """Remove a table and its keys from this device."""
        self.by_topic.pop(table.ticket.topic, None)
        self._caught_up.discard(table.ticket.topic)
        TICKETS.remove(self._world.store, table.ticket.topic)
        table.mailbox.erase()
        self._settle()

    def connected(self, table: OnlineTable) -> bool:
        """Whether what the other players say would be heard."""
        return self.network.connected(table.ticket.topic)

    def sent(self, table: OnlineTable) -> bool:
        """Whether all that the player has said has reached the relays, so that the page may be closed."""
        return not table.mailbox.unsent()

    def refusal(self, table: OnlineTable) -> RelayRefusal | None:
        """What the relays have against the table, if they are why it is stuck."""
        return self.network.refusal(table.ticket.topic)

    def up_to_date(self, table: OnlineTable) -> bool:
        """Whether a relay has been heard out since the page opened. Until then, the table may be stale."""
        return table.ticket.topic in self._caught_up

    def tick(self) -> None:
        """Do whatever is due. Call this every second or so."""
        self._settle()

    def wake(self) -> None:
        """Connect afresh, after the device has slept or changed its network."""
        self.network.restart()

    def storage_changed(self) -> None:
        """Take in what another tab has saved."""
        self._load()
        self._settle()

    def offered_at(self, table: OnlineTable) -> OnlineTable | None:
        """The finished table at which this player offered a table as the rematch, if they did."""
        offer = Rematch(table.ticket.code)
        return next((old for old in self.by_topic.values() if old.ledger.holds(old.key, offer)), None)

    def _add(self, code: str, private_key: str, name: str | None = None, face: str = "") -> OnlineTable:
        self._world.ciphers.public_key(private_key)  # Not every number is a key.
        done = [table for table in self.by_topic.values() if table.waiting in (*_FINISHED, *SHUT_OUT)]
        if len(self.by_topic) >= MOST_TABLES:
            if not done:
                raise Red7Error(_("You have too many games with friends. Finish or leave one first."))
            self.forget(min(done, key=lambda table: table.mailbox.last_active))
        ticket = Ticket(code, private_key, self._world.random_bytes(4).hex(), name, face)
        TICKETS.save(self._world.store, ticket.topic, ticket)
        self.storage_changed()
        return self.by_topic[ticket.topic]

    def _load(self) -> None:
        world = self._world
        stored = (TICKETS.load(world.store, name) for name in TICKETS.names(world.store))
        tickets = {ticket.topic: ticket for ticket in stored if ticket}
        for topic, table in list(self.by_topic.items()):
            if topic not in tickets or tickets[topic].private_key != table.ticket.private_key:
                del self.by_topic[topic]
        for topic, ticket in tickets.items():
            if topic in self.by_topic:
                self.by_topic[topic].reload(ticket)
            else:
                mailbox = Mailbox(ticket, world.store, world.ciphers)
                self.by_topic[topic] = OnlineTable(
                    ticket, mailbox, world.curve, world.clocks.date, self._settle
                )

    def _settle(self) -> None:
        """Follow up any change: do the tables' duties, then send what there is to send."""
        if self._settling:
            return
        self._settling = True
        try:
            for table in list(self.by_topic.values()):
                self._tend(table)
            self.network.tick()
        finally:
            self._settling = False
        self._world.changed()

    def _tend(self, table: OnlineTable) -> None:
        topic, now = table.ticket.topic, self._world.clocks.date()
        self.network.confirm(topic)
        if self.network.is_current(topic):
            self._caught_up.add(topic)
            table.mailbox.renew(now)
        if topic in self._caught_up:
            table.do_duties()
        game = table.verdict and table.verdict.game
        if game and table.seat is not None and not table.ticket.game_id:
            self.amend(table, replace(table.ticket, game_id=self._world.file(game, table.seat)))
        table.shrink()
        if table.waiting in _FINISHED and not table.ticket.ended:
            self.amend(table, replace(table.ticket, ended=int(now)))
        self._pause_for_bots(table)
        stale = table.ticket.ended and abs(now - table.ticket.ended) > _KEPT_WHEN_OVER
        if (table.left or stale) and self.sent(table):
            self.forget(table)

    def _pause_for_bots(self, table: OnlineTable) -> None:
        topic, now = table.ticket.topic, self._world.clocks.steady()
        if table.bot_to_move and not self.sent(table):
            table.mailbox.paused = now < self._paused_since.setdefault(topic, now) + _LONGEST_PAUSE
        else:
            table.mailbox.paused = False
            self._paused_since.pop(topic, None)
