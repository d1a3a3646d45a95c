import json
import os
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import red7core as r7
from red7core.cards import ALL_CARDS, COLOURS
from tests.tables import seeded, texts


@pytest.mark.parametrize(
    ("rule", "palettes", "leader"),
    [
        ("red", "Y5 B1 G6 G4 | G3 V6 I1 O1", 0),
        ("orange", "V2 I2 Y2 R1 | O7 V7 I1 B2", 0),
        ("yellow", "Y2 Y6 B1 G5 | O6 G4 G1 Y4", 0),
        ("green", "Y4 V2 Y6 G3 | I3 I1 B6 R1", 0),
        ("blue", "O6 O7 Y5 B4 | G5 B6 I4 G1", 0),
        ("indigo", "O4 Y5 R7 G6 | B2 V3 I4 V5", 0),
        ("violet", "G1 Y2 I4 R3 | Y5 Y1 I1 V7", 0),
        ("blue", "R7 O7 I1 | G7 B7 Y4", 0),
        ("violet", "V5 V4 | Y7 Y6", None),
        ("orange", "B4 V4 | R4 G4", 1),
        ("yellow", "R1 R2 | B3 B6", 1),
        ("green", "R7 V2 | B4", 1),
    ],
)
def test_leader(rule, palettes, leader):
    assert r7.leader(rule, [palette.split() for palette in palettes.split("|")]) == leader


@pytest.mark.parametrize(
    ("rule", "palette", "cards"),
    [
        ("indigo", "G5 R3 B4", "G5 R3 B4"),
        ("yellow", "R7 R1 B6 B5", "R7 R1"),
        ("blue", "R2 R6 G1", "R6 G1"),
        ("indigo", "R7 B1 G2", "B1 G2"),
        ("indigo", "R1 R2 B2 G3 V5 V6 V7", "V5 V6 V7"),
        ("indigo", "V2 B3 R3 G4", "V2 R3 G4"),
        ("red", "", ""),
    ],
)
def test_qualifying(rule, palette, cards):
    assert texts(r7.qualifying(rule, palette.split())) == set(cards.split())


FITS = {
    "red": lambda cards: len(cards) == 1,
    "orange": lambda cards: len({card.number for card in cards}) == 1,
    "yellow": lambda cards: len({card.colour for card in cards}) == 1,
    "green": lambda cards: all(card.number % 2 == 0 for card in cards),
    "blue": lambda cards: len({card.colour for card in cards}) == len(cards),
    "indigo": lambda cards: [cards[0].number - card.number for card in cards] == list(range(len(cards))),
    "violet": lambda cards: all(card.number < 4 for card in cards),
}


@seeded(150)
@given(st.sets(st.sampled_from(sorted(ALL_CARDS)), max_size=8))
def test_each_rule_picks_the_best_of_all_subsets_that_fit_it(palette):
    cards = sorted(palette, reverse=True)
    subsets = [list(subset) for size in range(len(cards), 0, -1) for subset in combinations(cards, size)]
    for rule in COLOURS:
        assert r7.qualifying(rule, palette) == next(filter(FITS[rule], subsets), [])


@pytest.mark.parametrize(
    ("rule", "palettes", "cause"),
    [
        ("pink", [["R1"]], "not a rule"),
        ("red", [["R8"]], "not a card"),
        ("red", [[7]], "not a card"),
        ("red", ["R1"], "not a list of cards"),
        ("red", None, "not a list of palettes"),
        ("red", [["R1"], ["r1"]], "R1 is listed twice"),
    ],
)
def test_malformed_input_is_refused(rule, palettes, cause):
    with pytest.raises(r7.Red7Error, match=cause):
        r7.leader(rule, palettes)


@pytest.mark.skipif(
    "RED7_VERDICTS" not in os.environ, reason="RED7_VERDICTS names no file of outside verdicts"
)
def test_verdicts_of_other_programs():
    cases = [json.loads(line) for line in Path(os.environ["RED7_VERDICTS"]).read_text().splitlines()]
    assert cases
    for case in cases:
        if "palettes" in case:
            assert r7.leader(case["rule"], case["palettes"]) == case["leader"], case
        else:
            assert texts(r7.qualifying(case["rule"], case["palette"])) == set(case["qualifying"]), case
