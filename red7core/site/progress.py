"""Tells the user what a slow build is doing, on stderr."""

import contextlib
import sys
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass


@dataclass
class Step:
    title: str
    detail: str = ""


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


@contextlib.contextmanager
def step(title: str) -> Iterator[Step]:
    """Show `title`. A terminal also gets the seconds so far and the step's `detail`, kept up to date."""
    current = Step(title)
    if not sys.stderr.isatty():
        say(f"{title}...")
        yield current
        return
    finished = threading.Event()
    ticker = threading.Thread(target=_tick, args=[current, finished], daemon=True)
    ticker.start()
    try:
        yield current
    finally:
        finished.set()
        ticker.join()


def _tick(current: Step, finished: threading.Event) -> None:
    started = time.monotonic()
    last = False
    while not last:
        last = finished.wait(0.1)
        line = f"\r{current.title}... {time.monotonic() - started:.0f} s {current.detail}"
        print(line, end="\n" if last else "", file=sys.stderr, flush=True)
