"""What a device needs to sit at a table with friends, as it is stored and as it travels in links."""

import re
from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple
from urllib.parse import unquote

from ..errors import Red7Error
from ..message import _

_LINK = re.compile(r"#?(?:table=([0-9a-f]{40})|seat=([0-9a-f]{40})([0-9a-f]{64}))(?![0-9a-z])")


@dataclass(frozen=True, slots=True)
class Ticket:
    """A seat at a table, or the wish for one."""

    code: str
    """The table's secret, which everyone with the invitation has."""
    private_key: str
    device: str
    """Sets this device's pages apart from those of another that holds the same seat."""
    name: str | None = None
    """The name to ask for a seat under; None if the seat is already had."""
    face: str = ""
    game_id: str = ""
    """The finished game's id in History, once it has been put there."""
    rounds_seen: int = 0
    """How many rounds' summaries the player has left behind."""
    end_seen: bool = False
    ended: int = 0
    """When this device first found the table finished, in seconds since 1970."""

    def __post_init__(self) -> None:
        keys = f"{self.code} {self.private_key} {self.device}"
        if not re.fullmatch("[0-9a-f]{40} [0-9a-f]{64} [0-9a-f]{8}", keys):
            raise ValueError("A ticket's code, key and device are in hexadecimal.")

    @property
    def topic(self) -> str:
        """The name under which relays know the table."""
        return topic_of(self.code)

    @property
    def invitation(self) -> str:
        """The fragment of the link that asks a friend in."""
        return f"#table={self.code}"

    @property
    def seat_link(self) -> str:
        """The fragment of the private link that opens this seat on another device."""
        return f"#seat={self.code}{self.private_key}"


class Notifications(NamedTuple):
    """Whether the player has asked to be told of their turn while the page is hidden."""

    wanted: bool = False


def topic_of(code: str) -> str:
    """A table's public name. It does not give the code away."""
    return sha256(f"red7 topic\n{code}".encode()).hexdigest()[:32]


def read_link(fragment: str) -> tuple[str, str | None]:
    """The table's code in a link's fragment, and the private key if it is a seat's link."""
    link = _LINK.match("".join(unquote(fragment).split()).lower())
    if not link:
        raise Red7Error(_("This link to a table is cut short or damaged. Ask for it again."))
    return link[1] or link[2], link[3]
