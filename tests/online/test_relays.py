"""A table on the relay programs that people run, with wrong clocks, a full storage and strangers."""

import json
from collections import Counter

import pytest

import red7core as r7
from bench.online.relays import PROGRAMS, Nostream, NostrRsRelay, RateLimited, Server, Strfry
from bench.online.world import Disk, PretendCiphers, SimulatedBrowser, World
from red7core.jobs import finish
from red7core.online.facts import Reacted, Reaction, digest, write_page
from red7core.online.nostr import template
from red7core.online.refusals import Grounds, RelayRefusal
from red7core.online.status import Wait
from red7core.online.tables import MOST_TABLES
from red7core.storage.tickets import topic_of
from tests.online.friends import FriendsAtTable

HOUR, DAY = 3600, 24 * 3600
STRANGER = "ab" * 32


def servers(friends):
    return list(friends.world.servers.values())


def move(friends, index):
    """Make a turn on one device, and give that device with its table."""
    table = friends.to_turn_of(index)
    table.play(friends.turn(table))
    return friends.browsers[index].device, table


def in_step(friends):
    friends.world.run(5)
    first, *others = (table.view() for table in friends.tables)
    return all((view.to_move, view.palettes) == (first.to_move, first.palettes) for view in others)


def away(friends, days):
    for browser in friends.browsers:
        browser.close()
    friends.world.now += days * DAY
    for browser in friends.browsers:
        browser.open()
    friends.world.run(60)


def post(friends, key, number, text=""):
    """Put a page on the relays. Without a text it is junk, which needs only the public topic."""
    ciphers = PretendCiphers()
    content = ciphers.encrypt(text, digest("red7 cipher", friends.code), "") if text else "junk"
    address = f"{topic_of(friends.code)}:00000000::{number}"
    for server in servers(friends):
        server.publish(ciphers.sign(template(address, int(friends.world.now) + 60, content), key))


def busiest_minute(browser):
    return max(
        sum(url == other and at <= later < at + 60 for other, later in browser.written)
        for url, at in browser.written
    )


# The relay programs


@pytest.mark.parametrize("program", PROGRAMS)
def test_a_table_stays_on_one_connection_through_a_long_wait(program):
    friends = FriendsAtTable(relays=[program])
    friends.to_turn_of(1)
    friends.world.run(60)
    lines, written = list(servers(friends)[0].lines), len(friends.browsers[0].written)
    friends.world.run(700)
    assert (servers(friends)[0].lines, len(friends.browsers[0].written)) == (lines, written)
    move(friends, 1)
    assert in_step(friends)


def test_every_table_of_a_full_device_is_heard_where_a_connection_has_ten_subscriptions():
    world = World(relays=[Nostream])
    device = SimulatedBrowser(world).device
    tables = [device.host(r7.Rules(), ["person", "remote", "remote"], "Ann") for _ in range(MOST_TABLES)]
    world.run(5)
    guest = SimulatedBrowser(world).device
    for table in tables:
        guest.join(table.ticket.code, "Ben")
    world.run(5)
    assert [list(table.lobby.guests().values()) for table in tables] == [["Ben"]] * MOST_TABLES


def test_a_host_with_two_bots_stays_within_eight_events_a_minute_at_a_human_pace():
    friends = FriendsAtTable("person moth moth remote", relays=[RateLimited])
    friends.world.run(60)
    friends.browsers[0].written.clear()
    for _turn in range(40):
        for table in friends.tables:
            if table.bot_to_move:
                friends.world.run(1)
                table.play(finish(table.thinking()))
            elif table.waiting is Wait.YOU:
                friends.world.run(7)
                table.play(friends.turn(table))
        friends.world.run(0.5)
    assert friends.tables[0].view().round > 1
    assert busiest_minute(friends.browsers[0]) <= 8


def test_reactions_and_refilling_a_relay_leave_room_for_turns():
    friends = FriendsAtTable(relays=[Strfry])
    friends.world.run(60)
    friends.browsers[0].written.clear()
    for _ in range(40):
        friends.tables[0].react(Reaction.NICE)
        friends.world.run(2)
    friends.world.run(60)
    assert busiest_minute(friends.browsers[0]) <= 4
    assert len(friends.tables[1].reactions(0)) == 40

    held = dict(servers(friends)[0].events)
    servers(friends)[0].crash()
    servers(friends)[0].up = True
    friends.world.run(300)
    assert {key for key, _address in servers(friends)[0].events} == {table.key for table in friends.tables}
    assert servers(friends)[0].events.items() <= held.items()
    assert busiest_minute(friends.browsers[0]) <= 4


