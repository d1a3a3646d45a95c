"""A guest's game: the engine's own, with a blank in place of every card that the guest may not see.

A blank is filled in when its card comes to light: because its holder plays it, or because the dealer
shows it. So the rules are not stated again here, and no hidden card exists on the device to leak.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ..cards import ALL_CARDS, COLOURS, NO_CARDS, Card, Cards
from ..errors import IllegalMoveError
from ..game import Game
from ..moves import Move
from ..turn import with_seat
from ..view import View

_BLANK_OF_COLOUR = {card.colour: card for card in map(Card, range(49, 49 + len(COLOURS)))}
_BLANKS = tuple(map(Card, range(100, 100 + len(ALL_CARDS))))


def undealt(game: Game, dealer: int) -> Game:
    """Blank out a deal that the engine has just made with a seed that is not the real one."""
    table, blanks = game.table, iter(_BLANKS)

    def hidden(cards: Iterable[Card]) -> list[Card]:
        return [card if card in table.exposed else next(blanks) for card in cards]

    table = replace(
        table,
        hands=tuple(frozenset(hidden(hand)) for hand in table.hands),
        palettes=(NO_CARDS,) * len(table.seats),
        deck=replace(
            table.deck, cards=tuple(hidden(table.deck.cards)), used=frozenset(hidden(table.deck.used))
        ),
        to_move=dealer,
    )
    return replace(game, table=table, turn=table.new_turn(), events=game.events[:-1])


def dealt(game: Game, seat: int, hand: Sequence[Card], palettes: Sequence[Card]) -> Game:
    """Fill in an `undealt` game as the dealer says. Raises IllegalMoveError if that cannot be so."""
    table = game.table
    if (len(hand), len(palettes)) != (len(table.hands[seat]), len(table.seats)):
        raise IllegalMoveError("The deal has the wrong number of cards.")
    first = (palettes.index(max(palettes)) + 1) % len(palettes)
    table = replace(table, palettes=tuple(frozenset({card}) for card in palettes), to_move=first)
    game = replace(game, table=table, turn=table.new_turn(), events=(*game.events, table.round_began()))
    return shown(game, seat, frozenset(hand) - table.hands[seat])


def shown(game: Game, seat: int, cards: Cards) -> Game:
    """Fill in blanks of the guest's own hand. Raises IllegalMoveError if a card is known to be elsewhere."""
    if cards & _placed(game, seat):
        raise IllegalMoveError("That card is somewhere else.")
    return _holding(game, seat, cards)


def ready_for(game: Game, seat: int, moves: Sequence[Move]) -> Game:
    """Put the cards that some moves bring to light into the mover's hand, as far as a guest can tell."""
    cards = frozenset(move.card for move in moves if move.card)
    return _holding(game, game.to_move, cards - _placed(game, seat))


def lacks_cards(game: Game, seat: int) -> bool:
    """Whether a hand holds a blank."""
    return not game.table.hands[seat] <= ALL_CARDS


def without_blanks(view: View) -> View:
    """A view of a guest's game, as the rest of the program expects it."""
    return replace(view, hand=view.hand & ALL_CARDS, remembered=view.remembered & ALL_CARDS)


def _placed(game: Game, seat: int) -> Cards:
    table = game.table
    piles = (table.canvas, table.banked, table.deck.cards, table.remembered[seat])
    return NO_CARDS.union(*table.hands, *table.palettes, *piles)


def _holding(game: Game, seat: int, cards: Cards) -> Game:
    table = game.table
    known, blanks = (table.hands[seat] & ALL_CARDS) | cards, sorted(table.hands[seat] - ALL_CARDS)
    if len(cards) > len(blanks):
        raise IllegalMoveError("The hand does not hold so many cards.")
    blanks = blanks[len(cards) :]
    game = replace(game, table=replace(table, hands=with_seat(table.hands, seat, known.union(blanks))))
    if seat != game.to_move:
        return game
    # Whether a 1 may take a card depends on the colours in the hand. A blank of the rule's own colour
    # opens no new way to win, yet still tells a 5 that the hand is not empty.
    rest = {_BLANK_OF_COLOUR[table.rule]} if blanks else NO_CARDS
    return replace(game, turn=replace(game.turn, hand=known | rest))
