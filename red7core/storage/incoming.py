"""Telling what was pasted or opened: a backup, a record, or a link."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

from ..errors import Red7Error
from ..game import Game
from ..message import _
from ..record import SIZE_LIMIT, loads
from ..record_lines import has_title
from ..text import split_lines, tidy
from .backup import check_size
from .links import Invitation, find_invitation, read_record_link

_BACKUP = re.compile(r'(?<!\\)"red7"\s?:\s?"backup"')
_PAGE_LINK = re.compile(r"(\?(puzzle|position|daily)|#(table|seat))=[\w%&=;,.~-]+", re.ASCII)
_RECORD_START = re.compile(r"^red7 record \d+\r?$", re.IGNORECASE | re.MULTILINE)


class Backup(NamedTuple):
    """A backup that has not been read yet."""

    json: str


class PageLink(NamedTuple):
    """A link that the page follows by itself. An installed game has no address bar to paste it into."""

    parameters: dict[str, str]
    fragment: str


def read_incoming(text: str) -> Backup | Game | Invitation | PageLink:
    """What a text holds, whatever mail or chat has put around it."""
    check_size(len(text))
    opening = tidy(text.lstrip()[:100])
    if not opening:
        raise Red7Error(_("There is nothing to import: the text or the file is empty."))
    if opening.startswith("{") or (_BACKUP.search(text) and not _RECORD_START.search(text)):
        return Backup(_braced(text))
    if len(text) > SIZE_LIMIT or has_title(text):
        return loads(text)
    if linked := read_record_link(text) or find_invitation(text):
        return linked
    if link := _PAGE_LINK.search(text):
        address = urlsplit(link[0].rstrip(".;,"))
        return PageLink(dict(parse_qsl(address.query)), address.fragment and f"#{address.fragment}")
    if "://" in text:
        raise Red7Error(_("This link holds no record and no deal."))
    return loads(text)


def _braced(text: str) -> str:
    """The JSON object in a text, without quotation marks. Its lines keep their numbers."""
    before, brace, rest = text.partition("{")
    lines = [line.lstrip("> \t\xa0") for line in (brace + rest).replace("\r\n", "\n").split("\n")]
    closing = max((index for index, line in enumerate(lines) if line.rstrip() == "}"), default=len(lines))
    return "\n" * (len(split_lines(before)) - 1) + "\n".join(lines[: closing + 1])