# Sent, or why not


def test_a_turn_is_not_sent_until_two_relays_have_it():
    class Slow(Server):
        def handle(self, line, frame):
            world.later(3 * frame.startswith('["EVENT"'), lambda: Server.handle(self, line, frame))

    world = World(relays=[Strfry, Slow])
    device = SimulatedBrowser(world).device
    table = device.host(r7.Rules(), ["person", "remote"], "Ann")
    world.run(2)
    assert not device.sent(table)
    world.run(2)
    assert device.sent(table)


@pytest.mark.parametrize("other", ["down", "refusing"])
def test_one_relay_is_enough_when_the_other_will_not_take_a_turn(other):
    friends = FriendsAtTable()
    friends.to_turn_of(1)
    servers(friends)[1].refusing = "blocked: no"
    if other == "down":
        servers(friends)[1].crash()
    device, table = move(friends, 1)
    assert not device.sent(table)
    friends.world.run(12)
    assert (device.sent(table), device.refusal(table)) == (True, None)
    friends.browsers[1].online = False
    friends.browsers[1].open()
    assert friends.browsers[1].device.sent(friends.tables[1])


@pytest.mark.parametrize(
    ("words", "cause", "most_in_an_hour"),
    [
        ("rate-limited: slow down", Grounds.TOO_FAST, 20),
        ("error: could not save", Grounds.BROKEN, 20),
        ("blocked: pubkey is not in our web of trust", Grounds.BARRED, 2),
        ("restricted: sign up first", Grounds.BARRED, 2),
        ("auth-required: members only", Grounds.BARRED, 2),
        ("invalid: created_at too late", Grounds.CLOCK, 13),
        ("invalid: event too large", Grounds.INVALID, 13),
    ],
)
def test_a_refusal_is_obeyed_and_its_cause_is_told(words, cause, most_in_an_hour):
    friends = FriendsAtTable(relays=[Strfry])
    friends.to_turn_of(1)
    friends.browsers[0].close()
    (server,) = servers(friends)
    server.refusing = words
    device, table = move(friends, 1)
    friends.world.run(2)
    assert (device.sent(table), device.refusal(table)) == (False, RelayRefusal(cause, words))
    friends.world.run(HOUR - 10)
    assert server.refusals <= most_in_an_hour
    server.refusing = False
    friends.world.run(300 if cause in (Grounds.TOO_FAST, Grounds.BROKEN) else 700)
    assert (device.sent(table), device.refusal(table)) == (True, None)


def test_a_relay_that_will_not_be_read_is_left_alone():
    class MembersOnly(Server):
        def subscribe(self, line, name, filters):
            asked[line] += 1
            line.answer("CLOSED", name, "auth-required: members only")

    asked, world = Counter(), World(relays=[MembersOnly])
    device = SimulatedBrowser(world).device
    table = device.host(r7.Rules(), ["person", "remote"], "Ann")
    world.run(300)
    device.wake()
    world.run(300)
    assert (len(asked), device.refusal(table).cause) == (1, Grounds.BARRED)


def test_no_table_is_missing_until_every_relay_has_been_heard_out():
    class Slow(Server):
        def handle(self, line, frame):
            world.later(3, lambda: Server.handle(self, line, frame))

    world = World(relays=[Strfry, Slow])
    device = SimulatedBrowser(world).device
    topic = device.join("0" * 40, "Ben").ticket.topic
    world.run(2)
    assert not device.network.searched(topic)
    world.run(2)
    assert device.network.searched(topic)


# Wrong clocks


@pytest.mark.parametrize("relays", [[Strfry], [Nostream], [NostrRsRelay]])
@pytest.mark.parametrize("error", [3 * HOUR, -365 * DAY])
def test_a_wrong_clock_is_named_and_putting_it_right_is_enough(relays, error):
    friends = FriendsAtTable(guests=0, relays=relays)
    friends.browsers.append(guest := SimulatedBrowser(friends.world, clock_error=error))
    table = guest.device.join(friends.code, "Ben")
    friends.world.run(5)
    assert guest.device.refusal(table).cause is Grounds.CLOCK
    guest.clock_error = 0
    friends.world.run(5)
    assert (table.seat, guest.device.refusal(table)) == (1, None)


@pytest.mark.parametrize("relays", [[Strfry], [Strfry, Server]], ids=["strict", "one lenient"])
@pytest.mark.parametrize("error", [365 * DAY, -365 * DAY])
def test_opening_the_page_once_with_a_wrong_date_does_not_end_a_table(relays, error):
    friends = FriendsAtTable(relays=relays)
    friends.to_turn_of(1)
    for friends.browsers[1].clock_error in (error, 0):
        friends.browsers[1].open()
        friends.world.run(10)
    for server in servers(friends)[1:]:
        server.crash()
    move(friends, 1)
    assert in_step(friends)


