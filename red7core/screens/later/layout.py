"""Set up a table: tap in real cards, see who is winning, ask what is best, or play on against the bots."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from ...cards import Card, Colour
from ...coach.hints import hinting
from ...coach.layout import Layout, OwnPile, Pile
from ...deck import fresh_seed
from ...display.hints import hint_steps
from ...display.layout import PileRow, names, outcome, pile_rows
from ...game import Game
from ...language.players import OPPONENT_NAMES
from ...language.words import rules_name, sentences
from ...message import Text, _
from ...opponents import LEVELS, check_level
from ...play.advice import Advice
from ...play.seating import DEFAULT_LEVEL, seat_players
from ...rules import HAND_SIZE, PLAYER_COUNTS, PRESETS, parse_rules
from ...storage.layout_link import read_layout, write_layout
from .. import routes
from ..actions import Fields
from ..app import App
from ..screen import Screen
from ..tasks import Task, last_of

_GUESS = "guess"


class Picker(NamedTuple):
    """A list to choose from, under the table."""

    name: str
    label: Text
    options: dict[str, Text]
    chosen: str


class LayoutScreen(Screen):
    """Its route holds the whole table, so a reload keeps it, and so does Back from a game."""

    section = "layout"
    title = place = _("Set up a table")

    def __init__(self, app: App, route: routes.Layout) -> None:
        super().__init__(app, route)
        self.layout = read_layout(route.text) if route.text else Layout()
        self.pile: Pile = 0
        """Where a tapped card goes."""
        self.advice: Advice | None = None
        self._opponent = LEVELS[DEFAULT_LEVEL]
        self._advising = Task(app)

    @property
    def outcome(self) -> tuple[Text, Text]:
        """Who is winning, and for how many points."""
        return outcome(self.layout)

    @property
    def rows(self) -> list[PileRow]:
        """The piles that cards can be put in."""
        return pile_rows(self.layout)

    @property
    def thinking(self) -> bool:
        """Whether the coach is working out its advice."""
        return self._advising.running

    @property
    def choices(self) -> list[Picker]:
        """What advice and playing on depend on, apart from the cards."""
        layout = self.layout
        rule_sets: dict[str, Text] = {name: rules_name(name) for name in (*PRESETS, str(layout.rules))}
        return [
            Picker("rules", _("Rules"), rule_sets, str(layout.rules)),
            Picker("opponent", _("Play on against"), dict(OPPONENT_NAMES), self._opponent),
            *(self._score_choice(seat) for seat in range(len(layout.seats)) if layout.rules.scoring),
            *(self._hand_choice(seat) for seat in range(1, len(layout.seats))),
        ]

    def on_pile(self, name: str) -> None:
        self.pile = next((pile for pile in self.layout.piles() if str(pile) == name), self.pile)

    def on_toggle(self, card: Card) -> None:
        self._change(self.layout.toggling(card, self.pile))

    def on_rule(self, rule: Colour) -> None:
        self._change(replace(self.layout, rule=rule))

    def on_players(self, count: int) -> None:
        if count in PLAYER_COUNTS:
            added = count > len(self.layout.seats)
            self._change(self.layout.with_players(count))
            if added or self.pile not in self.layout.piles():
                self.pile = count - 1

    def on_choose(self, fields: Fields) -> None:
        chosen = {
            choice.name: fields[choice.name] if fields.get(choice.name) in choice.options else choice.chosen
            for choice in self.choices
        }
        layout = replace(self.layout, rules=parse_rules(chosen["rules"]))
        for number, seat in enumerate(layout.seats):
            score, held = chosen.get(f"score{number}", seat.score), chosen.get(f"held{number}", _GUESS)
            hand_size = None if held == _GUESS else int(held)
            layout = layout.with_player(number, seat._replace(score=int(score), hand_size=hand_size))
        self._opponent = check_level(chosen["opponent"])
        self._change(layout)

    def on_clear(self) -> None:
        self._change(self.layout.cleared())
        self.pile = 0

    def on_advise(self) -> None:
        if self._is_playable():
            self._advising.start(self._advise)

    def on_play_on(self) -> None:
        if self._is_playable():
            players = seat_players([None] + [self._opponent] * (len(self.layout.seats) - 1))
            self.app.play(Game.begin(replace(self.layout.game(fresh_seed()).setup, players=players)))

    def on_share_layout(self) -> None:
        self.app.sharing.share(f"?position={write_layout(self.layout)}")

    def _change(self, layout: Layout) -> None:
        if layout == self.layout:
            return
        before, self.layout, self.advice = self.outcome, layout, None
        self.route = routes.Layout(write_layout(layout))
        self._advising.cancel()
        self.app.notices.leave_screen()  # Any complaint was about the table as it stood.
        if self.outcome != before:
            self.app.notices.announce(sentences(*self.outcome))

    def _is_playable(self) -> bool:
        """Whether a turn can be played from here. If not, say what is missing."""
        if obstacle := self.layout.obstacle():
            self._show(Advice(frozenset(), obstacle, ""))
            if all(self.layout.palettes) and not self.layout.hand:
                self.pile = OwnPile.HAND
        return not obstacle

    async def _advise(self) -> None:
        await self.app.browser.next_frame()
        if hint := await last_of(self.app, hinting(self.layout.view(), names(self.layout))):
            self._show(hint_steps(hint)[-1])

    def _show(self, advice: Advice) -> None:
        self.advice = advice
        self.app.focus = "#layout-advice"

    def _score_choice(self, seat: int) -> Picker:
        score = self.layout.seats[seat].score
        options: dict[str, Text] = {str(each): str(each) for each in (*range(self.layout.target), score)}
        label = _("Score: {name}", name=names(self.layout)[seat])
        return Picker(f"score{seat}", label, options, str(score))

    def _hand_choice(self, seat: int) -> Picker:
        given = self.layout.seats[seat]
        guess = self.layout.with_player(seat, given._replace(hand_size=None)).hand_size(seat)
        options: dict[str, Text] = {_GUESS: _("{number} (a guess)", number=guess)}
        options |= {str(size): str(size) for size in range(HAND_SIZE + 1)}
        label = _("Cards in hand: {name}", name=names(self.layout)[seat])
        return Picker(
            f"held{seat}", label, options, _GUESS if given.hand_size is None else str(given.hand_size)
        )
