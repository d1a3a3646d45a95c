"""Building a turn: in either order, by taps and by typing, with its refusals and its slips."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given

import red7core as r7
from red7core.display.prompt import Control
from red7core.language import prompts as say
from red7core.moves import END, Move
from red7core.play.seating import deal, seat_players
from red7core.play.situation import Phase
from red7core.play.slips import Slip
from red7core.play.winning_cards import Mark, can_win, marks, may_be_saved
from red7core.refusals import Cause
from tests.play.devices import Table, device_at
from tests.tables import RULE_SETS, random_games, seeded, seeds, table, texts


@pytest.mark.parametrize("order", [("+R5", ">O6"), (">O6", "+R5")])
def test_either_order_records_the_play_first_and_ends_the_turn(order):
    device = device_at("R5 O6 V1 | G1", "I5 | R7")
    device.make(*order)
    assert r7.dumps(device.game).endswith("A: +R5 >O6 end\n")


def test_a_half_built_turn_is_shown_but_not_settled_and_can_be_taken_back():
    device = device_at("R5 O6 | G1", "I5 | R7")
    start = device.scene
    device.make(">O6")
    assert (device.scene.rule, device.game.moves) == ("orange", ())
    device.take_back()
    assert device.scene == start


@pytest.mark.parametrize(
    ("hand", "moves", "cause"),
    [
        ("B1 V7", ">B1", Cause.RULE_LOSES),
        ("R5 O6 V1", ">O6 +V1", Cause.PLAY_LOSES),
        ("R5 O6 V1", ">O6 >V1", Cause.SECOND_RULE),
        ("R5 O6 V1", ">O6 +O6", Cause.ALREADY_ON_CANVAS),
        ("R5 O6 V1", ">O6 end", Cause.RULE_LOSES),
    ],
)
def test_a_refused_move_changes_nothing_and_says_why(hand, moves, cause):
    device = device_at(f"{hand} | G1", "I5 | R7 G4 Y2")
    *allowed, refused = moves.split()
    device.make(*allowed)
    before = device.draft
    device.make(refused)
    assert (device.objection.cause, device.draft, device.prompt.alarm) == (cause, before, True)


def test_a_held_rule_waits_for_the_plays_action():
    device = device_at("R7 V1 G4 | G1", "I2 O6 | Y7 Y6", rules={"actions": True})
    device.make(">V1", "+R7")
    assert texts(device.draft.choices) == {"O6"}
    assert Control.RULE not in device.prompt.controls
    device.make("^O6")
    assert r7.dumps(device.game).endswith("A: +R7 ^O6 >V1 end\n")


def test_take_back_stops_at_a_newly_seen_card_which_is_named():
    device = device_at("R5 R3 V2 | G1", "V1 | Y7", rules="actions", deck="G6 Y1")
    device.make("+R5", "+R3")
    assert texts(device.game.moves) == {"+R5", "+R3"}
    assert Control.TAKE_BACK not in device.prompt.controls
    assert str(device.situation().drawn) == "G6"
    assert device.situation().drawn in device.draft.choices


def test_a_rule_made_before_a_three_is_still_there_after_its_draw():
    device = device_at("R3 V7 | G1", "G4 | Y6", rules="actions", deck="G6 Y1")
    device.make(">V7", "+R3")
    assert device.scene.rule == "violet"
    device.make("end")
    assert r7.dumps(device.game).endswith("A: +R3 >V7 end\n")


def test_typed_moves_apply_one_at_a_time():
    device = device_at("R3 V2 | G1", "V1 | Y7", rules="actions", deck="G6 Y1")
    assert not device.type("+r3 >y1 end")
    assert (device.objection.cause, str(device.objection.card)) == (Cause.NOT_IN_HAND, "Y1")
    assert texts(device.game.table.hands[0]) == {"V2", "G6"}


def test_a_refused_typed_rule_leaves_the_canvas():
    device = device_at("R5 O6 | G1", "I5 | R7")
    device.type(">o6 end")
    assert (device.objection.cause, device.draft.steps) == (Cause.RULE_LOSES, ())


@pytest.mark.parametrize(
    ("hand", "taps", "turn"),
    [
        ("R7 G1", "R7 R7", "+R7 end"),
        ("V4 G5", "V4 V4", ">V4 end"),
        ("G2 O5", "G2 O5 O5", "+G2 >O5 end"),
        ("G2 O5", "O5 G2 G2", "+G2 >O5 end"),
        ("G2 O5", "G2 G2 O5 O5", "+G2 >O5 end"),
    ],
)
def test_a_second_tap_does_a_cards_one_winning_thing(hand, taps, turn):
    device = device_at(f"{hand} | B1", "I2 | Y6")
    *first, last = taps.split()
    device.tap(*first)
    assert not device.game.moves
    device.tap(last)
    assert r7.dumps(device.game).endswith(f"A: {turn}\n")


@pytest.mark.parametrize("card", ["V7", "R1"])
def test_a_second_tap_only_puts_down_a_card_that_wins_both_ways_or_neither(card):
    device = device_at(f"{card} | B1", "I2 | Y6")
    device.tap(card, card)
    assert (device.chosen_card, device.draft.steps) == (None, ())


def test_a_second_tap_leaves_an_earned_draw_to_the_player():
    device = device_at("V4 R1 | B1", "I2 | Y6", rules="advanced")
    device.tap("V4", "V4")
    assert device.prompt.primary is Control.DRAW


def test_a_chosen_card_lights_its_partners_and_the_strip_shows_it_played():
    device = device_at("G2 O5 R1 | B1", "I2 | Y6")

    def rules_led():
        return {lead.rule for lead in device.scene.strip if lead.yours}

    assert "orange" not in rules_led()
    device.tap("G2")
    assert texts(face.card for face in device.scene.seats[0].hand if face.partner) == {"O5"}
    assert "orange" in rules_led()


@pytest.mark.parametrize(
    ("hand", "palettes", "move", "slip"),
    [
        ("R7", "V1 | Y6", "end", Slip.OUT_WITH_A_WIN),
        ("R2", "V1 | Y6", "end", None),
        ("R3", "V4 | Y6", "end", Slip.OUT_WITH_A_CHANCE),
        ("R3 R7", "V4 | Y6", "+R3", Slip.WIN_LEFT_TO_LUCK),
        ("R3 V7", "V4 | Y6", "+R3", None),  # The violet 7 would still win as the rule.
        ("R3", "V4 | Y6", "+R3", None),  # There is nothing better.
        ("R3 Y3", "Y6 | O7 B6 G2 V3", "+Y3", None),
        ("R3 Y3", "Y6 | O7 B6 G2 V3", "+R3", Slip.CHANCE_LOST_BY_A_THREE),
    ],
)
def test_a_move_is_questioned_only_when_it_throws_something_away(hand, palettes, move, slip):
    assert device_at(f"{hand} | G1", palettes, rules="actions").slip(Move.parse(move)) is slip


@pytest.mark.parametrize(("hand", "primary"), [("R2 R7", Control.TAKE_BACK), ("R2 R4", Control.END)])
def test_a_hopeless_play_points_to_the_way_on(hand, primary):
    device = device_at(f"{hand} | G1", "V1 | Y6")
    device.make("+R2")
    assert device.prompt.primary is primary
    assert (device.prompt.heading == say.NO_WAY_OUT) is (primary is Control.END)


def test_help_never_depends_on_the_hidden_top_card():
    lucky, unlucky = (device_at("R3 | G1", "V4 | Y6", rules="actions", deck=top) for top in ("V7", "R1"))
    assert lucky.situation() == unlucky.situation()
    assert lucky.slip(END) is Slip.OUT_WITH_A_CHANCE


def test_marks_say_how_each_card_wins():
    found = marks(table("R7 V4 O5 G5 R2 | G1", "I2 | Y6").turn)
    assert {str(card): mark for card, mark in found.items()} == {
        "R7": Mark.PLAY,
        "V4": Mark.RULE,
        "O5": Mark.COMBO,
        "G5": Mark.COMBO,
        "R2": Mark.COMBO,
    }


@seeded(12)
@given(seeds)
def test_the_winning_cards_agree_with_trying_every_turn(seed):
    for game in list(random_games(r7.Game.new(3, r7.Rules(False, "carry", True, True), seed), seed))[:-1]:
        ends = list(game.turn.endings())
        sure = any(
            end.survives or any(e.survives for e in replace(end, blind=False).endings()) for end in ends
        )
        assert can_win(game.turn) == sure
        assert not may_be_saved(game.turn) or any(end.blind for end in ends)


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_pressing_any_offered_control_reaches_the_end_of_a_game(rules):
    random = Random(str(rules))
    device = Table(deal(rules, seat_players([None, "easy", None]), random.randrange(1000)))
    for _ in range(5000):
        device.let_bots_play()
        device.next_round()
        device.lift_curtain()
        if device.phase is Phase.GAME_OVER:
            break
        if device.phase is not Phase.YOUR_TURN:
            continue
        device.choose(random.choice([None, *sorted(device.draft.choices)]))
        said = device.prompt
        assert all(map(str, (said.heading, said.text, device.scene.read_out())))
        ready = [control for control in said.controls if control not in said.idle]
        assert ready or device.draft.choices, "There is nothing to press."
        if device.chosen_card and random.random() < 0.3:
            device.tap(device.chosen_card)
        elif control := said.primary or random.choice(ready or [None]):
            device.press(control)
    assert device.game.winners
    assert r7.loads(r7.dumps(device.game)) == device.game
