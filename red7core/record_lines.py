"""Finding the lines of a record in text that has been through mail or chat.

A greeting, a signature, a code fence and quotation marks are dropped, and a wrapped note is joined again.
Where a line could be read in two ways, the record is refused: it must never become another game.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from .errors import RecordError, Red7Error, quote
from .message import Message, Text, _
from .text import fold, split_lines, tidy

SETTINGS = ("rules", "seed", "position", "started", "assisted")
TITLE = re.compile(r"red ?7 ?record ?(\d{1,6})")

_TITLE_LAST = re.compile(rf"{TITLE.pattern}[*_`]{{0,3}}$")
_TITLE_RUN_ON = re.compile(rf"{TITLE.pattern} ?(rules|seed|seat)")
_SETTING = re.compile(rf"({'|'.join(SETTINGS)}) ?(:|$)|seat ?\w\b|shuffle ?\d+ ?:|replaced ?\w ?:")
_SEATED_TURN = re.compile(r"[a-d] ?:")
_BARE_TURN = re.compile(r"([a-d]\W{1,3}|[ ,;]*+)([+>^] ?[a-z] ?\d|(end|draw)\b([ ,;]|end|draw)*+(#|$))")
_CLOSED_TURN = re.compile(r"[+>^][^#]*\b(end|draw)\b")
_OTHER_LINE = re.compile(r"round ?\d+ ?:? ?(#|$)|resigned ?:|redeal ?(#|$)")
COLON = re.compile("[:\uff1a]")
_FENCES = ("```", "~~~")
_SHORTEST_WRAPPED = 40
"""No mail or chat wraps a line that is shorter than this."""


class Line(NamedTuple):
    """A line that is not blank."""

    number: int
    """As an editor would count it."""
    text: str
    folded: str
    apart: bool = False
    """A blank line or a fence stands between it and the line before."""
    unquoted: bool = False
    """It lacks the `>` that the record's lines have."""


def at_line(number: int, cause: Text) -> Message:
    """The cause of an error, with the line at fault."""
    return _("Line {number}: {cause}", number=number, cause=cause)


@contextmanager
def blaming(number: int) -> Iterator[None]:
    """Put a line's number before the cause of any error."""
    try:
        yield
    except Red7Error as error:
        raise RecordError(at_line(number, error.message)) from error


def split_label(line: str) -> tuple[str, str]:
    """A line's label, folded, and what follows its colon. A line with no colon is all label."""
    label, *rest = COLON.split(line, maxsplit=1)
    return fold(label), "".join(rest).strip()


def has_title(text: str) -> bool:
    """Whether a text holds what looks like the first line of a record."""
    return any(TITLE.search(line.folded) for line in _numbered(text))


def record_lines(text: str) -> list[Line]:
    """The lines of the one record in a text, from its title on, without comments."""
    lines = list(_numbered(text))
    start = _find_title(lines)
    body = _joined(_unquoted(lines[start + 1 :]))
    end = len(body)
    while end and not _is_of_record(body[end - 1]):
        end -= 1
    _refuse_wrapped_words([line for line in body[:end] if _is_of_record(line) or _is_comment(line)])
    # What follows the last turn is a signature, if it stands apart. If not, it may be a mistyped turn.
    while end < len(body) and not (body[end].apart or body[end].unquoted):
        end += 1
    return [lines[start], *(line for line in body[:end] if not _is_comment(line))]


def is_stray(line: Line) -> bool:
    """Whether a line is prose, and nothing that a record could hold."""
    return not _is_of_record(line)


def stray_line(line: Line) -> RecordError:
    """The error for prose inside a record."""
    cause = _(
        "{text} does not belong in a record. Remove it, or if it was wrapped, join it to the line above.",
        text=quote(line.text),
    )
    return RecordError(at_line(line.number, cause))


def _numbered(text: str) -> Iterator[Line]:
    apart = False
    for number, raw in enumerate(split_lines(text), 1):
        if line := raw and tidy(raw):
            yield Line(number, line, fold(line), apart)
        apart = not line


