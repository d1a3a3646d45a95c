"""What the home screen shows, and the note of it that lets the next visit paint it before Python starts."""

import json
from typing import NamedTuple

from ..game import Game
from ..opponents import OPPONENTS, opponent_of
from ..progress.ladder import STAR_RULES, next_rung, stars
from ..progress.rating import ratings
from ..progress.results import Result
from ..storage.kinds import HOME
from ..storage.store import Store

_VERSION = 1


class Home(NamedTuple):
    """The state of the home screen."""

    rating: int | None
    """None until the first rated game."""
    shown: dict[str, str]
    """The `data-` attributes of `<html>`, which web/styles/home.css and ladder.css explain."""


def home_of(results: list[Result], current: Game | None, *, offered: bool) -> Home:
    """The home screen of a player with these results, whose last game was `current`."""
    won, history = stars(results), ratings(results)
    hero, rules = next_rung(results)
    new = not (results or current)
    call = "welcome" if new else "next"
    if current and not current.winners:
        at_table = {opponent_of(player.level) for player in current.setup.players}
        hero, call = next((name for name in reversed(OPPONENTS) if name in at_table), "person"), "resume"
    change = history[-1] - history[-2] if history[1:] else 0
    beaten = {kind: " ".join(name for name in OPPONENTS if (name, kind) in won) for kind in STAR_RULES}
    shown = {"hero": hero, "call": call, "rules": rules, "offer": "yes" if new and not offered else "no"}
    trend = "up" if change > 0 else "down" if change else ""
    return Home(history[-1] if history[1:] else None, shown | beaten | {"trend": trend})


def leave_note(store: Store, home: Home) -> None:
    """Leave the note for the next visit. A first visit needs none, and so stores nothing."""
    first_visit = home.shown["offer"] == "yes"
    note = None if first_visit else json.dumps({"version": _VERSION, **home._asdict()})
    if store.get(HOME) == note:
        return
    if note:
        store.try_set(HOME, note)
    else:
        store.remove(HOME)
