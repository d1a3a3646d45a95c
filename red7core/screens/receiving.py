"""Games on their way in, from a link, a file or pasted text."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ..display.questions import Question
from ..game import Game
from ..message import _
from ..play.seating import seated
from ..record import dumps
from ..storage.links import Invitation
from ..storage.merging import continues
from ..storage.saved import SavedGame
from . import routes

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
    _("It is one of your games, played further. Its turns will be added to yours."),
    _("Play on"),
    _("Keep my game"),
)


class Receiving:
    """Opens what arrives. A finished game is only watched, and nothing replaces a game under way unasked."""

    def __init__(self, app: App) -> None:
        self._app = app

    def receive(self, wanted: Game | Invitation) -> None:
        """Open a record, or start the game that a deal's link asks for."""
        if isinstance(wanted, Invitation):
            self._offer(wanted.accept(), lambda current: wanted.matches(current.setup))
            return
        app, game = self._app, seated(wanted)
        received, copies = SavedGame.of(game), app.archive.own_copies(game)
        further = next((copy for copy in copies if continues(copy, received)), None)
        if game.winners or (further and further.winners):
            app.on_go(routes.Replay(app.archive.watch(game)))
        elif not further and any(continues(received, copy) for copy in copies):
            app.ask(_PLAY_ON, lambda: app.play(game))
        else:
            self._offer(game, lambda current: further is not None and dumps(current) == further.record)

    def _offer(self, game: Game, is_the_same: Callable[[Game], bool]) -> None:
        app = self._app
        current = app.archive.current_entry()
        if not current or current.winners:
            app.play(game)
        elif is_the_same(current.replayed()):
            app.play(game if game.setup.started else current.replayed())
        else:
            app.ask(_REPLACE_GAME, lambda: app.play(game))
