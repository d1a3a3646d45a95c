"""A point in a game between devices, and the steps that lead from one to the next."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from ..cards import ALL_CARDS, Card
from ..errors import IllegalMoveError
from ..events import Drew, Event, Moved, Obstacle, RoundBegan, Skipped
from ..game import Game
from ..moves import Kind
from ..play.referee import ends_round
from ..setup import Setup
from . import blanks
from .facts import Fact, Played, digest, write_fact
from .layout import Claim, FaceDownLayout
from .lobby import Seating


def mark_after(fact: Fact) -> str:
    """The mark that a turn or a replacement leads to."""
    return digest(write_fact(fact))[:16]


class LastRound(NamedTuple):
    """How the latest finished round ended."""

    stage: Stage
    """Where its last turn was made."""
    before: Game
    """The game just before that turn's last move."""
    after: Game


@dataclass(frozen=True, eq=False)
class Stage:
    """A point in the game, as everybody at the table knows it."""

    mark: str
    game: Game
    """With blanks for the hidden cards."""
    layout: FaceDownLayout
    before: str = ""
    """The mark of the stage that this one follows."""
    cause: Fact | None = None
    """The turn or the replacement that led here."""
    undealt: bool = False
    """The new round's palette cards are not open yet."""
    claims: tuple[Claim, ...] = ()
    """What the step to this stage told about the slots."""
    last_round: LastRound | None = None

    @classmethod
    def first(cls, seating: Seating) -> Stage:
        """The first deal. The last guest to come passes first, since they can do so as they join."""
        setup = Setup(seating.terms.rules, seating.players(), seed=0, started=seating.began.time)
        empty = FaceDownLayout("", seating.people, seating.host_seat, hands=((),) * len(setup.players))
        layout = empty.dealing_afresh(ALL_CARDS, seating.keys.index(seating.began.keys[-1]))
        return cls(seating.first_mark, blanks.undealt(Game.begin(setup)), layout, undealt=True)

    @property
    def mover(self) -> int:
        """The person who is to move: for their own seat, or for a bot."""
        return self.layout.holder(self.game.to_move)

    @property
    def ends_a_round(self) -> bool:
        """Whether a round has been won, and no turn has been made since."""
        return bool(self.last_round and len(self.last_round.after.moves) == len(self.game.moves))

    @property
    def must_fold(self) -> bool:
        """Whether the seat to move has no cards, so that anybody may end its turn for it."""
        game = self.game
        return not (self.undealt or game.winners or game.turn.moves or game.table.hands[game.to_move])

    @cached_property
    def next_deal(self) -> FaceDownLayout | None:
        """The next round's layout, where no turn can change it. This round's first movers make its passes."""
        rules = self.game.setup.rules
        if self.undealt or not rules.scoring or rules.deck == "bank" or rules.draw or rules.actions:
            return None
        began = next(event for event in reversed(self.game.events) if isinstance(event, RoundBegan))
        return self.layout.dealing_on(began.first)

    def dealt(self, palettes: Sequence[Card]) -> Stage:
        """This stage with its palette cards open. Raises IllegalMoveError if they are impossible."""
        game, layout = blanks.dealt(self.game, palettes), self.layout.showing(enumerate(palettes))
        claims = (Claim(card, (slot,)) for card, slot in zip(palettes, layout.palettes, strict=True))
        return replace(self, game=game, layout=layout, undealt=False, claims=(*self.claims, *claims))

    def after(self, turn: Played) -> Stage:
        """The stage after a turn. Raises IllegalMoveError unless it is whole, and legal in the open."""
        seat, slots = self.game.to_move, self.layout.slots(self.game.to_move)
        shown = frozenset(move.card for move in turn.moves if move.card) - blanks.placed(self.game)
        layout = self.layout.showing((seat, card) for card in sorted(shown))
        claims = [Claim(card, slots, seat=self.mover) for card in sorted(shown)]
        game = before = blanks.holding(self.game, seat, shown)
        stopped = False
        for move in turn.moves:
            if stopped:
                raise IllegalMoveError("The turn goes on after its end, or before its new card is known.")
            before, game = game, game.play(move)
            events = game.events[len(before.events) :]
            layout = _following(layout, events)
            stopped = move.closes_turn or Drew(seat, None) in events
            if move.card and Skipped(seat, move.card, Obstacle.NO_WINNING_TAKE) in events:
                denied = (card for card in blanks.would_take(game.turn) if (seat, card) not in layout.shown)
                claims += (Claim(card, slots, present=False, seat=self.mover) for card in denied)
        if not stopped:
            raise IllegalMoveError("The turn has no end.")
        undealt = isinstance(game.events[-1], RoundBegan)
        if undealt:
            game, layout = blanks.undealt(game), self._dealing(layout, game)
        last_round = LastRound(self, before, game) if ends_round(before, game) else self.last_round
        return Stage(mark_after(turn), game, layout, self.mark, turn, undealt, tuple(claims), last_round)

    def dealt_again(self, cause: Fact, before: str, seating: Seating, people: tuple[int, ...]) -> Stage:
        """A new deal of this stage's round, under the keys of some people. Bots take the other seats."""
        mark, game = mark_after(cause), self.game
        keeper = seating.host_seat if seating.host_seat in people else people[0]
        shuffles = self.layout.shuffles if game.moves else ()
        empty = FaceDownLayout(mark, people, keeper, self.layout.hands, shuffles=shuffles)
        game = blanks.undealt(game.redealt() if game.moves else Game.begin(game.setup))
        game = replace(game, setup=seating.handing_over(game.setup, people))
        layout = empty.dealing_afresh(ALL_CARDS - game.table.banked, keeper)
        return Stage(mark, game, layout, before, cause, undealt=True, last_round=self.last_round)

    def _dealing(self, layout: FaceDownLayout, game: Game) -> FaceDownLayout:
        if game.setup.rules.deck == "bank":
            return layout.dealing_afresh(ALL_CARDS - game.table.banked, self.mover)
        return self.next_deal or layout.dealing_on(self.mover)


def _following(layout: FaceDownLayout, events: Sequence[Event]) -> FaceDownLayout:
    """Do to the face-down cards what one move did to the deck."""
    for event in events:
        if isinstance(event, Drew):
            layout = layout.drawing(event.seat)
        elif isinstance(event, Moved) and event.move.kind is Kind.TO_DECK and event.move.card:
            layout = layout.putting_back(event.move.card)
    return layout
