from dataclasses import replace
from itertools import islice
from random import Random

import pytest

import red7core as r7
from red7core.bots.analysis import Option
from red7core.coach import reasons
from red7core.coach.explain import diagnosing, reason_for_best
from red7core.coach.hints import hinting
from red7core.coach.prospects import Figure, Measure
from red7core.coach.themes import Theme
from red7core.jobs import finish
from red7core.language.turns import instructions
from red7core.moves import read_moves
from tests.coach.claims import check_reason, check_theme, without_cards
from tests.coach.plain import LONGEST_TEXT, written
from tests.tables import RULE_SETS, random_games, table
from tests.test_game import redealt


def hint(game):
    return finish(hinting(game.view(game.to_move)))


def option(moves, chance=0.5, **fields):
    return Option(tuple(read_moves(moves)), chance, chance, **fields)


@pytest.mark.parametrize("number", range(len(RULE_SETS)))
def test_hints_follow_the_analysis_and_tell_the_truth_at_any_moment_of_any_game(number):
    games = random_games(r7.Game.new(2 + number % 3, RULE_SETS[number], number), number)
    for game in islice(games, number % 5, 30, 10):
        if game.winners:
            break
        given, best = hint(game), r7.analyse(game.view(game.to_move))[0]
        assert (given.moves, given.game_chance) == (best.moves, best.game_chance)
        assert len(without_cards(given.reason)) <= LONGEST_TEXT
        check_reason(given.reason, game, given.moves)


def test_a_hint_never_depends_on_hidden_cards():
    for game in islice(random_games(r7.Game.new(3, "actions", 4), 4), 0, 24, 6):
        assert hint(redealt(game, game.to_move, Random(1))) == hint(game)


ALL_BUT_A_FEW = "O7 Y7 G7 B7 I7 O6 Y6 G6 I6 V6 Y5 G5 I5 V5 O4 Y4 B4 V4 O3 Y3 G3 B3 I3 O2 Y2 R2"
POSITIONS = [
    table("Y7 G2 G1 | G7 G3 B2", "I5 V5 V1 | R6 Y1 B1", canvas="R3 O3 O6 I3", rules="quick"),
    table("R7 B6 V2 G3 | Y1 G4 O2", "V3 I4 | O5 B5"),
    table("O7 Y6 I4 | R5 V5 G3", "B5 Y2 | V7 O6", canvas="B1", rules="quick"),
    table("G6 O4 R2 | Y1", "V4 B6 Y2 | O5 R6", rules="advanced"),
    table("G1 V5 | ", "O6 B4 I2 Y1 | R7 Y6 B5"),
    table("R2 Y5 | O6 G3", "B4 V1 | R7 G7"),
    table("R7 | O6 | G3", "V6 | G7 | B5"),
    table("B3 R4 | O1 I4", "G2 | R7 Y6", rules="actions"),
    table("B3 V4 | O1 I4", "G2 | R7 Y6", rules="actions"),
    table("R7 B6 V2 | Y1 G4", "V3 I4 | O5 B5", canvas=ALL_BUT_A_FEW),
    table("R7 B6 V2 | Y1", "V3 I4 | O5", canvas=ALL_BUT_A_FEW),
]


def best_reason(game, options):
    return finish(reason_for_best(game.view(0), options, game.names))


def test_every_kind_of_reason_and_theme_is_given_and_is_true():
    """Each turn is put first in turn, so that this does not depend on what the search prefers."""
    kinds, themes = set(), set()
    for game in POSITIONS:
        view = game.view(0)
        options = sorted(r7.analyse(view), key=lambda option: str(option.moves))
        for index, best in enumerate(options):
            others = options[index + 1 :] + options[:index]
            ranked = [replace(best, game_chance=1.0, round_chance=1.0), *others]
            given = [(best_reason(game, ranked), None)]
            for played in others[:2]:
                theme, reason = finish(diagnosing(view, ranked, played, game.names))
                check_theme(theme, game, best.moves, played.moves)
                themes.add(theme)
                given.append((reason, played.moves))
            for reason, played in given:
                assert 0 < len(without_cards(reason)) <= LONGEST_TEXT
                kinds.add(check_reason(reason, game, best.moves, played))
    assert themes == {*Theme, None}
    every_kind = {kind for kind in reasons.Reason.__subclasses__() if kind.__module__ == reasons.__name__}
    assert kinds == every_kind - {reasons.Counted} | set(Measure)


@pytest.mark.parametrize(("rivals_score", "held_to"), [(0, 6), (33, 6), (34, None)])
def test_giving_up_holds_the_rival_down_unless_it_hands_them_the_game(rivals_score, held_to):
    game = table("B7 R1 | Y1 G4", "V3 | O6", scores=[0, rivals_score])
    options = [option("end", 0.4, gives_up=True), option("+B7 end", 0.1)]
    assert best_reason(game, options) == reasons.BetterOut(0.1, "Player B", held_to)


def test_a_hint_to_give_up_also_has_the_best_way_to_stay_in():
    given = hint(table("G3 | B4 R1 I5", "V4 B2 I2 | R7 O6 Y6", scores=[32, 28]))
    assert given.gives_up
    assert written(given.stay_in.moves) == ">G3 end"
    assert hint(table("R1 | O1", "G2 | Y6")).stay_in is None


def test_after_a_three_the_hint_uses_the_new_card():
    game = table("B3 R4 | O1 I4", "G2 | R7 Y6", "+B3", rules="carry+actions", deck="V6 O4")
    assert written(hint(game).moves) == ">V6 end"


def test_ending_a_turn_is_not_called_folding():
    assert str(hint(table("R7 | O1", "G2 | Y6", "+R7", rules="quick")).advice) == "End your turn."
    assert str(hint(table("R1 | O1", "G2 | Y6", rules="quick")).advice) == "Fold this round."


def test_only_the_seat_to_move_gets_a_hint():
    with pytest.raises(r7.Red7Error, match="is to move"):
        finish(hinting(table("R7 | O1", "G2 | Y6").view(1)))


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ("+R5 end", "Play the red 5."),
        ("+R5 >O6 end", "Play the red 5, then make the orange 6 the rule."),
        (
            "+V1 ^B7 >B5 draw",
            "Play the violet 1. Put the blue 7 on the deck. Make the blue 5 the rule. Draw a card.",
        ),
        ("+B3", "Play the blue 3."),
    ],
)
def test_a_turn_in_words(moves, words):
    assert str(instructions(tuple(read_moves(moves)))) == words


def test_a_reason_shows_the_cards_that_it_counts():
    best, played = (Figure.of(map(r7.Card.parse, cards.split())) for cards in ("R7", "O2 R7 G6"))
    words = reasons.Counted(Measure.THREATS, best, 30, "Fox", played).words()
    assert [piece.subject for piece in words.pieces() if piece.subject] == [best.cards, played.cards]
    assert str(words).endswith("on its own. (R7) With the turn played: 3. (R7 G6 O2)")
