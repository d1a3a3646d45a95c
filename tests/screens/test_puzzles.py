"""Puzzles: the rating, hints, the streak and links."""

from datetime import date, timedelta

import pytest

from red7core.coach.puzzles import daily, puzzle
from red7core.jobs import finish
from red7core.moves import notation
from red7core.storage.kinds import PROGRESS, PUZZLE_TRIES, has_saved_something_worth_keeping
from red7core.storage.settings import Progress

MONDAY = date(2027, 3, 1)


def practice(tab):
    return tab.screen.controller.play.practice


def right_turn(tab):
    return finish(practice(tab).exercise.solving(practice(tab).referee.game))


def solve(tab):
    for _ in range(7):
        if tab.phase == "your-turn":
            tab.type(notation(right_turn(tab)))
    assert tab.prompt.startswith("Well played.")


def try_a_wrong_turn(tab):
    endings = practice(tab).referee.game.turn.endings()
    tab.type(notation(next(end.moves for end in endings if end.survives and end.moves != right_turn(tab))))


def tries(tab):
    return PUZZLE_TRIES.load(tab.app.store)


def test_a_clean_solve_raises_the_rating_and_the_next_puzzle_follows_it(new_tab):
    tab = new_tab("?pace=instant")
    tab.go("puzzle:next")
    ratings = []
    for _ in range(5):
        ratings.append(practice(tab).exercise.rating)
        solve(tab)
        said = str(tab.screen.controller.payoff.text)
        tab.press("share-solved")
        tab.press("control", "onward")
    assert all("solved at the first try." in shared for shared in tab.browser.copied)
    assert (ratings[0], len(tab.browser.copied)) == (920, 5)
    assert ratings == sorted(ratings)
    assert abs(practice(tab).exercise.rating - tries(tab).rating) <= 20
    assert said.startswith(f"That makes 5 puzzles. Your rating: {tries(tab).rating:,} (+")
    assert has_saved_something_worth_keeping(tab.app.store)


def test_a_miss_counts_at_once_and_only_once_and_a_reload_keeps_the_puzzle(new_tab):
    tab = new_tab()
    tab.go("puzzle:easy")
    posed = practice(tab).exercise
    try_a_wrong_turn(tab)
    assert (tab.phase, tries(tab).rating) == ("waiting", 747)
    tab.reload()
    assert practice(tab).exercise == posed
    tab.app.preferences.link_pace = "instant"
    solve(tab)
    assert (tries(tab).rating, PROGRESS.load(tab.app.store).puzzles) == (747, {posed.name})


def test_a_hint_asks_before_it_costs_anything(new_tab):
    tab = new_tab("?puzzle=easy-1&pace=instant")
    tab.key("h")
    assert "miss" in str(tab.app.question.text)
    tab.press("close")
    assert not tries(tab).tries
    tab.key("h")
    tab.press("yes")
    assert tab.prompt.startswith("Look at")
    assert not tries(tab).tries["easy-1"].solved
    tab.key("h")
    assert not tab.app.question
    tab.reload()
    solve(tab)
    tab.press("share-solved")
    assert tab.browser.copied == ["Red7 · Easy puzzle 1: solved.\nhttps://red7.test/?puzzle=easy-1"]


def test_after_a_wrong_try_the_answer_can_be_shown(new_tab):
    tab = new_tab("?puzzle=actions-3&pace=instant")
    turn = right_turn(tab)
    try_a_wrong_turn(tab)
    assert tab.prompt.startswith("Not quite.")
    tab.press("control", "answer")
    assert (tab.phase, practice(tab).situation().guidance.advice.moves) == ("your-turn", turn)


@pytest.mark.parametrize("link", ["easy-1", "easy-401"])
def test_a_puzzle_solved_before_there_were_ratings_stays_solved_and_moves_nothing(new_tab, link):
    tab = new_tab("?pace=instant")
    PROGRESS.save(tab.app.store, Progress(puzzles=frozenset(["easy-1"])))
    tab.go(f"puzzle:{link}")
    solve(tab)
    assert not tries(tab).tries
    tab.go("puzzles")
    assert [str(tile.solved) for tile in tab.screen.grades] == ["1 solved"] + ["0 solved"] * 4


def test_a_hidden_hand_stays_hidden_and_the_unseen_cards_are_shown(new_tab):
    tab = new_tab("?puzzle=hidden-1&pace=instant")
    unseen = puzzle("hidden", 1).game.view(0).unseen
    shown = tab.screen.display
    assert shown.scene.seats[1].hand is None
    assert unseen in [piece.subject for piece in shown.brief[1].pieces()]
    try_a_wrong_turn(tab)
    assert tab.prompt.startswith("Not quite. Fox may hold")
    tab.press("control", "again")
    solve(tab)


def test_action_puzzles_come_unasked_only_after_their_lessons(new_tab):
    def offered_grades():
        grades = set()
        for _ in range(25):
            tab.go("puzzle:next")
            posed = practice(tab).exercise
            PROGRESS.save(tab.app.store, Progress(puzzles=frozenset([posed.name])))
            grades.add(posed.grade)
        return grades

    tab = new_tab()
    assert offered_grades() == {"easy", "hidden"}
    PROGRESS.save(tab.app.store, Progress(lessons=frozenset(["one"])))
    assert "actions" in offered_grades()


def test_the_list_follows_the_day_and_a_puzzle_solved_after_midnight_counts_for_its_own(new_tab):
    tab = new_tab("?pace=instant", day=MONDAY - timedelta(1))
    tab.go("puzzles")
    tab.browser.day = MONDAY
    tab.do(tab.app.refresh)
    assert tab.screen.daily_state == daily(MONDAY).title
    tab.press("share-daily")
    assert tab.browser.copied[0].endswith(f"?puzzle={daily(MONDAY).name}")
    tab.go("puzzle:today")
    tab.browser.day = MONDAY + timedelta(1)
    tab.reload()
    assert (practice(tab).exercise, str(tab.screen.place)) == (daily(MONDAY), "Yesterday's puzzle")
    solve(tab)
    assert str(tab.screen.controller.payoff.text).startswith("Streak: 1 day.")
    tab.press("control", "onward")
    assert str(tab.screen.streak) == "Streak: 1 day."


def test_an_action_puzzle_shows_the_card_that_a_3_would_draw(new_tab):
    shown = new_tab("?puzzle=actions-3").screen.display
    (top,) = puzzle("actions", 3).game.table.deck.cards
    assert str(shown.brief[1]).endswith(f"Top of the deck: ({top})")
    assert str(shown.place) == f"Rated {puzzle('actions', 3).rating:,}"
