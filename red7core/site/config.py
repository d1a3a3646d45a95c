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
from red7core.site.sources import CATALOGUES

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
_ADDRESS = re.compile(r"https?://[\w.-]+(:\d+)?([/?#]\S*)?", re.IGNORECASE)
_LINK = re.compile(r"(https?://[\w.-]|mailto:|tel:|\.{0,2}/)\S*", re.IGNORECASE)
_PAGE = re.compile(r".*://.*/.*\.(x?html?|php)", re.IGNORECASE)
_BACKSLASH = "Write / in place of each backslash."
_TOML_ADVICE = {
    r"overwrite|twice|Duplicate": "That setting or link is there twice: delete one.",
    r"Unescaped|hex value|Escaped character": _BACKSLASH,
    r"Unclosed array": "Put a comma between the relays, and ] after the last.",
    r"": 'Write name = "Our club" or "Legal notice" = "https://…", with straight quotes and plain spaces.',
}
"""What to do about each complaint of the TOML reader."""


class MenuLink(NamedTuple):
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
    """Where the public finds the game: a folder, which ends in a slash, or a page."""
    picture: Picture | None = None
    """What a chat shows for a link to the site."""
    relays: tuple[str, ...] = DEFAULT_RELAYS
    links: tuple[MenuLink, ...] = ()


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
            raise Red7Error(f"{path}: {_why_unknown(key, value)}")
        try:
            chosen[key] = readers[key](value)
        except Red7Error as error:
            raise Red7Error(f"{path}, {key}: {error}") from error
    config = Config(**chosen)
    if config.address.lower().startswith("https:") and any(map(_is_unencrypted, config.relays)):
        raise Red7Error(f"{path}, relays: browsers let an https site reach only relays at wss:// addresses.")
    return config


def public_address(value: object) -> str:
    """The address of the site's folder, or of its single file."""
    address = re.split("[?#]", _url(value, _ADDRESS, "https://example.org/red7/"))[0].removesuffix(
        "/index.html"
    )
    return address if _PAGE.fullmatch(address) else address.removesuffix("/") + "/"


def _why_unknown(key: str, value: object) -> str:
    if near := difflib.get_close_matches(key.lower(), _KEYS, n=1, cutoff=0.75):
        return f"there is no setting {key!r}. Did you mean {near[0]}?"
    advice = f"The settings are {', '.join(_KEYS)}."
    if isinstance(value, str) and _LINK.fullmatch(value):
        return f"{key!r} looks like a link, so it needs a line above it that says [links]. {advice}"
    return f"there is no setting {key!r}. {advice}"


def _is_unencrypted(relay: str) -> bool:
    """Browsers make an exception for the player's own computer."""
    return relay.lower().startswith("ws:") and urlsplit(relay).hostname not in ("localhost", "127.0.0.1")


def _read_toml(path: Path) -> dict[str, Any]:
    data = _read(path, _LARGEST_FILE)
    try:
        return tomllib.loads(data.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise Red7Error(f"{path} is not UTF-8 text. Save it again, and choose UTF-8.") from error
    except (ValueError, RecursionError) as error:
        advice = next(
            advice for complaint, advice in _TOML_ADVICE.items() if re.search(complaint, str(error))
        )
        raise Red7Error(f"{path} is not TOML: {error}. {advice}") from error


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
    if re.search(r"[\x00-\x1f\x7f]", text):  # TOML reads the \n of pictures\new.png as a line break.
        raise Red7Error(f"{text[:longest]!r} must be one line. {_BACKSLASH}")
    if not 0 < len(text) <= longest:
        raise Red7Error(f"{text[:longest]!r} must be one line of 1 to {longest} characters.")
    return text


def _language(value: object) -> str:
    """The site's language for a tag such as de-DE or pt_br."""
    tag = _text(value).replace("_", "-").lower()
    offered = ["en", *sorted(path.stem for path in CATALOGUES.glob("*.po"))]
    same = [code for code in offered if code.lower() == tag]
    related = [code for code in offered if code.split("-")[0] == tag.split("-")[0]]
    if not related:
        raise Red7Error(f"there is no {value!r}. Choose from {', '.join(offered)}.")
    return (same or related)[0]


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


def _links(value: object) -> tuple[MenuLink, ...]:
    if not isinstance(value, dict) or len(value) > _MOST_ITEMS:
        raise Red7Error(
            f'write [links], then up to {_MOST_ITEMS} lines such as "Legal notice" = "https://example.org/legal".'
        )
    if misplaced := [key for key in _KEYS if key in value]:
        raise Red7Error(f"{misplaced[0]} is a setting, so its line must stand above [links].")
    if dotted := [text for text, url in value.items() if isinstance(url, dict)]:
        raise Red7Error(f"the text of a link that has a dot, as after {dotted[0]!r}, must be in quotes.")
    return tuple(
        MenuLink(_text(text), _url(url, _LINK, "https://example.org/legal")) for text, url in value.items()
    )
