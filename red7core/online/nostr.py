"""The little that Red7 needs of Nostr: its events (NIP-01), and someone to sign and encrypt (NIP-44)."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any, Protocol

from ..errors import Red7Error
from ..storage.pages import ADDRESS

KIND = 37749
"""In the range whose events a relay replaces by a newer one with the same author and `d` tag."""
LIFETIME = 30 * 24 * 3600
"""The seconds after which relays are asked to forget an event."""
_LONGEST_CONTENT = 4096


class Ciphers(Protocol):
    """Signatures and encryption. Keys are in hexadecimal. A call that fails raises Red7Error."""

    def public_key(self, private_key: str) -> str: ...
    def encrypt(self, text: str, key: str, nonce: str) -> str: ...
    def decrypt(self, content: str, key: str) -> str: ...
    def sign(self, template: dict[str, Any], private_key: str) -> object: ...
    def verify(self, event: dict[str, Any]) -> bool: ...


@dataclass(frozen=True, slots=True)
class Event:
    """A Nostr event of Red7's shape. Its signature may not have been checked yet."""

    id: str
    author: str
    time: int
    address: str
    """`topic:device:key:number`. Most events name no key."""
    content: str
    signature: str

    @classmethod
    def parse(cls, data: Any) -> Event:
        """Read an event from JSON data, which may be anything."""
        try:
            fields = data["id"], data["pubkey"], data["created_at"], data["tags"][0][1], data["content"]
            event = cls(*fields, data["sig"])
            sound = (
                re.fullmatch("[0-9a-f]{64} [0-9a-f]{64} [0-9a-f]{128}", " ".join([*fields[:2], data["sig"]]))
                and type(event.time) is int
                and 0 < event.time < 2**40
                and re.fullmatch(ADDRESS, event.address)
                and re.fullmatch(f"[ -~]{{1,{_LONGEST_CONTENT}}}", event.content)
                and all(data[name] == value for name, value in event.data().items())
            )
        except (KeyError, IndexError, TypeError):
            sound = False
        if not sound:
            raise Red7Error("This is not an event of Red7.")
        return event

    @property
    def topic(self) -> str:
        """The public name of the event's table."""
        return self.address.partition(":")[0]

    def data(self) -> dict[str, Any]:
        """The event as JSON data."""
        signed = {"id": self.id, "pubkey": self.author, "sig": self.signature}
        return template(self.address, self.time, self.content) | signed


def template(address: str, time: int, content: str) -> dict[str, Any]:
    """An event before it is signed."""
    tags = [["d", address], ["t", address.partition(":")[0]], ["expiration", str(time + LIFETIME)]]
    return {"kind": KIND, "created_at": time, "tags": tags, "content": content}


def key_in(address: str) -> str:
    """The key that an address names, or the empty text."""
    return address.split(":")[2]
