"""A real game: saved as it goes, with undo, hints and summaries."""

from __future__ import annotations

from red7core import Game, Red7Error
from red7core.display.summary import summarise
from red7core.play.match import Advice, Match, Phase
from red7core.play.seating import deal

from ..actions import action
from ..app import App
from ..dom import by_id, set_attributes, show, write
from ..notices import announce, toast
from ..panels import draw_summary
from ..router import close_dialog
from ..tasks import last_of
from .match import MatchScreen


class GameScreen(MatchScreen):
    """The current game."""

    title = "Game"
    parts = ("controls", "log", "move-form")

    def __init__(self, app: App, _argument: str) -> None:
        game = app.archive.resume()
        if not game:
            raise Red7Error("There is no game to go back to.")
        super().__init__(app, Match(game))
        self._saved = game
        self._hints: list[Advice] = []

    @property
    def game(self) -> Game:
        return self.match.game

    def draw(self) -> None:
        match, old = self.match, self.app.board.scene
        summary, over = summarise(match), match.phase is Phase.GAME_OVER
        draw_summary(summary)
        show("next-round", not over)
        show("play-again", over)
        show("to-replay", over)
        show("to-review", over and match.people)
        show("undo", match.you is not None and not over)
        show("hint", match.people and not over)
        set_attributes(by_id("undo"), aria_disabled=not match.can_undo)
        set_attributes(by_id("hint"), aria_disabled=match.phase is not Phase.YOUR_TURN)
        super().draw()
        if scene := self.app.board.scene:
            goal = f" · first to {scene.target}" if scene.target else " · winner takes the game"
            write("place", f"Round {scene.round}")
            write("goal", goal)
            if old and self.app.preferences.settings.sound:
                from ..sound import sound_change

                sound_change(old, scene, triumph=bool(summary and summary.triumph))

    def changed(self) -> None:
        if self.match.game is not self._saved:
            self.app.set_phase(str(self.match.phase))
            saved = self.app.archive.save(self.match.game)
            if saved is not self.match.game:
                self.match.follow(saved)
                toast("Another tab moved first, so this one has caught up.")
            self._saved = saved
        super().changed()

    def pause(self) -> None:
        super().pause()
        set_attributes(by_id("hint"), aria_busy=None)

    def storage_changed(self) -> None:
        if newer := self.app.archive.changed_elsewhere(self.match.game):
            self.pause()
            self.app.drop_question()  # It was about a turn that has passed.
            self.match.follow(newer)
            self._saved = newer
        self.changed()

    def offers(self) -> set[str]:
        return super().offers() | ({"resign"} if self._resigner is not None else set())

    def keys(self) -> dict[str, tuple[str, str]]:
        return super().keys() | {"u": ("undo", ""), "h": ("hint", "")}

    @action("next-round")
    def on_next_round(self, _argument: str) -> None:
        self.match.next_round()
        self.changed()

    @action("play-again")
    def on_play_again(self, _argument: str) -> None:
        self.app.play(deal(self.game.setup.rules, self.game.setup.players))

    @action("replay")
    def on_replay(self, _argument: str) -> None:
        self.app.go(f"replay:{self.game.setup.started}")

    @action("review")
    def on_review(self, _argument: str) -> None:
        self.app.go(f"review:{self.game.setup.started}")

    @action("undo")
    def on_undo(self, _argument: str) -> None:
        if self.match.can_undo:
            self.pause()
            self.match.undo()
            announce("Your last turn is undone.")
            self.changed()

    @action("hint")
    def on_hint(self, _argument: str) -> None:
        if self.match.phase is not Phase.YOUR_TURN:
            return
        if self.match.advice:
            self.match.advise(self._hints[-1])
            self.changed()
        else:
            set_attributes(by_id("hint"), aria_busy=True)
            self.task.start(self._find_hint)

    @action("resign")
    def on_resign(self, _argument: str) -> None:
        close_dialog()
        if (seat := self._resigner) is None:
            return

        def resign() -> None:
            self.match.resign(seat)
            self.changed()

        who = "Resign" if self.match.you is not None else f"{self.game.names[seat]}, resign"
        self.app.ask(
            f"{who} this game?", "It ends now, as a loss.", yes="Resign", no="Keep playing", then=resign
        )

    @property
    def _resigner(self) -> int | None:
        return None if self.game.winners else self.match.viewer

    async def _find_hint(self) -> None:
        from red7core.coach.hints import hinting
        from red7core.display.hints import hint_steps

        game = self.game
        hint = await last_of(hinting(game.view(game.to_move)))
        if hint and game is self.game:
            self._hints = hint_steps(hint)
            self.match.advise(self._hints[0])
        self.pause()  # A turn made meanwhile may be waiting for a bot.
        self.changed()
