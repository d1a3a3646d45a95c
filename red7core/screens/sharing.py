"""Games on their way out: links, and the record of the game on show."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..game import Game
from ..message import Text, _
from ..record import dumps
from ..storage.links import deal_link, record_link
from .tasks import Task

if TYPE_CHECKING:
    from .app import App

RECORD_FILE = "red7-game.txt"


class Sharing:
    """Answers the buttons that share and export, on any screen."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._task = Task(app, lasting=True)
        self.uncopied = ""
        """What the `link` dialog shows, for the player to copy by hand."""
        self.status: Text = ""
        """What the `export` dialog says of the last copy."""

    @property
    def record(self) -> str:
        """What the `export` dialog shows. It gives away every hand, so it is empty once that is closed."""
        return dumps(game) if (game := self._exported) else ""

    def share(self, link: str, text: Text = "") -> None:
        """Pass on a link to this page. With a text, a phone offers its apps; otherwise both are copied.

        Call it while the tap is being handled: Safari allows neither later.
        """
        app, address = self._app, self._app.site.address
        whole = f"{text}\n{address + link if address else ''}".strip() if text else address + link
        offering = app.browser.offer_to_apps(whole) if text else None
        copying = None if offering else app.browser.copy(whole)

        async def report() -> None:
            if offering and await offering:
                return
            if not await (copying or app.browser.copy(whole)):
                self.uncopied = whole
                app.on_open("link")
                return
            app.on_close()
            if text:
                app.notices.toast(_("Copied."))
            else:
                pasting = _("Copied. Your friend can paste it into Import.")
                app.notices.toast(_("Link copied.") if address else pasting)

        self._task.start(report)

    def on_share(self, link: str) -> None:
        self.share(link)

    def on_copy_deal(self) -> None:
        if game := self._app.screen.game:
            self.share(deal_link(game))

    def on_export(self) -> None:
        if self._app.screen.game:
            self.status = ""
            self._app.on_open("export")

    def on_copy_record_link(self) -> None:
        if game := self._exported:
            self.share(record_link(game))

    def on_copy_record(self) -> None:
        async def report() -> None:
            self.status = (
                _("Copied.") if await copying else _("The clipboard is closed: copy the text above.")
            )

        if self.record:
            copying = self._app.browser.copy(self.record)
            self._task.start(report)

    def on_download_record(self) -> None:
        if self.record:
            self._app.browser.download(RECORD_FILE, self.record)

    @property
    def _exported(self) -> Game | None:
        return self._app.screen.game if self._app.dialog == "export" else None
