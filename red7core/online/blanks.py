"""The open game: the engine's own, with a blank in place of every card that is not public.

It is the same on every device. A blank is filled in when its card comes to light, so the rules are not
stated again here. A player's own cards are laid over it only to show them their table.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ..cards import ALL_CARDS, COLOURS, NO_CARDS, Card, Cards
from ..errors import IllegalMoveError
from ..game import Game
from ..turn import Step, Turn, with_seat
from ..view import View

_BLANK_OF_COLOUR = {card.colour: card for card in map(Card, range(49, 49 + len(COLOURS)))}
_BLANKS = tuple(map(Card, range(100, 100 + len(ALL_CARDS))))


def undealt(game: Game) -> Game:
    """Blank out a deal that the engine has just made from a seed that means nothing."""
    table, blanks = game.table, iter(_BLANKS)

    def hidden(cards: Iterable[Card]) -> list[Card]:
        return [card if card in table.exposed else next(blanks) for card in cards]

    table = replace(
        table,
        hands=tuple(frozenset(hidden(hand)) for hand in table.hands),
        palettes=tuple(frozenset(hidden(palette)) for palette in table.palettes),
        deck=replace(
            table.deck, cards=tuple(hidden(table.deck.cards)), used=frozenset(hidden(table.deck.used))
        ),
        to_move=0,
    )
    return replace(game, table=table, turn=table.new_turn())


def dealt(game: Game, palettes: Sequence[Card]) -> Game:
    """Turn up the first palette cards of an `undealt` game. Raises IllegalMoveError if that cannot be so."""
    if len(set(palettes) - placed(game)) != len(game.table.seats):
        raise IllegalMoveError("A card is dealt that is somewhere else.")
    first = (palettes.index(max(palettes)) + 1) % len(palettes)
    table = replace(game.table, palettes=tuple(frozenset({card}) for card in palettes), to_move=first)
    return replace(game, table=table, turn=table.new_turn(), events=(*game.events[:-1], table.round_began()))


def holding(game: Game, seat: int, cards: Cards) -> Game:
    """Fill in blanks of a hand. Raises IllegalMoveError if the hand cannot hold those cards."""
    table = game.table
    known, blanks = (table.hands[seat] & ALL_CARDS) | cards, sorted(table.hands[seat] - ALL_CARDS)
    if len(cards) > len(blanks) or cards & placed(game):
        raise IllegalMoveError("The hand cannot hold those cards.")
    blanks = blanks[len(cards) :]
    game = replace(game, table=replace(table, hands=with_seat(table.hands, seat, known.union(blanks))))
    if seat != game.to_move:
        return game
    # Whether a 1 may take a card depends on the colours in the hand. A blank of the rule's own colour
    # opens no new way to win, yet still tells a 5 that the hand is not empty.
    rest = {_BLANK_OF_COLOUR[table.rule]} if blanks else NO_CARDS
    return replace(game, turn=replace(game.turn, hand=known | rest))


def placed(game: Game) -> Cards:
    """The cards that everybody knows the whereabouts of, among some blanks."""
    table = game.table
    piles = (table.canvas, table.banked, table.deck.cards, *table.remembered)
    return NO_CARDS.union(*table.hands, *table.palettes, *piles)


def would_take(turn: Turn) -> list[Card]:
    """The cards that, had they been in the hand, would have made the 1 just played take a card."""
    taking = replace(turn, step=Step.TAKE)
    colours = [
        c for c, blank in _BLANK_OF_COLOUR.items() if replace(taking, hand=frozenset({blank})).legal_moves()
    ]
    return [card for card in sorted(ALL_CARDS) if card.colour in colours]


def without_blanks(view: View) -> View:
    """A view of the open game, as the rest of the program expects it."""
    palettes = tuple(palette & ALL_CARDS for palette in view.palettes)
    return replace(
        view, hand=view.hand & ALL_CARDS, palettes=palettes, remembered=view.remembered & ALL_CARDS
    )
