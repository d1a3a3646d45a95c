"""A simulated world for the protocol: a clock, relays, a network that misbehaves, and devices in it.

The ciphers here only pretend, so that thousands of games fit into minutes. The browser tests use real ones.
"""

from __future__ import annotations

import heapq
import json
from base64 import b64decode, b64encode
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from random import Random
from typing import Any

from red7core import Game, Red7Error, dumps
from red7core.online.facts import digest
from red7core.online.relay import Relay
from red7core.online.tables import Surroundings, Tables
from red7core.storage.store import Store


class PretendCiphers:
    """Keeps honest code from reading or signing what it should not, and no more."""

    def public_key(self, private_key: str) -> str:
        return digest(private_key)

    def shared_key(self, private_key: str, public_key: str) -> str:
        return digest(*sorted([digest(private_key), public_key]))

    def encrypt(self, text: str, key: str) -> str:
        return key[:8] + b64encode(text.encode()).decode()

    def decrypt(self, content: str, key: str) -> str:
        if not content.startswith(key[:8]):
            raise Red7Error("Wrong key.")
        return b64decode(content[8:]).decode()

    def sign(self, template: dict[str, Any], private_key: str) -> dict[str, Any]:
        event = template | {"pubkey": digest(private_key)}
        return event | {"id": self._id(event), "sig": self._id(event) * 2}

    def verify(self, event: dict[str, Any]) -> bool:
        return bool(event["sig"] == event["id"] * 2 == self._id(event) * 2)

    def _id(self, event: dict[str, Any]) -> str:
        return digest(*(str(event[name]) for name in ("pubkey", "created_at", "tags", "content")))


class Disk:
    """A browser's storage."""

    def __init__(self) -> None:
        self.items: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self.items.get(key)

    def set(self, key: str, value: str) -> None:
        self.items[key] = value

    def remove(self, key: str) -> None:
        self.items.pop(key, None)

    def keys(self) -> list[str]:
        return list(self.items)


@dataclass
class Weather:
    """How badly the network behaves."""

    lost: float = 0
    doubled: float = 0
    delay: float = 0.01
    """The mean, in seconds. Each message has its own delay, so they overtake each other."""


class World:
    """Runs what is scheduled, in the order of its own clock."""

    def __init__(self, seed: int = 0, relays: int = 2) -> None:
        self.random = Random(seed)
        self.now = 1_800_000_000.0
        self.weather = Weather()
        self.servers = {f"ws://relay-{number}": Server() for number in range(relays)}
        self.messages = 0
        self._queue: list[tuple[float, int, Callable[[], None]]] = []
        self._order = count()

    def later(self, seconds: float, action: Callable[[], None]) -> None:
        heapq.heappush(self._queue, (self.now + seconds, next(self._order), action))

    def carry(self, deliver: Callable[[], None]) -> None:
        """Send a message over the network."""
        self.messages += 1
        luck, weather = self.random.random(), self.weather
        for _copy in range(0 if luck < weather.lost else 2 if luck > 1 - weather.doubled else 1):
            self.later(self.random.expovariate(1 / weather.delay), deliver)

    def run(self, seconds: float = 1) -> None:
        end = self.now + seconds
        while self._queue and self._queue[0][0] <= end:
            due, _, action = heapq.heappop(self._queue)
            self.now = max(self.now, due)  # A test may have put the clock forward.
            action()
        self.now = end


@dataclass
class Server:
    """A relay, which keeps the newest event at each address."""

    up: bool = True
    refusing: bool = False
    events: dict[tuple[str, str], dict[str, Any]] = field(default_factory=dict)
    lines: list[Line] = field(default_factory=list)

    def handle(self, line: Line, frame: str) -> None:
        match json.loads(frame):
            case ["REQ", topic, _]:
                line.topics.add(topic)
                for event in self.events.values():
                    line.offer(event)
                line.answer("EOSE", topic)
            case ["CLOSE", topic]:
                line.topics.discard(topic)
            case ["EVENT", event] if self.refusing:
                line.answer("OK", event["id"], False, "rate-limited: slow down")
            case ["EVENT", event]:
                line.answer("OK", event["id"], True, "")
                self.publish(event)

    def publish(self, event: dict[str, Any]) -> None:
        place = event["pubkey"], event["tags"][0][1]
        held = self.events.get(place)
        if not held or (event["created_at"], held["id"]) > (held["created_at"], event["id"]):
            self.events[place] = event
            for line in self.lines:
                line.offer(event)

    def crash(self) -> None:
        """Go down without a word, and lose everything."""
        self.up, self.events, self.lines = False, {}, []


class Line:
    """A socket between a device and a relay."""

    def __init__(self, world: World, client: Relay, plugged_in: Callable[[], bool]) -> None:
        self._world, self._client, self._server = world, client, world.servers[client.url]
        self._plugged_in = plugged_in
        self.topics: set[str] = set()
        if self._server.up:
            self._server.lines.append(self)
            self._carry(client.opened)

    def send(self, frame: str) -> None:
        self._carry(lambda: self._server.handle(self, frame))

    def close(self) -> None:
        if self in self._server.lines:
            self._server.lines.remove(self)

    def offer(self, event: dict[str, Any]) -> None:
        if (topic := event["tags"][1][1]) in self.topics:
            self.answer("EVENT", topic, event)

    def answer(self, *message: object) -> None:
        self._carry(lambda: self._client.heard(json.dumps(message)))

    def _carry(self, deliver: Callable[[], None]) -> None:
        self._world.carry(lambda: deliver() if self in self._server.lines and self._plugged_in() else None)


class Browser:
    """A page that can be opened and closed. Two that share a disk are two tabs."""

    def __init__(self, world: World, disk: Disk | None = None, clock_error: float = 0) -> None:
        self.world, self.disk, self._clock_error = world, disk or Disk(), clock_error
        self.online = True
        self.is_open = False
        self.history: list[tuple[str, int]] = []
        """The records that were filed, each with its seat."""
        self.watch: Callable[[], None] = lambda: None
        self._lines: list[Line] = []
        self.open()

    def open(self) -> None:
        """Load the page, which remembers only what is on the disk."""
        self.close()
        world = self.world
        surroundings = Surroundings(
            Store(self.disk),
            PretendCiphers(),
            self._dial,
            self._file,
            changed=lambda: self.watch(),  # noqa: PLW0108 (it is set later)
            clock=lambda: world.now + self._clock_error,
            random_bytes=world.random.randbytes,
        )
        self.device, self.is_open = Tables(surroundings, list(world.servers)), True
        self._tick(self.device)

    def close(self) -> None:
        self.is_open = False
        while self._lines:
            self._lines.pop().close()

    def _tick(self, device: Tables) -> None:
        if self.is_open and device is self.device:
            device.tick()
            self.world.later(2, lambda: self._tick(device))

    def _dial(self, relay: Relay) -> Line:
        self._lines.append(Line(self.world, relay, lambda: self.online))
        return self._lines[-1]

    def _file(self, game: Game, seat: int) -> str:
        self.history.append((dumps(game), seat))
        return "filed"
