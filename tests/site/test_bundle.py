"""What goes into the built site."""

import dataclasses
import gzip
import re
import sys

import pytest

from red7core import Red7Error
from red7core.site import Sources, hosted_site
from red7core.site.files import unzip
from red7core.site.imports import imports
from red7core.site.stdlib import Survey


@pytest.fixture(scope="module")
def site():
    return hosted_site()


def part(site, ending):
    [data] = [data for name, data in site.items() if name.endswith(ending)]
    return unzip(gzip.decompress(data) if ending.endswith(".gzip") else data)


def with_web_file(name, text):
    sources = Sources.find()
    return dataclasses.replace(sources, web=sources.web | {name: text.encode()})


def test_the_same_sources_give_the_same_bytes(site):
    assert hosted_site() == site


def test_the_wheel_is_the_whole_engine_compiled_without_the_command_line(site):
    shipped = {name for name in part(site, ".whl") if name.startswith("red7core/")}
    assert shipped == {re.sub(r"\.py$", ".pyc", name) for name in Sources.find().engine}
    assert "red7core/game.pyc" in shipped
    assert not any("/cli/" in name for name in shipped)


def test_a_first_visit_fits_its_budget(site):
    def sent(data):
        return len(gzip.compress(data, 6))

    assert sum(map(sent, site.values())) <= 6_300_000
    assert sent(site["index.html"]) <= 60_000


def test_the_policy_admits_nothing_from_elsewhere(site):
    policy = re.search(r'Content-Security-Policy"\s+content="([^"]*)', site["index.html"].decode())[1]
    assert policy.startswith("default-src 'none'")
    allowed = {source for directive in policy.split(";") for source in directive.split()[1:]}
    unhashed = {source for source in allowed if not source.startswith("'sha256-")}
    assert unhashed <= {"'none'", "'self'", "'wasm-unsafe-eval'", "data:"}


@pytest.mark.parametrize(
    "phrase",
    [
        "Carl Chudyk and Chris Cieslik",
        "unofficial",
        "MIT License",
        "SIL OPEN FONT LICENSE",
        "Pyodide 314.0.8",
        "micropip 0.11.1",
        "Mozilla Public License Version 2.0",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
    ],
)
def test_notices(site, phrase):
    assert phrase in site["notices.txt"].decode()


def test_an_import_inside_a_function_brings_its_module(site):
    assert "tomllib/_parser.pyc" not in part(site, "stdlib.zip.gzip")
    larger = hosted_site(with_web_file("page/late.py", "def later():\n    from tomllib import loads\n"))
    assert "tomllib/_parser.pyc" in part(larger, "stdlib.zip.gzip")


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
    assert "red7core/game.py" in part(plain, ".whl")
    assert "pdb.py" in part(plain, "stdlib.zip.gzip")
