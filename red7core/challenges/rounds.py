"""A game's events, gathered into the turns and rounds that goals and bans ask about."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from ..cards import NO_CARDS, Card, Cards, Colour
from ..events import Drew, Event, GameEnded, Moved, RoundBegan, RoundWon, Skipped, TurnEnded
from ..moves import Kind

YOU = 0
"""The player's seat in every challenge."""


@dataclass(slots=True)
class PlayedTurn:
    """A turn that the player finished and survived."""

    rule_before: Colour
    played: list[Card] = field(default_factory=list)
    """To the palette."""
    discard: Card | None = None
    discard_from_palette: bool = False
    skipped: Card | None = None
    """The played card whose action could not be carried out."""
    draws: int = 0
    palette: Cards = NO_CARDS
    """As the turn left it."""

    @property
    def changed_rule(self) -> bool:
        """Whether the turn ended under another rule than it began."""
        return self.discard is not None and self.discard.colour is not self.rule_before

    @property
    def actions(self) -> set[int]:
        """In a game with actions, the numbers of the cards whose action was carried out."""
        return {card.number for card in self.played if card.number % 2 and card != self.skipped}

    @property
    def spent(self) -> int:
        """How many cards left the hand."""
        return len(self.played) + (self.discard is not None and not self.discard_from_palette)


@dataclass(slots=True)
class PlayedRound:
    """A round, finished or not."""

    number: int
    turns: list[PlayedTurn] = field(default_factory=list)
    out: list[int] = field(default_factory=list)
    """The seats that have gone out, in order."""
    result: RoundWon | None = None
    game_winners: tuple[int, ...] = ()
    """Empty unless the game ended with this round."""

    @property
    def won(self) -> RoundWon | None:
        """The result, if the player won the round."""
        return self.result if self.result and self.result.seat == YOU else None

    @property
    def is_over(self) -> bool:
        """Whether the player has no more to do in it."""
        return self.result is not None or YOU in self.out


def rounds_of(events: Iterable[Event]) -> list[PlayedRound]:
    """Every round that the events begin."""
    rounds: list[PlayedRound] = []
    turn = PlayedTurn(Colour.RED)
    for event in events:
        match event:
            case RoundBegan():
                rounds.append(PlayedRound(event.round))
                turn = PlayedTurn(event.rule)
            case Moved():
                _add_move(turn, event)
            case Drew():
                turn.draws += 1
            case Skipped():
                turn.skipped = event.card
            case TurnEnded():
                if not event.survived:
                    rounds[-1].out.append(event.seat)
                elif event.seat == YOU:
                    turn.palette = event.palette
                    rounds[-1].turns.append(turn)
                turn = PlayedTurn(event.rule)
            case RoundWon():
                rounds[-1].result = event
            case GameEnded():
                rounds[-1].game_winners = event.winners
    return rounds


def _add_move(turn: PlayedTurn, moved: Moved) -> None:
    card = moved.move.card
    if moved.move.kind is Kind.DISCARD:
        turn.discard, turn.discard_from_palette = card, moved.owner is not None
    elif moved.move.kind is Kind.PLAY and card:
        turn.played.append(card)
