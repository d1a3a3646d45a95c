"""What the table shows, as plain data that the page only has to draw."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from ..cards import COLOURS, NO_CARDS, Card, Cards, Colour, highest_first
from ..events import Drew, Event, Moved, RoundBegan, TurnEnded
from ..language.players import YOU, Roster
from ..language.words import (
    COLOUR_NAMES,
    RULE_LABELS,
    RULE_NAMES,
    capitalised,
    card_name,
    holding,
    listing,
    points,
    sentences,
    series,
    standing,
)
from ..message import Text, _, ngettext, pgettext
from ..moves import Kind, Move
from ..play.winning_cards import Mark
from ..view import View
from ..winning import counting, winning_seat

ACTION_LABELS = {7: _("Move one"), 5: _("Play one"), 3: _("Draw one"), 1: _("Take one")}
MARK_LABELS = {
    Mark.PLAY: pgettext("a label on a card", "play"),
    Mark.RULE: pgettext("a label on a card", "rule"),
    Mark.EITHER: pgettext("a label on a card", "either"),
    Mark.COMBO: pgettext("a label on a card", "combo"),
    Mark.LUCK: pgettext("a label on a card", "luck"),
}
_MARK_MEANINGS = {
    Mark.PLAY: _("wins if played"),
    Mark.RULE: _("wins as the rule"),
    Mark.EITHER: _("wins if played, or as the rule"),
    Mark.COMBO: _("wins with a second card"),
    Mark.LUCK: _("draws a card that may save you"),
}


@dataclass(frozen=True, slots=True)
class Face:
    """A face-up card on the table."""

    card: Card
    place: str
    """`hand`, `palette`, `canvas`, or `aside` for the palette of a player who is out."""
    counts: bool = False
    choosable: bool = False
    selected: bool = False
    hinted: bool = False
    mark: Mark | None = None
    action: Text = ""
    partner: bool = False
    """It completes a winning turn with the chosen card."""

    @property
    def label(self) -> str:
        """The card's name for a screen reader."""
        place = {
            "palette": pgettext("a card", "counts") if self.counts else pgettext("a card", "does not count"),
            "canvas": pgettext("a card", "discarded"),
            "aside": pgettext("a card", "out"),
        }
        details = (
            place.get(self.place) or _("rule: {title}", title=RULE_NAMES[self.card.colour]),
            self.action and _("action: {title}", title=self.action),
            _("wins with the chosen card")
            if self.partner
            else _MARK_MEANINGS[self.mark]
            if self.mark
            else "",
            _("the hint's card") if self.hinted else "",
        )
        return capitalised(series([card_name(self.card), *details]))


@dataclass(frozen=True, slots=True)
class Seat:
    """A player's place at the table."""

    index: int
    name: str
    level: str
    score: int
    hand_size: int
    palette: tuple[Face, ...]
    hand: tuple[Face, ...] | None
    """None while it is hidden."""
    winning: bool
    out: bool
    to_move: bool
    last_turn: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class Lead:
    """One of the seven rules in the strip, with who would lead under it."""

    rule: Colour
    seat: int | None
    name: Text
    yours: bool
    current: bool
    pointed: bool
    label: Text


@dataclass(frozen=True, slots=True)
class Scene:
    """The whole table."""

    round: int
    target: int | None
    rule: Colour
    canvas: tuple[Face, ...]
    seats: tuple[Seat, ...]
    """In playing order, from the seat nearest the screen."""
    strip: tuple[Lead, ...]
    standing: Text
    piles: tuple[Text, ...]
    unseen: Cards | None
    """The cards that the near seat cannot place. None while its hand is hidden, which they would betray."""
    events: tuple[Event, ...]
    """All that has happened, for motion and sound to tell what is new."""

    def read_out(self) -> Text:
        """The table in words."""
        facts = {"number": self.round, "colour": COLOUR_NAMES[self.rule], "title": RULE_NAMES[self.rule]}
        opening = _("Round {number}. The rule is {colour}: {title}.", **facts)
        return sentences(opening, self.standing, *map(self._read_seat, self.seats), series(self.piles))

    def _read_seat(self, seat: Seat) -> Text:
        score = _("Score: {points}.", points=points(seat.score)) if self.target else ""
        if seat.out:
            return sentences(_("{name} is out.", name=seat.name), score)
        palette = listing(card_name(face.card) for face in seat.palette) or _("no cards")
        held = listing(card_name(face.card) for face in seat.hand or ())
        hand = held or ngettext("{count} card", "{count} cards", seat.hand_size)
        return sentences(
            _("{name}: palette {palette}; hand {hand}.", name=seat.name, palette=palette, hand=hand), score
        )


