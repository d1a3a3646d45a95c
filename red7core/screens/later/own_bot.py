"""Opening a bot that the player wrote, seating it, and seeing why it failed."""

from __future__ import annotations

import asyncio
import json
from base64 import b64encode
from collections.abc import Awaitable, Callable
from contextlib import suppress
from enum import StrEnum, auto

from ...errors import IllegalMoveError, Red7Error
from ...game import Game
from ...message import Text, _
from ...moves import Move, notation
from ...opponents import OWN_BOT
from ...own_bot.session import BotFailedError, Failure, Session
from ...play.own_bot import name_at_table, named
from ...play.seating import deal, seat_players
from ...rules import parse_rules
from .. import routes
from ..actions import Fields, Files
from ..app import App
from ..screen import Screen
from ..tasks import Task

_MOST_MEGABYTES = 20
_CAUSES = {
    Failure.RAISED: _("Your bot raised an error."),
    Failure.ILLEGAL: _("Your bot chose a move that cannot be played."),
    Failure.LATE: _("Your bot ran out of time."),
    Failure.STOPPED: _("The Python that runs your bot has stopped."),
}


class Part(StrEnum):
    """What the player does in the bot's game."""

    PLAY = auto()
    WATCH = auto()


class OwnBotScreen(Screen):
    """The files, the table to seat the bot at, and any game that has stopped at the bot's turn."""

    section = "own-bot"
    title = _("Your own bot")

    def __init__(self, app: App, route: routes.OwnBot) -> None:
        super().__init__(app, route)
        game = app.archive.resume(app.archive.identity) if route.waiting else None
        self._waiting = game if game and not game.winners else None
        self._opening = Task(app)
        self.session = _session_of(app)
        self.status: Text = ""

    @property
    def game(self) -> Game | None:
        """The game that waits for the bot."""
        return self._waiting

    @property
    def fields(self) -> Fields:
        """The form's values."""
        return self.session.table | {"bot": self.session.chosen, "seconds": str(self.session.seconds)}

    @property
    def cause(self) -> Text:
        """What went wrong last, if anything has."""
        return _CAUSES[self.session.failure.failure] if self.session.failure else ""

    @property
    def about_game(self) -> Text:
        """What has become of the game that waits."""
        game = self._waiting
        return _("The game is kept, and waits for {name}.", name=game.names[game.to_move]) if game else ""

    @property
    def shows_example(self) -> bool:
        """Whether the player has yet to write a bot, as far as we can tell."""
        return not (self.session.bots or self.session.failure or self._waiting or self.app.site.serves_bot)

    def enter(self) -> None:
        if self.app.site.single_file:
            self.status = _("The single file cannot run a bot of your own. Use a copy on a website.")
        elif not self.session.bots and not self.session.failure:
            self.on_reload_bot()

    def on_open_bot(self, files: Files) -> None:
        if sum(file.size for file in files) > _MOST_MEGABYTES * 10**6:
            raise Red7Error(_("A bot's files may take up to {number} MB.", number=_MOST_MEGABYTES))

        async def read_and_open() -> None:
            await self.session.open({file.name: b64encode(await file.read()).decode() for file in files})

        if files:
            self._open(read_and_open)

    def on_reload_bot(self) -> None:
        if self.app.site.serves_bot:
            self._open(lambda: _open_served(self.app))

    def on_choose(self, fields: Fields) -> None:
        fields = self.fields | fields
        self.session.table = {name: fields[name] for name in self.session.table}
        self.session.chosen, self.session.seconds = fields["bot"], int(fields["seconds"])

    def on_seat_bot(self, part: Part) -> None:
        if not self.session.bots:
            return
        levels = [None, OWN_BOT] if part is Part.PLAY else [OWN_BOT]
        levels += [self.session.table["opponent"]] * (int(self.session.table["players"]) - len(levels))
        self.session.failure = None
        players = named(seat_players(levels), self.session.chosen)
        self.app.play(deal(parse_rules(self.session.table["rules"]), players))

    def on_go_on(self) -> None:
        if self._waiting and self.session.bots:
            self.session.games.add(self._waiting.setup.started)
            self.session.failure = None
            self.app.go(routes.Game(self.app.archive.identity), replace=True)

    def _open(self, opening: Callable[[], Awaitable[None]]) -> None:
        async def work() -> None:
            try:
                await opening()
            except BotFailedError as failure:
                self.session.failure, self.status = failure, ""
            except Red7Error as error:
                self.status = error.message
            else:
                self.status = _("Your bot is ready.")
                self.app.focus = "#bot-go-on" if self._waiting else "#bot-play"

        self.session.bots, self.session.failure = [], None
        self.status = _("Starting Python for your bot…")
        self._opening.start(work)


async def turn_of_own_bot(app: App, game: Game) -> tuple[Move, ...]:
    """The moves of the player's bot. When it has none, the game waits, and the bot's screen says why."""

    async def show_why() -> None:
        await app.uncovered.wait()
        app.go(routes.OwnBot(waiting=True), replace=True)

    session = _session_of(app)
    try:
        if moves := await _ask(app, game):
            return moves
    except BotFailedError as failure:
        session.failure = failure
    except Red7Error as error:  # Such as a lost connection while a new sandbox starts.
        session.failure = BotFailedError(Failure.STOPPED, str(error))
    Task(app).start(show_why)
    return await asyncio.Future()  # The seat never answers. Leaving the table cancels its wait.


async def _ask(app: App, game: Game) -> tuple[Move, ...]:
    """No moves if this seat's bot is not the one that is open."""
    session, view, started = _session_of(app), game.view(game.to_move), game.setup.started
    if not session.bots and app.site.serves_bot:
        with suppress(Red7Error):  # The bot's screen will try again, and say what is wrong.
            await _open_served(app)
    same_name = view.names[view.seat].startswith(name_at_table(session.chosen))
    if not (session.bots and (same_name or started in session.games or app.site.serves_bot)):
        return ()
    moves = await session.turn(view, player=f"{started} {view.seat}")
    try:
        game.play_all(moves)  # The sandbox cannot check what follows the draw of an unseen card.
    except IllegalMoveError as error:
        raise BotFailedError(Failure.ILLEGAL, f"It chose '{notation(moves)}'. {error}") from None
    return moves


async def _open_served(app: App) -> None:
    """Open the bot that `red7 serve --bot` was given, as its file now stands."""
    if not (text := await app.browser.served_bot()):
        raise Red7Error(_("The server no longer has your bot. Start it again, or open the file here."))
    served = json.loads(text)
    await _session_of(app).open(served["files"], served["name"])


def _session_of(app: App) -> Session:
    app.own_bot = app.own_bot or Session(app.browser.start_sandbox)
    return app.own_bot
