"""Models of the relay programs that people run. Each has the limits and the words of its source."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from typing import Any, Protocol

Event = dict[str, Any]
Filter = dict[str, Any]


class Client(Protocol):
    """A connection, as a relay sees it."""

    subscriptions: dict[str, list[Filter]]

    @property
    def address(self) -> object:
        """Stands for the IP address."""

    def answer(self, *message: object) -> None: ...


class Server:
    """A relay that does what NIP-01 says, and forgets expired events as NIP-40 does."""

    most_subscriptions = 20
    too_many = "error: too many subscriptions"
    latest_date: float | None = None
    """How many seconds ahead of its own clock it lets an event be dated."""
    too_late = ""
    expired = "invalid: event expired"
    outdated = (True, "duplicate: have a newer event")

    def __init__(self, clock: Callable[[], float]) -> None:
        self.clock = clock
        self.up = True
        self.refusing: str | bool = False
        """Why every event is refused for now. True stands for too many."""
        self.events: dict[tuple[str, str], Event] = {}
        self.lines: list[Client] = []
        self.refusals = 0

    def handle(self, line: Client, frame: str) -> None:
        match json.loads(frame):
            case ["REQ", name, *filters] if name in line.subscriptions:
                self.repeated(line, name, filters)
            case ["REQ", name, *_] if len(line.subscriptions) >= self.most_subscriptions:
                line.answer("NOTICE", self.too_many)
            case ["REQ", name, *filters]:
                self.subscribe(line, name, filters)
            case ["CLOSE", name]:
                line.subscriptions.pop(name, None)
            case ["EVENT", event] if reason := self.objection(line, event):
                self.refusals += 1
                line.answer("OK", event["id"], False, reason)
            case ["EVENT", event]:
                held = self.events.get(_place(event))
                if held == event:
                    line.answer("OK", event["id"], True, "duplicate: have this event")
                elif held and not _replaces(event, held):
                    line.answer("OK", event["id"], *self.outdated)
                else:
                    line.answer("OK", event["id"], True, "")
                    self.publish(event)

    def subscribe(self, line: Client, name: str, filters: list[Filter]) -> None:
        line.subscriptions[name] = filters
        found = {event["id"]: event for wanted in filters for event in self._newest(wanted)}
        for event in found.values():
            line.answer("EVENT", name, event)
        line.answer("EOSE", name)

    def repeated(self, line: Client, name: str, filters: list[Filter]) -> None:
        """Answer a `REQ` under the name of an open subscription."""
        self.subscribe(line, name, filters)

    def objection(self, _line: Client, event: Event) -> str:
        """Why an event is refused, if it is."""
        if self.refusing:
            return "rate-limited: slow down" if self.refusing is True else self.refusing
        if self.latest_date and event["created_at"] > self.clock() + self.latest_date:
            return self.too_late
        return self.expired if _expiry(event) <= self.clock() else ""

    def publish(self, event: Event) -> None:
        """Take an event with no questions asked, and pass it on."""
        held = self.events.get(_place(event))
        if not held or _replaces(event, held):
            self.events[_place(event)] = event
            for line in self.lines:
                for name, filters in line.subscriptions.items():
                    if any(_matches(event, wanted) for wanted in filters):
                        line.answer("EVENT", name, event)

    def crash(self) -> None:
        """Go down without a word, and lose everything."""
        self.up, self.events, self.lines = False, {}, []

    def _newest(self, wanted: Filter) -> Iterator[Event]:
        found = [
            each for each in self.events.values() if _matches(each, wanted) and _expiry(each) > self.clock()
        ]
        found.sort(key=lambda event: -event["created_at"])
        yield from found[: min(wanted.get("limit", 500), 500)]


class Strfry(Server):
    latest_date = 900
    too_late = "invalid: created_at too late"
    outdated = (False, "replaced: have newer event")


class Nostream(Server):
    most_subscriptions = 10
    too_many = "Subscription rejected: Too many subscriptions"
    latest_date = 900
    too_late = "rejected: created_at is more than 900 seconds in the future"
    expired = "event is expired"

    def repeated(self, line: Client, name: str, _filters: list[Filter]) -> None:
        line.answer("NOTICE", f"Subscription rejected: Duplicate subscription {name}: Ignoring")


class NostrRsRelay(Server):
    most_subscriptions = 32
    latest_date = 1800
    too_late = "invalid: The event created_at field is out of the acceptable range (+1800sec) for this relay."

    def repeated(self, line: Client, name: str, filters: list[Filter]) -> None:
        """It ignores the request in silence."""


class RateLimited(Strfry):
    """strfry with noteguard's sample limit: eight events a minute for an address."""

    def __init__(self, clock: Callable[[], float]) -> None:
        super().__init__(clock)
        self._taken: dict[object, list[float]] = {}

    def objection(self, line: Client, event: Event) -> str:
        recent = [at for at in self._taken.get(line.address, []) if at > self.clock() - 60]
        if len(recent) >= 8:
            return "rate-limited: you are noting too much"
        self._taken[line.address] = [*recent, self.clock()]
        return super().objection(line, event)


PROGRAMS = (Strfry, Nostream, NostrRsRelay, RateLimited)


def _place(event: Event) -> tuple[str, str]:
    return event["pubkey"], event["tags"][0][1]


def _expiry(event: Event) -> int:
    return int(event["tags"][2][1])


def _replaces(event: Event, held: Event) -> bool:
    return (event["created_at"], held["id"]) > (held["created_at"], event["id"])


def _matches(event: Event, wanted: Filter) -> bool:
    values = {"#t": event["tags"][1][1], "authors": event["pubkey"], "ids": event["id"]}
    return all(value in wanted[name] for name, value in values.items() if name in wanted)
