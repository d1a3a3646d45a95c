"""Games between devices, with the real libraries and both real relay programs on loopback.

A socket to anywhere else fails the test. tests/screens/test_friends.py has the journeys.
"""

import json
import re
from itertools import count, cycle, islice

import pytest
from playwright.sync_api import expect

import red7core as r7
from e2e.friends import host, join, move, phase, seed_keys, step
from e2e.playing import wait_for_phase
from e2e.relays import PROGRAMS, RelayProcess
from e2e.table import cards, choose_from_menu
from red7core.site import Config, hosted_site

MOST_POLLS = 3000
MOST_VISITS = 8
# Headless Chromium has no screen to keep awake, shows no notification, and is never hidden.
SPIES = """
window.calls = [];
navigator.wakeLock.request = async (kind) => (calls.push(kind), { release: () => calls.push("released") });
navigator.setAppBadge = async (count) => { window.badge = count; };
window.Notification = class {
  static permission = "default";
  static requestPermission = async () => (Notification.permission = "granted");
  constructor(title, { body }) { calls.push(`${title}: ${body}`); }
};
window.hide = (hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
};
"""


@pytest.fixture(scope="module")
def running_relays():
    with RelayProcess(PROGRAMS[0]) as first, RelayProcess(PROGRAMS[1]) as second:
        yield (first, second), hosted_site(config=Config(relays=(first.url, second.url)))


@pytest.fixture
def relays(running_relays, site, faults):
    relays, site.files = running_relays
    faults.relays = {relay.url for relay in relays}
    for relay in relays:
        relay.start()
    return relays


@pytest.fixture
def device(new_page, relays, request):
    """Opens a page in a profile of its own. The tests share the relays, so each has its own keys."""
    seeds = count(sum(request.node.name.encode()))

    def open_page():
        page = new_page(service_workers="block")
        seed_keys(page, next(seeds))
        return page

    return open_page


def instant(link):
    return link.replace("#", "?pace=instant#")


def records(page):
    stored = page.evaluate("Object.entries(localStorage)")
    return [json.loads(text)["record"] for key, text in stored if key.startswith("red7.games.")]


def play(pages, until):
    for page in islice(cycle(pages), MOST_POLLS):
        if until():
            return
        if not step(page):
            page.wait_for_timeout(30)
    raise AssertionError([page.text_content("#prompt-heading") for page in pages])


def finish(pages):
    """Play to the end, and return the one game that every page has filed."""
    play(pages, until=lambda: all(page.is_visible("#end") for page in pages))
    ((record,),) = {tuple(records(page)) for page in pages}
    return r7.loads(record)


def test_three_devices_finish_a_game_with_actions_while_a_relay_dies_and_a_page_reloads(
    device, relays, faults
):
    faults.allow("WebSocket connection to 'ws://127.0.0.1")
    ann, ben, cem = pages = [device() for _ in range(3)]
    invitation = instant(host(ann, "seats=person,remote,remote&rules=actions&target=3&pace=instant"))
    expect(ann.locator("#invite-code path")).to_have_attribute("d", re.compile("^M0 0"))
    join(ben, invitation, "<b>Ben</b>")
    expect(ann.locator("#lobby-seats")).to_contain_text("<b>Ben</b>")
    join(cem, invitation, "Cem")
    for page in pages:
        wait_for_phase(page, "your-turn", "waiting")
        expect(page.locator("#hand [data-card]")).to_have_count(7)
        assert len(set(cards(page))) == 10

    ben.click("#react")
    ben.get_by_role("button", name="Hello!").click()
    play(pages, until=lambda: phase(ben) == "your-turn")
    relays[0].kill()
    hand = cards(ben, "#hand")
    ben.reload()
    wait_for_phase(ben, "your-turn")
    assert cards(ben, "#hand") == hand

    game = finish(pages)
    assert (game.names, game.setup.rules.actions) == (("Player 1", "<b>Ben</b>", "Cem"), True)
    expect(cem.locator("#end-note")).to_have_text("Every shuffle and every turn has been checked.")


def test_a_game_is_played_with_never_two_pages_open_at_once(device, site):
    def put_away(page):
        # Once it is up to date, a page does its duties before it says that everything is sent.
        expect(page.locator("body")).to_have_attribute("data-sent", "true")
        page.close()

    ann, ben, sockets = device(), device(), []
    invitation = instant(host(ann, "seats=person,remote&rules=quick&pace=instant"))
    put_away(ann)

    ben.on("websocket", sockets.append)
    ben.goto(invitation)
    expect(ben.locator("#join")).to_be_visible()
    expect(ben.locator("#lobby")).to_contain_text("They see your IP address")
    assert sockets == []
    ben.click("#join")
    expect(ben.locator("#lobby-heading")).to_have_text("Every seat is taken.")
    put_away(ben)

    turns, filed = 0, {}
    for context in islice(cycle([ann.context, ben.context]), MOST_VISITS):
        page = context.new_page()
        page.goto("?pace=instant")
        tile = page.locator("#home-tables button")
        expect(tile).not_to_contain_text(re.compile("connection|Sending"))
        tile.click()
        if wait_for_phase(page, "your-turn", "waiting", "game-over", "lobby") == "your-turn":
            expect(page).to_have_title(re.compile("Your turn with "))
            move(page, "end" if turns else "")
            turns += 1
        expect(page.locator("#table:visible #prompt", has_text=re.compile("Checking|Sending"))).to_have_count(
            0
        )
        if records(page):
            filed[context] = records(page)
        put_away(page)
        if len(filed) == 2:
            break
    assert filed[ann.context] == filed[ben.context]
    assert r7.loads(filed[ben.context][0]).winners


def test_two_guests_finish_a_game_whose_host_has_gone_for_good(device):
    ann, ben, cem = pages = [device() for _ in range(3)]
    cem.context.add_init_script(SPIES)
    invitation = instant(host(ann, "seats=person,remote,remote&rules=quick&pace=instant"))
    join(ben, invitation, "Ben")
    join(cem, invitation, "Cem")
    play(pages, until=lambda: phase(ann) == "your-turn")
    expect(ben.locator("#prompt-heading")).to_have_text("Waiting for Player 1.")
    ann.context.close()

    choose_from_menu(cem, "Notify me")
    cem.evaluate("hide(true)")
    choose_from_menu(ben, "Seat a bot")
    ben.click("#question-yes")
    play([ben], until=lambda: cem.evaluate("badge"))
    assert cem.evaluate("calls") == ["screen", "released", "Your turn · Red7: With Frog and Ben"]
    cem.evaluate("hide(false)")

    game = finish([ben, cem])
    assert (game.names, game.setup.replaced) == (("Frog", "Ben", "Cem"), ((0, "Player 1"),))
