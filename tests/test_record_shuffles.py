"""Records with no seed, as games between devices leave them."""

import textwrap
from itertools import islice
from pathlib import Path

import pytest

import red7core as r7
from red7core.coach.review import reviewing
from red7core.language.log import write_log
from red7core.language.players import Roster
from red7core.storage.links import deal_link, read_record_link, record_link
from tests.tables import finished, random_games

SAMPLE = (Path(__file__).parent / "samples" / "record-2.txt").read_text("utf-8")


@pytest.fixture(scope="module")
def game():
    return r7.loads(SAMPLE)


def test_the_sample_opens_whole(game):
    assert r7.dumps(game) == SAMPLE
    assert game.winners
    assert (game.setup.replaced, game.setup.guessed) == (((1, "Ben"),), True)
    assert list(game.history())[-1] == game


def test_a_seeded_game_is_still_written_as_version_1():
    assert r7.dumps(finished(rules="quick")).startswith("Red7 record 1\n")


def test_shuffles_that_mail_has_wrapped_and_quoted_are_joined_again(game):
    lines = [part for line in SAMPLE.lower().splitlines() for part in textwrap.wrap(line, 60)]
    again = r7.loads("\n".join(f"> {line}" for line in lines))
    assert (again.setup.shuffles, again.table) == (game.setup.shuffles, game.table)


def test_a_round_that_is_dealt_again_keeps_its_number_and_the_scores(game):
    after = next(each for each in game.history() if each.moves and each.moves[-1].redeal)
    before = r7.Game.begin(game.setup).play_all(after.moves[:-1])
    assert (after.table.round, after.scores) == (before.table.round, before.scores)
    assert (after.view(0).hand_sizes, after.view(0).deck_size, after.view(0).used_size) == ((7, 7, 7), 25, 0)
    assert r7.View.from_json(after.view(0).to_json()) == after.view(0)
    log = write_log(game.view(0), Roster(game.setup.players), game.notes)
    assert [str(entry.text) for entry in log].count("The round was dealt again.") == 1


@pytest.mark.parametrize("moves", [0, 20, 60])
def test_it_can_be_played_on_another_way(game, moves):
    *_, other = random_games(next(islice(game.history(), moves, None)), seed=9)
    assert other.moves != game.moves
    assert r7.loads(r7.dumps(other)) == other


def test_it_can_be_reviewed(game):
    review = next(review for review in reviewing(game, 0) if review.points)
    assert review.points[0].view.hand == r7.Game.begin(game.setup).view(0).hand


def test_its_links_carry_the_shuffles(game):
    assert read_record_link(record_link(game)) == game
    assert read_record_link(deal_link(game)).table == r7.Game.begin(game.setup).table


FIRST_CARD = SAMPLE.partition("Shuffle 1: ")[2][:3]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Rules:", "Seed: 7\nRules:", "has no seed"),
        (f"Shuffle 1: {FIRST_CARD}", "Shuffle 1: ", "Line 8: .* all 49"),
        (f"Shuffle 1: {FIRST_CARD}", f"Shuffle 1: {FIRST_CARD * 2}", "Line 8: .* twice"),
        ("Shuffle 2:", "Shuffle 3:", "Line 9: .*Shuffle 2"),
        ("Replaced B", "Replaced A", "seat of a bot"),
        ("Redeal", "Redeal\nRedeal", "twice"),
        ("Round 1\n", "Round 1\nRedeal\n", "after a whole turn"),
    ],
)
def test_a_fault_is_named(old, new, cause):
    with pytest.raises(r7.Red7Error, match=cause):
        r7.loads(SAMPLE.replace(old, new, 1))
