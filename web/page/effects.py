"""What a match sounds like, and what its opponents say."""

from red7core.display.scene import Scene
from red7core.display.sounds import sounds_between
from red7core.display.talk import latest_remark
from red7core.play.situation import Situation

from . import sound
from .app import App


def accompany(app: App, now: Situation, old: Scene | None, new: Scene) -> None:
    """Make the sounds and the remark that go with a change of scene."""
    for name in sounds_between(old, new, now.people):
        sound.play(name)
    has_news = not old or len(new.events) > len(old.events)
    if has_news and app.preferences.settings.talk and (remark := latest_remark(now)):
        app.board.say(remark.seat, remark.words)
