"""What the turns that everyone saw say about a hidden hand.

A player who spent two cards probably had no single card that would do, and one who went out held no card that
would have saved them. Each such clue multiplies the odds of some cards by a factor learned in self-play.
"""

from collections.abc import Iterable, Iterator, Sequence
from math import fsum
from typing import NamedTuple

from ..events import Drew, Event, Moved, RoundBegan, Shuffled, TurnEnded
from ..moves import Kind, Move
from ..rules import HAND_SIZE
from ..view import View
from .masks import OF_COLOUR, OF_NUMBER, bars, beaters, builders, cards_of, mask_of, rule_of, winning_discards
from .model import exponentials, model
from .turns import Spot

CERTAIN = 63
"""The weight of a card that is sure to be in the hand."""
_CLUES_A_TURN = 7
_WOULD_HAVE_SAVED = 3 * _CLUES_A_TURN
_THIN_DECK = 8


class Clue(NamedTuple):
    """Some cards, and how much likelier they have become, as a logarithm."""

    cards: int
    weight: int


def answers(spot: Spot) -> tuple[int, int]:
    """The cards that would win for the mover as a play alone, and as a discard alone."""
    bar = bars(spot.palettes[1:])[spot.rule]
    return beaters(spot.rule, spot.palettes[0], bar), winning_discards(spot.palettes)


def after_turn(
    clues: list[Clue], start: Spot, moves: Sequence[Move], palette: int, rule: int, draws: int
) -> list[Clue]:
    """The clues to a hand, once its holder has survived a turn that left a palette and a rule."""
    played = [move.card for move in moves if move.card and move.kind is Kind.PLAY]
    discarded = [move.card for move in moves if move.card and move.kind is Kind.DISCARD]
    style = 2 if len(played) + len(discarded) > 1 else 0 if played else 1
    card = max(played or discarded)
    (plays, discards), lower = answers(start), (1 << card) - 1
    groups = (
        *(plays & lower, plays & ~lower, discards & ~plays),
        *(OF_NUMBER[card // 7], OF_COLOUR[card % 7], builders(rule, palette), lower),
    )
    clues = [*clues, *map(Clue, groups, model().clue_weights[style * _CLUES_A_TURN :])]
    # A fresh card owes nothing to earlier turns.
    return [Clue(cards, weight >> draws) for cards, weight in clues] if draws else clues


def read_clues(view: View) -> list[list[Clue]]:
    """For each seat, the clues to its hand."""
    own: list[list[Clue]] = [[] for _ in view.scores]
    unheld: list[int] = []
    for seen in _replay(_since_shuffle(view.events)):
        match seen:
            case Shuffled():
                unheld = []
            case RoundBegan():
                own = [[] for _ in view.scores]
            case _Seen(end=end) if end.seat == view.seat:
                pass
            case _Seen(end=end) if end.survived:
                result = mask_of(end.palette), rule_of(end.rule)
                own[end.seat] = after_turn(own[end.seat], seen.start, seen.moves, *result, seen.draws)
            case _Seen(held=held) if held > 0:
                plays, discards = answers(seen.start)
                unheld.append(plays | discards)
    # A card that cannot be in a hand that was set aside is the likelier to be in one that is still in play.
    weight = model().clue_weights[_WOULD_HAVE_SAVED + (view.deck_size <= _THIN_DECK)]
    return [[*clues, *(Clue(cards, weight) for cards in unheld)] for clues in own]


class _Seen(NamedTuple):
    """A turn as the table saw it."""

    start: Spot
    moves: list[Move]
    draws: int
    held: int
    end: TurnEnded


def _since_shuffle(events: Sequence[Event]) -> Sequence[Event]:
    """The events from the start of the round that last used a fresh deck."""
    start = 0
    for index in reversed(range(len(events))):
        if isinstance(events[index], RoundBegan):
            start = index
            if any(isinstance(event, Shuffled) for event in events[max(index - 1, 0) :]):
                break
    return events[start:]


def _replay(events: Iterable[Event]) -> Iterator[Shuffled | RoundBegan | _Seen]:
    palettes: dict[int, int] = {}
    held: dict[int, int] = {}
    moves: list[Move] = []
    rule = draws = 0
    for event in events:
        match event:
            case Shuffled():
                yield event
            case RoundBegan():
                palettes = dict(enumerate(map(mask_of, event.palettes)))
                held, rule = dict.fromkeys(palettes, HAND_SIZE), rule_of(event.rule)
                yield event
            case Moved():
                moves.append(event.move)
                held[event.seat] -= event.owner is None
            case Drew():
                draws += 1
                held[event.seat] += 1
            case TurnEnded():
                start = Spot(0, (palettes.pop(event.seat), *palettes.values()), rule)
                yield _Seen(start, moves, draws, held[event.seat], event)
                taken = mask_of(move.card for move in moves if move.card and move.kind is Kind.TO_DECK)
                palettes = {seat: palette & ~taken for seat, palette in palettes.items()}
                palettes[event.seat] = mask_of(event.palette) if event.survived else 0
                moves, draws, rule = [], 0, rule_of(event.rule)


def card_odds(unseen: int, clues: Iterable[Clue]) -> dict[int, int]:
    """For each unseen card, a whole number in proportion to the odds that it is in the hand."""
    logs = dict.fromkeys(cards_of(unseen), 0)
    for cards, weight in clues:
        if weight:
            for card in cards_of(cards & unseen):
                logs[card] += weight
    return dict(zip(logs, exponentials(list(logs.values())), strict=True)) if logs else {}


class Belief:
    """How likely each card is to be in one hand."""

    def __init__(self, odds: dict[int, int], known: int, hand_size: int) -> None:
        self.hand_size, self.pool_size = hand_size, len(odds)
        chances = _spread(list(odds.values()), hand_size - known.bit_count())
        weights = {card: int(chance * CERTAIN + 0.5) for card, chance in zip(odds, chances, strict=True)}
        weights |= dict.fromkeys(cards_of(known), CERTAIN)
        # Bit planes let `mass` add up weights by counting bits.
        self._planes = [
            sum([(weight >> bit & 1) << card for card, weight in weights.items()]) for bit in range(6)
        ]
        total, squares = sum(weights.values()), sum([weight * weight for weight in weights.values()])
        dealt = range(hand_size if total else 0)
        self._shares = [1 / max(1, total - cards * squares / total) for cards in dealt]
        self._masses: dict[int, int] = {}
        self._lacking: dict[int, float] = {}

    def mass(self, cards: int) -> int:
        """How many of some cards the hand is expected to hold, times CERTAIN."""
        if cards not in self._masses:
            self._masses[cards] = sum(
                [(cards & plane).bit_count() << bit for bit, plane in enumerate(self._planes)]
            )
        return self._masses[cards]

    def lacks(self, cards: int) -> float:
        """The chance that the hand holds none of some cards. It is exact if all cards are equally likely."""
        if cards not in self._lacking:
            mass, chance = self.mass(cards), 1.0
            for share in self._shares:
                chance *= max(0.0, 1 - mass * share)
            self._lacking[cards] = chance
        return self._lacking[cards]


def _spread(odds: list[int], held: int) -> list[float]:
    """Chances in the given odds that add up to the number of cards held."""
    pool = len(odds)
    if not 0 < held < pool:
        return [float(held > 0)] * pool
    wanted = held / (pool - held)
    scale = wanted * pool / sum(odds)
    for _ in range(4):
        chances = [value * scale / (1 + value * scale) for value in odds]
        total = fsum(chances)
        scale *= wanted * (pool - total) / total
    return chances
