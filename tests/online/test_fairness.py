"""Messages that a table must ignore or name. test_simulation.py has the cheats that the check catches."""

from dataclasses import replace

import pytest

import red7core as r7
from bench.online.curve import CURVE
from bench.online.world import SimulatedBrowser
from red7core.online import locks
from red7core.online.audit import Foul
from red7core.online.facts import (
    CardKey,
    Opened,
    Played,
    Reacted,
    Reaction,
    Replaced,
    Resigned,
    Revealed,
    Shared,
    write_fact,
    write_page,
)
from red7core.online.ledger import Ledger
from red7core.online.status import Flaw, Trouble, Wait
from tests.online.friends import FriendsAtTable

END = (r7.Move.parse("end"),)
STRANGER = "5" * 64


def marks(friends):
    friends.world.run(20)
    return {table.tree.now.mark for table in friends.tables}


def test_only_a_seats_own_key_moves_for_it_and_a_stranger_can_say_nothing():
    friends = FriendsAtTable("person remote remote", "quick")
    mark = friends.to_turn_of(1).tree.now.mark
    host, _, other = (table.ticket.private_key for table in friends.tables)
    for key in (host, other):
        friends.send_page(key, write_page([Played(mark, END)]))
    friends.send_page(STRANGER, write_page([Played(mark, END), Replaced(mark, 1), Resigned()]))
    assert marks(friends) == {mark}
    assert friends.finish().resigned is None


def test_a_forged_signature_and_a_strangers_terms_are_ignored():
    friends = FriendsAtTable()
    table = friends.to_turn_of(1)
    mark = table.tree.now.mark
    event = friends.send_page(STRANGER, write_page([Played(mark, END)]))
    for server in friends.world.servers.values():
        server.publish(event | {"pubkey": table.key})
    friends.send_page(STRANGER, write_page([Opened("0" * 64, r7.Rules(), ("person", "remote"), "Eve")]), 1)
    assert marks(friends) == {mark}
    assert friends.join("Cem").lobby.host == friends.tables[0].key
    assert not any("Eve" in text for text in friends.browsers[0].disk.items.values())


def test_an_answered_turn_can_be_neither_taken_back_nor_undone_by_replacing_the_other():
    friends = FriendsAtTable()
    table = friends.to_turn_of(1)
    mark, others = table.tree.now.mark, list(table.view().turn.endings())
    table.play(friends.turn(table))
    friends.world.run()
    friends.step()
    before = marks(friends)
    turns = [Played(mark, turn.moves) for turn in others[:40]]
    friends.send_page(table.ticket.private_key, write_page([*turns, Replaced(mark, 0)]))
    assert marks(friends) == before


@pytest.mark.parametrize("guests", [2, 1], ids=["the same guests", "one left out"])
def test_a_host_cannot_begin_the_game_again(guests):
    friends = FriendsAtTable("person remote remote")
    friends.play_until(lambda: len(friends.tables[1].tree.now.game.moves) > 3)
    before, host = marks(friends), friends.tables[0]
    began = host.seating.began
    again = replace(began, time="2020-01-01T00:00:00.000Z", keys=began.keys[:guests], names=("",) * guests)
    friends.send_page(host.ticket.private_key, write_page([again]))
    assert marks(friends) == before
    for browser in friends.browsers[1:]:
        browser.open()
    assert {table.tree.now.mark for table in friends.tables[1:]} == before


def test_leaving_does_not_hide_a_second_version_of_a_share():
    friends = FriendsAtTable("person remote remote", "quick")
    cheat = friends.to_turn_of(2)
    shared = next(fact for key, fact in cheat.ledger.entries if key == cheat.key and isinstance(fact, Shared))
    cheat.leave()
    friends.world.run(20)
    friends.send_page(cheat.ticket.private_key, write_page([replace(shared, points=shared.points[::-1])]))
    friends.play_until(lambda: all(table.verdict for table in friends.tables[:2]))
    assert {(each.verdict.foul, each.verdict.cheat) for each in friends.tables[:2]} == {(Foul.TWO_STORIES, 2)}


