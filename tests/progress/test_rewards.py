"""What stars and challenges earn, and that the challenges which are done are never lost or doubled."""

import re
from pathlib import Path

from red7core.faces import EARNED_FACES
from red7core.progress.challenges import KEYS, MetChallenges
from red7core.progress.rewards import REWARDS, Look, Sort, earned
from red7core.storage.collection import earned_rewards
from red7core.storage.kinds import CHALLENGE_TRIES, LOOK, MET_CHALLENGES, RESULTS
from tests.progress.games import result
from tests.storage.devices import backup_of, restore, sample, tab, visit


def keys(rewards):
    return {reward.key for reward in rewards}


def test_a_newcomer_has_the_usual_look_and_everything_can_be_earned():
    assert keys(earned(0, 0)) == set(Look())
    assert earned(21, 49) == list(REWARDS)
    assert keys(earned(1, 0)) - set(Look()) == {"dots"}


def test_every_reward_is_drawn():
    styles = (Path(__file__).parents[2] / "web" / "styles" / "rewards.css").read_text("utf-8")
    drawn = {
        *re.findall(r'\[data-(back|cloth)="(\w+)"]', styles),
        *((Sort.FACE, key) for key in EARNED_FACES),
    }
    assert drawn == {(reward.sort, reward.key) for reward in REWARDS}


def test_stars_won_before_there_were_rewards_earn_them_and_practice_does_not():
    store = tab().store
    RESULTS.save(store, "1", result(1, "moth", "owl", assisted=True))
    assert keys(earned_rewards(store)) == set(Look())
    RESULTS.save(store, "2", result(2, "moth", "owl", rules="actions"))
    assert keys(earned_rewards(store)) - set(Look()) == {"dots", "raccoon"}


def test_the_stored_sample_opens_and_a_backup_merges_without_doubling():
    there, here = visit(sample("challenges-1.json")), tab()
    assert CHALLENGE_TRIES.load(there.store, "moth-3")
    MET_CHALLENGES.save(here.store, MetChallenges(frozenset(["moth-1", "fox-2"])))
    for _twice in range(2):
        restore(here, backup_of(there))
    assert MET_CHALLENGES.load(here.store).keys == {"moth-1", "moth-2", "otter-4", "fox-2"}
    assert LOOK.load(here.store) == Look("stripes", "linen")


def test_the_next_challenge_is_the_next_one_left_and_an_unknown_one_does_not_count():
    met = MetChallenges(frozenset(["moth-1", "moth-3", "cardinal-7", "badger-1"]))
    assert met.count == 3
    assert [met.next_after(key) for key in (None, "moth-2", "cardinal-6")] == ["moth-2", "moth-4", "moth-2"]
    assert MetChallenges(frozenset(KEYS)).next_after() is None
