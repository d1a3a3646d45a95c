"""Real Nostr relays on loopback, each in a process of its own, so that a test can kill one outright."""

import os
import socket
import subprocess
import sys
import tempfile
import threading
import time
from typing import Self

PROGRAMS = ("nostr-sdk", "nostr-relay")
"""The first is the one that `red7 serve --lan` embeds."""
_PATIENCE = 60


class RelayProcess:
    """A relay program. Its address stays the same when it is started again."""

    def __init__(self, program: str = PROGRAMS[0]) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port: int = probe.getsockname()[1]
        self._program, self.url = program, f"ws://127.0.0.1:{self._port}"
        self._running: tuple[subprocess.Popen[bytes], tempfile.TemporaryDirectory[str]] | None = None

    def start(self) -> None:
        """Start with no events, unless it is running."""
        if self._running:
            return
        folder = tempfile.TemporaryDirectory()
        command = [sys.executable, "-m", "e2e.relays", self._program, str(self._port), folder.name]
        process = subprocess.Popen(command, stdin=subprocess.PIPE)
        self._running, deadline = (process, folder), time.monotonic() + _PATIENCE
        while not self._is_listening():
            assert process.poll() is None, f"{self._program} stopped."
            assert time.monotonic() < deadline, f"{self._program} did not start."
            time.sleep(0.05)

    def kill(self) -> None:
        if self._running:
            process, folder = self._running
            process.kill()
            process.communicate()
            folder.cleanup()
        self._running = None

    def _is_listening(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self._port)) == 0

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()


def _run_nostr_sdk(port: int, _folder: str) -> None:
    from red7core.cli.lan import relay_at

    with relay_at("127.0.0.1", port):
        threading.Event().wait()


def _run_nostr_relay(port: int, folder: str) -> None:
    """With the settings that it ships, but for its port, its database and its log."""
    import uvicorn
    from nostr_relay.config import Config
    from nostr_relay.storage import get_metadata
    from nostr_relay.web import create_app
    from sqlalchemy import create_engine

    Config.load()
    Config.logging = {"version": 1}
    Config.storage["sqlalchemy.url"] = f"sqlite+aiosqlite:///{folder}/events"
    get_metadata().create_all(create_engine(f"sqlite:///{folder}/events"))
    uvicorn.run(create_app, factory=True, host="127.0.0.1", port=port, log_level="error")


def _end_with_the_tests() -> None:
    sys.stdin.read()  # It is closed however the test run ends.
    os._exit(0)


if __name__ == "__main__":
    threading.Thread(target=_end_with_the_tests, daemon=True).start()
    program, port, folder = sys.argv[1:]
    {"nostr-sdk": _run_nostr_sdk, "nostr-relay": _run_nostr_relay}[program](int(port), folder)
