"""One side of the talk with a relay (NIP-01), over a socket and a clock that the caller provides.

A relay may refuse, forget or fall silent at any time, and a dead socket can look open. So nothing counts
as sent until the relay says that it has it, and a question that gets no answer ends the connection.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Protocol

from ..errors import Red7Error
from ..text import load_json
from .nostr import KIND, LIFETIME, Event

# All in seconds.
_PATIENCE = 8
_LONGEST_PAUSE = 60
_QUIET = 25
"""After so long without a word, ask for nothing, to learn whether the socket still works."""
_REFRESH = 300
"""Ask for everything again, in case the relay has skipped or dropped something."""
_GRACE = 3
"""Give the author of an event time to deliver it, before passing it on."""
_LONGEST_FRAME = 8192


class Socket(Protocol):
    """A WebSocket. It reports to its relay's `opened`, `heard` and `lost`, and not after `close`."""

    def send(self, frame: str) -> None: ...
    def close(self) -> None: ...


class Subscriber(Protocol):
    """A table, as a relay sees it."""

    @property
    def key(self) -> str: ...
    def events(self) -> list[Event]: ...
    def receive(self, event: Event) -> None: ...


class Relay:
    """Keeps one relay and some tables in step."""

    def __init__(
        self,
        url: str,
        tables: Mapping[str, Subscriber],
        dial: Callable[[Relay], Socket],
        clock: Callable[[], float],
        changed: Callable[[], None],
    ) -> None:
        self.url, self._tables, self._dial, self._clock, self._changed = url, tables, dial, clock, changed
        self._socket: Socket | None = None
        self._open = False
        self._redial_at = self._heard_at = 0.0
        self._failures = 0
        self._deadline: float | None = None
        """When the relay must have said something."""
        self._asked: dict[str, float] = {}
        """When each topic's events were last asked for."""
        self._listing: set[str] = set()
        """The topics whose stored events are still coming."""
        self.current: set[str] = set()
        """The topics for which this device has all that the relay has."""
        self._has: dict[str, set[str]] = {}
        """By topic, the ids of the events that the relay is known to hold."""
        self._tries: dict[str, tuple[float, int]] = {}
        """By event id: when to send it next, and how often it has been sent."""

    def holds(self, event: Event) -> bool:
        """Whether the relay has confirmed an event."""
        return event.id in self._has.get(event.topic, ())

    def tick(self) -> None:
        """Do whatever is due. Call this every second or so, and whenever a table has something new."""
        now = self._clock()
        if self._deadline is not None and now > self._deadline:
            self.lost()
        if not self._socket and self._tables and now >= self._redial_at:
            self._deadline = now + _PATIENCE
            self._socket = self._dial(self)
        if self._open:
            self._subscribe(now)
            self._publish(now)
            if self._deadline is None and now > self._heard_at + _QUIET:
                self._ask("REQ", "probe", {"ids": ["0" * 64], "kinds": [KIND]})

    def restart(self) -> None:
        """Connect afresh and at once: the device has woken, and its socket cannot be trusted."""
        self.lost()
        self._redial_at = self._failures = 0
        self.tick()

    def opened(self) -> None:
        """The socket is ready."""
        self._open, self._deadline, self._heard_at = True, None, self._clock()
        self.tick()

    def lost(self) -> None:
        """The socket has closed or failed."""
        if self._socket:
            self._socket.close()
        self._socket, self._open, self._deadline = None, False, None
        self._redial_at = self._clock() + min(2**self._failures, _LONGEST_PAUSE)
        self._failures = min(self._failures + 1, 10)
        for known in (self._asked, self._listing, self.current, self._tries):
            known.clear()
        self._changed()

    def heard(self, frame: str) -> None:
        """Act on a message from the relay, which may be anything."""
        self._deadline, self._heard_at = None, self._clock()
        match _read_frame(frame):
            case ["EVENT", str(topic), data] if topic in self._tables:
                with suppress(Red7Error):
                    if (event := Event.parse(data)).topic == topic:
                        self._has.setdefault(topic, set()).add(event.id)
                        self._tables[topic].receive(event)
            case ["EOSE", str(topic)] if topic in self._listing:
                self._listing.remove(topic)
                self.current.add(topic)
                self._failures = 0
            case ["CLOSED", str(topic), *_] if topic in self._asked:
                self.current.discard(topic)
                self._listing.add(topic)
            case ["OK", str(event_id), bool(taken), *why] if taken or "duplicate" in str(why):
                for topic, table in self._tables.items():
                    if any(event.id == event_id for event in table.events()):
                        self._has.setdefault(topic, set()).add(event_id)
            case _:
                return
        self._changed()

    def _subscribe(self, now: float) -> None:
        for topic in self._asked.keys() - self._tables.keys():
            del self._asked[topic], self._has[topic]
            self.current.discard(topic)
            self._send("CLOSE", topic)
        for topic in self._tables:
            pause = _LONGEST_PAUSE / 2 if topic in self._listing else _REFRESH
            if topic not in self._asked or now > self._asked[topic] + pause:
                self._asked[topic], self._has[topic] = now, set()
                self._listing.add(topic)
                self._ask("REQ", topic, {"kinds": [KIND], "#t": [topic], "limit": 500})

    def _publish(self, now: float) -> None:
        tries = {}
        for topic, table in self._tables.items():
            for event in table.events() if topic not in self._listing else ():
                if self.holds(event) or now > event.time + LIFETIME:
                    continue
                due, count = self._tries.get(event.id, (now + _GRACE * (event.author != table.key), 0))
                if now >= due:
                    self._ask("EVENT", event.data())
                    due, count = now + min(_PATIENCE * (count + 1), _LONGEST_PAUSE), count + 1
                tries[event.id] = due, count
        self._tries = tries

    def _ask(self, *message: object) -> None:
        self._deadline = self._deadline or self._clock() + _PATIENCE
        self._send(*message)

    def _send(self, *message: object) -> None:
        if self._socket:
            self._socket.send(json.dumps(message))


def _read_frame(frame: str) -> object:
    if len(frame) <= _LONGEST_FRAME:
        with suppress(ValueError):
            return load_json(frame)
    return None
