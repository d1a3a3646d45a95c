"""Plays a whole game in Firefox and in WebKit, reloads it offline, and opens the single file.

Run it with `python run.py browsers [firefox] [webkit]`. docs/hosting.md lists what must be installed.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.common.exceptions import TimeoutException, WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

import red7core as r7
from e2e.host import Host
from e2e.playing import OFFLINE_READY, PLAY, SAVED_GAME, next_turn
from red7core.site import hosted_site, single_file

# WebDriver has no portable console log, so the page keeps its own.
COLLECT_FAULTS = """
window.faults = [];
console.error = (...words) => faults.push(words.join(" "));
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(`policy: ${event.violatedDirective}`));
"""


class CheckError(Exception):
    pass


def program(*names: str) -> str:
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        raise CheckError(f"{names[0]} is not on PATH; docs/hosting.md says where to get it")
    return found


def firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    if long_term_release := shutil.which("firefox-esr"):
        options.binary_location = long_term_release
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit() -> WebDriver:
    # The driver starts the MiniBrowser that it was packaged with.
    return webdriver.WebKitGTK(
        webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(program("WebKitWebDriver"))
    )


BROWSERS = {"firefox": firefox, "webkit": webkit}


class Tab:
    def __init__(self, driver: WebDriver) -> None:
        self.driver = driver

    def read(self, expression: str) -> Any:
        return self.driver.execute_script(f"return {expression}")

    def wait(self, what: str, condition: Callable[[], Any]) -> Any:
        try:
            return WebDriverWait(self.driver, 90, poll_frequency=0.05).until(lambda _: condition())
        except TimeoutException:
            shown = " ".join(self.read("document.body.innerText").split())
            raise CheckError(f"gave up waiting for {what}; the page says: {shown[:400]}") from None

    def wait_for_phase(self, *phases: str) -> str:
        def reached() -> str | None:
            return phase if (phase := self.read("document.body.dataset.phase")) in phases else None

        return str(self.wait(" or ".join(phases), reached))

    def open(self, url: str) -> None:
        self.driver.get(url)
        self.driver.execute_script(COLLECT_FAULTS)

    def reload(self) -> None:
        """As a person's reload. WebDriver's own is a hard one in Firefox, which skips the service worker."""
        self.driver.execute_script("location.reload()")
        self.wait("the reload", lambda: self.read("!window.faults && !!document.body"))
        self.driver.execute_script(COLLECT_FAULTS)

    def click(self, selector: str) -> None:
        self.driver.find_element(By.CSS_SELECTOR, selector).click()

    def take_turn(self) -> bool:
        """Play the person's next turn. False once the game is over."""
        while (phase := self.wait_for_phase("your-turn", "round-over", "game-over")) == "round-over":
            self.click("#next-round")
        if faults := self.read("window.faults"):
            raise CheckError(f"the page reported {faults}")
        if phase == "game-over":
            return False
        record = self.read(SAVED_GAME)
        box = self.driver.find_element(By.ID, "move-input")
        if not box.is_displayed():
            webdriver.ActionChains(self.driver).send_keys("/").perform()
        box.send_keys(next_turn(record), Keys.ENTER)
        self.wait("the turn to be saved", lambda: self.read(SAVED_GAME) != record)
        return True

    def play_to_the_end(self) -> int:
        turns = 0
        while self.take_turn():
            turns += 1
        if not r7.loads(self.read(SAVED_GAME)).winners:
            raise CheckError("the page ended a game that is not over")
        return turns


def check(tab: Tab, scratch: Path) -> str:
    with Host(hosted_site()) as host:
        tab.open(f"{host.url}?seed=7&players=3&rules=standard&bot=medium&pace=instant")
        online = tab.play_to_the_end()
        tab.wait("the offline notice", lambda: tab.read(f"!!document.querySelector('{OFFLINE_READY}')"))

    tab.open(f"{host.url}?seed=8&rules=actions&bot=easy&pace=instant")
    tab.take_turn()
    tab.wait_for_phase("your-turn", "round-over")
    record = tab.read(SAVED_GAME)
    tab.reload()
    tab.wait_for_phase("your-turn", "round-over")
    if tab.read(SAVED_GAME) != record:
        raise CheckError("an offline reload changed the game")
    offline = 1 + tab.play_to_the_end()

    (scratch / "red7.html").write_bytes(single_file())
    tab.open((scratch / "red7.html").as_uri())
    tab.click(PLAY)
    tab.take_turn()
    tab.take_turn()
    return f"a game of {online} turns, another of {offline} with the server stopped, and the single file"


def main(names: list[str]) -> int:
    if unknown := set(names) - BROWSERS.keys():
        sys.exit(f"Unknown browser {min(unknown)!r}: choose from {', '.join(BROWSERS)}.")
    names = names or list(BROWSERS)
    if "webkit" in names and not os.environ.get("DISPLAY") and shutil.which("xvfb-run"):
        # WebKitGTK has no headless mode.
        again = ["xvfb-run", "--auto-servernum", sys.executable, "-m", "e2e.other_browsers", *names]
        return subprocess.run(again, check=False).returncode
    failures = 0
    for name in names:
        try:
            with BROWSERS[name]() as driver, tempfile.TemporaryDirectory() as scratch:
                driver.set_window_size(1200, 900)
                played = check(Tab(driver), Path(scratch))
                print(f"{name} {driver.capabilities['browserVersion']}: {played}", flush=True)
        except (CheckError, WebDriverException) as error:
            print(f"{name}: FAILED: {error}", flush=True)
            failures += 1
    print(f"{len(names) - failures} passed, {failures} failed")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
