"""The players deal together, and any of them can be done without."""

import pytest

import red7core as r7
from bench.online.world import SimulatedBrowser, World
from red7core.online.facts import Passed, Shared
from red7core.online.status import Wait
from tests.online.friends import FriendsAtTable

END = [r7.Move.parse("end")]
SHORT = r7.Rules(target=12)


def records(friends, *browsers):
    friends.play_until(lambda: all(friends.browsers[each].history for each in browsers))
    return [r7.loads(friends.browsers[each].history[0][0]) for each in browsers]


def wait_for(friends, absent, waiter):
    """Close one page for good, and play on until the game cannot go on without it."""
    friends.browsers[absent].close()
    friends.play_until(lambda: friends.tables[waiter].awaited == (absent,))
    return friends.tables[waiter]


def test_a_host_who_is_out_of_the_round_is_not_needed_for_the_next_deal():
    friends = FriendsAtTable("person remote remote remote")
    friends.play_until(lambda: len(friends.tables[0].tree.now.game.moves) > 5)
    friends.to_turn_of(0).play(END)
    friends.world.run(30)
    friends.browsers[0].close()
    guest = friends.tables[1]
    assert guest.view().round == 1
    friends.play_until(lambda: guest.view().round == 2 and guest.waiting is not Wait.DEAL)
    assert len(guest.view().hand) == 7


def test_the_share_of_a_drawn_card_rides_on_the_others_next_turn():
    friends = FriendsAtTable(rules="advanced", seed=1)
    drawer, other = friends.tables

    def draws():
        return [turn for turn in drawer.view().turn.endings() if str(turn.moves[-1]) == "draw"]

    friends.play_until(lambda: drawer.waiting is Wait.YOU and draws())
    said = len(other.ledger.entries)
    drawer.play(draws()[0].moves)
    friends.world.run(30)
    assert not any(isinstance(fact, Shared) for key, fact in other.ledger.entries[said:] if key == other.key)
    assert len(drawer.view().hand) == drawer.view().hand_sizes[0] - 1
    other.play(next(turn.moves for turn in other.view().turn.endings() if turn.survives))
    friends.world.run(30)
    assert len(drawer.view().hand) == drawer.view().hand_sizes[0]


def test_two_guests_finish_a_game_whose_host_has_gone_and_take_over_its_bot():
    friends = FriendsAtTable("person remote remote moth", SHORT)
    friends.play_until(lambda: friends.tables[1].view().round == 2 and friends.waiting[1] is Wait.YOU)
    scores = friends.tables[1].view().scores
    guest = wait_for(friends, 0, 2)
    guest.replace_player(0)
    assert (guest.view().round, guest.view().scores, guest.bot_keeper) == (2, scores, 1)
    ben, cem = records(friends, 1, 2)
    assert ben == cem
    assert (ben.names, ben.setup.replaced) == (("Frog", "Ben", "Cem", "Moth"), ((0, "Ann"),))
    assert (ben.setup.guessed, guest.verdict.withheld) == (True, (0,))
    assert [move.redeal for move in ben.moves].count(True) == 1


def test_a_replaced_player_is_told_sees_no_hand_and_cannot_win_the_seat_back():
    friends = FriendsAtTable("person remote", SHORT)
    absent = friends.to_turn_of(1)
    friends.browsers[1].online = False
    absent.play(friends.turn(absent))
    friends.tables[0].replace_player(1)
    friends.world.run(20)
    friends.browsers[1].online = True
    friends.browsers[1].open()
    friends.world.run(30)
    absent = friends.tables[1]
    assert (absent.replaced, absent.view().hand, absent.players[1].level) == (True, frozenset(), "frog")
    absent.resign()
    ann, ben = records(friends, 0, 1)
    assert (ann.moves, ann.resigned, ben.setup.people, ben.setup.replaced) == (
        ben.moves,
        None,
        [0],
        ((1, "Ben"),),
    )
    friends.browsers[1].open()
    assert friends.tables[1].replaced


