from itertools import pairwise

import pytest

from red7core.language.achievements import ACHIEVEMENT_WORDS
from red7core.progress.achievements import ACHIEVEMENTS, achieved
from tests.progress.games import dealt, played, turn_favouring, won_by
from tests.tables import table

# Each achievement, a game that earns it for seat 0, and one that just misses.
TURNS = {
    "new-rule": (("V1 | R1", "V2 | R7", ">V1 end"), ("V1 G2 | R1", "V2 | R7", "+G2 >V1 end")),
    "two-cards": (("V1 G2 | R1", "V2 | R7", "+G2 >V1 end"), ("V1 | R1", "V2 | R7", ">V1 end")),
    "tie-break": (("G1 | R1", "V6 | R4 R7", ">G1 end"), ("G1 | R1", "V6 | R5 R7", ">G1 end")),
    "draw": (("V2 | R1", "V1 | R7", ">V2 draw"), ("V2 | R1", "V1 | R7", ">V2 end")),
    "five": (("R5 R6 | R1", "V1 | O2", "+R5 +R6 end"), ("R5 R2 | R1", "V1 | O7", "+R5 +R2 end")),
    "seven": (("O7 | R1", "V1 R2 | R7", "+O7 >V1 end"), ("O7 V3 | R1", "V1 R2 | R7", "+O7 ^V1 >V3 end")),
    "one": (("O1 | R1", "V6 | R7 R2", "+O1 ^R7 end"), ("R7 | R1", "V6 | O7 R2", "+R7 ^V6 end")),
}
ROUNDS = {
    "top-card": ("red", "V7", "R6"),
    "three-of-a-kind": ("orange", "R4 O4 Y4", "R4 O4 Y5"),
    "one-colour": ("yellow", "R4 R5 R7", "R4 R5 O7"),
    "evens": ("green", "R2 R4 R6 O2", "R2 R4 R6 O3"),
    "rainbow": ("blue", "R2 O2 Y2 G2 B2", "R2 O2 Y2 G2 G3"),
    "staircase": ("indigo", "R2 R3 R4 R5", "R2 R3 R4 R6"),
    "small-cards": ("violet", "R1 R2 R3 O3", "R1 R2 R3 O4"),
    "big-score": ("green", "R6 O6 Y6 R2", "R6 O6 Y6 R3"),
}


def test_every_achievement_has_words():
    assert tuple(ACHIEVEMENT_WORDS) == ACHIEVEMENTS


@pytest.mark.parametrize("name", TURNS)
def test_a_turn_earns_its_achievement(name):
    rules = "actions" if name in ("draw", "five", "seven", "one") else "standard"
    earns, misses = (table(*game, rules=rules) for game in TURNS[name])
    assert name in achieved(earns, 0)
    assert name not in achieved(earns, 1) + achieved(misses, 0)


@pytest.mark.parametrize("name", ROUNDS)
def test_a_round_earns_its_achievement(name):
    rule, *palettes = ROUNDS[name]
    earns, misses = (table("I1 | I3", f"{each} | V1", "end", rule=rule, to_move=1) for each in palettes)
    assert name in achieved(earns, 0)
    assert name not in achieved(earns, 1) + achieved(misses, 0)


def test_the_cards_left_in_hand_are_counted_through_plays_and_draws():
    seen = set()
    for seed in range(6):
        games = list(played(dealt(seed, rules="actions")).history())
        for seat in (0, 1):
            left = [
                len(before.table.hands[seat])
                for before, after in pairwise(games)
                if after.table.scores[seat] > before.table.scores[seat]
            ]
            expected = {"last-card"} if 0 in left else set()
            expected |= {"cards-to-spare"} if max(left, default=0) >= 4 else set()
            assert expected == {"last-card", "cards-to-spare"}.intersection(achieved(games[-1], seat))
            seen |= expected
    assert seen == {"last-card", "cards-to-spare"}


def test_whole_games_earn_theirs():
    whole = {"first-win", "comeback", "full-table", "summit"}
    full = won_by(0, dealt(levels=(None, "expert", "owl", "fox")))
    assert whole.intersection(achieved(full, 0)) == whole - {"comeback"}
    assert whole.isdisjoint(achieved(full, 1))
    quick = won_by(0, dealt(levels=(None, "expert"), rules="quick"))
    assert whole.intersection(achieved(quick, 0)) == {"first-win"}
    behind = dealt()
    while behind.table.scores[1] - behind.table.scores[0] < 20:
        behind = turn_favouring(1, behind)
    assert "comeback" in achieved(won_by(0, behind), 0)
