from random import Random

import pytest

import red7core as r7
from red7core.bots import Bot
from red7core.bots.base import last
from red7core.bots.benchmarks import BENCHMARKS
from red7core.moves import notation
from red7core.opponents import LEVELS
from tests.bots.positions import endings, every_rule_set, own_view, positions
from tests.tables import table
from tests.test_game import redealt

EVERYONE = [*LEVELS, *BENCHMARKS]


def player(name, seed=1):
    return r7.bot(name, seed) if name in LEVELS else Bot(name, BENCHMARKS[name], seed)


def chosen(name, game, seed=1):
    return last(player(name, seed).think(own_view(game)))


@every_rule_set
@pytest.mark.parametrize("level", LEVELS)
def test_redealing_the_hidden_cards_never_changes_the_move(level, rules):
    for players in (2, 3, 4):
        for game in positions(rules, players, seed=players, count=2, every=23):
            other = redealt(game, game.to_move, Random(players))
            assert other.table != game.table
            assert chosen(level, other) == chosen(level, game)


@every_rule_set
@pytest.mark.parametrize("name", EVERYONE)
def test_every_turn_offered_while_thinking_can_be_played(name, rules):
    for players in (2, 3, 4):
        for game in positions(rules, players, seed=10 + players, count=3, every=7):
            every = endings(game.turn)
            offered = list(player(name).think(own_view(game)))
            assert set(offered) <= set(every)
            if name != "expert" and any(end.survives for end in every.values()):
                assert every[offered[-1]].survives or every[offered[-1]].blind
                assert not offered[-1][-1].note


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_keeps_nothing_between_calls(level):
    veteran = r7.bot(level, seed=3)
    for game in positions("actions", 3, seed=5, count=8):
        assert veteran.choose(own_view(game)) == chosen(level, game, seed=3)[0]


def test_the_seed_varies_easys_play():
    game = table("R7 O7 Y7 G7 | V1", "V2 | V3")
    assert len({chosen("easy", game, seed) for seed in range(20)}) > 3


@pytest.mark.parametrize("level", LEVELS)
def test_bots_finish_a_game_move_by_move(level):
    game, bot = r7.Game.new(4, r7.Rules(False, "bank", True, True), seed=2), r7.bot(level, seed=2)
    while not game.winners:
        game = game.play(bot.choose(own_view(game)))
    assert r7.loads(r7.dumps(game)).winners == game.winners


@pytest.mark.parametrize("name", EVERYONE)
def test_with_no_sure_turn_a_bot_plays_a_3_for_its_card(name):
    game = table("O3 | G4 G5", "V1 | R7", rules="actions")
    assert notation(chosen(name, game)) == "+O3"


@pytest.mark.parametrize("name", ["easy", "medium", *BENCHMARKS])
def test_a_sure_turn_is_preferred_to_a_gamble(name):
    game = table("V3 R6 | G4 G5", "Y4 | O6", rules="actions")
    assert {notation(chosen(name, game, seed)) for seed in range(5)} == {"+R6 end"}


def hopeless(**fields):
    """Seat 0 can only change the rule to green, and any of the unseen cards then beats it for more."""
    seen = {"G1", "R6", "O6", "V7", "Y6", "B4", "G6", "I4", "Y4", "V2", "R2"}
    rest = [colour + str(number) for colour in "ROYGBIV" for number in range(1, 8)]
    canvas = " ".join([*(card for card in rest if card not in seen | {"R1"}), "R1"])
    return table("G1 | G6 I4 Y4", "R6 O6 V2 | V7 Y6 B4 R2", canvas=canvas, deck="", **fields)


def test_the_expert_gives_up_to_deny_points_and_says_so():
    game = hopeless()
    assert game.play(">G1").turn.winning
    move = r7.bot("expert", seed=1).choose(own_view(game))
    assert (str(move), move.note) == ("end", "giving up now holds Player B to 7 points")
    assert move.note in r7.dumps(game.play(move))


@pytest.mark.parametrize("fields", [{"scores": [0, 33]}, {"rules": "quick"}], ids=str)
def test_the_expert_never_gives_up_the_game(fields):
    assert notation(chosen("expert", hopeless(**fields))) == ">G1 end"


def test_the_expert_sees_that_a_lack_of_cards_would_end_the_game():
    game = table("G1 | G6 I4 Y4", "R6 O6 V2 | V7 Y6 B4 R2", deck="")
    assert notation(chosen("expert", game)) == ">G1 end"
    (move,) = chosen("expert", table("G1 | G6 I4 Y4", "R6 O6 V2 | V7 Y6 B4 R2", deck="", scores=[8, 0]))
    assert move.note == "giving up now ends the game with Player A ahead"


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_the_other_levels_play_on(level):
    assert notation(chosen(level, hopeless())) == ">G1 end"


def test_a_forced_give_up_has_no_note():
    (move,) = chosen("expert", table("V1 | G4", "V2 | R7 R3 R1"))
    assert (str(move), move.note) == ("end", "")


@pytest.mark.parametrize(
    ("hand", "palettes", "expected"),
    [
        ("R7 O7 V1", "V2 | Y6", "+O7 end"),
        ("G5 V4 V5", "V2 | Y7", ">V4 end"),
        ("O4 Y5 B6 I1", "V5 | R7 R5", "+O4 >I1 end"),
    ],
)
def test_cheapest_plays_then_discards_then_does_both(hand, palettes, expected):
    assert notation(chosen("cheapest", table(f"{hand} | G1", palettes))) == expected


@pytest.mark.parametrize(
    ("level", "seed", "cause"),
    [
        ("genius", 1, "not a bot level"),
        (None, 1, "not a bot level"),
        ("easy", "1", "seed"),
        ("easy", 0.5, "seed"),
    ],
)
def test_a_bad_level_or_seed_is_refused(level, seed, cause):
    with pytest.raises(r7.Red7Error, match=cause):
        r7.bot(level, seed)


@pytest.mark.parametrize("ask", [r7.bot("easy").choose, r7.bot("expert").think, r7.analyse])
def test_only_the_view_of_the_seat_to_move_is_accepted(ask):
    game = table("R5 | G1", "I5 | R7", rules="quick")
    for given, cause in [(game, "needs a view"), (game.view(1), "seat 0 is to move")]:
        with pytest.raises(r7.Red7Error, match=cause):
            ask(given)
    with pytest.raises(r7.Red7Error, match="over"):
        ask(game.play("end").view(1))
