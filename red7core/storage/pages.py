"""What was said at a table with friends, as it is stored: a page for each signed event."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from hashlib import sha256

ADDRESS = r"[0-9a-f]{32}:[0-9a-f]{8}:([0-9a-f]{64}|):[0-9]{1,3}"


@dataclass(frozen=True, slots=True)
class Page:
    """The newest event at one address of one author."""

    author: str
    address: str
    """`topic:device:key:number`. Most pages name no key."""
    time: int
    event_id: str
    signature: str
    text: str
    """What the event says: a title, and then a line for each fact."""
    content: str = ""
    """The encrypted text. It is left out wherever encrypting `text` gives it again."""
    dropped: tuple[str, ...] = ()
    """Lines that other events at this address had and this one lacks. Nothing can be unsaid."""
    unsent: bool = False
    """It has news from this device's player that the relays have yet to confirm."""
    delivered: int = 0
    """The time of the newest event at this address that relays are known to have had."""

    def __post_init__(self) -> None:
        if not re.fullmatch(ADDRESS, self.address):
            raise ValueError("This is not the address of a page.")

    @property
    def name(self) -> str:
        """What it is stored under. It starts with the table's topic."""
        place = sha256(f"{self.author}\n{self.address}".encode()).hexdigest()
        return f"{self.address.partition(':')[0]}.{place[:16]}"

    @property
    def lines(self) -> list[str]:
        """The lines of the facts that the event carries."""
        return self.text.split("\n")[1:]


def merge_pages(one: Page, other: Page) -> Page:
    """The page that a relay would keep of two at one address, remembering the lines of both."""
    newest = min(one, other, key=lambda page: (-page.time, page.event_id, page.unsent, page.text))
    lines = {*one.lines, *one.dropped, *other.lines, *other.dropped}
    dropped = tuple(sorted(lines.difference(newest.lines)))
    return replace(newest, dropped=dropped, delivered=max(one.delivered, other.delivered))
