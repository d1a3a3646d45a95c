"""Real Nostr relays on loopback, each in a process of its own, so that a test can kill one outright."""

import socket
import subprocess
import sys
from typing import Self


class RelayProcess:
    """The relay that `red7 serve --lan` embeds. Its address stays the same when it is started again."""

    def __init__(self) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port: int = probe.getsockname()[1]
        self.url = f"ws://127.0.0.1:{self._port}"
        self._process: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        """Start with no events, unless it is running."""
        if not self._process:
            command = [sys.executable, "-m", "e2e.relays", str(self._port)]
            self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            assert self._process.stdout
            assert self._process.stdout.readline(), "The relay did not start."

    def kill(self) -> None:
        if self._process:
            self._process.kill()
            self._process.communicate()
        self._process = None

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()


if __name__ == "__main__":
    from red7core.cli.lan import relay_at

    with relay_at("127.0.0.1", int(sys.argv[1])) as url:
        print(url, flush=True)
        sys.stdin.read()  # Ends with the test run, however that ends.
