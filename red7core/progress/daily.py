"""The daily deal: a standard game for two that depends on the date alone, so it is the same for everybody.

Its seed spells out the date, so a record or a result tells by itself which day's deal it is.
"""

from collections.abc import Iterable
from datetime import date, timedelta

from ..opponents import OPPONENTS
from .results import Result

FIRST_DAY = date(2026, 1, 1)
_FIRST_SEED = 70_000_000_000  # Above every seed that the page picks at random.


def daily_seed(day: date) -> int:
    """The seed of a day's deal, such as 70020261225."""
    return _FIRST_SEED + day.year * 10_000 + day.month * 100 + day.day


def daily_opponent(day: date) -> str:
    """The week climbs the ladder: the moth on Monday, the cardinal on Sunday."""
    return OPPONENTS[day.weekday()]


def day_of(seed: int, rules: str, opponents: tuple[str, ...]) -> date | None:
    """The day whose deal a game is, if it is one."""
    try:
        day = date.fromisoformat(f"{seed - _FIRST_SEED:08}")
    except ValueError:
        return None
    as_dealt = (seed, rules, opponents) == (daily_seed(day), "standard", (daily_opponent(day),))
    return day if as_dealt and day >= FIRST_DAY else None


def daily_results(results: Iterable[Result]) -> dict[date, Result]:
    """The result of each daily deal that has been played."""
    days = ((day_of(result.seed, result.rules, result.opponents), result) for result in results)
    return {day: result for day, result in days if day}


def played_on_its_day(day: date, result: Result) -> bool:
    """Whether a deal was finished on its own day, somewhere in the world, as a streak asks."""
    return result.ended[:10] in (str(day + timedelta(days)) for days in (-1, 0, 1))
