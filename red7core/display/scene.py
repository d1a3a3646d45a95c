"""What the table shows, as plain data that the page only has to draw."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace

from ..cards import COLOURS, NO_CARDS, Card, Cards, Colour, highest_first
from ..events import Drew, Moved, RoundBegan, TurnEnded
from ..game import Game
from ..language.words import RULE_TITLES, holding, listing, plural, standing
from ..moves import Kind, Move
from ..play.draft import Draft
from ..play.match import Match, Phase, RoundEnd, table_on_show
from ..play.winning_cards import MARK_MEANINGS, Mark, marks
from ..turn import with_seat
from ..view import View
from ..winning import counting, winning_seat

RULE_LABELS = dict(
    zip(COLOURS, ("Highest", "Number", "Colour", "Evens", "Variety", "Run", "Low"), strict=True)
)
ACTION_LABELS = {7: "Move one", 5: "Play one", 3: "Draw one", 1: "Take one"}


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
    action: str = ""

    @property
    def label(self) -> str:
        """The card's name for a screen reader."""
        counts = {
            "palette": "counts" if self.counts else "does not count",
            "canvas": "discarded",
            "aside": "out",
        }
        details = (
            counts.get(self.place, f"rule: {RULE_TITLES[self.card.colour].lower()}"),
            self.action and f"action: {self.action.lower()}",
            self.mark and MARK_MEANINGS[self.mark],
            "the hint's card" if self.hinted else "",
        )
        return ", ".join([self.card.name.capitalize(), *filter(None, details)])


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
    name: str
    yours: bool
    current: bool
    pointed: bool
    label: str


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
    standing: str
    piles: tuple[str, ...]
    unseen: Cards | None
    """The cards that the near seat cannot place. None while its hand is hidden, which they would betray."""

    def read_out(self) -> str:
        """The table in words."""
        parts = [
            f"Round {self.round}. The rule is {self.rule}: {RULE_TITLES[self.rule].lower()}.",
            self.standing,
        ]
        for seat in self.seats:
            palette = listing(face.card.name for face in seat.palette) or "empty"
            held = (
                listing(face.card.name for face in seat.hand) if seat.hand else plural(seat.hand_size, "card")
            )
            state = "out" if seat.out else f"palette {palette}; hand {held}"
            score = f"; {plural(seat.score, 'point')}" if self.target else ""
            parts.append(f"{seat.name}: {state}{score}.")
        return " ".join([*parts, *(f"{pile}." for pile in self.piles)])


@dataclass(frozen=True, slots=True)
class Viewpoint:
    """How one screen looks at a view."""

    near: int = 0
    """The seat at the bottom of the screen."""
    you: int | None = None
    hands: Mapping[int, Cards] = field(default_factory=dict)
    """The hands that are face up."""
    by_colour: bool = False
    pointing: Colour | None = None
    """A rule to show the qualifying cards of, in place of the real one."""
    choices: Collection[Card] = ()
    selected: Card | None = None
    hinted: Collection[Card] = ()
    marks: Mapping[Card, Mark] | None = None
    live: bool = True
    """Whether somebody is to move."""


