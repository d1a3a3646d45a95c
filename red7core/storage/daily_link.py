"""A link to a daily deal, and the friend's score that it carries. The formats are in docs/progress.md."""

import re
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from ..errors import Red7Error, quote
from ..message import _
from ..progress.daily import FIRST_DAY
from ..text import fold
from .bookkeeping import FriendsScore
from .kinds import FRIENDS_SCORE
from .store import Store

_SCORE = re.compile(r"[-+]?\d{1,2}", re.ASCII)
_DAYS_AHEAD = 2  # The most that a friend's calendar can be ahead of the player's.


class DailyLink(NamedTuple):
    """A day's deal, perhaps with a score to beat."""

    day: date
    score: int | None = None

    @property
    def link(self) -> str:
        """The end of a link to it."""
        return f"?daily={self.day}" + ("" if self.score is None else f"&beat={self.score}")


def read_daily_link(parameters: Mapping[str, str], today: date) -> DailyLink:
    """The day and score in a link's parameters. With no date, it is today's deal."""
    # A link at the end of a sentence often takes the full stop with it.
    text, score = (fold(parameters.get(name, "")).rstrip(".,!)") for name in ("daily", "beat"))
    try:
        day = date.fromisoformat(text) if text else today
    except ValueError as error:
        raise Red7Error(_("{text} is not a date like 2026-12-25.", text=quote(text))) from error
    if day < FIRST_DAY or (day - today).days > _DAYS_AHEAD:
        raise Red7Error(_("There is no daily deal for {day}.", day=day.isoformat()))
    if score and not _SCORE.fullmatch(score):
        raise Red7Error(_("{text} is not a score to beat.", text=quote(score)))
    return DailyLink(day, int(score) if score else None)


def keep_friends_score(store: Store, link: DailyLink) -> None:
    """Keep a link's score to beat, in place of any earlier link's."""
    if link.score is not None:
        FRIENDS_SCORE.save(store, FriendsScore(*link))


def score_to_beat(store: Store, day: date) -> int | None:
    """The score of the last link that was followed, if it was for this day."""
    friends = FRIENDS_SCORE.load(store)
    return friends.score if friends.day == day else None