def test_a_clock_that_is_set_back_does_not_stop_the_redialling():
    friends = FriendsAtTable()
    browser = friends.browsers[1]
    browser.online = False
    friends.world.run(45)
    browser.clock_error, browser.online = -HOUR, True
    friends.world.run(70)
    assert browser.device.connected(friends.tables[1])


# Long waits, and a full storage


def test_a_moved_seat_lasts_over_thirty_days():
    friends = FriendsAtTable(relays=[Strfry])
    move(friends, 1)
    friends.world.run()
    private_key = friends.tables[1].ticket.private_key
    friends.browsers[1].close()
    for _move in range(2):  # The second new device has only what the first has kept alive.
        friends.browsers[1].close()
        friends.browsers[1] = SimulatedBrowser(friends.world)
        friends.browsers[1].device.take_seat(friends.code, private_key)
        assert in_step(friends)
        for _week in range(5):
            away(friends, 8)
    friends.browsers[1].device.quit(friends.tables[1])
    friends.world.run(5)
    assert not friends.browsers[1].device.by_topic


def test_a_finished_table_that_is_not_seen_for_a_month_is_dropped():
    friends = FriendsAtTable(rules="quick")
    friends.finish()
    friends.world.run(5)
    away(friends, 31)
    assert [browser.disk.items for browser in friends.browsers] == [{}, {}]
    assert not any(server.lines for server in servers(friends))


def test_a_move_after_a_reload_with_the_storage_full_leaves_nobody_waiting(monkeypatch):
    def full(_key, _value):
        raise OSError

    friends = FriendsAtTable()
    guest = friends.browsers[1]
    host_key = friends.tables[0].ticket.private_key
    friends.to_turn_of(1)
    monkeypatch.setattr(guest.disk, "set", full)
    for _ in range(3):
        move(friends, 1)
    friends.world.run(5)
    guest.online = False
    guest.open()  # It shows an old "Your turn".
    move(friends, 1)
    guest.online = True
    friends.world.run(20)
    assert in_step(friends)
    # The relays have lost none of the guest's turns either.
    friends.browsers[0] = SimulatedBrowser(friends.world)
    friends.browsers[0].device.take_seat(friends.code, host_key)
    assert in_step(friends)


def test_a_page_is_stored_once_and_sent_the_same_after_a_reload():
    friends = FriendsAtTable(relays=[Strfry])
    move(friends, 0)
    friends.world.run()
    (disk := Disk()).items = dict(friends.browsers[1].disk.items)
    assert {json.loads(text)["content"] for key, text in disk.items.items() if ".said." in key} == {""}
    (table,) = SimulatedBrowser(World(relays=0), disk).device.by_topic.values()
    rebuilt = [table.mailbox.event(page).data() for page in table.mailbox.kept.values()]
    assert rebuilt
    assert all(event in servers(friends)[0].events.values() for event in rebuilt)


# Strangers


def test_a_holder_of_the_link_with_no_seat_adds_nothing_to_a_table():
    for guests in (0, 1):
        friends = FriendsAtTable(guests=guests)
        friends.world.run()
        entries, stored = list(friends.tables[0].ledger.entries), dict(friends.browsers[0].disk.items)
        for page in range(32):
            post(
                friends, STRANGER, page, write_page(Reacted(page * 99 + n, Reaction.NICE) for n in range(99))
            )
        post(friends, STRANGER, 32, "red7 99")
        friends.world.run()
        assert (friends.tables[0].ledger.entries, friends.browsers[0].disk.items) == (entries, stored)
        assert friends.tables[0].trouble is None


def test_junk_does_not_hide_a_turn():
    friends = FriendsAtTable(relays=[Strfry])
    friends.to_turn_of(0)
    friends.browsers[1].close()
    move(friends, 0)
    for number in range(500):
        post(friends, STRANGER, number)
    friends.browsers[1].open()
    assert in_step(friends)


def test_junk_hides_neither_the_terms_from_a_guest_nor_the_guest_from_the_host():
    friends = FriendsAtTable(guests=0, relays=[Strfry])
    friends.world.run(5)
    friends.browsers[0].close()
    for key in range(1, 502):
        post(friends, f"{key:064x}", 0)
    guest = friends.join("Ben")
    friends.world.run(5)
    assert guest.lobby
    friends.browsers[0].open()
    friends.world.run(2)
    assert [table.seat for table in friends.tables] == [0, 1]