def compose(game: Game, view: View, viewpoint: Viewpoint) -> Scene:
    """Lay out a view. The game gives only the seats' levels."""
    palettes, players = view.live_palettes, len(view.names)
    rule = viewpoint.pointing or view.rule
    leader = winning_seat(rule, palettes)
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
                mark=(viewpoint.marks or {}).get(card),
                action=ACTION_LABELS.get(card.number, "") if view.rules.actions and place == "hand" else "",
            )
            for card in cards
        )

    seats = tuple(
        Seat(
            index=seat,
            name=view.names[seat],
            level=game.setup.players[seat].level or "",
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
    supposing = f"If the rule were {rule}: " if rule is not view.rule else ""
    return Scene(
        round=view.round,
        target=view.target if view.rules.scoring else None,
        rule=view.rule,
        canvas=tuple(Face(card, "canvas") for card in view.canvas),
        seats=seats,
        strip=tuple(_lead(each, view, viewpoint) for each in COLOURS),
        standing=supposing + standing(rule, palettes, view.names, viewpoint.you),
        piles=_piles(view),
        unseen=view.unseen if viewpoint.near in viewpoint.hands else None,
    )


def match_scene(match: Match, viewpoint: Viewpoint, *, with_marks: bool, open_hands: bool = False) -> Scene:
    """The table of a match, adding to a screen's viewpoint what the match allows its viewer to see and do."""
    game, viewer = match.game, match.viewer
    curtained = game.to_move if match.phase is Phase.CURTAIN else match.holder
    near = next(seat for seat in (viewer, curtained, *match.people, 0) if seat is not None)
    view = settled_view(game, match.round_end, near)
    viewpoint = replace(viewpoint, near=near, you=match.you, live=not match.round_end and not game.winners)
    if match.phase is Phase.YOUR_TURN:
        draft = match.draft
        view = drafted_view(view, draft)
        found = marks(draft.played, draft.held) if with_marks and not draft.turn.survives else None
        viewpoint = replace(viewpoint, choices=draft.choices(), selected=match.selected, marks=found)
        viewpoint = replace(viewpoint, hinted=match.advice.cards & draft.choices() if match.advice else ())
    hands = dict(enumerate(table_on_show(game, match.round_end).hands)) if open_hands else {}
    return compose(
        game, view, replace(viewpoint, hands=hands | ({} if viewer is None else {viewer: view.hand}))
    )


def settled_view(game: Game, round_end: RoundEnd | None, seat: int) -> View:
    """A seat's view, or while a round's end is on show, that round's last table."""
    if not round_end:
        return game.view(seat)
    last = round_end.last
    view = last.view(seat)
    events = game.events[: len(last.events) + 1]
    return replace(view, out=view.out | {last.to_move}, scores=round_end.won.scores, events=events)


def drafted_view(view: View, draft: Draft) -> View:
    """A view with a half-built turn laid on the table."""
    turn = draft.shown
    discards = tuple(move.card for move in draft.steps if move.kind is Kind.DISCARD and move.card)
    return replace(
        view,
        hand=turn.hand,
        hand_sizes=with_seat(view.hand_sizes, view.seat, len(turn.hand)),
        palettes=tuple(
            (view if seat in view.out else turn).palettes[seat] for seat in range(len(view.names))
        ),
        canvas=view.canvas + discards,
        rule=turn.rule,
        deck_size=view.deck_size + turn.stock - draft.start.stock,
        known_top=turn.known_top,
    )


def _ordered(hand: Cards, by_colour: bool) -> list[Card]:
    cards = highest_first(hand)
    return sorted(cards, key=lambda card: COLOURS.index(card.colour)) if by_colour else cards


def _lead(rule: Colour, view: View, viewpoint: Viewpoint) -> Lead:
    seat = winning_seat(rule, view.live_palettes)
    yours = seat is not None and seat == viewpoint.you
    name = "Nobody" if seat is None else "You" if yours else view.names[seat]
    why = "" if seat is None else f" with {holding(rule, view.palettes[seat])}"
    label = f"{RULE_LABELS[rule]} {name}. Under {rule}, {RULE_TITLES[rule].lower()}: {name} would lead{why}."
    return Lead(rule, name, yours, current=rule is view.rule, pointed=rule is viewpoint.pointing, label=label)


def _piles(view: View) -> tuple[str, ...]:
    """The deck, where it matters: in a single round without draws it never does."""
    if not (view.rules.scoring or view.rules.draw or view.rules.actions):
        return ()
    deck = f"Deck {view.deck_size}"
    other = f"Banked {len(view.banked)}" if view.rules.deck == "bank" else f"Used {view.used_size}"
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
