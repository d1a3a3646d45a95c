"""`red7 serve`: build the site in memory, serve it on loopback and open the browser."""

import argparse
import contextlib
import errno
import socketserver
import sys
import threading
import webbrowser
from collections.abc import Mapping
from dataclasses import replace
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from red7core.cli.served_bot import served_bot
from red7core.errors import Red7Error
from red7core.opponents import SERVED_BOT
from red7core.site import hosted_site, read_config
from red7core.site.files import media_type

# Browsers keep saved games by address, so the port must be the same from one day to the next.
DEFAULT_PORT = 7749
BOT_PORT = 7751
"""With `--bot`. At the usual address, the browser would first show its offline copy, which has no bot."""
_LOOPBACK = "127.0.0.1"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=int,
        metavar="N",
        help=f"default {DEFAULT_PORT}, or {BOT_PORT} with --bot; 0 takes any free port",
    )
    parser.add_argument("--no-open", action="store_true", help="print the address, but open no browser")
    parser.add_argument("--config", type=Path, metavar="FILE", help="the host's settings, in TOML")
    parser.add_argument("--bot", metavar="FILE.py:name", help="seat a bot of your own in the page")
    parser.add_argument(
        "--lan",
        nargs="?",
        const="",
        metavar="ADDRESS",
        help="serve the local network, with a relay on the next port; by default at this computer's address",
    )


def run(args: argparse.Namespace) -> int:
    config = read_config(args.config)
    port = args.port if args.port is not None else BOT_PORT if args.bot else DEFAULT_PORT
    if args.bot is not None:
        served_bot(args.bot)  # A misspelt name should fail now, not in the page.
    if args.lan is not None:
        from . import lan
    address = _LOOPBACK if args.lan is None else lan.room_address(args.lan)
    # The ports are taken before the build, so that a busy one is reported at once.
    with SiteServer(port, address) as server, contextlib.ExitStack() as room:
        if args.lan is not None:
            relay = room.enter_context(lan.relay_at(address, port and port + 1))
            config = replace(config, relays=(relay,), address=server.url)
        server.files, server.bot = hosted_site(config=config, serves_bot=bool(args.bot)), args.bot
        if args.lan is not None:
            print(lan.qr_text(server.url))
        print(f"Red7 is at {server.url} (Ctrl+C stops it)", flush=True)
        if not args.no_open:
            # Some launchers wait for the browser to close, and the browser is waiting for the page.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()
    return 0


class SiteServer(socketserver.ThreadingTCPServer):
    """Serves `files`, and nothing from the disk but a user's `bot`, by default to this computer only."""

    daemon_threads = True
    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # There it would mean sharing a port that is in use.

    def __init__(self, port: int, address: str = _LOOPBACK) -> None:
        self.files: Mapping[str, bytes] = {}
        self.bot: str | None = None
        if not 0 <= port <= 65535:
            raise Red7Error(f"There is no port {port}: choose one from 1 to 65535.")
        try:
            super().__init__((address, port), _Handler)
        except OSError as error:
            if error.errno == errno.EADDRNOTAVAIL:
                raise Red7Error(f"Cannot serve at {address}: it is not this computer's address.") from error
            cause = "it is in use, perhaps by Red7" if error.errno == errno.EADDRINUSE else error.strerror
            raise Red7Error(f"Cannot serve on port {port}: {cause}. Choose another with --port.") from error

    @property
    def url(self) -> str:
        return f"http://{self.server_address[0]!s}:{self.server_address[1]}/"

    def answer(self, path: str) -> tuple[HTTPStatus, dict[str, str], bytes]:
        """The status, headers and body for a URL's path."""
        name = path.removeprefix("/") or "index.html"
        if self.bot and name == SERVED_BOT:
            with contextlib.suppress(Red7Error):  # Read each time, so that an edit needs no restart.
                headers = {"Content-Type": "application/json", "Cache-Control": "no-store"}
                return HTTPStatus.OK, headers, served_bot(self.bot)
        if name not in self.files:
            return HTTPStatus.NOT_FOUND, {"Content-Type": "text/plain"}, b"Not found\n"
        caching = "max-age=31536000, immutable" if name.startswith("assets/") else "no-cache"
        return HTTPStatus.OK, {"Content-Type": media_type(name), "Cache-Control": caching}, self.files[name]

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A tab closed in mid-download is no fault.
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        status, headers, body = self.server.answer(unquote(urlsplit(self.path).path))
        self.send_response(status)
        for name, value in {"Content-Length": str(len(body)), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, *_: Any) -> None:
        """Keep the terminal quiet."""
