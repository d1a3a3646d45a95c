"""Seven principles that a person can follow at a real table, and a bot that follows them.

The bot has no search and no network. Six principles give each winning turn some marks, and it takes the turn
with the most. The seventh says when to fold. docs/strategy.md explains them, and what each is worth.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from enum import StrEnum

from ..cards import NO_CARDS
from ..moves import DRAW, END
from ..rules import CARDS_DEALT
from ..view import View
from .base import Chance, Moves, cards_in_game, own_turn
from .expert.belief import belief_about
from .expert.ways_to_lead import WaysToLead
from .kernel.masks import OF_COLOUR, QUALIFYING, mask_of, points
from .kernel.turns import Spot, spot_of, turn_order
from .simple import Plan, last_resort, plans

FOLD_UP_TO = 10
"""The most points that are worth conceding to get out of a bad round."""
_CARD, _CARD_WITH_DRAWS = 4, 16
"""The marks for a card in hand. With the draw, rounds are long and the fuller hand usually wins them."""


class Principle(StrEnum):
    """In the order in which they are best learned. The words are fixed, since they are stored."""

    SPEND_LITTLE = "spend-little"
    """Spend one card rather than two, play rather than discard, and discard low."""
    WAY_OUT = "way-out"
    """Keep cards in hand that set a rule which you lead, or would lead after one play."""
    LEAD_STRONGLY = "lead-strongly"
    """Lead by enough that few cards would overtake you under the same rule."""
    KEEP_A_REPLY = "keep-a-reply"
    """Choose a rule under which you hold another card to play, that tops their answer."""
    SCORE_BIG = "score-big"
    """While you hold as many cards as they do, choose the rule and the cards that score most."""
    COUNT = "count"
    """Remember the cards that have gone, and look for the turn that their hand is least likely to answer."""
    FOLD = "fold"
    """With fewer cards in hand, and more thrown away, fold while they would score 10 or less."""


class Marker:
    """Marks the turns that are open in one view, as a player who knows some of the principles would."""

    def __init__(self, view: View, known: Collection[Principle] = tuple(Principle)) -> None:
        if Principle.COUNT not in known:
            view = replace(view, remembered=NO_CARDS)
        self._view, self._known = view, known
        self._rival = turn_order(view)[1]
        self._unseen = mask_of(view.unseen | view.known_hands[self._rival])
        self._their_hand = belief_about(view, self._rival)

    def marks(self, plan: Plan) -> dict[Principle, float]:
        """What each principle but folding gives a turn. Only the differences between turns mean anything."""
        view, end, ways = self._view, plan.end, WaysToLead(plan.end)
        answers, cost = ways.their_lifts[end.rule], plan.cost
        discard = cost.mask ^ cost.played_mask
        # A discard that earns a draw wastes nothing, however high it is.
        wasted = 0 if plan.whole[-1] == DRAW else (discard.bit_length() + 6) // 7
        needed = view.target - view.scores[view.seat]
        score = min(points(end.palettes[0])[end.rule], needed) if view.rules.scoring else 0
        ready = sum(bool(ways.my_discards & colour) for colour in OF_COLOUR)
        knockout = self._their_hand.stuck(answers | ways.their_discards, ways.their_lifts)
        return {
            Principle.SPEND_LITTLE: (_CARD_WITH_DRAWS if view.rules.draw else _CARD) * _cards_left(end)
            - 2 * wasted,
            Principle.WAY_OUT: 8 * ready + 3 * ways.my_pairs,
            Principle.LEAD_STRONGLY: -16 * self._share(answers),
            Principle.KEEP_A_REPLY: -40 * self._share(ways.outrunners[end.rule]),
            Principle.SCORE_BIG: score if _cards_left(end) >= view.hand_sizes[self._rival] else 0,
            Principle.COUNT: knockout * (20 + 3 * score),
        }

    def total(self, plan: Plan) -> float:
        """A turn's marks from the principles that are known."""
        return sum(marks for principle, marks in self.marks(plan).items() if principle in self._known)

    def folds(self, best: Plan) -> bool:
        """Whether folding is better than the best turn that stays in."""
        view, end = self._view, best.end
        if Principle.FOLD not in self._known or len(end.palettes) > 2 or not self._can_afford_to_fold():
            return False
        behind_in_hand = view.hand_sizes[self._rival] - _cards_left(end)
        behind_in_palette = end.palettes[1].bit_count() - end.palettes[0].bit_count()
        return behind_in_hand > 0 and behind_in_hand + behind_in_palette > 0

    def _can_afford_to_fold(self) -> bool:
        """Whether going out now would concede few points, and the game would go on."""
        view, turn = self._view, own_turn(self._view)
        if turn.moves or turn.survives or not view.rules.scoring:
            return False
        start = spot_of(view, turn)
        conceded = points(start.palettes[1])[start.rule]
        banked = QUALIFYING[start.rule](start.palettes[1]).bit_count() if view.rules.deck == "bank" else 0
        return (
            conceded <= FOLD_UP_TO
            and view.scores[self._rival] + conceded < view.target
            and cards_in_game(view) - banked >= CARDS_DEALT * len(view.scores)
        )

    def _share(self, cards: int) -> float:
        """The share of the cards that the next player could hold which are among some cards."""
        return (cards & self._unseen).bit_count() / max(self._unseen.bit_count(), 1)


def principled(
    view: View, chance: Chance, known: Collection[Principle] = tuple(Principle)
) -> Iterator[Moves]:
    """Follow the principles that are known. Chance decides between turns that they mark alike."""
    marker = Marker(view, known)
    best: tuple[tuple[float, float], Plan] | None = None
    for plan in plans(view):
        rank = marker.total(plan), chance()
        if best is None or rank > best[0]:
            best = rank, plan
        yield best[1].moves
    if best is None:
        yield last_resort(view)
    elif marker.folds(best[1]):
        yield (END,)


def _cards_left(spot: Spot) -> int:
    return spot.hand.bit_count() + spot.unseen_draws
