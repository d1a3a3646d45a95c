"""What the course says of a turn that stays in but misses the point, where it can show the cards."""

from itertools import combinations

from ...cards import Card, highest_first
from ...game import Game
from ...language.words import card_row, listing, sentences, the_card
from ...message import Text, _
from ...turn import Turn
from ...view import View
from ...winning import winning_seat


def overtaken_by(view: View, ended: Turn) -> Text:
    """Show the unseen cards with which the teacher could take the lead under the same rule."""
    yours, theirs = ended.palettes
    cards = frozenset(card for card in view.unseen if winning_seat(ended.rule, (yours, theirs | {card})))
    warning = _("That stays in, but Owl overtakes it by playing any of these.")
    return sentences(warning, card_row(cards))


def answered_by(view: View, ended: Turn) -> Text:
    """Name as few unseen cards as would give the teacher an answer."""

    def answers(hand: tuple[Card, ...]) -> bool:
        position = {"hands": [[], hand], "palettes": ended.palettes, "rule": ended.rule, "to_move": 1}
        return any(ending.survives for ending in Game.from_position(position).turn.endings())

    hands = (hand for size in (1, 2) for hand in combinations(highest_first(view.unseen), size))
    feared = next(hand for hand in hands if answers(hand))
    return _("That stays in, but Owl may hold {cards}, and answer it.", cards=listing(map(the_card, feared)))
