"""The results on this device. They are kept apart from the games, in the format of docs/progress.md."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from ..errors import Red7Error
from ..game import Game
from ..opponents import OPPONENTS, opponent_of
from ..progress.results import Result, merged, result_of
from ..rules import PLAYER_COUNTS
from .formats import check_version, damaged, read_json, timestamp
from .store import Store

if TYPE_CHECKING:
    from .archive import Archive

RESULTS = "red7.results"
_VERSION = 1
_FIELD_TYPES = [str, str, int, str, list, int, int, bool, list]
_GAMES_PER_SAVE = 10


class _Stored(NamedTuple):
    results: tuple[Result, ...] = ()
    carried: bool = False
    """The games in History have been searched for results that are missing."""


def load_results(store: Store) -> list[Result]:
    """Every result, oldest first."""
    return list(_load(store).results)


def record_result(store: Store, game: Game, now: datetime | None = None) -> None:
    """Keep the result of a game that the player has just finished, unless its deal has one already."""
    _record(store, game, timestamp(now or datetime.now(UTC)))


def record_earlier_result(archive: Archive, identity: str) -> None:
    """Keep the result of a game in History that was finished elsewhere. Its start stands in for its end."""
    saved = archive.shelf.get(identity)
    if saved and saved.winners and not saved.watched:
        _record(archive.store, archive.load(identity), saved.started)


def dump_results(store: Store) -> dict[str, Any]:
    """The results as JSON data, for a backup."""
    return _dump(load_results(store))


def merge_results(store: Store, data: object) -> None:
    """Add a backup's results, after its games. An older backup has none: pass None for it."""
    _add(store, () if data is None else _parse(data), carried=False)


def carrying_over(archive: Archive) -> Iterator[int]:
    """A job that gives results to the games of a release that kept none, and counts those that it gave.

    It does its work once. If it is dropped, the next run goes on from about the same game.
    """
    store, count = archive.store, 0
    stored = _load(store)
    yield count
    if stored.carried or not (games := archive.games()):
        return
    done = {result.started for result in stored.results}
    # Nobody knows when such a game ended, so its start stands in. That must not displace a true result.
    taken = {result.seed for result in stored.results if result.ended != result.started}
    found: list[Result] = []
    for saved in reversed(games):
        against_opponents = any(opponent_of(player.level) for player in saved.players)
        if not (saved.winners and against_opponents) or saved.watched or saved.started in done:
            continue
        try:
            result = result_of(archive.load(saved.identity), saved.started)
        except Red7Error:  # It has been deleted meanwhile, or set aside as unreadable.
            continue
        if result and result.seed not in taken:
            found.append(result)
            count += 1
        if len(found) == _GAMES_PER_SAVE:
            _add(store, found)
            found = []
        yield count
    _add(store, found, carried=len(archive.games(reread=False)) == len(games))  # An import may add more.


def _record(store: Store, game: Game, ended: str) -> None:
    is_new = all(result.seed != game.setup.seed for result in _load(store).results)
    if is_new and (result := result_of(game, ended)):
        _add(store, [result])


def _add(store: Store, results: Iterable[Result], *, carried: bool | None = None) -> None:
    """Merge with what is stored at this moment, so that two tabs cannot undo each other's results."""
    stored = _load(store)
    data = _dump(merged([*stored.results, *results]))
    data["carried"] = stored.carried if carried is None else carried
    store.set(RESULTS, json.dumps(data, separators=(",", ":")))


def _load(store: Store) -> _Stored:
    return store.read(RESULTS, _read) or _Stored()


@lru_cache(maxsize=1)
def _read(text: str) -> _Stored:
    data = check_version(read_json(text), _VERSION)
    return _Stored(tuple(merged(_parse(data))), data.get("carried") is True)


def _dump(results: Iterable[Result]) -> dict[str, Any]:
    return {"version": _VERSION, "results": [result._asdict() for result in results]}


def _parse(data: object) -> list[Result]:
    given = check_version(data, _VERSION)
    try:
        return [_parse_result(entry) for entry in given["results"]]
    except (KeyError, TypeError, ValueError) as error:
        raise damaged() from error


def _parse_result(entry: dict[str, Any]) -> Result:
    values = [entry[name] for name in Result._fields]
    if list(map(type, values)) != _FIELD_TYPES:
        raise TypeError(entry)
    result = Result._make(tuple(map(str, value)) if isinstance(value, list) else value for value in values)
    seats, known = len(result.opponents) + 1, set(result.opponents) <= set(OPPONENTS)
    if not (result.rule_set and known and seats in PLAYER_COUNTS and 0 <= result.winners <= seats):
        raise ValueError(entry)
    return result
