"""A simulated world for the protocol: a clock, relays, a network that misbehaves, and devices in it.

The ciphers here only pretend, so that thousands of games fit into minutes. The browser tests use real ones.
"""

from __future__ import annotations

import heapq
import json
from base64 import b64decode, b64encode
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from itertools import count
from random import Random
from typing import Any

from red7core import Game, Red7Error, dumps
from red7core.online.facts import digest
from red7core.online.relay import Clocks, Relay
from red7core.online.tables import Surroundings, Tables
from red7core.screens.later.friends.browser import Guard
from red7core.storage.start_up import move_old_pages
from red7core.storage.store import Store

from .curve import CURVE
from .relays import PROGRAMS, Filter, Server


class PretendCiphers:
    """Keeps honest code from reading or signing what it should not, and no more."""

    def public_key(self, private_key: str) -> str:
        return digest(private_key)

    def encrypt(self, text: str, key: str, nonce: str) -> str:  # noqa: ARG002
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
    """The mean, in seconds. Messages through different relays overtake each other."""


class World:
    """Runs what is scheduled, in the order of its own clock."""

    def __init__(self, seed: int = 0, relays: int | Sequence[type[Server]] = 2) -> None:
        """Given only a number of relays, the seed says which programs they run."""
        self.random = Random(seed)
        self.now = 1_800_000_000.0
        self.weather = Weather()
        if isinstance(relays, int):
            relays = [PROGRAMS[(seed + number) % len(PROGRAMS)] for number in range(relays)]
        self.servers = {f"ws://relay-{n}": program(lambda: self.now) for n, program in enumerate(relays)}
        self.messages = 0
        self._queue: list[tuple[float, int, Callable[[], None]]] = []
        self._order = count()

    def later(self, seconds: float, action: Callable[[], None]) -> None:
        self.at(self.now + seconds, action)

    def at(self, moment: float, action: Callable[[], None]) -> None:
        heapq.heappush(self._queue, (moment, next(self._order), action))

    def delays(self) -> list[float]:
        """Send a message over the network: how long each copy of it takes, if any arrives."""
        self.messages += 1
        luck, weather = self.random.random(), self.weather
        copies = 0 if luck < weather.lost else 2 if luck > 1 - weather.doubled else 1
        return [self.random.expovariate(1 / weather.delay) for _copy in range(copies)]

    def run(self, seconds: float = 1) -> None:
        end = self.now + seconds
        while self._queue and self._queue[0][0] <= end:
            due, _, action = heapq.heappop(self._queue)
            self.now = max(self.now, due)  # A test may have put the clock forward.
            action()
        self.now = end


class SimulatedSocket:
    """A socket between a device and a relay. Messages may be lost or doubled, but they keep their order."""

    def __init__(self, browser: SimulatedBrowser, client: Relay, guard: Guard = nullcontext) -> None:
        self.address, self._client, self._guard = browser, client, guard
        self._world, self._server = browser.world, browser.world.servers[client.url]
        self.subscriptions: dict[str, list[Filter]] = {}
        self._busy_until = {"up": 0.0, "down": 0.0}
        if self._server.up:
            self._server.lines.append(self)
            self._carry("down", client.opened)

    def send(self, frame: str) -> None:
        if frame.startswith('["EVENT"'):
            self.address.written.append((self._client.url, self._world.now))
        self._carry("up", lambda: self._server.handle(self, frame))

    def close(self) -> None:
        if self in self._server.lines:
            self._server.lines.remove(self)

    def answer(self, *message: object) -> None:
        self._carry("down", lambda: self._client.heard(json.dumps(message)))

    def _carry(self, way: str, deliver: Callable[[], None]) -> None:
        def arrive() -> None:
            if self in self._server.lines and self.address.online:
                with self._guard():
                    deliver()

        world = self._world
        for delay in world.delays():
            self._busy_until[way] = max(self._busy_until[way], world.now + delay)
            world.at(self._busy_until[way], arrive)


class SimulatedBrowser:
    """A page that can be opened and closed. Two that share a disk are two tabs."""

    def __init__(self, world: World, disk: Disk | None = None, clock_error: float = 0) -> None:
        self.world, self.disk, self.clock_error = world, disk or Disk(), clock_error
        self.online = True
        self.is_open = False
        self.history: list[tuple[str, int]] = []
        """The records that were filed, each with its seat."""
        self.written: list[tuple[str, float]] = []
        """To which relay and when it has sent each event."""
        self.watch: Callable[[], None] = lambda: None
        self._lines: list[SimulatedSocket] = []
        self.open()

    def open(self) -> None:
        """Load the page, which remembers only what is on the disk."""
        self.close()
        world, self.store = self.world, Store(self.disk)
        move_old_pages(self.store)
        surroundings = Surroundings(
            self.store,
            PretendCiphers(),
            CURVE,
            self._dial,
            self._file,
            changed=lambda: self.watch(),  # noqa: PLW0108 (it is set later)
            clocks=Clocks(lambda: world.now + self.clock_error, lambda: world.now),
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

    def _dial(self, relay: Relay) -> SimulatedSocket:
        self._lines.append(SimulatedSocket(self, relay))
        return self._lines[-1]

    def _file(self, game: Game, seat: int) -> str:
        self.history.append((dumps(game), seat))
        return "filed"
