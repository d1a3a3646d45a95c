"""Messages that a table must ignore or name, and hosts that the final check must catch."""

from dataclasses import replace

import pytest

import red7core as r7
from red7core.online import table as table_module
from red7core.online.dealer import Foul, dealing
from red7core.online.facts import Opened, Played, Replaced, Revealed, Shown, write_page
from red7core.online.lobby import Company, host_secret
from red7core.online.status import Fault, Trouble, Wait
from tests.online.company import Friends

END = (r7.Move.parse("end"),)
STRANGER = "5" * 64


def marks(friends):
    friends.world.run()
    return {table.course.now.mark for table in friends.tables}


def test_only_a_seats_own_key_moves_for_it():
    friends = Friends("person remote remote")
    mark = friends.to_turn_of(1).course.now.mark
    host, _, other = (table.ticket.private_key for table in friends.tables)
    for key in (host, other, STRANGER):
        friends.send_page(key, write_page([Played(mark, END)]))
    friends.send_page(other, write_page([Replaced(mark), Revealed(mark, "0" * 64, 1)]), number=1)
    assert marks(friends) == {mark}
    assert friends.finish().winners


def test_a_forged_signature_and_a_strangers_terms_are_ignored():
    friends = Friends()
    table = friends.to_turn_of(1)
    mark = table.course.now.mark
    event = friends.send_page(STRANGER, write_page([Played(mark, END)]))
    for server in friends.world.servers.values():
        server.publish(event | {"pubkey": table.key})
    friends.send_page(STRANGER, write_page([Opened("0" * 64, r7.Rules(), ("person", "remote"), "Eve")]), 1)
    assert marks(friends) == {mark}
    assert friends.join("Cem").lobby.host == friends.tables[0].key
    assert not any("Eve" in text for text in friends.browsers[0].disk.items.values())


def test_an_answered_turn_can_be_neither_replayed_nor_taken_back():
    friends = Friends()
    table = friends.to_turn_of(1)
    first, others = (
        Played(table.course.now.mark, tuple(friends.turn(table))),
        list(table.view().turn.endings()),
    )
    table.play(first.moves)
    friends.world.run()
    friends.step()
    before = marks(friends)
    friends.send_page(
        table.ticket.private_key, write_page([first, *(Played(first.at, t.moves) for t in others)])
    )
    assert marks(friends) == before


def test_a_card_that_is_not_in_the_hand_is_named_to_everyone():
    friends = Friends("person remote remote")
    table = friends.to_turn_of(1)
    mark, card = table.course.now.mark, friends.tables[0].course.now.game.table.deck.cards[0]
    friends.send_page(table.ticket.private_key, write_page([Played(mark, (r7.Move.parse(f"+{card}"), *END))]))
    assert marks(friends) == {mark}
    assert {friends.tables[0].trouble, friends.tables[2].trouble} == {Trouble(Fault.ILLEGAL_TURN, 1)}
    friends.step()
    assert friends.tables[0].trouble is None


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("red7 2\nteleported\tR7", Fault.NEWER_VERSION),
        ("red7 1\nteleported\tR7", Fault.GARBLED),
        ("red7 1" + "\nleft" * 550, Fault.GARBLED),
    ],
)
def test_a_newer_version_is_told_apart_from_nonsense(text, fault):
    friends = Friends()
    friends.send_page(friends.to_turn_of(1).ticket.private_key, text)
    assert friends.tables[0].trouble == Trouble(fault, 1)
    assert friends.finish().winners


def test_relays_see_no_names_and_the_code_is_in_no_event():
    friends = Friends(rules="quick")
    friends.finish()
    held = str(
        [event["tags"] for server in friends.world.servers.values() for event in server.events.values()]
    )
    assert friends.code not in held
    assert "Ann" not in held


def test_every_guests_key_changes_the_seed():
    company = Friends("person remote remote").tables[0].company
    first, second = company.began.keys
    variants = [(first, second), (STRANGER, second), (first, STRANGER)]
    seeds = {
        replace(company, began=replace(company.began, keys=keys)).setup("0" * 64).seed for keys in variants
    }
    assert len(seeds) == 3


def found(friends):
    friends.tables[1].resign()
    assert friends.waiting[1] is Wait.FOUL
    assert friends.browsers[1].history == []
    return friends.tables[1].result


def test_a_host_who_changes_their_secret_is_caught(monkeypatch):
    monkeypatch.setattr(table_module, "host_secret", lambda key: host_secret(key + "better"))
    assert found(Friends()) is Foul.OTHER_SECRET


def test_a_table_that_failed_its_check_is_dropped_after_a_week(monkeypatch):
    monkeypatch.setattr(table_module, "host_secret", lambda key: host_secret(key + "better"))
    friends = Friends()
    found(friends)
    friends.world.now += 8 * 24 * 3600
    friends.browsers[1].device.tick()
    friends.world.run(30)
    assert not friends.browsers[1].device.by_topic


def test_a_host_who_deals_from_another_seed_is_caught(monkeypatch):
    honest = Company.setup
    with monkeypatch.context() as cheating:
        cheating.setattr(Company, "setup", lambda company, secret: replace(honest(company, secret), seed=7))
        friends = Friends()
    assert found(friends) is Foul.OTHER_CARDS


def test_a_host_who_swaps_one_card_of_a_hand_is_caught(monkeypatch):
    def swapping(course, start):
        other = course.now.game.table.deck.cards[0]
        for fact in dealing(course, start):
            yield replace(fact, cards=(other, *fact.cards[1:])) if isinstance(fact, Shown) else fact

    monkeypatch.setattr(table_module, "dealing", swapping)
    assert found(Friends()) is Foul.OTHER_CARDS


def test_a_host_who_plays_a_card_from_the_deck_is_caught():
    friends = Friends(rules="quick")
    host = friends.to_turn_of(0)
    game, key = host.course.now.game, host.ticket.private_key
    card = next(
        card for card in game.table.deck.cards if not game.turn.after(r7.Move.parse(f"+{card}")).winning
    )
    friends.browsers[0].close()
    friends.send_page(key, write_page([Played(host.course.now.mark, (r7.Move.parse(f"+{card}"), *END))]))
    friends.send_page(
        key, write_page([Revealed(friends.tables[1].course.now.mark, host_secret(key), None)]), 1
    )
    assert friends.tables[1].result is Foul.ILLEGAL_TURN


def test_a_host_cannot_resign_for_a_guest():
    friends = Friends()
    host = friends.tables[0]
    host.say(Revealed(host.course.now.mark, host_secret(host.ticket.private_key), 1))
    friends.world.run()
    assert friends.browsers[1].history == []
