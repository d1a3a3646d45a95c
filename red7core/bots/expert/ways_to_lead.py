"""Who could take the lead with which cards, once a turn is over. `inputs` explains the words."""

from ..kernel.masks import ALL, OF_COLOUR, OF_NUMBER, RULES, bars, beaters, cards_of, reach, strengths
from ..kernel.turns import Spot

ONES, FIVES, SEVENS = OF_NUMBER[0], OF_NUMBER[4], OF_NUMBER[6]


class WaysToLead:
    """The facts about a spot that need no guess at a hidden hand. Lists have an entry for each rule."""

    def __init__(self, spot: Spot) -> None:
        self.spot = spot
        hand, (mine, theirs, *later) = spot.hand, spot.palettes
        self.later_bars = bars(tuple(later)) if later else (0,) * 7
        """The strength of the best palette after the next player's."""
        self.my_bars = bars(spot.palettes[1:])
        self.their_bars = bars((mine, *later))
        self.reaches = [reach(rule, mine, hand) for rule in RULES]
        self.my_lifts = [hand & beaters(rule, mine, self.my_bars[rule]) for rule in RULES]
        self.their_lifts = [beaters(rule, theirs, self.their_bars[rule]) for rule in RULES]
        self.outrunners = [self._beyond(rule, self.reaches[rule]) for rule in RULES]
        self.spoiling = self.crushing = ALL
        self.their_discards = self.awkward = self.my_discards = 0
        self.my_pairs = 0
        """How many rules I could take by a play and a discard."""

        for rule, colour, own, rival in zip(
            RULES, OF_COLOUR, strengths(mine), strengths(theirs), strict=True
        ):
            keys, lifts = hand & colour, self.my_lifts[rule]
            if rival > self.their_bars[rule]:
                self.their_discards |= colour
                self.awkward |= 0 if lifts else colour
            if not keys:
                continue
            if keys.bit_count() == 1:  # The one card that sets this rule cannot also be played.
                self.crushing &= self._beyond(rule, reach(rule, mine, hand ^ keys))
            else:
                self.crushing &= self.outrunners[rule]
            if own > self.my_bars[rule]:
                self.my_discards |= keys
                self.spoiling &= self.their_lifts[rule]
            elif lifts and (keys | lifts).bit_count() > 1:
                self.my_pairs += 1

    def their_winning_ones(self) -> int:
        """The 1s with which the next player would lead, by taking a card from my palette."""
        (mine, theirs, *_), rule = self.spot.palettes, self.spot.rule
        if mine.bit_count() <= theirs.bit_count():
            return 0
        return ONES & self._beyond(rule, min([strengths(mine ^ 1 << card)[rule] for card in cards_of(mine)]))

    def winning_sevens(self, palette: int, to_beat: tuple[int, ...]) -> int:
        """The 7s that would put a palette in the lead, by moving one of its cards to the deck or canvas."""
        found = 0
        for card in cards_of(palette):
            for rule in (self.spot.rule, card % 7):
                found |= beaters(rule, palette ^ 1 << card, to_beat[rule])
        return found & SEVENS

    def _beyond(self, rule: int, my_strength: int) -> int:
        """The next player's lifts, if my palette had some other strength."""
        return beaters(rule, self.spot.palettes[1], max(my_strength, self.later_bars[rule]))
