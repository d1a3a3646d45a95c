"""From the host's terms to a seated company, and the seed that they all contribute to.

The table's code is a hash of the host's key and terms, so the invitation itself proves who the host is,
and binds them to their part of the seed before any guest has made a key. The guests' fresh keys are
their parts. So nobody can choose the seed, and only the host knows it.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from ..play.seating import seat_players
from ..setup import Player, Setup
from .facts import GUEST_SEAT, HOST_SEAT, Began, Joined, Left, Opened, digest, write_fact
from .ledger import Ledger

STAND_IN = "frog"
"""The bot that takes a seat which a guest has left, or never came to."""


def host_secret(private_key: str) -> str:
    """The host's part of the seed. It comes from their key, so that it moves with their seat."""
    return digest("red7 deal", private_key)


def table_code(host: str, terms: Opened) -> str:
    """The secret in the invitation. Relays cannot work it out, since the commitment is never in the open."""
    return digest("red7 table", host, write_fact(terms))[:40]


@dataclass(frozen=True)
class Lobby:
    """A table whose host and terms are known."""

    host: str
    terms: Opened
    ledger: Ledger

    @classmethod
    def find(cls, code: str, ledger: Ledger) -> Lobby | None:
        """The lobby that an invitation leads to, once its terms have arrived."""
        offers = ledger.by_anyone(Opened)
        return next((cls(*offer, ledger) for offer in offers if table_code(*offer) == code), None)

    @property
    def places(self) -> int:
        """How many guests are invited."""
        return self.terms.seats.count(GUEST_SEAT)

    @property
    def closed(self) -> bool:
        """Whether the host has called the game off."""
        return self.ledger.holds(self.host, Left())

    def guests(self) -> dict[str, str]:
        """The names of the first to ask for the seats, by key."""
        asking = sorted(self.ledger.by_anyone(Joined), key=lambda each: each[1].time)
        names = {key: ask.name for key, ask in asking if key != self.host}
        staying = [(key, name) for key, name in names.items() if not self.ledger.holds(key, Left())]
        return dict(staying[: self.places])

    def company(self) -> Company | None:
        """Who plays, once the host has said so."""
        for began in self.ledger.said(self.host, Began):
            distinct = len(set(began.keys) - {self.host})
            if distinct == len(began.keys) == len(began.names) <= self.places:
                return Company(self.host, self.terms, began)
        return None


@dataclass(frozen=True)
class Company:
    """Who sits where in a game that has begun."""

    host: str
    terms: Opened
    began: Began

    @cached_property
    def keys(self) -> tuple[str | None, ...]:
        """Each seat's key; None for a bot."""
        guests = iter(self.began.keys)
        return tuple(
            self.host if kind == HOST_SEAT else next(guests, None) if kind == GUEST_SEAT else None
            for kind in self.terms.seats
        )

    @cached_property
    def players(self) -> tuple[Player, ...]:
        """The players, as the record has them."""
        levels = [
            None if key else STAND_IN if kind == GUEST_SEAT else kind
            for key, kind in zip(self.keys, self.terms.seats, strict=True)
        ]
        return seat_players(levels, [self.name_of(key) if key else "" for key in self.keys])

    def name_of(self, key: str) -> str:
        """The name that a seated key gave, which may be empty."""
        return self.terms.name if key == self.host else self.began.names[self.began.keys.index(key)]

    @property
    def host_seat(self) -> int:
        """Where the host sits."""
        return self.keys.index(self.host)

    @property
    def first_mark(self) -> str:
        """The mark of the first deal."""
        return digest(write_fact(self.began))[:16]

    def setup(self, secret: str) -> Setup:
        """The game's setup, for whoever knows the host's part of the seed."""
        seed = int(digest("red7 seed", secret, *sorted(self.began.keys)), 16)
        return Setup(self.terms.rules, self.players, seed, started=self.began.time)
