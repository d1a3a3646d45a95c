"""Everything that Red7 stores, each kind declared once. docs/storage.md lists the same keys.

A row gives saving, merging between tabs, backups and the request not to be erased. Every visit loads
this module, so a row's shape must not import `coach/` or `online/`: write it in a module beside this one.
"""

from operator import or_
from typing import Any

from ..profile import Profile
from ..progress.challenges import ChallengeTry, MetChallenges
from ..progress.puzzle_rating import PuzzleTries
from ..progress.reports import Report, Tries, checked_report
from ..progress.results import Result, checked, first_of
from ..progress.rewards import Look
from .bookkeeping import BackupOffer, Current, FriendsScore, ParScores
from .kind import Many, One, StoredKind
from .pages import Page, merge_pages
from .saved import SavedGame
from .settings import Progress, Settings
from .shapes import reader
from .store import Store
from .tickets import Notifications, Ticket

SETTINGS = One("settings", Settings, read=Settings.read, worth_keeping=False)
PROFILE = One("profile", Profile, worth_keeping=False)
PROGRESS = One("progress", Progress, merge=or_)
PUZZLE_TRIES = One("puzzle-tries", PuzzleTries, merge=or_)
MET_CHALLENGES = One("challenges", MetChallenges, merge=or_)
CHALLENGE_TRIES = Many("challenge-try", ChallengeTry, in_backups=False, worth_keeping=False)
LOOK = One("look", Look, worth_keeping=False)
RESULTS = Many("results", Result, read=lambda data: checked(reader(Result)(data)), merge=first_of)
TRIES = Many("tries", Tries, merge=Tries.with_those_of)
REPORTS = Many("reports", Report, read=lambda data: checked_report(reader(Report)(data)))

# Copies of a game may have gone different ways, so the archive merges them, and backs them up as records.
GAMES = Many("games", SavedGame, read=SavedGame.read, write=SavedGame.write, in_backups=False)
CURRENT = One("current", Current, in_backups=False, worth_keeping=False)
BACKUP_OFFER = One("backup-offer", BackupOffer, in_backups=False, worth_keeping=False)
PARS = Many("par", ParScores, merge=ParScores.joined, in_backups=False, worth_keeping=False)
FRIENDS_SCORE = One("challenge", FriendsScore, in_backups=False, worth_keeping=False)

TICKETS = Many("table", Ticket, private=True)
PAGES = Many("said", Page, merge=merge_pages, private=True)
NOTIFICATIONS = One("notifications", Notifications, in_backups=False, worth_keeping=False)

KINDS: tuple[StoredKind[Any], ...] = tuple(
    row for row in dict(globals()).values() if isinstance(row, StoredKind)
)
"""Every row above, in order. A backup is restored in this order, so what matters most comes first."""

# Notes in plain text, which nobody would miss.
MIRROR = "red7.game"
"""A copy of the current game's record, for programs to read and write."""
HOME = "red7.home"
"""A copy of what the home screen shows, which web/loader/home.js paints before Python starts."""
DELETED = "red7.deleted"
"""The games that were deleted last, so that a tab which has one open does not put it back."""
INTERRUPTED = "red7.interrupted"
"""How far an import has got, as `37/200`. It stays behind if the page is closed meanwhile."""
WARNED = "red7.warned"
"""The player has dismissed the warning that this browser erases a site after a week."""
HISTORY_SCROLL = "red7.history.scroll"
"""How far down History is scrolled. This one is in the tab's own storage."""


def has_saved_something_worth_keeping(store: Store) -> bool:
    """Whether it is time to ask the browser not to erase the storage."""
    return any(kind.owns(key) for kind in KINDS if kind.worth_keeping for key in store.written)
