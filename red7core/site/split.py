"""Divides our code between the wheel that the first turn waits for, and those that arrive behind it.

The first wheel holds all that the first screens can import, inside functions too, so an import that is added
anywhere is safe. Only the modules named here are left behind, and only if nothing needs them to load.
The page waits for them when it meets one: see web/page/parts.py.
"""

import posixpath
from collections import defaultdict

from red7core.site.files import Files
from red7core.site.imports import imports, module_name

FIRST = "red7"
_FIRST_SCREENS = ("main", "page.screens.home", "page.screens.table.screen", "red7core.screens.game")
_LARGE = (
    "page.own_bot",
    "page.online",
    "page.screens.later",
    "red7core.screens.later",
    "red7core.bots.analysis",
    "red7core.bots.expert",
    "red7core.bots.learned",
    "red7core.coach",
    "red7core.online",
)
# Several small wheels stop the page more briefly than a large one, and an update fetches only what changed.
_LATER = {"red7core/bots/": "red7_search", "red7core/coach/": "red7_coach", "red7core/online/": "red7_online"}
OTHERS = "red7_screens"


def split(files: Files) -> dict[str, Files]:
    """The files of each wheel, by the wheel's name."""
    first = _first_files(files)
    wheels: defaultdict[str, Files] = defaultdict(dict)
    for path, data in files.items():
        later = next((wheel for folder, wheel in _LATER.items() if path.startswith(folder)), OTHERS)
        wheels[FIRST if path in first else later][path] = data
    return dict(wheels)


def _first_files(files: Files) -> set[str]:
    paths = {module_name(path): path for path in files if path.endswith(".py")}
    first: set[str] = set()
    pending = list(_FIRST_SCREENS)
    while pending:
        module = pending.pop()
        if (path := paths.get(module)) and path not in first:
            first.add(path)
            pending.append(module.rpartition(".")[0])
            wanted = imports(path, files[path])
            pending += (name for name, on_load in wanted.items() if on_load or not _is_large(name))

    later = set(paths.values()) - first
    for path in files.keys() - paths.values():
        # A data file stays behind only if code that stays behind is all that names it.
        name = posixpath.basename(path).encode()
        readers = {reader for reader in paths.values() if name in files[reader]}
        if not readers or not readers <= later:
            first.add(path)
    return first


def _is_large(module: str) -> bool:
    return any(f"{module}.".startswith(f"{large}.") for large in _LARGE)
