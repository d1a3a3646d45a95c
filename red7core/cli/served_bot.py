"""The files of the bot that `red7 serve --bot` offers to its page."""

import json
from base64 import b64encode
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from ..bots.own import split_name
from ..errors import Red7Error, quote
from ..site.imports import imports


def served_bot(name: str) -> bytes:
    """`file.py:name`, a file or a wheel, as JSON for the page. None of its code is run here."""
    source, attribute = (name, "") if name.endswith((".py", ".whl")) else split_name(name)
    path = Path(source)
    if path.suffix != (".py" if attribute else path.suffix):
        raise Red7Error(f"{quote(name)} is not a bot for the page: give FILE.py:name, FILE.py or FILE.whl.")
    try:
        files = _with_neighbours(path)
    except OSError as error:
        raise Red7Error(f"Cannot read {error.filename!r}: {error.strerror}.") from error
    encoded = {file: b64encode(data).decode() for file, data in files.items()}
    return json.dumps({"files": encoded, "name": attribute and f"{path.name}:{attribute}"}).encode()


def _with_neighbours(path: Path) -> dict[str, bytes]:
    """A file, and the modules of its folder that it imports, however indirectly."""
    files: dict[str, bytes] = {}
    pending = [path.name]
    while pending:
        if (name := pending.pop()) not in files:
            files[name] = (path.parent / name).read_bytes()
            if name.endswith(".py"):
                with suppress(SyntaxError, ValueError):  # The page will show it, with its traceback.
                    pending += _files_of(imports(name, files[name]), path.parent)
    return files


def _files_of(modules: Iterable[str], folder: Path) -> Iterator[str]:
    for module in modules:
        parts = module.split(".")
        stems = [
            "/".join(parts[:length])
            for length in range(1, len(parts) + 1)
            if parts[0] not in ("", "red7core")
        ]
        for stem in stems:
            yield from (name for name in (f"{stem}.py", f"{stem}/__init__.py") if (folder / name).is_file())
