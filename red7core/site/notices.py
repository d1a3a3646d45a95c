"""The site's notices.txt: credits, and the licence of everything that it ships."""

import re
from pathlib import Path

from red7core.site.downloads import MICROPIP, NOSTR_TOOLS, PYODIDE, PYTHON_VERSION, QRCODEGEN, SECP256K1
from red7core.site.files import unzip
from red7core.site.sources import Sources

_CREDIT = """\
Red7 was designed by Carl Chudyk and Chris Cieslik and is published by Asmadi Games.
This is an unofficial version. It uses none of their text or art, and they have not endorsed it.
"""

_PYODIDE = f"""\
By the Pyodide contributors and Mozilla, under the Mozilla Public License 2.0, given below.
Source: https://github.com/pyodide/pyodide/tree/{PYODIDE.version}

Pyodide is built with Emscripten (MIT licence; https://github.com/emscripten-core/emscripten), and holds
CPython and the libraries that CPython is built with. Their notices are at
https://docs.python.org/{PYTHON_VERSION}/license.html
"""

_MICROPIP = f"""\
By the Pyodide contributors, under the Mozilla Public License 2.0, given below.
Source: https://github.com/pyodide/micropip/tree/{MICROPIP.version}

It holds parts of mousebender (Brett Cannon; BSD 3-Clause licence; https://github.com/brettcannon/mousebender)
and of packaging, whose licence is:
"""

_PYTHON = """\
Copyright (c) 2001 Python Software Foundation; All Rights Reserved.
This site may ship the standard library precompiled, and without the modules that the game does not use.
"""

_NOBLE = """\
Its bundle holds noble-ciphers, noble-curves, noble-hashes and scure-base, all under the MIT licence, whose
terms are given above for this program. Copyright (c) 2022 Paul Miller (https://paulmillr.com); for
noble-ciphers also Copyright (c) 2016 Thomas Pornin <pornin@bolet.org>.
"""


def notices(sources: Sources) -> str:
    micropip = unzip(MICROPIP.data())
    packaging = micropip["micropip/_vendored/packaging/LICENSE.BSD"].decode()
    mozilla = micropip[f"micropip-{MICROPIP.version}.dist-info/licenses/LICENSE"].decode()
    python = Path(__file__).with_name("python-licence.txt").read_text("utf-8")
    nostr = NOSTR_TOOLS.files()["LICENSE"].decode()
    qrcodegen = unzip(QRCODEGEN.data())["qrcodegen.py"].decode().partition("\n\n")[0]  # Its opening comment.
    sections = {
        "Red7": _CREDIT,
        "This program": sources.licence,
        "The typeface, Outfit": sources.text("fonts/LICENSE.txt"),
        f"Pyodide {PYODIDE.version}": _PYODIDE,
        f"micropip {MICROPIP.version}": f"{_MICROPIP}\n{packaging}",
        f"Python {PYTHON_VERSION}": f"{_PYTHON}\n{python}",
        f"nostr-tools {NOSTR_TOOLS.version}": f"{nostr.strip()}\n\n{_NOBLE}",
        f"noble-secp256k1 {SECP256K1.version}": SECP256K1.files()["LICENSE"].decode(),
        f"qrcodegen {QRCODEGEN.version}": re.sub("^# ?", "", qrcodegen, flags=re.MULTILINE),
        "The licence of Pyodide and micropip": mozilla,
    }
    rule = "=" * 79
    whole = "\n\n".join(f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in sections.items())
    return whole.replace("\r\n", "\n")
