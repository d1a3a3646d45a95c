from collections import Counter
from random import Random

import pytest

import red7core as r7
from red7core.bots.expert.belief import CERTAIN, Belief, belief_about, card_odds
from red7core.bots.expert.clues import Clue, read_clues
from red7core.bots.expert.dealer import Dealer
from red7core.bots.expert.logarithms import NAT
from red7core.bots.expert.model import shipped_model
from red7core.bots.kernel.habits import Playouts
from red7core.bots.kernel.masks import ALL, OF_COLOUR, OF_NUMBER, RED
from red7core.bots.kernel.turns import turn_order
from red7core.cards import Card
from red7core.jobs import finish
from tests.bots.positions import own_view
from tests.tables import table


def chances_for(view, seat):
    return belief_about(view, seat, read_clues(view, shipped_model().clue_weights)[seat]).chances


def test_with_no_clues_the_chances_are_those_of_a_fair_deal():
    belief = Belief(card_odds(OF_NUMBER[0] | OF_NUMBER[1] | OF_NUMBER[2], []), 0, 3)
    assert belief.mass(OF_NUMBER[0]) == CERTAIN
    assert belief.lacks(OF_NUMBER[0]) == pytest.approx(14 * 13 * 12 / (21 * 20 * 19))
    assert (belief.lacks(0), belief.lacks(ALL)) == (1, 0)


def test_a_player_who_spent_two_cards_probably_had_no_one_that_would_do():
    game = table("O2 B2 G1 Y1 | V5 V4", "I2 | Y6", "+B2 >O2 end")
    chances = chances_for(game.view(1), 0)
    assert chances[Card.parse("G7")] < chances[Card.parse("G5")] / 2


@pytest.mark.parametrize(("players", "rules"), [(2, "standard"), (4, "standard"), (3, "advanced")])
def test_clues_bring_the_chances_nearer_to_the_real_hands(players, rules):
    with_clues = without = 0
    for seed in range(4):
        game, bot = r7.Game.new(players, rules, seed), r7.bot("medium", seed)
        for _ in range(60):
            if game.winners:
                break
            view = own_view(game)
            seat = turn_order(view)[1]
            hidden = game.table.hands[seat] & view.unseen
            for card, chance in chances_for(view, seat).items():
                with_clues += (chance - (card in hidden)) ** 2
                without += (len(hidden) / len(view.unseen) - (card in hidden)) ** 2
            game = game.play_all(finish(bot.think(view)))
    assert with_clues < 0.995 * without


def test_imagined_hands_follow_the_chances_and_never_share_a_card():
    unseen, known = ALL >> 21 << 21, 1 << 3
    first = Belief(card_odds(unseen, [Clue(OF_COLOUR[RED], 2 * NAT)]), known, 7)
    dealer = Dealer([0], [first, Belief(card_odds(unseen, []), 0, 5)], Playouts(), Random(1).random)
    seen = Counter()
    for _ in range(1500):
        one, other = ({card[1] for card in hand} for hand in dealer.deal(with_deck=False)[0][1:])
        assert (len(one), len(other), len(one | other)) == (7, 5, 12)
        seen.update(one)
    assert seen[known] == 1500
    assert {card: seen[1 << card] / 1500 for card in first.chances} == pytest.approx(first.chances, abs=0.05)
