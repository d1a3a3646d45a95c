"""`red7 serve --lan` and `red7 relays`, on loopback."""

import asyncio
import re
import socket
import sys
from types import SimpleNamespace

import nostr_sdk
import pytest
from qrcodegen import QrCode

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

    monkeypatch.setattr(serve, "hosted_site", lambda _sources, config: {"config": config})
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
    assert check(tmp_path, f"ws://127.0.0.1:{free_port()}") == 2
    assert 'pip install ".[lan]"' in capsys.readouterr().err


def test_the_check_tells_what_is_wrong_with_each_relay(capsys, tmp_path):
    port, absent = free_port(), f"ws://127.0.0.1:{free_port()}"
    choosy = nostr_sdk.LocalRelayBuilder().addr("127.0.0.1").port(port).min_pow(40).build()
    asyncio.run(choosy.run())
    try:
        with lan.relay_at("127.0.0.1", 0) as good:
            assert check(tmp_path, good, f"ws://127.0.0.1:{port}", absent) == 1
    finally:
        choosy.shutdown()
    verdicts = [line.partition(": ")[2].partition(" (")[0] for line in capsys.readouterr().out.splitlines()]
    assert verdicts[:3] == ["works", "does not take the game's events", "cannot be reached"]
