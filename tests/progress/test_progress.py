from datetime import date, timedelta
from random import Random

import pytest

import red7core as r7
from red7core.display.ending import FinishedGame, Outcome
from red7core.display.home import home_of
from red7core.display.rating_chart import rating_chart
from red7core.language.players import Roster
from red7core.opponents import OPPONENTS, RATING_OF
from red7core.play.form import chosen_game, form_for, seats_in
from red7core.progress.daily import daily_opponent, daily_results, daily_seed
from red7core.progress.ladder import STAR_RULES, Star, hollow_stars, next_rung, stars
from red7core.progress.next_thing import Experience
from red7core.progress.rating import FIRST_RATING, chance_of_winning, ratings
from red7core.progress.results import margin, result_of
from red7core.storage.daily_link import DailyLink, read_daily_link
from tests.progress.games import dealt, played, result, won_by

TODAY = date(2026, 12, 25)


def change(*opponents, **fields):
    return ratings([result(1, *opponents, **fields)])[-1] - FIRST_RATING


def test_a_rating_moves_by_how_surprising_the_result_was():
    assert change("cardinal") > change("moth") == 80 == -change("moth", won=False)
    assert change("moth", "moth", "moth") == 120  # One chance in four.
    assert change("moth", "moth", "moth", won=False) == -40
    assert change("moth", winners=2) == 0


def test_help_and_single_rounds_earn_no_rating_and_no_stars():
    results = [result(1, assisted=True), result(2, rules="quick"), result(3, rules="bank+actions")]
    assert ratings(results) == [FIRST_RATING]
    assert stars(results) == set()


def test_the_rating_finds_a_players_strength():
    random, strength, results = Random(1), RATING_OF["bee"], []
    for seed in range(300):
        table = random.choices(OPPONENTS[2:], k=random.randint(1, 3))
        results.append(result(seed, *table, won=random.random() < chance_of_winning(strength, table)))
    settled = ratings(results)[100:]
    assert sum(settled) / len(settled) == pytest.approx(strength, abs=60)


@pytest.mark.parametrize(
    ("rules", "kinds"),
    [
        ("standard", "standard"),
        ("advanced", "standard advanced"),
        ("actions", "standard actions"),
        ("scoring+carry+draw", "standard"),
        ("scoring+carry+actions", "standard actions"),
    ],
)
def test_a_win_earns_stars_from_everyone_at_the_table(rules, kinds):
    results = [result(1, "owl", "fox", rules=rules), result(2, "bee", rules=rules, won=False)]
    assert stars(results) == {(name, kind) for name in ("owl", "fox") for kind in kinds.split()}


def test_following_the_next_game_climbs_the_ladder_and_then_wins_every_star():
    results, offered = [], []
    for seed in range(22):
        offered.append(star := next_rung(results))
        results.append(result(seed, star.opponent, rules=star.rules))
    assert offered == [(name, rules) for rules in STAR_RULES for name in OPPONENTS] + [
        ("cardinal", "standard")
    ]
    assert next_rung([result(1, "fox")]) == ("cardinal", "standard")


def test_a_practice_win_moves_up_the_ladder_with_a_hollow_star_until_it_is_won_properly():
    results = [result(1, assisted=True), result(2, "owl", assisted=True, won=False)]
    results += [result(3, "fox", assisted=True, rules="quick"), result(4, "fox", rules="standard+target15")]
    assert (hollow_stars(results), next_rung(results)) == ({("moth", "standard")}, ("owl", "standard"))
    assert (stars(results), ratings(results)) == (set(), [FIRST_RATING])
    assert hollow_stars([*results, result(5)]) == set()
    assert next_rung([result(1, "cardinal", assisted=True)]) == ("moth", "standard")


def test_only_one_person_against_the_opponents_has_a_result():
    assert result_of(won_by(0, dealt(levels=(None, "medium"))), "now").opponents == ("frog",)
    assert result_of(dealt(), "now") is None
    for levels in ((None, None), (None, None, "fox"), ("fox", "owl"), (None, "own"), (None, "fox", "own")):
        assert result_of(dealt(levels=levels).resign(0), "now") is None


def test_resigning_while_ahead_is_a_loss_and_concedes_the_target():
    game = next(each for each in won_by(0, dealt()).history() if each.table.scores[0] > each.table.scores[1])
    resigned = game.resign(0)
    assert result_of(resigned, "now").winners == 0
    assert margin(resigned, 0) == game.table.scores[0] - 40


def test_the_daily_deal_never_changes_and_is_known_by_its_seed():
    assert (daily_seed(TODAY), daily_opponent(TODAY)) == (70020261225, "bee")
    assert {daily_opponent(TODAY + timedelta(days)) for days in range(7)} == set(OPPONENTS)
    true = result(daily_seed(TODAY), "bee")
    assert daily_results([true]) == {TODAY: true}
    others = [true._replace(opponents=("moth",)), true._replace(rules="quick")]
    assert daily_results([*others, *map(result, (20261225, -1, 10**99, 70020261232))]) == {}


