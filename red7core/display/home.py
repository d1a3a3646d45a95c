"""What the home screen shows, and the note of it that lets the next visit paint it before Python starts."""

import json
from datetime import date, timedelta
from typing import NamedTuple

from ..faces import FACES, STARTING_FACES
from ..game import Game
from ..opponents import OPPONENTS, opponent_of
from ..progress.ladder import STAR_RULES, Star, hollow_stars, next_rung, stars
from ..progress.next_thing import Experience, next_thing
from ..progress.rating import ratings
from ..progress.results import Result
from ..storage.kinds import HOME
from ..storage.store import Store

_VERSION = 1
_DAYS_AHEAD = 7


class Home(NamedTuple):
    """The state of the home screen."""

    rating: int | None
    """None until the first rated game."""
    shown: dict[str, str]
    """The `data-` attributes of `<html>`, which web/styles/home.css and ladder.css explain."""
    ahead: dict[str, str]
    """The next thing on each of the coming days, for a visit that finds the note some days old."""


def home_of(
    results: list[Result], current: Game | None, player: Experience, today: date, face: str = ""
) -> Home:
    """The home screen of a player with these results, whose last game was `current`."""
    history = ratings(results)
    rung, rules = next_rung(results)
    hero = rung
    new = not (results or current)
    call = "welcome" if new else "next"
    if current and not current.winners:
        at_table = {opponent_of(player.level) for player in current.setup.players}
        hero, call = next((name for name in reversed(OPPONENTS) if name in at_table), "person"), "resume"
    change = history[-1] - history[-2] if history[1:] else 0
    offer = "yes" if new and not player.offered_tutorial else "no"
    shown = {"hero": hero, "call": call, "rules": rules, "offer": offer, "rung": rung}
    shown["face"] = face if face in FACES else next(iter(STARTING_FACES))
    trend = "up" if change > 0 else "down" if change else ""
    shown |= {"trend": trend, "next": str(next_thing(player, today))}
    won, hollow = stars(results), hollow_stars(results)
    for kind in STAR_RULES:
        shown |= {kind: _opponents_of(won, kind), f"hollow-{kind}": _opponents_of(hollow, kind)}
    days = (today + timedelta(days) for days in range(1, _DAYS_AHEAD + 1))
    ahead = {day.isoformat(): str(next_thing(player, day)) for day in days}
    return Home(history[-1] if history[1:] else None, shown, ahead)


def _opponents_of(some_stars: set[Star], kind: str) -> str:
    return " ".join(name for name in OPPONENTS if (name, kind) in some_stars)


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
