"""A table of real cards, as somebody who sits at it taps it in."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import islice
from typing import NamedTuple

from ..cards import ALL_CARDS, NO_CARDS, Card, Cards, Colour, check_distinct
from ..deck import shuffled
from ..errors import Red7Error
from ..game import Game
from ..message import Message, _
from ..rules import CARDS_DEALT, HAND_SIZE, PRESETS, Rules, check_player_count
from ..turn import with_seat
from ..view import View
from ..winning import counting, winning_seat


class OwnPile(StrEnum):
    """The piles that are not a palette."""

    HAND = "hand"
    SEEN = "seen"


Pile = int | OwnPile
"""Where a card can be put: a seat's palette, the hand, or among the cards seen."""


class LayoutSeat(NamedTuple):
    """What everybody can see of one player."""

    palette: Cards = NO_CARDS
    score: int = 0
    hand_size: int | None = None
    """None until it is given, and then it is guessed."""


@dataclass(frozen=True, slots=True)
class Layout:
    """A table from seat 0, whose turn it is. A rival with no palette is out of the round."""

    rules: Rules = PRESETS["standard"]
    rule: Colour = Colour.RED
    seats: tuple[LayoutSeat, ...] = (LayoutSeat(), LayoutSeat())
    hand: Cards = NO_CARDS
    seen: Cards = NO_CARDS
    """Cards that nobody can hold: those on the canvas, and those used or banked in earlier rounds."""

    def __post_init__(self) -> None:
        check_player_count(len(self.seats))
        check_distinct(*self.palettes, self.hand, self.seen)
        if max(len(self.hand), *(player.hand_size or 0 for player in self.seats)) > HAND_SIZE:
            raise Red7Error(_("A hand holds {limit} cards at most.", limit=HAND_SIZE))

    @property
    def palettes(self) -> tuple[Cards, ...]:
        """Each seat's palette."""
        return tuple(player.palette for player in self.seats)

    @property
    def target(self) -> int:
        """The score that wins the game."""
        return self.rules.target_for(len(self.seats))

    @property
    def leader(self) -> int | None:
        """The seat that is winning."""
        return winning_seat(self.rule, self.palettes)

    def points(self, seat: int) -> int:
        """What a seat would score by winning the round under this rule."""
        return sum(card.number for card in counting(self.rule, self.palettes[seat]))

    def hand_size(self, seat: int) -> int:
        """How many cards a seat holds. A rival is guessed to hold as many as seat 0, if they can."""
        player = self.seats[seat]
        if seat == 0:
            return len(self.hand)
        if not player.palette:
            return 0
        guess = max(0, min(len(self.hand), CARDS_DEALT - len(player.palette)))
        return guess if player.hand_size is None else player.hand_size

    def piles(self) -> dict[Pile, Cards]:
        """Every pile, with its cards."""
        palettes: dict[Pile, Cards] = dict(enumerate(self.palettes))
        return palettes | {OwnPile.HAND: self.hand, OwnPile.SEEN: self.seen}

    def toggling(self, card: Card, pile: Pile) -> Layout:
        """Put a card in a pile, from wherever it lies, or take it off the table if it is there already."""
        piles = {name: cards - {card} for name, cards in self.piles().items()}
        piles[pile] = self.piles()[pile] ^ {card}
        seats = tuple(player._replace(palette=piles[seat]) for seat, player in enumerate(self.seats))
        return replace(self, seats=seats, hand=piles[OwnPile.HAND], seen=piles[OwnPile.SEEN])

    def with_player(self, seat: int, player: LayoutSeat) -> Layout:
        """This table with one seat changed."""
        return replace(self, seats=with_seat(self.seats, seat, player))

    def with_players(self, count: int) -> Layout:
        """This table with the last seats added or taken away."""
        return replace(self, seats=(*self.seats, *[LayoutSeat()] * count)[:count])

    def cleared(self) -> Layout:
        """The same players, rules and scores, with no cards on the table."""
        return Layout(self.rules, seats=tuple(LayoutSeat(score=player.score) for player in self.seats))

    def obstacle(self) -> Message | None:
        """Why no turn can be played from here yet, if there is a reason."""
        if not self.palettes[0] or not any(self.palettes[1:]):
            return _("Add your palette and a rival's first.")
        if not self.hand:
            return _("Add your hand first.")
        if self.rules.scoring and any(player.score >= self.target for player in self.seats):
            return _("A score of {target} has already won the game.", target=self.target)
        if sum(map(self.hand_size, range(1, len(self.seats)))) > len(self._unseen()):
            return _("Too few cards are left for the other players' hands.")
        return None

    def game(self, seed: int) -> Game:
        """A game that goes on from here. The seed deals the cards that seat 0 cannot see."""
        if obstacle := self.obstacle():
            raise Red7Error(obstacle)
        unseen, rivals = iter(shuffled(self._unseen(), seed, 0)), range(1, len(self.seats))
        position = {
            "rules": self.rules,
            "rule": self.rule,
            "scores": [player.score if self.rules.scoring else 0 for player in self.seats],
            "out": [seat for seat in rivals if not self.palettes[seat]],
            "hands": [self.hand, *(list(islice(unseen, self.hand_size(seat))) for seat in rivals)],
            "palettes": self.palettes,
            "deck": list(unseen),
            "canvas": self._canvas(),
            "used": self.seen.difference(self._canvas()),
        }
        return Game.from_position(position, seed)

    def view(self) -> View:
        """What seat 0 knows, for the coach to advise on."""
        return replace(self.game(seed=0).view(0), remembered=self.seen.difference(self._canvas()))

    def _canvas(self) -> list[Card]:
        """The seen cards, if one of them can be the rule. There they stay known in a game's record."""
        if all(card.colour is not self.rule for card in self.seen):
            return []
        return sorted(self.seen, key=lambda card: (card.colour is self.rule, card))

    def _unseen(self) -> Cards:
        return ALL_CARDS.difference(*self.piles().values())