def test_a_link_carries_the_day_and_the_score_to_beat():
    assert DailyLink(TODAY, -4).link == "?daily=2026-12-25&beat=-4"
    assert read_daily_link({"daily": "2026-12-26", "beat": "-4."}, TODAY) == (date(2026, 12, 26), -4)
    assert read_daily_link({"daily": "2026-12-25", "beat": "0"}, TODAY) == (TODAY, 0)
    assert read_daily_link({"daily": ""}, TODAY) == (TODAY, None)


@pytest.mark.parametrize(
    ("day", "score", "cause"),
    [
        ("soon", "", "not a date"),
        ("2027-01-01", "", "no daily deal"),
        ("2026-12-25", "9" * 5000, "not a score"),
    ],
    ids=["date", "future", "score"],
)
def test_a_bad_daily_link_names_its_fault(day, score, cause):
    with pytest.raises(r7.Red7Error, match=cause):
        read_daily_link({"daily": day, "beat": score}, TODAY)


def test_the_home_screen_offers_the_game_in_progress_or_else_the_next_opponent():
    first = home_of([], None, Experience(), TODAY).shown
    assert (first["call"], first["hero"], first["offer"]) == ("welcome", "moth", "yes")
    results = [result(1), result(2, "owl", rules="actions")]
    later = home_of(results, dealt().resign(0), Experience(), TODAY).shown
    assert [later[name] for name in ("call", "hero", "offer", "trend")] == ["next", "otter", "no", "up"]
    assert [later[kind] for kind in STAR_RULES] == ["moth owl", "", "owl"]
    for levels, hero in ((None, "hard", "owl"), "bee"), ((None, None), "person"):
        shown = home_of(results, dealt(levels=levels), Experience(), TODAY).shown
        assert (shown["call"], shown["hero"]) == ("resume", hero)


def ending(game, you=0):
    return FinishedGame(game, Roster(game.setup.players, you))


def test_an_ending_celebrates_people_and_shows_a_loser_their_best_round():
    game = played(dealt(3))
    winner, loser = game.winners[0], 1 - game.winners[0]
    assert (ending(game, winner).outcome, ending(game, winner).triumph) == (Outcome.WON, True)
    assert (ending(game, loser).outcome, ending(game, loser).triumph) == (Outcome.LOST, False)
    assert ending(game, winner).highlight[1] == ending(game).rounds[-1]
    best = max(won.points for won in ending(game).rounds if won.seat == loser)
    assert (ending(game, loser).highlight[1].seat, ending(game, loser).highlight[1].points) == (loser, best)
    assert ending(dealt().resign(0)).highlight is None
    assert ending(dealt(levels=(None, None)).resign(0), None).triumph
    assert not ending(played(dealt(levels=("owl", "fox"))), None).triumph


def test_the_next_step_is_up_the_ladder_only_after_a_win_that_moved_it():
    game = won_by(0, dealt())
    assert ending(game).next_challenge([result(1)]) == Star("owl", "standard")
    assert ending(game).next_challenge([result(1, assisted=True)]) == Star("owl", "standard")
    assert ending(dealt().resign(0)).next_challenge([result(5)]) is None


@pytest.mark.parametrize("later", [[], [100], [2500, 2600], list(range(700, 2000))], ids=len)
def test_the_chart_holds_the_whole_line_and_an_opponent_to_compare_with(later):
    chart = rating_chart([FIRST_RATING, *later])
    assert chart.levels
    assert (chart.line[0][0], chart.line[-1][0]) == (0, 100)
    assert all(0 < height < 100 for _x, height in chart.line)


def test_a_name_from_a_lobby_leaves_the_forms_switches_as_they_start():
    assert form_for({"name0": "Ann"}) == form_for({}) | {"name0": "Ann"}


def test_the_form_remembers_the_choices_of_earlier_releases():
    old = {"players": "3", "seat0": "person", "name0": "Ann", "seat1": "expert", "seat2": "easy"}
    game = chosen_game(form_for(old | {"rules": "custom", "draw": "on"}))
    assert game.names == ("Ann", "Cardinal", "Moth")
    assert str(game.setup.rules) == "carry+draw"
    assert seats_in(form_for({"a": "b", "players": "9", "seat1": "?"})) == ["person", "frog"]
    assert seats_in(form_for(old | {"seat1": "remote"}, by_link=False)) == ["person", "person", "moth"]
    assert seats_in(form_for(old, "remote")) == ["person", "remote", "moth"]
    assert seats_in(form_for(old | {"seat2": "remote"}, "person")) == ["person", "cardinal", "person"]
