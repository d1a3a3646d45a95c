"""What goes with a match: its sounds, what the opponents say, and what a screen reader is told."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING

from ...display.journal import Journal
from ...display.prompt import Control
from ...display.scene import Scene
from ...display.sounds import sounds_between
from ...display.talk import Remark, latest_remark
from ...language.words import sentences
from ...message import Text
from ...play.situation import Phase, Situation
from ..tasks import Task
from .controller import Display

if TYPE_CHECKING:
    from ..app import App

_HERALD_SECONDS = 2.4
_SPEECH_SECONDS = 2.5
_SPEECH_SECONDS_PER_LETTER = 0.055


class Commentary:
    """Compares each display of a match with the last."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._journal = Journal()
        self._scene: Scene | None = None
        self._announced: Text = ""
        self._speaking = Task(app)
        self.speech: Remark | None = None
        """What somebody at the table is saying."""
        self._heralding = Task(app)
        self.herald: Text = ""
        """Shown while a round that can decide the game is dealt."""

    def follow(self, now: Situation, display: Display) -> None:
        """Make the sounds, the remark and the announcements for whatever is new."""
        old, self._scene = self._scene, display.scene
        if self._app.preferences.settings.sound:
            for sound in sounds_between(old, display.scene, now.people):
                self._app.browser.play(sound)
        if not old or display.scene.events != old.events:
            has_news = not old or len(display.scene.events) > len(old.events)
            talking = has_news and self._app.preferences.settings.talk and not display.summary
            if talking and (remark := latest_remark(now)):  # A summary shows its remark itself.
                self.say(*remark)
            afresh, entries = self._journal.catch_up(now.view, now.roster, now.notes)
            for entry in entries[-1:] if afresh else entries:
                self._app.notices.announce(entry.text)
        if old and old.round != display.scene.round:
            self._herald(display.scene.match_point)
        said = display.prompt
        # The log has already told of the other side's turns and of results.
        spoken = sentences(said.heading, said.text) if said.controls or said.alarm else ""
        if spoken and spoken != self._announced and Control.SKIP not in said.controls:
            self._app.notices.announce(spoken, private=now.phase is Phase.YOUR_TURN)
        self._announced = spoken

    def say(self, seat: int, words: Text) -> None:
        """Show a seat's words for long enough to read them."""

        async def fall_silent() -> None:
            await asyncio.sleep(_SPEECH_SECONDS + _SPEECH_SECONDS_PER_LETTER * len(str(words)))
            self.speech = None

        self.speech = Remark(seat, words)
        self._speaking.start(fall_silent)

    def _herald(self, text: Text) -> None:
        async def fade() -> None:
            await asyncio.sleep(_HERALD_SECONDS)
            self.herald = ""

        if text:
            self.herald = text
            self._app.notices.announce(text)
            self._heralding.start(fade)
