"""What the turns that everyone saw say about a hidden hand.

A player who spent two cards probably had no single card that would do, and one who went out held no card that
would have saved them. Each such clue multiplies the odds of some cards by a factor learned in self-play.
`tools/trainer/belief.hpp` is the twin of this module and of `belief`.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...events import Drew, Event, Moved, RoundBegan, Shuffled, TurnEnded
from ...moves import Kind, Move
from ...rules import HAND_SIZE, Rules
from ...view import View
from ..kernel.masks import OF_COLOUR, OF_NUMBER, bars, beaters, builders, mask_of, rule_of, winning_discards
from ..kernel.turns import Spot

_LONG_HAND = 5


class TurnClues(NamedTuple):
    """Groups of cards that a turn says something about. "The card" is its highest play, or its discard."""

    winning_plays: int
    winning_discards: int
    winning_either_way: int
    below_the_card: int
    lower_plays: int
    """Those below the card whose play would have won under the new rule."""
    higher_plays: int
    of_the_new_rule: int
    lower_discards: int
    """Those that would have set the same rule as the discard did."""
    of_its_number: int
    of_its_colour: int
    winning_discards_now: int
    new_winning_discards: int
    builders_now: int
    lower_winning_discards: int


# A model has a weight for each group after each style of turn, and then one for each of two other clues.
_STYLES = 12
_WOULD_HAVE_SAVED = _STYLES * len(TurnClues._fields)
_RESHUFFLED = _WOULD_HAVE_SAVED + 1
CLUE_KINDS = _RESHUFFLED + 1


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


def read_clues(view: View, weights: list[int]) -> list[list[Clue]]:
    """For each seat, the clues to its hand."""
    events = view.events
    began = _latest(events, RoundBegan, len(events))
    shuffled = _latest(events, Shuffled, len(events))

    own: list[list[Clue]] = [[] for _ in view.scores]
    exits: list[tuple[int, int]] = []
    for index, turn in _replay(events, _round_of_shuffle(events, shuffled)):
        if turn.seat == view.seat:
            continue
        if not turn.after.palettes[0] and index > shuffled:
            exits.append((_plays(turn.before) | winning_discards(turn.before.palettes), turn.held))
        elif turn.after.palettes[0] and index > began:
            clues = [*own[turn.seat], *map(Clue, _groups(turn), weights[_first_weight(turn, view.rules) :])]
            # Earlier turns say nothing about a card drawn since, so each draw halves their weight.
            own[turn.seat] = [Clue(cards, weight >> turn.draws) for cards, weight in clues]

    unseen, reshuffled = len(view.unseen), _reshuffle_clues(events, began, weights[_RESHUFFLED])
    for clues, size in zip(own, view.hand_sizes, strict=True):
        # A card that cannot be in a hand that was set aside is the likelier to be in one still in play.
        elsewhere = max(unseen - size, HAND_SIZE)
        clues.extend(Clue(savers, weights[_WOULD_HAVE_SAVED] * held // elsewhere) for savers, held in exits)
        clues.extend(reshuffled)
    return own


def _first_weight(turn: _Seen, rules: Rules) -> int:
    """Where the weights for this style of turn start. The draw and the actions change what players want."""
    played, discarded = turn.cards(Kind.PLAY), turn.cards(Kind.DISCARD)
    spending = 2 if played.bit_count() + discarded.bit_count() > 1 else 0 if played else 1
    style = 6 * (rules.draw or rules.actions) + 2 * spending + (turn.held > _LONG_HAND)
    return style * len(TurnClues._fields)


def _groups(turn: _Seen) -> TurnClues:
    """The cards that would have offered another turn, and those that go well with the one that was taken."""
    before, after, discarded = turn.before, turn.after, turn.cards(Kind.DISCARD)
    card = (turn.cards(Kind.PLAY) or discarded).bit_length() - 1
    lower = (1 << card) - 1
    plays, new_plays = _plays(before), _plays(before._replace(rule=after.rule))
    discards, new_discards = winning_discards(before.palettes), winning_discards(after.palettes)
    return TurnClues(
        winning_plays=plays,
        winning_discards=discards,
        winning_either_way=plays & discards,
        below_the_card=lower,
        lower_plays=new_plays & lower,
        higher_plays=new_plays & ~lower,
        of_the_new_rule=OF_COLOUR[after.rule],
        lower_discards=OF_COLOUR[after.rule] & max(discarded - 1, 0),
        of_its_number=OF_NUMBER[card // 7],
        of_its_colour=OF_COLOUR[card % 7],
        winning_discards_now=new_discards,
        new_winning_discards=new_discards & ~discards,
        builders_now=builders(after.rule, after.palettes[0]),
        lower_winning_discards=discards & lower,
    )


def _plays(spot: Spot) -> int:
    """The cards that would win for the mover as a play alone."""
    return beaters(spot.rule, spot.palettes[0], bars(spot.palettes[1:])[spot.rule])


def _reshuffle_clues(events: Sequence[Event], began: int, weight: int) -> list[Clue]:
    """If the deck ran out in this deal, its last cards are all in play, so those seen before are rarer."""
    shuffle = events[began - 1] if began else None
    if not isinstance(shuffle, Shuffled) or not shuffle.dealt:
        return []
    previous = _round_of_shuffle(events, _latest(events, Shuffled, began - 1))
    shown = 0
    for event in events[previous:began]:
        if isinstance(event, RoundBegan):
            shown |= sum(map(mask_of, event.palettes))
        elif isinstance(event, Moved) and event.move.card:
            shown |= 1 << event.move.card
    return [Clue(shown, weight * shuffle.dealt // 16)]


def _round_of_shuffle(events: Sequence[Event], shuffled: int) -> int:
    """Where the round began that a shuffle belongs to. One during the deal comes just before that event."""
    return _latest(events, RoundBegan, shuffled + 2)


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
