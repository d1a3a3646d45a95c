import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import red7core as r7
from red7core.errors import NewerVersionError
from red7core.moves import notation, read_moves
from red7core.record import SIZE_LIMIT
from red7core.setup import Player
from tests.tables import RULE_SETS, finished, seeded, table

SAMPLES = Path(__file__).parent / "samples"
SAMPLE = (SAMPLES / "record-1.txt").read_text("utf-8")
HEADER = "Red7 record 1\nSeed: 7\nSeat A (person): Ann\nSeat B (easy): Wren\n"


@pytest.mark.parametrize("name", ["record-1.txt", "record-1-position.txt"])
def test_released_records_open_whole(name):
    text = (SAMPLES / name).read_text("utf-8")
    game = r7.loads(text)
    assert r7.dumps(game) == text
    assert game.winners


def test_released_seeds_give_the_same_deals():
    for deal in json.loads((SAMPLES / "deals.json").read_text("utf-8")):
        game = r7.Game.new(deal["players"], deal["rules"], deal["seed"]).play_all(["end"] * deal["ends"])
        position = game.position()
        assert [" ".join(hand) for hand in position["hands"]] == deal["hands"]
        assert " ".join(position["deck"]) == deal["deck"]


@pytest.mark.parametrize(
    "variant",
    [
        SAMPLE.replace("\n", "\r\n"),
        SAMPLE.replace("\n", "\r"),
        SAMPLE.replace("\n", "  \n\n\t"),
        SAMPLE.replace(" ", "\xa0"),
        SAMPLE.replace(" ", "  ").replace(":  ", " : "),
        SAMPLE.replace("\nA: ", "\n").replace("\nB: ", "\n"),
        "\ufeff# My best game\n" + SAMPLE.rstrip(),
        *(
            SAMPLE.encode(code)
            for code in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
        ),
    ],
    ids=range(13),
)
def test_a_record_loads_the_same_however_it_was_saved(variant):
    assert r7.dumps(r7.loads(variant)) == SAMPLE


@pytest.mark.parametrize("name", ["record-1.txt", "record-1-position.txt"])
@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_letter_case_changes_only_names_and_notes(name, case):
    text = (SAMPLES / name).read_text("utf-8")
    assert r7.loads(case(text)).events == r7.loads(text).events


@pytest.mark.parametrize(
    "typed", ["+r5 >o6 END", " + R 5,>O6;end ", "+r5>o6 end", "＋Ｒ５\xa0＞Ｏ６\u200b\tend"]
)
def test_moves_as_people_type_them(typed):
    assert notation(read_moves(typed)) == "+R5 >O6 end"


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("<img src=x onerror=alert(1)>",) * 2,
        ('"Ann" O\'Neil: #1 (easy)',) * 2,
        ("李\u200c 🂡 مريم",) * 2,
        ("Ann\nSeed: 9", "Ann Seed: 9"),
        ("\x1b[31mAnn\u202e\u2028B", "[31mAnn B"),
    ],
)
def test_a_name_stays_text(name, kept):
    game = r7.Game.new(seed=7)
    game = r7.Game.begin(replace(game.setup, players=(Player(name), Player("Wren", "easy"))))
    assert r7.loads(r7.dumps(game)) == game
    assert game.names[0] == kept


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_every_rule_set_has_a_text_form(rules):
    assert r7.loads(r7.dumps(r7.Game.new(rules=rules))).setup.rules == rules


def test_a_record_can_stop_in_the_middle_of_a_turn():
    game = table("R3 | G1", "V2 | G7", "+R3", rules="actions")
    assert r7.loads(r7.dumps(game)) == game
    assert r7.loads(r7.dumps(game.resign(0))) == game.resign(0)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "Line 1: A record opens with"),
        ("\n\nhello", "Line 3: A record opens with"),
        (HEADER.replace("7\n", "seven\n"), "Line 2: A seed is a whole number"),
        (HEADER.replace("Seed: 7\n", ""), "Line 3: .*Seed"),
        (HEADER.replace("easy", "clever"), "Line 4: The next seat"),
        (HEADER + "Seed: 8", "Line 5: 'Seed' is given twice"),
        (HEADER + "Rules: chess", "Line 5: 'chess' is not a rule set"),
        (
            HEADER
            + 'Rules: quick\nPosition: {"rules": "actions", "hands": [[], []], "palettes": [["R1"], ["R2"]]}',
            "Line 5: The position gives other rules: actions",
        ),
        (HEADER + "Position: {", "Line 5: The position is not valid JSON"),
        (HEADER + "Position: " + "[" * 900_000, "Line 5: The position is not valid JSON"),
        (HEADER + "Colour: red", "Line 5: 'colour' is neither a setting nor one of the seats A, B"),
        (HEADER + "Round 2", "Line 5: This says round 2"),
        (HEADER + "\nend\n+Q1", "Line 7: 'q1' is not a card"),
        (HEADER + "end end", "Line 5: The turn has already closed"),
        (HEADER + "A: end\nA: end\nA: end\nA: end", r"Line \d: It is seat B's turn"),
        (HEADER + f"{r7.Game.new(seed=7).legal_moves()[0]}\nend", "Line 5: A turn must close"),
        (r7.dumps(finished()) + "end", "The game is over"),
        (" " * (SIZE_LIMIT + 1), "too large"),
        (None, "A record is text"),
    ],
    ids=range(19),
)
def test_a_bad_record_names_its_line_and_the_cause(text, message):
    with pytest.raises(r7.Red7Error, match=message):
        r7.loads(text)


def test_a_newer_format_is_told_apart_from_damage():
    with pytest.raises(NewerVersionError, match="format 3"):
        r7.loads(SAMPLE.replace("record 1", "record 3"))


@seeded(300)
@given(st.data())
def test_a_mangled_record_loads_or_raises_red7_error(data):
    text = (SAMPLES / data.draw(st.sampled_from(["record-1.txt", "record-1-position.txt"]))).read_text(
        "utf-8"
    )
    text = text.partition("Round 3")[0]
    start = data.draw(st.integers(0, 450))
    filler = data.draw(st.text(max_size=5) | st.text('\n:#+>^ ABR17²٣[]{}"', max_size=4))
    try:
        game = r7.loads(text[:start] + filler + text[start + data.draw(st.integers(0, 12)) :])
    except r7.Red7Error:
        return
    assert r7.loads(r7.dumps(game)) == game


@seeded(300)
@given(st.text() | st.text("+>^ RrVv0179²end", max_size=8) | st.binary())
def test_noise_is_no_record_and_at_most_a_legal_move(noise):
    with pytest.raises(r7.Red7Error):
        r7.loads(noise)
    game = r7.Game.new(seed=7)
    try:
        played = game.play(noise)
    except r7.Red7Error:
        return
    assert played.moves[0] in game.legal_moves()
