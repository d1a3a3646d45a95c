"""A game at this device: saved as it goes, with bots, undo and hints."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from ..display.prompt import Control
from ..display.questions import ABOUT_PRACTICE
from ..display.scene import Viewpoint
from ..errors import Red7Error
from ..game import Game
from ..language.progress import NOT_COUNTED, PRACTICE
from ..message import _
from ..moves import Move
from ..opponents import OWN_BOT
from ..play.device import Device
from ..play.referee import LocalReferee
from ..play.seating import bot_seed
from ..play.situation import Phase
from ..view import View
from . import routes
from .actions import Action, doing
from .app import App
from .home import remember_home
from .table.controller import Controller, Display
from .table.pacing import BotSeat, Pacing, Thinker, opponent
from .table.play import Play
from .table.screen import TableScreen
from .tasks import Task, last_of


def open_game(app: App, route: routes.Game) -> TableScreen:
    """The table of one of the player's games."""
    return TableScreen(GameController(app, route))


class GameController(Controller):
    """Its route names the game, and notes when a round's summary is on show."""

    title = _("Game")
    play: Play

    def __init__(self, app: App, route: routes.Game) -> None:
        super().__init__(app, route)
        game = app.archive.resume(route.identity)
        if not game:
            raise Red7Error(_("There is no game to go back to."))
        self._referee, self._saved = LocalReferee(game), game
        self._found_finished = bool(game.winners)
        self._pacing, self._hinting = Pacing(app), Task(app)
        bots = {
            seat: BotSeat(app, self._pacing, self._thinker(seat))
            for seat in game.table.seats
            if seat not in game.setup.people
        }
        self._device = Device(self._referee, game.setup.people, bots, summing_up=route.summary)
        self.play = Play(app, self._device, {Control.SKIP: self._pacing.skipping.set})

    @property
    def game(self) -> Game:
        return self._referee.game

    def enter(self) -> None:
        remember_home(self.app, self.game)

    def update(self) -> None:
        if self.game is not self._saved:
            self._save()
        phase = self._device.phase
        self.route = routes.Game(self.app.archive.identity, summary=phase is Phase.ROUND_OVER)
        if phase is not Phase.WAITING:
            self._pacing.skipping.clear()
        if self._device.wants_next_hint and not self._hinting.running:
            self._hinting.start(self._find_hint)
        nothing_to_watch = self._found_finished or self.game.resigned is not None
        if self.game.winners and (nothing_to_watch or not self.app.preferences.pause) and not self.app.dialog:
            self.on_to_end()

    def display(self, viewpoint: Viewpoint) -> Display:
        shown = self.play.display(viewpoint)
        if (saved := self.app.archive.playing) and saved.handed_over:
            return shown._replace(badge=NOT_COUNTED)
        return shown._replace(badge=PRACTICE) if self.game.assisted else shown

    def refresh(self) -> None:
        if newer := self.app.archive.changed_elsewhere():
            self.app.drop_question()  # It was about a turn that has passed.
            self._follow(newer)

    def offers(self) -> set[str]:
        return {"resign"} if self.game.setup.people and not self.game.winners else set()

    def tools(self) -> Mapping[str, bool]:
        if self.game.winners or not self.game.setup.people:
            return {}
        hint = {"hint": self._device.phase is Phase.YOUR_TURN and not self._hinting.running}
        alone = self._device.you is not None
        return hint | {"undo": self._can_undo, "redo": self._referee.can_redo} if alone else hint

    def keys(self) -> Mapping[str, Action]:
        return {"u": doing(self.on_undo), "y": doing(self.on_redo), "h": doing(self.on_hint)}

    def on_to_end(self) -> None:
        if self.game.winners:
            self.app.go(routes.End(self.app.archive.identity), replace=True)

    def on_undo(self) -> None:
        """Take back the half-built turn, or if there is none, the last whole one."""
        if not self._can_undo:
            return
        if self._device.draft and self._device.draft.steps:
            self._device.take_back(everything=True)
        else:
            self._as_practice(self._undo_turn)

    def on_redo(self) -> None:
        if self._referee.can_redo:
            self._referee.redo()
            self._device.catch_up()

    def on_hint(self) -> None:
        if not self._device.advise_further() and self.tools().get("hint"):
            self._as_practice(lambda: self._hinting.start(self._find_hint))

    @property
    def _can_undo(self) -> bool:
        """Undo stays within the round on show. Behind a summary, the next has already been dealt."""
        you, draft = self._device.you, self._device.draft
        if you is None or self.game.winners:
            return False
        rounds = 1 + self._device.match.summing_up
        return bool(draft and draft.steps) or self._referee.has_moved(you, rounds=rounds)

    def _as_practice(self, take_help: Callable[[], None]) -> None:
        """Help stops a game from counting, so the first time, the player is asked."""
        if self.app.archive.counts:
            self.app.ask(ABOUT_PRACTICE, take_help)
        else:
            take_help()

    def _undo_turn(self) -> None:
        if self._can_undo and self._device.you is not None:
            self._referee.undo(self._device.you)
            self._device.catch_up()
            self.app.notices.announce(_("Your last turn is undone."))

    async def _find_hint(self) -> None:
        await self.app.load_rest()
        from ..coach.hints import hinting
        from ..display.hints import hint_steps

        device = self._device
        if device.phase is not Phase.YOUR_TURN:
            device.wants_next_hint = False
            return
        view = self.game.view(self.game.to_move)
        hint = await last_of(self.app, hinting(view, names=device.situation().roster.names))
        if hint and device.draft and device.draft.start == view.turn:
            self._referee.mark_assisted()
            device.advise(hint_steps(hint), whole=device.wants_next_hint)
        device.wants_next_hint = False

    def _thinker(self, seat: int) -> Thinker:
        setup = self.game.setup

        async def own_bot(_view: View) -> tuple[Move, ...]:
            await self.app.load_rest()
            from .later.own_bot import turn_of_own_bot

            return await turn_of_own_bot(self.app, self.game)

        level = setup.players[seat].level or ""
        return own_bot if level == OWN_BOT else opponent(self.app, level, bot_seed(setup, seat))

    def _save(self) -> None:
        self.app.browser.show_phase(str(self._device.phase))
        self._saved = self.app.archive.save(self.game)
        if self._saved is not self.game:
            self._follow(self._saved)
            self.app.notices.toast(_("Another tab moved first, so this one has caught up."))

    def _follow(self, game: Game) -> None:
        self._saved = game
        self._referee.follow(game)
        self._device.lower_curtain()
        self._device.catch_up()
