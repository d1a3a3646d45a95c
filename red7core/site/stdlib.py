"""Chooses the part of the standard library that the browser gets."""

from collections.abc import Iterable
from dataclasses import dataclass

# Imported from C or by a computed name, where no reading of the source can see it.
_UNSEEN = (
    "_pylong",
    "_strptime",
    "_sysconfigdata__emscripten_wasm32-emscripten",
    *(
        f"encodings.{codec}"
        for codec in ("ascii", "cp437", "cp1252", "latin_1", "raw_unicode_escape", "unicode_escape")
    ),
    *(f"encodings.utf_{form}" for form in ("8_sig", "16", "16_be", "16_le", "32", "32_be", "32_le")),
)

# The library reaches these only from functions that a card game has no use for: help(), debuggers, command
# lines, servers and archives. Each still ships if our code imports it, or a shipped module needs it to load.
_NOT_ON_DEMAND = frozenset({
    "_pyrepl", "argparse", "ctypes", "doctest", "email", "getopt", "http", "multiprocessing", "pdb",
    "pickle", "py_compile", "pydoc", "rlcompleter", "tarfile", "tracemalloc", "unittest", "webbrowser", "xml",
    "concurrent.futures.process", "concurrent.futures.interpreter", "urllib.request",
})  # fmt: skip

_NEVER = frozenset({
    # Written in Python for systems that lack the C version, or for Windows.
    "_pydatetime", "_pydecimal", "asyncio.proactor_events", "asyncio.windows_events", "asyncio.windows_utils",
    # Optional: the library imports them at every start if they are there, and nothing here uses them.
    "bz2", "lzma", "compression.zstd", "compression.zstd._zstdfile", "ssl",
})  # fmt: skip


@dataclass(frozen=True)
class Survey:
    """What a real Pyodide was seen to do."""

    boot: list[str]  # The modules loaded once it had started...
    install: list[str]  # ...and once micropip had installed a wheel.
    imports: dict[str, dict[str, bool]]  # For each module of the library, as `imports.imports` reads it.

    def needed_for(self, our_imports: Iterable[str]) -> set[str]:
        """The modules to ship: all that can be reached from our imports, however late they happen."""
        needed: set[str] = set()
        pending = [*self.boot, *_UNSEEN, *our_imports]
        while pending:
            module = pending.pop()
            if module in needed or module in _NEVER or module not in self.imports:
                continue
            needed.add(module)
            pending.append(module.rpartition(".")[0])
            pending += (name for name, on_load in self.imports[module].items() if on_load or _on_demand(name))
        # micropip only ever does the one thing that the survey watched it do.
        return needed | (set(self.install) - _NEVER)


def _on_demand(module: str) -> bool:
    return not any(f"{module}.".startswith(f"{skipped}.") for skipped in _NOT_ON_DEMAND)
