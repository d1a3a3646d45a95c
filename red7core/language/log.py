"""A game's events as sentences, for the page's log, its announcements and the terminal."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from ..cards import Card
from ..events import (
    Drew,
    Ending,
    Event,
    GameEnded,
    Moved,
    Obstacle,
    RoundBegan,
    RoundWon,
    Shuffled,
    Skipped,
    TurnEnded,
)
from ..game import Game
from ..moves import Kind
from .words import RULE_TITLES, holding, listing, plural

OBSTACLES = {
    Obstacle.NO_OTHER_CARD: "the palette holds no other card",
    Obstacle.EMPTY_HAND: "the hand is empty",
    Obstacle.EMPTY_DECK: "there is no card to draw",
    Obstacle.NO_PALETTE_IN_REACH: "every other palette is smaller",
    Obstacle.NO_WINNING_TAKE: "no card that it could take leads to a win",
}


class Name(str):
    """A player's name inside a phrase, so that a page can set it apart."""

    __slots__ = ()


Phrase = tuple[str | Card, ...]
"""A sentence in pieces, with its cards kept as cards."""


@dataclass(frozen=True, slots=True)
class Entry:
    """One line of the log."""

    phrase: Phrase
    seat: int | None = None
    """Whose turn it tells of, if it tells of one."""


class Heading(Entry):
    """The line that opens a round."""

    __slots__ = ()


def plain(phrase: Phrase) -> str:
    """A phrase as text to print or to read aloud."""
    return "".join(f"the {part.name}" if isinstance(part, Card) else part for part in phrase)


def write_log(game: Game, you: int | None = None, start: int = 0) -> Iterator[Entry]:
    """Tell a game from one of its events on, calling one seat "you". A turn is told once it has ended."""
    narrator = _Narrator(game, you)
    turns_before = sum(isinstance(event, TurnEnded) for event in game.events[:start])
    notes = iter([move.note for move in game.moves if move.closes_turn][turns_before:])
    steps: list[Event] = []
    for event in game.events[start:]:
        if isinstance(event, TurnEnded):
            yield narrator.turn(steps, event, next(notes))
        elif isinstance(event, RoundBegan):
            yield Heading((f"Round {event.round}",))
            if event.round > 1 and game.setup.rules.deck == "carry" and Shuffled in map(type, steps):
                yield Entry(("The deck ran out, so the used cards were shuffled.",))
        elif isinstance(event, RoundWon):
            yield Entry(narrator.round_won(event))
        elif isinstance(event, GameEnded):
            yield Entry((game_result(game, you),))
        else:
            steps.append(event)
            continue
        steps = []


def game_result(game: Game, you: int | None = None) -> str:
    """Say how a finished game ended."""
    ended = game.events[-1]
    assert isinstance(ended, GameEnded)
    narrator = _Narrator(game, you)
    first = ended.winners[0]
    winners = listing(narrator.name(seat) for seat in ended.winners)
    verb = "share the win" if len(ended.winners) > 1 else f"{narrator.verb(first, 'win', 'wins')} the game"
    if game.resigned is not None:
        return f"{narrator.name(game.resigned)} resigned. {winners} {verb}."
    if ended.ending is Ending.SINGLE_ROUND:
        return f"{winners} {verb}."
    result = f"{winners} {verb} with {plural(game.table.scores[first], 'point')}."
    return f"Too few cards are left to deal. {result}" if ended.ending is Ending.NO_CARDS else result


@dataclass(frozen=True, slots=True)
class _Narrator:
    game: Game
    you: int | None

    def name(self, seat: int) -> Name:
        return Name("You" if seat == self.you else self.game.names[seat])

    def verb(self, seat: int, yours: str, theirs: str) -> str:
        return yours if seat == self.you else theirs

    def turn(self, steps: Sequence[Event], end: TurnEnded, note: str) -> Entry:
        deeds = [deed for step in steps if (deed := self._deed(step))]
        is_ = self.verb(end.seat, "are", "is")
        if not deeds:
            stuck = self.game.setup.players[end.seat].level and not note  # A bot says so if it had a choice.
            told: Phrase = (f" {'found no way to win' if stuck else 'gave up'} and {is_} out.",)
        elif end.survived:
            leads = self.verb(end.seat, "lead", "leads")
            comma = "," if len(deeds) > 1 else ""
            told = (" ", *_joined(deeds), f"{comma} and {leads} with {holding(end.rule, end.palette)}.")
        else:
            told = (" ", *_joined(deeds), f", but {is_} not winning and so {is_} out.")
        asides = "".join(self._aside(step) for step in steps)
        return Entry((self.name(end.seat), *told, asides, f" “{note}”" if note else ""), end.seat)

    def round_won(self, won: RoundWon) -> Phrase:
        wins = self.verb(won.seat, "win", "wins")
        points = f": {plural(won.points, 'point')}" if self.game.setup.rules.scoring else ""
        return self.name(won.seat), f" {wins} the round with {holding(won.rule, won.cards)}{points}."

    def _deed(self, event: Event) -> Phrase:
        if isinstance(event, Drew):
            return "drew ", "a card" if event.card is None else event.card
        if not isinstance(event, Moved) or (card := event.move.card) is None:
            return ()
        if event.move.kind is Kind.PLAY:
            return "played ", card
        if event.move.kind is Kind.DISCARD:
            source = "" if event.owner is None else " from the palette"
            return "made ", card, f"{source} the rule ({RULE_TITLES[card.colour].lower()})"
        if event.owner in (event.seat, None):
            return "put ", card, " on the deck"
        whose = "your" if event.owner == self.you else f"{self.game.names[event.owner or 0]}'s"
        return "sent ", card, f" from {whose} palette to the deck"

    def _aside(self, event: Event) -> str:
        if isinstance(event, Skipped):
            return f" The {event.card.number}'s action was skipped: {OBSTACLES[event.obstacle]}."
        return " The used cards were shuffled to make a new deck." if isinstance(event, Shuffled) else ""


def _joined(phrases: Iterable[Phrase]) -> Phrase:
    return tuple(part for phrase in phrases for part in (", ", *phrase))[1:]
