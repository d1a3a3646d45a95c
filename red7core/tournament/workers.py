"""Plays a tournament in other processes, where nothing that a bot does can spoil the caller's."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections.abc import Generator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from ..bots.base import BotError
from ..errors import Red7Error
from .deals import Deal, Table, Tournament

_tournament: Tournament
"""In a worker, the tournament that it plays. It is sent once, as a bot may be large."""


def in_workers(tournament: Tournament, jobs: int) -> Generator[Deal, None, None]:
    """The deals in order, however many processes play them. No worker outlives the generator."""
    for entrant in tournament.entrants:
        try:
            pickle.dumps(entrant)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            raise Red7Error(f"{entrant.name} cannot be pickled, so leave jobs out: {error}") from error
    fixtures, not_ours = tournament.fixtures(), set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(min(jobs, len(fixtures)), initializer=_prepare, initargs=(tournament,))
    try:
        futures = [pool.submit(_play_deal, fixture) for fixture in fixtures]
        futures.reverse()
        while futures:
            yield futures.pop().result()
    except BrokenProcessPool as error:
        raise BotError("A process that played the games died: a bot ended it, or memory ran out.") from error
    finally:
        # Asking would not do: a worker may be inside a bot that never returns.
        for worker in set(multiprocessing.active_children()) - not_ours:
            worker.kill()
        pool.shutdown()


def _prepare(tournament: Tournament) -> None:
    global _tournament  # noqa: PLW0603
    _tournament = tournament
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which then ends the workers.
    os.dup2(2, 1)  # What a bot prints, even from C or a subprocess, must not mix with the results.
    sys.stdout = sys.stderr
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _play_deal(fixture: tuple[int, Table]) -> Deal:
    return _tournament.play_deal(fixture)


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
