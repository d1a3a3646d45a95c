"""Two tabs take turns at random, with quotas, late events and kills. Nothing finished is lost or doubled.

One tab is of this version. The other is of a newer one, which writes every format with a higher number.
"""

from collections import deque
from contextlib import contextmanager, nullcontext
from datetime import UTC, datetime, timedelta
from itertools import count
from random import Random

import pytest

from red7core.jobs import finish
from red7core.storage.archive import Archive
from red7core.storage.kinds import GAMES, KINDS, PROGRESS
from red7core.storage.results import load_results
from red7core.storage.settings import Progress
from red7core.storage.start_up import start_up
from red7core.storage.store import Store
from tests.storage.devices import Storage, new_game, visit


class KilledError(BaseException):
    """The page was closed in the middle of whatever it was doing."""


class TabStorage(Storage):
    """A tab's own copy of the storage, as Chromium keeps it: other tabs' writes reach it later."""

    def __init__(self, browser):
        super().__init__(browser.items)
        self.browser, self.news, self.writes_left = browser, deque(), None

    def set(self, key, value):
        size = sum(len(text) for name, text in self.items.items() if name != key) + len(value)
        if size > self.browser.room and len(value) > len(self.items.get(key, "")):
            raise OSError("full")
        self._write(key, value)

    def remove(self, key):
        self._write(key, None)

    def _write(self, key, value):
        if self.writes_left == 0:
            raise KilledError
        self.writes_left = self.writes_left and self.writes_left - 1
        for items in self.items, self.browser.items:
            items.update({key: value}) if value else items.pop(key, None)
        # This write is the later one, so what is still on its way here for the same key no longer applies.
        self.browser.overwritten |= {(key, writer) for name, _value, writer in self.news if name == key}
        self.news = deque(each for each in self.news if each[0] != key)
        for tab in self.browser.tabs:
            if tab.storage is not self:
                tab.storage.news.append((key, value, self))


@contextmanager
def newer_version():
    for kind in KINDS:
        kind.version += 1
    try:
        yield
    finally:
        for kind in KINDS:
            kind.version -= 1


class Browser:
    def __init__(self, random, versions):
        self.random, self.items, self.room, self.tabs = random, {}, float("inf"), []
        self.overwritten = set()
        """Each key that a tab wrote before it had heard of a write there, and whose write that was."""
        self.finished, self.lessons = {}, set()
        """What the player was shown as saved: each finished record with its key, and each lesson."""
        self.seeds, self._moments = count(), count()
        for version in versions:
            self.tabs.append(Tab(self, version))

    def now(self):
        return datetime(2026, 1, 1, tzinfo=UTC) + timedelta(seconds=next(self._moments))


class Tab:
    def __init__(self, browser, version):
        self.browser, self.version = browser, version
        self._open()

    def _open(self):
        self.storage = TabStorage(self.browser)
        self.archive = Archive(Store(self.storage), Store(Storage()), self.browser.now)
        self.game, self.started, self.finished, self.lessons = None, False, {}, set()

    def do(self, step):
        with self.version():
            try:
                if not self.started:
                    self.started = True
                    finish(start_up(self.archive))
                step()
            except KilledError:
                self._open()
        if self.archive.store.saving:  # Otherwise a banner says that nothing is being saved.
            self.browser.finished |= self.finished
            self.browser.lessons |= self.lessons

    def deal(self):
        self.game = self.archive.open(new_game(next(self.browser.seeds)))

    def resume(self):
        self.game = self.archive.resume()

    def move(self):
        if self.game and not self.game.winners:
            self.game = self.archive.save(self.game.play("end"))

    def finish(self):
        if self.game and not self.game.winners:
            self.game = self.archive.save(self.game.resign(self.browser.random.randrange(2)))
            if self.game.winners:
                self.finished[self.archive.playing.record] = GAMES.prefix + self.archive.identity

    def learn(self):
        lesson = f"lesson-{next(self.browser.seeds)}"
        PROGRESS.save(self.archive.store, Progress(lessons=frozenset([lesson])))
        self.lessons.add(lesson)

    def hear(self):
        if self.storage.news:
            key, value, _writer = self.storage.news.popleft()
            self.storage.items.update({key: value}) if value else self.storage.items.pop(key, None)
            self.archive.store.changed_elsewhere(key)
            self.game = self.archive.changed_elsewhere() or self.game
            self.archive.current_entry()  # As the home screen does.

    def hear_all(self):
        while self.storage.news:
            self.hear()

    def use_the_room(self):
        self.hear_all()
        self.archive.store.changed_elsewhere("another site's key")

    def be_doomed(self):
        self.storage.writes_left = self.browser.random.randrange(5)


def play(seed, versions):
    random = Random(seed)
    browser = Browser(random, versions)
    for _step in range(60):
        tab = random.choice(browser.tabs)
        steps = [tab.deal, tab.resume, tab.move, tab.finish, tab.learn, tab.hear, tab.hear_all, tab.be_doomed]
        tab.do(random.choices(steps, weights=[3, 2, 3, 3, 1, 2, 5, 1])[0])
        if random.random() < 0.1:
            used = sum(map(len, browser.items.values()))
            browser.room = random.choice([float("inf"), used + random.randrange(600)])
    browser.room = float("inf")
    for _round in range(5):
        for tab in browser.tabs:
            tab.do(tab.use_the_room)
    assert not any(tab.storage.news for tab in browser.tabs), "The tabs do not fight for ever."
    return browser


def check(seed, versions):
    browser = play(seed, versions)
    with versions[-1]():
        archive = visit(Storage(browser.items))
        games, results = archive.games(), load_results(archive.store)
        lessons = PROGRESS.load(archive.store).lessons
    # Of two writes to one key at the same moment, the first comes back only if its tab lives to hear of it.
    living = [tab.storage for tab in browser.tabs]
    excused = {key for key, writer in browser.overwritten if writer not in living}
    records = [saved.record for saved in games]
    assert {record for record, key in browser.finished.items() if key not in excused} <= set(records)
    assert browser.lessons <= lessons or PROGRESS.key in excused
    for saved in games:
        copies = [other for other in games if other.setup_text == saved.setup_text]
        assert sum(other.story()[: len(saved.story())] == saved.story() for other in copies) == 1
    seeds = [str(result.seed) for result in results]
    assert len(seeds) == len(set(seeds))
    assert {saved.dealt_from for saved in games if saved.winners} <= set(seeds)
    assert not archive.store.aside()
    return len(browser.finished)


@pytest.mark.parametrize("other", [nullcontext, newer_version], ids=["same version", "newer version"])
def test_nothing_finished_is_lost_or_doubled(other):
    assert sum(check(seed, [nullcontext, other]) for seed in range(30)) > 60
