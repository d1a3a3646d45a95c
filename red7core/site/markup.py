"""Assembles index.html. Styles and scripts go inside it, so the start screen needs one request.

The content security policy admits them by their hashes, and so still admits nothing else.
"""

import posixpath
import re
from collections.abc import Callable, Iterable, Mapping

from red7core.errors import Red7Error
from red7core.site.files import integrity
from red7core.site.sources import Sources

_INCLUDE = re.compile(r"<!-- include (\S+) -->")
_STYLESHEET = re.compile(r'<link rel="stylesheet" href="([^"]+)"\s*/?>\n?')
_SCRIPT = re.compile(r'<script (defer )?src="([^"]+)"></script>\n?')
_PRELOAD = re.compile(r'(?<=<link rel="preload" href=")[^"]+')
_POLICY = re.compile(r'(http-equiv="Content-Security-Policy"\s+content=")([^"]*)')
_LOCAL_URL = re.compile(r"""url\(["']?(?!data:|#|%23)([^"')]+)["']?\)""")
# Comments are for readers of the sources. In a script, only those that have their lines to themselves go.
_MARKUP_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_STYLE_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_SCRIPT_COMMENT = re.compile(r"^ *(//[^\n]*|/\*\*.*?\*/)\n", re.DOTALL | re.MULTILINE)


def whole_page(sources: Sources, name: str = "index.html") -> str:
    """A file of markup, with the files that it includes in their places."""
    return _INCLUDE.sub(lambda found: whole_page(sources, found[1]), sources.text(name))


def scripts_of(sources: Sources, page: str) -> tuple[str, str]:
    """The JavaScript that runs before the markup is read, and the deferred JavaScript that runs after it."""
    listed = [(bool(defer), sources.text(name)) for defer, name in _SCRIPT.findall(page)]
    early, late = (
        _SCRIPT_COMMENT.sub("", "".join(code for defer, code in listed if defer == wanted))
        for wanted in (False, True)
    )
    return early, late


def fill_in(
    sources: Sources, page: str, build: str, link: Callable[[str], str], allow: Mapping[str, Iterable[str]]
) -> str:
    """The page with its styles and scripts.

    `build` is JSON for the loader, `link` gives the URL for a file that the page uses, and `allow` adds
    to the policy's directives.
    """
    if not _POLICY.search(page):
        raise Red7Error("index.html must have a Content-Security-Policy.")
    sheets = dict.fromkeys(_STYLESHEET.findall(page))
    styles = "".join(_stylesheet(sources, name, link) for name in sheets)
    early, late = scripts_of(sources, page)
    inline = {"style-src": [_admitted(styles)], "script-src": [_admitted(early), _admitted(late)]}
    page = _POLICY.sub(lambda found: found[1] + _widen(_widen(found[2], inline), allow), page, count=1)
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


def _admitted(code: str) -> str:
    return f"'{integrity(code.encode())}'"


def _widen(policy: str, additions: Mapping[str, Iterable[str]]) -> str:
    directives = {words[0]: words[1:] for directive in policy.split(";") if (words := directive.split())}
    for name, allowed in additions.items():
        directives.setdefault(name, []).extend(allowed)
    return "; ".join(" ".join([name, *dict.fromkeys(allowed)]) for name, allowed in directives.items())
