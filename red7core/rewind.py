"""Takes a half-made turn back, so that a game can be set up at the turn's start and replayed from there."""

from collections.abc import Sequence
from dataclasses import replace

from .cards import Card, Colour
from .errors import Red7Error
from .moves import Kind, Move, notation
from .table import Table
from .turn import with_seat


def rewound(table: Table, moves: Sequence[Move]) -> Table:
    """A table from which the mover's `moves` lead to this one.

    What the table no longer shows, such as which card a 3 drew, is chosen so that the result is the same.
    """
    misfit = Red7Error(f"The turn '{notation(moves)}' cannot have led to this table.")
    for index, move in reversed(list(enumerate(moves))):
        card, by_a_seven = move.card, index > 0 and _triggers(table, moves[index - 1], 7)
        if card is None:
            raise misfit
        if move.kind is Kind.PLAY and card in table.palettes[table.to_move]:
            if _triggers(table, move, 3) and table.hands[table.to_move]:
                table = _undrawn(table)
            table = _to_hand(_lifted(table, card), card)
        elif move.kind is Kind.DISCARD and table.canvas[-1:] == (card,):
            canvas = table.canvas[:-1]
            table = replace(table, canvas=canvas, rule=canvas[-1].colour if canvas else Colour.RED)
            table = _to_palette(table, table.to_move, card) if by_a_seven else _to_hand(table, card)
        elif move.kind is Kind.TO_DECK and table.deck.cards[:1] == (card,):
            rivals = [seat for seat in table.still_in if seat != table.to_move]
            owner = table.to_move if by_a_seven else max(rivals, key=lambda seat: len(table.palettes[seat]))
            table = replace(table, deck=replace(table.deck, cards=table.deck.cards[1:]))
            table = _to_palette(table, owner, card)
        else:
            raise misfit
    return table


def _triggers(table: Table, move: Move, number: int) -> bool:
    return (
        table.rules.actions
        and move.kind is Kind.PLAY
        and move.card is not None
        and move.card.number == number
    )


def _undrawn(table: Table) -> Table:
    """Put back the card that a 3 drew. One that everyone saw is chosen first, to keep the known top whole."""
    hand = table.hands[table.to_move]
    card = max(hand & table.exposed or hand)
    hands = with_seat(table.hands, table.to_move, hand - {card})
    return replace(table, hands=hands, deck=replace(table.deck, cards=(card, *table.deck.cards)))


def _lifted(table: Table, card: Card) -> Table:
    return replace(table, palettes=tuple(palette - {card} for palette in table.palettes))


def _to_hand(table: Table, card: Card) -> Table:
    return replace(table, hands=with_seat(table.hands, table.to_move, table.hands[table.to_move] | {card}))


def _to_palette(table: Table, seat: int, card: Card) -> Table:
    return replace(table, palettes=with_seat(table.palettes, seat, table.palettes[seat] | {card}))
