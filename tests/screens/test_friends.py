"""Journeys through a game between devices."""

from random import Random

import pytest

import red7core as r7
from red7core.online.audit import AuditVerdict, Foul
from red7core.online.invitations import TableInvitation
from red7core.storage.backup import exporting, importing
from tests.screens.online import Party
from tests.screens.tab import SITE
from tests.screens.test_monkey import actions_of


@pytest.fixture
def party(new_tab):
    return lambda *arguments, **options: Party(new_tab, *arguments, **options)


def status(tab):
    return f"{tab.screen.status.heading} {tab.screen.status.text}".strip()


def labels(buttons):
    return [str(label) for label, _action in buttons]


def table_buttons(tab):
    return labels(tab.screen.controller.seat.buttons())


def tiles(tab):
    tab.go("start")
    return tab.app.friends.tiles


def records(tab):
    return [saved.record for saved in tab.app.archive.games()]


def hide(tab, *, hidden=True):
    tab.browser.online.hidden = hidden
    tab.do(tab.browser.online.shown_or_hidden)


# The invitation and the lobby


def test_an_invitation_says_who_invites_to_what_before_any_relay_is_contacted(party, new_tab):
    friends = party("person,remote,moth", "actions", guests=())
    ben = new_tab(friends.link + ").")
    ben.wait(5)
    assert status(ben) == "Ann invites you to a game of Red7. A table for 3 players."
    assert (str(ben.screen.rules), ben.screen.can_join, ben.browser.online.lines) == ("Actions", True, [])
    ben.reload()
    assert status(ben).startswith("Ann invites you")
    assert status(new_tab(f"#table={friends.code}")) == "You are invited to a game of Red7."


@pytest.mark.parametrize(
    "tail", ["&from=%ff%0a&face=../x&rules=poker&players=9", "&&=&rules=", "&rules=" + "a" * 9999]
)
def test_a_mangled_invitation_only_says_less(tail):
    assert TableInvitation.read(f"#table={'0' * 40}{tail}")[1:] == ("", None, None, False)


def test_a_press_or_a_reload_while_an_invitation_loads_keeps_it(party, new_tab):
    ben = new_tab(party(guests=()).link, opened=False)
    ben.browser.rest_arrived.clear()
    ben.open()
    assert not any(hasattr(model, "on_play") for model in ben.app.actors)
    ben.reload()
    assert ben.screen.can_join


def test_the_lobby_shows_the_seats_and_whose_device_holds_the_bots_hands(party):
    friends = party("person,remote,remote,moth")
    ann, ben = friends.tabs
    assert [(seat.portrait and seat.portrait.name, str(seat.note)) for seat in ben.screen.seats] == [
        ("Ann", "Host"),
        ("Ben", "You"),
        (None, "Waiting for a friend…"),
        ("Moth", "Bot"),
    ]
    assert "the device of Ann" in str(ben.screen.about_bots)
    assert "your device" in str(ann.screen.about_bots)
    ann.press("start-early")
    ann.wait(15)
    assert [tab.screen.section for tab in friends.tabs] == ["table", "table"]


def test_people_keep_their_names_and_faces_between_devices_and_a_table_its_target(new_tab):
    ann = new_tab("?pace=instant")
    ann.do(lambda: ann.app.profile.save_own("Ann", "panda"))
    ann.go("setup:remote")
    ann.press("choose", ann.screen.fields | {"length": "own", "target": "12"})
    ann.press("deal")
    ann.wait(1)
    ben = new_tab(ann.screen.link)
    assert (ben.screen.host.face, str(ben.screen.rules)) == ("panda", "Standard, to 12")
    assert ben.screen.own_face != "panda"
    ben.press("type-name", {"name": "Ben"})
    ben.press("pick-face")
    ben.press("change-profile", {"face": "koala"})
    ben.press("close")
    ben.press("join", ben.screen.fields)
    ben.wait(3)
    both = [("Ann", "panda"), ("Ben", "koala")]
    assert ben.app.profile.own[:2] == both[1]
    for tab in (ann, ben):
        assert (
            sorted((seat.portrait.name, seat.portrait.face) for seat in tab.screen.display.scene.seats)
            == both
        )
    ben.press("resign")
    ben.press("yes")
    ben.wait(3)
    assert [(each.portrait.name, each.portrait.face) for each in ben.screen.ending.finishers] == both
    assert (ben.screen.game.setup.rules.target, ann.app.profile.own.face_of("Ben")) == (12, "koala")


def test_a_seat_is_worth_asking_the_browser_to_keep_and_worth_the_warning_about_safari(party, new_tab):
    ben = new_tab(party("person,remote,remote", guests=()).link, opened=False)
    ben.browser.is_safari, ben.browser.keeps_storage = True, False
    ben.open()
    assert ben.banners == []
    ben.press("join", {"name": "Ben"})
    ben.wait(1)
    assert "after seven days" in ben.banners[0]


