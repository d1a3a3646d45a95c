"""What one person sees of a game: the open game, with the cards that their secret opens laid over it."""

from collections.abc import Iterable
from dataclasses import replace

from ..cards import Card, Cards
from ..errors import Red7Error
from ..game import Game
from ..play.referee import table_at_round_end
from ..view import View
from . import blanks
from .decks import Decks
from .layout import Slot
from .stage import Stage


class Hands:
    """The hands that one person holds: their own, and those of any bots that their device plays."""

    def __init__(self, decks: Decks, seat: int, secret: str) -> None:
        self._decks, self._secrets = decks, {seat: secret}
        self._seat = seat

    def game(self, stage: Stage, seat: int) -> Game:
        """The open game with one hand filled in, as far as it is open. Raises Red7Error for nonsense."""
        return blanks.holding(stage.game, seat, self._unplayed(stage, seat))

    def are_possible(self, stage: Stage) -> bool:
        """Whether every hand that this person holds opens to cards that are nowhere else."""
        try:
            for seat in stage.game.table.seats:
                self.game(stage, seat)
        except Red7Error:
            return False
        return True

    def view(self, stage: Stage, seat: int) -> View:
        """What a seat knows. Its hand is empty if it is not this person's to see, or opens to nonsense."""
        try:
            view = self.game(stage, seat).view(seat)
            view = replace(view, remembered=view.remembered | self._put_away(stage, seat))
        except Red7Error:
            view = stage.game.view(seat)
        return blanks.without_blanks(replace(view, events=view.events[:-1]) if stage.undealt else view)

    def last_table(self, stage: Stage, seat: int) -> View | None:
        """The latest finished round as it ended."""
        if not stage.last_round:
            return None
        last, before, after = stage.last_round
        view = blanks.without_blanks(table_at_round_end(before, after, seat))
        hand = self.view(last, seat).hand.difference(*view.palettes, view.canvas, view.known_top)
        return replace(
            view, hand=hand if stage.layout.holder(seat) == self._seat else view.hand, names=stage.game.names
        )

    def _unplayed(self, stage: Stage, seat: int) -> Cards:
        if stage.undealt or stage.layout.holder(seat) != self._seat:
            return frozenset()
        cards = self._open(stage.layout.slots(seat))
        dealt = cards + [self._decks.open(slot, {}) for slot in stage.layout.palettes[seat : seat + 1]]
        if len(set(dealt)) < len(dealt):
            raise Red7Error("A seat has been dealt a card twice.")
        return frozenset(card for card in cards if (seat, card) not in stage.layout.shown)

    def _put_away(self, stage: Stage, seat: int) -> Cards:
        """The cards that a seat had in earlier rounds, and that lie in the used pile."""
        if stage.layout.holder(seat) != self._seat:
            return frozenset()
        slots = (each for owner, each in stage.layout.used if owner == seat and isinstance(each, Slot))
        return frozenset(self._open(slots)) - stage.game.table.exposed

    def _open(self, slots: Iterable[Slot]) -> list[Card]:
        return [card for slot in slots if (card := self._decks.open(slot, self._secrets))]
