"""Journeys through a game at this device."""

import pytest

import red7core as r7
from red7core.display.prompt import Control
from red7core.screens.actions import doing, read_action
from tests.tables import table, texts


def saved(tab):
    return r7.loads(tab.browser.storage.get("red7.game"))


def hand(tab):
    return texts(each.card for each in tab.screen.display.scene.holder.hand or ())


def press_cards(tab, *moves):
    for move in moves:
        tab.press("card", move[1:])
        tab.press("control", {"+": "play", ">": "rule", "^": "to-deck"}[move[0]])


def test_one_press_starts_a_standard_game_that_is_played_to_its_end(new_tab):
    tab = new_tab("?pace=instant")
    assert tab.phase == "menu"
    tab.press("play")
    game = tab.play_to_the_end()
    assert (game.setup.rules, len(game.names)) == (r7.Rules(), 2)
    assert max(game.table.scores) >= 40
    assert saved(tab).moves == game.moves

    tab.reload()
    assert (tab.screen.section, tab.phase) == ("end", "game-over")
    tab.press("play-again")
    assert saved(tab).setup.seed != game.setup.seed


def test_the_last_summary_waits_for_a_press(tab_with):
    tab = tab_with(table("R2 | G1", "V1 | R7", scores=[0, 39]), link="")
    tab.type("end")
    tab.wait(600)
    assert (tab.screen.section, tab.phase) == ("table", "game-over")
    assert (tab.screen.display.summary.payoff, str(tab.screen.display.summary.cheer)) == (
        2,
        "That's the game",
    )
    tab.press("to-end")
    assert [(each.rank, each.portrait.name) for each in tab.screen.ending.finishers] == [
        (1, "Frog"),
        (2, "You"),
    ]
    tab.press("last-hands")
    assert {seat: texts(cards) for seat, cards in tab.screen.last_hands.items()} == {0: {"R2"}, 1: {"G1"}}


def test_a_slip_is_questioned_but_a_typed_end_is_not(tab_with):
    tab = tab_with(table("R7 | G1", "V1 | Y6"))
    tab.press("control", "give-up")
    assert str(tab.app.question.text) == "You can still win this turn."
    tab.press("close")
    assert not saved(tab).moves
    tab.type("END")
    assert str(tab.screen.display.summary.text) == "Under red, the yellow 6: 6 points."


def test_a_three_that_stakes_a_sure_turn_on_luck_asks_first(tab_with):
    tab = tab_with(table("R3 R7 | G1", "V4 | Y6", rules="actions", deck="V7 R1"))
    press_cards(tab, "+R3")
    tab.press("close")
    assert hand(tab) == {"R3", "R7"}
    tab.press("control", "play")
    tab.press("yes")
    assert "Your 3 drew the violet 7." in tab.prompt


def test_actions_guide_the_player_and_reach_the_log(tab_with):
    tab = tab_with(table("G1 B5 V1 | R1", "Y4 G2 I6 | B7 O3 O4 V2", rules="actions", deck="G7 Y1"))
    press_cards(tab, "+G1")
    assert tab.prompt.startswith("The 1's action.")
    assert not any(each.choosable for each in tab.screen.display.scene.holder.hand)
    press_cards(tab, "^B7", ">B5")
    assert tab.screen.display.scene.deck_size == 3
    tab.press("control", "draw")
    assert "B7" in hand(tab)
    assert tab.screen.log == []
    tab.press("journal")
    assert any("from Frog's palette to the deck" in str(line.text) for line in tab.screen.log)


@pytest.mark.parametrize("help_taken", ["hint", "undo"])
def test_the_first_hint_or_undo_in_a_game_that_counts_asks_once(new_tab, help_taken):
    tab = new_tab("?seed=7&bot=moth&pace=instant")
    tab.take_turn()
    tab.press(help_taken)
    assert str(tab.app.question.title) == "Make this a practice game?"
    tab.press("close")
    assert not saved(tab).assisted
    assert not tab.screen.display.badge

    tab.press(help_taken)
    tab.press("yes")
    assert saved(tab).assisted
    assert str(tab.screen.display.badge) == "Practice"
    tab.press("hint")
    assert tab.app.question is None


def test_help_in_a_game_that_cannot_count_is_not_asked_about(tab_with):
    tab = tab_with(table("R7 | G1", "V1 | Y6"))
    tab.press("hint")
    assert tab.app.question is None
    assert [str(each.card) for each in tab.screen.display.scene.holder.hand if each.hinted] == ["R7"]


def test_a_practice_win_earns_a_hollow_star_and_the_next_rung(new_tab):
    tab = new_tab("?seed=7&bot=moth&pace=instant")
    tab.press("hint")
    tab.press("yes")
    assert tab.play_to_the_end().winners == (0,)
    assert tab.screen.new_stars == [(("moth", "standard"), True)]
    assert tab.screen.gains.change == 0
    assert str(tab.screen.steps[0].label) == "Next: Owl"


