"""The arena: bots against bots. `red7core.arena` and `red7 arena` both call `play`.

entrants  who plays, and under what name
deals     the games of one deal at one table
workers   the processes that play them
ratings   ratings from a round robin
report    the results, as data and as a table
"""

import random
from collections.abc import Generator, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from importlib.util import find_spec
from itertools import combinations
from math import comb
from os import PathLike
from pathlib import Path
from zlib import crc32

from ..deck import check_seed
from ..errors import Red7Error, quote
from ..rules import PLAYER_COUNTS, Rules, check_player_count, parse_rules
from .deals import Deal, Tournament
from .entrants import enter
from .report import ArenaResults, summary
from .workers import in_workers

MOST_GAMES = 1_000_000


def play(
    bots: Iterable[object] | Mapping[str, object],
    *,
    players: int | None,
    rules: Rules | str,
    games: int,
    seed: int,
    jobs: int | None,
    records: str | PathLike[str] | None,
    progress: bool,
) -> ArenaResults:
    """Check the arguments of `red7core.arena`, play the games and add them up."""
    entrants = enter(bots)
    if players is None:
        players = max(len(entrants), 2) if len(entrants) <= max(PLAYER_COUNTS) else 2
    entrants += entrants[-1:] * (check_player_count(players) - len(entrants))
    deals = -(-_check_count(games, "games") // players)
    total = comb(len(entrants), players) * deals * players
    if total > MOST_GAMES:
        raise Red7Error(f"That makes too many games: the limit is {MOST_GAMES:,} over all tables.")
    if jobs is not None:
        _check_count(jobs, "jobs")
    tables = tuple(combinations(range(len(entrants)), players))
    tournament = Tournament(
        entrants, tables, parse_rules(rules), deals, check_seed(seed), records is not None
    )
    folder = None if records is None else _make_folder(records)

    played: list[Deal] = []
    with closing(in_workers(tournament, jobs) if jobs else _here(tournament)) as results:
        for deal in _with_bar(results, len(tables) * deals) if progress else results:
            for number, record in enumerate(deal.records, len(played) * players + 1):
                assert folder
                _save(folder, f"{number:0{len(str(total))}}", record)
            played.append(deal._replace(records=[]))
    return summary(tournament, played)


def _check_count(count: object, name: str) -> int:
    if type(count) is not int or count < 1:
        raise Red7Error(f"The number of {name} is a whole number from 1 up, not {quote(count)}.")
    return count


def _here(tournament: Tournament) -> Generator[Deal, None, None]:
    """Play in this process, and leave the caller's random numbers as they were."""
    state = random.getstate()
    try:
        yield from map(tournament.play_deal, tournament.fixtures())
    finally:
        random.setstate(state)


def _with_bar(deals: Iterator[Deal], total: int) -> Iterable[Deal]:
    if not find_spec("tqdm"):  # It is an extra, and the arena does without the bar.
        return deals
    from tqdm import tqdm

    return tqdm(deals, total=total, unit=" deals", leave=False, disable=None)


def _make_folder(name: object) -> Path:
    if not isinstance(name, str | PathLike) or not name:
        raise Red7Error(f"Records are kept in a folder, which {quote(name)} is not.")
    with _writing_to(name):
        folder = Path(name).resolve()
        folder.mkdir(parents=True, exist_ok=True)
    return folder


def _save(folder: Path, number: str, record: str) -> None:
    """The checksum in the name keeps one run from overwriting another's games."""
    data = record.encode()
    with _writing_to(folder):
        (folder / f"{number}-{crc32(data):08x}.txt").write_bytes(data)


@contextmanager
def _writing_to(folder: object) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Red7Error(f"Cannot keep records in {folder}: {error.strerror}.") from error
