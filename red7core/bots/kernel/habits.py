"""Plays a round out with every player following a habit that is close to good play.

A player keeps as many cards as they can. Of the turns that do so, they take the one with the most merit.
This module has the basic game, and `advanced_habits` adds the draw and the actions.
"""

from typing import NamedTuple

from .lanes import FLAG, FLAGS, FULL, LANE, ONE, WIDTH, Lanes, grown, higher
from .masks import COUNT, STRENGTH
from .turns import Spot

CARD = 1000
"""The merit of one more card in hand, which outweighs all else."""
WORST = -99.0 * CARD

Held = tuple[int, int, int, int, float]
"""A card in a hand: its rank, its bit, its rule's one and flag in `lanes`, and the merit of keeping it."""


class Habit(NamedTuple):
    """Merit, in thousandths of a round, from a least-squares fit to the network's chances."""

    keeping: tuple[int, ...]
    """For a card of each number that stays in the hand."""
    playing: int
    discarding: int
    strength: int
    """For each qualifying card of the palette, under each rule."""
    refuge: int
    """For each rule that the player leads, and holds a card to set."""
    first_refuge: int


_BASIC = Habit((-9, 0, -2, -1, -4, 11, 3), playing=60, discarding=-60, strength=9, refuge=30, first_refuge=12)


class Playouts:
    """Plays out rounds that follow from one table, and remembers the palettes that it meets."""

    def __init__(self, habit: Habit = _BASIC) -> None:
        self._habit = habit
        self._refuges = [count * habit.refuge + bool(count) * habit.first_refuge for count in range(8)]
        self._strength = habit.strength / COUNT
        self._lanes = Lanes()
        self._palettes: list[int] = []
        self._rule = 0
        self.turns_played = 0

    def held(self, card: int, fondness: float = 0) -> Held:
        """A card for a hand, whose player may like it more or less than the habit says."""
        rule = card % 7
        return card, 1 << card, ONE[rule], FLAG[rule], CARD + self._habit.keeping[card // 7] + fondness

    def run(self, spot: Spot, hands: list[list[Held]], deck: list[int]) -> tuple[int, int, int]:
        """Play on from a spot. Returns the winner's place, their palette and the last rule.

        `deck` has the unseen cards that can be drawn, the top one last.
        """
        hands, places = [hand.copy() for hand in hands], list(range(len(hands)))
        self._palettes, self._rule = list(spot.palettes), spot.rule
        turn, stays_in = 0, self._finish_turn(spot, hands[0], deck)
        while True:
            self.turns_played += 1
            if stays_in:
                turn += 1
            else:
                del hands[turn], places[turn], self._palettes[turn]
                if len(places) == 1:
                    return places[0], self._palettes[0], self._rule
            turn %= len(places)
            stays_in = self._take_turn(turn, hands[turn])

    def _finish_turn(self, _spot: Spot, _hand: list[Held], _deck: list[int]) -> bool:
        """Do what is left of the turn that led to a spot, and say whether its player stays in."""
        return True

    def _take_turn(self, turn: int, hand: list[Held]) -> bool:
        """A play alone, else a discard alone, else both. Returns whether any of them wins."""
        own, margin, strength = self._palettes[turn], self._margin(turn), STRENGTH[self._rule]
        bar = (FULL - margin) >> WIDTH * self._rule & LANE
        plays = [card for card in hand if strength(own | card[1]) > bar]
        play = discard = None
        if len(plays) == 1:
            play = plays[0]
        elif plays:
            play = self._best_play(hand, plays, own, margin)
        elif not (discard := self._best_discard(hand, (self._lanes[own] + margin) & FLAGS, None)[1]):
            play, discard = self._best_pair(hand, own, margin)
        if play:
            hand.remove(play)
            self._palettes[turn] = own | play[1]
        if discard:
            hand.remove(discard)
            self._rule = discard[0] % 7
        return bool(play or discard)

    def _best_play(self, hand: list[Held], plays: list[Held], own: int, margin: int) -> Held:
        best, most, colours = plays[0], WORST, FULL + sum([card[2] for card in hand])
        for card in plays:
            lanes = self._grown(own, card)
            refuges = ((colours - card[2]) & (lanes + margin) & FLAGS).bit_count()
            merit = self._refuges[refuges] + self._strength * (lanes % LANE) - card[4]
            if merit > most:
                best, most = card, merit
        return best

    def _best_discard(self, hand: list[Held], leads: int, play: Held | None) -> tuple[float, Held | None]:
        best, most, colours = None, WORST, 0
        for card in hand:
            if card[3] & leads and card is not play:
                colours = colours or FULL + sum([kept[2] for kept in hand if kept is not play])
                merit = self._refuges[((colours - card[2]) & leads).bit_count()] - card[4]
                if merit > most:
                    best, most = card, merit
        return most, best

    def _best_pair(self, hand: list[Held], own: int, margin: int) -> tuple[Held | None, Held | None]:
        best: tuple[Held | None, Held | None] = None, None
        most = WORST
        for play in hand if len(hand) > 1 else ():
            lanes = self._grown(own, play)
            if leads := (lanes + margin) & FLAGS:
                merit, discard = self._best_discard(hand, leads, play)
                merit += self._strength * (lanes % LANE) - play[4]
                if discard and merit > most:
                    best, most = (play, discard), merit
        return best

    def _grown(self, palette: int, card: Held) -> int:
        """The lanes of a palette with one more card."""
        known, after = self._lanes, palette | card[1]
        if not (lanes := known.get(after)):
            lanes = known[after] = grown(known[palette], palette, card[0])
        return lanes

    def _margin(self, turn: int, taken: int = 0) -> int:
        """What to add to the mover's lanes to flag the rules that they lead, once a card is `taken`."""
        palettes, known = self._palettes, self._lanes
        bar = known[palettes[turn - 1] & ~taken]
        for behind in range(2, len(palettes)):
            bar = higher(bar, known[palettes[turn - behind] & ~taken])
        return FULL - bar
