"""What the table shows, as plain data that the page only has to draw."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from ..cards import COLOURS, NO_CARDS, Card, Cards, Colour, highest_first
from ..events import Event, Moved, RoundBegan, RoundWon, TurnEnded
from ..language.players import Roster
from ..language.words import (
    COLOUR_NAMES,
    RULE_LABELS,
    RULE_NAMES,
    card_name,
    holding,
    listing,
    points,
    sentences,
    series,
    standing,
)
from ..message import Text, _, ngettext
from ..moves import Kind
from ..play.winning_cards import Mark
from ..view import View
from ..winning import counting, winning_seat
from .portraits import Mood, Portrait, mood, portraits
from .table_cards import ACTION_LABELS, Place, TableCard


class Seat(NamedTuple):
    """A player's place at the table."""

    number: int
    portrait: Portrait
    mood: Mood
    score: int
    hand_size: int
    palette: tuple[TableCard, ...]
    hand: tuple[TableCard, ...] | None
    """None while it is hidden."""
    winning: bool
    out: bool
    to_move: bool

    @property
    def name(self) -> str:
        """What the player is called."""
        return self.portrait.name


class Lead(NamedTuple):
    """One of the seven rules in the strip, with who would lead under it."""

    rule: Colour
    leader: Portrait | None
    cards: Cards
    """The leader's cards that would count."""
    yours: bool
    current: bool
    pointed: bool
    changes: bool
    """Somebody else leads now: this is how the chosen card would leave it."""

    @property
    def label(self) -> Text:
        """The rule and its leader, for a screen reader. It begins with the word that is on show."""
        rule = self.rule
        facts = {"label": RULE_LABELS[rule], "colour": COLOUR_NAMES[rule], "title": RULE_NAMES[rule]}
        if not self.leader:
            return _("{label}. Under {colour} ({title}), nobody would lead.", **facts)
        facts["holding"] = holding(rule, self.cards)
        return _(
            "{label} {name}. Under {colour} ({title}), the lead is {holding}.", **facts, name=self.leader.name
        )


class Scene(NamedTuple):
    """The whole table."""

    round: int
    target: int | None
    rule: Colour
    canvas: tuple[TableCard, ...]
    seats: tuple[Seat, ...]
    """In playing order, from the seat nearest the screen."""
    strip: tuple[Lead, ...]
    standing: Text
    deck_size: int
    other_pile: Text
    """The size of the bank or the used pile, in a game of several rounds."""
    unseen: Cards | None
    """The cards that the near seat cannot place. None while its hand is hidden, which they would betray."""
    events: tuple[Event, ...]

    @property
    def leader(self) -> int | None:
        """The seat that wears the crown."""
        return next((seat.number for seat in self.seats if seat.winning), None)

    @property
    def longest_palette(self) -> int:
        """How many cards the palettes need room for."""
        return max(len(seat.palette) for seat in self.seats)

    @property
    def won(self) -> RoundWon | None:
        """How the round on show ended, if it has."""
        ended = (event for event in reversed(self.events[-2:]) if isinstance(event, RoundWon | RoundBegan))
        last = next(ended, None)
        return last if isinstance(last, RoundWon) else None

    @property
    def deck_label(self) -> Text:
        """The size of the deck, in words."""
        return _("Deck {number}", number=self.deck_size)

    def read_out(self) -> Text:
        """The table in words."""
        facts = {"number": self.round, "colour": COLOUR_NAMES[self.rule], "title": RULE_NAMES[self.rule]}
        opening = _("Round {number}. The rule is {colour}: {title}.", **facts)
        piles = series([self.deck_label, self.other_pile])
        return sentences(opening, self.standing, *map(self._read_seat, self.seats), piles)

    def _read_seat(self, seat: Seat) -> Text:
        score = _("Score: {points}.", points=points(seat.score)) if self.target else ""
        if seat.out:
            return sentences(_("{name} is out.", name=seat.name), score)
        palette = listing(card_name(each.card) for each in seat.palette) or _("no cards")
        held = listing(card_name(each.card) for each in seat.hand or ())
        hand = held or ngettext("{count} card", "{count} cards", seat.hand_size)
        cards = _("{name}: palette {palette}; hand {hand}.", name=seat.name, palette=palette, hand=hand)
        return sentences(cards, score)


