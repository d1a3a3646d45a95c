"""The files that the loader fetches, by the names that it knows them by."""

import json
import posixpath
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from red7core import __version__
from red7core.errors import Red7Error
from red7core.site import cache, split, wheel
from red7core.site.bytecode import CannotCompileError, Compiler
from red7core.site.downloads import MICROPIP, NOSTR_TOOLS, PYODIDE, QRCODEGEN
from red7core.site.files import Files, bundled, fingerprint, gzipped, unzip, zipped
from red7core.site.imports import imports, module_name
from red7core.site.progress import say
from red7core.site.sources import Sources


@dataclass(frozen=True)
class Payload:
    essential: Files
    """What every visitor gets, sooner or later, and keeps for offline play."""
    on_demand: Files
    """What is fetched only when the page asks for it."""
    for_worker: Files
    """Likewise, for a user's bot. The single file leaves it out."""
    wheels: dict[str, object]
    """The file names of the `first` wheel, of the `later` ones, and of each library's."""
    lock: dict[str, object]
    """Pyodide's lock file, less the hundreds of packages that the site does not have."""


class _Python(NamedTuple):
    stdlib: Files
    micropip: Files
    wheels: dict[str, Files]


def payload(sources: Sources) -> Payload:
    pyodide = PYODIDE.files()
    stdlib = unzip(pyodide["python_stdlib.zip"])
    micropip = {name: data for name, data in unzip(MICROPIP.data()).items() if name.endswith(".py")}
    try:
        python = _Python(stdlib, micropip, split.split(sources.engine | sources.page))
        python, compiled = _precompiled(pyodide, python), True
    except SyntaxError as error:
        raise Red7Error(f"{error.filename}, line {error.lineno}: {error.msg}.") from error
    except CannotCompileError as reason:
        say(f"{reason}, so the site will start more slowly. Install Node 20 or later to speed it up.")
        compiled = False
    packed = {name: wheel.pack(name, __version__, files, compiled) for name, files in python.wheels.items()}
    # What is compiled already starts sooner, and the rest is smaller as source.
    whole_stdlib = {name: data for name, data in stdlib.items() if f"{name}c" not in python.stdlib}
    return Payload(
        essential={
            # As .js, because some hosts give .mjs a type that browsers refuse to run.
            "pyodide.js": pyodide["pyodide.mjs"],
            "pyodide.asm.js": pyodide["pyodide.asm.mjs"],
            "pyodide.asm.wasm": pyodide["pyodide.asm.wasm"],
            # Not named .gz, which some hosts take as leave to unpack it on the way.
            "stdlib.gzip": gzipped_once(bundled(python.stdlib)),
            "micropip.gzip": gzipped_once(bundled(python.micropip)),
            **dict(packed.values()),
        },
        on_demand={
            "nostr.bundle.js": NOSTR_TOOLS.files()["lib/nostr.bundle.js"],
            QRCODEGEN.file_name: QRCODEGEN.data(),
            **{posixpath.basename(name): data for name, data in sources.on_demand.items()},
        },
        for_worker={
            "whole-stdlib.zip.gzip": gzipped_once(zipped(whole_stdlib | python.stdlib)),
            MICROPIP.file_name: MICROPIP.data(),
        },
        wheels={
            "first": packed[split.FIRST][0],
            "later": [file_name for name, (file_name, _) in sorted(packed.items()) if name != split.FIRST],
            "micropip": MICROPIP.file_name,
            "qrcodegen": QRCODEGEN.file_name,
        },
        lock={"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}},
    )


def gzipped_once(data: bytes) -> bytes:
    """For large files that seldom change."""
    return cache.remembered(f"gzipped/{fingerprint(data)}", lambda: gzipped(data))


def _precompiled(pyodide: Files, source: _Python) -> _Python:
    """The same code as bytecode, with only as much of the standard library as it can reach."""
    compiler = Compiler(pyodide, source.micropip)
    at_first = compiler.survey.needed_to_load(_imports_of([source.wheels[split.FIRST]]))
    ever = compiler.survey.needed_for(_imports_of([*source.wheels.values(), unzip(QRCODEGEN.data())]))
    # A package cannot be in two places, so only those that the first turn needs nothing of can come later.
    later = {module for module in ever if module.partition(".")[0] not in at_first}

    def only(modules: set[str], files: Files) -> Files:
        return {name: code for name, code in files.items() if module_name(name) in modules}

    wheels = dict(zip(source.wheels, compiler.compile(list(source.wheels.values())), strict=True))
    wheels[split.OTHERS] |= only(later, compiler.stdlib)
    return _Python(only(ever - later, compiler.stdlib), only(ever, compiler.micropip), wheels)


def _imports_of(wheels: Iterable[Files]) -> set[str]:
    return {
        module
        for files in wheels
        for name, source in files.items()
        if name.endswith(".py")
        for module in imports(name, source)
    }
