from red7core.coach.lessons import CHAPTERS
from red7core.jobs import finish
from red7core.play.practice import Practice
from red7core.play.situation import Phase


def test_a_wrong_try_leaves_the_hand_on_show_and_can_be_taken_again():
    practice = Practice(CHAPTERS[0].lessons[0])
    practice.catch_up()
    start = practice.referee.game
    practice.type("end")
    practice.play_reply(finish(practice.replying()))
    assert (practice.phase, practice.solved, practice.you) == (Phase.VERDICT, False, 0)
    assert practice.situation().hands == {0: start.table.hands[0]}
    practice.try_again()
    assert (practice.phase, practice.referee.game, practice.draft.start) == (
        Phase.YOUR_TURN,
        start,
        start.turn,
    )
