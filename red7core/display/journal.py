"""The log as it grows."""

from collections.abc import Sequence
from dataclasses import replace

from ..events import Event, GameEnded, RoundBegan, RoundWon, TurnEnded
from ..language.log import Entry, write_log
from ..language.players import Roster
from ..view import View


class Journal:
    """Hands out each line of the log once."""

    def __init__(self) -> None:
        self._told: tuple[Event, ...] = ()

    def catch_up(self, view: View, roster: Roster, notes: Sequence[str]) -> tuple[bool, list[Entry]]:
        """Whether the log starts afresh, as at the start or after an undo, and the lines not yet told."""
        stop = len(view.events)
        while not isinstance(view.events[stop - 1], TurnEnded | RoundBegan | RoundWon | GameEnded):
            stop -= 1  # A turn is told once it has ended.
        events, start = view.events[:stop], len(self._told)
        afresh = not start or events[:start] != self._told
        self._told = events
        if not afresh and start == stop:
            return False, []
        return afresh, list(write_log(replace(view, events=events), roster, notes, 0 if afresh else start))
