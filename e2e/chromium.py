"""Finds Chromium or Chrome for Playwright. `python -m e2e.chromium` installs one if there is none."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Playwright, sync_playwright

# Chromium obeys only its last such list, so this repeats the part of Playwright's that matters here.
_FEATURES_OFF = [
    *("AimEnabled", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "PreconnectToSearch"),
    *("DestroyProfileOnBrowserClose", "HttpsUpgrades", "PaintHolding"),
    # Even a headless window builds its address bar's pop-ups, for about 0.7 s of CPU each time.
    *("WebUIOmniboxAimPopup", "WebUIOmniboxPopup"),
]
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    f"--disable-features={','.join(_FEATURES_OFF)}",
]

_WITHOUT_WINDOWS = "chromium-headless-shell"
"""The same engine with no browser around it, which starts and draws with a quarter less work."""
_USUAL_PLACES = [
    "chromium",
    "google-chrome",
    "google-chrome-stable",
    "chromium-browser",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    *(
        str(Path(os.environ[folder], "Google/Chrome/Application/chrome.exe"))
        for folder in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
        if folder in os.environ
    ),
]


def find(playwright: Playwright, *, whole: bool = False) -> str | None:
    """The browser to use. A measurement asks for a `whole` one, such as players have."""
    if chosen := os.environ.get("RED7_CHROMIUM"):
        return shutil.which(chosen) or sys.exit(f"RED7_CHROMIUM is {chosen}, which is not a program.")
    browsers = [*_USUAL_PLACES, playwright.chromium.executable_path]
    places = [*browsers, _WITHOUT_WINDOWS] if whole else [_WITHOUT_WINDOWS, *browsers]
    return next(filter(None, map(shutil.which, places)), None)


def require(playwright: Playwright, *, whole: bool = False) -> str:
    found = find(playwright, whole=whole)
    return found or sys.exit("Found no Chromium or Chrome. Install one, or set RED7_CHROMIUM.")


def _install() -> None:
    if _is_debian():  # Its package brings the system libraries that Playwright's download would lack.
        apt = ["apt-get"] if sys.platform != "win32" and os.geteuid() == 0 else ["sudo", "apt-get"]
        install = [*apt, "install", "--yes", "--no-install-recommends", "chromium", _WITHOUT_WINDOWS]
        commands = [[*apt, "update"], install]
    else:
        commands = [[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]
    for command in commands:
        print("Installing Chromium:", *command, flush=True)
        if shutil.which(command[0]):
            subprocess.run(command, check=False)


def _is_debian() -> bool:
    try:
        return platform.freedesktop_os_release()["ID"] == "debian"
    except OSError:
        return False


if __name__ == "__main__":
    with sync_playwright() as playwright:
        if not find(playwright):
            _install()
        print("Testing in", require(playwright))
