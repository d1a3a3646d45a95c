"""`red7 serve --lan`: a room's own site and relay, for games between devices with no internet."""

import asyncio
import errno
import ipaddress
import socket
from collections.abc import Iterator
from contextlib import contextmanager

from red7core.errors import Red7Error, quote

from .extras import lan_extra

with lan_extra():
    import ifaddr
    from nostr_sdk import LocalRelayBuilder, NostrSdkError, RateLimit
    from qrcodegen import QrCode

_QUIET_ZONE = 4
_BLACK_ON_WHITE, _PLAIN = "\x1b[30;107m", "\x1b[0m"


def room_address(wanted: str) -> str:
    """The address to serve at: the one asked for, or this computer's own on its local network."""
    if wanted:
        try:
            address = ipaddress.IPv4Address(wanted)
        except ValueError as error:
            raise Red7Error(f"{quote(wanted)} is not an address such as 192.168.1.20.") from error
        if address.is_unspecified:
            raise Red7Error("Other devices cannot open 0.0.0.0: give this computer's own address, or none.")
        return wanted
    own = [ipaddress.IPv4Address(ip.ip) for card in ifaddr.get_adapters() for ip in card.ips if ip.is_IPv4]
    local = [address for address in own if address.is_private and not address.is_loopback]
    if not local:
        raise Red7Error("This computer is on no local network. Join one, or give its address after --lan.")
    # Homes and hotspots use 192.168 most; 172 is often a virtual machine's, and 169 means no router.
    return str(min(local, key=lambda address: (192, 10, 172, address.packed[0]).index(address.packed[0])))


@contextmanager
def relay_at(address: str, port: int) -> Iterator[str]:
    """Run a Nostr relay, and give its URL. It keeps events in memory; the players' devices refill it."""
    try:
        with socket.create_server((address, port)) as probe:  # The relay would not say why it cannot start.
            port = probe.getsockname()[1]
    except (OSError, OverflowError) as error:
        busy = isinstance(error, OSError) and error.errno == errno.EADDRINUSE
        cause = "it is in use" if busy else error
        raise Red7Error(f"Cannot run the relay on port {port}: {cause}. Choose another --port.") from error
    limit = RateLimit(max_reqs=100, notes_per_minute=6000)
    relay = LocalRelayBuilder().addr(address).port(port).rate_limit(limit).build()
    try:
        asyncio.run(relay.run())  # It goes on in threads of its own.
    except NostrSdkError as error:
        raise Red7Error(f"Cannot run the relay on port {port}: {error}.") from error
    try:
        yield f"ws://{address}:{port}"
    finally:
        relay.shutdown()


def qr_text(text: str) -> str:
    """A QR code for a terminal, two modules to a character."""
    code = QrCode.encode_text(text, QrCode.Ecc.LOW)
    across = range(-_QUIET_ZONE, code.get_size() + _QUIET_ZONE)
    rows = (
        "".join(" ▀▄█"[code.get_module(x, y) + 2 * code.get_module(x, y + 1)] for x in across)
        for y in across[::2]
    )
    return "\n".join(f"{_BLACK_ON_WHITE}{row}{_PLAIN}" for row in rows)
