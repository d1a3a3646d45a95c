"""A static host for the tests and the benchmark: under a sub-path, with a log, and able to misbehave."""

import threading
from collections.abc import Callable, Mapping
from http import HTTPStatus
from typing import Self

from red7core.cli.serve import SiteServer

Answer = tuple[HTTPStatus, dict[str, str], bytes]


class Host(SiteServer):
    """Serves `files` on loopback until it is stopped. Assigning to `files` deploys another release."""

    def __init__(self, files: Mapping[str, bytes], prefix: str = "/games/red7/") -> None:
        super().__init__(port=0)
        self.files = files
        self.prefix = prefix
        self.log: list[tuple[str, int]] = []  # Each request's file, and the bytes sent for it.
        self.tamper: Callable[[str, Answer], Answer] = lambda _name, answer: answer
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    @property
    def url(self) -> str:
        return super().url.removesuffix("/") + self.prefix

    def answer(self, path: str) -> Answer:
        if not path.startswith(self.prefix):
            return HTTPStatus.NOT_FOUND, {}, b""
        name = path.removeprefix(self.prefix) or "index.html"
        status, headers, body = super().answer(name)
        # Otherwise the browser's own cache could pass an offline test.
        answer = self.tamper(name, (status, headers | {"Cache-Control": "no-store"}, body))
        self.log.append((name, len(answer[2])))
        return answer

    def stop(self) -> None:
        self.shutdown()
        self.server_close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
