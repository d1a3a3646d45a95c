"""What happened, as everyone at the table saw it. No event holds a hidden card."""

from dataclasses import dataclass
from enum import Enum, auto

from .cards import Card, Cards, Colour
from .moves import Move


@dataclass(frozen=True, slots=True)
class Shuffled:
    """A new deck was shuffled."""

    dealt: int = 0
    """How many cards of the deal under way had already come from the old deck."""


@dataclass(frozen=True, slots=True)
class RoundBegan:
    """A round was dealt, or a position was set up."""

    round: int
    first: int
    rule: Colour
    palettes: tuple[Cards, ...]


@dataclass(frozen=True, slots=True)
class Moved:
    """A card was played, discarded or put on the deck."""

    seat: int
    move: Move
    owner: int | None = None
    """The seat whose palette the card left; None if it came from the hand."""


@dataclass(frozen=True, slots=True)
class Drew:
    """A card was drawn, for a 3 or after a discard."""

    seat: int
    card: Card | None
    """Given only if everyone saw it go on top of the deck."""


class Obstacle(Enum):
    """Why an action could not be carried out."""

    NO_OTHER_CARD = auto()
    EMPTY_HAND = auto()
    EMPTY_DECK = auto()
    NO_PALETTE_IN_REACH = auto()
    NO_WINNING_TAKE = auto()


@dataclass(frozen=True, slots=True)
class Skipped:
    """The action of a card just played could not be carried out."""

    seat: int
    card: Card
    obstacle: Obstacle


@dataclass(frozen=True, slots=True)
class TurnEnded:
    """A turn closed, with its player winning or out."""

    seat: int
    survived: bool
    rule: Colour
    palette: Cards


@dataclass(frozen=True, slots=True)
class RoundWon:
    """One player was left."""

    seat: int
    rule: Colour
    cards: Cards
    """The winner's qualifying cards."""
    points: int
    scores: tuple[int, ...]


class Ending(Enum):
    """Why a game is over."""

    SINGLE_ROUND = auto()
    TARGET = auto()
    NO_CARDS = auto()
    RESIGNED = auto()


@dataclass(frozen=True, slots=True)
class GameEnded:
    """The game is over."""

    winners: tuple[int, ...]
    ending: Ending
    resigned: int | None = None
    """The seat that resigned, if one did."""


Event = Shuffled | RoundBegan | Moved | Drew | Skipped | TurnEnded | RoundWon | GameEnded
