"""Sockets, ciphers and storage for the page's relay client, when it runs outside a browser."""

import json
from contextlib import suppress
from typing import Any

from red7core.errors import Red7Error
from red7core.online.relay import PATIENCE, Relay

from .extras import lan_extra

with lan_extra():
    import nostr_sdk as nostr
    from websockets import WebSocketException
    from websockets.sync.client import ClientConnection, connect


class SdkCiphers:
    """Real signatures, and real encryption of the page's size. Its keys are not the page's, though."""

    def __init__(self) -> None:
        self._contents: dict[str, str] = {}

    def public_key(self, private_key: str) -> str:
        return str(nostr.Keys.parse(private_key).public_key().to_hex())

    def encrypt(self, text: str, key: str, nonce: str) -> str:
        # The library picks its own nonce, and a page must encrypt the same each time.
        if nonce not in self._contents:
            keys = nostr.Keys.parse(key)
            version = nostr.Nip44Version.V2
            self._contents[nonce] = nostr.nip44_encrypt(keys.secret_key(), keys.public_key(), text, version)
        return self._contents[nonce]

    def decrypt(self, content: str, key: str) -> str:
        keys = nostr.Keys.parse(key)
        try:
            return str(nostr.nip44_decrypt(keys.secret_key(), keys.public_key(), content))
        except nostr.NostrSdkError as error:
            raise Red7Error("This was encrypted for somebody else.") from error

    def sign(self, template: dict[str, Any], private_key: str) -> object:
        draft = nostr.EventBuilder(nostr.Kind(template["kind"]), template["content"])
        draft = draft.tags([nostr.Tag.parse(tag) for tag in template["tags"]])
        draft = draft.custom_created_at(nostr.Timestamp.from_secs(template["created_at"]))
        return json.loads(draft.finalize(nostr.Keys.parse(private_key)).as_json())

    def verify(self, event: dict[str, Any]) -> bool:
        try:
            return bool(nostr.Event.from_json(json.dumps(event)).verify())
        except nostr.NostrSdkError:
            return False


class PolledSocket:
    """A WebSocket that reports to its relay whenever `poll` is called."""

    def __init__(self, relay: Relay) -> None:
        self._relay = relay
        self._connection: ClientConnection | None = None
        self._closed = False
        self.failure = ""
        """Why the connection failed, if it has."""

    def poll(self) -> None:
        """Connect, or else pass on a message if one comes within a moment."""
        if self._closed:
            return
        try:
            if not self._connection:
                self._connection = connect(
                    self._relay.url, open_timeout=PATIENCE, close_timeout=1
                ).__enter__()
                self._relay.opened()
                return
            with suppress(TimeoutError):
                self._relay.heard(str(self._connection.recv(timeout=0.01)))
        except (OSError, ValueError, WebSocketException) as error:
            self.failure = str(error) or type(error).__name__
            self._relay.lost()

    def send(self, frame: str) -> None:
        if self._connection:
            with suppress(OSError, WebSocketException):  # The next poll meets it too.
                self._connection.send(frame)

    def close(self) -> None:
        self._closed = True
        if self._connection:
            self._connection.close()


class NoStorage:
    """Keeps nothing."""

    def get(self, _key: str, /) -> str | None:
        return None

    def set(self, _key: str, _value: str, /) -> None:
        pass

    def remove(self, _key: str, /) -> None:
        pass

    def keys(self) -> list[str]:
        return []
