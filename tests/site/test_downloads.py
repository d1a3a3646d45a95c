"""The pinned downloads. The CDN is played by a local server that holds the real files."""

import os
import sys
import sysconfig
from urllib.parse import urljoin

import pytest

from e2e.host import Host
from red7core import Red7Error
from red7core.site import downloads


@pytest.fixture(scope="module")
def real_files():
    return downloads.PYODIDE.files()


@pytest.fixture
def cdn(real_files, monkeypatch, tmp_path):
    """A machine with an empty cache and no npm, whose CDN is local."""
    with Host(dict(real_files), prefix=f"/pyodide@{downloads.PYODIDE.version}/") as host:
        monkeypatch.setenv("RED7_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("PATH", str(tmp_path))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv("RED7_PYODIDE_URL", raising=False)
        monkeypatch.setattr(downloads, "CDN", urljoin(host.url, "/"))
        yield host


def fake_npm(folder, script):
    (folder / "npm").write_text(f"#!/bin/sh\n{script}\n")
    (folder / "npm").chmod(0o755)


def test_without_npm_the_files_come_from_the_cdn_once(cdn, real_files, capsys):
    assert downloads.PYODIDE.files() == real_files
    assert "Downloading Pyodide 314.0.7" in capsys.readouterr().err
    cdn.log.clear()
    assert downloads.PYODIDE.files() == real_files
    assert cdn.log == []


def test_a_damaged_cache_is_fetched_again(cdn, real_files, tmp_path):
    downloads.PYODIDE.files()
    next((tmp_path / "cache/pinned").iterdir()).write_bytes(b"rot")
    assert downloads.PYODIDE.files() == real_files


def test_a_wrong_hash_is_refused_and_not_cached(cdn, real_files):
    cdn.files["pyodide.asm.wasm"] += b"\0"
    with pytest.raises(Red7Error, match=r"pyodide\.asm\.wasm has the wrong hash"):
        downloads.PYODIDE.files()
    cdn.files = real_files
    assert downloads.PYODIDE.files() == real_files


def test_a_missing_file_is_named(cdn):
    del cdn.files["python_stdlib.zip"]
    with pytest.raises(Red7Error, match=r"Could not download Pyodide.*python_stdlib\.zip: Not Found"):
        downloads.PYODIDE.files()


def test_a_server_that_is_down_gets_a_plain_message(cdn):
    cdn.stop()
    with pytest.raises(Red7Error, match=r"Could not download Pyodide.*Check the connection"):
        downloads.PYODIDE.files()


@pytest.mark.parametrize(
    ("script", "complaint"),
    [
        ("echo 'Cannot find module' >&2; exit 1", "npm said: Cannot find module"),
        (f"echo nonsense > pyodide-{downloads.PYODIDE.version}.tgz", "npm delivered a damaged package"),
    ],
)
def test_a_broken_npm_is_passed_over_or_else_quoted(cdn, real_files, tmp_path, script, complaint):
    fake_npm(tmp_path, script)
    cdn.files = {}
    with pytest.raises(Red7Error, match=complaint) as refusal:
        downloads.PYODIDE.files()
    assert "connection" not in str(refusal.value)
    cdn.files = real_files
    assert downloads.PYODIDE.files() == real_files


def test_a_chosen_mirror_comes_before_npm(cdn, real_files, tmp_path, monkeypatch):
    fake_npm(tmp_path, "exit 1")
    monkeypatch.setenv("RED7_PYODIDE_URL", cdn.url.rstrip("/"))
    assert downloads.PYODIDE.files() == real_files


@pytest.fixture
def wheelhouse(tmp_path, monkeypatch):
    """The only place where pip may look, on a machine with an empty cache."""
    real_wheel = downloads.MICROPIP.data()
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    monkeypatch.setenv("RED7_CACHE", str(tmp_path / "cache"))
    (tmp_path / downloads.MICROPIP.file_name).write_bytes(real_wheel)
    return tmp_path


def test_a_failing_pip_is_quoted(wheelhouse):
    (wheelhouse / downloads.MICROPIP.file_name).unlink()
    with pytest.raises(Red7Error, match=r"Could not download micropip 0\.11\.1: pip said: .*micropip"):
        downloads.MICROPIP.data()


def test_the_users_strict_settings_for_pip_are_no_obstacle(wheelhouse, monkeypatch):
    monkeypatch.setenv("PIP_REQUIRE_VIRTUALENV", "true")
    monkeypatch.setenv("PIP_REQUIRE_HASHES", "true")
    monkeypatch.setenv("PIP_NO_BINARY", ":all:")
    monkeypatch.setenv("PIP_DEST", str(wheelhouse / "elsewhere"))
    # The same pip, run by the Python that the tests' virtual environment was made from.
    monkeypatch.setenv("PYTHONPATH", sysconfig.get_path("purelib"))
    monkeypatch.setattr(sys, "executable", sys._base_executable)
    assert downloads.MICROPIP.data() == (wheelhouse / downloads.MICROPIP.file_name).read_bytes()


def test_a_cache_that_cannot_be_written_names_the_setting(cdn, tmp_path):
    (tmp_path / "cache").write_text("a file, not a folder")
    with pytest.raises(Red7Error, match="Set RED7_CACHE"):
        downloads.PYODIDE.files()


@pytest.mark.parametrize("script", ["pyodide.mjs", "pyodide.asm.mjs"])
def test_the_pinned_pyodide_keeps_wasm_gc_off_iphones_and_ipads(real_files, script):
    """iOS 18.3.1 and some later versions crash on it (WebKit bug 293113). An iPad calls itself a Mac."""
    assert b"/iPad|iPhone|iPod/.test(navigator.userAgent)" in real_files[script]
    assert b"navigator.maxTouchPoints>1" in real_files[script]
