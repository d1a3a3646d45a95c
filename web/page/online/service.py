"""Keeps the player's tables going, whichever screen is on show: it listens, deals and plays the bots."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from js import document, window
from pyodide.ffi import create_proxy

from red7core import Red7Error
from red7core.display.friends import YOUR_TURN, rematch_offer, tab_badge, table_name, waiting_for
from red7core.message import Text, _
from red7core.online.status import Wait
from red7core.online.table import OnlineTable
from red7core.online.tables import Surroundings, Tables

from .. import parts
from ..app import App
from ..dom import button, by_id, make, set_attributes
from ..host import HOST
from ..tasks import Task, last_of

if TYPE_CHECKING:
    from js import Element, Event

_LONG_ABSENCE = 10
"""The seconds out of sight after which a phone may have cut the sockets without closing them."""
_services: list[Service] = []


async def connect(app: App) -> Service:
    """The page's one service. It contacts the relays once it has a table."""
    if not HOST.relays:
        raise Red7Error(_("This site has no games between devices."))
    await parts.script("nostr.bundle.js")
    if not _services:
        _services.append(Service(app))
    return _services[0]


def running() -> Service | None:
    """The service, if it has started."""
    return _services[0] if _services else None


class Service:
    """The device's tables, with the browser's sockets, clock and storage."""

    def __init__(self, app: App) -> None:
        from .wire import NostrCiphers, RelaySocket

        self._app = app
        self.watcher: Callable[[], None] | None = None
        """The screen on show sets this, to hear of changes."""
        self._shown: object = None
        self._rows: list[tuple[str, Text, Text]] = []
        self._follow_up = Task(app.guard)
        self._bots: dict[str, tuple[int, Task]] = {}
        """By topic: the task of the bot that is thinking, and the length of the game that it thinks about."""
        self._hidden_at = time.time()
        world = Surroundings(
            app.store,
            NostrCiphers(),
            dial=lambda relay: RelaySocket(relay, app.guard),
            file=lambda game, seat: app.archive.add(game, seat).identity,
            changed=self._changed,
        )
        self.tables = Tables(world, HOST.relays)
        listener = create_proxy(self._on_event)
        for kind in ("online", "offline", "storage", "visibilitychange"):
            window.addEventListener(kind, listener)
        self._tick()

    def _show_tables(self) -> None:
        """List the tables on the home screen, and say in the tab's title where it is the player's turn."""
        listed = [table for table in self.tables.by_topic.values() if self._is_listed(table)]
        due = [table for table in listed if table.waiting is Wait.YOU]
        self._app.set_badge(tab_badge(due))
        listed.sort(key=lambda table: (table not in due, -table.mailbox.last_active))
        rows = [(table.ticket.code, table_name(table), self._state_of(table)) for table in listed]
        if rows != self._rows:
            self._rows = rows
            by_id("home-tables").replaceChildren(*(_tile(*row) for row in rows))

    def _is_listed(self, table: OnlineTable) -> bool:
        offer = table.rematch()
        unanswered = offer and rematch_offer(table) and not self.tables.find(offer[1])
        return bool(unanswered) or not (table.left or table.ticket.end_seen)

    def _state_of(self, table: OnlineTable) -> Text:
        return rematch_offer(table) or waiting_for(table, connected=self.tables.connected(table)).heading

    def _tick(self) -> None:
        asyncio.get_event_loop().call_later(1, self._tick)
        with self._app.guard():
            self.tables.tick()

    def _on_event(self, event: Event) -> None:
        with self._app.guard():
            if event.type == "storage":
                self.tables.storage_changed()
            elif event.type == "visibilitychange" and document.hidden:
                self._hidden_at = time.time()
            elif event.type != "visibilitychange" or time.time() - self._hidden_at > _LONG_ABSENCE:
                self.tables.wake()

    def _changed(self) -> None:
        # Later, since many messages may come at once, and a screen may be in the middle of a move.
        if not self._follow_up.running:
            self._follow_up.start(self._catch_up)

    async def _catch_up(self) -> None:
        tables = self.tables
        for topic, table in tables.by_topic.items():
            if table.bot_to_move and tables.up_to_date(table) and table.course:
                length, task = self._bots.get(topic, (0, Task(self._app.guard)))
                if length != len(table.course.stages) or not task.running:
                    self._bots[topic] = len(table.course.stages), task
                    task.start(partial(self._play_bot, table))
        state = [
            (len(each.ledger.entries), each.ticket, each.trouble, tables.connected(each), tables.sent(each))
            for each in tables.by_topic.values()
        ]
        if state != self._shown:
            self._shown = state
            set_attributes(document.body, data_sent=all(sent for *_rest, sent in state))
            if self.watcher:
                self.watcher()
            self._show_tables()

    async def _play_bot(self, table: OnlineTable) -> None:
        assert table.course
        began, stage = time.monotonic(), table.course.now
        moves = await last_of(table.thinking())
        if not document.hidden:
            await asyncio.sleep(self._app.preferences.pause - (time.monotonic() - began))
        if table.bot_to_move and table.course.now.mark == stage.mark:
            table.play(moves)


def _tile(code: str, name: Text, state: Text) -> Element:
    tile = button("", "go", f"friends:{code}", "friends-table")
    note = make("span", "pill gold", state) if state == YOUR_TURN else make("small", "", state)
    tile.append(make("strong", "", name), " ", note)
    return tile
