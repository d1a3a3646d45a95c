"""What moves between two scenes: the deal, cards played, a new rule, the crown and the scoring."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import TYPE_CHECKING

from js import window

from red7core.cards import Card, highest_first
from red7core.display.scene import Scene
from red7core.display.table_cards import Place, TableCard
from red7core.events import RoundWon

from . import motion
from .cards import Row
from .dom import by_id
from .motion import FLIGHT, Box, measure
from .seats import SeatView

if TYPE_CHECKING:
    from js import Element

Rows = Mapping[Row, tuple[TableCard, ...]]

# In milliseconds.
_BETWEEN_DEALT_CARDS = 45
_BEFORE_A_SECOND_CARD = 180
_BEFORE_SCORING = 450
_BETWEEN_SCORED_CARDS = 200


class Choreography:
    """Made before a scene is drawn, to note where things are, and performed after it."""

    def __init__(
        self, seats: Sequence[SeatView], old: Scene | None, new: Scene, old_rows: Rows, rows: Rows
    ) -> None:
        self._seats, self._new = seats, new
        self._old = old if old and old.round == new.round else None
        widened = not self._old or self._old.longest_palette != new.longest_palette
        # Only rows in which something moves are measured, and choosing a card moves nothing.
        self._rows = {
            row: cards for row, cards in rows.items() if widened or _order(cards) != _order(old_rows[row])
        }
        if self._rows:
            motion.skip()
        self._before: dict[Card, tuple[Element, Box]] = {}
        self._crown_before: Box | None = None
        if self._old and self._rows:
            self._before = self._measure_cards()
            if self._old.leader != new.leader and (crown := self._crown(self._old)):
                self._crown_before = measure(crown)

    def perform(self) -> None:
        """Set everything moving from where it was to where it now is."""
        if not self._rows:
            return
        after, deck = self._measure_cards(), measure(by_id("deck"))
        old, new = self._old, self._new
        if not old:
            self._deal(after, deck)
            return
        pile, hidden_hand = measure(by_id("pile")), self._hidden_hand(old) or deck
        crown = self._crown(new) if self._crown_before else None
        crown_after = measure(crown) if crown else None
        reach = max(window.innerWidth, window.innerHeight) * 0.7
        if new.won and not old.won:
            self._score(new.won)
        self._move_cards(old, after, deck, hidden_hand)
        if crown and self._crown_before and crown_after:
            motion.glide(crown, self._crown_before, crown_after, delay=FLIGHT // 2)
        if old.rule is not new.rule:
            motion.wash(old.rule, new.rule, pile, reach=reach)

    def _measure_cards(self) -> dict[Card, tuple[Element, Box]]:
        elements = {card: each.element for row in self._rows for card, each in row.elements.items()}
        return {card: (element, measure(element)) for card, element in elements.items()}

    def _crown(self, scene: Scene) -> Element | None:
        places = zip(self._seats, scene.seats, strict=False)
        return next((view.parts[".crown"].element for view, seat in places if seat.winning), None)

    def _hidden_hand(self, old: Scene) -> Box | None:
        """Where the cards of the player who was to move come from."""
        for view, seat in zip(self._seats[1:], old.seats[1:], strict=False):
            if seat.to_move:
                backs = measure(view.parts[".backs"].element)
                return backs._replace(width=backs.width / 2) if backs.width else None
        return None

    def _deal(self, cards: Mapping[Card, tuple[Element, Box]], deck: Box) -> None:
        hands = [view.parts[".backs"].element for view in self._seats[1 : len(self._new.seats)]]
        for hand, box in [(hand, measure(hand)) for hand in hands]:
            motion.glide(hand, deck._replace(width=box.width), box)
        for index, (element, box) in enumerate(cards.values()):
            motion.turn_up(element, deck, box, delay=min(index, 12) * _BETWEEN_DEALT_CARDS)

    def _move_cards(
        self, old: Scene, after: Mapping[Card, tuple[Element, Box]], deck: Box, hidden_hand: Box
    ) -> None:
        in_hand = {each.card for each in self._new.seats[0].hand or ()}
        revealed = old.seats[0].hand is None or old.seats[0].number != self._new.seats[0].number
        delay = 0
        for card, (element, box) in after.items():
            if card in self._before:
                motion.glide(element, self._before[card][1], box)
            elif card in in_hand:
                motion.turn_up(element, box if revealed else deck, box)
            else:
                motion.turn_up(element, hidden_hand, box, delay=delay)
                delay = _BEFORE_A_SECOND_CARD
        if self._new.deck_size > old.deck_size:
            for card in {each.card for seat in old.seats for each in seat.palette} & self._before.keys():
                if card not in after:
                    motion.send_away(*self._before[card], deck)

    def _score(self, won: RoundWon) -> None:
        """Fly the cards that won the round to its summary, where their points add up as they land."""
        copies = list(by_id("summary-cards").children)
        if not copies:
            return
        view = next(
            view for view, seat in zip(self._seats, self._new.seats, strict=False) if seat.number == won.seat
        )
        cards = highest_first(won.cards)
        starts = [measure(view.palette.elements[card].element) for card in cards]
        ends = [measure(copy) for copy in copies]
        delays = [_BEFORE_SCORING + index * _BETWEEN_SCORED_CARDS for index in range(len(cards))]
        for copy, start, end, delay in zip(copies, starts, ends, delays, strict=True):
            motion.glide(copy, start, end, delay=delay)
        motion.appear(by_id("summary-outcome"), delay=_BEFORE_SCORING // 2)
        motion.bounce(view.parts[".ring"].element, delay=delays[-1] + FLIGHT)
        if self._new.target:
            sums = accumulate((card.number for card in cards[:-1]), initial=0)
            steps = [(so_far, delay + FLIGHT * 3 // 4) for so_far, delay in zip(sums, delays, strict=True)]
            earlier = won.scores[won.seat] - won.points
            motion.count_up(view.parts[".counter"].element, [(str(earlier + n), until) for n, until in steps])
            motion.count_up(by_id("summary-points"), [(f"+{n}" if n else "", until) for n, until in steps])
            motion.bounce(by_id("summary-points"), delay=steps[-1][1])


def _order(cards: tuple[TableCard, ...]) -> list[tuple[Card, Place]]:
    return [(each.card, each.place) for each in cards]