@dataclass(frozen=True, slots=True)
class Viewpoint:
    """How one screen looks at a view."""

    near: int = 0
    """The seat at the bottom of the screen."""
    hands: Mapping[int, Cards] = field(default_factory=dict)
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
    palettes, players = view.live_palettes, len(view.names)
    rule = viewpoint.pointing or view.rule
    leader = winning_seat(rule, palettes)
    names = roster.names
    last_turns = _last_turns(view)

    def faces(cards: Iterable[Card], place: str, counts: Cards = NO_CARDS) -> tuple[Face, ...]:
        return tuple(
            Face(
                card,
                place,
                counts=card in counts,
                choosable=card in viewpoint.choices,
                selected=card == viewpoint.selected,
                hinted=card in viewpoint.hinted,
                partner=card in viewpoint.partners,
                mark=(viewpoint.marks or {}).get(card),
                action=ACTION_LABELS.get(card.number, "") if view.rules.actions and place == "hand" else "",
            )
            for card in cards
        )

    seats = tuple(
        Seat(
            index=seat,
            name=names[seat],
            level=roster.players[seat].level or "",
            score=view.scores[seat],
            hand_size=view.hand_sizes[seat],
            palette=faces(
                highest_first(view.palettes[seat]),
                "aside" if seat in view.out else "palette",
                counting(rule, palettes[seat]),
            ),
            hand=faces(_ordered(viewpoint.hands[seat], viewpoint.by_colour), "hand")
            if seat in viewpoint.hands
            else None,
            winning=seat == leader,
            out=seat in view.out,
            to_move=viewpoint.live and seat == view.to_move,
            last_turn=last_turns.get(seat, ()),
        )
        for seat in ((viewpoint.near + offset) % players for offset in range(players))
    )
    supposing = (
        _("Suppose that the rule were {colour}.", colour=COLOUR_NAMES[rule]) if rule is not view.rule else ""
    )
    return Scene(
        round=view.round,
        target=view.target if view.rules.scoring else None,
        rule=view.rule,
        canvas=tuple(Face(card, "canvas") for card in view.canvas),
        seats=seats,
        strip=tuple(_lead(each, view, roster, viewpoint) for each in COLOURS),
        standing=sentences(supposing, standing(rule, palettes, names, roster.you)),
        events=view.events,
        piles=_piles(view),
        unseen=view.unseen if viewpoint.near in viewpoint.hands else None,
    )


def _ordered(hand: Cards, by_colour: bool) -> list[Card]:
    cards = highest_first(hand)
    return sorted(cards, key=lambda card: COLOURS.index(card.colour)) if by_colour else cards


def _lead(rule: Colour, view: View, roster: Roster, viewpoint: Viewpoint) -> Lead:
    palettes = viewpoint.preview or view.live_palettes
    seat = winning_seat(rule, palettes)
    yours = seat is not None and seat == roster.you
    name = _("Nobody") if seat is None else YOU if yours else roster.name(seat)
    facts = {
        "label": RULE_LABELS[rule],
        "name": name,
        "colour": COLOUR_NAMES[rule],
        "title": RULE_NAMES[rule],
    }
    if seat is None:
        label = _("{label} {name}. Under {colour} ({title}), nobody would lead.", **facts)
    else:
        label = _(
            "{label} {name}. Under {colour} ({title}), the lead is {holding}.",
            **facts,
            holding=holding(rule, palettes[seat]),
        )
    return Lead(
        rule, seat, name, yours, current=rule is view.rule, pointed=rule is viewpoint.pointing, label=label
    )


def _piles(view: View) -> tuple[Text, ...]:
    """The deck, where it matters: in a single round without draws it never does."""
    if not (view.rules.scoring or view.rules.draw or view.rules.actions):
        return ()
    deck = _("Deck {number}", number=view.deck_size)
    banked, used = _("Banked {number}", number=len(view.banked)), _("Used {number}", number=view.used_size)
    other = banked if view.rules.deck == "bank" else used
    return (deck, other) if view.rules.scoring else (deck,)


def _last_turns(view: View) -> dict[int, tuple[Move, ...]]:
    """Each seat's latest turn of this round, with any draw but without the closing `end`."""
    began = max(index for index, event in enumerate(view.events) if isinstance(event, RoundBegan))
    turns: dict[int, tuple[Move, ...]] = {}
    moves: list[Move] = []
    for event in view.events[began:]:
        if isinstance(event, Moved):
            moves.append(event.move)
        elif isinstance(event, Drew):
            moves.append(Move(Kind.DRAW))
        elif isinstance(event, TurnEnded):
            turns[event.seat], moves = tuple(moves) or (Move(Kind.END),), []
    return turns
