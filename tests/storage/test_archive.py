import json
from dataclasses import replace

import pytest

import red7core as r7
from red7core.language.players import Roster
from red7core.play.form import chosen_game
from red7core.play.seating import deal, seat_players, seated
from red7core.storage.kinds import MIRROR, PROGRESS, SETTINGS
from red7core.storage.results import load_results
from red7core.storage.settings import Progress, Settings
from red7core.storage.statistics import RunningScore, Tally, running_scores, tallies
from tests.storage.devices import Storage, lengths, new_game, tab, visit


def test_a_game_that_is_left_for_another_stays_in_the_list():
    archive = tab()
    first = archive.save(archive.open(new_game(1)).play("end"))
    second = archive.open(new_game(2))
    assert archive.current() == second
    assert archive.load(first.setup.started) == first


def test_the_slower_of_two_tabs_follows_the_faster():
    storage = Storage()
    one, two = tab(storage), tab(storage)
    game = one.open(new_game())
    assert two.resume() == game
    theirs = one.save(game.play("end"))
    assert two.save(game.play(game.legal_moves()[0]).play("end")) == theirs
    assert storage.items[MIRROR] == r7.dumps(theirs)


def test_two_tabs_that_write_at_the_same_instant_both_keep_their_turn():
    storage = Storage()
    one, two = tab(storage), tab(storage)
    game = one.open(new_game())
    two.resume()
    before = dict(storage.items)
    one.save(game.play("end"))
    storage.items = before  # The second tab has not yet seen the first one's write.
    kept = two.save(game.play(game.legal_moves()[0]).play("end"))
    assert one.changed_elsewhere() == kept
    assert lengths(one) == [1, 2]


def test_two_tabs_on_different_games_keep_both():
    storage = Storage()
    one, two = tab(storage), tab(storage)
    first, second = one.open(new_game(1)), two.open(new_game(2))
    one.save(first.play("end"))
    two.save(second.play("end").play("end"))
    assert lengths(tab(storage)) == [1, 2]


def test_an_undo_is_saved_without_leaving_a_copy():
    archive = tab()
    game = archive.open(new_game())
    archive.save(game.play("end"))
    archive.save(replace(game, assisted=True))
    assert lengths(archive) == [0]


def test_full_storage_keeps_the_game_in_memory_and_catches_up():
    storage = Storage()
    archive = tab(storage)
    game = archive.open(new_game())
    storage.full = True
    game = archive.save(game.play("end"))
    assert (archive.store.saving, archive.current()) == (False, game)
    storage.full = False
    game = archive.save(game.play("end"))
    assert (archive.store.saving, tab(storage).current()) == (True, game)


@pytest.mark.parametrize("moved_on", [False, True])
def test_a_tab_that_could_not_save_does_not_overwrite_one_that_could(moved_on):
    storage = Storage()
    one, two = tab(storage), tab(storage)
    game = one.open(new_game())
    two.resume()
    storage.full = True
    unsaved = one.save(game.play("end"))
    other_game = one.open(new_game(2)) if moved_on else None
    storage.full = False
    theirs = two.save(game.play(game.legal_moves()[0]).play("end"))
    one.save(other_game or unsaved)
    one.store.changed_elsewhere(MIRROR)
    assert tab(storage).load(game.setup.started) == theirs
    assert lengths(tab(storage)) == [0] * moved_on + [1, 2]


def test_deleting_a_game_makes_room_for_what_was_waiting():
    storage = Storage()
    archive = tab(storage)
    old, game = archive.open(new_game(1)), archive.open(new_game(2))
    storage.full = True
    game = archive.save(game.play("end"))
    storage.full = False
    archive.delete(old.setup.started)
    assert tab(storage).current() == game


@pytest.mark.parametrize("key", [MIRROR, SETTINGS.key, "red7.progress", "red7.games.x"])
@pytest.mark.parametrize(
    "text", ["Red7 record\n", '{"version": 0}', '{"version": 1, "theme": 5', "[" * 99999]
)
def test_what_cannot_be_read_is_set_aside(key, text):
    storage = Storage({key: text})
    archive = tab(storage)
    archive.open(new_game())
    SETTINGS.save(archive.store, Settings())
    PROGRESS.save(archive.store, Progress())
    assert len(archive.games()) == 1
    assert list(tab(storage).store.aside().values()) == [text]
    assert archive.store.trouble


def test_an_unreadable_save_is_not_overwritten_while_there_is_no_room_for_its_copy():
    text = "Red7 record\n" + "#" * 5000
    storage = Storage({MIRROR: text})
    storage.full = True
    archive = tab(storage)
    game = archive.open(new_game())
    archive.save(game.play("end"))
    assert storage.items[MIRROR] == text


