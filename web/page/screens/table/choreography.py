"""What moves between two scenes: the deal, cards played, a new rule, the crown and the scoring."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import accumulate
from typing import TYPE_CHECKING

from js import document, window

from red7core.cards import Card, highest_first
from red7core.display.scene import Scene
from red7core.events import RoundWon

from ...drawing import motion
from ...drawing.motion import FLIGHT, Box, measure

if TYPE_CHECKING:
    from js import Element

_Rows = Mapping[str, list[Card]]
"""The cards in each row of the table, by its selector."""
_Cards = Mapping[Card, tuple["Element", Box]]

# In milliseconds.
_BETWEEN_DEALT_CARDS = 45
_BEFORE_A_SECOND_CARD = 180
_BEFORE_SCORING = 450
_BETWEEN_SCORED_CARDS = 200


class Choreography:
    """Remembers the scene on show."""

    def __init__(self) -> None:
        self._scene: Scene | None = None

    def forget(self) -> None:
        """The table has been cleared, so the next scene is dealt."""
        self._scene = None

    @contextmanager
    def changing_to(self, new: Scene, *, animated: bool) -> Iterator[None]:
        """Note where the cards are, let the block draw a scene, and set them moving to their new places."""
        old, self._scene = self._scene, new
        old = old if old and old.round == new.round else None
        old_rows, rows = _rows(old) if old else {}, _rows(new)
        if old and old.longest_palette == new.longest_palette:  # Otherwise every card changes its size.
            rows = {row: cards for row, cards in rows.items() if cards != old_rows.get(row)}
        just_won = new.won if old and not old.won else None
        if not (animated and (rows or just_won)):  # Choosing a card moves nothing, so it measures nothing.
            yield
            return
        motion.skip()
        before = _measured({row: old_rows.get(row, []) for row in rows})
        crown = _crown() if old and old.leader != new.leader else None
        crown_before = measure(crown) if crown else None
        yield
        after, deck = _measured(rows), measure(_one("#deck .card"))
        if not old:
            _deal(after, deck)
            return
        pile, hidden_hand = measure(_one("#pile")), _hidden_hand(old) or deck
        crown = _crown() if crown_before else None
        crown_after = measure(crown) if crown else None
        if just_won:
            _score(new, just_won)
        _move_cards(old, new, before, after, deck, hidden_hand)
        if crown and crown_before and crown_after:
            motion.glide(crown, crown_before, crown_after, delay=FLIGHT // 2)
        if old.rule is not new.rule:
            motion.wash(old.rule, new.rule, pile, reach=max(window.innerWidth, window.innerHeight) * 0.7)


def _seat(number: int) -> str:
    return f"#seats .player-{number}"


def _one(selector: str) -> Element:
    found = document.querySelector(selector)
    assert found, selector
    return found


def _rows(scene: Scene) -> _Rows:
    rows = {"#pile": scene.canvas}
    for seat in scene.seats:
        rows[f"{_seat(seat.number)} .palette"] = seat.palette
        rows["#hand" if seat is scene.holder else f"{_seat(seat.number)} .open-hand"] = seat.hand or ()
    return {row: [each.card for each in cards] for row, cards in rows.items()}


def _measured(rows: _Rows) -> _Cards:
    return {
        card: (element, measure(element))
        for row, cards in rows.items()
        for card, element in zip(cards, document.querySelectorAll(f"{row} > .card"), strict=False)
    }


def _crown() -> Element | None:
    return document.querySelector("#seats .winning .crown") or None


def _hidden_hand(old: Scene) -> Box | None:
    """Where the cards of the player who was to move come from."""
    for seat in old.seats:
        if seat.to_move:
            face = measure(_one(f"{_seat(seat.number)} .avatar"))
            return face._replace(width=face.width / 2)
    return None


def _deal(cards: _Cards, deck: Box) -> None:
    for hand, box in [(hand, measure(hand)) for hand in document.querySelectorAll("#rivals .backs")]:
        motion.glide(hand, deck._replace(width=box.width), box)
    for index, (element, box) in enumerate(cards.values()):
        motion.turn_up(element, deck, box, delay=min(index, 12) * _BETWEEN_DEALT_CARDS)


def _move_cards(old: Scene, new: Scene, before: _Cards, after: _Cards, deck: Box, hidden_hand: Box) -> None:
    in_hand = {each.card for each in new.holder.hand or ()}
    revealed = old.holder.hand is None or old.holder.number != new.holder.number
    delay = 0
    for card, (element, box) in after.items():
        if card in before:
            motion.glide(element, before[card][1], box)
        elif card in in_hand:
            motion.turn_up(element, box if revealed else deck, box)
        else:
            motion.turn_up(element, hidden_hand, box, delay=delay)
            delay = _BEFORE_A_SECOND_CARD
    if new.deck_size > old.deck_size:
        for card in {each.card for seat in old.seats for each in seat.palette} & before.keys() - after.keys():
            motion.send_away(*before[card], deck)


def _score(scene: Scene, won: RoundWon) -> None:
    """Fly the cards that won the round to its summary, where their points add up as they land."""
    copies = list(document.querySelectorAll("#summary-cards > .card"))
    if not copies:
        return
    seat = _seat(won.seat)
    cards = highest_first(won.cards)
    starts = [measure(_one(f"{seat} .palette [data-card={card}]")) for card in cards]
    ends = [measure(copy) for copy in copies]
    delays = [_BEFORE_SCORING + index * _BETWEEN_SCORED_CARDS for index in range(len(cards))]
    for copy, start, end, delay in zip(copies, starts, ends, delays, strict=True):
        motion.glide(copy, start, end, delay=delay)
    motion.appear(_one("#summary-outcome"), delay=_BEFORE_SCORING // 2)
    motion.bounce(_one(f"{seat} .avatar"), delay=delays[-1] + FLIGHT)
    if scene.target:
        sums = accumulate((card.number for card in cards[:-1]), initial=0)
        steps = [(so_far, delay + FLIGHT * 3 // 4) for so_far, delay in zip(sums, delays, strict=True)]
        earlier = won.scores[won.seat] - won.points
        counter = document.querySelector(f"#summary .player-{won.seat} .counter") or _one(f"{seat} .counter")
        motion.count_up(counter, [(str(earlier + n), until) for n, until in steps])
        motion.count_up(_one("#summary-points"), [(f"+{n}" if n else "", until) for n, until in steps])
        motion.bounce(_one("#summary-points"), delay=steps[-1][1])
