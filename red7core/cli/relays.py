"""`red7 relays`: check that each relay of a site does what games between devices need of it."""

import argparse
import asyncio
import math
import os
import time
from base64 import b64encode
from datetime import timedelta
from pathlib import Path

from red7core.errors import Red7Error
from red7core.online.nostr import KIND, template
from red7core.site import read_config
from red7core.text import tidy

from .extras import lan_extra

_LONGEST_CONTENT = 2627
"""The bytes that the longest page takes once it is encrypted, before Base64."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--config", type=Path, metavar="FILE", help="the host's settings; else the default list"
    )
    parser.add_argument("--timeout", type=float, default=10, metavar="S", help="for each step; default 10")


def run(args: argparse.Namespace) -> int:
    relays = read_config(args.config).relays
    if not relays:
        raise Red7Error("The list of relays is empty, so this site has no games between devices.")
    if not (math.isfinite(args.timeout) and 0 < args.timeout <= 600):
        raise Red7Error("The timeout is more than 0 and at most 600 seconds.")
    faults = asyncio.run(_check_all(relays, timedelta(seconds=args.timeout)))
    for url, fault in zip(relays, faults, strict=True):
        print(f"{url}: {tidy(fault)[:200] or 'works'}")
    print(f"{faults.count('')} of {len(relays)} can carry a game.")
    return 1 if any(faults) else 0


async def _check_all(relays: tuple[str, ...], patience: timedelta) -> list[str]:
    return await asyncio.gather(*(_check(url, patience) for url in relays))


async def _check(url: str, patience: timedelta) -> str:
    """Write a full page under a new key, replace it, and read it as a stranger. Returns the fault, if any."""
    with lan_extra():
        import nostr_sdk as nostr

    writer, reader = nostr.Client(), nostr.Client()
    keys, topic = nostr.Keys.generate(), os.urandom(16).hex()
    try:
        for client in (writer, reader):
            await client.add_relay(nostr.RelayUrl.parse(url))
            for cause in (await client.try_connect(patience)).failed.values():
                return f"cannot be reached ({cause})"
        for age in (1, 0):
            noise = b64encode(os.urandom(_LONGEST_CONTENT)).decode()
            page = template(f"{topic}:00000000:{keys.public_key().to_hex()}:0", int(time.time()) - age, noise)
            draft = nostr.EventBuilder(nostr.Kind(KIND), noise).tags(list(map(nostr.Tag.parse, page["tags"])))
            event = draft.custom_created_at(nostr.Timestamp.from_secs(page["created_at"])).finalize(keys)
            for cause in (await writer.send_event(event, ok_timeout=patience)).failed.values():
                return f"does not take the game's events ({cause})"
        wanted = nostr.ReqTarget.auto([nostr.Filter().kind(nostr.Kind(KIND)).hashtag(topic)])
        found = await reader.fetch_events(wanted, patience)
        served = any(each.id() == event.id() for each in found)
    except nostr.NostrSdkError as error:
        return f"failed ({error})"
    finally:
        await writer.shutdown()
        await reader.shutdown()
    return "" if served else "takes the game's events, but does not hand them to other players"
