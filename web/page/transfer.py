"""Games on their way in and out: files, pasted text and links."""

from __future__ import annotations

from collections.abc import Awaitable, Callable

from red7core import Game, Red7Error, dumps, loads
from red7core.jobs import finish
from red7core.language.english import plural
from red7core.play.seating import seated
from red7core.storage.archive import CURRENT
from red7core.storage.links import deal_link, read_record_link, record_link
from red7core.text import decode

from . import browser
from .actions import action
from .app import App
from .dom import by_id, write
from .notices import toast
from .router import close_dialog, dialog_on_show
from .tasks import Task, last_of


class Transfer:
    """Answers the buttons that import, export and share."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._task = Task(app.guard)

    def receive(self, game: Game) -> None:
        """Add a game to the list, then replay it if it is over, and else play on."""
        game = seated(game)
        if game.winners:
            self._app.on_go(f"replay:{self._app.archive.watch(game)}")
        else:
            self._app.play(game)

    def share(self, link: str, _text: object = "") -> None:
        """Copy a link to this page, or show it if the clipboard is closed."""

        async def copy() -> None:
            if await browser.copy(browser.home() + link):
                close_dialog()
                toast("Link copied.")
            else:
                by_id("link-text").value = browser.home() + link
                self._app.open("link")
                by_id("link-text").select()

        self._task.start(copy)

    @action("copy-deal")
    def on_copy_deal(self, _argument: str) -> None:
        if game := self._app.screen.game:
            self.share(deal_link(game))

    @action("export")
    def on_export(self, _argument: str) -> None:
        if game := self._app.screen.game:
            by_id("export-text").value = dumps(game)
            write("export-status", "")
            self._app.open("export")

    @action("copy-record-link")
    def on_copy_record_link(self, _argument: str) -> None:
        self.share(record_link(loads(by_id("export-text").value)))

    @action("copy-record")
    def on_copy_record(self, _argument: str) -> None:
        async def copy() -> None:
            copied = await browser.copy(by_id("export-text").value)
            write("export-status", "Copied." if copied else "The clipboard is closed: copy the text above.")

        self._task.start(copy)

    @action("download-record")
    def on_download_record(self, _argument: str) -> None:
        browser.download("red7-game.txt", by_id("export-text").value)

    @action("export-latest")
    def on_export_latest(self, _argument: str) -> None:
        """Download the game on show, or else the last one saved, or else everything."""
        game = self._app.screen.game
        if record := dumps(game) if game else self._app.store.get(CURRENT):
            browser.download("red7-game.txt", record)
        else:
            self.on_export_all("")

    @action("export-all")
    def on_export_all(self, _argument: str) -> None:
        from red7core.storage.backup import exporting

        browser.download("red7-backup.json", finish(exporting(self._app.archive)).text)

    @action("download-aside")
    def on_download_aside(self, key: str) -> None:
        aside = self._app.store.aside()
        browser.download("red7-unreadable.txt", aside.get(key) or self._app.store.last_set_aside)

    @action("import-text")
    def on_import_text(self, _argument: str) -> None:
        async def pasted() -> str:
            return by_id("import-text").value

        self._task.start(lambda: self._import(pasted))

    @action("import-file")
    def on_import_file(self, _argument: str) -> None:
        from red7core.storage.backup import check_size

        file = by_id("import-file").files.item(0)
        if not file:
            return

        async def opened() -> str:
            by_id("import-file").value = ""  # So that the same file, once mended, can be chosen again.
            check_size(file.size)
            return decode((await file.arrayBuffer()).to_bytes())

        self._task.start(lambda: self._import(opened))

    async def _import(self, read: Callable[[], Awaitable[str]]) -> None:
        from red7core.storage.backup import importing

        write("import-status", "Reading…")
        try:
            text = await read()
            if text.lstrip().startswith("{"):
                count = (await last_of(importing(self._app.archive, text))).added
                self._app.preferences.reload()
                self._app.on_go("history")
                toast(f"Imported {plural(count, 'game')}.")
            else:
                self.receive(read_record_link(text) or loads(text))
        except Red7Error as error:
            if not dialog_on_show():
                raise
            write("import-status", str(error))
        else:
            write("import-status", "")
            by_id("import-text").value = ""
