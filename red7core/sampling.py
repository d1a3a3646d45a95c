"""Invents a whole game from one seat's view, for search: the hidden cards are dealt at random."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice, takewhile

from .cards import NO_CARDS, Card, Cards
from .deck import Deck, shuffled
from .errors import IllegalMoveError, Red7Error
from .events import Drew, Event, GameEnded, Moved, Obstacle, RoundBegan, Shuffled, Skipped, TurnEnded
from .game import Game
from .moves import Kind
from .rewind import rewound
from .setup import Player, Setup
from .table import Table
from .turn import Step, Turn
from .view import View

# Another seat's half-made turn can show that it holds a card of some colour, which few deals may give it.
_MOST_DEALS = 2000


def sample(view: View, seed: int) -> Game:
    """A game that shows the seat this same view. Its record starts from the current turn."""
    players = tuple(map(Player, view.names))
    if view.winners:
        table = _deal(view, seed, 0, NO_CARDS)
        setup = Setup(view.rules, players, seed, table, earlier=view.events)
        ended = view.events[-1]
        resigned = ended.resigned if isinstance(ended, GameEnded) else None
        return replace(Game.begin(setup), winners=view.winners, resigned=resigned)

    this_turn = _since(view.events, TurnEnded, RoundBegan)
    earlier = view.events[: len(view.events) - len(this_turn)]
    moves = [event.move for event in this_turn if isinstance(event, Moved)]
    rule = next(event.rule for event in reversed(earlier) if isinstance(event, TurnEnded | RoundBegan))
    denied = _ruled_out(view, this_turn)
    seen_drawn = {event.card for event in this_turn if isinstance(event, Drew) and event.card}
    for number in range(_MOST_DEALS):
        table = _deal(view, seed, number, denied)
        start = replace(rewound(replace(table, exposed=table.exposed | seen_drawn), moves), rule=rule)
        with suppress(IllegalMoveError):
            game = Game.begin(Setup(view.rules, players, seed, start, earlier=earlier)).play_all(moves)
            if not _must_take(view, this_turn) or game.turn.step is Step.TAKE:
                return replace(game, events=view.events)
        if view.turn:  # The seat's own hand is the same in every deal.
            break
    raise Red7Error("No game can have led to this view.")


def _deal(view: View, seed: int, number: int, denied: Cards) -> Table:
    """Put the unseen cards in the places that are hidden. The seat to move gets none that are `denied`."""
    unseen = shuffled(view.unseen, seed, -1 - number)  # The game's own shuffles count up from 0.
    hands = list(view.known_hands)
    hands[view.seat] = view.hand
    for seat in sorted(range(len(hands)), key=lambda seat: seat != view.to_move):
        allowed = (card for card in unseen if seat != view.to_move or card not in denied)
        hands[seat] = hands[seat].union(islice(allowed, view.hand_sizes[seat] - len(hands[seat])))
        unseen = tuple(card for card in unseen if card not in hands[seat])
    # The denied cards that were passed over now lie on top, so they are shuffled in again.
    left = iter(shuffled(unseen, seed, -1 - _MOST_DEALS) if denied else unseen)
    deck = (*view.known_top, *islice(left, view.deck_size - len(view.known_top)))
    used = view.remembered.union(islice(left, view.used_size - len(view.remembered)))
    public = view.remembered & _shown(view.events) if view.remembered else NO_CARDS
    return Table(
        rules=view.rules,
        round=view.round,
        scores=view.scores,
        hands=tuple(hands),
        palettes=view.palettes,
        deck=Deck(seed, deck, used, shuffles=1),
        remembered=tuple(view.remembered if seat == view.seat else public for seat in range(len(hands))),
        to_move=view.to_move,
        rule=view.rule,
        out=view.out,
        canvas=view.canvas,
        banked=view.banked,
        exposed=NO_CARDS.union(view.known_top, *view.known_hands),
    )


def _since(events: Sequence[Event], *kinds: type) -> list[Event]:
    """The events after the last one of some kinds."""
    return list(takewhile(lambda event: not isinstance(event, kinds), reversed(events)))[::-1]


def _shown(events: Sequence[Event]) -> set[Card]:
    """The cards that have been face up since the last shuffle, which every seat remembers."""
    cards: set[Card] = set()
    for event in _since(events, Shuffled):
        if isinstance(event, RoundBegan):
            cards.update(*event.palettes)
        elif isinstance(event, Moved) and event.move.card:
            cards.add(event.move.card)
    return cards


def _must_take(view: View, this_turn: Sequence[Event]) -> bool:
    """Whether the last thing seen is a 1 that has yet to take its card."""
    match this_turn:
        case [*_, Moved(move=move)] if view.rules.actions and move.kind is Kind.PLAY and move.card:
            return move.card.number == 1
    return False


def _ruled_out(view: View, this_turn: Sequence[Event]) -> Cards:
    """The cards that would have let the mover's 1 take a card and win, if it has just failed to."""
    match this_turn:
        case [*_, Skipped(obstacle=Obstacle.NO_WINNING_TAKE)]:
            turn = Turn(view.rules, view.to_move, NO_CARDS, view.live_palettes, view.rule, 0, step=Step.TAKE)
            return frozenset(
                card for card in view.unseen if replace(turn, hand=frozenset([card])).legal_moves()
            )
    return NO_CARDS