def test_a_closed_table_tells_its_guest_and_leaves_both_devices(party):
    ann, ben = party("person,remote,remote").tabs
    ann.press("leave-seat")
    ann.press("yes")
    ann.wait(2)
    assert status(ben).startswith("The host has closed this table.")
    assert (tiles(ann), tiles(ben)) == ([], [])


def test_a_second_browser_is_told_where_the_seat_is_and_can_take_it(party, new_tab):
    friends = party()
    ben, safari = friends.tabs[1], friends.join("Ben")
    assert status(safari).startswith("This table is full. If you joined in another browser")
    ben.press("move-seat")
    link = ben.screen.controller.seat.link
    ben.press("close")
    assert ben.screen.controller.seat.link == ""
    safari.browser.address = link
    safari.reload()
    safari.wait(2)
    assert friends.table(safari).view().hand == friends.table(ben).view().hand != frozenset()
    assert link[-64:] not in str(safari.browser.history)


def test_a_missing_table_is_looked_for_first(new_tab):
    tab = new_tab(f"#table={'0' * 40}")
    tab.press("join", {"name": ""})
    assert "no table" not in status(tab)
    tab.wait(2)
    assert status(tab).startswith("There is no table at this link.")


@pytest.mark.parametrize(
    ("site", "link", "cause"),
    [
        (SITE._replace(relays=()), f"#table={'0' * 40}", "no games between devices"),
        (SITE._replace(address=""), "?seats=person,remote", "cannot open a file"),
        (SITE, "#table=0123", "cut short"),
        (SITE, "?seats=remote,remote", "one person at this device"),
    ],
)
def test_a_link_that_leads_to_no_table_names_the_cause(new_tab, site, link, cause):
    tab = new_tab(link, site=site)
    assert tab.phase == "menu"
    assert cause in tab.banners[-1]


# At the table


def test_a_game_with_a_bot_is_played_checked_and_filed(party):
    friends = party("person,remote,moth", "quick")
    ann, ben = friends.tabs
    ann.wait(15)
    assert not {"hint", "undo"} & set(ben.screen.tools())
    friends.finish()
    assert records(ann) == records(ben)
    assert r7.loads(records(ben)[0]).names == ("Ann", "Ben", "Moth")
    assert str(ben.screen.note) == "Every shuffle and every turn has been checked."
    assert tiles(ben) == []


def test_a_turn_shows_as_sent_only_when_it_is(party):
    friends = party()
    ben = friends.tabs[1]
    friends.to_turn_of(ben)
    ben.browser.online.online = False
    friends.move(ben)
    assert (ben.prompt, ben.browser.online.sent) == ("Sending… Keep this page open for a moment.", False)
    ben.wait(10)
    assert ben.prompt.startswith("Waiting for the connection…")
    assert table_buttons(ben) == []
    ben.browser.online.online = True
    ben.do(ben.browser.online.network_changed)
    ben.wait(1)
    assert (ben.prompt.partition(".")[0], ben.browser.online.sent) == ("Waiting for Ann", True)


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("invalid: created_at too late", "This device's clock seems to be wrong."),
        ("rate-limited: slow down", "The relays ask for a pause."),
        ("blocked: <b>no</b>", "One says: “blocked: <b>no</b>”"),
        ("invalid: too large", "The relays refuse the game's messages."),
        ("", "The relays have a fault."),
    ],
)
def test_a_refusal_is_explained(party, words, told):
    friends = party("person,remote,remote")
    friends.relay.refusing = words or "error:"
    assert told in status(friends.join("Cem"))


def test_a_round_that_ended_while_the_player_was_away_is_summed_up_once(party):
    friends = party()
    ben = friends.tabs[1]
    friends.play_until(lambda: ben.phase == "round-over")
    ben.wait(2)
    ben.reload()
    assert ben.phase == "round-over"
    ben.press("next-round")
    ben.reload()
    assert ben.phase in ("your-turn", "waiting")


def test_a_reaction_is_shown_and_announced(party):
    ann, ben = party().tabs
    ben.press("react", "hello")
    ben.press("react", "ouch")  # Too soon.
    ben.wait(70)
    assert [line for line in ann.announcements if line.startswith("Ben: ")] == ["Ben: Hello!"]


def test_a_reaction_is_not_lost_behind_a_summary(party):
    friends = party()
    ann, ben = friends.tabs
    friends.play_until(lambda: ann.phase == "round-over")
    ben.wait(70)
    ben.press("react", "nice")
    ben.wait(1)
    assert str(ann.app.notices.toasted) == "Ben: Nice one!"


