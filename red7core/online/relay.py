"""One side of the talk with a relay (NIP-01), over a socket and a clock that the caller provides.

A relay may refuse, forget or fall silent at any time, and a dead socket can look open. So nothing counts
as held until the relay says so, and a question that gets no answer ends the connection.

One subscription stays open for all tables, and brings what is new. What a relay has stored is *listed* a
table at a time, under a subscription that is closed at its end. No subscription's name is used twice,
since relay programs disagree on what that means.
"""

from __future__ import annotations

import json
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple, Protocol

from ..errors import Red7Error
from ..storage.pages import Page
from ..text import load_json
from .allowance import Allowance
from .mailbox import Mailbox
from .nostr import KIND, LIFETIME, Event
from .refusals import Bans, Grounds, RelayRefusal

# All in seconds.
PATIENCE = 8
_LONGEST_PAUSE = 60
_QUIET = 25
"""After so long without a word, ask for nothing, to learn whether the socket still works."""
_REFRESH = 300
"""List a table again, in case the relay has skipped or dropped something. A quiet one waits longer."""
_GRACE = 3
"""Give the author of an event time to deliver it, before passing it on."""

_LISTINGS_AT_ONCE = 4
"""Some relays allow ten subscriptions on a connection."""
_LONGEST_FRAME = 8192


class Socket(Protocol):
    """A WebSocket. It reports to its relay's `opened`, `heard` and `lost`, and not after `close`."""

    def send(self, frame: str) -> None: ...
    def close(self) -> None: ...


class Subscriber(Protocol):
    """A table, as a relay sees it."""

    @property
    def mailbox(self) -> Mailbox: ...
    def receive(self, event: Event) -> None: ...


class Clocks(NamedTuple):
    """Two clocks, in seconds."""

    date: Callable[[], float] = time.time
    """Since 1970. Its owner may set it wrongly, and at any moment."""
    steady: Callable[[], float] = time.monotonic
    """Never set, so all waiting goes by it."""


@dataclass(slots=True)
class _Listing:
    topic: str
    authors: list[set[str]]
    at: float
    held: set[str] = field(default_factory=set)
    """The ids of the events that the relay has shown or confirmed since it was asked."""


