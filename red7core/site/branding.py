"""Puts what the host chose into the page and the app's manifest. It all stays text."""

import json
import re
from collections.abc import Mapping
from html import escape
from urllib.parse import urljoin

from red7core import __version__
from red7core.site.config import Config

DEFAULT_PICTURE = "icons/preview.png"


def branded_page(page: str, config: Config, description: str, languages: Mapping[str, str]) -> str:
    """The page with the host's name and links, a preview for chats, the version and the languages."""
    links = (f'<a href="{escape(url)}" rel="noopener">{escape(text)}</a>' for text, url in config.links)
    buttons = (
        f'<button type="button" lang="{code}" data-do="language" data-arg="{code}">{escape(name)}</button>'
        for code, name in languages.items()
    )
    slots = {
        "site-name": escape(config.name) if config.name != Config.name else "",
        "site-links": " ".join(links),
        "version": f"Red7 {__version__}",
        "languages": "".join(buttons),
    }
    page = re.sub(rf'<[^<>]* id="({"|".join(slots)})"[^<>]*>', lambda slot: slot[0] + slots[slot[1]], page)
    if not config.relays:
        page = page.replace("<html", '<html data-relays="none"', 1)
    head = f"<title>{escape(config.name)}</title>\n{_preview(config, description)}"
    return re.sub("<title[^>]*>.*?</title>", lambda _: head, page, count=1)


def branded_manifest(manifest: bytes, config: Config, description: str) -> bytes:
    chosen = {"name": config.name, "description": description, "lang": config.language}
    return json.dumps(json.loads(manifest) | chosen, indent=2).encode()


def _preview(config: Config, description: str) -> str:
    """What a chat shows for a link. It fetches the picture itself, and so needs its whole address."""
    properties = {"og:type": "website", "og:title": config.name, "og:description": description}
    if config.address:
        picture = config.picture.name if config.picture else DEFAULT_PICTURE
        properties |= {"og:url": config.address, "og:image": urljoin(config.address, picture)}
    return "\n".join(
        f'<meta property="{name}" content="{escape(text)}">' for name, text in properties.items()
    )
