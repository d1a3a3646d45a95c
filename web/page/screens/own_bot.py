"""Opening a user's bot, seating it, and seeing why it failed."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Awaitable, Callable, Mapping
from typing import TYPE_CHECKING

from red7core import Game, Red7Error
from red7core.language.players import OPPONENT_NAMES
from red7core.message import Text, _
from red7core.opponents import OWN_BOT, SERVED_BOT
from red7core.play.own_bot import named
from red7core.play.seating import deal, seat_players
from red7core.rules import parse_rules

from .. import parts
from ..actions import action
from ..app import App, Screen
from ..dom import by_id, make, show, write
from ..host import HOST
from ..own_bot.session import SESSION
from ..own_bot.worker import BotFailedError, Failure
from ..preferences import read_fields
from ..tasks import Task

if TYPE_CHECKING:
    from js import Element

_MOST_MEGABYTES = 20
_FAILURES = {
    Failure.RAISED: _("Your bot raised an error."),
    Failure.ILLEGAL: _("Your bot chose a move that cannot be played."),
    Failure.LATE: _("Your bot ran out of time."),
    Failure.STOPPED: _("The Python that runs your bot has stopped."),
}


class OwnBotScreen(Screen):
    """With the argument `waiting`, this tab's game has stopped at the bot's turn."""

    section = "own-bot"
    title = _("Your own bot")

    def __init__(self, app: App, argument: str) -> None:
        super().__init__(app)
        game = app.archive.resume(app.archive.identity) if argument == "waiting" else None
        self._waiting = game if game and not game.winners else None
        self._opening = Task(app.guard)  # Not `task`, which a dialog would cancel.
        self._status: Text = ""

    @property
    def game(self) -> Game | None:
        return self._waiting

    def enter(self) -> None:
        if not by_id("bot-opponent").childElementCount:
            _fill(by_id("bot-opponent"), OPPONENT_NAMES, "frog")
        if HOST.single_file:
            self._status = _("The single file cannot run a bot of your own. Use a copy on a website.")
        elif parts.has(SERVED_BOT) and not SESSION.bots and not SESSION.failure:
            self.on_reload("")
        super().enter()

    def draw(self) -> None:
        failure, waiting = SESSION.failure, self._waiting
        show("bot-failure", failure)
        if failure:
            write("bot-cause", _FAILURES[failure.failure])
            write("bot-detail", failure.detail.rstrip())
            show("bot-detail", failure.detail)
        show("bot-waiting", waiting)
        if waiting:
            write(
                "bot-kept", _("The game is kept, and waits for {name}.", name=waiting.names[waiting.to_move])
            )
        show("bot-go-on", SESSION.bots)
        show("bot-files", not HOST.single_file)
        show("bot-reload", parts.has(SERVED_BOT))
        write("bot-status", self._status)
        show("bot-intro", not SESSION.bots)
        show("bot-example", not SESSION.bots and not waiting and not failure and not parts.has(SERVED_BOT))
        show("bot-table", SESSION.bots)
        _fill(by_id("bot-choice"), {name: name for name in SESSION.bots}, SESSION.chosen)

    def leave(self) -> None:
        super().leave()
        self._opening.cancel()

    @action("open-bot")
    def on_open(self, _argument: str) -> None:
        picker = by_id("bot-file")
        files = list(picker.files)
        picker.value = ""  # So that the same file can be chosen again once it is mended.
        if not files:
            return
        if sum(file.size for file in files) > _MOST_MEGABYTES * 10**6:
            raise Red7Error(_("A bot's files may take up to {number} MB.", number=_MOST_MEGABYTES))

        async def read_and_open() -> None:
            contents = {file.name: (await file.arrayBuffer()).to_bytes() for file in files}
            await SESSION.open({name: b64encode(data).decode() for name, data in contents.items()})

        self._open(read_and_open)

    @action("pick-bot")
    def on_pick(self, _argument: str) -> None:
        by_id("bot-file").click()

    @action("reload-bot")
    def on_reload(self, _argument: str) -> None:
        self._open(SESSION.open_served)

    @action("choose")
    def on_choose(self, _argument: str) -> None:
        fields = read_fields(by_id("bot-table"))
        SESSION.chosen, SESSION.seconds = fields["bot"], int(fields["seconds"])

    @action("seat-bot")
    def on_seat(self, part: str) -> None:
        """Deal a game in which the player's part is to `play` or to `watch`."""
        fields = read_fields(by_id("bot-table"))
        levels = [None, OWN_BOT] if part == "play" else [OWN_BOT]
        levels += [fields["opponent"]] * (int(fields["players"]) - len(levels))
        SESSION.failure = None
        self.app.play(deal(parse_rules(fields["rules"]), named(seat_players(levels), SESSION.chosen)))

    @action("go-on")
    def on_go_on(self, _argument: str) -> None:
        assert self._waiting
        SESSION.games.add(self._waiting.setup.started)
        SESSION.failure = None
        self.app.go(f"game:{self.app.archive.identity}", replace=True)

    def _open(self, opening: Callable[[], Awaitable[None]]) -> None:
        async def work() -> None:
            SESSION.bots, SESSION.failure = [], None
            self._say(_("Starting Python for your bot…"))
            try:
                await opening()
            except BotFailedError as failure:
                SESSION.failure = failure
                self._say("")
            except Red7Error as error:
                self._say(error.message)
            else:
                self._say(_("Your bot is ready."))
                by_id("bot-go-on" if self._waiting else "bot-play").focus()

        self._opening.start(work)

    def _say(self, status: Text) -> None:
        self._status = status
        self.draw()


def _fill(select: Element, labels: Mapping[str, Text], chosen: str) -> None:
    options = [make("option", "", label) for label in labels.values()]
    for option, value in zip(options, labels, strict=True):
        option.value = value
    select.replaceChildren(*options)
    select.value = chosen
