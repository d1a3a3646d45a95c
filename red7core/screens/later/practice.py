"""Making moves in an exercise: a lesson, a puzzle or a second try."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from ...coach.exercise import Exercise, Verdict
from ...display.hints import solution_steps
from ...display.prompt import Control
from ...display.scene import Viewpoint
from ...language.words import card_row, sentences
from ...message import Text, _
from ...play.practice import Practice
from ...play.situation import Phase
from ..actions import Action, doing
from ..app import App
from ..table.controller import Display
from ..table.pacing import Pacing
from ..table.play import Play
from ..tasks import Task, last_of

_MOST_UNSEEN_SHOWN = 10

HintGate = Callable[[Callable[[], None]], None]
"""Is told that a hint is wanted, and calls its argument to give it. It may ask or take a note first."""


def at_once(give: Callable[[], None]) -> None:
    """The gate of a hint that costs nothing."""
    give()


class PracticePlay(Play):
    """A controller holds one as its `play`. It judges each turn, plays out the reply, and gives hints.

    `onward` is what Next does. `judged` hears of each verdict at once, before the reply is played out.
    With no `hints`, the exercise offers none.
    """

    def __init__(
        self,
        app: App,
        exercise: Exercise,
        *,
        onward: Callable[[], None],
        judged: Callable[[Verdict], None] = lambda _verdict: None,
        hints: HintGate | None = at_once,
    ) -> None:
        self.practice = Practice(exercise, judged)
        buttons = {
            Control.ONWARD: onward,
            Control.AGAIN: self.practice.try_again,
            Control.ANSWER: lambda: self._help(whole=True),
        }
        super().__init__(app, self.practice, buttons)
        self._hints = hints
        self._pacing, self._replying, self._hinting = Pacing(app), Task(app), Task(app)
        self._announced: Text = ""

    def display(self, viewpoint: Viewpoint) -> Display:
        shown = super().display(viewpoint)
        prompt = shown.prompt
        if self._hints and Control.AGAIN in prompt.controls:
            prompt = prompt._replace(controls=(Control.ANSWER, *prompt.controls))
        return shown._replace(prompt=prompt, brief=(self.practice.exercise.title, self._brief))

    def accompany(self, display: Display) -> None:
        practice = self.practice
        if self._announced != practice.brief and not practice.solved:
            self._announced = practice.brief
            self._app.notices.announce(sentences(_("{title}.", title=practice.exercise.title), self._brief))
        if practice.phase is Phase.WAITING and not self._replying.running:
            self._replying.start(self._reply)
        if practice.wants_next_hint and not self._hinting.running:
            self._hinting.start(lambda: self._find_hint(whole=True))
        super().accompany(display)

    def tools(self) -> Mapping[str, bool]:
        if not self._hints or self.practice.solved:
            return {}
        return {"hint": self.practice.phase is not Phase.WAITING and not self._hinting.running}

    def keys(self) -> Mapping[str, Action]:
        return {**super().keys(), "h": doing(self.on_hint)}

    def on_hint(self) -> None:
        if not self.practice.advise_further():
            self._help(whole=False)

    @property
    def _brief(self) -> Text:
        """The task, with any cards that it turns on and the table does not show."""
        view, parts = self.practice.situation().view, [self.practice.brief]
        if view.known_top:
            # Translators: {card} is a small picture.
            parts.append(_("Top of the deck: {card}", card=card_row(frozenset(view.known_top[:1]))))
        if 0 < len(view.unseen) <= _MOST_UNSEEN_SHOWN:
            # Translators: {cards} is a row of small pictures: the only cards that another player can hold.
            parts.append(_("Unseen: {cards}", cards=card_row(view.unseen)))
        return sentences(*parts)

    def _help(self, *, whole: bool) -> None:
        def give() -> None:
            self.practice.try_again()
            self._hinting.start(lambda: self._find_hint(whole=whole))

        if self._hints and self.tools().get("hint"):
            self._hints(give)

    async def _find_hint(self, *, whole: bool) -> None:
        practice, game = self.practice, self.practice.referee.game
        practice.wants_next_hint = False
        if practice.phase is Phase.YOUR_TURN:
            moves = await last_of(self._app, practice.exercise.solving(game))
            if moves and game is practice.referee.game:
                practice.advise(solution_steps(moves), whole=whole)

    async def _reply(self) -> None:
        """Judge the learner's turn, or play one turn of the reply. The next drawing starts any other."""
        moves = await self._pacing.paced(lambda: last_of(self._app, self.practice.replying()))
        self.practice.play_reply(moves)
