"""Journeys through a game at this device."""

import red7core as r7


def test_one_press_starts_a_standard_game_that_is_played_to_its_end(new_tab):
    tab = new_tab("?pace=instant")
    assert tab.phase == "menu"
    tab.press("play")
    game = tab.play_to_the_end()
    assert max(game.table.scores) >= 40
    assert tab.screen.section == "end"
    assert r7.loads(tab.browser.storage.get("red7.game")).moves == game.moves
