"""The files that the loader fetches, by the names that it knows them by."""

import json
from dataclasses import dataclass

from red7core.errors import Red7Error
from red7core.site import cache, wheels
from red7core.site.bytecode import CannotCompileError, Compiler
from red7core.site.downloads import MICROPIP, NOSTR_TOOLS, PYODIDE, QRCODEGEN, SECP256K1
from red7core.site.files import Files, bundled, gzipped, unzip
from red7core.site.imports import imports, module_name
from red7core.site.markup import script
from red7core.site.sources import Sources


@dataclass(frozen=True)
class Payload:
    game: Files
    """What every visitor needs, sooner or later."""
    for_bots: Files
    """What a player's own bot needs besides. The single file leaves it out."""
    for_friends: Files
    """The libraries of play between devices, which are fetched only when a table is opened."""
    wheels: dict[str, str]
    """The file names of the `first` wheel and of the `rest`."""
    installed: Files
    """For each wheel, a bundle of what micropip installs from it. The loader checks its own copy by this."""
    lock: dict[str, object]
    """Pyodide's lock file, less the hundreds of packages that the site does not have."""


def payload(sources: Sources) -> Payload:
    pyodide = PYODIDE.files()
    whole_stdlib = unzip(pyodide["python_stdlib.zip"])
    micropip = {name: data for name, data in unzip(MICROPIP.data()).items() if name.endswith(".py")}
    code = sources.engine | sources.page | {"qrcodegen.py": unzip(QRCODEGEN.data())["qrcodegen.py"]}
    imported = _imported_by(code)
    try:
        compiler = Compiler(pyodide, micropip)
        needed = compiler.survey.needed_for(imported)
        stdlib = {name: data for name, data in compiler.stdlib.items() if module_name(name) in needed}
        code, micropip = compiler.compile(code), compiler.micropip
    except CannotCompileError as reason:
        cache.say(f"{reason}, so the site will start more slowly. Install Node 20 or later to speed it up.")
        stdlib = whole_stdlib
    other_stdlib = {
        name: data for name, data in whole_stdlib.items() if not {name, f"{name}c"} & stdlib.keys()
    }

    first, rest = wheels.divide(code)
    return Payload(
        game={
            "pyodide.js": pyodide["pyodide.mjs"],
            "pyodide.asm.js": pyodide["pyodide.asm.mjs"],
            "pyodide.asm.wasm": pyodide["pyodide.asm.wasm"],
            # Not named .gz, which some hosts take as leave to unpack it on the way.
            "stdlib.gzip": cache.gzipped(bundled(stdlib)),
            "micropip.gzip": gzipped(bundled(micropip)),
            first.file_name: first.packed(),
            rest.file_name: rest.packed(),
        },
        for_bots={
            "other-stdlib.gzip": cache.gzipped(bundled(other_stdlib)),
            # Not named .html, since some hosts add to every page that they serve.
            "bot-frame.txt": sources.file("bot/frame.html"),
            "bot-worker.js": script(sources, "loader/python.js", "bot/worker.js").encode(),
        },
        for_friends={
            "nostr.bundle.js": NOSTR_TOOLS.files()["lib/nostr.bundle.js"],
            "secp256k1.js": SECP256K1.files()["index.js"],
        },
        wheels={"first": first.file_name, "rest": rest.file_name},
        installed={wheel.file_name: bundled(wheel.files) for wheel in (first, rest)},
        lock={"info": json.loads(pyodide["pyodide-lock.json"])["info"], "packages": {}},
    )


def _imported_by(code: Files) -> set[str]:
    try:
        return {module for name in code if name.endswith(".py") for module in imports(name, code[name])}
    except SyntaxError as error:
        raise Red7Error(f"{error.filename}, line {error.lineno}: {error.msg}.") from error
