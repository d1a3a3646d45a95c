"""Several people at one device: the curtain, their places and their faces."""

from dataclasses import replace

from red7core.play.seating import seat_players
from tests.tables import table


def shared(game, *levels):
    return replace(game, setup=replace(game.setup, players=seat_players(levels, ["Ann", "Bo", "Cy"])))


def deeds(turn):
    return " ".join(f"{deed.label} {deed.card or ''}".strip() for deed in turn)


def test_the_curtain_falls_if_the_tab_is_hidden_during_a_bots_turn(tab_with):
    game = table("R7 O6 | V2 | B6 O7", "V1 | G1 | Y6", out=[1])
    tab = tab_with(shared(game, None, None, "frog"), link="")
    tab.press("control", "reveal")
    tab.type("+r7 end")
    assert tab.phase == "waiting"
    tab.hide()
    tab.wait(5)
    assert tab.phase == "curtain"
    assert tab.screen.display.scene.holder.hand is None


def test_hiding_a_hand_forgets_all_that_told_of_it(new_tab):
    tab = new_tab("?seed=7&seats=person,person&pace=instant")
    tab.press("control", "reveal")
    play = tab.screen.controller.play
    tab.key("t")
    tab.press("control", "give-up")
    assert tab.app.question
    assert any("hand " in line for line in tab.announcements)
    tab.hide()
    assert (tab.phase, tab.app.question, play.hands_hidden) == ("curtain", None, 1)
    assert not any("hand " in line for line in tab.announcements)


def test_each_keeps_their_place_and_the_curtain_tells_what_has_happened(tab_with):
    tab = tab_with(shared(table("R5 V7 | O6 B2 G2 | R6 O2 G4", "V1 | I2 | Y4"), None, None, None))
    places = []
    for turn in ("+r5 end", "+o6 end", "+r6 >g4 end"):
        tab.press("control", "reveal")
        scene = tab.screen.display.scene
        places.append(([seat.name for seat in scene.seats], scene.holder.name))
        tab.type(turn)
    assert places == [(["Ann", "Bo", "Cy"], name) for name in ("Ann", "Bo", "Cy")]
    recap = [(turn.seat, deeds(turn.deeds)) for turn in tab.screen.display.recap]
    assert recap == [(1, "played O6"), (2, "played R6 rule G4")]


def test_the_one_to_resign_is_named(new_tab):
    tab = new_tab("?seed=7&seats=person,person&pace=instant")
    tab.press("resign")
    assert str(tab.app.question.title) == f"Player {tab.screen.game.to_move + 1}, resign this game?"
