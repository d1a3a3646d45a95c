"""Plays a round out quickly, by the basic rules, with every player following a simple habit."""

from .masks import STRENGTH, cards_of
from .turns import Spot

Hand = list[tuple[int, int]]
"""Each card's bit and rule, in the order in which its player would part with them."""

CARD = [(1 << card, card % 7) for card in range(49)]


def hand_of(cards: int) -> Hand:
    """Some cards, lowest first."""
    return [CARD[card] for card in cards_of(cards)]


def playout(
    spot: Spot, hands: list[Hand], fickle: int = 0, *, mover_only: bool = False
) -> tuple[int, int, int]:
    """Play on from the end of the mover's turn. Returns the winner's place, their palette and the last rule.

    A player spends one card if that will do, and two if not. A play comes before a discard, except for the
    places whose bits are set in `fickle`, which spend the first card that wins either way. With `mover_only`
    the playout stops as soon as the mover is out, and names any other player as the winner.
    """
    hands, palettes, rule = [hand.copy() for hand in hands], list(spot.palettes), spot.rule
    places = list(range(len(hands)))
    turn = 1
    while True:
        own = palettes.pop(turn)
        if after := _spend(hands[turn], own, palettes, rule, fickle >> places[turn] & 1):
            own, rule = after
            palettes.insert(turn, own)
            turn += 1
        else:
            del hands[turn]
            if (places.pop(turn) == 0 and mover_only) or len(places) == 1:
                return places[0], palettes[0], rule
        if turn == len(places):
            turn = 0


def _spend(hand: Hand, own: int, others: list[int], rule: int, fickle: int) -> tuple[int, int] | None:
    """Take a winning turn out of a hand, and return the palette and the rule that it leaves."""
    rival = others[0] if len(others) == 1 else None  # Sparing a duel the `max` saves a fifth of the time.
    strength = STRENGTH[rule]
    bar = max(map(strength, others)) if rival is None else strength(rival)
    if not fickle:
        for card in hand:
            if strength(own | card[0]) > bar:
                hand.remove(card)
                return own | card[0], rule
    bars = []
    for card in hand:
        if fickle and strength(own | card[0]) > bar:
            hand.remove(card)
            return own | card[0], rule
        changed = STRENGTH[card[1]]
        new_bar = max(map(changed, others)) if rival is None else changed(rival)
        if changed(own) > new_bar:
            hand.remove(card)
            return own, card[1]
        bars.append(new_bar)
    for second in range(1, len(hand)):
        second_bit, second_rule = hand[second]
        for first in range(second):
            first_bit, first_rule = hand[first]
            if STRENGTH[second_rule](own | first_bit) > bars[second]:
                del hand[second], hand[first]
                return own | first_bit, second_rule
            if STRENGTH[first_rule](own | second_bit) > bars[first]:
                del hand[second], hand[first]
                return own | second_bit, first_rule
    return None
