"""Plays a round out quickly, by the basic rules, with every player following a simple habit."""

from .masks import STRENGTH, cards_of
from .turns import Spot

Hand = list[tuple[int, int]]
"""Each card's bit and rule, in the order in which its player would part with them."""
_Result = tuple[int, int, int]
"""What a turn leaves: the player's palette, the rule, and that palette's strength."""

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
    turn, bar = 1, STRENGTH[rule](palettes[0])  # Whoever last stayed in is winning, and so sets the bar.
    while True:
        own = palettes.pop(turn)
        if after := _spend(hands[turn], own, palettes, rule, bar, fickle >> places[turn] & 1):
            own, rule, bar = after
            palettes.insert(turn, own)
            turn += 1
        else:
            del hands[turn]
            if (places.pop(turn) == 0 and mover_only) or len(places) == 1:
                return places[0], palettes[0], rule
        if turn == len(places):
            turn = 0


def _spend(hand: Hand, own: int, others: list[int], rule: int, bar: int, fickle: int) -> _Result | None:
    """Take a winning turn out of a hand, if it holds one."""
    strength = STRENGTH[rule]
    if not fickle:
        for card in hand:
            if strength(own | card[0]) > bar:
                hand.remove(card)
                return own | card[0], rule, strength(own | card[0])
    bars = []
    for card in hand:
        if fickle and strength(own | card[0]) > bar:
            hand.remove(card)
            return own | card[0], rule, strength(own | card[0])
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
