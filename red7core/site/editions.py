"""The two forms of the finished game: a site for any static host, and one HTML file."""

import base64
import html
import json
import posixpath
import re
from collections.abc import Callable, Iterable, Mapping

from red7core.errors import Red7Error
from red7core.site import markup
from red7core.site.branding import DEFAULT_PICTURE, branded_manifest, branded_page
from red7core.site.catalogues import Catalogue
from red7core.site.config import Config, Picture
from red7core.site.files import Files, fingerprint, gzipped, integrity, media_type
from red7core.site.notices import notices
from red7core.site.payload import gzipped_once, payload
from red7core.site.phrases import Markup, Phrase
from red7core.site.sources import Sources

_RELEASE_SLOT = "/* release */ null"
_DESCRIPTION = re.compile(r'name="description" content="([^"]*)"')
_LARGE = 1_000_000  # Bytes.
_MANIFEST = "manifest.webmanifest"


def hosted_site(sources: Sources | None = None, config: Config | None = None) -> Files:
    """Every file of the site.

    What the page loads lies in assets/ under its own hash, so it can never get another release's file.
    """
    game = _Game(sources or Sources.find(), config or Config())
    essential, on_demand = dict(game.extras), Files()

    def add(files: Files, name: str, data: bytes) -> str:
        path = f"assets/{fingerprint(data)[:12]}/{posixpath.basename(name)}"
        files[path] = data
        return path

    def describe(files: Files, parts: Files) -> dict[str, object]:
        return {
            name: {"url": add(files, name, data), "size": len(data), "integrity": integrity(data)}
            for name, data in parts.items()
        }

    page = game.page(
        embedded=False,
        parts=describe(essential, game.payload.essential | game.catalogues)
        | describe(on_demand, game.payload.on_demand | game.payload.for_worker),
        languages={
            code: {"url": add(essential, f"{code}.json", _json(words).encode())}
            for code, words in game.page_words.items()
        },
        link=lambda name: add(essential, name, game.sources.file(name)),
        allow={},
    )
    # The service worker knows its own page by this mark.
    release = fingerprint(page.encode() + b"".join(game.extras.values()))[:16]
    listing = {"id": release, "files": _hashes(essential), "onDemand": _hashes(on_demand)}
    picture = game.config.picture or Picture(DEFAULT_PICTURE, game.sources.file(DEFAULT_PICTURE))
    return {
        **essential,
        **on_demand,
        picture.name: picture.data,  # Only chats fetch it, so it is not kept for offline play.
        "sw.js": game.sources.text("sw.js").replace(_RELEASE_SLOT, json.dumps(listing, indent=2)).encode(),
        "index.html": page.replace("<html", f'<html data-release="{release}"', 1).encode(),
    }


def single_file(sources: Sources | None = None, config: Config | None = None) -> bytes:
    """The whole game in one page, which needs no server."""
    game = _Game(sources or Sources.find(), config or Config())
    parts = game.payload.essential | game.catalogues | game.payload.on_demand
    page = game.page(
        embedded=True,
        parts={name: {"size": len(data)} for name, data in parts.items()},
        languages=game.page_words,
        link=lambda name: _data_url(name, game.sources.file(name)),
        allow={"script-src": ["blob:"], "font-src": ["data:"]},
    )
    page = re.sub(r'<link rel="(manifest|apple-touch-icon|preload)"[^>]*>\n?', "", page)
    # Browsers save a data: link, but refuse to go to one.
    page = page.replace('href="notices.txt"', 'download="notices.txt" href="notices.txt"')
    for name, data in game.extras.items():
        page = re.sub(f'(href|src)="{re.escape(name)}"', rf'\1="{_data_url(name, data)}"', page)

    # Last in the page, so that the start screen shows while the browser is still reading them.
    # The line break tells the loader that a part was not cut short.
    embedded = "".join(
        f'<script id="part-{name}" type="application/gzip">{_packed(data)}\n</script>\n'
        for name, data in parts.items()
    )
    before, end_of_body, after = page.rpartition("</body>")
    return (before + embedded + end_of_body + after).encode()


class _Game:
    """What both editions are made from."""

    def __init__(self, sources: Sources, config: Config) -> None:
        self.sources, self.config = sources, config
        languages = {code: Catalogue(code, text) for code, text in sources.catalogues.items()}
        names = {"en": "English"} | {code: catalogue.name for code, catalogue in languages.items()}
        if config.language not in names:
            raise Red7Error(f"language: there is no {config.language!r}. Choose from {', '.join(names)}.")
        if config.picture and not config.address:
            raise Red7Error("picture: a chat can only fetch it if the settings also give the site's address.")

        english = markup.whole_page(sources)
        description = html.unescape(found[1]) if (found := _DESCRIPTION.search(english)) else ""
        if config.language in languages:
            description = languages[config.language].translate(Phrase(description))
        phrases, scripts = Markup(english), "".join(markup.scripts_of(sources, english))
        self._markup = branded_page(phrases.marked(), config, description, names)
        self.page_words = {
            code: {"markup": phrases.translated(catalogue.translate), "messages": catalogue.used_in(scripts)}
            for code, catalogue in languages.items()
        }
        """For each language, the little that the first paint needs."""
        self.catalogues = {f"{code}.mo.gzip": gzipped(each.compiled()) for code, each in languages.items()}
        self.payload = payload(sources)
        self.extras = {
            **{
                name: data
                for name, data in sources.web.items()
                if name.startswith("icons/") and name != DEFAULT_PICTURE
            },
            _MANIFEST: branded_manifest(sources.file(_MANIFEST), config, description),
            "notices.txt": notices(sources).encode(),
        }
        """The files whose addresses must stay the same from one release to the next."""

    def page(
        self,
        *,
        embedded: bool,
        parts: Mapping[str, object],
        languages: Mapping[str, object],
        link: Callable[[str], str],
        allow: Mapping[str, Iterable[str]],
    ) -> str:
        host = {key: getattr(self.config, key) for key in ("name", "language", "address", "relays")}
        build = {
            "embedded": embedded,  # First, since `output.write_page` knows a single file by it.
            "host": host,
            "parts": parts,
            "wheels": self.payload.wheels,
            "lock": self.payload.lock,
            "languages": languages,
        }
        allow = {**allow, "connect-src": self.config.relays}
        return markup.fill_in(self.sources, self._markup, _json(build), link, allow)


def _packed(data: bytes) -> str:
    return base64.b64encode(gzipped_once(data) if len(data) > _LARGE else gzipped(data)).decode()


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False)


def _hashes(files: Files) -> dict[str, str]:
    return {name: integrity(data) for name, data in files.items()}


def _data_url(name: str, data: bytes) -> str:
    return f"data:{media_type(name)};base64,{base64.b64encode(data).decode()}"
