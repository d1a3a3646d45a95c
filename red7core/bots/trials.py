"""Tries rival turns against the same imagined deals, so that the luck of a deal cancels out between them."""

from math import sqrt
from operator import mul, sub

from .base import Chance
from .belief import Belief
from .judge import Judge
from .masks import cards_of
from .playouts import CARD, Hand, playout
from .turns import Spot

# No one habit plays well, but a mix of them has fewer blind spots.
_LOWEST_FIRST = 0.5
_FICKLE = 0.3
_SCALE = 1 << 14


class Trial:
    """What came of one turn in each deal so far."""

    def __init__(self, spot: Spot) -> None:
        self.spot = spot
        self.games: list[int] = []
        self.rounds: list[int] = []

    @property
    def mean(self) -> float:
        """The mean game chance."""
        return sum(self.games) / len(self.games) / _SCALE

    def lead_over(self, other: "Trial") -> tuple[float, float, float]:
        """Over the deals that both had: the lead in game chance, its standard error, and in round chance."""
        gaps = list(map(sub, self.games, other.games))
        deals, total = len(gaps), sum(gaps)
        # As if one more deal had told them well apart: a few that happen to agree prove nothing.
        spread = sum(map(mul, gaps, gaps)) - total * total / deals + (max(self.games) - min(other.games)) ** 2
        rounds = sum(self.rounds[:deals]) - sum(other.rounds[:deals])
        return total / deals / _SCALE, sqrt(max(spread, 0)) / deals / _SCALE, rounds / deals


class Dealer:
    """Imagines the hidden hands, each card as likely as the clues make it, and plays the round out."""

    def __init__(self, hand: int, beliefs: list[Belief], chance: Chance) -> None:
        self._own = list(cards_of(hand))
        self._chance = chance
        self._others = [
            (
                list(cards_of(belief.known)),
                belief.hand_size - belief.known.bit_count(),
                [(card, (1 - held) / held) for card, held in belief.chances.items() if held],
            )
            for belief in beliefs
        ]

    def run(self, trials: list[Trial], judge: Judge, order: list[int], *, scoring: bool) -> None:
        """Give every trial one more deal."""
        chance = self._chance
        own = self._ordered(sorted(self._own, key=lambda _: chance()))
        others = self.deal()
        fickle = sum([(chance() < _FICKLE) << place for place in range(len(order))])
        for trial in trials:
            kept = [card for card in own if card[0] & trial.spot.hand]
            winner, palette, rule = playout(trial.spot, [kept, *others], fickle, mover_only=not scoring)
            trial.games.append(int(judge.stake(order[winner], palette, rule) * _SCALE))
            trial.rounds.append(winner == 0)

    def deal(self) -> list[Hand]:
        """One guess at the other hands."""
        chance, hands = self._chance, []
        dealt: set[int] = set()
        for known, hidden, against in self._others:
            # Pareto sampling: ranked by random odds times the odds against, each card gets its due chance.
            ranks = {card: (1 / (1 - chance()) - 1) * odds for card, odds in against if card not in dealt}
            cards = sorted(ranks, key=ranks.__getitem__)[:hidden]
            dealt.update(cards)
            hands.append(self._ordered(cards + known))
        return hands

    def _ordered(self, shuffled: list[int]) -> Hand:
        return [CARD[card] for card in (sorted(shuffled) if self._chance() < _LOWEST_FIRST else shuffled)]