class Viewpoint(NamedTuple):
    """How one screen looks at a view."""

    near: int = 0
    """The seat at the bottom of the screen."""
    hands: Mapping[int, Cards] = {}
    """The hands that are face up."""
    by_colour: bool = False
    pointing: Colour | None = None
    """A rule to show the qualifying cards of, in place of the real one."""
    choices: Collection[Card] = ()
    selected: Card | None = None
    hinted: Collection[Card] = ()
    partners: Collection[Card] = ()
    preview: tuple[Cards, ...] | None = None
    """The palettes as the chosen card would leave them, for the strip."""
    marks: Mapping[Card, Mark] | None = None
    live: bool = True
    """Whether somebody is to move."""


def compose(view: View, roster: Roster, viewpoint: Viewpoint) -> Scene:
    """Lay out a view."""
    palettes, faces = view.live_palettes, portraits(roster)
    rule = viewpoint.pointing or view.rule
    leader = _leaders(palettes)[rule]
    fresh, marks = _just_played(view.events), viewpoint.marks or {}

    def laid(cards: Iterable[Card], place: Place, counts: Cards = NO_CARDS) -> tuple[TableCard, ...]:
        with_actions = view.rules.actions and place is Place.HAND
        return tuple(
            TableCard(
                card,
                place,
                counts=card in counts,
                fresh=card in fresh,
                choosable=card in viewpoint.choices,
                selected=card == viewpoint.selected,
                hinted=card in viewpoint.hinted,
                partner=card in viewpoint.partners,
                mark=marks.get(card),
                action=ACTION_LABELS.get(card.number, "") if with_actions else "",
            )
            for card in cards
        )

    def seated(seat: int) -> Seat:
        place, hand = Place.FOLDED if seat in view.out else Place.PALETTE, viewpoint.hands.get(seat)
        return Seat(
            number=seat,
            portrait=faces[seat],
            mood=mood(view, seat),
            score=view.scores[seat],
            hand_size=view.hand_sizes[seat],
            palette=laid(highest_first(view.palettes[seat]), place, counting(rule, palettes[seat])),
            hand=None if hand is None else laid(_ordered(hand, by_colour=viewpoint.by_colour), Place.HAND),
            winning=seat == leader,
            out=seat in view.out,
            to_move=viewpoint.live and seat == view.to_move,
        )

    supposing = _("Suppose that the rule were {colour}.", colour=COLOUR_NAMES[rule])
    leads = standing(rule, palettes, [face.name for face in faces], roster.you)
    return Scene(
        round=view.round,
        target=view.target if view.rules.scoring else None,
        rule=view.rule,
        canvas=tuple(TableCard(card, Place.CANVAS) for card in view.canvas),
        seats=tuple(seated((viewpoint.near + offset) % len(faces)) for offset in range(len(faces))),
        strip=_strip(view, faces, roster.you, viewpoint),
        standing=leads if rule is view.rule else sentences(supposing, leads),
        deck_size=view.deck_size,
        other_pile=_other_pile(view),
        unseen=view.unseen if viewpoint.near in viewpoint.hands else None,
        events=view.events,
    )


def _ordered(hand: Cards, *, by_colour: bool) -> list[Card]:
    cards = highest_first(hand)
    return sorted(cards, key=lambda card: COLOURS.index(card.colour)) if by_colour else cards


@lru_cache(maxsize=16)
def _leaders(palettes: tuple[Cards, ...]) -> dict[Colour, int | None]:
    return {rule: winning_seat(rule, palettes) for rule in COLOURS}


def _strip(view: View, faces: list[Portrait], you: int | None, viewpoint: Viewpoint) -> tuple[Lead, ...]:
    palettes, at_present = viewpoint.preview or view.live_palettes, _leaders(view.live_palettes)
    return tuple(
        Lead(
            rule,
            leader=None if seat is None else faces[seat],
            cards=NO_CARDS if seat is None else counting(rule, palettes[seat]),
            yours=seat is not None and seat == you,
            current=rule is view.rule,
            pointed=rule is viewpoint.pointing,
            changes=seat != at_present[rule],
        )
        for rule, seat in _leaders(palettes).items()
    )


def _other_pile(view: View) -> Text:
    if not view.rules.scoring:
        return ""
    if view.rules.deck == "bank":
        return _("Banked {number}", number=len(view.banked))
    return _("Used {number}", number=view.used_size)


def _just_played(events: tuple[Event, ...]) -> set[Card]:
    """The cards that each seat played in its latest turn of the round."""
    cards: set[Card] = set()
    turns: list[int] = []
    for event in reversed(events):
        if isinstance(event, RoundBegan) or (isinstance(event, TurnEnded) and event.seat in turns):
            break
        if isinstance(event, TurnEnded):
            turns.append(event.seat)
        elif isinstance(event, Moved) and event.move.kind is Kind.PLAY and event.move.card is not None:
            cards.add(event.move.card)
    return cards
