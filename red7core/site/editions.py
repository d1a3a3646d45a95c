"""The two forms of the finished game: a site for any static host, and one HTML file."""

import base64
import html
import json
import posixpath
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from urllib.parse import urljoin

from red7core.site import cache, markup
from red7core.site.branding import DEFAULT_PICTURE, branded_manifest, branded_page
from red7core.site.catalogues import Catalogue
from red7core.site.config import Config, MenuLink, Picture
from red7core.site.files import Files, fingerprint, gzipped, media_type
from red7core.site.notices import notices
from red7core.site.payload import payload
from red7core.site.phrases import Markup, Phrase
from red7core.site.sources import Sources

_RELEASE_SLOT = "/* release */ null"
_DESCRIPTION = re.compile(r'name="description" content="([^"]*)"')
_MANIFEST = "manifest.webmanifest"


def hosted_site(
    sources: Sources | None = None, config: Config | None = None, *, serves_bot: bool = False
) -> Files:
    """Every file of the site. `serves_bot` tells the page that its server offers a player's bot.

    What the page loads lies in assets/ under its own hash, so it can never get another release's file.
    """
    game = _Game(sources or Sources.find(), config or Config())
    assets = Files()

    def add(name: str, data: bytes) -> str:
        assets[path := _asset_path(name, data)] = data
        return path

    files = game.payload.game | game.catalogues | game.payload.for_bots | game.payload.for_friends
    parts = {name: {"url": add(name, data), "size": len(data)} for name, data in files.items()}
    installed = {name: _asset_path("installed", bundle) for name, bundle in game.payload.installed.items()}
    words = {code: add(f"{code}.json", _json(each).encode()) for code, each in game.page_words.items()}
    build = {
        "embedded": False,
        "serves_bot": serves_bot,
        "parts": parts,
        "installed": installed,
        "languages": {code: {"url": path} for code, path in words.items()},
    }
    page = game.page(build, link=lambda name: add(name, game.sources.file(name)))

    fixed = game.extras | {"index.html": page.encode()}
    # The offline copy needs each with a known hash. Some hosts add to every page, so that one is named .txt.
    copies = {
        name: {"asset": add(name.replace(".html", ".txt"), data), "type": media_type(name)}
        for name, data in fixed.items()
    }
    for_friends = [_asset_path(name, data) for name, data in game.payload.for_friends.items()]
    release = {
        "offline": [path for path in assets if path not in for_friends],
        "optional": [*for_friends, *installed.values()],
        "fixed": copies,
    }
    worker = game.sources.text("loader/copy.js") + game.sources.text("sw.js")
    picture = game.config.picture or Picture(DEFAULT_PICTURE, game.sources.file(DEFAULT_PICTURE))
    return {
        **assets,
        **fixed,
        picture.name: picture.data,  # Only chats fetch it, so it is not kept for offline play.
        "sw.js": worker.replace(_RELEASE_SLOT, json.dumps(release, indent=2)).encode(),
    }


def single_file(sources: Sources | None = None, config: Config | None = None) -> bytes:
    """The whole game in one page, which needs no server."""
    game = _Game(sources or Sources.find(), _away_from_the_site(config or Config()))
    parts = game.payload.game | game.catalogues | game.payload.for_friends
    build = {
        "embedded": True,  # First, since `output.write_page` knows a single file by it.
        "serves_bot": False,
        "parts": {name: {"size": len(data)} for name, data in parts.items()},
        "installed": {},
        "languages": game.page_words,
    }
    page = game.page(build, link=lambda name: _data_url(name, game.sources.file(name)))
    page = re.sub(r'<link rel="(manifest|apple-touch-icon|preload)"[^>]*>\n?', "", page)
    # Browsers save a data: link, but refuse to go to one.
    page = page.replace('href="notices.txt"', 'download="notices.txt" href="notices.txt"')
    for name, data in game.extras.items():
        page = re.sub(f'(href|src)="{re.escape(name)}"', rf'\1="{_data_url(name, data)}"', page)

    # Last in the page, so that the start screen shows while the browser is still reading them.
    # The line break tells the loader that a part was not cut short.
    embedded = "".join(
        f'<script id="part-{name}" type="application/gzip">{_base64(cache.gzipped(data))}\n</script>\n'
        for name, data in parts.items()
    )
    before, end_of_body, after = page.rpartition("</body>")
    return (before + embedded + end_of_body + after).encode()


def _away_from_the_site(config: Config) -> Config:
    """The settings for a file that is opened from a disk, where a link such as /legal leads nowhere."""
    links = tuple(MenuLink(text, urljoin(config.address, url)) for text, url in config.links)
    if any(url.startswith(("/", ".")) for _text, url in links):
        cache.say(
            "A link that begins with / or . works in the single file only if the settings give an address."
        )
    if config.picture and config.address:
        cache.say(f"Chats will look for the picture at {urljoin(config.address, config.picture.name)}")
    return replace(config, links=links)


class _Game:
    """What both editions are made from."""

    def __init__(self, sources: Sources, config: Config) -> None:
        self.sources, self.config = sources, config
        languages = {code: Catalogue(code, text) for code, text in sources.catalogues.items()}
        names = {"en": "English"} | {code: catalogue.name for code, catalogue in languages.items()}
        if config.picture and not config.address:
            cache.say("Chats can show the picture only if the settings also give the site's address.")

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
        self.catalogues = {f"{code}.mo.gzip": gzipped(each.compiled) for code, each in languages.items()}
        self.payload = payload(sources)
        icons = {name: data for name, data in sources.web.items() if name.startswith("icons/")}
        del icons[DEFAULT_PICTURE]
        self.extras = {
            **icons,
            _MANIFEST: branded_manifest(sources.file(_MANIFEST), config, description),
            "notices.txt": notices(sources).encode(),
        }
        """The files whose addresses must stay the same from one release to the next."""

    def page(self, build: Mapping[str, object], link: Callable[[str], str]) -> str:
        """index.html. `build` tells the loader about this edition, and `link` gives the URL for a file."""
        host = {key: getattr(self.config, key) for key in ("name", "language", "address", "relays")}
        build = {**build, "host": host, "wheels": self.payload.wheels, "lock": self.payload.lock}
        return markup.fill_in(self.sources, self._markup, _json(build), link, self.config.relays)


def _asset_path(name: str, data: bytes) -> str:
    """web/loader/copy.js checks a file by the hash in its path."""
    return f"assets/{fingerprint(data)[:32]}/{posixpath.basename(name)}"


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False)


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


def _data_url(name: str, data: bytes) -> str:
    return f"data:{media_type(name)};base64,{_base64(data)}"
