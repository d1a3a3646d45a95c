"""What a link to a table says besides its code, so that a friend can read it before any relay is contacted.

Nothing vouches for it but the friend who sent it. The table's own terms count once they have arrived.
"""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from ..errors import Red7Error
from ..faces import FACES
from ..rules import PLAYER_COUNTS, Rules, parse_rules
from .facts import short_name
from .table import OnlineTable

_NUDGE = "&turn"
_LONGEST_FRAGMENT = 1000


class TableInvitation(NamedTuple):
    """Who invites, and to what. A link of an older release, or one that was cut, says less."""

    host: str = ""
    face: str = ""
    rules: Rules | None = None
    players: int | None = None
    is_nudge: bool = False
    """It was sent to somebody who already has a seat."""

    @classmethod
    def read(cls, fragment: str) -> TableInvitation:
        """Whatever can be made out in a link's fragment."""
        fragment = fragment[:_LONGEST_FRAGMENT]
        said, rules = dict(parse_qsl(fragment)), None
        with suppress(Red7Error):
            rules = parse_rules(said["rules"]) if "rules" in said else None
        face = said.get("face", "")
        # A chat may add a full stop or a bracket to the last of them.
        players = next((n for n in PLAYER_COUNTS if said.get("players", "").startswith(str(n))), None)
        host = short_name(said.get("from", ""))
        return cls(host, face if face in FACES else "", rules, players, _NUDGE in fragment)


def invitation_link(table: OnlineTable) -> str:
    """The fragment that asks a friend to a lobby."""
    lobby = table.lobby
    assert lobby
    terms = lobby.terms
    said = {
        "from": terms.name,
        "face": lobby.face_of(lobby.host),
        "rules": terms.rules,
        "players": len(terms.seats),
    }
    return f"{table.ticket.invitation}&{urlencode({name: value for name, value in said.items() if value})}"


def nudge_link(table: OnlineTable) -> str:
    """The fragment that takes a player back to their seat."""
    return table.ticket.invitation + _NUDGE
