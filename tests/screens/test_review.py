"""Journeys through the review and a second try."""

import pytest

from red7core.moves import notation
from red7core.play.seating import seated
from red7core.storage.kinds import REPORTS
from tests.tables import table

WON = "R7 Y1 | ", "V1 | Y6"


@pytest.fixture
def review(tab_with):
    """The review of a game that the red 7 would have won, and the player gave up."""
    tab = tab_with(table(*WON, rules="quick"))
    tab.type("end")
    tab.perform(next(step.action for step in tab.screen.steps if step.name == "to-review"))
    return tab


def turns_shown(tab):
    return [notation(each.moves) for each in tab.screen.controller.browser.candidates()]


def marked_cards(tab):
    return [str(each.card) for each in tab.screen.display.scene.seats[0].hand if each.hinted]


def test_a_mistake_leads_with_its_theme_and_withholds_the_answer_until_it_is_asked_for(review):
    assert review.phase == "review"
    assert review.prompt.startswith("1 choice could have been better. What cost most: Going out too soon.")
    review.key("ArrowRight")
    assert review.prompt == (
        "Going out too soon. Blunder: from 100% to 0%. In the game: Fold this round. "
        "Can you find a better turn?"
    )
    assert (turns_shown(review), marked_cards(review)) == (["end"], [])
    review.press("answer")
    review.reload()
    assert review.prompt.startswith("Going out too soon. Better: Play the red 7.")
    assert (turns_shown(review)[0], marked_cards(review)) == ("+R7 end", ["R7"])
    review.press("compare", 0)
    assert review.prompt == "Play the red 7. Chance to win the game: 100%."
    review.press("step", -1)
    review.press("next-mistake")
    assert turns_shown(review) == ["end"]


def test_a_second_try_comes_back_to_its_turn_with_the_answer_and_leaves_the_game_alone(review):
    record = review.browser.storage.get("red7.game")
    review.press("chart", 0.1)
    review.press("retry")
    review.reload()
    assert "Going out too soon" in str(review.screen.display.brief[0])
    review.type("+Y1 end")
    assert review.prompt == "Not quite. That wins the game about 0% of the time. The best turn reaches 100%."
    review.press("control", "again")
    review.type("+R7 end")
    assert review.prompt.startswith("Well played. That is the best turn.")
    review.press("control", "onward")
    assert "Better: Play the red 7." in review.prompt
    assert review.browser.storage.get("red7.game") == record


def test_the_end_of_a_game_leaves_its_report(review):
    (report,) = REPORTS.load_all(review.app.store).values()
    assert [mistake.theme for mistake in report.mistakes] == ["folding-early"]


def test_a_watched_game_can_be_reviewed_and_leaves_no_report(new_tab):
    tab = new_tab()
    identity = tab.app.archive.watch(seated(table(*WON, "end", rules="quick")))
    tab.go(f"review:{identity}")
    assert "Going out too soon" in tab.prompt
    assert not REPORTS.load_all(tab.app.store)


@pytest.mark.parametrize("route", ["review:{}/2", "review:nothing", "retry:{}/5", "retry:nothing/0"])
def test_a_seat_a_turn_or_a_game_that_is_not_there_is_refused(review, route):
    here = review.screen
    review.go(route.format(here.route.identity))
    assert (review.screen, len(review.banners)) == (here, 1)
