"""What happens when copies of one game meet, from a backup, a link or another tab.

Copies have the same settings and starting time. One that another has played further is dropped, and those
that have gone different ways are all kept. Notes and the assisted mark belong to the turns on which they
were made, so they pass to every copy with those turns. The result is the same in any order, and meeting
again changes nothing. It is all worked out on the records' text, because replaying is slow.
"""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from .saved import SavedGame

_NOTE = "  # "
_BETWEEN_NOTES = " | "


def merged(copies: Sequence[SavedGame], new: SavedGame) -> list[SavedGame]:
    """The copies of a game once another has joined them, starting with the one that now stands for it.

    Each keeps its identity. The new one takes over that of a copy which it replaces, or else has none.
    """
    for copy in copies:
        new = _sharing(new, copy)
    copies = [_sharing(copy, new) for copy in copies]
    if longer := next((copy for copy in copies if replaces(copy, new)), None):
        return [longer, *(copy for copy in copies if copy is not longer)]
    replaced = sorted((copy for copy in copies if replaces(new, copy)), key=lambda copy: copy.watched)
    new = new._replace(identity=replaced[0].identity if replaced else "")
    return [new, *(copy for copy in copies if copy not in replaced)]


def continues(later: SavedGame, earlier: SavedGame) -> bool:
    """Whether one game is the other, or the other played further."""
    story = earlier.story()
    return later.setup_text == earlier.setup_text and later.story()[: len(story)] == story


def replaces(later: SavedGame, earlier: SavedGame) -> bool:
    """Whether nothing is lost if one copy is dropped for another."""
    if not continues(later, earlier) or (later.watched and not earlier.watched):
        return False
    # A note at the end of an unfinished turn has no place once the turn is whole, so that copy is kept.
    return _notes(earlier).keys() <= _notes(later).keys()


def _sharing(copy: SavedGame, other: SavedGame) -> SavedGame:
    """A copy with all that another one knows about the turns that they have in common."""
    if not copy.watched and not other.watched and copy.seats != other.seats:
        copy = copy._replace(seats=tuple(sorted({*copy.seats, *other.seats})))
    if copy.handed_over and other.own_play and continues(other, copy):
        # Its turns have proved to be the player's own. Any hint that it tells of was somebody else's.
        record = copy.record.replace("\nAssisted: yes\n", "\n", 1)
        copy = copy._replace(record=record, handed_over=False, assisted=False, assisted_by=0)
    if not other.assisted and _NOTE not in other.record:
        return copy
    pairs = zip(copy.story(), other.story(), strict=False)
    common = sum(1 for _pair in takewhile(lambda pair: pair[0] == pair[1], pairs))
    notes = _notes(copy)
    for place, note in _notes(other).items():
        if place <= common:
            notes[place] = _both(notes.get(place, note), note)
    somebody_elses_help = copy.own_play and not other.own_play
    if other.assisted and not somebody_elses_help and (place := _assisted_by(other)) <= common:
        earliest = min(place, _assisted_by(copy)) if copy.assisted else place
        copy = copy._replace(assisted=True, assisted_by=earliest if earliest < len(copy.story()) else 0)
    turns = (
        f"{turn}{_NOTE}{notes[at]}" if turn and at in notes else turn for at, turn, _note in _lines(copy)
    )
    header = copy.setup_text + "\nAssisted: yes" * copy.assisted
    return copy._replace(record=header + "\n\n" + "\n".join(turns))


def _lines(copy: SavedGame) -> Iterator[tuple[int, str, str]]:
    """Each line below a record's settings: the length of the story at its end, its turn, and its note."""
    place = 0
    for line in copy.record.partition("\n\n")[2].split("\n"):
        turn, _mark, note = line.partition(_NOTE)
        place += len(turn.split())
        yield place, turn, note


def _notes(copy: SavedGame) -> dict[int, str]:
    return {place: note for place, _turn, note in _lines(copy) if note}


def _both(note: str, other: str) -> str:
    """Two notes on one turn as one, in an order that does not depend on which came first."""
    if note == other:
        return note
    return _BETWEEN_NOTES.join(sorted({*note.split(_BETWEEN_NOTES), *other.split(_BETWEEN_NOTES)}))


def _assisted_by(copy: SavedGame) -> int:
    return copy.assisted_by or len(copy.story())
