"""What goes into the built site."""

import dataclasses
import gzip
import json
import re
import sys

import pytest

from red7core import Red7Error
from red7core.site import Config, Sources, cache, hosted_site
from red7core.site.files import read_folder, unzip
from red7core.site.imports import imports, module_name
from red7core.site.stdlib import Survey
from red7core.site.wheels import LATER, divide


@pytest.fixture(scope="module")
def site():
    return hosted_site()


def part(site, ending):
    [data] = [data for name, data in site.items() if name.endswith(ending)]
    return set(dict(json.loads(gzip.decompress(data).partition(b"\n")[0])))


def with_web_file(name, text):
    sources = Sources.find()
    return dataclasses.replace(sources, web=sources.web | {name: text.encode()})


def wheels(site):
    return {name.split("/")[-1].split("-")[0]: unzip(data) for name, data in site.items() if "/red7" in name}


def test_the_wheels_are_all_the_code_compiled_once_without_the_command_line(site):
    sources = Sources.find()
    shipped = [
        name for files in wheels(site).values() for name in files if name.startswith(("red7core/", "page/"))
    ]
    expected = [re.sub(r"\.py$", ".pyc", name) for name in sources.engine | sources.page if name != "main.py"]
    assert sorted(shipped) == sorted(expected)
    assert not any("/cli/" in name for name in shipped)


def test_the_first_turn_waits_for_neither_the_search_nor_the_coach_nor_other_screens(site):
    first, rest = wheels(site)["red7"], wheels(site)["red7_rest"]
    assert {"main.pyc", "red7core/game.pyc", "red7core/screens/game.pyc"} <= first.keys()
    assert {"red7core/bots/expert/model.bin", "red7core/coach/hints.pyc", "qrcodegen.pyc"} <= rest.keys()


def test_the_first_wheel_imports_nothing_of_the_second_as_it_loads():
    """Import it inside a function, after `await app.load_rest()`, or list the importer in LATER too."""
    sources = Sources.find()
    first, rest = divide(sources.engine | sources.page | {"qrcodegen.py": b""})
    later = {module_name(path) for path in rest.files if path.endswith(".py")}
    too_soon = [
        f"{path} imports {module}"
        for path, source in first.files.items()
        if path.endswith(".py")
        for module, on_load in imports(path, source).items()
        if on_load and module in later
    ]
    assert too_soon == []
    assert [name for name in LATER if not any(path.startswith(name) for path in rest.files)] == []


def test_a_damaged_cache_does_not_reach_the_site(monkeypatch, tmp_path):
    monkeypatch.setenv("RED7_CACHE", str(tmp_path))
    large = b"whole" * 300_000
    assert gzip.decompress(cache.gzipped(large)) == large
    [cached] = tmp_path.glob("*/*")
    cached.write_bytes(cached.read_bytes()[:-9])
    assert gzip.decompress(cache.gzipped(large)) == large


def test_a_clone_with_windows_line_endings_builds_the_same_site(site, tmp_path):
    sources = Sources.find()
    for name, data in sources.web.items():
        is_text = b"\0" not in data  # As git decides it.
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data.replace(b"\n", b"\r\n") if is_text else data)
    assert hosted_site(dataclasses.replace(sources, web=read_folder(tmp_path))) == site
    assert [name for name, data in site.items() if b"\0" not in data and b"\r\n" in data] == []


def test_a_first_visit_fits_its_budget(site):
    def sent(data):
        return len(gzip.compress(data, 6))

    first = ("index.html", "/pyodide.", "/stdlib.", "/micropip.gzip", "/red7-", ".woff2", "icon.svg")
    early = [data for name, data in site.items() if any(map(name.count, first)) and not name.endswith(".txt")]
    assert sum(map(sent, early)) <= 5_800_000
    assert sent(site["index.html"]) <= 80_000


def test_the_policy_admits_nothing_from_elsewhere_but_the_relays(site):
    policy = re.search(r'Content-Security-Policy"\s+content="([^"]*)', site["index.html"].decode())[1]
    assert policy.startswith("default-src 'none'")
    allowed = {source for directive in policy.split(";") for source in directive.split()[1:]}
    unhashed = {source for source in allowed if not source.startswith("'sha256-")}
    assert unhashed <= {"'none'", "'self'", "'wasm-unsafe-eval'", "data:", "blob:", *Config().relays}


@pytest.mark.parametrize(
    "phrase",
    [
        "Carl Chudyk and Chris Cieslik",
        "unofficial",
        "MIT License",
        "SIL OPEN FONT LICENSE",
        "Pyodide 314.0.7",
        "micropip 0.11.1",
        "nostr-tools 2.26.1",
        "noble-secp256k1 3.2.0",
        "Paul Miller",
        "Project Nayuki",
        "Mozilla Public License Version 2.0",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
    ],
)
def test_notices(site, phrase):
    assert phrase in site["notices.txt"].decode()


def test_an_import_inside_a_function_brings_its_module(site):
    late = "def later():\n    from plistlib import loads\n"
    assert "plistlib.pyc" not in part(site, "/stdlib.gzip")
    assert "plistlib.py" in part(site, "/other-stdlib.gzip")
    assert "plistlib.pyc" in part(hosted_site(with_web_file("page/late.py", late)), "/stdlib.gzip")


def test_imports_are_read_wherever_they_stand():
    source = b"""
import a.b
from . import c
from ..d import e
try:
    pass
except ImportError:
    import f
class G:
    def method(self):
        import h, f
if __name__ == "__main__":
    import never
"""
    on_load = dict.fromkeys(["a.b", "top.sub", "top.sub.c", "top.d", "top.d.e", "f"], True)
    assert imports("top/sub/module.py", source) == on_load | {"h": False}


def test_a_heavy_module_ships_only_if_something_cannot_load_without_it():
    graph = {"light": {"pdb": False, "late": False}, "heavy": {"pdb": True}, "pdb": {}, "late": {}}
    survey = Survey(boot=[], install=[], imports=graph)
    assert survey.needed_for(["light"]) == {"light", "late"}
    assert survey.needed_for(["heavy"]) == {"heavy", "pdb"}
    assert survey.needed_for(["pdb"]) == {"pdb"}


def test_a_syntax_error_names_its_line():
    with pytest.raises(Red7Error, match=r"page/broken\.py, line 2"):
        hosted_site(with_web_file("page/broken.py", "fine = 1\ndef (\n"))


def test_without_node_the_site_is_built_from_source_with_a_warning(site, monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setitem(sys.modules, "playwright", None)
    plain = hosted_site(with_web_file("page/never_compiled.py", "# In no cache."))
    assert "Node was not found, so the site will start more slowly" in capsys.readouterr().err
    assert "red7core/game.py" in wheels(plain)["red7"]
    assert "pdb.py" in part(plain, "/stdlib.gzip")
