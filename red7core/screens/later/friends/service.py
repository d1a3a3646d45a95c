"""Keeps the tables going, whichever screen is on show: it listens, plays the bots and checks games."""

from __future__ import annotations

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial

from ....display.friends import is_offered_a_rematch
from ....display.lobby import table_details, table_face, table_name, table_state
from ....online.status import Wait
from ....online.table import OnlineTable
from ....online.tables import Surroundings, Tables
from ....storage.formats import timestamp
from ... import routes
from ...app import App
from ...friends import Tile
from ...tasks import Task, last_of
from .alerts import Alerts
from .browser import OnlineBrowser

# All in seconds.
_LONG_ABSENCE = 10
"""After so long out of sight, a phone may have cut the sockets without closing them."""
_LIVE = 180
"""A table at which nothing has happened for so long is no longer being played live."""


class Service:
    """The device's tables, on the browser's sockets and clocks."""

    def __init__(self, app: App, browser: OnlineBrowser) -> None:
        self._app, self.browser = app, browser
        self.alerts = Alerts(app, browser)
        self._state: object = None
        self._jobs: dict[str, tuple[object, Task]] = {}
        """By topic: the point in the game that this device is working on, and the work."""
        self._news: dict[str, tuple[int, float]] = {}
        """By topic: how many facts the table has, and when the last of them came."""
        self._hidden_at = browser.clocks.date()
        self._catching_up = Task(app, lasting=True)
        world = Surroundings(
            app.store,
            browser.ciphers,
            curve=browser.curve,
            dial=lambda relay: browser.dial(relay, self._quietly),
            file=lambda game, seat: app.archive.add(game, seat).identity,
            changed=self._changed,
            clocks=browser.clocks,
            random_bytes=browser.random_bytes,
        )
        self.tables = Tables(world, app.site.relays)
        browser.listen(network_changed=self._wake, shown_or_hidden=self._shown_or_hidden)
        Task(app, lasting=True).start(self._tick)

    def tiles(self) -> list[Tile]:
        """The tables for the home screen, those that wait for the player first."""
        listed = [table for table in self.tables.by_topic.values() if self._is_listed(table)]
        listed.sort(key=lambda table: (table.waiting is not Wait.YOU, -table.mailbox.last_active))
        return [self._tile(table) for table in listed]

    def is_live(self, table: OnlineTable) -> bool:
        """Whether something has happened at a table in the last few minutes, or the page has just opened."""
        count, now = len(table.ledger.entries), self.browser.clocks.steady()
        known, since = self._news.get(table.ticket.topic, (None, now))
        if count != known:
            self._news[table.ticket.topic] = count, now
        return count != known or now < since + _LIVE

    def _is_listed(self, table: OnlineTable) -> bool:
        offer = table.rematch()
        unanswered = offer and is_offered_a_rematch(table) and not self.tables.find(offer[1])
        return bool(unanswered) or not self.tables.sent(table) or not (table.left or table.ticket.end_seen)

    def _tile(self, table: OnlineTable) -> Tile:
        heard = timestamp(datetime.fromtimestamp(min(table.mailbox.last_active, 2**33), UTC))
        when = self._app.browser.local_time(table.seating.began.time if table.seating else heard)
        which = table_face(table), table_name(table), table_details(table, when)
        return Tile(table.ticket.code, *which, table_state(table, self.tables), table.waiting is Wait.YOU)

    # Events. Most change nothing that is on show, so the page is drawn only when `_changed` finds a reason.

    @contextmanager
    def _quietly(self) -> Iterator[None]:
        try:
            yield
        except Exception:
            with self._app.guard():
                raise

    async def _tick(self) -> None:
        while True:
            with self._quietly():
                self.tables.tick()
            await asyncio.sleep(1)

    def _wake(self) -> None:
        with self._quietly():
            self.tables.wake()

    def _shown_or_hidden(self) -> None:
        now = self.browser.clocks.date()  # The steady clock may stand still while the device sleeps.
        if self.browser.is_hidden():
            self._hidden_at = now
        elif abs(now - self._hidden_at) > _LONG_ABSENCE:
            self._wake()
        with self._quietly():
            self._changed()

    def _changed(self) -> None:
        tables = list(self.tables.by_topic.values())
        state = [self._state_of(table) for table in tables]
        if state != self._state:
            self._state = state
            self.browser.show_sent(sent=all(map(self.tables.sent, tables)))
            # Later, since many messages may come at once, and a screen may be in the middle of a move.
            self._catching_up.start(self._catch_up)
        route = self._app.screen.route
        shown = self.tables.find(route.code) if isinstance(route, routes.Friends) else None
        self.alerts.keep_awake(on=bool(shown and not shown.ticket.ended and self.is_live(shown)))

    def _state_of(self, table: OnlineTable) -> object:
        tables, topic = self.tables, table.ticket.topic
        heard = tables.connected(table), tables.up_to_date(table), tables.network.searched(topic)
        game = len(table.ledger.entries), table.ticket, table.waiting, table.trouble, self.is_live(table)
        return game, heard, tables.sent(table), tables.refusal(table)

    async def _catch_up(self) -> None:
        tables = self.tables.by_topic
        self.alerts.follow([table for table in tables.values() if table.waiting is Wait.YOU])
        for topic, table in tables.items():
            if not (table.tree and self.tables.up_to_date(table)):
                continue
            work = (
                self._play_bot if table.bot_to_move else self._check if table.waiting is Wait.CHECK else None
            )
            point, task = self._jobs.get(topic, (None, Task(self._app, lasting=True)))
            if work and not (task.running and point == (work, table.tree.now.mark)):
                self._jobs[topic] = (work, table.tree.now.mark), task
                task.start(partial(work, table))

    # Long jobs

    async def _play_bot(self, table: OnlineTable) -> None:
        assert table.tree
        clock, mark = self.browser.clocks.steady, table.tree.now.mark
        due = clock() + self._app.preferences.pause
        moves = await last_of(self._app, table.thinking())
        if not self.browser.is_hidden():  # There, timers are slow.
            await asyncio.sleep(due - clock())
        if table.bot_to_move and table.tree.now.mark == mark:
            table.play(moves)

    async def _check(self, table: OnlineTable) -> None:
        await last_of(self._app, table.checking())
