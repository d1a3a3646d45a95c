"""Everything that is settled before the first move: rules, seats, and a seed, a position or the shuffles."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from .cards import ALL_CARDS, NO_CARDS
from .deck import Deck, Order
from .errors import Red7Error, quote
from .events import Event
from .message import _
from .opponents import OWN_BOT, check_level
from .rules import Rules
from .table import Table
from .text import tidy

SEAT_LETTERS = "ABCD"
LONGEST_NAME = 100


@dataclass(frozen=True, slots=True)
class Player:
    """Who sits in a seat."""

    name: str
    level: str | None = None
    """An opponent's or a level's name, `OWN_BOT` for a user's bot, or None for a person."""
    face: str = field(default="", compare=False)
    """The drawn face that a person chose, such as `cat`. It is no part of the game, so no record holds it."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", tidy(self.name))
        if not 1 <= len(self.name) <= LONGEST_NAME:
            raise Red7Error(
                _(
                    "A name has 1 to {limit} characters, unlike {text}.",
                    limit=LONGEST_NAME,
                    text=quote(self.name),
                )
            )
        if self.level not in (None, OWN_BOT):
            check_level(self.level)


def unnamed_players(count: int) -> tuple[Player, ...]:
    """The seats of a game that a program plays."""
    return tuple(Player(f"Player {letter}") for letter in SEAT_LETTERS[:count])


@dataclass(frozen=True, slots=True)
class Setup:
    """With its moves, all that there is to a game."""

    rules: Rules
    players: tuple[Player, ...]
    seed: int
    position: Table | None = None
    """The table to start from, in place of a deal."""
    started: str = ""
    """When the game began, in ISO 8601. It tells apart two games of one deal."""
    earlier: tuple[Event, ...] = ()
    """What led up to the position, in a game sampled from a view. A record does not keep it."""
    shuffles: tuple[Order, ...] = ()
    """How each shuffle came out, in a game between devices. Its seed is then that of the first order."""
    replaced: tuple[tuple[int, str], ...] = ()
    """Each seat that a bot took over, and the name of the person who had it. `players` lists the bot."""

    @property
    def guessed(self) -> bool:
        """Whether some cards were never shown, so that their places are made up."""
        return any(order.guessed for order in self.shuffles)

    def __post_init__(self) -> None:
        object.__setattr__(self, "rules", self.rules.at_table(len(self.players)))

    @property
    def people(self) -> list[int]:
        """The seats that people play."""
        return [seat for seat, player in enumerate(self.players) if not player.level]

    @property
    def you(self) -> int | None:
        """The seat to call "you": only where one person plays."""
        return self.people[0] if len(self.people) == 1 else None

    def dealt_by(self, shuffles: Sequence[Order]) -> Setup:
        """This setup with the orders of its shuffles in place of a seed."""
        return replace(self, seed=shuffles[0].seed, shuffles=tuple(shuffles))

    def first_table(self) -> tuple[Table, list[Event]]:
        """The table before the first move, and how it came about."""
        if self.position:
            return self.position, list(self.earlier or [self.position.round_began()])
        empty, scores = (NO_CARDS,) * len(self.players), (0,) * len(self.players)
        deck = Deck(self.seed, used=ALL_CARDS, orders=self.shuffles)
        return Table(
            self.rules, 0, scores, hands=empty, palettes=empty, deck=deck, remembered=empty
        ).dealing()