class Relay:
    """Keeps one relay and some tables in step."""

    def __init__(
        self,
        url: str,
        tables: Mapping[str, Subscriber],
        dial: Callable[[Relay], Socket],
        clocks: Clocks,
        changed: Callable[[], None],
    ) -> None:
        self.url, self._tables, self._dial, self._clocks, self._changed = url, tables, dial, clocks, changed
        self.down = False
        """The last connection failed, and nothing has been listed since."""
        self.shut: RelayRefusal | None = None
        """Why the relay would not be read, if that is why it is down."""
        self.is_chosen_for: Callable[[Page], bool] = lambda _page: True
        """In a busy minute, the relays take turns at carrying news."""
        self._socket: Socket | None = None
        self._open = False
        self._redial_at = self._heard_at = self._answered_at = clocks.steady()
        self._failures = 0
        self._bans, self._names = Bans(), map(str, count(1))
        self._live: tuple[str, object] = ("", None)
        """The name and the filters of the subscription that stays open."""
        self._asked: dict[str, _Listing | None] = {}
        """By name: the subscriptions whose stored events are still coming."""
        self._listed: dict[str, _Listing] = {}
        """By topic."""
        self._news_at: dict[str, float] = {}
        self._missing_since: dict[str, float] = {}
        self._writing: tuple[str, Page] | None = None
        """The topic and the page that await an `OK`. One goes at a time, so that a refusal stops the rest."""
        self._allowance = Allowance()

    def has_listed(self, topic: str) -> bool:
        """Whether the relay has been heard out about a table, on a connection that still works."""
        return topic in self._listed

    def is_current(self, topic: str) -> bool:
        """Whether it has been heard out about every author that the table now knows of."""
        listed, wanted = self._listed.get(topic), self._tables[topic].mailbox.authors()
        return listed is not None and all(map(set.issubset, wanted, listed.authors))

    def holds(self, topic: str, page: Page) -> bool:
        """Whether the relay has shown or confirmed a page."""
        return topic in self._listed and page.event_id in self._listed[topic].held

    def refusal_of(self, page: Page) -> RelayRefusal | None:
        """Why the relay will not take a page for now, if it has said so."""
        return self.shut or self._bans.against(page, self._clocks.steady())

    def tick(self) -> None:
        """Do whatever is due. Call this every second or so, and whenever a table has something new."""
        now = self._clocks.steady()
        if self._awaits_answer and now > self._answered_at + PATIENCE:
            self.lost()
        if not self._tables:
            self._hang_up()
        elif not self._socket and now >= self._redial_at:
            self._answered_at = now
            self._socket = self._dial(self)
        elif self._open:
            self._subscribe(now)
            self._publish(now)

    def restart(self) -> None:
        """Connect afresh and at once: the device has woken, and its socket cannot be trusted."""
        if not self.shut:
            self._hang_up()
            self._redial_at, self._failures, self.down = self._clocks.steady(), 0, False
            self._changed()

    def opened(self) -> None:
        """The socket is ready."""
        self._open, self._heard_at = True, self._clocks.steady()
        self.tick()

    def lost(self, refusal: RelayRefusal | None = None) -> None:
        """The socket has closed or failed, or the relay will not be read."""
        self._hang_up()
        pause = self._bans.pause_after(refusal) if refusal else min(2**self._failures, _LONGEST_PAUSE)
        self._redial_at, self._failures = self._clocks.steady() + pause, min(self._failures + 1, 10)
        self.down, self.shut = True, refusal
        self._changed()

    def heard(self, frame: str) -> None:
        """Act on a message from the relay, which may be anything."""
        now = self._heard_at = self._clocks.steady()
        writing = self._writing[1] if self._writing else None
        match _read_frame(frame):
            case ["EVENT", str(name), data]:
                with suppress(Red7Error):
                    self._take(Event.parse(data), now)
                if name in self._asked:  # Its end will be reported.
                    self._answered_at = now
                    return
            case ["EOSE", str(name), *_] if name in self._asked:
                self._answered_at = now
                self._end_listing(name)
            case ["CLOSED", str(name), *why] if name in self._asked or name == self._live[0]:
                self.lost(RelayRefusal.read(str(why[0]) if why else ""))
            # One relay program names no event when it refuses one.
            case ["OK", str(of), bool(taken), *why] if writing and of in ("", writing.event_id):
                self._answered_at = now
                self._end_writing(taken, str(why[0]) if why else "", now)
            case ["NOTICE", str(words)] if (refusal := RelayRefusal.read(words)).cause is Grounds.TOO_FAST:
                self.lost(refusal)  # It has dropped a message, and does not say which.
            case _:
                return
        self._changed()

    # Reading

    def _subscribe(self, now: float) -> None:
        if (filters := self._live_filters()) != self._live[1]:
            old, self._live = self._live[0], (self._request(None, filters), filters)
            if old:  # Only now, so that nothing falls between the two.
                self._asked.pop(old, None)
                self._send("CLOSE", old)
            self._listed = {topic: each for topic, each in self._listed.items() if topic in self._tables}
        waiting = {listing.topic for listing in self._asked.values() if listing}
        due = [topic for topic in self._tables if topic not in waiting and self._needs_listing(topic, now)]
        for topic in due[: _LISTINGS_AT_ONCE - len(waiting)]:
            mailbox, about = self._tables[topic].mailbox, {"kinds": [KIND], "#t": [topic]}
            filters = [about | {"authors": sorted(keys), "limit": 500} for keys in mailbox.authors() if keys]
            if not mailbox.seats_fixed:  # This saves waiting for a knock, unless strangers have filled it.
                filters.append(about | {"limit": 50})
            self._request(_Listing(topic, mailbox.authors(), now), filters)
        if not self._awaits_answer and now > self._heard_at + _QUIET:
            self._request(None, [{"kinds": [KIND], "ids": ["0" * 64]}])

    def _live_filters(self) -> list[dict[str, Any]]:
        mailboxes = {topic: table.mailbox for topic, table in sorted(self._tables.items())}
        games = [topic for topic, mailbox in mailboxes.items() if mailbox.seats_fixed]
        players = sorted(key for topic in games for key in mailboxes[topic].authors()[0])
        lobbies = [topic for topic in mailboxes if topic not in games]
        filters = [{"#t": games, "authors": players}, {"#t": lobbies}]
        return [each | {"kinds": [KIND], "limit": 1} for each in filters if each["#t"]]

    def _needs_listing(self, topic: str, now: float) -> bool:
        if not self.is_current(topic):
            return True
        asked_at = self._listed[topic].at
        return now > asked_at + max(_REFRESH, asked_at - self._news_at.setdefault(topic, now))

    def _request(self, listing: _Listing | None, filters: list[dict[str, Any]]) -> str:
        name = next(self._names)
        self._ask("REQ", name, *filters)
        self._asked[name] = listing
        return name

    def _take(self, event: Event, now: float) -> None:
        if table := self._tables.get(event.topic):
            known = event.id in table.mailbox.kept
            table.receive(event)
            if event.id in table.mailbox.kept:
                self._note_held(event.topic, event.id)
                if not known:
                    self._news_at[event.topic] = now

    def _note_held(self, topic: str, event_id: str) -> None:
        for listing in (self._listed.get(topic), *self._asked.values()):
            if listing and listing.topic == topic:
                listing.held.add(event_id)

    def _end_listing(self, name: str) -> None:
        listing = self._asked.pop(name)
        if name != self._live[0]:
            self._send("CLOSE", name)
        if listing and listing.topic in self._tables:
            self._listed[listing.topic] = listing
            self._failures, self.down, self.shut = 0, False, None

    # Writing

    def _publish(self, now: float) -> None:
        if self._writing:
            return
        for topic, page, urgent in self._missing(now):
            if not self._bans.against(page, now):
                self._ask("EVENT", self._tables[topic].mailbox.event(page).data())
                self._writing = topic, page
                self._allowance.spend(now, urgent=urgent)
                return

    def _missing(self, now: float) -> Iterator[tuple[str, Page, bool]]:
        """The pages that may be sent now, each with its topic and whether it is urgent. News comes first."""
        lacking = [
            (topic, mailbox, mailbox.kept[event_id])
            for topic, table in self._tables.items()
            if topic in self._listed and not (mailbox := table.mailbox).paused
            for event_id in mailbox.kept.keys() - self._listed[topic].held
        ]
        lacking.sort(key=lambda each: (each[2].author != each[1].key, -each[2].time, each[2].event_id))
        self._missing_since = {
            page.event_id: self._missing_since.get(page.event_id, now) for *_table, page in lacking
        }
        if self._allowance.permits(now, urgent=True):
            busy = self._allowance.is_busy(now)
            for topic, mailbox, page in lacking:
                if page.event_id in mailbox.urgent and (not busy or self.is_chosen_for(page)):
                    yield topic, page, True
        if self._allowance.permits(now, urgent=False):
            expired = self._clocks.date() - LIFETIME
            for topic, mailbox, page in lacking:
                grace = 0 if page.author == mailbox.key and not page.unsent else _GRACE
                if page.time > expired and now >= self._missing_since[page.event_id] + grace:
                    yield topic, page, False

    def _end_writing(self, taken: bool, words: str, now: float) -> None:
        assert self._writing
        (topic, page), self._writing = self._writing, None
        if taken or words.startswith("duplicate"):
            self._note_held(topic, page.event_id)
            self._bans.relax()
        else:
            self._bans.add(RelayRefusal.read(words), page, now)

    # The socket

    @property
    def _awaits_answer(self) -> bool:
        return bool(self._asked or self._writing or (self._socket and not self._open))

    def _ask(self, *message: object) -> None:
        if not self._awaits_answer:
            self._answered_at = self._clocks.steady()
        self._send(*message)

    def _send(self, *message: object) -> None:
        if self._socket:
            self._socket.send(json.dumps(message))

    def _hang_up(self) -> None:
        if self._socket:
            self._socket.close()
        self._socket, self._open, self._writing, self._live = None, False, None, ("", None)
        self._asked.clear()
        self._listed.clear()


def _read_frame(frame: str) -> object:
    if len(frame) <= _LONGEST_FRAME:
        with suppress(ValueError):
            return load_json(frame)
    return None