def test_undo_cancels_a_thinking_bot(new_tab):
    tab = new_tab("?seed=7&bot=moth&pace=relaxed")
    tab.take_turn()
    before = saved(tab).moves
    assert tab.phase == "waiting"
    tab.press("undo")
    tab.press("yes")
    tab.wait(60)
    assert tab.phase == "your-turn"
    assert len(saved(tab).moves) < len(before)


def test_undo_takes_one_thing_at_a_time_and_stays_within_its_round(tab_with):
    tab = tab_with(table("R6 R7 V2 | O7 G1", "V1 | Y5"))
    tab.type("+r6 end")
    two_turns = saved(tab).moves
    press_cards(tab, "+R7")
    tab.press("undo")
    assert (hand(tab), saved(tab).moves) == ({"R7", "V2"}, two_turns)
    tab.key("u")
    assert (saved(tab).moves, saved(tab).assisted) == ((), True)
    tab.press("redo")
    assert saved(tab).moves == two_turns

    tab.type("end")
    tab.reload()
    assert (tab.phase, hand(tab)) == ("round-over", {"R7", "V2"})
    tab.press("next-round")
    assert tab.screen.tools()["undo"] is False


def test_the_bots_wait_while_a_dialog_is_open(new_tab):
    tab = new_tab("?seed=7&bot=moth")
    tab.take_turn()
    moves = saved(tab).moves
    tab.press("open", "rules")
    tab.wait(60)
    assert saved(tab).moves == moves
    tab.press("close")
    assert saved(tab).moves != moves


def test_a_player_who_is_out_can_skip_and_can_resign(new_tab):
    tab = new_tab("?seed=7&players=4&pace=relaxed")
    tab.wait(10)
    tab.type("end")
    assert Control.SKIP in tab.screen.display.prompt.controls
    tab.press("control", "skip")
    assert tab.phase == "round-over"
    tab.press("resign")
    tab.press("yes")
    assert (tab.screen.section, saved(tab).resigned) == ("end", 0)


def test_a_screen_reader_hears_each_turn_once_and_in_order(tab_with):
    tab = tab_with(table("R6 V4 | O4 G2 | V5", "V6 | Y5 B5 | I4", rules="quick"))
    heard = len(tab.announcements)
    tab.type("+v4 end")
    tab.key("t")
    assert tab.announcements[heard:] == [
        "You played the violet 4 and lead with the violet 6.",
        "Frog made the orange 4 the rule (most of one number) and leads with two 5s.",
        "Frog 2 found no way to win and is out.",
        "Your turn. Frog leads with two 5s. Choose a card.",
        (
            "Round 1. The rule is orange: most of one number. Frog leads with two 5s. "
            "You: palette violet 6 and violet 4; hand red 6. "
            "Frog: palette yellow 5 and blue 5; hand 1 card. Frog 2 is out. Deck: 40"
        ),
    ]


def test_pointing_at_a_rule_explains_it_until_the_table_moves_on(tab_with):
    tab = tab_with(table("R5 O6 B1 | G1 G2", "I5 | R7 Y2 V3"))
    tab.press("point", "violet")
    counting = (each for seat in tab.screen.display.scene.seats for each in seat.palette if each.counts)
    assert texts(each.card for each in counting) == {"V3", "Y2"}
    assert tab.prompt.startswith("Most cards below 4.")
    tab.press("card", "R5")
    assert tab.prompt.startswith("Red 5.")


def test_an_action_that_was_made_for_another_screen_does_nothing(new_tab):
    tab = new_tab("?pace=instant")
    tab.go("setup")
    deal = doing(tab.screen.on_deal)
    tab.perform(deal)
    record = tab.browser.storage.get("red7.game")
    tab.perform(deal)
    assert read_action(tab.app.actors, "choose", {}) is None
    assert tab.browser.storage.get("red7.game") == record


def test_a_change_of_language_keeps_a_half_made_turn(tab_with):
    tab = tab_with(table("R7 O7 V4 | G1 G2", "V1 | Y6"))
    press_cards(tab, "+R7")
    tab.press("language", "de")
    tab.reload()
    assert hand(tab) == {"O7", "V4"}
    assert not saved(tab).moves
    tab.press("control", "take-back")
    tab.reload()
    assert hand(tab) == {"R7", "O7", "V4"}


def test_a_fault_of_ours_is_reported_and_the_game_carries_on(new_tab):
    tab = new_tab("?seed=7&pace=instant")
    with pytest.raises(ZeroDivisionError):
        tab.do(lambda: 1 / 0)
    assert (tab.phase, tab.app.dialog) == ("error", "crash")
    tab.press("close")
    assert tab.take_turn()
