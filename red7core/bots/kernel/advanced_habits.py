"""Playouts by habit with the draw, the actions or both."""

from collections.abc import Iterator

from ...rules import Rules
from .habits import CARD, WORST, Habit, Held, Playouts
from .lanes import FLAG, FLAGS, FULL, LANE
from .masks import cards_of
from .turns import Spot

_WITH_DRAW = Habit(
    (-10, -20, -24, -15, -17, 18, 20), playing=55, discarding=-6, strength=15, refuge=31, first_refuge=24
)
_WITH_ACTIONS = Habit(
    (-119, -154, -78, -129, -122, -97, -59),
    playing=-136,
    discarding=-107,
    strength=3,
    refuge=28,
    first_refuge=48,
)

_Opening = tuple[float, int, int, int, int, int, bool]
"""A turn up to its discard: its merit so far, the flags of the rules then led, the hand's colours counted in
lanes, the palette, the cards played, the bit of a card that a 1 or a 7 moves, and whether a 3 draws.
A plain tuple, since a named one would double the time of a playout."""
_Choice = tuple[float, _Opening, Held | None]
"""A whole turn: its merit, its opening and its discard."""


class AdvancedPlayouts(Playouts):
    """Plays out rounds in which cards are drawn, or odd cards act."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(_WITH_ACTIONS if rules.actions else _WITH_DRAW)
        self._draw, self._actions = rules.draw, rules.actions
        self._deck: list[int] = []

    def _finish_turn(self, spot: Spot, hand: list[Held], deck: list[int]) -> bool:
        self._deck = deck[: spot.stock - len(spot.known_top) + spot.unseen_draws]
        for _ in range(spot.unseen_draws):
            self._take(hand)
        self._deck += reversed(spot.known_top)
        return not spot.blind or self._take_turn(0, hand, played=True)

    def _take_turn(self, turn: int, hand: list[Held], *, played: bool = False) -> bool:
        """Take the turn with the most merit, if any wins. If a 3 is already `played`, only finish it."""
        own, margin, colours = self._palettes[turn], self._margin(turn), sum([card[2] for card in hand])
        start = (0.0, (self._lanes[own] + margin) & FLAGS, colours, own, 0, 0, False)
        best = self._best(
            hand, start, [start] if played else self._plays(turn, hand, start, margin, fives=False)
        )
        if self._actions and not played and (not best or best[0] < -1.6 * CARD):
            # Nothing wins for less than two cards, so a 5 and the card that must follow it are worth a look.
            fives = [card for card in hand if card[0] // 7 == 4]
            if fives:
                best = self._best(hand, start, self._plays(turn, hand, start, margin, fives=True))
        if best:
            self._carry_out(turn, hand, best)
        return bool(best) or (not played and self._gamble(turn, hand))

    def _carry_out(self, turn: int, hand: list[Held], choice: _Choice) -> None:
        _, (_, _, _, palette, played, moved, draws), discard = choice
        spent = played | discard[1] if discard else played
        if moved & ~spent:
            self._palettes[:] = [cards & ~moved for cards in self._palettes]
            self._deck.append(moved.bit_length() - 1)
        self._palettes[turn] = palette
        hand[:] = [card for card in hand if not card[1] & spent]
        if draws:
            self._take(hand)
        if discard:
            self._rule = discard[0] % 7
            if self._draw and discard[0] // 7 >= palette.bit_count():
                self._take(hand)

    def _best(self, hand: list[Held], start: _Opening, plays: list[_Opening]) -> _Choice | None:
        """The best way to end a turn, after one of some plays or with none."""
        best: _Choice | None = None
        refuges, current, most = self._refuges, FLAG[self._rule], WORST
        for opening in plays:
            if opening[1] & current:
                merit = opening[0] + refuges[((opening[2] + FULL) & opening[1]).bit_count()]
                if merit > most:
                    best, most = (merit, opening, None), merit
        can_draw = self._draw and self._deck
        for opening in (start, *plays):
            so_far, leads, colours, palette, played, moved, _ = opening
            if not leads or so_far + CARD / 2 < most:
                continue
            cards = hand
            if moved & start[3]:  # A 7 may send its card to the canvas, which costs the hand nothing.
                card, bit, _, flag, _ = self.held(moved.bit_length() - 1)
                cards = [*hand, (card, bit, 0, flag, 0)]
            for discard in cards:
                if discard[3] & leads and not discard[1] & played:
                    merit = so_far + self._habit.discarding - discard[4]
                    merit += refuges[((colours - discard[2] + FULL) & leads).bit_count()]
                    if can_draw and discard[0] // 7 >= palette.bit_count():
                        merit += CARD
                    if merit > most:
                        best, most = (merit, opening, discard), merit
        return best

    def _plays(
        self, turn: int, hand: list[Held], start: _Opening, margin: int, *, fives: bool
    ) -> list[_Opening]:
        """Each play that can follow an opening, with its action."""
        so_far, _, colours, own, played, _, _ = start
        so_far += self._habit.playing - self._strength * (self._lanes[own] % LANE)
        found = []
        for card in hand:
            number, lanes = card[0] // 7 + 1, self._grown(own, card)
            merit, leads = so_far - card[4] + self._strength * (lanes % LANE), (lanes + margin) & FLAGS
            opening = (merit, leads, colours - card[2], own | card[1], played | card[1], 0, False)
            if not self._actions or number % 2 == 0:
                found.append(opening)
            elif number != 5 or len(hand) == 1:
                found += self._acting(turn, card[0], opening, margin)
            elif fives:
                rest = [other for other in hand if other is not card]
                found += self._plays(turn, rest, opening, margin, fives=True)
        return found

    def _acting(self, turn: int, card: int, opening: _Opening, margin: int) -> Iterator[_Opening]:
        """The ways to carry out the action of a 1, a 3 or a 7 that has just been played."""
        merit, leads, colours, palette, played, _, _ = opening
        number, size = card // 7 + 1, palette.bit_count()
        targets = sum([other for other in self._palettes if other.bit_count() >= size]) if number == 1 else 0
        if number == 7 and size > 1:
            for shed in cards_of(palette & ~played):
                rest = palette ^ 1 << shed
                yield merit, (self._lanes[rest] + margin) & FLAGS, colours, rest, played, 1 << shed, False
        elif targets:
            for taken in cards_of(targets):
                leads = (self._lanes[palette] + self._margin(turn, 1 << taken)) & FLAGS
                yield merit, leads, colours, palette, played, 1 << taken, False
        elif number == 3 and self._deck:
            yield merit + CARD, leads, colours, palette, played, 0, True
        else:
            yield opening

    def _gamble(self, turn: int, hand: list[Held]) -> bool:
        """With no sure way to win, play a 3 in the hope of drawing a discard that does."""
        threes = [card for card in hand if card[0] // 7 == 2]
        if not (self._actions and self._deck and threes):
            return False
        hand.remove(threes[0])
        self._palettes[turn] |= threes[0][1]
        self._take(hand)
        return self._take_turn(turn, hand, played=True)

    def _take(self, hand: list[Held]) -> None:
        if self._deck:
            hand.append(self.held(self._deck.pop()))
