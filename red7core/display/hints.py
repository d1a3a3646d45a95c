"""A hint in two steps: first only the card, then the whole turn and why."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..coach.phrases import advice, percent
from ..moves import Move
from ..play.advice import Advice

if TYPE_CHECKING:
    from ..coach.hints import Hint


def hint_steps(hint: Hint) -> list[Advice]:
    """What each press of the Hint button shows in a game."""
    return _steps(hint.moves, f"{hint.advice}: {percent(hint.game_chance)} to win the game.", hint.reason)


def solution_steps(moves: tuple[Move, ...]) -> list[Advice]:
    """What each press of the Hint button shows in a puzzle."""
    return _steps(moves, f"{advice(moves)}.", "That wins against any defence.")


def _steps(moves: tuple[Move, ...], heading: str, reason: str) -> list[Advice]:
    cards = [move.card for move in moves if move.card]
    more = "Press Hint again for the whole turn."
    pointer = [Advice(frozenset([card]), f"Look at the {card.name}.", more) for card in cards[:1]]
    return [*pointer, Advice(frozenset(cards), heading, reason, moves)]