def test_a_replaced_player_gets_their_record_when_the_last_person_leaves():
    friends = FriendsAtTable("person remote", SHORT)
    friends.play_until(lambda: len(friends.tables[0].tree.now.game.moves) > 3)
    friends.to_turn_of(1)
    friends.tables[0].replace_player(1)
    friends.world.run(20)
    friends.browsers[0].device.quit(friends.tables[0])
    ann, ben = records(friends, 0, 1)
    assert (ben.moves, ben.resigned, ben.setup.replaced) == (ann.moves, 0, ((1, "Ben"),))


def test_only_a_player_whom_the_game_waits_for_can_be_replaced():
    friends = FriendsAtTable("person remote remote")
    friends.to_turn_of(1)
    friends.tables[0].replace_player(2)
    assert friends.tables[0].replacements == ()


@pytest.mark.parametrize("leaver", [0, 1])
def test_whoever_leaves_gets_a_record_and_the_game_is_still_checked(leaver):
    friends = FriendsAtTable("person remote remote", SHORT)
    friends.play_until(lambda: len(friends.tables[0].tree.now.game.moves) > 5)
    friends.browsers[leaver].device.quit(friends.tables[leaver])
    own, others = records(friends, leaver, 2)
    assert (own.resigned, own.setup.replaced) == (leaver, ())
    assert (others.resigned, friends.tables[2].verdict.withheld) == (None, ())
    assert friends.browsers[leaver].disk.items == {}


@pytest.mark.parametrize("way", ["stops waiting", "leaves"])
def test_a_game_whose_last_secret_never_comes_is_saved_unchecked(way):
    friends = FriendsAtTable()
    guest = friends.to_turn_of(1)
    hand = guest.view().hand
    friends.browsers[0].close()
    guest.resign()
    assert (friends.waiting[1], guest.awaited, friends.browsers[1].history) == (Wait.REVEAL, (0,), [])
    guest.stop_waiting() if way == "stops waiting" else friends.browsers[1].device.quit(guest)
    (game,) = records(friends, 1)
    assert (game.resigned, game.view(1).hand, guest.verdict.withheld) == (1, hand, (0,))
    guessed = game.setup.shuffles[0].guessed
    assert (game.view(0).hand <= guessed, hand & guessed) == (True, frozenset())


def test_a_finished_table_keeps_little_but_its_record():
    friends = FriendsAtTable("person remote remote remote", SHORT)
    friends.finish()
    friends.world.run(60)
    friends.browsers[0].open()
    friends.world.run(60)
    assert friends.tables[0].waiting is Wait.OVER
    assert sum(map(len, friends.browsers[0].disk.items.values())) < 25_000


def test_the_last_guest_passes_as_they_join_and_the_host_as_it_begins():
    friends = FriendsAtTable(guests=0)
    friends.world.run(5)
    friends.browsers[0].close()
    guest = friends.join("Ben")
    assert guest.waiting is Wait.SEATING
    assert any(isinstance(fact, Passed) for _key, fact in guest.ledger.entries)


def test_a_face_and_a_target_travel_and_an_unknown_face_is_dropped():
    world = World()
    ann, ben, cem = (SimulatedBrowser(world).device for _ in range(3))
    host = ann.host(SHORT, ["person", "remote", "remote"], "Ann", "cat")
    guest = ben.join(host.ticket.code, "Ben", "panda")
    world.run(5)
    assert host.lobby.face_of(guest.key) == "panda"
    cem.join(host.ticket.code, "Cem", "kraken")
    world.run(30)
    assert [player.face for player in guest.players] == ["cat", "panda", ""]
    assert guest.view().target == 12


def test_a_rematch_can_be_declined():
    friends = FriendsAtTable(rules="quick")
    friends.finish()
    host, guest = friends.tables
    friends.browsers[0].device.rematch(host)
    friends.world.run(30)
    assert guest.rematch()
    guest.decline_rematch()
    friends.world.run(30)
    assert (guest.rematch(), host.declined) == (None, (1,))
