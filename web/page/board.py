"""Draws a scene on the table, touching only what has changed."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from red7core.cards import COLOURS
from red7core.display.scene import Scene
from red7core.display.table_cards import TableCard
from red7core.language.words import COLOUR_NAMES, RULE_TITLES
from red7core.message import Text, _

from . import motion
from .cards import Backs, Row
from .choreography import Choreography
from .dom import by_id
from .seats import SeatView
from .strip import Strip
from .tracked import tracked


class Board:
    """The seats, the deck, the canvas, the strip of rules and the hand."""

    def __init__(self) -> None:
        self.scene: Scene | None = None
        self._animated = False
        self._seats = [SeatView()]  # From the one nearest the screen, in playing order.
        self._strip = Strip()
        self._pile = Row(tracked("pile"))
        self._hand = Row(tracked("hand"), fanned=True)
        self._hidden_hand = Backs(tracked("hand"))
        by_id("near").append(self._seats[0].parts.element)

    def clear(self) -> None:
        """Take every card off the table."""
        motion.skip()
        self._lay(dict.fromkeys(self._rows(self.scene), ()))
        for seat in self._seats if self.scene else ():
            seat.say("", animated=False)
        self._strip.clear()
        self.scene = None

    @contextmanager
    def changing_to(self, scene: Scene, *, animated: bool) -> Iterator[None]:
        """Show a scene, with cards moving from where they were.

        Whatever else changes around the table is drawn inside the block, so that the page is laid out once.
        """
        if self.scene and len(self.scene.seats) != len(scene.seats):
            self.clear()
        old, self.scene, self._animated = self.scene, scene, animated
        if scene == old:
            yield
            return
        self._set_places(len(scene.seats))
        rows = self._rows(scene)
        choreography = Choreography(self._seats, old, scene, self._rows(old), rows) if animated else None
        self._lay(rows)
        self._draw_seats(scene)
        self._strip.draw(scene.strip)
        _draw_middle(scene, old)
        yield
        if choreography:
            choreography.perform()

    def say(self, seat: int, words: Text) -> None:
        """Show a speech bubble at a seat for a few seconds. Any animal that was speaking falls silent."""
        for view, shown in zip(self._seats, self.scene.seats if self.scene else (), strict=False):
            if shown.number == seat:
                view.say(words, animated=self._animated)
            elif shown.portrait.animal:
                view.say("", animated=False)

    def _set_places(self, players: int) -> None:
        board = tracked("board")
        if board.changes("players", players):
            self._seats += [SeatView() for _place in range(len(self._seats), players)]
            by_id("rivals").replaceChildren(*(view.parts.element for view in self._seats[1:players]))
            board.attributes(data_seats=str(players))

    def _draw_seats(self, scene: Scene) -> None:
        near, longest = scene.seats[0], scene.longest_palette
        self._hidden_hand.lay(near.hand_size if near.hand is None else 0)
        tracked("hand").classes(out=near.out)
        for view, seat in zip(self._seats, scene.seats, strict=False):
            view.parts[".place"].variable("--longest", longest)
            shown = seat if seat is not near else seat._replace(hand=None)  # That hand is drawn apart.
            if view.parts.changes("seat", (shown, scene.target)):
                view.draw(shown, scene.target, near=seat is near)

    def _rows(self, scene: Scene | None) -> dict[Row, tuple[TableCard, ...]]:
        """The cards that a scene puts in each row."""
        if not scene:
            return {}
        places = list(zip(self._seats, scene.seats, strict=False))
        return {
            **{view.palette: seat.palette for view, seat in places},
            **{view.open_hand: seat.hand or () for view, seat in places[1:]},
            self._hand: scene.seats[0].hand or (),
            self._pile: scene.canvas,
        }

    def _lay(self, rows: dict[Row, tuple[TableCard, ...]]) -> None:
        for row, cards in rows.items():
            row.release(cards)
        for row, cards in rows.items():
            row.lay(cards)


def _draw_middle(scene: Scene, old: Scene | None) -> None:
    tracked("board").classes(scoring=scene.target)
    tracked("deck").classes(empty=not scene.deck_size)
    tracked("deck-size").text(str(scene.deck_size))
    tracked("deck-size").attributes(aria_label=scene.deck_label)
    tracked("deck-other").text(scene.other_pile)
    if not old or not scene.canvas:  # A position that was set up may start under any rule.
        tracked("start-card").classes(**{colour: colour is scene.rule for colour in COLOURS})
    if not old or old.rule is not scene.rule:
        tracked("rule-colour").text(_("The rule is {colour}", colour=COLOUR_NAMES[scene.rule]))
        tracked("rule-title").text(RULE_TITLES[scene.rule])
        tracked("felt").classes(**{colour: colour is scene.rule for colour in COLOURS})
