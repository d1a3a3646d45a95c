"""Why a relay said no, and what a device then leaves undone, and for how long."""

from __future__ import annotations

import re
from enum import Enum, auto
from typing import NamedTuple

from ..storage.pages import Page
from ..text import tidy


class Grounds(Enum):
    """The kinds of refusal, those that a player can do most about first."""

    CLOCK = auto()
    TOO_FAST = auto()
    BARRED = auto()  # The relay wants a login, payment or work, or does not trust this key or address.
    INVALID = auto()
    BROKEN = auto()  # The relay has a fault of its own, or gave no reason that is known.


_SIGNS = {
    # NIP-01 has no prefix for a wrong date, so these are the words of the common relay programs.
    Grounds.CLOCK: r"created_at|in the future|too old|expired|timestamp",
    Grounds.TOO_FAST: r"rate.?limit|slow down|too fast|too many",
    Grounds.BARRED: r"^(blocked|restricted|auth-required|payment-required|pow|mute)|web of trust",
    Grounds.INVALID: r"^(invalid|rejected|replaced|deleted)",
}
_LONGEST_WORDS = 120

# All in seconds.
_FIRST_PAUSE = 15
_LONGEST_PAUSE = 240
_NEAR_IN_DATE = 600
_LASTING = {Grounds.CLOCK: 600, Grounds.BARRED: 3600, Grounds.INVALID: 3600}


class RelayRefusal(NamedTuple):
    """A relay's no."""

    cause: Grounds
    words: str
    """What the relay said."""

    @classmethod
    def read(cls, message: str) -> RelayRefusal:
        """Make sense of the reason in an `OK` or a `CLOSED`."""
        words = tidy(message[:_LONGEST_WORDS])
        causes = (cause for cause, sign in _SIGNS.items() if re.search(sign, words, re.IGNORECASE))
        return cls(next(causes, Grounds.BROKEN), words)


class _Ban(NamedTuple):
    refusal: RelayRefusal
    page: Page
    until: float

    def covers(self, page: Page) -> bool:
        """Whether the relay would refuse another page for the same reason."""
        match self.refusal.cause:
            case Grounds.INVALID:
                return page.event_id == self.page.event_id
            case Grounds.CLOCK:
                return page.author == self.page.author and abs(page.time - self.page.time) < _NEAR_IN_DATE
            case Grounds.BARRED:
                return page.author == self.page.author
        return True


class Bans:
    """The refusals of one relay that are still being obeyed. They outlast a connection."""

    def __init__(self) -> None:
        self._bans: list[_Ban] = []
        self._strikes = 0

    def pause_after(self, refusal: RelayRefusal) -> float:
        """How long to leave the relay alone. One that asks for patience gets more of it each time."""
        if refusal.cause in _LASTING:
            return _LASTING[refusal.cause]
        pause = min(_FIRST_PAUSE * 2.0**self._strikes, _LONGEST_PAUSE)
        self._strikes += pause < _LONGEST_PAUSE
        return pause

    def add(self, refusal: RelayRefusal, page: Page, now: float) -> None:
        """Note that a page was refused."""
        standing = [ban for ban in self._bans if ban.until > now]
        self._bans = [*standing, _Ban(refusal, page, now + self.pause_after(refusal))]

    def relax(self) -> None:
        """Note that a page was taken."""
        self._strikes = max(self._strikes - 1, 0)

    def against(self, page: Page, now: float) -> RelayRefusal | None:
        """Why a page must not be sent now, if it must not."""
        return next((ban.refusal for ban in self._bans if ban.until > now and ban.covers(page)), None)
