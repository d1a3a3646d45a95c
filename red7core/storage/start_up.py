"""What a visit does first: bring older data up to date, and work out again whatever is missing.

Nothing else knows of older formats. Tabs of older releases may still be open and writing them, so every
step runs at every start, and costs next to nothing when there is nothing to do.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from ..errors import Red7Error
from ..progress.results import Result
from .archive import Archive
from .formats import check_version, damaged, read_json
from .game_list import GameMerger
from .kinds import CURRENT, GAMES, KINDS, MIRROR, PAGES, RESULTS
from .merging import continues, replaces
from .pages import Page
from .results import is_owed_a_result, load_results, record_earlier_result, record_result
from .saved import SavedGame, replay_record
from .store import BEHIND, Store

_ALL_RESULTS = "red7.results"
"""Version 1.0 kept every result under this one key."""
_OLD_PAGES = "red7.page."
"""Version 1.0 kept each page of a table with friends twice, as its event and as its facts."""


def start_up(archive: Archive) -> Iterator[int]:
    """Migrate the storage at once, and return `catching_up`, to be run once the first screen is drawn."""
    store = archive.store
    if (entries := store.read(_ALL_RESULTS, _listed_results)) is not None:
        _split_results(store, entries)
        _remove_once_saved(store, _ALL_RESULTS)
    move_old_pages(store)
    for key in store.keys(BEHIND):
        _take_from_older_tab(archive, key)
    take_back_from_aside(archive)
    archive.settle_current()
    return catching_up(archive)


def catching_up(archive: Archive) -> Iterator[int]:
    """A job that gives results to the finished games that lack one, and counts its changes.

    Such a game is from a release that kept no results, or its page was closed in the middle of saving it.
    """
    store, changes = archive.store, 0
    yield changes
    # A game's identity is mostly its starting time, so this spares reading the games that have a result.
    done = {result.started for result in load_results(store)}
    for identity in reversed(archive.game_list.identities()):
        saved = None if identity in done else archive.game_list.get(identity)
        if saved and is_owed_a_result(store, saved) and archive.readable(identity):
            record_earlier_result(store, saved)
            changes += 1
        if saved:
            yield changes
    if any("~" in identity for identity in archive.game_list.identities()):  # Some game has several copies.
        changes += _drop_overtaken_copies(archive) + _drop_redated_twins(archive)
    yield changes


def upgraded_backup(backup: dict[str, Any]) -> dict[str, Any]:
    """A backup of any version as the newest. Until version 3, the results in it had no names."""
    results = backup.get("results")
    if backup["version"] < 3 and isinstance(results, dict) and isinstance(results.get("results"), list):
        entries = results["results"]
        named = [each | {"id": str(each.get("seed"))} if isinstance(each, dict) else each for each in entries]
        return backup | {"results": results | {"results": named}}
    return backup


def move_old_pages(store: Store) -> None:
    """Store the pages of tables with friends as this version does."""
    for key in store.keys(_OLD_PAGES):
        if page := store.read(key, _old_page):
            PAGES.save(store, page.name, page)
            _remove_once_saved(store, key)


def _old_page(text: str) -> Page:
    data = check_version(read_json(text), 1)
    try:
        event = data["event"]
        signed = {"author": event["pubkey"], "event_id": event["id"], "signature": event["sig"]}
        placed = {"address": event["tags"][0][1], "time": event["created_at"]}
        said = {"text": data["facts"], "content": event["content"]}
    except (KeyError, IndexError, TypeError) as error:
        raise damaged() from error
    return PAGES.from_data({"version": 1} | signed | placed | said)


def take_back_from_aside(archive: Archive) -> None:
    """Take back what an older release set aside, not knowing an opponent or a rule."""
    for key, text in archive.store.aside().items():
        for take_back in (_take_back_game, _take_back_results, _take_back_mirror):
            with suppress(Red7Error):
                if take_back(archive, text):
                    _remove_once_saved(archive.store, key)
                break


def _take_back_game(archive: Archive, text: str) -> bool:
    saved = GAMES.loads(text)
    saved.replayed()
    return bool(GameMerger(archive.game_list).merge(saved, or_later=False))


def _take_back_results(archive: Archive, text: str) -> bool:
    data = check_version(read_json(text), RESULTS.version)
    if "results" in data:
        _split_results(archive.store, _listed_results(text))
    else:
        record_result(archive.store, RESULTS.from_data(data))
    return True


def _take_back_mirror(archive: Archive, text: str) -> bool:
    """A bare record was a copy in `red7.game`. It is not needed if its game is in the list."""
    game = replay_record(text)
    return any(continues(copy, SavedGame.of(game)) for copy in archive.own_copies(game))


def _listed_results(text: str) -> list[object]:
    entries = check_version(read_json(text), 1).get("results")
    if not isinstance(entries, list):
        raise damaged()
    return entries


def _split_results(store: Store, entries: list[object]) -> None:
    for entry in entries:
        data = {"version": 1, **entry} if isinstance(entry, dict) else entry
        result: Result | None = None
        try:
            result = RESULTS.from_data(data)
        except Red7Error as error:
            store.set_aside(json.dumps(data), error.message)
        record_result(store, result)


def _take_from_older_tab(archive: Archive, key: str) -> None:
    """Merge in what a tab saved beside data that was too new for it, unless it is too new for this one."""
    store, home = archive.store, key.removeprefix(BEHIND)
    kind = next((kind for kind in KINDS if kind.owns(home)), None)
    if home == MIRROR:
        archive.current_entry()
    elif kind:
        store.read(home, kind.loads)
    if store.is_newer(home) or not (kind or home == MIRROR):
        return
    if kind and (value := store.read(key, kind.loads)) is not None:
        if kind is GAMES and not archive.game_list.was_deleted(home.removeprefix(GAMES.prefix)):
            GameMerger(archive.game_list).merge(value)
        elif kind.in_backups:
            kind.save_at(store, home, value)
    if not store.is_newer(key):
        _remove_once_saved(store, key)


def _remove_once_saved(store: Store, key: str) -> None:
    """Remove data that has been copied, unless the copy is still waiting for room."""
    if store.saving:
        store.remove(key)


def _drop_overtaken_copies(archive: Archive) -> int:
    """Drop the copies that hold nothing which another lacks, and count them. Two tabs may each keep one."""
    current, merger, dropped = CURRENT.load(archive.store), GameMerger(archive.game_list), 0
    for saved in archive.games():
        others = (copy for copy in merger.copies(saved) if copy.identity != saved.identity)
        # Of two equal copies the one with the later name goes, so that two tabs never drop one each.
        better = (copy for copy in others if copy.identity < saved.identity or not replaces(saved, copy))
        asked_for = current.rewound and current.identity == saved.identity
        if not asked_for and any(replaces(copy, saved) for copy in better):
            archive.game_list.remove(saved.identity)
            dropped += 1
    return dropped


def _drop_redated_twins(archive: Archive) -> int:
    """Drop the games that are here twice, and count them.

    When two copies of a game went different ways, the first release gave one of them a new starting time.
    That one may since have met itself under the true time, from a record or a backup.
    """
    games, merger = archive.games(), GameMerger(archive.game_list)
    parted = {each.started for each in games if "~" in each.identity and len(merger.copies(each)) > 1}
    originals = {(each.undated, each.watched) for each in games if each.started in parted and each.has_moves}
    others = (each for each in games if each.started not in parted)
    twins = [each for each in others if (each.undated, each.watched) in originals]
    for twin in twins:
        archive.delete(twin.identity)
    return len(twins)
