"""What the expert calls certain or counted is held to a slow, obvious search with the engine's own turns."""

from collections import Counter, defaultdict
from random import Random

import pytest

import red7core as r7
from red7core.bots.analysis import analyse
from red7core.bots.counting import count_hands
from red7core.cards import ALL_CARDS, Card
from red7core.moves import notation
from tests.bots.positions import endings, own_view


def ending(seed, rules, mine, theirs, unseen):
    """A way to make one late table with any hand for seat 1. Every card but a few is on the canvas."""
    cards = [str(card) for card in Random(seed).sample(sorted(ALL_CARDS), 49)]
    pool, canvas = cards[14 : 14 + unseen], cards[mine:7] + cards[14 + unseen :]
    fixed = {"rules": rules, "rule": Card.parse(canvas[-1]).colour, "canvas": canvas}

    def with_hand(hand=pool[:theirs]):
        hand = [str(card) for card in hand]
        deck = [card for card in pool if card not in hand]
        piles = {"hands": [cards[:mine], hand], "palettes": [cards[7:11], cards[11:14]], "deck": deck}
        return r7.Game.from_position(fixed | piles)

    return with_hand


def staying_in(game):
    return [moves for moves, end in endings(game.turn).items() if end.survives or end.blind]


def always_wins(games):
    """Whether seat 0 takes all of some games that look alike to it. Seat 1 is to move."""
    answered = defaultdict(list)
    for game in games:
        for moves in staying_in(game):
            answered[moves].append(game.play_all(moves))
    return all(map(can_win, answered.values()))


def can_win(games):
    if games[0].to_move == 1:  # The turn stopped at a 3.
        return always_wins(games)
    shared = [moves for moves in staying_in(games[0]) if all(moves in staying_in(game) for game in games)]
    return any(wins_by(moves, games) for moves in shared)


def wins_by(moves, games):
    after = [game.play_all(moves) for game in games]
    return always_wins(after) if after[0].to_move == 1 else can_win(after)


def verdicts(rules, seeds, *sizes):
    """Each turn that stays in, and a game for each hand that the opponent may hold."""
    for seed in seeds:
        with_hand = ending(seed, rules, *sizes)
        view = own_view(with_hand())
        games = [with_hand(sorted(hand)) for hand in count_hands(view).every_hand()]
        yield from ((option, games) for option in analyse(view) if not option.gives_up)


@pytest.mark.parametrize("sizes", [(3, 1, 6), (3, 2, 3), (3, 3, 4)], ids=str)
def test_a_turn_is_certain_exactly_when_one_plan_beats_every_hand(sizes):
    met = Counter()
    for option, games in verdicts("quick", range(8), *sizes):
        assert option.certain == wins_by(option.moves, games), notation(option.moves)
        assert option.round_chance == option.game_chance == 1 or not option.certain
        met[option.certain] += 1
    assert min(met[True], met[False]) >= 5


@pytest.mark.parametrize(("draw", "actions"), [(True, False), (False, True), (True, True)])
def test_with_draws_or_actions_a_certain_turn_beats_every_hand(draw, actions):
    rules = str(r7.Rules(scoring=False, draw=draw, actions=actions))
    found = [verdict for verdict in verdicts(rules, range(10), 3, 1, 3) if verdict[0].certain]
    assert len(found) >= 3
    assert all(wins_by(option.moves, games) for option, games in found)


def test_against_a_last_card_the_chance_is_the_share_of_cards_that_are_beaten():
    shares = set()
    for option, games in verdicts("quick", range(8), 2, 1, 5):
        share = sum(wins_by(option.moves, [game]) for game in games) / len(games)
        assert (option.counted, option.round_chance) == (True, pytest.approx(share))
        shares.add(share)
    assert len(shares) > 3


@pytest.mark.parametrize(("theirs", "unseen", "hands"), [(0, 9, 1), (1, 30, 30), (2, 14, 91), (7, 9, 36)])
def test_the_count_lists_each_possible_hand_once(theirs, unseen, hands):
    game = ending(1, "standard", 3, theirs, unseen)()
    count = count_hands(own_view(game))
    assert count.hands == len(set(count.every_hand())) == hands
    assert game.table.hands[1] in count.every_hand()


def test_there_is_no_count_of_more_than_a_hundred_hands_or_of_two_opponents():
    assert count_hands(own_view(ending(1, "standard", 3, 2, 15)())) is None
    assert count_hands(own_view(r7.Game.new(3, seed=1))) is None
