"""Sounds, synthesised in the page so that there is nothing to download, and a light buzz.

A browser allows sound only after a gesture, and iOS only if it is started inside one. So `wake` is called
from each tap and key, and until it has worked, sounds are dropped: kept, they would all come at once.
"""

from array import array
from functools import cache
from random import Random
from typing import Any

from js import AudioContext, navigator

from ..values import plain_js

# Each note is its pitch in hertz and its start in seconds. The colours make a pentatonic scale, red on top.
_PHRASES: dict[str, tuple[tuple[int, float], ...]] = {
    "red": ((880, 0.15),),
    "orange": ((784, 0.15),),
    "yellow": ((659, 0.15),),
    "green": ((587, 0.15),),
    "blue": ((523, 0.15),),
    "indigo": ((440, 0.15),),
    "violet": ((392, 0.15),),
    "out": ((294, 0), (220, 0.14)),
    "round-won": ((523, 0.3), (659, 0.42), (784, 0.54), (1047, 0.7)),
    "round-lost": ((392, 0.3), (330, 0.48), (262, 0.66)),
    "triumph": ((523, 0), (659, 0.12), (784, 0.24), (1047, 0.36), (784, 0.6), (1047, 0.72), (1319, 0.72)),
    "defeat": ((440, 0), (392, 0.25), (330, 0.5), (392, 0.8), (262, 0.8)),
}
_SLIDES = {"card": (0.0,), "deal": (0.0, 0.08, 0.16, 0.24, 0.32)}  # When each card slides, in seconds.
_BUZZES = {"card": [8], "out": [30], "round-won": [15, 70, 15], "triumph": [20, 70, 20, 70, 40]}
_NOTE_SECONDS = 0.6
_SLIDE_SECONDS, _SLIDE_RATE = 0.12, 16_000


def wake() -> None:
    """Start the sound. Call this inside a tap or a key press."""
    if _context().state != "running":
        _context().resume()


def play(name: str) -> None:
    """Make one of the sounds named above."""
    if not _context.cache_info().currsize or _context().state != "running":
        return
    now = _context().currentTime
    for hertz, start in _PHRASES.get(name, ()):
        _strike(hertz, now + start)
    for start in _SLIDES.get(name, ()):
        source = _context().createBufferSource()
        source.buffer = _slide()
        source.connect(_context().destination)
        source.start(now + start)
    if name in _BUZZES and hasattr(navigator, "vibrate"):
        navigator.vibrate(plain_js(_BUZZES[name]))


@cache
def _context() -> Any:
    return AudioContext.new()


def _strike(hertz: int, start: float) -> None:
    """A soft note that dies away, like a wooden bar's."""
    context = _context()
    tone, volume = context.createOscillator(), context.createGain()
    tone.type = "triangle"
    tone.frequency.value = hertz
    gain = volume.gain
    gain.setValueAtTime(0, start)
    gain.linearRampToValueAtTime(0.11, start + 0.008)
    gain.exponentialRampToValueAtTime(0.0005, start + _NOTE_SECONDS)
    tone.connect(volume).connect(context.destination)
    tone.start(start)
    tone.stop(start + _NOTE_SECONDS)


@cache
def _slide() -> Any:
    """A card sliding over felt: noise that swells quickly and fades."""
    length, noise = int(_SLIDE_SECONDS * _SLIDE_RATE), Random(7)
    shares = (at / length for at in range(length))
    samples = array("f", ((noise.random() - 0.5) * share * (1 - share) ** 3 * 1.4 for share in shares))
    buffer = _context().createBuffer(1, length, _SLIDE_RATE)
    buffer.getChannelData(0).assign(samples)
    return buffer
