"""Text that has been through mail or chat gives the same game, or names the cause. Never another game."""

import json
import re
import textwrap
import unicodedata
from pathlib import Path
from urllib.parse import quote

import pytest

import red7core as r7
from red7core import text as text_module
from red7core.play.seating import deal, seat_players
from red7core.storage.incoming import read_incoming
from red7core.storage.links import deal_link, read_invitation, record_link

SAMPLES = Path(__file__).parents[1] / "samples"
SITE = "https://example.org/red7/"
HEADER = "Red7 record 1\nRules: quick\nSeed: 12\nSeat A (person): Ann\nSeat B (easy): Wren\n\nRound 1\n"
UNFINISHED = HEADER + "A: +B5 >I4 end  # the blue 7 is for the very end\nB: +V6 >G1 end\nA: +B7 >Y3 end\n"
POSITION = (SAMPLES / "record-1-position.txt").read_text("utf-8")
DEAL = deal(r7.Rules(draw=True), seat_players([None, "easy", "fox"]), seed=1234567)


def quoted(text, mark="> "):
    return textwrap.indent(text, mark, lambda _line: True)


def wrapped(text, width, **options):
    return "".join(textwrap.fill(line, width, **options) + "\n" for line in text.splitlines())


MAIL = {
    "greeting": lambda text: f"Hi Bo,\nhere is our game:\n{text}",
    "greeting on the same line": lambda text: f"[10:30] Ann: look! {text}",
    "signature": lambda text: f"{text}\nCheers,\nAnn\n\nSent from my phone: sorry for any typos\n",
    "signature mark": lambda text: f"{text}-- \nAnn\n",
    "fence": lambda text: f"Look:\n```text\n{text}```\nWhy did you play +B5?\n",
    "fence on the same lines": lambda text: f"```{text.rstrip()}```",
    "quoted": quoted,
    "quoted twice": lambda text: f"Nice.\n\nOn Friday, Ann wrote:\n{quoted(text, '>> ')}Bo\n",
    "quoted with spaces": lambda text: quoted(quoted(f"Hi,\n\n{text}\nAnn\n")).replace("\n", "\r\n"),
    "block quote": lambda text: f">>> {text}",
    "indented": lambda text: quoted(text, "\xa0   "),
    "double spaced": lambda text: text.replace("\n", "\r\r\n\r\n"),
}


@pytest.mark.parametrize("record", [UNFINISHED, POSITION], ids=["unfinished", "finished"])
@pytest.mark.parametrize("mail", MAIL)
def test_a_record_is_the_same_after_mail(mail, record):
    assert r7.dumps(read_incoming(MAIL[mail](record))) == record


@pytest.mark.parametrize("record", [UNFINISHED, POSITION, UNFINISHED.partition("B: +V6")[0]], ids=range(3))
@pytest.mark.parametrize("mail", [str, quoted], ids=["plain", "quoted"])
def test_a_wrapped_record_is_the_same_game_or_says_that_it_was_wrapped(mail, record):
    outcomes = set()
    for width in range(28, 80):
        for text in (mail(wrapped(record, width)), wrapped(mail(record), width)):
            try:
                outcomes.add(r7.dumps(r7.loads(text)))
            except r7.Red7Error as error:
                outcomes.add(record if re.search("wrapped|not quoted", str(error)) else str(error))
    assert outcomes == {record}


def test_a_wrapped_note_and_a_wrapped_position_are_joined_again():
    assert r7.dumps(r7.loads(wrapped(UNFINISHED, 32))) == UNFINISHED
    assert r7.dumps(r7.loads(wrapped(POSITION, 72))) == POSITION


def test_a_soft_line_break_does_not_hide_turns_in_a_note():
    assert r7.dumps(r7.loads(UNFINISHED.replace("\nB:", "\u2028B:"))) == UNFINISHED


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEADER + "A: +B5 >I4 end  # the blue 7 is for the very\nend\n", "Line 9: 'end' may be the wrapped"),
        (
            HEADER + "+B5 >I4 end  # the blue 7 is kept for the very\nend\n",
            "Line 9: 'end' may be the wrapped",
        ),
        (HEADER + "A: +B5 >I4 end\n# it is not the\nend\n", "Line 10: 'end' may be the wrapped"),
        (UNFINISHED + "\n" + quoted(UNFINISHED), "Line 12: A second record"),
        (quoted(UNFINISHED) + "B: >V7 end\n", "Line 11: This line is not quoted"),
        (UNFINISHED + "Your move!\n", "Line 11: 'Your move!' does not belong"),
        (UNFINISHED + "\nB >V7 end\n", "Line 12: 'b' is not a move"),
        (UNFINISHED.replace("\n", " "), "lost its line breaks"),
        (" \n", "nothing to import"),
        ("\ufeff", "nothing to import"),
        (SITE + "?utm=1", "no record and no deal"),
        (f"{deal_link(DEAL)} or ?seed=8", "more than one link"),
        (f"{record_link(DEAL)} or {record_link(r7.loads(POSITION))}", "more than one link"),
    ],
    ids=range(13),
)
def test_what_could_be_another_game_is_refused_with_the_cause(text, cause):
    with pytest.raises(r7.Red7Error, match=cause):
        read_incoming(text)


