"""A player of an earlier release finds all that they had. That release's own code wrote each sample."""

import json
from datetime import date

import pytest

import red7core as r7
from red7core.screens import routes
from red7core.storage.kinds import PROGRESS, SETTINGS
from red7core.storage.results import load_results
from tests.screens.importing import paste
from tests.storage.devices import SAMPLES, sample

DAY = date(2026, 12, 21)
RELEASES = ["574690a", "7f97e76"]


def arrive(new_tab, release, how):
    """A tab that has the release's storage, or has imported its backup."""
    if how == "storage":
        return new_tab(storage=sample(f"storage-{release}.json"), day=DAY)
    paste(tab := new_tab(day=DAY), (SAMPLES / f"backup-{release}.json").read_text("utf-8"))
    return tab


@pytest.mark.parametrize("how", ["storage", "backup"])
@pytest.mark.parametrize("release", RELEASES)
def test_every_game_lesson_and_setting_opens(new_tab, release, how):
    old, tab = sample(f"storage-{release}.json").items, arrive(new_tab, release, how)
    entries = [json.loads(text) for key, text in old.items() if key.startswith("red7.games.")]
    tab.reload()
    store = tab.app.store
    assert tab.app.archive.current() == r7.loads(old["red7.game"])
    for kind in (SETTINGS, PROGRESS):
        assert kind.to_data(kind.load(store)).items() >= json.loads(old[kind.key]).items()
    assert list(store.aside().values()) == [text for key, text in old.items() if ".aside." in key]
    assert not store.out_of_date

    tab.go(routes.Learn())
    done = {lesson for row in tab.screen.rows for lesson in row.done}
    assert done == set(json.loads(old["red7.progress"])["lessons"])
    tab.go(routes.Calendar())
    assert tab.screen.calendar.puzzle_streak.now == 2
    tab.go(routes.History())
    games = tab.screen.games
    assert sorted((saved.record, saved.watched) for saved in games) == sorted(
        (entry["record"], entry.get("watched", False)) for entry in entries
    )
    assert [score.wins for score in tab.screen.running_scores] == [{"Ben": 1, "Zoë": 0}]
    for saved in games:
        tab.go(routes.Replay(saved.identity))
        assert r7.dumps(tab.screen.game) == saved.record


@pytest.mark.parametrize("how", ["storage", "backup"])
def test_the_rating_stars_achievements_and_daily_score_are_as_they_were(new_tab, how):
    tab = arrive(new_tab, "7f97e76", how)
    old = json.loads(sample("storage-7f97e76.json").items["red7.results"])["results"]
    assert json.loads(json.dumps([result._asdict() for result in load_results(tab.app.store)])) == old
    tab.go(routes.Progress())
    assert [value for value, _label, _change in tab.screen.figures] == ["939", "1/21", "7/21"]
    assert tab.screen.rungs[-1].hollow == (True, False, True)
    tab.go(routes.Calendar())
    assert (tab.screen.calendar.best.day, tab.screen.calendar.best.result.margin) == (DAY, 50)


@pytest.mark.parametrize("how", ["storage", "backup"])
def test_games_from_before_there_were_results_earn_theirs(new_tab, how):
    tab = arrive(new_tab, "574690a", how)
    tab.go(routes.Progress())
    assert [value for value, _label, _change in tab.screen.figures][:2] == ["880", "1/21"]
