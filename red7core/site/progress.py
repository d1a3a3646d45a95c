"""Tells the user what a slow build is doing."""

import sys


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
