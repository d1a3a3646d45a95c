"""The shapes of small stored things that only keep the page's place."""

from datetime import date
from typing import NamedTuple


class Current(NamedTuple):
    """The game that was saved last, by any tab."""

    identity: str = ""
    mirror: str = ""
    """The checksum of `red7.game` as Red7 left it. Empty if the copy could not be written."""
    rewound: bool = False
    """A program asked for this earlier turn of a game, so it is listed beside the later one."""


class FriendsScore(NamedTuple):
    """The score in the last link to a daily deal that had one."""

    day: date | None = None
    score: int | None = None


class BackupOffer(NamedTuple):
    """When the player last made a backup or turned one down."""

    day: date | None = None
    things: int = 0
    """How much there was to keep then."""


class ParScores(NamedTuple):
    """What the opponents score on one day's deal from the player's seat, by name."""

    scores: dict[str, int]

    def joined(self, other: "ParScores") -> "ParScores":
        """Both tabs' work. Two versions may disagree, and then the higher score stands."""
        return ParScores(dict(sorted([*self.scores.items(), *other.scores.items()])))
