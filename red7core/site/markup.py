"""Fills in index.html. Styles and the loader go inline, so the start screen needs one request.

The content security policy admits them by their hashes, and so still admits nothing else.
"""

import json
import posixpath
import re
from collections.abc import Callable, Mapping

from red7core.errors import Red7Error
from red7core.site.files import integrity
from red7core.site.sources import Sources

_STYLESHEET = re.compile(r'[ \t]*<link rel="stylesheet" href="([^"]+)"\s*/?>\n?')
_INCLUDE = re.compile(r"<!-- include (\S+) -->")
_LOADER = '<script src="loader.js"></script>'
_POLICY = re.compile(r'(http-equiv="Content-Security-Policy"\s+content=")([^"]*)')
_LOCAL_URL = re.compile(r"""url\(["']?(?!data:|#|%23)([^"')]+)["']?\)""")


def whole_page(sources: Sources, name: str = "index.html") -> str:
    """A file of markup, with the files that it includes in their places."""
    return _INCLUDE.sub(lambda found: whole_page(sources, found[1]), sources.text(name))


def fill_in(
    sources: Sources, build: Mapping[str, object], link: Callable[[str], str], allow: Mapping[str, str]
) -> str:
    """The finished page.

    `build` is handed to the loader, `link` gives the URL for a file that a stylesheet uses, and `allow`
    adds to the policy's directives.
    """
    page = whole_page(sources)
    if _LOADER not in page or not _POLICY.search(page):
        raise Red7Error(f"index.html must have a Content-Security-Policy and {_LOADER}.")
    styles = "".join(_stylesheet(sources, name, link) for name in _STYLESHEET.findall(page))
    loader = sources.text("offline.js") + sources.text("loader.js")
    inline = {"style-src": f"'{integrity(styles.encode())}'", "script-src": f"'{integrity(loader.encode())}'"}
    page = _POLICY.sub(lambda found: found[1] + _widen(_widen(found[2], inline), allow), page)
    return _STYLESHEET.sub("", page).replace(
        _LOADER,
        f"<style>{styles}</style>\n"
        f'<script id="build" type="application/json">{json.dumps(build)}</script>\n'
        f"<script>{loader}</script>",
    )


def _stylesheet(sources: Sources, name: str, link: Callable[[str], str]) -> str:
    def present(path: str) -> str:
        if path not in sources.web:
            raise Red7Error(f"The page uses web/{path}, which does not exist.")
        return path

    def relink(found: re.Match[str]) -> str:
        return (
            f'url("{link(present(posixpath.normpath(posixpath.join(posixpath.dirname(name), found[1]))))}")'
        )

    return _LOCAL_URL.sub(relink, sources.text(present(name)))


def _widen(policy: str, additions: Mapping[str, str]) -> str:
    directives = {words[0]: words[1:] for directive in policy.split(";") if (words := directive.split())}
    for name, source in additions.items():
        directives.setdefault(name, []).append(source)
    return "; ".join(" ".join([name, *dict.fromkeys(allowed)]) for name, allowed in directives.items())
