"""The site's notices.txt: credits, and the licence of everything that it ships."""

from pathlib import Path

from red7core.site import downloads
from red7core.site.downloads import MICROPIP_VERSION, PYODIDE_VERSION, PYTHON_VERSION
from red7core.site.files import unzip
from red7core.site.sources import Sources

_CREDIT = """\
Red7 was designed by Carl Chudyk and Chris Cieslik and is published by Asmadi Games.
This is an unofficial version. It uses none of their text or art, and they have not endorsed it.
"""

_PYODIDE = f"""\
By the Pyodide contributors and Mozilla, under the Mozilla Public License 2.0, given below.
Source: https://github.com/pyodide/pyodide/tree/{PYODIDE_VERSION}

Pyodide is built with Emscripten (MIT licence; https://github.com/emscripten-core/emscripten), and holds
CPython and the libraries that CPython is built with. Their notices are at
https://docs.python.org/{PYTHON_VERSION}/license.html
"""

_MICROPIP = f"""\
By the Pyodide contributors, under the Mozilla Public License 2.0, given below.
Source: https://github.com/pyodide/micropip/tree/{MICROPIP_VERSION}

It holds parts of mousebender (Brett Cannon; BSD 3-Clause licence; https://github.com/brettcannon/mousebender)
and of packaging, whose licence is:
"""

_PYTHON = """\
Copyright (c) 2001 Python Software Foundation; All Rights Reserved.
This site may ship the standard library precompiled, and without the modules that the game does not use.
"""


def notices(sources: Sources) -> str:
    micropip = unzip(downloads.micropip())
    packaging = micropip["micropip/_vendored/packaging/LICENSE.BSD"].decode()
    mozilla = micropip[f"micropip-{MICROPIP_VERSION}.dist-info/licenses/LICENSE"].decode()
    python = Path(__file__).with_name("python-licence.txt").read_text("utf-8")
    sections = {
        "Red7": _CREDIT,
        "This program": sources.licence,
        "The typeface, Outfit": sources.text("fonts/LICENSE.txt"),
        f"Pyodide {PYODIDE_VERSION}": _PYODIDE,
        f"micropip {MICROPIP_VERSION}": f"{_MICROPIP}\n{packaging}",
        f"Python {PYTHON_VERSION}": f"{_PYTHON}\n{python}",
        "The licence of Pyodide and micropip": mozilla,
    }
    rule = "=" * 79
    return "\n\n".join(f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in sections.items())
