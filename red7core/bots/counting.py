"""When few cards are unseen, the last opponent's hand can be counted: every possibility can be listed."""

from itertools import combinations
from math import comb
from typing import NamedTuple

from ..cards import Cards
from ..view import View

MOST_HANDS = 100


class Count(NamedTuple):
    """What a seat knows of the hand of the one opponent who is still in."""

    seat: int
    """The opponent's."""
    unseen: Cards
    """The cards that could be in the hand."""
    known: Cards
    """The cards that were seen to go into it."""
    hand_size: int
    hands: int
    """How many different hands that allows."""

    def every_hand(self) -> list[Cards]:
        """Each hand that the opponent may hold."""
        hidden = self.hand_size - len(self.known)
        return [self.known.union(cards) for cards in combinations(sorted(self.unseen), hidden)]


def count_hands(view: View) -> Count | None:
    """The count, if one opponent is still in and can hold at most `MOST_HANDS` different hands."""
    rivals = [seat for seat in range(len(view.scores)) if seat != view.seat and seat not in view.out]
    if len(rivals) != 1:
        return None
    (seat,) = rivals
    unseen, known, size = view.unseen, view.known_hands[seat], view.hand_sizes[seat]
    hands = comb(len(unseen), size - len(known))
    return Count(seat, unseen, known, size, hands) if 0 < hands <= MOST_HANDS else None
