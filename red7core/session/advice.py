"""A hint in two steps: first only the card, then the whole turn and why."""

from ..coach.hints import Hint
from ..coach.phrases import percent
from .match import Advice


def hint_steps(hint: Hint) -> list[Advice]:
    """What each press of the Hint button shows."""
    cards = frozenset(move.card for move in hint.moves if move.card)
    whole = Advice(cards, f"{hint.advice}: {percent(hint.game_chance)} to win.", hint.reason)
    if hint.card is None:
        return [whole]
    look = f"Look at the {hint.card.name}."
    return [Advice(frozenset([hint.card]), look, "Press Hint again for the whole turn."), whole]
