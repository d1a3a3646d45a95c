"""When to suggest a backup: seldom, and only when there is something new to lose."""

from datetime import date

from .bookkeeping import BackupOffer
from .kinds import BACKUP_OFFER, GAMES, MET_CHALLENGES, PROGRESS, RESULTS
from .store import Store

_NEW_THINGS = 10
_QUIET_DAYS = 7


def backup_is_due(store: Store, today: date) -> bool:
    """Whether ten games, lessons, puzzles or challenges and a week have come since the last offer."""
    last = BACKUP_OFFER.load(store)
    quiet = last.day is not None and abs((today - last.day).days) < _QUIET_DAYS
    return not quiet and _things(store) - last.things >= _NEW_THINGS


def settle_backup_offer(store: Store, today: date) -> None:
    """Note that the player has made a backup, or has turned one down."""
    store.try_set(BACKUP_OFFER.key, BACKUP_OFFER.dumps(BackupOffer(today, _things(store))))


def _things(store: Store) -> int:
    """Results outlive their games, so the count goes on rising for a player who deletes games."""
    progress = PROGRESS.load(store)
    games = max(len(GAMES.names(store)), len(RESULTS.names(store)))
    return games + len(progress.lessons) + len(progress.puzzles) + MET_CHALLENGES.load(store).count
