"""Links, imports, backups, History and replays, and what the page says about its storage."""

import json
from dataclasses import replace
from datetime import timedelta

import pytest

import red7core as r7
from red7core.display.history import labels
from red7core.display.prompt import Control
from red7core.screens import routes
from red7core.storage.kinds import INTERRUPTED, PROGRESS
from red7core.storage.links import record_link
from red7core.storage.results import load_results
from red7core.storage.settings import Progress
from tests.progress.games import dealt
from tests.screens.importing import backup, choose_file, paste
from tests.storage.devices import SAMPLES, Storage, sample
from tests.tables import finished, table, texts

RECORD = (SAMPLES / "record-1.txt").read_text("utf-8")
MY_GAME = "?seed=11&bot=moth&pace=instant"


def resign(tab):
    tab.press("resign")
    tab.press("yes")


def test_a_friends_unfinished_game_says_that_it_earns_nothing_and_earns_nothing(new_tab):
    *earlier, end = finished(seed=5).history()
    you = end.winners[0]
    ahead = next(game for game in reversed(earlier) if game.to_move == you and not game.turn.moves)
    players = dealt(levels=["moth" if seat != you else None for seat in range(2)]).setup.players
    friends = replace(ahead, setup=replace(ahead.setup, players=players, started="2026-01-01T00:00:00Z"))
    tab = new_tab("?pace=instant" + record_link(friends))
    assert "earns no rating" in tab.banners[0]
    tab.reload()
    assert str(tab.screen.display.badge) == "Not counted"
    tab.play_to_the_end()
    assert (load_results(tab.app.store), tab.screen.new_stars) == ([], [])
    assert "does not count" in str(tab.screen.note)


def test_my_game_sent_back_with_a_friends_hint_is_still_mine(new_tab):
    tab = new_tab(MY_GAME)
    tab.take_turn()
    mine = tab.screen.game
    paste(tab, record_link(replace(mine, assisted=True)))
    assert (tab.app.question, tab.screen.game, tab.app.archive.counts) == (None, mine, True)


@pytest.mark.parametrize("answer", ["yes", "close"])
def test_my_game_played_further_asks_before_it_stops_counting(new_tab, answer):
    tab = new_tab(MY_GAME)
    paste(tab, r7.dumps(tab.screen.game.play("end")))
    assert "no longer count" in str(tab.app.question.text)
    tab.press(answer)
    assert (tab.app.archive.counts, len(tab.app.archive.games())) == (answer == "close", 1)


def test_a_game_that_cannot_be_saved_still_counts_after_a_change_of_language(new_tab):
    (storage := Storage()).full = True
    tab = new_tab(MY_GAME, storage=storage)
    tab.take_turn()
    game = tab.screen.game
    tab.press("language", "de")
    tab.reload()
    assert (tab.screen.game, tab.app.archive.counts, tab.banners) == (game, True, [])


def test_a_friends_ending_of_my_game_is_only_watched_until_i_keep_or_claim_it(new_tab):
    tab = new_tab(MY_GAME)
    mine, before = tab.screen.game, dict(tab.browser.storage.items)
    paste(tab, f"I gave up, sorry: <https://example.org/{record_link(mine.resign(0))}>.")
    tab.reload()
    assert (tab.phase, tab.browser.storage.items) == ("replay", before)

    tab.press("offer-watched")
    tab.press("keep-watched")
    kept = tab.screen.route
    tab.go(routes.History())
    assert ([saved.watched for saved in tab.screen.games], tab.screen.tallies) == ([True, False], {})

    tab.go(kept)
    tab.press("claim-game")
    tab.go(routes.History())
    assert (len(tab.screen.games), tab.screen.tallies["moth"][0].played) == (1, 1)


def test_a_game_between_people_is_claimed_by_its_seat(new_tab):
    tab = new_tab(record_link(dealt(levels=(None, None)).resign(0)))
    claims = tab.screen.controller.keeping.claims
    assert [str(label) for label, _action in claims][1:] == [
        "I played as Player 2",
        "We played it on one device",
    ]
    tab.perform(claims[1][1])
    assert [saved.seats for saved in tab.app.archive.games()] == [(1,)]


