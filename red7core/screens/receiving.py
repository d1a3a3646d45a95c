"""Games on their way in, from a link, a file or pasted text."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from ..display.questions import Question
from ..errors import Red7Error
from ..game import Game
from ..message import Text, _
from ..play.seating import seated
from ..progress.results import opponents_in
from ..storage.links import Invitation
from ..storage.merging import continues
from ..storage.saved import SavedGame
from ..text import decode
from . import routes
from .actions import Fields, Files
from .browser import Link
from .tasks import Task

if TYPE_CHECKING:
    from .app import App

_REPLACE_GAME = Question(
    _("Start this game?"),
    _("You have a different game under way. It will stay in History, where you can resume it."),
    _("Start the new game"),
    _("Keep my game"),
)
_PLAY_ON = Question(
    _("Play on from this record?"),
    _("It is one of your games, played further. If you take its turns, the game will no longer count."),
    _("Play on"),
    _("Keep my game"),
)
_TAKEN_UP = _("This game was begun elsewhere, so it earns no rating or stars here.")


class Receiving:
    """Opens what arrives. A finished game is only watched, and nothing replaces a game under way unasked."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.pasted = ""
        """The text in the `import` dialog, until it has been taken in."""
        self.status: Text = ""
        """What that dialog says of it."""
        self._reading = Task(app, lasting=True)

    def receive(self, wanted: Game | Invitation) -> None:
        """Open a record, or start the game that a deal's link asks for."""
        if isinstance(wanted, Invitation):
            self._accept(wanted)
            return
        app, game = self._app, seated(wanted)
        received, copies = SavedGame.of(game), app.archive.own_copies(game)
        further = next((copy for copy in copies if continues(copy, received)), None)
        if game.winners or (further and further.winners):
            app.on_go(routes.Replay(app.archive.watch(game)))
        elif further:  # The record adds no turn, so nothing of it is taken: not a friend's hint either.
            self._in_place_of_current(lambda: app.on_go(routes.Game(further.identity)), further.identity)
        elif any(continues(received, copy) for copy in copies):
            app.ask(_PLAY_ON, lambda: self._take_up(game))
        else:
            self._in_place_of_current(lambda: self._take_up(game))

    def on_import_text(self, fields: Fields) -> None:
        async def pasted() -> str:
            return self.pasted

        self.pasted = fields.get("text", "")
        self._import(pasted)

    def on_import_file(self, files: Files) -> None:
        async def read() -> str:
            from ..storage.backup import check_size

            check_size(files[0].size)
            return decode(await files[0].read())

        if files:
            self._import(read)

    def _accept(self, invitation: Invitation) -> None:
        current = self._app.archive.current()
        if current and not current.winners and invitation.matches(current.setup):
            self._app.on_go(routes.Game())
        else:
            self._in_place_of_current(lambda: self._app.play(invitation.accept()))

    def _take_up(self, game: Game) -> None:
        """Play on from a record. Nobody can tell who made its turns, so they earn nothing."""
        self._app.play(game, handed_over=bool(game.moves))
        if game.moves and opponents_in(game):
            self._app.notices.warn(_TAKEN_UP)

    def _in_place_of_current(self, start: Callable[[], None], identity: str = "") -> None:
        current = self._app.archive.current_entry()
        if current and not current.winners and current.identity != identity:
            self._app.ask(_REPLACE_GAME, start)
        else:
            start()

    def _import(self, text: Callable[[], Awaitable[str]]) -> None:
        async def take_in() -> None:
            self.status = ""
            try:
                self._open(await text())
                self.pasted = ""
            except Red7Error as error:
                if self._app.dialog != "import":
                    raise
                self.status = error.message

        self.status = _("Reading…")
        self._reading.start(take_in)

    def _open(self, text: str) -> None:
        from ..storage.incoming import Backup, PageLink, read_incoming
        from .arrival import follow

        app, found = self._app, read_incoming(text)
        if isinstance(found, Backup):
            app.backups.restore(found.json)
            if app.dialog == "import":
                app.on_close()
                if app.screen.section != "table":
                    app.go(routes.History())
        elif isinstance(found, PageLink):
            follow(app, Link(*found))
        else:
            self.receive(found)
