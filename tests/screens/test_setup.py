"""The form for any game, the profile, and the settings."""

import red7core as r7
from red7core.storage.kinds import PROFILE
from tests.storage.devices import sample
from tests.tables import table


def choose(tab, **fields):
    tab.press("choose", tab.screen.fields | fields)


def faces(tab):
    return [(seat.name, seat.portrait.face) for seat in tab.screen.display.scene.seats]


def test_the_form_sets_up_any_table_and_remembers_it(new_tab):
    tab = new_tab()
    tab.go("setup")
    choose(tab, players="3", name0="Ann", seat2="cardinal", rules="custom", draw="on")
    tab.press("deal")
    setup = tab.screen.game.setup
    assert setup.rules == r7.Rules(draw=True)
    assert [(each.name, each.level) for each in setup.players] == [
        ("Ann", None),
        ("Frog", "frog"),
        ("Cardinal", "cardinal"),
    ]
    tab.back()
    tab.reload()
    assert tab.screen.fields["name0"] == "Ann"


def test_a_change_of_language_keeps_what_was_typed_in_the_form(new_tab):
    tab = new_tab()
    tab.go("setup")
    choose(tab, name0="Ann")
    tab.press("language", "de")
    tab.reload()
    assert tab.screen.fields["name0"] == "Ann"


def test_the_form_says_how_long_a_game_takes_and_offers_a_short_one(new_tab):
    tab = new_tab()
    tab.go("setup:person")
    choose(tab, players="4")
    assert str(tab.screen.about_length) == "First to 30: about 100 to 150 turns in all."
    choose(tab, length="short")
    assert str(tab.screen.about_length) == "First to 15: about 50 to 70 turns in all."
    choose(tab, length="own", target="0")
    tab.press("deal")
    assert (tab.screen.section, tab.banners) == ("setup", [str(tab.screen.about_length)])
    choose(tab, target="22")
    tab.press("deal")
    assert tab.screen.game.setup.rules.target == 22


def test_nobody_must_choose_a_face_and_one_that_is_chosen_is_kept(new_tab):
    tab = new_tab("?seed=7&bot=fox")
    assert faces(tab) == [("You", "cat"), ("Fox", "")]
    tab.press("edit-profile")
    tab.press("change-profile", {"name": " Mia ", "face": "panda"})
    tab.reload()
    assert faces(tab) == [("Mia", "panda"), ("Fox", "")]
    assert "Mia" not in tab.browser.storage.get("red7.game")

    tab.go("setup:person")
    choose(tab, players="3", seat1="person", seat2="person", name1="Bo")
    tab.press("pick-face", 1)
    tab.press("change-profile", {"face": "koala"})
    tab.press("close")
    tab.press("deal")
    assert faces(tab) == [("Mia", "panda"), ("Bo", "koala"), ("Player 3", "cat")]

    tab.go("setup:person")
    choose(tab, players="2", name0="Bo", name1="Mia")
    tab.press("deal")
    assert faces(tab) == [("Bo", "koala"), ("Mia", "panda")]


def test_the_sample_of_a_profile_opens(new_tab):
    tab = new_tab(storage=sample("profile-1.json"))
    assert PROFILE.load(tab.app.store) == ("Mia", "panda", (("Bo", "koala"),))


def test_settings_are_remembered_and_obeyed(tab_with):
    tab = tab_with(table("R1 V7 G7 | G1", "V1 | Y6"))
    tab.press("change-settings", {"theme": "light", "pace": "instant", "order": "colour"})
    tab.reload()
    hand = tab.screen.display.scene.holder.hand
    assert [(str(each.card), each.mark) for each in hand] == [("R1", None), ("G7", None), ("V7", None)]
    assert tab.app.preferences.settings.theme == "light"
    assert tab.app.keys().get("1") is None
    tab.browser.sounds.clear()
    tab.type("+g7 end")
    assert (tab.browser.sounds, tab.screen.controller.play.commentary.speech) == ([], None)


def test_a_links_pace_outlasts_a_reload_but_not_a_choice_in_settings(new_tab):
    tab = new_tab("?seed=7&pace=instant")
    tab.reload()
    tab.press("change-settings", tab.app.preferences.fields | {"theme": "dark"})
    assert (tab.app.preferences.pace, tab.app.preferences.settings.pace) == ("instant", "normal")
    tab.press("change-settings", tab.app.preferences.fields | {"pace": "relaxed"})
    tab.reload()
    assert tab.app.preferences.pace == "relaxed"
