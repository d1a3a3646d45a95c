import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

import red7core as r7
from bench.bots.strength import FIRST_MODEL, expert_with
from red7core.bots.analysis import analyse, analysing, game_chances
from red7core.bots.benchmarks import cheapest
from red7core.bots.kernel import masks
from red7core.bots.kernel.playouts import hand_of, playout
from red7core.bots.kernel.turns import turn_order
from red7core.bots.simple import plans
from red7core.cards import ALL_CARDS, Card
from red7core.jobs import finish
from red7core.moves import notation, read_moves
from red7core.rules import PRESETS
from tests.bots.positions import endings, every_rule_set, own_view, positions
from tests.tables import table


def by_notation(game, **options):
    return {notation(option.moves): option for option in analyse(own_view(game), **options)}


@every_rule_set
def test_every_winning_turn_is_listed_best_first_and_the_expert_takes_the_best(rules):
    for players in (2, 3, 4):
        for game in positions(rules, players, seed=20 + players, count=1 + (players == 2), every=9):
            view, every = own_view(game), endings(game.turn)
            options = r7.analyse(view, seed=4)
            listed = [option.moves for option in options]
            assert len(set(listed)) == len(listed)
            assert (
                {moves for moves, end in every.items() if end.survives or end.blind}
                <= set(listed)
                <= set(every)
            )
            can_go_out = any(not (end.survives or end.blind) for end in every.values())
            assert any(option.gives_up for option in options) >= can_go_out
            chances = [option.game_chance for option in options]
            assert chances == sorted(chances, reverse=True)
            assert all(
                0 <= chance <= 1 for option in options for chance in (option.game_chance, option.round_chance)
            )
            assert options[0].noise == 0
            assert finish(r7.bot("expert", 4).think(view)) == options[0].moves


def test_one_view_gives_one_analysis_whole_or_in_slices():
    view = own_view(r7.Game.new(2, "standard", seed=2))
    *early, final = analysing(view)
    assert final == analyse(view) == analyse(view, seed=0)
    assert len(early) > 10
    assert all(early)


def test_a_sure_win_and_a_sure_loss_are_exact():
    options = by_notation(table("R7 V1 |", "V2 | Y6", scores=[33, 34]))
    assert (options["+R7 end"].round_chance, options["+R7 end"].game_chance) == (1, 1)
    assert (options["end"].round_chance, options["end"].game_chance) == (0, 0)


def forces_a_win(game, seat):
    """Whether a seat wins against any defence, with both hands known."""
    if game.winners:
        return game.winners == (seat,)
    turns = [end.moves for end in game.turn.endings() if end.survives] or [["end"]]
    return (any if game.to_move == seat else all)(forces_a_win(game.play_all(moves), seat) for moves in turns)


def test_in_an_ending_with_nothing_hidden_the_best_turn_is_one_that_forces_a_win():
    random, verdicts = Random(1), []
    while len(verdicts) < 20:
        cards = [str(card) for card in random.sample(sorted(ALL_CARDS), 49)]
        piles = {
            "hands": [cards[:3], cards[3:6]],
            "palettes": [cards[6:10], cards[10:14]],
            "canvas": cards[14:],
        }
        game = r7.Game.from_position({"rules": "quick", "rule": Card.parse(cards[-1]).colour, **piles})
        if not game.turn.winning:
            turns = [option.moves for option in analyse(own_view(game)) if not option.gives_up]
            wins = [forces_a_win(game.play_all(moves), 0) for moves in turns]
            verdicts += wins[:1] * (any(wins) and not all(wins))
    assert sum(verdicts) >= 18


def test_a_losing_turn_is_valued_as_giving_up_and_changes_nothing_else():
    game = table("R7 V1 B4 | G1 G2 G3", "V2 | Y6")
    plain, more = by_notation(game), by_notation(game, also=[tuple(read_moves("+V1 end"))])
    losing = more.pop("+V1 end")
    assert more == plain
    assert (losing.gives_up, losing.game_chance) == (True, plain["end"].game_chance)


@pytest.mark.parametrize(("moves", "cause"), [("+G1 end", "can be played"), ("+V1", "not a whole turn")])
def test_a_turn_that_cannot_be_played_is_refused(moves, cause):
    with pytest.raises(r7.Red7Error, match=cause):
        by_notation(table("R7 V1 | G1", "V2 | Y6"), also=[tuple(read_moves(moves))])


def test_declining_a_draw_never_ranks_above_taking_it():
    order = list(by_notation(table("V7 V6 B1 | G1 G2 G3", "V2 | Y6", rules="advanced")))
    assert order.index(">V7 draw") < order.index(">V7 end")