def test_an_objection_is_not_judged_before_its_evidence_has_come():
    friends = FriendsAtTable("person remote remote", "quick")
    cheat = friends.to_turn_of(2)
    objector, judge = friends.tables[:2]
    shared = next(fact for key, fact in cheat.ledger.entries if key == cheat.key and isinstance(fact, Shared))
    evidence = replace(shared, points=shared.points[::-1])
    objector.ledger.add(cheat.key, evidence)
    objector.follow()
    friends.world.run(20)
    assert (judge.waiting, judge.awaited) == (Wait.REVEAL, (0,))
    friends.send_page(cheat.ticket.private_key, write_page([evidence]))
    friends.step()
    assert (judge.verdict.foul, judge.verdict.cheat) == (Foul.TWO_STORIES, 2)


def test_a_card_that_lies_on_the_table_is_named_to_everyone():
    friends = FriendsAtTable("person remote remote")
    table = friends.to_turn_of(1)
    mark, card = table.tree.now.mark, min(table.view().palettes[0])
    friends.send_page(table.ticket.private_key, write_page([Played(mark, (r7.Move.parse(f"+{card}"), *END))]))
    assert marks(friends) == {mark}
    assert {friends.tables[0].trouble, friends.tables[2].trouble} == {Trouble(Flaw.ILLEGAL_TURN, 1)}
    friends.step()
    assert friends.tables[0].trouble is None


def test_a_device_will_not_play_a_card_that_is_not_in_its_hand():
    table = FriendsAtTable().to_turn_of(1)
    with pytest.raises(r7.IllegalMoveError):
        table.play([r7.Move.parse(f"+{min(table.view().unseen)}"), *END])
    assert table.waiting is Wait.YOU


def test_a_key_that_cancels_the_others_is_named_and_locks_no_card():
    friends = FriendsAtTable("person remote remote", guests=1)
    others = [(-1, key.point) for _author, key in friends.tables[0].ledger.by_anyone(CardKey)]
    friends.browsers.append(SimulatedBrowser(friends.world))
    eve = friends.browsers[-1].device.join(friends.code, "Eve")
    honest = locks.card_key(CURVE, locks.card_secret(eve.ticket.private_key), eve.key)
    rogue, say = replace(honest, point=CURVE.combine((1, honest.point), *others)), eve.mailbox.say
    eve.mailbox.say = lambda facts, now: say([rogue if each == honest else each for each in facts], now)
    friends.world.run(20)
    host = friends.tables[0]
    assert (host.waiting, host.awaited, host.trouble) == (Wait.DEAL, (2,), Trouble(Flaw.UNPROVED_KEY, 2))
    assert not host.tree.decks.piles(host.tree.now.layout.shuffles[0])


def test_a_key_cannot_be_copied_from_another_player():
    key = locks.card_key(CURVE, "secret", "a" * 64)
    assert (locks.is_proved(CURVE, key, "a" * 64), locks.is_proved(CURVE, key, "b" * 64)) == (True, False)


def test_nobody_can_resign_for_another_or_talk_them_out_of_their_secret():
    friends = FriendsAtTable()
    host = friends.to_turn_of(0)
    friends.browsers[0].close()
    friends.send_page(host.ticket.private_key, write_page([Revealed(host.tree.now.mark, "0" * 64, 1)]))
    guest = friends.tables[1]
    assert (guest.waiting, guest.ledger.said(guest.key, Revealed)) == (Wait.PLAYER, [])


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("red7 3\nteleported\tR7", Flaw.NEWER_VERSION),
        ("red7 2\nteleported\tR7", Flaw.GARBLED),
        ("red7 2" + "\nleft" * 550, Flaw.GARBLED),
    ],
    ids=["newer", "unknown", "long"],
)
def test_a_newer_version_is_told_apart_from_nonsense(text, fault):
    friends = FriendsAtTable(rules="quick")
    friends.send_page(friends.to_turn_of(1).ticket.private_key, text)
    assert friends.tables[0].trouble == Trouble(fault, 1)
    assert friends.finish().winners


def test_relays_see_no_names_and_the_code_is_in_no_event():
    friends = FriendsAtTable(rules="quick")
    friends.finish()
    held = str(
        [event["tags"] for server in friends.world.servers.values() for event in server.events.values()]
    )
    assert friends.code not in held
    assert "Ann" not in held


def test_the_work_for_one_keys_facts_does_not_grow_with_their_square(monkeypatch):
    spelt = []
    monkeypatch.setattr("red7core.online.ledger.write_fact", lambda fact: spelt.append(1) or write_fact(fact))
    ledger = Ledger()
    for number in range(1000):
        ledger.add(STRANGER, Reacted(number, Reaction.NICE))
    assert 1000 <= len(spelt) < 12 * 1000
