from dataclasses import replace
from random import Random

import pytest

import red7core as r7
from red7core.bots.benchmarks import BENCHMARKS
from red7core.jobs import finish
from red7core.moves import notation
from red7core.opponents import COLOUR_OF, LEVELS, RATING_OF
from red7core.rules import PRESETS
from tests.bots.positions import endings, own_view, positions
from tests.tables import table
from tests.test_game import redealt

EVERYONE = [*r7.OPPONENTS, *BENCHMARKS]


def chosen(name, game, seed=1):
    return finish(r7.bot(name, seed).think(own_view(game)))


@pytest.mark.parametrize("rules", [*PRESETS, "scoring+carry+draw+actions"])
@pytest.mark.parametrize("level", r7.OPPONENTS)
def test_redealing_the_hidden_cards_never_changes_the_move(level, rules):
    for players in (2, 3, 4):
        for game in positions(rules, players, seed=players, count=2, every=23):
            other = redealt(game, game.to_move, Random(players))
            assert other.table != game.table
            assert chosen(level, other) == chosen(level, game)


def is_sure(end):
    """Whether a turn wins, whatever a 3 in it may draw."""
    return any(rest.survives for rest in replace(end, blind=False).endings())


@pytest.mark.parametrize("rules", PRESETS)
@pytest.mark.parametrize("name", EVERYONE)
def test_every_turn_offered_can_be_played_and_only_the_cardinal_misses_a_win(name, rules):
    for players in (2, 3, 4):
        for game in positions(rules, players, seed=10 + players, count=3, every=7):
            every = endings(game.turn)
            offered = list(r7.bot(name, 1).think(own_view(game)))
            assert set(offered) <= set(every)
            if name != "cardinal" and any(map(is_sure, every.values())):
                assert is_sure(every[offered[-1]])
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


@pytest.mark.parametrize("name", [*r7.OPPONENTS[:-1], *BENCHMARKS])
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


@pytest.mark.parametrize("level", r7.OPPONENTS[:-1])
def test_the_other_opponents_play_on(level):
    assert notation(chosen(level, hopeless())) == ">G1 end"


def test_the_cardinal_plays_on_when_told_to():
    assert str(r7.bot("cardinal", seed=1, plays_on=True).choose(own_view(hopeless()))) == ">G1"


@pytest.mark.parametrize(("level", "opponent"), LEVELS.items())
def test_a_level_is_another_name_for_an_opponent(level, opponent):
    game = r7.Game.new(rules="advanced", seed=4)
    assert chosen(level, game) == chosen(opponent, game)


def test_the_short_sighted_opponents_show_their_styles():
    game = table("R7 O7 G2 V3 V4 | G1", "V2 | Y5")
    turns = {name: [chosen(name, game, seed) for seed in range(100)] for name in r7.OPPONENTS[:4]}
    two_cards = {name: sum(len(turn) == 3 for turn in each) for name, each in turns.items()}
    new_rules = {name: sum(">" in notation(turn) for turn in each) for name, each in turns.items()}
    assert two_cards["moth"] > 25
    assert two_cards["owl"] == two_cards["frog"] == 0
    assert new_rules["owl"] > 2 * new_rules["otter"]


def test_the_ratings_rise_with_the_colours():
    assert [RATING_OF[name] for name in r7.OPPONENTS] == sorted(set(RATING_OF.values()))
    assert (COLOUR_OF["moth"], COLOUR_OF["cardinal"]) == ("violet", "red")


@pytest.mark.parametrize("level", [*r7.OPPONENTS, "own"])
def test_a_record_names_any_kind_of_bot(level):
    record = r7.dumps(r7.Game.new(seed=1)).replace("B (person)", f"B ({level})")
    assert r7.dumps(r7.loads(record)) == record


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
        ("own", 1, "not a bot level"),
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
