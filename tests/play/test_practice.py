from red7core.bots.base import last
from red7core.coach.lessons import CHAPTERS
from red7core.display.scene import Viewpoint, match_scene
from red7core.play.match import Phase
from red7core.play.practice import Practice


def test_a_wrong_try_leaves_the_hand_on_show_and_can_be_taken_again():
    practice = Practice(CHAPTERS[0].lessons[0])
    start = practice.game
    practice.type("end")
    practice.play_for_bot(last(practice.thinking()))
    assert (practice.phase, practice.solved, practice.you) == (Phase.VERDICT, False, 0)
    hand = match_scene(practice, Viewpoint(), with_marks=False).seats[0].hand
    assert {face.card for face in hand} == start.table.hands[0]
    practice.try_again()
    assert (practice.phase, practice.game) == (Phase.YOUR_TURN, start)
