"""What the table shows: the scene, the opponents' moods and lines, the round's summary and the sounds."""

import pytest

import red7core as r7
from red7core.display.portraits import Mood, mood, portraits
from red7core.display.scene import Viewpoint, compose
from red7core.display.sounds import sounds_between
from red7core.display.summary import Payoff, summarise
from red7core.display.talk import Remark, latest_remark
from red7core.language.lines import GIVING_UP, LINES
from red7core.language.log import GIVING_UP_NOTE
from red7core.language.players import Roster
from red7core.play.referee import ends_round, table_at_round_end
from red7core.play.situation import Phase, Situation
from red7core.play.winning_cards import Mark
from red7core.setup import Player
from tests.tables import table


def roster(*levels):
    return Roster((Player("You"), *(Player(level.title(), level) for level in levels)), you=0)


def after(game, moves, levels=("fox",), notes=()):
    """What seat 0 sees after some moves, staying with the round if they end it."""
    view, phase = game.view(0), Phase.WAITING
    for move in moves.split():
        before, game = game, game.play(move)
        view = game.view(0)
        if ends_round(before, game):
            view, phase = table_at_round_end(before, game, 0), Phase.ROUND_OVER
    return Situation(phase, view, {0: view.hand}, roster(*levels), people=(0,), notes=notes)


def scene(now, **viewpoint):
    return compose(now.view, now.roster, Viewpoint(hands=now.hands, **viewpoint))


def last_turn(now, seat):
    return " ".join(f"{deed.label} {deed.card or ''}".strip() for deed in scene(now).seats[seat].last_turn)


def summary_of(now):
    return summarise(now, scene(now).seats)


def test_an_opponents_last_turn_stays_in_view_with_all_that_its_actions_moved():
    game = table("R6 O6 | G1 B5 Y2", "Y4 R2 I6 | O4 V2 O3", rules="actions", deck="G7 Y1")
    assert last_turn(after(game, "+R6 end +G1"), 1) == ""
    now = after(game, "+R6 end +G1 ^I6 >B5 draw")
    assert (last_turn(now, 0), last_turn(now, 1)) == ("", "played G1 took I6 rule B5 drew I6")


@pytest.mark.parametrize(
    ("score", "prospect", "warning"),
    [
        (27, "would score 8", ""),
        (31, "would score 8", "9 wins the game"),
        (32, "would win the game", "8 wins the game"),
    ],
)
def test_a_seat_shows_what_the_round_would_add_and_warns_when_that_wins(score, prospect, warning):
    seat = scene(after(table("R7 | G1", "V1 | O4 O2 V2 R5", rule="green", scores=[0, score]), "")).seats[1]
    assert (str(seat.tally), seat.runner.score, seat.runner.target) == ("3 even", score, 40)
    assert (str(seat.runner.prospect), str(seat.runner.warning)) == (prospect, warning)


@pytest.mark.parametrize(
    ("scores", "announced"),
    [
        ([27, 0], ""),
        ([0, 31], "Match point for Fox: 9 more win the game."),
        ([35, 0], "Match point: you need 5 more to win the game."),
        ([39, 28], "This round can decide the game."),
    ],
)
def test_a_deciding_round_is_announced(scores, announced):
    assert str(scene(after(table("R7 | G1", "V1 | O4", scores=scores), "")).match_point) == announced


@pytest.mark.parametrize(
    ("palette", "scores", "payoff", "cheer"),
    [
        ("R6 O6", [0, 0], Payoff.PLAIN, ""),
        ("R6 O6", [0, 5], Payoff.BIG, "Into the lead!"),
        ("R6 O6", [20, 0], Payoff.BIG, "Match point!"),
        ("R6 O6 Y6", [0, 30], Payoff.BIG, "A big one!"),
        ("R6 O6 Y6 G6", [0, 30], Payoff.HUGE, "What a round!"),
    ],
)
def test_a_rounds_payoff_grows_with_its_points_and_with_what_it_does_to_the_race(
    palette, scores, payoff, cheer
):
    now = after(table("R7 | G1", f"{palette} | V1", rule="green", scores=scores, to_move=1), "end")
    summary = summary_of(now)
    assert (summary.payoff, str(summary.cheer)) == (payoff, cheer)
    ranked = [line.runner.score for line in summary.standings]
    assert ranked == (sorted(now.view.scores, reverse=True) if payoff else [])


def test_a_mark_that_would_be_on_every_card_is_left_out():
    now = after(table("R7 O7 | G1", "V1 | B6"), "")
    for marked, expected in ((now.view.hand, [None, None]), ([max(now.view.hand)], [Mark.PLAY, None])):
        assert [
            each.mark for each in scene(now, marks=dict.fromkeys(marked, Mark.PLAY)).holder.hand
        ] == expected


