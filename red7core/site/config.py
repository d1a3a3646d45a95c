"""A host's settings file: the site's name, language, address, links and relays. See docs/hosting.md."""

import dataclasses
import difflib
import re
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from red7core.errors import Red7Error

DEFAULT_RELAYS = (
    "wss://nos.lol",
    "wss://relay.primal.net",
    "wss://nostr.oxtr.dev",
    "wss://nostr.data.haus",
    "wss://relay.coinos.io",
)

_LONGEST_TEXT = 80
_MOST_ITEMS = 12
_LARGEST_FILE = 100_000
_LARGEST_PICTURE = 5_000_000
_PICTURE_KINDS = {b"\x89PNG": "png", b"\xff\xd8\xff": "jpg"}
# A relay's address goes into the page's policy, where a space, comma, semicolon or star would mean more.
_RELAY = re.compile(r"wss?://[a-z0-9-]+(\.[a-z0-9-]+)*(:\d+)?(/[\w./~%-]*)?", re.ASCII | re.IGNORECASE)
_ADDRESS = re.compile(r"https?://[\w.-]+(:\d+)?(/[^\s?#]*)?", re.IGNORECASE)
_LINK = re.compile(r"(https?://[\w.-]|mailto:|tel:|\.{0,2}/)\S*", re.IGNORECASE)


class Link(NamedTuple):
    text: str
    url: str


class Picture(NamedTuple):
    name: str
    data: bytes


@dataclass(frozen=True)
class Config:
    name: str = "Red7"
    language: str = "en"
    """For visitors whose browser asks for none of the site's languages, and for previews of links."""
    address: str = ""
    """Where the public finds the site, ending in a slash."""
    picture: Picture | None = None
    """What a chat shows for a link to the site."""
    relays: tuple[str, ...] = DEFAULT_RELAYS
    links: tuple[Link, ...] = ()


_KEYS = [field.name for field in dataclasses.fields(Config)]


def read_config(path: Path | None) -> Config:
    """The settings in a TOML file, or with no file, the defaults. A fault is named, with its key."""
    if path is None:
        return Config()
    readers: dict[str, Callable[[Any], Any]] = {
        "name": _text,
        "language": _language,
        "address": public_address,
        "picture": lambda value: _picture(path.parent / _text(value, longest=1000)),
        "relays": _relays,
        "links": _links,
    }
    chosen = {}
    for key, value in _read_toml(path).items():
        if key not in readers:
            near = difflib.get_close_matches(key.lower(), _KEYS, n=1)
            advice = f"Did you mean {near[0]}?" if near else f"The settings are {', '.join(_KEYS)}."
            raise Red7Error(f"{path}: there is no setting {key!r}. {advice}")
        try:
            chosen[key] = readers[key](value)
        except Red7Error as error:
            raise Red7Error(f"{path}, {key}: {error}") from error
    return Config(**chosen)


def public_address(value: object) -> str:
    """The address of the site's folder."""
    address = _url(value, _ADDRESS, "https://example.org/red7/")
    return address.removesuffix("/index.html").removesuffix("/") + "/"


def _read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(_read(path, _LARGEST_FILE).decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise Red7Error(f"{path} is not UTF-8 text. Save it again, and choose UTF-8.") from error
    except (ValueError, RecursionError) as error:
        raise Red7Error(
            f'{path} is not TOML: {error}. Write name = "Our club", with straight quotes and plain spaces.'
        ) from error


def _read(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise Red7Error(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > most:
        raise Red7Error(f"{path} is larger than {most // 1000} kB.")
    return data


def _text(value: object, longest: int = _LONGEST_TEXT) -> str:
    if not isinstance(value, str):
        raise Red7Error(f"{value!r} must be text in quotes.")
    text = value.strip()
    if not 0 < len(text) <= longest or re.search(r"[\x00-\x1f\x7f]", text):
        raise Red7Error(f"{text[:longest]!r} must be one line of 1 to {longest} characters.")
    return text


def _language(value: object) -> str:
    """A tag as the catalogues spell it: pt_br is pt-BR."""
    family, *rest = _text(value).replace("_", "-").split("-")
    return "-".join([family.lower(), *(part.upper() if len(part) == 2 else part.title() for part in rest)])


def _url(value: object, pattern: re.Pattern[str], example: str) -> str:
    url = _text(value, longest=1000)
    try:
        if pattern.fullmatch(url) and urlsplit(url).port != 0:
            return url
    except ValueError:  # The port is out of range.
        pass
    raise Red7Error(f"{url!r} is not an address such as {example}")


def _picture(path: Path) -> Picture:
    data = _read(path, _LARGEST_PICTURE)
    for signature, kind in _PICTURE_KINDS.items():
        if data.startswith(signature):
            return Picture(f"preview.{kind}", data)
    raise Red7Error(f"{path} is not a PNG or JPEG picture.")


def _relays(value: object) -> tuple[str, ...]:
    if not isinstance(value, list) or len(value) > _MOST_ITEMS:
        raise Red7Error(f'it must be a list of up to {_MOST_ITEMS}, such as ["wss://relay.example.org"].')
    return tuple(dict.fromkeys(_url(relay, _RELAY, "wss://relay.example.org") for relay in value))


def _links(value: object) -> tuple[Link, ...]:
    if not isinstance(value, dict) or len(value) > _MOST_ITEMS:
        raise Red7Error(
            f'write [links], then up to {_MOST_ITEMS} lines such as "Legal notice" = "https://example.org/legal".'
        )
    if misplaced := [key for key in _KEYS if key in value]:
        raise Red7Error(f"{misplaced[0]} is a setting, so its line must stand above [links].")
    return tuple(
        Link(_text(text), _url(url, _LINK, "https://example.org/legal")) for text, url in value.items()
    )
