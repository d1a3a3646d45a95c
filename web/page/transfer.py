"""Games on their way in and out: links, records, files and pasted text."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable

from red7core import Game, dumps, loads
from red7core.display.questions import Question
from red7core.message import Text, _
from red7core.play.seating import seated
from red7core.storage.links import Invitation, deal_link, record_link
from red7core.storage.merging import continues
from red7core.storage.saved import SavedGame

from . import browser, parts
from .actions import action
from .app import App
from .dom import by_id, show, write
from .notices import toast
from .router import close_dialog

_REPLACE_GAME = Question(
    _("Start this game?"),
    _("You have a different game under way. It will stay in History, where you can resume it."),
    _("Start the new game"),
    _("Keep my game"),
)
_PLAY_ON = Question(
    _("Play on from this record?"),
    _("It is one of your games, played further. Its turns will be added to yours."),
    _("Play on"),
    _("Keep my game"),
)
_running: set[asyncio.Task[None]] = set()
"""asyncio holds its tasks only weakly."""


class Transfer:
    """Answers the buttons that import, export and share, on any screen."""

    def __init__(self, app: App) -> None:
        self._app = app

    def receive(self, game: Game) -> None:
        """Open a record. A finished game is only watched, and an unfinished one replaces nothing unasked."""
        app, game = self._app, seated(game)
        received, copies = SavedGame.of(game), app.archive.own_copies(game)
        further = next((copy for copy in copies if continues(copy, received)), None)
        if game.winners or (further and further.winners):
            app.on_go(f"replay:{app.archive.watch(game)}")
        elif not further and any(continues(received, copy) for copy in copies):
            app.ask(_PLAY_ON, lambda: app.play(game))
        else:
            self._offer(game, lambda current: further is not None and dumps(current) == further.record)

    def invite(self, invitation: Invitation) -> None:
        """Start the game that a deal's link asks for, unless it is under way already."""
        self._offer(invitation.accept(), lambda current: invitation.matches(current.setup))

    def share(self, link: str, text: Text = "") -> None:
        """Pass on a link to this page. With a text, a phone offers its apps; otherwise both are copied.

        Call it while the tap is being handled: Safari allows neither later.
        """
        address = browser.public_address()
        whole = f"{text}\n{address + link if address else ''}".strip() if text else address + link
        if text and browser.offer_to_apps(whole):
            return
        copying = browser.copy(whole)

        async def report() -> None:
            if not await copying:
                by_id("link-text").value = whole
                self._app.open("link")
                by_id("link-text").select()
                return
            close_dialog()
            if text:
                toast(_("Copied."))
            else:
                toast(_("Link copied.") if address else _("Copied. Your friend can paste it into Import."))

        self._start(report)

    @action("share")
    def on_share(self, link: str) -> None:
        self.share(link)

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
        copying = browser.copy(by_id("export-text").value)

        async def report() -> None:
            closed = _("The clipboard is closed: copy the text above.")
            write("export-status", _("Copied.") if await copying else closed)

        self._start(report)

    @action("download-record")
    def on_download_record(self, _argument: str) -> None:
        browser.download("red7-game.txt", by_id("export-text").value)

    @action("export-latest")
    def on_export_latest(self, _argument: str) -> None:
        """Download the game on show or the last one saved; but everything, if more is at stake."""
        archive = self._app.archive
        game = self._app.screen.game or archive.current()
        record = dumps(game) if game else ""
        if record and not archive.has_other_unsaved():
            browser.download("red7-game.txt", record)
        else:
            self.on_export_all("")

    @action("download-aside")
    def on_download_aside(self, key: str) -> None:
        store = self._app.store
        browser.download("red7-unreadable.txt", store.aside().get(key) or store.last_set_aside)

    @action("export-all")
    def on_export_all(self, _argument: str) -> None:
        async def export() -> None:
            await parts.ready()
            from .backups import export_all

            await export_all(self._app)

        self._start(export)

    @action("import-text")
    def on_import_text(self, _argument: str) -> None:
        self._import(by_id("import-text").value)

    @action("import-file")
    def on_import_file(self, _argument: str) -> None:
        files = by_id("import-file").files
        if files.length:  # Not the file's own truth: an empty one is false.
            file = files.item(0)
            by_id("import-file").value = ""  # So that the same file, once mended, can be chosen again.
            self._import(file)

    @action("dismiss-job")
    def on_dismiss_job(self, _argument: str) -> None:
        show("job", False)
        by_id(f"{self._app.screen.section}-title").focus()

    @action("offer-watched")
    def on_offer_watched(self, identity: str) -> None:
        from .watching import offer

        offer(self._app, identity)

    @action("keep-watched")
    def on_keep_watched(self, choice: str) -> None:
        from .watching import keep

        keep(self._app, choice)

    def _import(self, source: object) -> None:
        async def read() -> None:
            await parts.ready()
            from .backups import import_from

            wanted = await import_from(self._app, source)
            if isinstance(wanted, Game):
                self.receive(wanted)
            elif wanted:
                self.invite(wanted)

        write("import-status", _("Reading…"))
        self._start(read)

    def _offer(self, game: Game, is_the_same: Callable[[Game], bool]) -> None:
        app = self._app
        current = app.archive.current_entry()
        if not current or current.winners:
            app.play(game)
        elif is_the_same(current.replayed()):
            app.play(game if game.setup.started else current.replayed())
        else:
            app.ask(_REPLACE_GAME, lambda: app.play(game))

    def _start(self, work: Callable[[], Awaitable[None]]) -> None:
        """Run work to its end. Unlike a screen's task, nothing that the player does next cancels it."""

        async def guarded() -> None:
            with self._app.guard():
                await work()

        task = asyncio.ensure_future(guarded())
        _running.add(task)
        task.add_done_callback(_running.discard)
