"""The browser's WebSocket, and the ciphers of nostr-tools, as red7core.online asks for them."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache
from typing import Any

from js import JSON, WebSocket
from pyodide.ffi import JsException, create_proxy, to_js

from red7core import Red7Error
from red7core.message import _
from red7core.online.relay import Relay

from ...values import plain_js


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except JsException as error:
        raise Red7Error(_("The data is damaged.")) from error


@lru_cache(maxsize=32)
def _key_bytes(key: str) -> object:
    return to_js(bytes.fromhex(key))


class NostrCiphers:
    """Schnorr signatures and NIP-44 encryption."""

    def __init__(self, library: Any) -> None:
        self._tools = library

    def public_key(self, private_key: str) -> str:
        with _refusing():
            return str(self._tools.getPublicKey(_key_bytes(private_key)))

    def encrypt(self, text: str, key: str, nonce: str) -> str:
        return str(self._tools.nip44.encrypt(text, _key_bytes(key), to_js(bytes.fromhex(nonce))))

    def decrypt(self, content: str, key: str) -> str:
        with _refusing():
            return str(self._tools.nip44.decrypt(content, _key_bytes(key)))

    def sign(self, template: dict[str, Any], private_key: str) -> object:
        return json.loads(
            JSON.stringify(self._tools.finalizeEvent(plain_js(template), _key_bytes(private_key)))
        )

    def verify(self, event: dict[str, Any]) -> bool:
        return bool(self._tools.verifyEvent(plain_js(event)))


class RelaySocket:
    """One connection to a relay."""

    def __init__(self, relay: Relay, guard: Callable[[], AbstractContextManager[None]]) -> None:
        def on_event(event: Any) -> None:
            with guard():
                if event.type == "open":
                    relay.opened()
                elif event.type == "close":
                    relay.lost()
                elif isinstance(frame := event.data, str):
                    relay.heard(frame)

        self._listener: Any = create_proxy(on_event)
        try:
            self._socket = WebSocket.new(relay.url)
        except JsException:  # An https page may not open a ws:// address. The relay then times out.
            self._socket = None
        self._listen(self._listener)

    def send(self, frame: str) -> None:
        if self._socket and self._socket.readyState == WebSocket.OPEN:
            self._socket.send(frame)

    def close(self) -> None:
        self._listen(None)
        if self._socket:
            self._socket.close()
        asyncio.get_event_loop().call_soon(self._listener.destroy)  # It may be running now.

    def _listen(self, listener: object) -> None:
        if self._socket:
            self._socket.onopen = self._socket.onmessage = self._socket.onclose = listener
