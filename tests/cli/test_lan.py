"""`red7 serve --lan` and `red7 relays`, on loopback."""

import json
import re
import socket
import sys
import threading
import time
from contextlib import ExitStack, contextmanager, suppress
from types import SimpleNamespace

import pytest
from qrcodegen import QrCode
from websockets import ConnectionClosed
from websockets.sync.server import serve as serve_sockets

from bench.online.relays import PROGRAMS, Server
from red7core.cli import lan, main, serve
from red7core.errors import Red7Error


def check(tmp_path, *relays):
    (tmp_path / "red7.toml").write_text(f"relays = {list(relays)}")
    return main(["relays", "--config", str(tmp_path / "red7.toml"), "--timeout", "5"])


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def test_a_room_gets_the_site_a_working_relay_and_a_code_to_scan(monkeypatch, capsys, tmp_path):
    def while_serving(server):
        config = server.files["config"]
        (relay,) = config.relays
        assert config.address == server.url
        assert lan.qr_text(server.url) in capsys.readouterr().out
        assert check(tmp_path, relay) == 0

    monkeypatch.setattr(serve, "hosted_site", lambda config, **_options: {"config": config})
    monkeypatch.setattr(serve.SiteServer, "serve_forever", while_serving)
    assert main(["serve", "--lan", "127.0.0.1", "--port", "0", "--no-open"]) == 0
    assert "1 of 1 can carry a game." in capsys.readouterr().out


def test_the_printed_code_has_the_modules_of_the_real_one():
    code = QrCode.encode_text("http://192.168.1.20:7749/", QrCode.Ecc.LOW)
    rows = re.sub(r"\x1b.*?m", "", lan.qr_text("http://192.168.1.20:7749/")).split("\n")
    dark = {
        (x - 4, 2 * y + half - 4)
        for y, row in enumerate(rows)
        for x, block in enumerate(row)
        for half in (0, 1)
        if block in ("▀█", "▄█")[half]
    }
    side = range(code.get_size())
    assert dark == {(x, y) for x in side for y in side if code.get_module(x, y)}


def test_the_address_is_the_one_that_a_phone_in_the_room_can_reach(monkeypatch):
    def having(*addresses):
        ips = [SimpleNamespace(ip=address, is_IPv4=True) for address in addresses]
        monkeypatch.setattr(lan.ifaddr, "get_adapters", lambda: [SimpleNamespace(ips=ips)])
        return lan.room_address("")

    assert having("127.0.0.1", "172.17.0.1", "192.168.1.20") == "192.168.1.20"
    with pytest.raises(Red7Error, match="no local network"):
        having("127.0.0.1")


@pytest.mark.parametrize(("address", "cause"), [("kitchen", "not an address"), ("0.0.0.0", "cannot open")])
def test_a_bad_address_is_named(address, cause):
    with pytest.raises(Red7Error, match=cause):
        lan.room_address(address)


def test_a_busy_relay_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as other, pytest.raises(Red7Error, match="in use"):
        lan.relay_at("127.0.0.1", other.getsockname()[1]).__enter__()


def test_without_the_extra_the_command_says_how_to_get_it(monkeypatch, capsys, tmp_path):
    monkeypatch.setitem(sys.modules, "nostr_sdk", None)
    for name in ("relay_check", "relay_wire"):
        monkeypatch.delitem(sys.modules, f"red7core.cli.{name}", raising=False)
    assert check(tmp_path, f"ws://127.0.0.1:{free_port()}") == 2
    assert 'pip install ".[lan]"' in capsys.readouterr().err


class Forgetful(Server):
    def subscribe(self, line, name, filters):
        self.events.clear()
        super().subscribe(line, name, filters)


class Deaf(Server):
    """It answers only the first requests on a connection."""

    def subscribe(self, line, name, filters):
        if int(name) > 2:
            line.answer("CLOSED", name, "error: one question is enough")
        else:
            super().subscribe(line, name, filters)


class Distrustful(Server):
    def objection(self, line, event):
        return "blocked: not in our web of trust" if len(self.events) == 3 else ""


@contextmanager
def on_loopback(program):
    """Run a model of a relay behind a real socket."""
    model, lock = program(time.time), threading.Lock()

    def talk(connection):
        line = SimpleNamespace(subscriptions={}, address=None)
        line.answer = lambda *message: connection.send(json.dumps(message))
        model.lines.append(line)
        with suppress(ConnectionClosed):
            for frame in connection:
                with lock, suppress(ConnectionClosed):
                    model.handle(line, frame)

    with serve_sockets(talk, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"ws://127.0.0.1:{server.socket.getsockname()[1]}"


def test_the_check_tells_what_is_wrong_with_each_relay(capsys, tmp_path):
    verdicts = dict.fromkeys(PROGRAMS, "works") | {
        Distrustful: "does not take events from new keys (blocked: not in our web of trust)",
        Deaf: "does not answer a repeated request (error: one question is enough)",
        Forgetful: "takes the game's events, but does not keep them",
    }
    with ExitStack() as stack:
        urls = [stack.enter_context(on_loopback(program)) for program in verdicts]
        assert check(tmp_path, *urls, f"ws://127.0.0.1:{free_port()}") == 1
    *said, absent, _total = (line.partition(": ")[2] for line in capsys.readouterr().out.splitlines())
    assert said == list(verdicts.values())
    assert absent.startswith("cannot be reached (")