def test_the_last_round_waits_for_a_press(party):
    friends = party(rules="quick")
    ann, ben = friends.tabs
    ann.app.preferences.link_pace = "normal"
    friends.play_until(lambda: ben.screen.section == "end")
    ann.wait(70)
    assert (ann.screen.section, ann.phase) == ("table", "game-over")
    ann.press("to-end")
    assert ann.screen.section == "end"


def test_one_tap_nudges_the_friend_whose_turn_it_is(party, new_tab):
    friends = party()
    ann, ben = friends.tabs
    friends.to_turn_of(ben)
    ann.browser.apps = True
    assert (table_buttons(ann), table_buttons(ben)) == (["Nudge Ben"], [])
    ann.press("nudge")
    text, link = ann.browser.shared[0].split("\n")
    assert text == "It's your turn in Red7:"
    ben.close()
    assert new_tab(link, storage=ben.browser.storage).phase == "your-turn"
    elsewhere = new_tab(link)
    assert status(elsewhere).startswith("This browser has no seat at that table.")
    assert not elsewhere.screen.can_join


def test_a_hidden_page_tells_of_a_turn_by_a_badge_and_by_a_notification_if_asked(party):
    friends = party()
    ann, ben = friends.tabs
    online = ben.browser.online
    for asked in (False, True):
        friends.to_turn_of(ann)
        if asked:
            ben.press("notify")
        hide(ben)
        assert online.badge == 0
        friends.play_until(lambda: online.badge)
        assert ben.app.title == "● Your turn with Ann · Red7"
        assert online.notifications == [("Your turn · Red7", "With Ann")] * asked
        hide(ben, hidden=False)
    assert "stop-notifying" in ben.app.offers()
    ann.browser.online.allows_notifications = False
    ann.press("notify")
    assert "blocks this site's notifications" in ann.banners[-1]


def test_the_screen_stays_awake_only_at_a_live_table_that_is_on_show(party):
    ann, ben = party().tabs
    online, route = ann.browser.online, ann.screen.route
    assert online.awake
    hide(ann)
    assert not online.awake
    hide(ann, hidden=False)
    assert online.awake
    ann.go("start")
    ann.wait(1)
    assert not online.awake
    ann.go(route)
    ann.wait(200)
    assert not online.awake
    ben.press("react", "hello")
    ann.wait(1)
    assert online.awake


def test_the_home_screen_tells_two_tables_with_one_friend_apart_and_puts_the_due_one_first(party):
    friends = party()
    ann, ben = friends.tabs
    friends.to_turn_of(ben)
    ann.go("new-table:standard/person remote")
    ben.browser.address = ann.screen.link
    ben.reload()
    ben.press("join", {"name": "Ben"})
    ben.wait(3)
    ben.go("start")
    ben.reload()
    ben.wait(1)
    first, second = ben.app.friends.tiles
    assert [str(tile.name) for tile in (first, second)] == ["With Ann", "With Ann"]
    assert (first.due, first.friend.name) == (True, "Ann")
    assert str(first.details) != str(second.details)


def test_a_backup_carries_a_seat_to_another_device_and_says_that_it_is_private(party, new_tab):
    friends = party()
    ben = friends.tabs[1]
    friends.to_turn_of(ben)
    *_, backup = exporting(ben.app.archive)
    ben.close()
    assert backup.private
    friends.tabs[1] = other = new_tab("?pace=instant")
    list(importing(other.app.archive, backup.text))
    other.do(other.app.refresh)
    (tile,) = tiles(other)
    other.go(f"friends:{tile.code}")
    friends.move(other)
    other.wait(2)
    assert friends.tabs[0].phase in ("your-turn", "round-over")


# Going on without somebody


def test_guests_go_on_without_the_host_who_is_told_on_returning(party):
    friends = party("person,remote,remote", "quick", guests=("Ben", "Cem"))
    ann, ben, cem = friends.tabs
    friends.to_turn_of(ann)
    ann.close()
    assert table_buttons(ben) == ["Nudge Ann"]
    ben.wait(200)
    assert table_buttons(ben) == ["Nudge Ann", "Go on without Ann"]
    ben.press("go-on-without", 0)
    ben.press("yes")
    ben.wait(15)
    assert cem.banners == ["A bot has taken the seat of Ann, so this round is dealt again."]
    friends.finish([ben, cem])
    assert "A bot took the seat of Ann." in str(cem.screen.note)
    ann.reload()
    ann.wait(5)
    assert status(ann).startswith("A bot has your seat. The game went on without you.")
    assert labels(ann.screen.buttons) == ["Replay", "Remove this table"]
    assert [saved.watched for saved in ann.app.archive.games()] == [True]