def _find_title(lines: list[Line]) -> int:
    """The index of the title. It may end a line of greeting, if the settings follow."""
    wanted = [index for index, line in enumerate(lines) if not line.text.lstrip("> ").startswith("#")]
    titles = []
    for index, following in zip(wanted, [*wanted[1:], None], strict=False):
        title = lines[index].folded.lstrip("> ")
        opens = following is not None and _SETTING.match(lines[following].folded.lstrip("> "))
        is_name_or_note = "#" in title or _SETTING.match(title)
        if TITLE.fullmatch(title) or (opens and not is_name_or_note and _TITLE_LAST.search(title)):
            titles.append(index)
    if len(titles) > 1:
        cause = _("A second record begins here. Import one at a time.")
        raise RecordError(at_line(lines[titles[1]].number, cause))
    if titles:
        return titles[0]
    if run_on := next((line for line in lines if _TITLE_RUN_ON.search(line.folded)), None):
        cause = _("This record has lost its line breaks. Ask for it as a file or a link.")
        raise RecordError(at_line(run_on.number, cause))
    cause = _("A record opens with the line {title}, and this text has none.", title="'Red7 record 1'")
    raise RecordError(at_line(lines[wanted[0]].number if wanted else 1, cause))


def _unquoted(lines: list[Line]) -> Iterator[Line]:
    """Take off as many `>` as the first line has. One more is the sign of a move."""
    first = lines[0].text if lines else ""
    depth = first[: len(first) - len(first.lstrip("> "))].count(">")
    apart = False
    for line in lines:
        *marks, rest = line.text.split(">", depth)
        quoted = len(marks) == depth and not "".join(marks).strip()
        text = (rest if quoted else line.text).strip()
        if text.startswith(_FENCES) or text in ("", "--"):
            apart = True
            continue
        closed = text.endswith(_FENCES)
        text = text[:-3].rstrip() if closed and "#" not in text and not _SETTING.match(line.folded) else text
        folded = line.folded if text == line.text else fold(text)
        bare = Line(line.number, text, folded, apart or line.apart, unquoted=not quoted)
        if not quoted and _is_of_record(bare):
            cause = _("This line is not quoted like the rest of the record.")
            raise RecordError(at_line(line.number, cause))
        yield bare
        apart = closed


def _joined(lines: Iterator[Line]) -> list[Line]:
    """Put a note, a comment, a shuffle or a position that was wrapped back on one line."""
    groups: list[list[Line]] = []
    open_ended = False
    for line in lines:
        if open_ended and not (line.apart or _is_of_record(line) or _is_comment(line)):
            groups[-1].append(line)
        else:
            groups.append([line])
            has_note = "#" in line.text and not _SETTING.match(line.folded)
            open_ended = has_note or line.folded.startswith("shuffle")
        if groups[-1][0].folded.startswith("position"):
            open_ended = not line.text.endswith("}")
    return [
        group[0]._replace(text=" ".join(line.text for line in group)) if group[1:] else group[0]
        for group in groups
    ]


def _refuse_wrapped_words(lines: list[Line]) -> None:
    """Refuse a turn with no seat that may be the last words of the note or the name above it."""
    bare = [index for index, line in enumerate(lines) if index and _BARE_TURN.match(line.folded)]
    bare = [index for index in bare if not _SEATED_TURN.match(lines[index].folded)]
    suspects = [index for index in bare if _ends_in_words(lines[index - 1])]
    seats_elsewhere = suspects == bare and any(_SEATED_TURN.match(line.folded) for line in lines)
    for index in suspects:
        line, above = lines[index], lines[index - 1]
        is_word = line.folded in ("end", "draw") and not line.apart
        # If a whole turn is really part of a note, the seat on the next line shows it up.
        following = lines[index + 1].folded if index + 1 < len(lines) else ""
        checked = _CLOSED_TURN.match(line.folded) and _SEATED_TURN.match(following)
        if (seats_elsewhere and not checked) or (is_word and len(above.text) >= _SHORTEST_WRAPPED):
            cause = _(
                "{text} may be the wrapped end of the line above. "
                "Join the two, or if it is a turn, put its seat and a colon before it.",
                text=quote(line.text),
            )
            raise RecordError(at_line(line.number, cause))


def _ends_in_words(line: Line) -> bool:
    return "#" in line.text or line.folded.startswith(("seat", "replaced"))


def _is_comment(line: Line) -> bool:
    return line.text.startswith("#")


def _is_of_record(line: Line) -> bool:
    return any(kind.match(line.folded) for kind in (_SEATED_TURN, _SETTING, _BARE_TURN, _OTHER_LINE))
