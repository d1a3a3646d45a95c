"""What the screens are given to show of hints, the review and puzzles."""

from dataclasses import replace
from itertools import islice

import pytest

import red7core as r7
from red7core.coach.hints import hinting
from red7core.display.hints import hint_steps
from red7core.display.review import ReviewBrowser
from red7core.jobs import finish
from red7core.setup import Player
from tests.coach.plain import written
from tests.tables import finished, random_games, table


def presses(game):
    return hint_steps(finish(hinting(game.view(game.to_move))))


def reviewed(game, you=0):
    browser = ReviewBrowser(game, 0, you)
    finish(browser.job)
    return browser


def named_in(text):
    return {str(piece.subject) for piece in text.pieces() if isinstance(piece.subject, r7.Card)}


@pytest.mark.parametrize("players", [2, 4])
def test_every_press_of_hint_has_words_and_the_last_has_the_whole_turn(players):
    for game in islice(random_games(r7.Game.new(players, "actions", 5), 5), 12):
        *pointers, whole = presses(game)
        assert all(str(press.heading) and str(press.text) for press in (*pointers, whole))
        cards = [move.card for move in whole.moves if move.card]
        assert [press.cards for press in pointers] in ([set(cards[:1])], [])
        assert named_in(whole.heading) == set(map(str, cards))
        game.play_all(whole.moves)


def test_a_hint_to_give_up_names_and_marks_the_way_to_stay_in():
    (press,) = presses(table("G3 | B4 R1 I5", "V4 B2 I2 | R7 O6 Y6", scores=[32, 28]))
    assert (written(press.moves), written(press.cards), named_in(press.text)) == ("end", "G3", {"G3"})


def test_the_turn_played_joins_the_three_best_if_it_is_not_among_them():
    start = table("R7 B6 V2 G3 | Y1 G4 O2", "V3 I4 | O5 B5", rules="quick")
    best = reviewed(start.play("end")).review.points[0].best
    for turn, shown in ((best[0].moves, 3), (["end"], 4)):
        browser = reviewed(start.play_all(turn))
        browser.go_to(1)
        browser.answered = True
        candidates = browser.candidates()
        chances = [each.chance for each in candidates]
        assert (len(candidates), chances) == (shown, sorted(chances, reverse=True))
        assert [written(each.moves) for each in candidates if each.played] == [written(turn)]


def test_the_chart_marks_where_each_round_begins_and_ends_on_the_result():
    game = finished(2, "standard", 3)
    browser = reviewed(game)
    rounds = [point.round for point in browser.review.points]
    assert browser.round_starts() == {number: rounds.index(number) for number in rounds}
    assert browser.chances()[-1] == (game.winners == (0,))


def test_a_review_says_whose_game_it_is():
    game = table("R7 I2 | ", "V3 | O5", rules="quick")
    game = r7.Game.begin(replace(game.setup, players=(Player("Ann"), Player("Bo")))).play("end")
    theirs, mine = reviewed(game, you=None), reviewed(game, you=0)
    assert theirs.chart_title().arguments == theirs.whose(watched=True).arguments == {"name": "Ann"}
    assert theirs.whose(watched=True) != theirs.whose(watched=False)
    assert not mine.chart_title().arguments
