"""A game at this device: saved as it goes, with bots, undo and hints."""

from __future__ import annotations

import asyncio
from functools import partial
from zlib import crc32

from red7core import Game, Red7Error, bot
from red7core.bots import Bot
from red7core.message import _
from red7core.opponents import OWN_BOT
from red7core.play.device import Device
from red7core.play.match import Seat
from red7core.play.referee import LocalReferee
from red7core.play.situation import Phase

from ..actions import action
from ..app import App
from ..bar import offer_tool
from ..dom import by_id, set_attributes
from ..notices import announce, toast
from ..pacing import BotSeat
from ..router import dialog_on_show
from ..tasks import last_of
from .match import MatchScreen

_SUMMARY = "summary"
LAST_SCORING_SECONDS = 2.6


class GameScreen(MatchScreen):
    """The current game. Its route names it, and notes when a round's summary is on show."""

    title = _("Game")
    parts = ("controls", "log", "move-form")

    def __init__(self, app: App, argument: str) -> None:
        super().__init__(app)
        identity, _slash, place = argument.partition("/")
        game = app.archive.resume(identity)
        if not game:
            raise Red7Error(_("There is no game to go back to."))
        self.referee, self._saved = LocalReferee(game), game
        self._found_finished = bool(game.winners)
        others = {seat: self.seat_for(seat) for seat in game.table.seats if seat not in game.setup.people}
        self.device = Device(self.referee, game.setup.people, others, summing_up=place == _SUMMARY)

    @property
    def game(self) -> Game:
        return self.referee.game

    def seat_for(self, seat: int) -> Seat:
        """What plays a seat that no person does."""
        if self.game.setup.players[seat].level == OWN_BOT:
            from ..own_bot.seat import OwnBotSeat

            return OwnBotSeat(self.app, self.pacing, self.game.setup, self.changed)
        return BotSeat(self.app, self.pacing, partial(self._bot, seat), self.changed)

    def draw(self) -> None:
        phase, alone = self.device.phase, self.device.you is not None
        over = phase is Phase.GAME_OVER
        identity = self.app.archive.identity
        self.app.remember(f"{identity}/{_SUMMARY}" if phase is Phase.ROUND_OVER else identity)
        super().draw()
        offer_tool("undo", shown=alone and not over, enabled=self._can_undo)
        offer_tool("redo", shown=alone and not over, enabled=self.referee.can_redo)
        offer_tool("hint", shown=self.game.setup.people and not over, enabled=phase is Phase.YOUR_TURN)

    def changed(self) -> None:
        if self.game is not self._saved:
            self.app.set_phase(str(self.device.phase))
            self._saved = self.app.archive.save(self.game)
            if self._saved is not self.game:
                self._follow(self._saved)
                toast(_("Another tab moved first, so this one has caught up."))
        super().changed()
        if self.device.wants_next_hint and not self.task.running:
            self.on_hint("")

    def resume(self) -> None:
        """Once the game is over, show its last round being scored, and then move on to the end screen."""
        super().resume()
        if not self.game.winners or dialog_on_show():
            return
        if self._found_finished or self.game.resigned is not None or not self.app.preferences.animated:
            self.on_to_end("")
        else:
            self.task.start(self._end_after_scoring)

    def pause(self) -> None:
        super().pause()
        set_attributes(by_id("hint"), aria_busy=None)

    def storage_changed(self) -> None:
        if newer := self.app.archive.changed_elsewhere():
            self.app.drop_question()  # It was about a turn that has passed.
            self._follow(newer)
        self.changed()

    def offers(self) -> set[str]:
        can_resign = self.game.setup.people and not self.game.winners
        return super().offers() | ({"resign"} if can_resign else set())

    def keys(self) -> dict[str, tuple[str, str]]:
        return super().keys() | {"u": ("undo", ""), "y": ("redo", ""), "h": ("hint", "")}

    @action("to-end")
    def on_to_end(self, _argument: str) -> None:
        self.app.go(f"end:{self.app.archive.identity}", replace=True)

    @action("undo")
    def on_undo(self, _argument: str) -> None:
        """Take back the half-built turn, or if there is none, the last whole one."""
        if not self._can_undo or self.device.you is None:
            return
        if self.device.draft and self.device.draft.steps:
            self.device.take_back(everything=True)
        else:
            self.referee.undo(self.device.you)
            self.device.catch_up()
            announce(_("Your last turn is undone."))
        self.changed()

    @action("redo")
    def on_redo(self, _argument: str) -> None:
        if self.referee.can_redo:
            self.referee.redo()
            self.device.catch_up()
            self.changed()

    @action("hint")
    def on_hint(self, _argument: str) -> None:
        if self.device.advise_further():
            self.changed()
        elif self.device.phase is Phase.YOUR_TURN and not self.task.running:
            set_attributes(by_id("hint"), aria_busy=True)
            self.task.start(self._find_hint)

    @property
    def _can_undo(self) -> bool:
        """Undo stays within the round on show. Behind a summary, the next has already been dealt."""
        you, draft = self.device.you, self.device.draft
        if you is None or self.game.winners:
            return False
        return bool(draft and draft.steps) or self.referee.has_moved(
            you, rounds=1 + self.device.match.summing_up
        )

    def _bot(self, seat: int) -> Bot:
        setup = self.game.setup
        # One deal meets the same bots everywhere, yet they never learn its seed.
        seed = crc32(f"{setup.seed} {seat}".encode())
        return bot(setup.players[seat].level or "", seed, plays_on=self.app.preferences.settings.plays_on)

    def _follow(self, game: Game) -> None:
        self._saved = game
        self.referee.follow(game)
        self.device.lower_curtain()
        self.device.catch_up()

    async def _end_after_scoring(self) -> None:
        await asyncio.sleep(LAST_SCORING_SECONDS)
        self.on_to_end("")

    async def _find_hint(self) -> None:
        from red7core.coach.hints import hinting
        from red7core.display.hints import hint_steps

        view = self.game.view(self.game.to_move)
        hint = await last_of(hinting(view, names=self.device.situation().roster.names))
        set_attributes(by_id("hint"), aria_busy=None)
        if hint and self.device.draft and self.device.draft.start == view.turn:
            self.referee.mark_assisted()
            self.device.advise(hint_steps(hint), whole=self.device.wants_next_hint)
            self.changed()
