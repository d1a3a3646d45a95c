"""Tables with friends, when everyone is honest."""

import pytest

import red7core as r7
from bench.online.world import SimulatedBrowser, World
from red7core.online.facts import Reaction
from red7core.online.nostr import LIFETIME
from red7core.online.status import Wait
from red7core.online.tables import MOST_TABLES
from red7core.storage.tickets import read_link
from tests.online.friends import FriendsAtTable

DAY = 24 * 3600


def test_the_game_begins_when_every_seat_is_taken():
    friends = FriendsAtTable("remote moth person remote", guests=1)
    assert friends.waiting == [Wait.GUESTS, Wait.GUESTS]
    friends.join("  <b>Cem</b>\n\u202e")
    assert [table.seat for table in friends.tables] == [2, 0, 3]
    assert {table.view().names for table in friends.tables} == {("Ben", "Moth", "Ann", "<b>Cem</b>")}


def test_a_full_a_finished_and_a_closed_table_say_so():
    friends = FriendsAtTable(rules="quick")
    late = friends.join("Cem")
    assert late.waiting is Wait.FULL
    friends.play_until(lambda: friends.browsers[1].history)
    assert (late.waiting, friends.browsers[2].history) == (Wait.FINISHED, [])

    friends = FriendsAtTable("person remote remote", guests=1)
    friends.browsers[0].device.quit(friends.tables[0])
    friends.world.run()
    assert (friends.tables[0], friends.tables[1].waiting) == (None, Wait.CLOSED)
    assert friends.browsers[0].disk.items == {}


def test_a_guest_who_leaves_the_lobby_frees_the_seat_and_bots_can_fill_the_rest():
    friends = FriendsAtTable("person remote remote", guests=1)
    friends.tables[1].leave()
    friends.world.run()
    friends.join("Cem")
    friends.tables[0].begin()
    assert friends.tables[0].view().names == ("Ann", "Cem", "Frog")


@pytest.mark.parametrize("seats", ["person fox", "person person remote", "person remote own", "remote"])
def test_seats_that_cannot_play_between_devices_are_refused(seats):
    with pytest.raises(r7.Red7Error):
        FriendsAtTable(seats)


def test_a_device_with_no_table_contacts_no_relay():
    world = World()
    SimulatedBrowser(world)
    world.run(100)
    assert world.messages == 0


def test_a_game_is_played_over_months_with_never_two_pages_open():
    friends = FriendsAtTable(rules="actions")
    for browser in friends.browsers:
        browser.close()
    began = friends.world.now
    while not all(browser.history for browser in friends.browsers):
        for browser in friends.browsers:
            friends.world.run(DAY)
            for server in friends.world.servers.values():  # They forget what has expired.
                fresh = friends.world.now - LIFETIME
                server.events = {at: each for at, each in server.events.items() if each["created_at"] > fresh}
            browser.open()
            for _ in range(4):
                friends.step()
            browser.close()
    assert friends.world.now - began > LIFETIME
    assert friends.finish().winners


def test_a_turn_made_offline_survives_a_reload_and_is_sent_once():
    friends = FriendsAtTable()
    browser, table = friends.browsers[1], friends.to_turn_of(1)
    browser.online = False
    table.play(friends.turn(table))
    friends.world.run(6)
    assert not browser.device.sent(table)
    browser.open()
    browser.online = True
    browser.device.wake()
    friends.world.run()
    assert browser.device.sent(friends.tables[1])
    assert friends.tables[0].view().events[: len(table.view().events)] == table.view().events


def test_a_second_tab_follows_and_doubles_nothing():
    friends = FriendsAtTable(rules="quick")
    tabs = [SimulatedBrowser(friends.world, browser.disk) for browser in friends.browsers]
    table = friends.to_turn_of(1)
    tabs[1].device.storage_changed()
    table.play(friends.turn(table))
    tabs[1].device.storage_changed()
    with pytest.raises(r7.IllegalMoveError):
        tabs[1].device.find(friends.code).play([r7.Move.parse("end")])
    assert friends.finish().winners


@pytest.mark.parametrize("mover", [0, 1])
def test_a_seat_moves_to_another_device_by_its_link(mover):
    friends = FriendsAtTable(rules="actions")
    old = friends.to_turn_of(mover)
    friends.browsers[mover].close()
    friends.browsers[mover] = SimulatedBrowser(friends.world)
    new = friends.browsers[mover].device.take_seat(*read_link(old.ticket.seat_link))
    friends.world.run()
    assert new.view() == old.view()
    assert friends.finish().winners


def test_a_finished_game_is_filed_once_and_its_table_forgotten_a_week_later():
    friends = FriendsAtTable(rules="quick")
    friends.finish()
    browser = friends.browsers[1]
    browser.open()
    assert (friends.waiting[1], [seat for _record, seat in browser.history]) == (Wait.OVER, [1])
    for each in friends.browsers:
        each.close()
    friends.world.run(8 * DAY)
    browser.open()
    friends.world.run()
    assert browser.disk.items == {}


def test_reactions_arrive_once_each():
    friends = FriendsAtTable()
    seen = len(friends.tables[0].ledger.entries)
    for reaction in (Reaction.NICE, Reaction.NICE, Reaction.THANKS):
        friends.tables[1].react(reaction)
    friends.world.run(400)
    assert friends.tables[0].reactions(seen) == [(1, Reaction.NICE), (1, Reaction.NICE), (1, Reaction.THANKS)]


def test_two_offers_of_a_rematch_at_once_end_at_one_table():
    friends = FriendsAtTable("person fox remote", "quick")
    friends.finish()
    devices = [browser.device for browser in friends.browsers]
    offers = [device.rematch(table) for device, table in zip(devices, friends.tables, strict=True)]
    friends.world.run()
    tables = [device.better_rematch(offer) or offer for device, offer in zip(devices, offers, strict=True)]
    friends.world.run(15)
    assert tables[0].ticket.code == tables[1].ticket.code
    assert [(table.seat, table.view().names) for table in tables] == [
        (0, ("Ann", "Fox", "Ben")),
        (2, ("Ann", "Fox", "Ben")),
    ]


def test_a_rematch_that_was_closed_can_be_offered_again():
    friends = FriendsAtTable(rules="quick")
    friends.tables[1].resign()
    friends.finish()
    (host, guest), (hosts, guests) = (browser.device for browser in friends.browsers), friends.tables
    host.quit(host.rematch(hosts))
    friends.world.run()
    assert guests.rematch() is None
    offered = guest.rematch(guests)
    friends.world.run()
    accepted = host.rematch(hosts)
    friends.world.run()
    assert offered.seating
    assert accepted.seating == offered.seating


def test_unfinished_tables_are_never_dropped_to_make_room():
    device = SimulatedBrowser(World()).device
    for _ in range(MOST_TABLES):
        device.host(r7.Rules(), ["person", "remote"], "")
    with pytest.raises(r7.Red7Error, match="too many games"):
        device.join("0" * 40, "")
    assert len(device.by_topic) == MOST_TABLES