def test_importing_never_replaces_a_different_game_and_never_doubles_one():
    archive = tab()
    game = archive.open(new_game())
    further, other = game.play("end"), game.play(game.legal_moves()[0]).play("end")
    for imported in (further, game, further, other, other):
        archive.add(imported)
    assert lengths(archive) == [1, 2]
    assert archive.current() == further


def test_a_record_from_a_program_seats_one_person_against_bots():
    game = tab(Storage({MIRROR: r7.dumps(r7.Game.new(3, seed=1))})).resume()
    assert [player.level for player in game.setup.players] == [None, "medium", "medium"]


def test_statistics_count_finished_games_against_bots():
    archive = tab()
    for game in (new_game(1).resign(0), replace(new_game(2).resign(1), assisted=True), new_game(3)):
        archive.add(game)
    archive.add(deal(r7.Rules(), seat_players([None, None])).resign(0))
    assert tallies(archive.games()) == [Tally("standard", "moth", played=2, won=1, assisted=1)]


def test_importing_a_copy_keeps_the_notes_and_the_assisted_mark_of_both():
    archive = tab()
    game = archive.open(new_game())
    archive.save(replace(game.play("end"), assisted=True))
    annotated = r7.loads(r7.dumps(game.play("end")).replace(": end", ": end # too soon"))
    assert archive.add(annotated).replayed().moves[0].note == "too soon"
    longer = archive.add(game.play("end").play("end")).replayed()
    assert (len(longer.moves), longer.moves[0].note, longer.assisted) == (2, "too soon", True)


def test_a_tab_resumes_its_own_game_whichever_was_saved_last():
    storage = Storage()
    one, two = tab(storage), tab(storage)
    first = one.open(new_game(1))
    two.open(new_game(2))
    assert tab(storage).resume(one.identity) == first == one.current()
    assert tab(storage).resume("gone") is None


def test_a_save_after_a_turn_reads_only_a_few_keys_and_replays_nothing(monkeypatch):
    storage = Storage()
    archive = tab(storage)
    game, storage.reads = archive.open(new_game()), 0
    monkeypatch.setattr(r7.Game, "begin", None)
    archive.save(game.play("end"))
    assert storage.reads <= 6


@pytest.mark.parametrize("written", [0, 2], ids=["an earlier turn", "a later turn"])
def test_a_program_may_write_the_current_game_alone(written):
    storage = Storage()
    archive = tab(storage)
    game = archive.open(new_game())
    archive.save(game.play("end"))
    storage.items[MIRROR] = r7.dumps(wanted := game.play_all(["end"] * written))
    assert visit(storage).resume() == wanted == visit(storage).resume()
    assert lengths(tab(storage)) == ([2] if written else [0, 1])


@pytest.mark.parametrize("writes", range(5))
def test_a_save_that_is_cut_short_doubles_no_game_and_loses_no_result(writes):
    archive = tab(storage := Storage())
    game, states = archive.open(new_game()), [dict(storage.items)]
    for name in ("set", "remove"):
        write = getattr(storage, name)
        setattr(
            storage, name, lambda *given, write=write: (write(*given), states.append(dict(storage.items)))
        )
    archive.save(ended := game.play("end").resign(0))
    later = visit(left := Storage(states[writes + 1]))
    assert (lengths(later), len(load_results(later.store)), left.items[MIRROR]) == ([1], 1, r7.dumps(ended))


def test_a_game_that_the_first_release_dated_anew_is_listed_once():
    archive = tab(storage := Storage())
    game = archive.open(new_game())
    archive.save(game.resign(0))
    other_ending = game.play("end").resign(1)
    archive.add(replace(other_ending, setup=replace(game.setup, started="2026-02-02T00:00:00.000Z")))
    archive.add(other_ending)
    assert [saved.started for saved in visit(storage).games()] == [game.setup.started] * 2


def test_a_program_s_game_is_kept_before_another_replaces_it():
    storage = Storage()
    archive = tab(storage)
    game = archive.open(new_game())
    storage.items[MIRROR] = r7.dumps(r7.Game.new(seed=1).play_all(["end", "end"]))
    archive.save(game.play("end"))
    assert lengths(tab(storage)) == [1, 2]


def test_watching_the_end_of_my_game_changes_nothing_of_mine():
    storage, session = Storage(), Storage()
    archive = tab(storage, session)
    mine = archive.save(archive.open(new_game()).play("end"))
    before, theirs = dict(storage.items), mine.play("end").resign(0)
    watched = tab(storage, session).find(archive.watch(theirs))  # As after a reload.
    assert storage.items == before
    assert watched.replayed() == theirs
    assert Roster(watched.players, watched.you).names == ("Player 1", "Moth")

    archive.keep(watched.identity)
    assert (archive.current(), lengths(archive), tallies(archive.games())) == (mine, [1, 2], [])
    assert archive.resume(archive.watch(theirs)) is None

    assert archive.add(theirs).you == 0  # It is claimed.
    assert (lengths(archive), tallies(archive.games())[0].played) == ([2], 1)


