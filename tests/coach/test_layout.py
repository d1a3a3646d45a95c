from dataclasses import replace
from random import Random

import pytest

import red7core as r7
from red7core.cards import ALL_CARDS, COLOURS, Card, Colour, parse_cards
from red7core.coach.layout import Layout, LayoutSeat, OwnPile
from red7core.errors import NewerVersionError
from red7core.rules import parse_rules
from red7core.storage.layout_link import read_layout, write_layout
from tests.storage.devices import SAMPLES


def cards(text):
    return frozenset(parse_cards(text.split()))


SAMPLE = Layout(
    parse_rules("scoring+carry+draw+target25"),
    Colour.GREEN,
    (LayoutSeat(cards("V4 B3"), 12), LayoutSeat(cards("O6 R2 Y7"), 20, 4), LayoutSeat(score=3)),
    hand=cards("R7 I6 G1"),
    seen=cards("G5 Y1"),
)


def random_layout(seed):
    random = Random(seed)
    rules = parse_rules(random.choice(["standard", "quick", "advanced", "actions"]))
    layout = Layout(rules, random.choice(COLOURS)).with_players(random.randint(2, 4))
    deck = random.sample(sorted(ALL_CARDS), 49)
    for pile in layout.piles():
        for _ in range(random.randint(0, 20 if pile is OwnPile.SEEN else 5)):
            layout = layout.toggling(deck.pop(), pile)
    return layout


def test_a_layout_tells_who_is_winning_and_for_how_many_points():
    assert (SAMPLE.leader, SAMPLE.points(1), SAMPLE.target) == (1, 8, 25)
    assert replace(SAMPLE, rule=Colour.VIOLET).leader == 0
    assert Layout().leader is None


def test_a_card_is_in_one_pile_at_most_and_a_second_tap_takes_it_away():
    card = Card.parse("R7")
    moved = SAMPLE.toggling(card, 1)
    assert (card in moved.palettes[1], card in moved.hand) == (True, False)
    assert not any(card in pile for pile in moved.toggling(card, 1).piles().values())


def test_an_eighth_card_for_the_hand_is_refused():
    with pytest.raises(r7.Red7Error, match="7 cards at most"):
        Layout(hand=cards("R1 R2 R3 R4 R5 R6 R7")).toggling(Card.parse("O1"), OwnPile.HAND)


@pytest.mark.parametrize(
    ("layout", "cause"),
    [
        (Layout(hand=cards("R1")), "your palette and a rival's"),
        (replace(SAMPLE, hand=frozenset()), "your hand"),
        (SAMPLE.with_player(2, LayoutSeat(score=25)), "already won"),
        (replace(SAMPLE, seen=ALL_CARDS.difference(SAMPLE.hand, *SAMPLE.palettes)), "Too few cards"),
    ],
)
def test_a_table_that_cannot_be_played_on_says_why(layout, cause):
    with pytest.raises(r7.Red7Error, match=cause):
        layout.game(seed=1)


def test_the_game_has_what_was_tapped_in_and_nobody_holds_a_seen_card():
    table, view = SAMPLE.game(seed=5).table, SAMPLE.view()
    assert (table.palettes, table.hands[0], table.rule) == (SAMPLE.palettes, SAMPLE.hand, Colour.GREEN)
    assert (table.scores, table.out, view.hand_sizes, view.target) == ((12, 20, 3), {2}, (3, 4, 0), 25)
    assert not SAMPLE.seen & (table.hands[1] | view.unseen)


@pytest.mark.parametrize("seed", range(12))
def test_any_table_survives_its_link_and_can_be_played_on_or_says_why_not(seed):
    layout = random_layout(seed)
    assert read_layout(write_layout(layout)) == layout
    if not layout.obstacle():
        game = layout.game(seed).play(r7.bot("hard", 1).choose(layout.view()))
        assert r7.loads(r7.dumps(game)) == game


def test_a_released_link_opens_the_same_table_however_it_is_pasted():
    text = (SAMPLES / "position-link-1.txt").read_text("utf-8").strip().removeprefix("?position=")
    assert write_layout(SAMPLE) == text
    for pasted in (text, text.upper(), f"{text}.", f"{text}).", f" {text}\n"):
        assert read_layout(pasted) == SAMPLE


def test_a_link_that_is_cut_short_or_changed_never_opens_another_table():
    text = write_layout(SAMPLE)
    for damaged in [*(text[:length] for length in range(len(text))), text.replace("R7", "R6"), "x" * 10**5]:
        with pytest.raises(r7.Red7Error, match="damaged or cut short"):
            read_layout(damaged)
    with pytest.raises(NewerVersionError):
        read_layout("2" + text[1:])