def test_a_game_from_a_link_leads_to_its_review_which_leaves_nothing_behind(new_tab):
    tab = new_tab(record_link(game := dealt(rules="quick").play("end")))
    tab.press("review")
    assert (tab.phase, tab.screen.game, tab.browser.storage.items) == ("review", game, {})


def test_a_record_with_no_seed_is_replayed_and_played_on_to_its_end(new_tab):
    game = r7.loads((SAMPLES / "record-2.txt").read_text("utf-8"))
    tab = new_tab("?pace=instant" + record_link(game))
    assert "a guess" in tab.banners[0]
    for _step in range(tab.screen.controller.replay.last):
        tab.key("ArrowRight")
    assert tab.screen.controller.replay.frame.game == game
    tab.key("PageUp")
    tab.press("play-on")
    tab.reload()
    assert tab.play_to_the_end().setup.shuffles[0] == game.setup.shuffles[0]
    tab.press("play-again")
    assert (tab.screen.game.setup.shuffles, load_results(tab.app.store)) == ((), [])


def test_playing_on_from_the_last_turn_adds_no_second_win_between_people(tab_with):
    tab = tab_with(dealt(levels=(None, None), rules="quick").play("end"))
    tab.go(routes.Replay(tab.app.archive.games()[0].identity))
    tab.press("play-on")
    tab.play_to_the_end()
    tab.go(routes.History())
    assert [score.played for score in tab.screen.running_scores] == [1]
    assert [[str(label) for label in labels(saved)][1:] for saved in tab.screen.games] == [
        ["Not counted"],
        [],
    ]


def test_a_reload_in_the_middle_of_a_turn_keeps_a_card_that_was_seen(tab_with):
    tab = tab_with(table("R3 V2 | G1", "V1 | Y7", rules="actions", deck="G6 Y1"))
    tab.type("+r3 >y1")
    tab.reload()
    assert texts(each.card for each in tab.screen.display.scene.holder.hand) == {"V2", "G6"}
    assert texts(tab.screen.game.moves) == {"+R3"}
    assert Control.TAKE_BACK not in tab.screen.display.prompt.offered


def test_a_tab_closed_while_a_bot_thinks_resumes_in_the_next(new_tab):
    tab = new_tab("?seed=11&bot=moth&pace=relaxed")
    tab.take_turn()
    left = tab.screen.game
    assert tab.phase == "waiting"
    tab.close()
    tab = new_tab(MY_GAME, storage=tab.browser.storage)
    resumed = tab.screen.game
    assert (resumed.setup, tab.app.question) == (left.setup, None)
    assert resumed.moves[: len(left.moves)] == left.moves != resumed.moves


def test_a_game_that_a_link_has_replaced_is_resumed_from_history(new_tab):
    mine = (first := new_tab(MY_GAME)).screen.game
    tab = new_tab("?seed=8&pace=instant", storage=first.browser.storage)
    tab.press("yes")
    assert tab.screen.game.setup.seed == 8
    tab.go(routes.History())
    tab.perform(tab.screen.choices(tab.screen.games[-1])[0].action)
    assert r7.loads(tab.browser.storage.items["red7.game"]) == tab.screen.game == mine


def test_the_browser_is_asked_to_keep_a_solved_puzzle_but_not_a_first_look(new_tab):
    tab, asked = new_tab("?puzzle=easy-1", opened=False), []

    async def keep_storage():
        asked.append(True)

    tab.browser.keep_storage = keep_storage
    tab.open()
    assert asked == []
    tab.do(lambda: PROGRESS.save(tab.app.store, Progress(puzzles=frozenset(["easy-1"]))))
    assert asked == [True]


def test_a_replay_steps_shows_all_hands_keeps_its_place_and_plays_on(tab_with):
    game = finished(seed=5)
    tab = tab_with(game)
    tab.go(routes.History())
    tab.perform(tab.screen.choices(tab.screen.games[0])[1].action)
    record = tab.browser.storage.items["red7.game"]
    tab.key("PageDown")
    tab.press("all-hands")
    tab.key("ArrowLeft")
    tab.reload()
    assert "the round with" in tab.prompt
    assert tab.screen.controller.all_hands
    tab.press("play-on")
    assert (tab.phase, tab.browser.storage.items["red7.game"]) == ("replay", record)

    tab.key("ArrowRight")
    tab.press("play-on")
    second = next(each for each in game.history() if each.table.round == 2)
    assert tab.screen.game.moves[: len(second.moves)] == second.moves
    assert (tab.screen.game.assisted, tab.app.archive.playing.handed_over) == (True, True)