def test_a_seat_can_go_to_a_bot_before_anybody_has_moved(party):
    friends = party("person,remote,remote", "quick", guests=("Ben", "Cem"))
    friends.play_until(lambda: any(tab.phase == "your-turn" for tab in friends.tabs))
    first, second, third = sorted(friends.tabs, key=lambda tab: tab.phase != "your-turn")
    first.close()
    third.close()
    second.do(lambda: friends.table(second).replace_player(friends.table(first).seat))
    second.wait(5)
    assert status(second).startswith("Dealing…")
    third.reload()
    friends.finish([second, third])


def test_a_player_who_leaves_keeps_a_record_and_the_other_plays_on(party):
    friends = party()
    ann, ben = friends.tabs
    friends.to_turn_of(ann)
    friends.to_turn_of(ben)
    ann.press("leave-seat")
    ann.press("yes")
    ann.wait(15)
    assert (ann.phase, tiles(ann), len(records(ann))) == ("menu", [], 1)
    friends.play_until(lambda: ben.phase == "your-turn" and friends.table(ben).replacements)


def test_an_ending_with_no_connection_is_not_called_finished_and_cannot_be_thrown_away(party):
    friends = party()
    ann, ben = friends.tabs
    friends.to_turn_of(ann)
    friends.to_turn_of(ben)
    ben.browser.online.online = False
    ben.press("resign")
    ben.press("yes")
    ben.wait(10)
    assert ben.prompt.startswith("Waiting for the connection…")
    ann.close()
    ben.browser.online.online = True
    ben.wait(20)
    assert ben.prompt == "The game is over. To check and save it, Red7 must be opened by Ann."
    assert "leave-seat" not in ben.app.offers()
    ben.press("stop-waiting")
    ben.press("yes")
    ben.wait(1)
    assert str(ben.screen.note) == "This game is not fully checked: no secret came from Ann."
    ben.reload()
    assert "not fully checked" in str(ben.screen.note)


@pytest.mark.parametrize("foul", Foul)
def test_a_cheat_is_named(party, foul):
    friends = party()
    ben = friends.tabs[1]
    table = friends.table(ben)
    table.verdict = AuditVerdict(None, foul, None if foul is Foul.IMPOSSIBLE else 0, (0,))
    ben.do(table.follow)
    assert status(ben).startswith("This game failed its check")
    assert "Ann" in status(ben)
    ben.press("leave-seat")
    assert (tiles(ben), records(ben)) == ([], [])


# A rematch


def resigned(friends):
    friends.tabs[1].press("resign")
    friends.tabs[1].press("yes")
    friends.finish()
    return friends.tabs


def test_a_rematch_is_accepted(party):
    ann, ben = resigned(party())
    ben.press("play-again")
    ben.wait(1)
    assert status(ben).startswith("You have offered a rematch.")
    assert str(ann.screen.remark) == "Ben offers a rematch."
    ann.press("play-again")
    ann.wait(3)
    assert (ann.screen.route, ann.screen.section) == (ben.screen.route, "table")
    ann.press("resign")
    ann.press("yes")
    ann.wait(70)
    assert str(ben.screen.note).startswith("Games won so far: Ann: 1")


def test_a_rematch_is_declined_even_after_the_game_was_deleted(party):
    ann, ben = resigned(party())
    assert tiles(ann) == []
    ann.app.archive.delete(ann.app.archive.games()[0].identity)
    ben.press("play-again")
    ben.wait(1)
    (tile,) = tiles(ann)
    assert str(tile.state) == "Ben offers a rematch."
    ann.go(f"friends:{tile.code}")
    assert labels(ann.screen.buttons) == ["Accept the rematch", "No, thanks", "Remove this table"]
    ann.press("decline-rematch")
    ann.wait(1)
    assert tiles(ann) == []
    assert status(ben).startswith("No rematch for Ann.")
    assert [str(tile.state) for tile in tiles(ben)] == ["No rematch for Ann."]


@pytest.mark.parametrize("stage", ["lobby", "table", "end"])
def test_no_action_crashes_a_table_with_friends(party, stage):
    random = Random(stage)
    for _visit in range(3):
        friends = party("person,remote,remote" if stage == "lobby" else "person,remote", "quick")
        if stage == "end":
            resigned(friends)
        for _press in range(40):
            tab = random.choice(friends.tabs)
            if str(tab.screen.route) != f"friends:{friends.code}":
                tab.go(f"friends:{friends.code}")
            tab.perform(random.choice(actions_of(tab.screen.actors, random, "game")))
            if tab.app.question and random.random() < 0.3:
                tab.press("yes")
            tab.wait(0.5)
            assert not tab.app.crash
