"""Assembles index.html. Styles and scripts go inside it, so the start screen needs one request.

The content security policy admits them by their hashes, and so still admits nothing else.
"""

import base64
import hashlib
import posixpath
import re
from collections.abc import Callable, Iterable

from red7core.site.sources import Sources

_INCLUDE = re.compile(r"<!-- include (\S+) -->")
_STYLESHEET = re.compile(r'<link rel="stylesheet" href="([^"]+)"\s*/?>\n?')
_SCRIPT = re.compile(r'<script (defer )?src="([^"]+)"></script>\n?')
_INLINE_SCRIPT = re.compile(r"<script>(.*?)</script>", re.DOTALL)
_PRELOAD = re.compile(r'(?<=<link rel="preload" href=")[^"]+')
_LOCAL_URL = re.compile(r"""url\(["']?(?!data:|#|%23)([^"')]+)["']?\)""")
# Comments are for readers of the sources. In a script, only those that have their lines to themselves go.
_MARKUP_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_STYLE_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_SCRIPT_COMMENT = re.compile(r"^ *(//[^\n]*|/\*\*.*?\*/)\n", re.DOTALL | re.MULTILINE)


def whole_page(sources: Sources, name: str = "index.html") -> str:
    """A file of markup, with the files that it includes in their places."""
    return _INCLUDE.sub(lambda found: whole_page(sources, found[1]), sources.text(name))


def script(sources: Sources, *names: str) -> str:
    """Some files of JavaScript as one."""
    return _SCRIPT_COMMENT.sub("", "".join(map(sources.text, names)))


def scripts_of(sources: Sources, page: str) -> tuple[str, str]:
    """The JavaScript that runs before the markup is read, and the deferred JavaScript that runs after it."""
    listed = _SCRIPT.findall(page)
    early = script(sources, *(name for defer, name in listed if not defer))
    return early, script(sources, *(name for defer, name in listed if defer))


def fill_in(
    sources: Sources, page: str, build: str, link: Callable[[str], str], relays: Iterable[str]
) -> str:
    """The page with its styles and scripts, and a policy that admits them and the relays.

    `build` is JSON for the loader, and `link` gives the URL for a file that the page uses.
    """
    sheets = dict.fromkeys(_STYLESHEET.findall(page))
    styles = "".join(_stylesheet(sources, name, link) for name in sheets)
    early, late = scripts_of(sources, page)
    # The frame of a player's bot is bound by the page's policy as well as by its own.
    [in_frame] = _INLINE_SCRIPT.findall(sources.text("bot/frame.html"))
    page = _allow(page, "script-src", map(_hash, (early, late, in_frame)))
    page = _allow(page, "style-src", [_hash(styles)])
    page = _allow(page, "connect-src", relays)

    page = _SCRIPT.sub("", _STYLESHEET.sub("", _MARKUP_COMMENT.sub("", page)))
    page = _PRELOAD.sub(lambda found: link(found[0]), page)
    build = build.replace("<", r"\u003c")  # So that no text of the host's can end the element.
    head = f'<style>{styles}</style>\n<script id="build" type="application/json">{build}</script>\n'
    page = page.replace("</body>", f"<script>{late}</script>\n</body>", 1)
    return page.replace("</head>", f"{head}<script>{early}</script>\n</head>", 1)


def _stylesheet(sources: Sources, name: str, link: Callable[[str], str]) -> str:
    def relink(found: re.Match[str]) -> str:
        return f'url("{link(posixpath.normpath(posixpath.join(posixpath.dirname(name), found[1])))}")'

    return _LOCAL_URL.sub(relink, _STYLE_COMMENT.sub("", sources.text(name)))


def _hash(code: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()}'"


def _allow(page: str, directive: str, allowed: Iterable[str]) -> str:
    """Add to a directive of the page's policy."""
    return re.sub(f"{directive} [^;]*", lambda found: " ".join([found[0], *allowed]), page, count=1)
