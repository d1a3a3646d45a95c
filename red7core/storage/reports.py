"""The player's reports: which games still need one, making it, and the positions that they lead back to."""

from __future__ import annotations

from datetime import date, datetime
from itertools import islice

from ..coach.review import Review
from ..progress.reports import CHARTED_GAMES, Mistake, OwnPosition, Report, Tries, own_positions, tries_name
from .archive import Archive
from .kinds import REPORTS, TRIES
from .saved import SavedGame
from .store import Store

_PRACTISED_GAMES = 100
"""Mistakes come back from so many of the latest games. Looking through thousands would slow a press."""


def reportable(archive: Archive, most: int = _PRACTISED_GAMES) -> dict[str, SavedGame]:
    """The latest finished games in which the player played one seat throughout, by fingerprint."""
    games = filter(_is_reportable, archive.games())
    return {saved.fingerprint: saved for saved in islice(games, most)}


def unreported(archive: Archive) -> list[SavedGame]:
    """The games to review next, newest first. Older ones than the chart shows are not worth the battery."""
    done = REPORTS.load_all(archive.store)
    latest = reportable(archive, CHARTED_GAMES).items()
    return [saved for fingerprint, saved in latest if fingerprint not in done]


def keep_report(store: Store, saved: SavedGame, review: Review, today: date) -> None:
    """Store what the whole review of the player's seat found, if the game is one of the `reportable` kind."""
    if _is_reportable(saved):
        REPORTS.save(store, saved.fingerprint, report_of(review, saved, today))


def report_of(review: Review, saved: SavedGame, today: date) -> Report:
    """What is kept of a whole review. Hints would flatter the accuracy, so a game with any has none."""
    mistakes = tuple(
        Mistake(point.index, point.theme and str(point.theme), point.loss)
        for point in review.points
        if point.grade and point.played
    )
    accuracy = None if saved.assisted or review.accuracy is None else round(review.accuracy, 4)
    return Report(saved.started, _day_of(saved, today), accuracy, mistakes)


def positions_in(archive: Archive) -> list[OwnPosition]:
    """The player's mistakes in the games that are still here to play them in."""
    games, reports = reportable(archive), REPORTS.load_all(archive.store)
    kept = {fingerprint: report for fingerprint, report in reports.items() if fingerprint in games}
    return own_positions(kept, TRIES.load_all(archive.store))


def note_try(store: Store, game: str, move: int, day: date, *, right: bool) -> None:
    """Remember how the first try at a mistake went."""
    days = frozenset([day])
    TRIES.save(store, tries_name(game, move), Tries(right=days) if right else Tries(wrong=days))


def _is_reportable(saved: SavedGame) -> bool:
    return bool(saved.winners) and saved.own_play and saved.you is not None


def _day_of(saved: SavedGame, today: date) -> date:
    """When a game was played. A record may have no time, or that of a wrong clock."""
    try:
        return min(datetime.fromisoformat(saved.started).astimezone().date(), today)
    except (ValueError, OverflowError):
        return today
