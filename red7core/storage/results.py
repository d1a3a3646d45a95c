"""The results on this device. They are kept apart from the games, one for each deal."""

from datetime import datetime, timedelta

from ..opponents import opponent_of
from ..progress.results import Result, result_of
from .formats import timestamp
from .kinds import RESULTS
from .saved import SavedGame
from .store import Store


def load_results(store: Store) -> list[Result]:
    """Every result, oldest first."""
    return sorted(RESULTS.load_all(store).values())


def can_have_a_result(store: Store, saved: SavedGame) -> bool:
    """Whether a game is the player's own play against the opponents, on a deal that has no result yet."""
    opponents = sum(bool(opponent_of(player.level)) for player in saved.players)
    alone = saved.you is not None and opponents == len(saved.players) - 1
    return bool(saved.own_play and alone and saved.dealt_from) and not RESULTS.load(store, saved.dealt_from)


def is_owed_a_result(store: Store, saved: SavedGame) -> bool:
    """Whether a game has ended without getting the result that it can have."""
    return bool(saved.winners) and can_have_a_result(store, saved)


def record_result(store: Store, result: Result | None) -> None:
    """Keep a result, unless its deal has an earlier one."""
    if result:
        RESULTS.save(store, str(result.seed), result)


def record_earlier_result(store: Store, saved: SavedGame) -> None:
    """Give a result to a game that was not seen to end. Its start stands in for its end."""
    if is_owed_a_result(store, saved):
        record_result(store, result_of(saved.replayed(), saved.started))


def end_time(store: Store, now: datetime) -> str:
    """When to say that a game has ended: now, but after every other result even if the clock was put back."""
    latest = max((result.ended for result in load_results(store) if result.seen_to_end), default="")
    if latest < timestamp(now):
        return timestamp(now)
    try:
        return timestamp(datetime.fromisoformat(latest) + timedelta(milliseconds=1))
    except (ValueError, OverflowError):  # A backup was edited.
        return timestamp(now)