def test_turns_without_seats_may_follow_a_note():
    game = r7.loads(HEADER + "+B5 >I4 end  # good\nend\n")
    assert game.winners == (0,)
    assert len(r7.loads(HEADER + "+B5 >I4 end  # good\n; +V6 >G1 end\n").moves) == 6


LINKS = {
    "in a sentence": lambda link: f"Ready? Try this ({link}). Good luck!",
    "full stop": lambda link: f"{link}.",
    "angle brackets": lambda link: f"Hi,\n<{link}>\nAnn",
    "markdown": lambda link: f"[{link}]({link})",
    "html": lambda link: link.replace("&", "&amp;"),
    "wrapped": lambda link: wrapped(link, 44, break_on_hyphens=False),
    "wrapped and quoted": lambda link: quoted(wrapped(link, 44, break_on_hyphens=False)),
    "safe link": lambda link: f"https://safe.example/?url={quote(link, safe='')}&data=05",
}


@pytest.mark.parametrize("mail", LINKS)
def test_a_link_is_the_same_after_mail(mail):
    assert r7.dumps(read_incoming(LINKS[mail](SITE + record_link(r7.loads(POSITION))))) == POSITION
    assert read_incoming(LINKS[mail](SITE + deal_link(DEAL))).accept() == DEAL


def test_a_link_to_a_puzzle_is_left_to_the_page():
    assert read_incoming(f"Try {SITE}?puzzle=easy-1.") == ({"puzzle": "easy-1"}, "")


def test_an_address_may_end_in_the_punctuation_of_its_sentence():
    assert read_invitation({"seed": "7", "amp;bot": "easy)."}) == read_invitation(
        {"seed": "7", "bot": "easy"}
    )


@pytest.mark.parametrize("link", [deal_link(DEAL), record_link(DEAL)], ids=["deal", "record"])
def test_a_link_that_is_cut_short_never_gives_another_game(link):
    for length in range(len("#record=1"), len(link) - 2):
        with pytest.raises(r7.Red7Error, match="cut short"):
            read_incoming(SITE + link[:length])


@pytest.mark.parametrize("mail", ["greeting", "signature", "fence", "quoted twice", "indented"])
def test_a_backup_is_the_same_after_mail(mail):
    backup = (SAMPLES / "backup-1.json").read_text("utf-8")
    assert json.loads(read_incoming(MAIL[mail](backup)).json) == json.loads(backup)


def test_a_date_that_is_in_no_calendar_still_opens():
    record = UNFINISHED.replace("\n\n", "\nStarted: 2026-25-12T10:30:00Z\n\n")
    assert r7.dumps(r7.loads(record)) == record


@pytest.mark.parametrize("filler", ["\r", " ", "\u0301\u0316", "> ", "end ", "?a=", "%2"])
def test_the_longest_record_is_read_whatever_its_characters(filler):
    """Were the cost to grow with the square of the size, each of these would take hours."""
    padding = filler * (450_000 // len(filler))
    assert read_incoming(f"Hi {padding}!\n{POSITION}").winners


def test_a_run_of_accents_is_normalised_in_short_pieces(monkeypatch):
    sizes, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata, "normalize", lambda form, text: sizes.append(len(text)) or normalize(form, text)
    )
    assert text_module.tidy("e\u0301 " * 500 + "\u0301\u0316" * 5000).startswith("\xe9 " * 500)
    assert max(sizes) <= 200


def test_a_whole_turn_with_no_seat_after_a_note_opens_as_it_always_did():
    seats = "Red7 record 1\nRules: quick\nSeed: 12\nSeat A (person): Ann\nSeat B (easy): Wren\n"
    turns = "A: +B5 >I4 end  # the blue 7 is for the very last turn\n+V6 >G1 end\nA: +B7 >Y3 end\n"
    assert len(r7.loads(seats + turns).moves) == 9
