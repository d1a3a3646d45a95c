import json
from dataclasses import replace
from datetime import date

import pytest

import red7core as r7
from red7core.coach.review import reviewing
from red7core.jobs import finish
from red7core.progress.reports import Mistake, Report, Tries
from red7core.setup import Player
from red7core.storage.kinds import REPORTS, TRIES
from red7core.storage.reports import keep_report, note_try, positions_in, unreported
from red7core.storage.store import Store
from tests.storage.devices import backup_of, restore, sample, tab
from tests.tables import table

TODAY = date(2027, 3, 5)
YOU, OTTER = Player("You"), Player("Otter", "otter")


def thrown_away(started="2027-03-01T12:00:00Z", players=(YOU, OTTER), moves=("end",)):
    """A won game that seat 0 gave up."""
    setup = table("R7 I2 | ", "V3 | O5", rules="quick").setup
    return r7.Game.begin(replace(setup, players=players, started=started)).play_all(moves)


def reported(*games):
    archive = tab()
    for game in games:
        archive.add(game)
    for saved in unreported(archive):
        keep_report(archive.store, saved, finish(reviewing(saved.replayed(), 0)), TODAY)
    return archive


def test_a_game_that_was_never_reviewed_gets_one_report():
    archive = reported(thrown_away())
    (report,) = REPORTS.load_all(archive.store).values()
    assert (report.accuracy, report.mistakes) == (0.001, (Mistake(0, "folding-early", 100),))
    assert unreported(archive) == []


def test_only_a_finished_game_of_the_players_own_is_reported():
    archive = tab()
    archive.add(thrown_away(moves=()))
    archive.add(thrown_away("2027-03-02T12:00:00Z", players=(YOU, Player("Bo"))))
    archive.watch(thrown_away("2027-03-03T12:00:00Z"))
    assert unreported(archive) == []


def test_a_game_with_hints_has_mistakes_but_no_accuracy_and_resigning_is_no_mistake_to_practise():
    resigned = thrown_away("2027-03-02T12:00:00Z", moves=()).resign(0)
    helped, given_up = REPORTS.load_all(
        reported(replace(thrown_away(), assisted=True), resigned).store
    ).values()
    assert (helped.accuracy, len(helped.mistakes), given_up.mistakes) == (None, 1, ())


@pytest.mark.parametrize("started", ["2027-25-01T12:00:00Z", "2031-01-01T12:00:00Z", "0000-01-01T00:00:00Z"])
def test_a_game_from_a_wrong_clock_counts_as_played_today(started):
    assert [each.made for each in positions_in(reported(thrown_away(started)))] == [TODAY]


def test_a_deleted_games_report_stays_but_its_mistakes_cannot_come_back():
    archive = reported(thrown_away())
    archive.delete(archive.games()[0].identity)
    assert (len(REPORTS.load_all(archive.store)), positions_in(archive)) == (1, [])


def test_backups_carry_reports_and_tries_and_merge_without_doubling():
    here, there = reported(thrown_away()), reported(thrown_away())
    (position,) = positions_in(here)
    note_try(here.store, position.game, 0, date(2027, 3, 2), right=False)
    note_try(there.store, position.game, 0, TODAY, right=True)
    for _ in range(2):
        restore(there, backup_of(here))
    restore(fresh := tab(), backup_of(there))
    both = Tries(right=frozenset([TODAY]), wrong=frozenset([date(2027, 3, 2)]))
    assert positions_in(there) == positions_in(fresh) == [position._replace(tries=both)]
    assert unreported(fresh) == []


def test_the_first_format_opens():
    store = Store(sample("reports-1.json"))
    mistakes = (Mistake(4, "spending", 7), Mistake(31, None, 3))
    assert [*REPORTS.load_all(store).values()] == [
        Report("2027-03-01T10:00:00Z", date(2027, 3, 1), 0.7312, mistakes)
    ]
    assert [*TRIES.load_all(store).values()] == [Tries({date(2027, 3, 3)}, {date(2027, 3, 2)})]


@pytest.mark.parametrize(
    "field",
    [{"accuracy": 7}, {"accuracy": float("nan")}, {"mistakes": [{"move": 0, "theme": None, "loss": 0}]}],
)
def test_a_report_that_no_review_could_give_is_damage(field):
    with pytest.raises(r7.Red7Error):
        REPORTS.loads(json.dumps({"version": 1, "started": "", "day": "2027-03-01", "accuracy": 1} | field))
