"""What the presses of Hint show: first only the card, then the whole turn and why."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards import Cards
from ..language.turns import instructions
from ..language.words import percent, sentences, the_card
from ..message import Text, _
from ..moves import Move
from ..play.advice import Advice

if TYPE_CHECKING:
    from ..coach.hints import Hint


def hint_steps(hint: Hint) -> list[Advice]:
    """The presses in a game. A turn that moves no card, such as giving up, is told at the first."""
    chance = game_chance(hint.game_chance)
    if not hint.stay_in:
        return _steps(hint.moves, hint.advice, sentences(hint.reason.words(), chance))
    # Translators: {turn} is one or more whole sentences, such as "Play the red 5."
    instead = _(
        "To stay in instead ({chance} to win the game): {turn}",
        chance=percent(hint.stay_in.game_chance),
        turn=instructions(hint.stay_in.moves, mid_turn=hint.mid_turn),
    )
    text = sentences(hint.reason.words(), chance, instead)
    return [Advice(cards_in(hint.moves + hint.stay_in.moves), hint.advice, text, hint.moves)]


def solution_steps(moves: tuple[Move, ...]) -> list[Advice]:
    """The presses in an exercise. Its verdict gives the reason, once the turn is made."""
    return _steps(moves, instructions(moves), "")


def game_chance(chance: float) -> Text:
    """The sentence that follows a turn."""
    return _("Chance to win the game: {chance}.", chance=percent(chance))


def cards_in(moves: tuple[Move, ...]) -> Cards:
    """The cards that a turn moves."""
    return frozenset(move.card for move in moves if move.card)


def _steps(moves: tuple[Move, ...], heading: Text, text: Text) -> list[Advice]:
    whole = Advice(cards_in(moves), heading, text, moves)
    if (first := moves[0].card) is None:
        return [whole]
    look = _("Look at {card}.", card=the_card(first))
    return [Advice(frozenset([first]), look, _("Press Hint again for the whole turn.")), whole]