@pytest.mark.parametrize(
    ("data", "size", "cause"),
    [
        (RECORD.replace(">V3", ">V9", 1).encode(), None, "Line 10: 'v9' is not a card"),
        (b'{"red7": "backup", "games": ' + b"[" * 20_000, None, "damaged"),
        (b"", None, "nothing to import"),
        (b"", 10**9, "too large"),
    ],
    ids=["a bad card", "endless nesting", "empty", "large"],
)
def test_a_bad_file_names_its_fault_in_the_dialog(new_tab, data, size, cause):
    choose_file(tab := new_tab(), data, size)
    assert (tab.app.dialog, cause in str(tab.app.receiving.status)) == ("import", True)


def test_a_record_from_notepad_is_watched_and_a_pasted_link_is_followed(new_tab):
    choose_file(tab := new_tab(), RECORD.replace("\n", "\r\n").encode("utf-16"))
    assert (tab.phase, tab.app.dialog, tab.app.archive.games()) == ("replay", "", [])
    paste(tab, "Beat this: https://example.org/?daily=2026-01-30&beat=19.")
    assert (tab.screen.route, tab.screen.figures[0][0]) == (routes.Daily("2026-01-30"), "+19")
    assert tab.app.receiving.pasted == ""


def test_an_import_fills_history_and_leaves_a_game_to_resume(new_tab):
    paste(tab := new_tab(), backup(23))
    tab.wait(1)
    assert (tab.banners, len(tab.screen.games), tab.screen.has_more) == (["Imported 23 games."], 20, True)
    tab.press("more")
    tab.press("delete", tab.screen.games[-1].identity)
    tab.press("yes")
    tab.reload()
    assert (len(tab.screen.games), len(load_results(tab.app.store))) == (22, 22)
    assert tab.app.archive.current().setup.seed == 22


def test_an_import_at_the_table_leaves_the_game_on_show(new_tab):
    game = (tab := new_tab(MY_GAME)).screen.game
    paste(tab, backup(3))
    assert (tab.screen.game, tab.app.dialog, len(tab.app.archive.games())) == (game, "", 4)


def test_an_import_that_was_stopped_says_so_until_that_is_dismissed(new_tab, monkeypatch):
    tab, frames = new_tab(), iter(range(100))

    async def next_frame():
        if next(frames) == 8:
            await tab.loop.create_future()  # The page is closed here.

    monkeypatch.setattr("red7core.screens.tasks._SLICE", -1)
    tab.browser.next_frame = next_frame
    paste(tab, backup(20))
    for _visit in range(2):
        tab.reload()
        tab.go(routes.Start())
        assert f"stopped at game {len(tab.app.archive.games())} of 20" in tab.banners[0]
    tab.press("dismiss")
    tab.reload()
    assert tab.banners == []


def test_an_import_that_goes_on_in_another_tab_is_not_called_stopped(new_tab):
    tab = new_tab(storage=(storage := Storage({INTERRUPTED: "3/20"})))
    storage.items[INTERRUPTED] = "4/20"
    tab.hear_of_other_tabs()
    assert (tab.banners, storage.items[INTERRUPTED]) == ([], "4/20")


def test_with_full_storage_an_import_says_so_and_the_export_rescues_every_game(new_tab):
    (storage := Storage()).full = True
    tab = new_tab("?seed=1&pace=instant", storage=storage)
    tab.press("export-latest")
    assert r7.loads(tab.browser.downloads[-1][1]).setup.seed == 1
    paste(tab, "https://example.org/?seed=2")
    tab.press("yes")
    paste(tab, backup(5))
    assert tab.banners[-1].startswith("No games were imported. 5 games were left out")
    tab.press("export-latest")
    rescued = json.loads(tab.browser.downloads[-1][1])["games"]
    assert sorted(r7.loads(record).setup.seed for record in rescued) == [1, 2]


