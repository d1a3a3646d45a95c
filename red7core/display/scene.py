"""What the table shows, as plain data that the page only has to draw."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from ..cards import COLOURS, NO_CARDS, Card, Cards, Colour, highest_first
from ..events import Event, RoundBegan, RoundWon
from ..language.players import YOU, Roster
from ..language.words import (
    COLOUR_NAMES,
    RULE_LABELS,
    RULE_NAMES,
    card_name,
    holding,
    listing,
    sentences,
    series,
    standing,
    tally,
)
from ..message import Text, _, ngettext, pgettext
from ..play.winning_cards import Mark
from ..profile import NO_PROFILE, Profile
from ..view import View
from ..winning import counting, winning_seat
from .portraits import Mood, Portrait, mood, portraits
from .race import Runner, match_point
from .recent import Deed, last_turns
from .table_cards import ACTION_LABELS, Place, TableCard


class ShownSeat(NamedTuple):
    """A player's place at the table."""

    number: int
    portrait: Portrait
    mood: Mood
    hand_size: int
    palette: tuple[TableCard, ...]
    hand: tuple[TableCard, ...] | None
    """None while it is hidden."""
    winning: bool
    out: bool
    to_move: bool
    is_you: bool
    runner: Runner | None
    """None in a game without points."""
    tally: Text
    """What the palette has to show under the rule."""
    last_turn: tuple[Deed, ...]
    """Empty for the reader's own seat."""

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
    seats: tuple[ShownSeat, ...]
    """In playing order, from the seat nearest the screen. Where people share it, from the first seat."""
    holder: ShownSeat
    """The one whose hand is fanned out at the bottom."""
    shared: bool
    """No seat is nearer than another, so that each keeps its place as the device goes round."""
    strip: tuple[Lead, ...]
    standing: Text
    deck_size: int
    other_pile: Text
    """How many cards are banked, or wait to be shuffled again, if any are."""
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
        return _round_won(self.events)

    @property
    def match_point(self) -> Text:
        """What is announced as a round begins that may decide the game."""
        return match_point(
            [(YOU if seat.is_you else seat.name, seat.runner) for seat in self.seats if seat.runner]
        )

    @property
    def deck_label(self) -> Text:
        """The size of the deck, in words."""
        return _("Deck: {number}", number=self.deck_size)

    def read_out(self) -> Text:
        """The table in words."""
        facts = {"number": self.round, "colour": COLOUR_NAMES[self.rule], "title": RULE_NAMES[self.rule]}
        opening = _("Round {number}. The rule is {colour}: {title}.", **facts)
        piles = series([self.deck_label, self.other_pile])
        return sentences(opening, self.standing, *map(self._read_seat, self.seats), piles)

    def _read_seat(self, seat: ShownSeat) -> Text:
        runner = seat.runner
        score = _("{score}.", score=series([runner.label, runner.prospect])) if runner else ""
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
    shared: bool = False
    """Several people take turns at the screen."""
    profile: Profile = NO_PROFILE


def compose(view: View, roster: Roster, viewpoint: Viewpoint) -> Scene:
    """Lay out a view."""
    palettes, faces = view.live_palettes, portraits(roster, viewpoint.profile)
    rule = viewpoint.pointing or view.rule
    leader = _leaders(palettes)[rule]
    marks, turns = _telling(viewpoint), last_turns(view.events)
    won = _round_won(view.events)

    def laid(cards: Iterable[Card], place: Place, counts: Cards = NO_CARDS) -> tuple[TableCard, ...]:
        with_actions = view.rules.actions and place is Place.HAND
        return tuple(
            TableCard(
                card,
                place,
                counts=card in counts,
                choosable=card in viewpoint.choices,
                selected=card == viewpoint.selected,
                hinted=card in viewpoint.hinted,
                partner=card in viewpoint.partners,
                mark=marks.get(card),
                action=ACTION_LABELS.get(card.number, "") if with_actions else "",
            )
            for card in cards
        )

    def seated(seat: int) -> ShownSeat:
        place, hand = Place.FOLDED if seat in view.out else Place.PALETTE, viewpoint.hands.get(seat)
        counts = counting(rule, palettes[seat])
        gain = 0 if won or view.winners else sum(card.number for card in counts)
        scored = won.points if won and won.seat == seat else 0
        return ShownSeat(
            number=seat,
            portrait=faces[seat],
            mood=mood(view, seat),
            hand_size=view.hand_sizes[seat],
            palette=laid(highest_first(view.palettes[seat]), place, counts),
            hand=None if hand is None else laid(_ordered(hand, by_colour=viewpoint.by_colour), Place.HAND),
            winning=seat == leader,
            out=seat in view.out,
            to_move=viewpoint.live and seat == view.to_move,
            is_you=seat == roster.you,
            runner=Runner(view.scores[seat], view.target, gain, scored) if view.rules.scoring else None,
            tally=pgettext("a player", "Out") if seat in view.out else tally(rule, counts),
            last_turn=() if seat == roster.you else turns.get(seat, ()),
        )

    first = 0 if viewpoint.shared else viewpoint.near
    seats = tuple(seated((first + offset) % len(faces)) for offset in range(len(faces)))
    supposing = _("Suppose that the rule were {colour}.", colour=COLOUR_NAMES[rule])
    leads = standing(rule, palettes, roster.names, roster.you)
    return Scene(
        round=view.round,
        target=view.target if view.rules.scoring else None,
        rule=view.rule,
        canvas=tuple(TableCard(card, Place.CANVAS) for card in view.canvas),
        seats=seats,
        holder=seats[viewpoint.near - first],
        shared=viewpoint.shared,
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
    if view.banked:
        count = len(view.banked)
        return ngettext(
            "{count} scored card is out of the game", "{count} scored cards are out of the game", count
        )
    if view.used_size:
        return ngettext(
            "{count} used card is shuffled in when the deck runs out",
            "{count} used cards are shuffled in when the deck runs out",
            view.used_size,
        )
    return ""


def _telling(viewpoint: Viewpoint) -> Mapping[Card, Mark]:
    """The marks on the hand, unless every card of several would have the same one."""
    marks, hand = viewpoint.marks or {}, viewpoint.hands.get(viewpoint.near, NO_CARDS)
    return {} if len(hand) > 1 and len({marks.get(card) for card in hand}) == 1 else marks


def _round_won(events: tuple[Event, ...]) -> RoundWon | None:
    ended = (event for event in reversed(events[-2:]) if isinstance(event, RoundWon | RoundBegan))
    last = next(ended, None)
    return last if isinstance(last, RoundWon) else None
