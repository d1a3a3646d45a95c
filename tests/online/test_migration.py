"""Tables that release 1.0.0 stored in mid-game. A sample has each device's storage, and a record."""

import json
from pathlib import Path

import pytest

import red7core as r7
from bench.online.world import Disk, SimulatedBrowser
from red7core.online.status import Wait
from tests.online.friends import FriendsAtTable

TABLES = json.loads((Path(__file__).parents[1] / "samples" / "online-tables-1.json").read_text("utf-8"))


def updated(sample):
    """The friends, once their pages have this release. The relays have lost everything meanwhile."""
    friends = FriendsAtTable(guests=0)
    friends.browsers[0].close()
    friends.world.run(3600)
    friends.code, friends.browsers = sample["code"], []
    for items in sample["devices"]:
        disk = Disk()
        disk.items = dict(items)
        friends.browsers.append(SimulatedBrowser(friends.world, disk))
    return friends, r7.loads(sample["record"])


def test_the_round_in_hand_is_played_out_with_the_same_cards():
    friends, old = updated(TABLES["standard"])
    friends.world.run(120)
    for table in friends.tables:
        assert table.view() == old.view(table.seat)


@pytest.mark.parametrize("rules", TABLES)
def test_the_game_is_finished_together_and_its_record_has_the_old_cards(rules):
    friends, old = updated(TABLES[rules])
    game = friends.finish()
    whole_turns = old.moves[: len(old.moves) - len(old.turn.moves)]
    assert game.moves[: len(whole_turns)] == whole_turns
    assert r7.Game.begin(game.setup).position() == r7.Game.begin(old.setup).position()
    assert [move.redeal for move in game.moves].count(True) == 1
    assert [table.verdict.withheld for table in friends.tables] == [(), ()]


@pytest.mark.parametrize("rules", TABLES)
def test_a_guest_finishes_without_the_dealer(rules):
    friends, old = updated(TABLES[rules])
    friends.browsers[0].close()
    guest = friends.tables[1]
    host_seat = guest.seating.host_seat
    friends.play_until(lambda: guest.awaited == (host_seat,) and guest.waiting is not Wait.YOU)
    guest.replace_player(host_seat)
    guest.resign()
    friends.play_until(lambda: friends.browsers[1].history)
    game = r7.loads(friends.browsers[1].history[0][0])
    assert (game.scores, guest.verdict.withheld) == (old.scores, (host_seat,))
    assert r7.Game.begin(game.setup).view(guest.seat).hand == r7.Game.begin(old.setup).view(guest.seat).hand
