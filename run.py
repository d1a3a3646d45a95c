"""Sets everything up, with nothing but Python 3.11 or later.

python run.py [--port N] [--no-open]   open the game
python run.py test [PYTEST ARGS]       run ruff, mypy, pytest with the browser tests, and import-linter
python run.py browsers [NAME ...]      play a game in Firefox and WebKit, and reload it offline
python run.py bench [OPTIONS]          measure the page's speed
python run.py languages [CODE]         update the catalogues, or start one for a new language
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def run(module: str, *arguments: str, python: "Path | str" = PYTHON) -> int:
    return subprocess.run([python, "-m", module, *arguments], cwd=ROOT, check=False).returncode


def install_tools() -> None:
    """Put the pinned tools into .venv, unless they are there already."""
    import tomllib  # New in 3.11, so only once the version is known to be good.

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    tools = project["optional-dependencies"]["dev"]
    receipt = VENV / "installed.txt"
    wanted = "\n".join([sys.version, str(ROOT), *tools])
    if PYTHON.exists() and receipt.exists() and receipt.read_text("utf-8") == wanted:
        return
    print(f"Installing the tools into {VENV}", flush=True)
    if run("venv", str(VENV), python=sys.executable):
        sys.exit("Could not make a virtual environment. On Debian or Ubuntu, install python3-venv.")
    if run("pip", "install", "--quiet", "--disable-pip-version-check", "--editable", ".[dev]"):
        sys.exit("Could not install the tools. Check the connection and try again.")
    receipt.write_text(wanted, "utf-8")


def read_the_code() -> "dict[str, subprocess.CompletedProcess[bytes]]":
    """Run the checks that only read the code, and keep what each one prints."""
    environment = os.environ | {"PYTHONPATH": str(ROOT / "web")}  # import-linter must find the page.
    checks = ["ruff check", "ruff format --check", "mypy", "lint-imports --no-logo --no-cache"]
    results = {}
    for check in checks:
        program, *arguments = check.split()
        results[check] = subprocess.run(
            [PYTHON.with_name(program), *arguments],
            cwd=ROOT,
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            check=False,
        )
    return results


def test(pytest_arguments: "list[str]") -> int:
    """Run every check, even after one fails, so that a single run shows all there is to mend."""
    steps = [
        ["e2e.chromium"],
        ["tools.compiler"],
        ["pytest", "--numprocesses=auto", "--maxprocesses=6", "--dist=worksteal", *pytest_arguments],
    ]
    failed = []
    with ThreadPoolExecutor() as beside_the_tests:
        reading = beside_the_tests.submit(read_the_code)
        for step in steps:
            print("==", *step, flush=True)
            if run(*step):
                failed.append(step[0])
    for check, result in reading.result().items():
        print(f"== {check}\n{result.stdout.decode(errors='replace')}", end="", flush=True)
        if result.returncode:
            failed.append(check)
    if failed:
        print("Failed:", "; ".join(failed), file=sys.stderr)
    return 1 if failed else 0


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Red7 needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    command, rest = (arguments[0], arguments[1:]) if arguments else ("", [])
    if command in ("help", "-h", "--help"):
        print(__doc__)
        return 0
    if not command or command.startswith("-"):
        # The game has no dependencies, so there is nothing to install.
        return run("red7core", "serve", *arguments, python=sys.executable)
    if command not in ("test", "browsers", "bench", "languages"):
        sys.exit(f"There is no command {command!r}.\n\n{__doc__}")
    install_tools()
    if command == "test":
        return test(rest)
    if command == "languages":
        return run("tools.languages", *rest)
    if command == "browsers":
        return run("e2e.other_browsers", *rest)
    return run("e2e.chromium") or run("bench.page", *rest)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
