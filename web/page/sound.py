"""A few quiet notes, synthesised, so that there is nothing to download."""

from functools import cache
from typing import Any

from js import AudioContext

from red7core.cards import COLOURS
from red7core.display.scene import Scene

_SCALE = (784, 659, 587, 523, 440, 392, 330)  # Hertz: a pentatonic note for each rule, red the highest.
_CARD, _OUT, _TRIUMPH = (262,), (247, 196), (523, 659, 784)


def sound_change(old: Scene, new: Scene, *, triumph: bool) -> None:
    """Sound the most notable difference between two scenes."""
    if old.round != new.round:
        return
    if sum(seat.out for seat in new.seats) > sum(seat.out for seat in old.seats):
        _play(_TRIUMPH if triumph else _OUT)
    elif len(new.canvas) > len(old.canvas):
        _play((_SCALE[COLOURS.index(new.rule)],))
    elif sum(len(seat.palette) for seat in new.seats) != sum(len(seat.palette) for seat in old.seats):
        _play(_CARD)


@cache
def _context() -> Any:
    return AudioContext.new()


def _play(notes: tuple[int, ...]) -> None:
    context = _context()
    context.resume()
    for index, hertz in enumerate(notes):
        start = context.currentTime + 0.11 * index
        tone, volume = context.createOscillator(), context.createGain()
        tone.type = "triangle"
        tone.frequency.value = hertz
        volume.gain.setValueAtTime(0.07, start)
        volume.gain.exponentialRampToValueAtTime(0.0005, start + 0.3)
        tone.connect(volume).connect(context.destination)
        tone.start(start)
        tone.stop(start + 0.3)
