"""What the turns that everyone saw say about a hidden hand.

A player who spent two cards probably had no single card that would do, and one who went out held no card that
would have saved them. Each such clue multiplies the odds of some cards by a factor learned in self-play.
`tools/trainer/belief.hpp` is the twin of this module and of `belief`.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ...events import Drew, Event, Moved, RoundBegan, Shuffled, TurnEnded
from ...moves import Kind, Move
from ...rules import HAND_SIZE, Rules
from ...view import View
from ..kernel.masks import OF_COLOUR, OF_NUMBER, bars, beaters, builders, mask_of, rule_of, winning_discards
from ..kernel.turns import Spot
from .model import model

_CLUES_A_TURN = 14
_LONG_HAND = 5
_WOULD_HAVE_SAVED = 12 * _CLUES_A_TURN
_RESHUFFLED = _WOULD_HAVE_SAVED + 1


class Clue(NamedTuple):
    """Some cards, and how much likelier they are to be in a hand, as a logarithm."""

    cards: int
    weight: int


class _Seen(NamedTuple):
    """A turn as the table saw it."""

    seat: int
    before: Spot
    after: Spot
    moves: list[Move]
    held: int
    """The size of the hand before the turn."""
    draws: int

    def cards(self, kind: Kind) -> int:
        return mask_of(move.card for move in self.moves if move.card and move.kind is kind)


def read_clues(view: View) -> list[list[Clue]]:
    """For each seat, the clues to its hand."""
    weights, events = model().clue_weights, view.events
    began = _latest(events, RoundBegan, len(events))
    shuffled = _latest(events, Shuffled, len(events))

    own: list[list[Clue]] = [[] for _ in view.scores]
    exits: list[tuple[int, int]] = []
    for index, turn in _replay(events, _latest(events, RoundBegan, shuffled + 2)):
        if turn.seat == view.seat:
            continue
        if not turn.after.palettes[0] and index > shuffled:
            exits.append((_plays(turn.before) | winning_discards(turn.before.palettes), turn.held))
        elif turn.after.palettes[0] and index > began:
            clues = [*own[turn.seat], *_clues_in(turn, view.rules)]
            # A fresh card owes nothing to earlier turns.
            own[turn.seat] = [Clue(cards, weight >> turn.draws) for cards, weight in clues]

    unseen, reshuffled = len(view.unseen), _reshuffle_clues(events, began)
    for clues, size in zip(own, view.hand_sizes, strict=True):
        # A card that cannot be in a hand that was set aside is the likelier to be in one still in play.
        elsewhere = max(unseen - size, HAND_SIZE)
        clues.extend(Clue(savers, weights[_WOULD_HAVE_SAVED] * held // elsewhere) for savers, held in exits)
        clues.extend(reshuffled)
    return own


def _clues_in(turn: _Seen, rules: Rules) -> Iterable[Clue]:
    """The cards that would have offered another turn, and those that go well with the one that was taken."""
    before, after = turn.before, turn.after
    played, discarded = turn.cards(Kind.PLAY), turn.cards(Kind.DISCARD)
    spending = 2 if played.bit_count() + discarded.bit_count() > 1 else 0 if played else 1
    # With the draw or the actions, the same turn is taken for other reasons.
    style = 6 * (rules.draw or rules.actions) + 2 * spending + (turn.held > _LONG_HAND)
    card = (played or discarded).bit_length() - 1
    plays, lifts = _plays(before), _plays(before._replace(rule=after.rule))
    discards, leads = winning_discards(before.palettes), winning_discards(after.palettes)
    lower, keys = (1 << card) - 1, OF_COLOUR[after.rule]
    groups = (
        *(plays, discards, plays & discards, lower, lifts & lower, lifts & ~lower),
        *(keys, keys & max(discarded - 1, 0), OF_NUMBER[card // 7], OF_COLOUR[card % 7]),
        *(leads, leads & ~discards, builders(after.rule, after.palettes[0]), discards & lower),
    )
    return map(Clue, groups, model().clue_weights[style * _CLUES_A_TURN :])


def _plays(spot: Spot) -> int:
    """The cards that would win for the mover as a play alone."""
    return beaters(spot.rule, spot.palettes[0], bars(spot.palettes[1:])[spot.rule])


def _reshuffle_clues(events: Sequence[Event], began: int) -> list[Clue]:
    """If the deck ran out during this deal, all that was left of it is in play, but not all the rest."""
    shuffle = events[began - 1] if began else None
    if not isinstance(shuffle, Shuffled) or not shuffle.dealt:
        return []
    previous = _latest(events, RoundBegan, _latest(events, Shuffled, began - 1) + 2)
    shown = 0
    for event in events[previous:began]:
        if isinstance(event, RoundBegan):
            shown |= sum(map(mask_of, event.palettes))
        elif isinstance(event, Moved) and event.move.card:
            shown |= 1 << event.move.card
    return [Clue(shown, model().clue_weights[_RESHUFFLED] * shuffle.dealt // 16)]


def _latest(events: Sequence[Event], kind: type[Event], before: int) -> int:
    """The index of the last event of a kind before some index, or 0."""
    indices = reversed(range(min(before, len(events))))
    return next((index for index in indices if isinstance(events[index], kind)), 0)


def _replay(events: Sequence[Event], start: int) -> Iterator[tuple[int, _Seen]]:
    """The turns from the start of a round on, each with the index of the event that ended it."""
    palettes: list[int] = []
    held: list[int] = []
    moves: list[Move] = []
    rule = draws = spent = 0
    for index, event in enumerate(events[start:], start):
        match event:
            case RoundBegan():
                palettes, rule = list(map(mask_of, event.palettes)), rule_of(event.rule)
                held = [HAND_SIZE] * len(palettes)
            case Moved():
                moves.append(event.move)
                spent += event.owner is None
            case Drew():
                draws += 1
            case TurnEnded(seat=seat):
                before = Spot(0, (*palettes[seat:], *palettes[:seat]), rule)
                moved = mask_of({move.card for move in moves if move.card})
                palettes, rule = [palette & ~moved for palette in palettes], rule_of(event.rule)
                palettes[seat] = mask_of(event.palette) if event.survived else 0
                after = Spot(0, (*palettes[seat:], *palettes[:seat]), rule)
                yield index, _Seen(seat, before, after, moves, held[seat], draws)
                held[seat] = max(held[seat] + draws - spent, 0)
                moves, draws, spent = [], 0, 0
