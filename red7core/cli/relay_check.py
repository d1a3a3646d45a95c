"""Puts one relay through what a game asks of it, with the client that the page uses."""

import secrets
import time
from collections.abc import Callable

from red7core.online.allowance import EVENTS_A_MINUTE
from red7core.online.facts import Rematch
from red7core.online.mailbox import Mailbox
from red7core.online.nostr import Event
from red7core.online.refusals import Grounds, RelayRefusal
from red7core.online.relay import Clocks, Relay
from red7core.storage.store import Store
from red7core.storage.tickets import Ticket

from .relay_wire import NoStorage, PolledSocket, SdkCiphers

_REFUSED = {
    Grounds.CLOCK: "refuses the date, so check this computer's clock",
    Grounds.TOO_FAST: f"does not take {EVENTS_A_MINUTE} events in a minute",
    Grounds.BARRED: "does not take events from new keys",
    Grounds.INVALID: "does not take the game's events",
    Grounds.BROKEN: "fails to take the game's events",
}


class _UnfitError(Exception):
    """The relay cannot carry a game, for the reason given."""


class _Device:
    """A player with one table and one relay."""

    def __init__(self, url: str, code: str) -> None:
        ticket = Ticket(code, secrets.token_hex(32), secrets.token_hex(4))
        self.topic, self.mailbox = ticket.topic, Mailbox(ticket, Store(NoStorage()), SdkCiphers())
        self.relay = Relay(url, {self.topic: self}, self._dial, Clocks(), changed=lambda: None)
        self.socket: PolledSocket | None = None

    def receive(self, event: Event) -> None:
        self.mailbox.receive(event)

    def work(self) -> None:
        self.relay.tick()
        if self.socket:
            self.socket.poll()

    def is_current(self) -> bool:
        return self.relay.is_current(self.topic)

    def is_held(self) -> bool:
        """Whether the relay has confirmed all that was written."""
        pages = self.mailbox.kept.values()
        for page in pages:
            if not self.relay.down and (refusal := self.relay.refusal_of(page)):
                raise _UnfitError(f"{_REFUSED[refusal.cause]} ({refusal.words})")
        return all(self.relay.holds(self.topic, page) for page in pages)

    def _dial(self, relay: Relay) -> PolledSocket:
        self.socket = PolledSocket(relay)
        return self.socket


def fault_of(url: str, patience: float) -> str:
    """What keeps a relay from carrying a game, or the empty text. The patience is for each step."""
    code = secrets.token_hex(20)
    devices = writer, friend, latecomer = [_Device(url, code) for _ in range(3)]
    for device in devices:
        device.mailbox.admit([writer.mailbox.key], only=True)

    def wait(device: _Device, done: Callable[[], bool], fault: str) -> None:
        deadline = time.monotonic() + patience
        while not done():
            if device.relay.down or time.monotonic() > deadline:
                raise _UnfitError(fault + _reason(device.relay.shut, device.socket))
            device.work()

    def has_everything(device: _Device) -> bool:
        return device.mailbox.kept.keys() == writer.mailbox.kept.keys()

    try:
        for device in (writer, friend):
            wait(device, device.is_current, "cannot be reached")
        # Full pages, and then a short one, which is replaced as it grows.
        for lines in [52] * (EVENTS_A_MINUTE - 2) + [1, 1]:
            writer.mailbox.say([Rematch(secrets.token_hex(20)) for _ in range(lines)], time.time())
            wait(writer, writer.is_held, "does not confirm the game's events")
        wait(friend, lambda: has_everything(friend), "does not pass new events on to other players")
        friend.mailbox.admit([latecomer.mailbox.key])  # A new player makes the client ask again.
        friend.mailbox.paused = latecomer.mailbox.paused = True  # Or they would refill a relay that forgets.
        wait(friend, friend.is_current, "does not answer a repeated request")
        wait(latecomer, latecomer.is_current, "does not take a third connection")
        return "" if has_everything(latecomer) else "takes the game's events, but does not keep them"
    except _UnfitError as fault:
        return str(fault)
    finally:
        for device in devices:
            device.relay.lost()


def _reason(refusal: RelayRefusal | None, socket: PolledSocket | None) -> str:
    words = refusal.words if refusal else socket.failure if socket else ""
    return f" ({words})" if words else ""
