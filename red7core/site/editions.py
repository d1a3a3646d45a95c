"""The two forms of the finished game: a site for any static host, and one HTML file."""

import base64
import json
import posixpath
import re

from red7core.site.files import Files, fingerprint, gzipped, integrity, media_type, zipped
from red7core.site.markup import fill_in
from red7core.site.notices import notices
from red7core.site.payload import gzipped_once, payload
from red7core.site.sources import Sources

_RELEASE_SLOT = "/* release */ null"


def hosted_site(sources: Sources | None = None) -> Files:
    """Every file of the site.

    What the page loads lies in assets/ under its own hash, so it can never get another release's file.
    """
    sources = sources or Sources.find()
    site = _extras(sources)

    def add_asset(name: str, data: bytes) -> str:
        path = f"assets/{fingerprint(data)[:12]}/{posixpath.basename(name)}"
        site[path] = data
        return path

    python = payload(sources)
    parts = {
        role: {"name": name, "url": add_asset(name, data), "size": len(data), "integrity": integrity(data)}
        for role, (name, data) in python.parts.items()
    }
    release = fingerprint(zipped(sources.web) + json.dumps(parts).encode() + site["notices.txt"])[:16]
    # Where the loader keeps what micropip installed, for the next visit.
    installed = f"{parts['engine']['url']}.installed"
    build = {"release": release, "lock": python.lock, "parts": parts, "installed": installed}
    page = fill_in(sources, build, link=lambda name: add_asset(name, sources.web[name]), allow={})

    listing = {"id": release, "files": {name: integrity(site[name]) for name in site}, "keep": [installed]}
    site["sw.js"] = sources.text("sw.js").replace(_RELEASE_SLOT, json.dumps(listing, indent=2)).encode()
    site["index.html"] = page.encode()
    return site


def single_file(sources: Sources | None = None) -> bytes:
    """The whole game in one page, which needs no server."""
    sources = sources or Sources.find()
    python = payload(sources)
    parts = {role: {"name": name, "size": len(data)} for role, (name, data) in python.parts.items()}
    page = fill_in(
        sources,
        build={"embedded": True, "lock": python.lock, "parts": parts},
        link=lambda name: _data_url(name, sources.web[name]),
        allow={"script-src": "blob:", "font-src": "data:", "img-src": "data:"},
    )
    page = re.sub(r'[ \t]*<link rel="(manifest|apple-touch-icon)"[^>]*>\n?', "", page)
    # Browsers save a data: link, but refuse to go to one.
    page = page.replace('href="notices.txt"', 'download="notices.txt" href="notices.txt"')
    for name, data in _extras(sources).items():
        page = re.sub(f'(href|src)="{re.escape(name)}"', rf'\1="{_data_url(name, data)}"', page)

    # Last in the page, so that the start screen shows while the browser is still reading them.
    embedded = "".join(
        f'<script id="part-{role}" type="application/gzip">'
        f"{base64.b64encode((gzipped_once if role == 'wasm' else gzipped)(data)).decode()}</script>\n"
        for role, (_, data) in python.parts.items()
    )
    before, end_of_body, after = page.rpartition("</body>")
    return (before + embedded + end_of_body + after).encode()


def _extras(sources: Sources) -> Files:
    """The files whose addresses must stay the same from one release to the next."""
    app = {name: data for name, data in sources.web.items() if name.startswith(("icons/", "manifest."))}
    return app | {"notices.txt": notices(sources).encode()}


def _data_url(name: str, data: bytes) -> str:
    return f"data:{media_type(name)};base64,{base64.b64encode(data).decode()}"
