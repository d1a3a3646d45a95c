"""The way to games between devices. Their code is loaded only for somebody who has chosen to play one."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from ..display.portraits import Portrait
from ..errors import Red7Error
from ..message import Text, _
from ..storage.kinds import TICKETS
from .tasks import Task

if TYPE_CHECKING:
    from .app import App
    from .later.friends.service import Service


class Tile(NamedTuple):
    """A table on the home screen."""

    code: str
    friend: Portrait | None
    name: Text
    details: Text
    state: Text
    due: bool
    """It is the player's turn."""


class OnlinePlay:
    """Starts the page's one service for tables with friends."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.service: Service | None = None
        self._starting = Task(app, lasting=True)

    @property
    def tiles(self) -> list[Tile]:
        """The player's tables, those that wait for them first."""
        return self.service.tiles() if self.service else []

    async def started(self) -> Service:
        """The service. It contacts the relays once it has a table."""
        if not self._app.site.relays:
            raise Red7Error(_("This site has no games between devices."))
        await self._app.load_rest()
        from .later.friends.service import Service

        browser = await self._app.browser.go_online()
        self.service = self.service or Service(self._app, browser)
        return self.service

    def refresh(self) -> None:
        """Keep the stored tables going. Another tab or a backup may have added to them."""

        async def start() -> None:
            await self.started()

        if self.service:
            self.service.tables.storage_changed()
        elif self._app.site.relays and TICKETS.names(self._app.store) and not self._starting.running:
            self._starting.start(start)
