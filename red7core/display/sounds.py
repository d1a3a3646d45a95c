"""Which sounds go with a change on the table."""

from collections.abc import Collection

from .scene import Scene


def sounds_between(old: Scene | None, new: Scene, people: Collection[int]) -> list[str]:
    """The names of the sounds to make, for the people at this device. A new rule's is its colour."""
    if not old or old.round != new.round:
        return ["deal"]
    if new.won and not old.won:
        return ["round-won" if new.won.seat in people else "round-lost"]
    if sum(seat.out for seat in new.seats) > sum(seat.out for seat in old.seats):
        return ["out"]
    if len(new.canvas) > len(old.canvas):
        return ["card", str(new.rule)]
    return ["card"] if _cards_laid(old) != _cards_laid(new) else []


def _cards_laid(scene: Scene) -> int:
    return len(scene.canvas) + sum(len(seat.palette) for seat in scene.seats)