def test_my_own_finished_record_opens_as_mine():
    archive = tab()
    game = archive.save(archive.open(new_game()).resign(0))
    assert archive.watch(game) == archive.identity


def test_the_same_undated_record_is_one_game_however_often_it_is_opened():
    archive, game = tab(), new_game().play("end")
    assert archive.open(game) == archive.open(game)
    assert archive.add(game.resign(0)) == archive.add(game.resign(0))
    assert lengths(archive) == [1, 1]


def test_what_another_page_clears_is_saved_again_and_flagged():
    storage = Storage()
    archive = tab(storage)
    archive.open(new_game(1))
    archive.open(new_game(2))
    PROGRESS.save(archive.store, Progress(offered=True))
    before = dict(storage.items)
    storage.items.clear()
    archive.store.changed_elsewhere(None)
    assert (storage.items, archive.store.erased) == (before, True)


@pytest.mark.parametrize("by_us", [False, True])
def test_an_open_game_that_vanishes_is_saved_again_unless_the_player_deleted_it(by_us):
    storage = Storage()
    archive = tab(storage)
    game = archive.open(new_game())
    if by_us:
        tab(storage).delete(archive.identity)
        tab(storage).delete("another")
    else:
        storage.items.clear()
    assert archive.changed_elsewhere() is None
    assert (tab(storage).current(), archive.store.erased) == ((None, False) if by_us else (game, True))


def test_a_list_that_is_told_of_changes_reads_only_those():
    storage = Storage()
    writer, reader = tab(storage), tab(storage)
    for seed in range(20):
        writer.open(new_game(seed))
    reader.games()
    writer.open(new_game(99))
    storage.reads = 0
    reader.store.changed_elsewhere(f"red7.games.{writer.identity}")
    assert len(reader.games()) == 21
    assert storage.reads <= 2


def test_the_running_score_follows_people_across_seats_and_devices():
    def won_by(seat, *names):
        return deal(r7.Rules(), seat_players([None, None], names)).resign(1 - seat)

    archive = tab()
    archive.open(won_by(0, "Ann", "Bo"))
    archive.add(won_by(1, "bo", "Ann"), seat=1)
    archive.add(won_by(1, "Ann", "Bo"), seat=0)
    archive.keep(archive.watch(won_by(1, "Ann", "Bo")))
    archive.add(won_by(0, "", "Cy"), seat=0)
    archive.add(won_by(1, "Cy", ""), seat=1)
    assert running_scores(archive.games()) == [
        RunningScore(3, {"Ann": 2, "Bo": 1}),
        RunningScore(2, {"You": 2, "Cy": 0}),
    ]


def test_a_game_that_an_older_tab_set_aside_comes_back():
    storage = Storage()
    archive = tab(storage)
    game = archive.open(deal(r7.Rules(), seat_players([None, "fox"])))
    storage.items = {"red7.aside.1": storage.items[f"red7.games.{archive.identity}"], "red7.aside.2": "?"}
    later = visit(storage)
    assert (later.load(archive.identity), list(later.store.aside())) == (game, ["red7.aside.2"])


def test_a_bad_setting_falls_back_alone():
    stored = {"version": 1, "theme": "sepia", "pace": "fast", "sound": "no", "order": [], "new": 1}
    assert SETTINGS.load(tab(Storage({SETTINGS.key: json.dumps(stored)})).store) == Settings(pace="fast")


def test_people_may_take_the_names_that_a_program_gives():
    fields = {"players": "2", "rules": "standard", "seat0": "person", "seat1": "person"}
    storage = Storage()
    game = tab(storage).open(chosen_game(fields | {"name0": "Player A", "name1": "Player B"}))
    assert game.setup.people == tab(storage).resume().setup.people == seated(game).setup.people == [0, 1]


@pytest.mark.parametrize(
    ("levels", "typed", "names"),
    [
        ([None] * 3, ["Ann 3", "Ann", "Ann"], ["Ann 3", "Ann", "Ann 2"]),
        ([None] * 3, ["Ann", "ann", "Ann 2"], ["Ann", "ann 3", "Ann 2"]),
        ([None, None], ["", "Player 1"], ["Player 1 2", "Player 1"]),
        (["fox", None, "fox"], ["", "Fox", ""], ["Fox 2", "Fox", "Fox 3"]),
        ([None, "medium"], [], ["You", "Frog"]),
        ([None, None], ["x" * 100] * 2, ["x" * 100, "x" * 98 + " 2"]),
    ],
)
def test_no_two_players_share_a_name(levels, typed, names):
    assert [player.name for player in seat_players(levels, typed)] == names
