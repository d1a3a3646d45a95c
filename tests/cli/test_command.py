"""The `red7` command as a user runs it."""

import http.client
import subprocess
import sys
import venv
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from red7core import __version__
from red7core.cli import COMMANDS, main
from red7core.cli.serve import SiteServer
from red7core.site import hosted_site
from red7core.site.files import read_folder

CHECKOUT = Path(__file__).parents[2]


def get(url, path):
    connection = http.client.HTTPConnection(urlsplit(url).netloc, timeout=60)
    connection.request("GET", path)
    response = connection.getresponse()
    return response.status, response.getheader("Content-Type"), response.read()


def test_no_command_lists_them_all(capsys):
    assert main([]) == 0
    listing = capsys.readouterr().out
    assert all(command in listing for command in ("serve", "build", "replay", "arena"))


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_help(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    assert f"usage: red7 {command}" in capsys.readouterr().out


def test_the_command_the_menu_and_the_changelog_name_one_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"red7 {__version__}\n"
    assert f">Red7 {__version__}<" in hosted_site()["index.html"].decode()
    assert f"\n## {__version__}\n" in (CHECKOUT / "CHANGELOG.md").read_text("utf-8")


def test_a_busy_port_costs_one_line(capsys):
    with SiteServer(0) as other:
        port = other.server_address[1]
        assert main(["serve", "--no-open", "--port", str(port)]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert f"port {port}: it is in use" in line
    assert "--port" in line


def test_an_impossible_port(capsys):
    assert main(["serve", "--no-open", "--port", "70000"]) == 2
    assert "There is no port 70000" in capsys.readouterr().err


def test_a_single_file_replaces_an_earlier_one(tmp_path):
    target = tmp_path / "new folder" / "red7.html"
    assert main(["build", "--single-file", str(target)]) == 0
    assert main(["build", "--single-file", str(target)]) == 0
    assert list(target.parent.iterdir()) == [target]


def test_an_installed_wheel_builds_and_serves_the_same_site(tmp_path):
    """By way of the source distribution, so that both are known to hold the page."""

    def python(*arguments, folder=tmp_path):
        subprocess.run([sys.executable, "-m", *arguments], cwd=folder, check=True, capture_output=True)

    python("hatchling", "build", "--target=sdist", f"--directory={tmp_path}", folder=CHECKOUT)
    python("pip", "wheel", "--no-index", "--no-build-isolation", "--no-cache-dir", *tmp_path.glob("*.tar.gz"))
    venv.create(tmp_path / "env", symlinks=sys.platform != "win32")
    python("pip", "--python=env", "install", "--no-index", "--no-compile", *tmp_path.glob("*.whl"))
    red7 = tmp_path / "env" / ("Scripts" if sys.platform == "win32" else "bin") / "red7"

    site = hosted_site()
    subprocess.run([red7, "build", "site"], cwd=tmp_path, check=True)
    assert read_folder(tmp_path / "site") == site

    with subprocess.Popen(
        [red7, "serve", "--no-open", "--port=0"], cwd=tmp_path, stdout=subprocess.PIPE
    ) as server:
        try:
            [url] = [word for word in server.stdout.readline().decode().split() if word.startswith("http")]
            [wasm] = [name for name in site if name.endswith(".wasm")]
            assert get(url, "/?seed=7") == (200, "text/html;charset=utf-8", site["index.html"])
            assert get(url, f"/{wasm}") == (200, "application/wasm", site[wasm])
            assert get(url, "/env/pyvenv.cfg")[0] == 404
        finally:
            server.terminate()
