"""Plays a round out by the basic rules, with every player taking their cheapest winning turn."""

from .masks import STRENGTH, cards_of
from .turns import Spot

Hand = list[tuple[int, int]]
"""Each card's bit and rule, lowest first."""
_Result = tuple[int, int, int]
"""What a turn leaves: the player's palette, the rule, and that palette's strength."""


def hand_of(cards: int) -> Hand:
    """Some cards, lowest first."""
    return [(1 << card, card % 7) for card in cards_of(cards)]


def playout(spot: Spot, hands: list[Hand], *, mover_only: bool = False) -> tuple[int, int, int]:
    """Play on from the end of the mover's turn. Returns the winner's place, their palette and the last rule.

    With `mover_only` it stops as soon as the mover is out, and names any other player as the winner.
    """
    hands, palettes, rule = [hand.copy() for hand in hands], list(spot.palettes), spot.rule
    places = list(range(len(hands)))
    turn, bar = 1, STRENGTH[rule](palettes[0])  # Whoever last stayed in is winning, and so sets the bar.
    while True:
        own = palettes.pop(turn)
        if after := _spend(hands[turn], own, palettes, rule, bar):
            own, rule, bar = after
            palettes.insert(turn, own)
            turn += 1
        else:
            del hands[turn]
            if (places.pop(turn) == 0 and mover_only) or len(places) == 1:
                return places[0], palettes[0], rule
        if turn == len(places):
            turn = 0


def _spend(hand: Hand, own: int, others: list[int], rule: int, bar: int) -> _Result | None:
    """Take a winning turn out of a hand, if it holds one."""
    strength = STRENGTH[rule]
    for card in hand:
        if strength(own | card[0]) > bar:
            hand.remove(card)
            return own | card[0], rule, strength(own | card[0])
    bars = []
    for card in hand:
        changed, new_bar = STRENGTH[card[1]], 0
        for other in others:  # In this, the hottest loop, `max` would cost more than the work.
            if (theirs := changed(other)) > new_bar:
                new_bar = theirs
        if changed(own) > new_bar:
            hand.remove(card)
            return own, card[1], changed(own)
        bars.append(new_bar)
    return _spend_two(hand, own, bars)


def _spend_two(hand: Hand, own: int, bars: list[int]) -> _Result | None:
    """Play one card and discard another. `bars` has the strength to beat under each card's rule."""
    for second in range(1, len(hand)):
        second_bit, second_rule = hand[second]
        for first in range(second):
            first_bit, first_rule = hand[first]
            if (strength := STRENGTH[second_rule](own | first_bit)) > bars[second]:
                del hand[second], hand[first]
                return own | first_bit, second_rule, strength
            if (strength := STRENGTH[first_rule](own | second_bit)) > bars[first]:
                del hand[second], hand[first]
                return own | second_bit, first_rule, strength
    return None