def test_the_strip_marks_the_rules_that_the_chosen_card_would_take():
    now = after(table("R7 | G1", "V4 | B6"), "")
    palettes = (now.view.palettes[0] | now.view.hand, now.view.palettes[1])
    taken = [str(lead.rule) for lead in scene(now, preview=palettes).strip if lead.changes and lead.yours]
    assert taken == ["red", "orange", "yellow", "blue", "indigo"]
    assert not any(lead.changes for lead in scene(now).strip)


def test_an_animal_with_several_seats_is_numbered():
    faces = portraits(roster("easy", "fox", "moth"))
    assert [(face.animal, face.twin) for face in faces] == [(None, 0), ("moth", 1), ("fox", 0), ("moth", 2)]


@pytest.mark.parametrize(
    ("hands", "moves", "expected"),
    [
        ("R7 B1 | G1 G2", "", Mood.CALM),
        ("R7 B1 | G1 G2", "+R7 end", Mood.THINKING),
        ("R7 B1 | G1", "+R7 end", Mood.WORRIED),
        ("R7 B1 | G1 G2", "+R7 end end", Mood.SAD),
        ("R7 B1 | G1 G2", "end", Mood.HAPPY),
    ],
)
def test_an_opponents_mood_follows_the_round(hands, moves, expected):
    assert mood(after(table(hands, "V1 | B6"), moves).view, 1) is expected


def test_moods_and_lines_do_not_depend_on_any_hidden_card():
    game, bot, said = r7.Game.new(players=3, seed=4), r7.bot("easy", seed=1), set()
    while game.table.round < 4:
        game = game.play(bot.choose(game.view(game.to_move)))
        seen_by = [
            Situation(Phase.WAITING, game.view(seat), {}, roster("moth", "owl"), (0,)) for seat in range(3)
        ]
        reactions = {(latest_remark(now), mood(now.view, 1), mood(now.view, 2)) for now in seen_by}
        assert len(reactions) == 1
        said.add(reactions.pop()[0])
    assert len(said) > 4


def test_an_opponent_greets_boasts_once_in_a_round_and_crows():
    game, lines = table("R7 B2 G4 | G1 O1 Y1", "V1 | B6 O6"), LINES["owl"]
    said = {"": lines.greeting, "+R7 end >O1 end": lines.boast, "+R7 end >O1 end end": lines.round_won}
    for moves, fitting in said.items():
        assert latest_remark(after(game, moves, ["owl"])).words in fitting
    for moves in ("+R7 end", "+R7 end >O1 end >B2 end >G1 end"):
        assert latest_remark(after(game, moves, ["owl"])) is None


@pytest.mark.parametrize("animal", LINES)
def test_a_game_never_repeats_a_line(animal):
    game, bot, said = r7.Game.new(players=3, seed=len(animal)), r7.bot("easy", seed=1), []
    while not game.winners:
        before, game = game, game.play(bot.choose(game.view(game.to_move)))
        view = table_at_round_end(before, game, 0) if ends_round(before, game) else game.view(0)
        if remark := latest_remark(Situation(Phase.WAITING, view, {}, roster(animal, animal), (0,))):
            said.append(remark.words)
    assert len(set(said)) == len(said) > 5


def test_an_opponent_that_gives_up_on_purpose_says_why():
    notes = ("", f"{GIVING_UP_NOTE} holds you to 7")
    duel = after(table("R7 B1 | O1 G2", "V1 | B6 O6"), "+R7 end end", ["cardinal"], notes)
    summary = summary_of(duel)
    assert (summary.speaker.animal, summary.words.arguments["count"], summary.points) == ("cardinal", 7, 7)
    trio = after(table("R7 B1 | O1 G2 | Y1", "V1 | B6 O6 | V2"), "+R7 end end", ["cardinal", "fox"], notes)
    assert latest_remark(trio) == Remark(1, GIVING_UP)


def test_an_opponent_with_no_way_out_gives_no_reason():
    now = after(table("R7 B1 | V2", "V1 | B6"), "+R7 end end", ["cardinal"], ("", ""))
    assert summary_of(now).words in LINES["cardinal"].out


@pytest.mark.parametrize(
    ("earlier", "moves", "sounds"),
    [
        ("", "", []),
        ("", "+R7 end", ["card"]),
        ("+R7 end", ">O1 end", ["card", "orange"]),
        ("+R7 end", "end", ["out"]),
        ("+R7 end end", "end", ["round-won"]),
        ("end", ">O1 end end", ["round-lost"]),
    ],
)
def test_each_change_has_its_sound(earlier, moves, sounds):
    game, levels = table("R7 B1 | O1 G2 | Y1", "V1 | B6 O6 | V2"), ["fox", "owl"]
    old, new = (scene(after(game, played, levels)) for played in (earlier, f"{earlier} {moves}"))
    assert sounds_between(old, new, people=[0]) == sounds
