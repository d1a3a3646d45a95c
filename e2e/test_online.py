"""Games between devices, through real relays on loopback. A socket to anywhere else fails the test."""

import json
import re
from itertools import cycle

import pytest
from playwright.sync_api import expect

import red7core as r7
from e2e.friends import host, join, move, phase, step
from e2e.playing import wait_for_phase
from e2e.relays import RelayProcess
from e2e.table import cards, choose_from_menu
from red7core.site import Config, hosted_site

MOST_POLLS = 3000


@pytest.fixture
def relays(site, faults):
    with RelayProcess() as first, RelayProcess() as second:
        site.files = hosted_site(config=Config(relays=(first.url, second.url)))
        faults.relays = {first.url, second.url}
        yield first, second


def instant(link):
    return link.replace("#", "?pace=instant#")


def records(page):
    stored = page.evaluate("Object.entries(localStorage)")
    return [json.loads(text)["record"] for key, text in stored if key.startswith("red7.games.")]


def play(pages, until, giving_up=()):
    for polls, page in enumerate(cycle(pages)):
        assert polls < MOST_POLLS, [page.text_content("#prompt-heading") for page in pages]
        if until():
            return
        if not step(page, "end" if page in giving_up else ""):
            page.wait_for_timeout(30)


def test_three_devices_finish_a_game_with_actions_while_a_relay_dies_and_a_page_reloads(
    new_page, relays, faults
):
    faults.allow("WebSocket connection to 'ws://127.0.0.1")
    ann, ben, cem = pages = [new_page() for _ in range(3)]
    invitation = instant(host(ann, "seats=person,remote,remote&rules=actions&pace=instant"))
    expect(ann.locator("#invite-code path")).to_have_attribute("d", re.compile("^M0 0"))
    join(ben, invitation, "<b>Ben</b>")
    expect(ann.locator("#lobby-seats")).to_contain_text("<b>Ben</b>")
    join(cem, invitation, "Cem")
    for page in pages:
        wait_for_phase(page, "your-turn", "waiting")
        assert (len(cards(page, "#hand")), len(cards(page))) == (7, 10)
        expect(page.locator("#hint")).to_be_hidden()
        expect(page.locator("#undo")).to_be_hidden()

    ben.click("#react")
    ben.get_by_role("button", name="Hello!").click()
    expect(cem.locator("#announcer")).to_contain_text("<b>Ben</b>: Hello!")

    play(pages, until=lambda: phase(ben) == "your-turn")
    relays[0].kill()
    hand = cards(ben, "#hand")
    ben.reload()
    wait_for_phase(ben, "your-turn")
    assert cards(ben, "#hand") == hand

    relays[1].kill()
    move(ben)
    expect(ben.locator("#place")).to_have_text("Connecting…")
    expect(ben.locator("body")).to_have_attribute("data-sent", "false")
    relays[0].start()  # Empty, so the devices must fill it again.
    for page in pages:
        page.evaluate("dispatchEvent(new Event('online'))")

    play(pages, until=lambda: ann.text_content("#place") == "Round 2")
    play(pages, until=lambda: all(phase(page) == "game-over" for page in pages), giving_up=[ann, ben])
    ((record,),) = {tuple(records(page)) for page in pages}
    game = r7.loads(record)
    assert (game.names, str(game.setup.rules), bool(game.winners)) == (
        ("Player 1", "<b>Ben</b>", "Cem"),
        "actions",
        True,
    )

    cem.click("#play-again")
    for page in (ann, ben):
        page.get_by_role("button", name="Accept the rematch").click()
    wait_for_phase(ann, "your-turn", "waiting")
    choose_from_menu(ann, "Resign")
    ann.click("#question-yes")
    wait_for_phase(ben, "game-over")
    assert len(records(ben)) == 2


def test_a_game_is_played_with_never_two_pages_open_at_once(new_page, relays, site):
    def put_away(page):
        page.wait_for_selector("body[data-sent=true]")
        page.close()

    def come_back(context):
        page = context.new_page()
        page.goto("?pace=instant")
        return page

    ann = new_page()
    invitation = instant(host(ann, "seats=person,remote&rules=quick&pace=instant"))
    put_away(ann)

    ben = new_page()
    join(ben, invitation, "Ben")
    expect(ben.locator("#lobby-heading")).to_have_text("Waiting for the dealer.")
    put_away(ben)

    turns, filed = 0, {}
    for context in cycle([ann.context, ben.context]):
        page = come_back(context)
        tile = page.locator("#home-tables button")
        expect(tile).to_contain_text(re.compile(r"^With .*(Your turn|Waiting for (Ben|Player)|over)"))
        if "Your turn" in tile.text_content():
            expect(page).to_have_title(re.compile("Your turn with "))
        tile.click()
        if wait_for_phase(page, "your-turn", "waiting", "game-over") == "your-turn":
            move(page, "end" if turns else "")
            turns += 1
        if wait_for_phase(page, "waiting", "game-over") == "game-over":
            filed[context] = records(page)
        put_away(page)
        if len(filed) == 2:
            break
    assert filed[ann.context] == filed[ben.context]
    assert r7.loads(filed[ben.context][0]).winners


def test_a_seat_moves_to_another_device_and_a_latecomer_finds_the_table_full(new_page, relays, site):
    ann, ben, other = new_page(), new_page(), new_page()
    sockets = []
    other.on("websocket", sockets.append)
    other.goto("")
    wait_for_phase(other, "menu")
    assert not [name for name, _size in site.log if re.search("nostr|qrcodegen", name)]

    invitation = instant(host(ann, "seats=person,remote,moth&pace=instant"))
    join(ben, invitation, "Ben")
    play([ann, ben], until=lambda: phase(ben) == "your-turn")

    other.goto(invitation)
    expect(other.locator("#lobby")).to_contain_text("They see your IP address")
    expect(other.locator("#join")).to_be_visible()
    assert sockets == []
    other.click("#join")
    expect(other.locator("#lobby-heading")).to_have_text("This table is full.")

    choose_from_menu(ben, "Move your seat")
    other.goto(instant(ben.input_value("#seat-link")))
    wait_for_phase(other, "your-turn")
    assert cards(other, "#hand") == cards(ben, "#hand")
    ben.close()

    if wait_for_phase(ann, "waiting", "round-over") == "round-over":
        step(ann)
    choose_from_menu(ann, "Seat a bot")
    ann.click("#question-yes")
    expect(other.locator("body")).not_to_have_attribute("data-phase", "your-turn")
    wait_for_phase(ann, "your-turn", "round-over")