def test_a_3_that_no_card_could_save_counts_as_giving_up():
    options = by_notation(table("O3 | G4 G5", "V5 | R7 R6 O6 Y2 R1 B4", rules="actions"))
    assert [(text, option.gives_up) for text, option in options.items()] == [("end", True), ("+O3", True)]


def test_hands_larger_than_the_unseen_cards_allow_for_are_no_trouble():
    game = table("R7 O7 Y7 G7 B7 I7 V7 R6 O6 Y6 | V1 V2 V3 V4 V5 I1 I2 I3 I4 I5 B1 B2", "G1 | G2", deck="")
    assert analyse(own_view(game))[0].round_chance > 0


@pytest.mark.parametrize("rules", ["standard", "advanced"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_game_chances_add_up_and_favour_the_leader(rules, players):
    level = game_chances(PRESETS[rules], [10] * players)
    assert level == pytest.approx([1 / players] * players)
    leading = [game_chances(PRESETS[rules], [score] + [10] * (players - 1)) for score in (0, 10, 20, 29)]
    assert [sum(chances) for chances in leading] == pytest.approx([1] * 4)
    assert leading == sorted(leading)


def test_game_chances_know_when_the_game_is_over():
    assert game_chances(PRESETS["standard"], [39, 40]) == (0, 1)
    assert game_chances(PRESETS["advanced"], [20, 20, 19, 3], banked=18) == (0.5, 0.5, 0, 0)
    assert game_chances(PRESETS["quick"], [0, 0]) == (0.5, 0.5)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_playout_ends_as_a_game_between_cheapest_players_does(players):
    for seed in range(25):
        game = r7.Game.new(players, "quick", seed)
        view = own_view(game)
        plan = min(plans(view), key=lambda plan: plan.cost, default=None)
        if not plan:
            continue
        order, game = turn_order(view), game.play_all(plan.moves)
        winner, palette, rule = playout(
            plan.end, [hand_of(masks.mask_of(game.table.hands[seat])) for seat in order]
        )
        while not game.winners:
            game = game.play_all(finish(cheapest(own_view(game), None)))
        assert game.winners == (order[winner],)
        assert (palette, rule) == (
            masks.mask_of(game.table.palettes[order[winner]]),
            masks.rule_of(game.table.rule),
        )


def test_every_cache_of_palettes_is_bounded():
    caches = [value for value in (*vars(masks).values(), *masks.STRENGTH) if hasattr(value, "cache_info")]
    assert len(caches) > len(masks.STRENGTH)
    assert all(cache.cache_info().maxsize <= 2048 for cache in caches)


def test_making_a_bot_loads_no_search():
    code = "import sys, red7core; red7core.bot('expert'); print(*(m for m in sys.modules if '.bots.' in m))"
    done = subprocess.run(
        [sys.executable, "-c", code],
        capture_output=True,
        text=True,
        cwd=Path(__file__).parents[2],
        check=True,
    )
    assert done.stdout.split() == ["red7core.bots.base"]


FIRST_RELEASES_TURNS = """
end, +Y3, >V5 draw, >Y4 draw, >G5 draw, >R2 draw, +O3, >V4 draw, +B1 ^R4 >R5 draw, +I3, >O5 draw,
>R4 draw
"""


def test_the_first_model_at_no_effort_is_the_first_releases_expert():
    game, first = r7.Game.new(2, "actions", 3), expert_with(FIRST_MODEL, effort=0)
    for turn in FIRST_RELEASES_TURNS.split(","):
        moves = finish(first.think(own_view(game)))
        assert notation(moves) == turn.strip()
        game = game.play_all(moves)


@pytest.mark.parametrize("rules", ["standard", "advanced", "actions"])
def test_effort_buys_playouts_under_every_preset(rules):
    view = own_view(r7.Game.new(2, rules, seed=2))
    assert analyse(view, 1, effort=0) == analyse(view, 2, effort=0)
    assert analyse(view, 1, effort=0.2) != analyse(view, 2, effort=0.2)


@pytest.mark.parametrize("effort", [-1, float("inf"), float("nan")])
def test_an_effort_that_could_never_be_spent_is_refused(effort):
    with pytest.raises(r7.Red7Error, match="a number from 0 up"):
        analyse(own_view(r7.Game.new(2, "standard", seed=2)), effort=effort)


def test_more_effort_narrows_the_noise():
    view = own_view(r7.Game.new(2, "actions", seed=2))
    assert analyse(view, effort=2)[1].noise < analyse(view, effort=0.1)[1].noise
