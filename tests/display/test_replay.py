from red7core.display.replay import Replay
from red7core.display.scene import Viewpoint
from tests.tables import finished


def test_a_replay_steps_by_turn_and_round_and_plays_on():
    game = finished(seed=5)
    replay = Replay(game, near=0, you=0)
    assert len(replay.frames) == len(game.notes) + game.table.round
    for step in range(replay.last, -1, -1):
        replay.go_to(step)
        assert str(replay.caption())
    replay.jump_round(1)
    assert replay.caption().arguments == {"number": 2}
    assert [bool(seat.hand) for seat in replay.scene(Viewpoint(), all_hands=True).seats] == [True, True]
    branch = replay.play_on()
    assert (branch.table.round, branch.assisted) == (2, True)
    replay.go_to(replay.index - 1)
    assert not replay.can_play_on
    replay.jump_round(-1)
    assert replay.index == 0
