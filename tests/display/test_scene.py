"""What the table shows: the scene, the opponents' moods and lines, the round's summary and the sounds."""

import pytest

import red7core as r7
from red7core.display.portraits import Mood, mood, portraits
from red7core.display.scene import Viewpoint, compose
from red7core.display.sounds import sounds_between
from red7core.display.summary import summarise
from red7core.display.talk import Remark, latest_remark
from red7core.language.lines import GIVING_UP, LINES
from red7core.language.log import GIVING_UP_NOTE
from red7core.language.players import Roster
from red7core.play.referee import ends_round, table_at_round_end
from red7core.play.situation import Phase, Situation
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


def test_only_the_cards_of_each_seats_latest_turn_are_fresh():
    now = after(table("B3 B5 | B4 G1", "V1 | V2"), "+B3 end +B4 end +B5 end")
    fresh = {str(each.card) for seat in scene(now).seats for each in seat.palette if each.fresh}
    assert fresh == {"B4", "B5"}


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
    remarks = [
        latest_remark(after(game, moves, ["owl"]))
        for moves in ("", "+R7 end", "+R7 end >O1 end", "+R7 end >O1 end end")
    ]
    assert remarks == [
        Remark(1, lines.greeting),
        None,
        Remark(1, lines.boasts[1]),
        Remark(1, lines.round_won),
    ]
    assert latest_remark(after(game, "+R7 end >O1 end >B2 end >G1 end", ["owl"])) is None


def test_an_opponent_that_gives_up_on_purpose_says_why():
    notes = ("", f"{GIVING_UP_NOTE} holds you to 7")
    duel = after(table("R7 B1 | O1 G2", "V1 | B6 O6"), "+R7 end end", ["cardinal"], notes)
    summary = summarise(duel)
    assert (summary.speaker.animal, summary.reason.arguments["count"], summary.points) == ("cardinal", 7, 7)
    trio = after(table("R7 B1 | O1 G2 | Y1", "V1 | B6 O6 | V2"), "+R7 end end", ["cardinal", "fox"], notes)
    assert latest_remark(trio) == Remark(1, GIVING_UP)


def test_an_opponent_with_no_way_out_gives_no_reason():
    now = after(table("R7 B1 | V2", "V1 | B6"), "+R7 end end", ["cardinal"], ("", ""))
    assert (summarise(now).reason, latest_remark(now)) == ("", Remark(1, LINES["cardinal"].out))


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
