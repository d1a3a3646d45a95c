"""The pinned downloads. The CDN is played by a local server that holds the real files."""

import os
import sys

import pytest

from e2e.host import Host
from red7core import Red7Error
from red7core.site import downloads


@pytest.fixture(scope="module")
def real_files():
    return downloads.pyodide()


@pytest.fixture
def cdn(real_files, monkeypatch, tmp_path):
    """A machine with an empty cache and no npm, whose CDN is local."""
    with Host(dict(real_files), prefix="/pyodide/") as host:
        monkeypatch.setenv("RED7_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("PATH", str(tmp_path))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv("RED7_PYODIDE_URL", raising=False)
        monkeypatch.setattr(downloads, "PYODIDE_CDN", host.url)
        yield host


def fake_npm(folder, script):
    if sys.platform == "win32":
        pytest.skip("The stand-in for npm is a shell script.")
    (folder / "npm").write_text(f"#!/bin/sh\n{script}\n")
    (folder / "npm").chmod(0o755)


def test_without_npm_the_files_come_from_the_cdn_once(cdn, real_files, capsys):
    assert downloads.pyodide() == real_files
    assert "Downloading Pyodide 314.0.8" in capsys.readouterr().err
    cdn.log.clear()
    assert downloads.pyodide() == real_files
    assert cdn.log == []


def test_a_damaged_cache_is_fetched_again(cdn, real_files, tmp_path):
    downloads.pyodide()
    next((tmp_path / "cache/downloads").iterdir()).write_bytes(b"rot")
    assert downloads.pyodide() == real_files


def test_a_wrong_hash_is_refused_and_not_cached(cdn, real_files):
    cdn.files["pyodide.asm.wasm"] += b"\0"
    with pytest.raises(Red7Error, match=r"pyodide\.asm\.wasm has the wrong hash"):
        downloads.pyodide()
    cdn.files = real_files
    assert downloads.pyodide() == real_files


def test_a_missing_file_is_named(cdn):
    del cdn.files["python_stdlib.zip"]
    with pytest.raises(Red7Error, match=r"Could not download Pyodide.*python_stdlib\.zip: Not Found"):
        downloads.pyodide()


def test_a_server_that_is_down_gets_a_plain_message(cdn):
    cdn.stop()
    with pytest.raises(Red7Error, match=r"Could not download Pyodide.*Check the connection"):
        downloads.pyodide()


def test_a_failing_npm_is_quoted(cdn, tmp_path):
    fake_npm(tmp_path, "echo 'no route to the registry' >&2; exit 1")
    with pytest.raises(Red7Error, match="npm said: no route to the registry"):
        downloads.pyodide()


def test_a_damaged_tarball_gets_a_plain_message(cdn, tmp_path):
    fake_npm(tmp_path, f"echo nonsense > pyodide-{downloads.PYODIDE_VERSION}.tgz")
    with pytest.raises(Red7Error, match="npm delivered a damaged package"):
        downloads.pyodide()


def test_a_chosen_mirror_comes_before_npm(cdn, real_files, tmp_path, monkeypatch):
    fake_npm(tmp_path, "exit 1")
    monkeypatch.setenv("RED7_PYODIDE_URL", cdn.url.rstrip("/"))
    assert downloads.pyodide() == real_files


def test_a_failing_pip_is_quoted(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("RED7_CACHE", str(tmp_path))
    with pytest.raises(Red7Error, match=r"Could not download micropip 0\.11\.1: pip said: .*micropip"):
        downloads.micropip()


def test_a_cache_that_cannot_be_written_names_the_setting(cdn, tmp_path):
    (tmp_path / "cache").write_text("a file, not a folder")
    with pytest.raises(Red7Error, match="Set RED7_CACHE"):
        downloads.pyodide()