def test_a_backup_with_seats_is_said_to_be_private(new_tab):
    tab = new_tab()
    tab.press("export-all")
    assert tab.banners == []
    tab.browser.storage.items |= sample("online-storage-1.json").items
    tab.press("export-all")
    assert "Keep this backup to yourself" in tab.banners[0]


@pytest.mark.parametrize("answer", ["export-all", "dismiss"])
def test_a_backup_is_offered_at_home_until_it_is_answered(new_tab, answer):
    paste(tab := new_tab(), backup(12))
    tab.press("dismiss")
    tab.go(routes.Start())
    assert "Keep a copy?" in tab.banners[0]
    tab.go(routes.Game())
    assert tab.banners == []
    tab.go(routes.Start())
    tab.press(answer)
    tab.browser.day += timedelta(30)
    tab.reload()
    assert tab.banners == []


def test_safaris_warning_waits_for_a_pause_and_stays_until_it_is_dismissed(new_tab):
    storage = Storage()

    def play_a_game():
        tab = new_tab(MY_GAME, storage=storage, opened=False)
        tab.browser.is_safari, tab.browser.keeps_storage = True, False
        tab.open()
        assert tab.banners == []
        resign(tab)
        tab.wait(10)
        tab.go(routes.Start())
        return tab

    assert "seven days" in play_a_game().banners[0]
    tab = play_a_game()
    assert "seven days" in tab.banners[0]
    tab.press("dismiss")
    assert play_a_game().banners == []


def test_an_unreadable_save_is_kept_aside_and_offered(new_tab):
    tab = new_tab(storage=Storage({"red7.game": (save := "Red7 record 1\nSeed: x\n")}))
    assert "Line 2" in tab.banners[0]
    tab.perform(tab.app.notices.banners[0].action)
    tab.go(routes.History())
    tab.press("download-aside", *tab.screen.aside)
    assert [text for _name, text in tab.browser.downloads] == [save, save]
    tab.press("delete-aside", *tab.screen.aside)
    tab.press("yes")
    assert tab.screen.aside == []


def test_a_tab_that_meets_newer_data_says_so_once_and_offers_to_reload(new_tab):
    tab = new_tab()
    tab.browser.storage.items["red7.results.7"] = '{"version": 2}'
    tab.hear_of_other_tabs()
    tab.go(routes.Progress())
    assert ["newer version" in text for text in tab.banners] == [True]
    tab.perform(tab.app.notices.banners[0].action)
    assert tab.browser.reloads == 1


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("?players=9", "2 to 4 players"),
        ("#record=1.abc", "damaged"),
        ("?puzzle=odd-1", "odd"),
        ("?seed=8", ""),
    ],
)
def test_a_link_never_replaces_a_game_unasked(new_tab, link, cause):
    storage = new_tab(MY_GAME).browser.storage
    record = storage.items["red7.game"]
    tab = new_tab(link, storage=storage)
    assert (tab.phase, storage.items["red7.game"]) == ("your-turn", record)
    assert cause in tab.banners[0] if cause else tab.app.question


def test_links_give_a_friend_the_same_deal_and_the_same_record(new_tab):
    tab = new_tab("?seed=4&players=3&rules=advanced&bot=easy,owl&pace=instant")
    tab.press("copy-deal")
    tab.press("export")
    tab.press("copy-record-link")
    for link in tab.browser.copied:
        friend = new_tab(link)
        friend.wait(5)
        assert friend.screen.game.position() == tab.screen.game.position()
    assert len(tab.browser.copied) == 2


def test_a_question_is_withdrawn_when_another_tab_makes_the_turn(new_tab):
    tab = new_tab(MY_GAME)
    other = new_tab("?pace=instant", storage=tab.browser.storage)
    other.press("resign")
    tab.take_turn()
    other.hear_of_other_tabs()
    assert (other.app.question, other.screen.game) == (None, tab.screen.game)


def test_a_tab_that_was_not_told_catches_up_when_it_tries_to_move(new_tab):
    tab = new_tab(MY_GAME)
    other = new_tab("?pace=instant", storage=tab.browser.storage)
    tab.take_turn()
    other.type("end")
    assert "Another tab moved first" in str(other.app.notices.toasted)
    assert other.screen.game == tab.screen.game
