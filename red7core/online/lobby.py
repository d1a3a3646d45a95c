"""From the host's terms to the seating of a game.

The table's code is a hash of the host's key and terms, so the invitation itself proves who the host is.
"""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property

from ..faces import FACES
from ..play.seating import seat_players
from ..setup import Player, Setup
from .facts import (
    GUEST_SEAT,
    HOST_SEAT,
    Began,
    Face,
    Joined,
    Left,
    Opened,
    Ousted,
    Replaced,
    Revealed,
    Shared,
    digest,
    write_fact,
)
from .ledger import Ledger

STAND_IN = "frog"
"""The bot that takes a seat which a person has left, or never came to."""


def table_code(host: str, terms: Opened) -> str:
    """The secret in the invitation. Relays cannot work it out, since the salt is never in the open."""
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
    def host_seat(self) -> int:
        """Where the host sits."""
        return self.terms.seats.index(HOST_SEAT)

    @property
    def closed(self) -> bool:
        """Whether the host has called the game off."""
        return self.ledger.holds(self.host, Left())

    @property
    def is_full(self) -> bool:
        """Whether every seat has been asked for."""
        return len(self.guests()) == self.places

    def guests(self) -> dict[str, str]:
        """The names of the first to ask for the seats, by key."""
        asking = sorted(self.ledger.by_anyone(Joined), key=lambda each: each[1].time)
        names = {key: ask.name for key, ask in asking if key != self.host}
        staying = [(key, name) for key, name in names.items() if not self.ledger.holds(key, Left())]
        return dict(staying[: self.places])

    def beginning(self, time: str) -> Began:
        """What the host would say to begin with the guests who have come."""
        guests = self.guests()
        return Began(time, tuple(guests), tuple(guests.values()))

    def face_of(self, key: str) -> str:
        """The face that a key goes by. Empty if it has none, or one that this release cannot draw."""
        return next((each.face for each in self.ledger.said(key, Face) if each.face in FACES), "")

    def seating(self) -> Seating | None:
        """Who plays, once the host has said so.

        If the host has said so twice, the seating that more guests have taken up counts. Otherwise a host
        who is losing could begin again, with the same deal.
        """
        begun = filter(self._is_sound, self.ledger.said(self.host, Began))
        seatings = [Seating(self.host, self.terms, began) for began in begun]
        return max(seatings, key=self._guests_at) if len(seatings) > 1 else next(iter(seatings), None)

    def _is_sound(self, began: Began) -> bool:
        return 0 < len(set(began.keys) - {self.host}) == len(began.keys) == len(began.names) <= self.places

    def _guests_at(self, seating: Seating) -> int:
        """How many guests have given shares for a seating's first deal."""
        shares = ((key, fact) for key, fact in self.ledger.entries if isinstance(fact, Shared))
        return len({key for key, fact in shares if fact.mark == seating.first_mark} & {*seating.began.keys})


@dataclass(frozen=True)
class Seating:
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
    def people(self) -> tuple[int, ...]:
        """The seats that people have at the start."""
        return tuple(seat for seat, key in enumerate(self.keys) if key)

    def players(self, gone: Collection[int] = ()) -> tuple[Player, ...]:
        """The players, as the record has them once bots have the seats of those who are gone."""
        levels = [STAND_IN if kind in (HOST_SEAT, GUEST_SEAT) else kind for kind in self.terms.seats]
        staying = set(self.people).difference(gone)
        names = [self.name_of(key) if key else "" for key in self.keys]
        if gone:  # Otherwise the last person, if they gave no name, would become "You".
            names = [player.name for player in self.players()]
        return seat_players([None if seat in staying else level for seat, level in enumerate(levels)], names)

    def name_of(self, key: str) -> str:
        """The name that a seated key gave, which may be empty."""
        return self.terms.name if key == self.host else self.began.names[self.began.keys.index(key)]

    @property
    def host_seat(self) -> int:
        """Where the host sits."""
        return self.keys.index(self.host)

    @cached_property
    def first_mark(self) -> str:
        """The mark of the first deal."""
        return digest(write_fact(self.began))[:16]

    def handing_over(self, setup: Setup, people: Collection[int]) -> Setup:
        """A setup in which bots have the seats of all but some people."""
        gone = [seat for seat in self.people if seat not in people]
        return replace(setup, players=self.players(gone), replaced=self._named(gone))

    def replaced_in(self, ledger: Ledger) -> tuple[tuple[int, str], ...]:
        """The seats that went to bots in a game whose turns are no longer kept, with the people's names."""
        challenged = {
            fact.seat for key, fact in ledger.entries if isinstance(fact, Replaced) and key in self.keys
        }

        def is_gone(seat: int, key: str) -> bool:
            never_came_back = seat in challenged and not ledger.said(key, Revealed)
            return never_came_back or ledger.holds(key, Left()) or ledger.holds(key, Ousted())

        return self._named([seat for seat, key in enumerate(self.keys) if key and is_gone(seat, key)])

    def _named(self, seats: Collection[int]) -> tuple[tuple[int, str], ...]:
        return tuple((seat, self.players()[seat].name) for seat in seats)
