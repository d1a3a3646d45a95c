"""Whose turn it is: seats, the curtain, a round's end, undo and the log."""

from dataclasses import replace

import red7core as r7
from red7core.display.journal import Journal
from red7core.display.summary import summarise
from red7core.moves import END
from red7core.play.seating import deal, seat_players
from red7core.play.situation import Phase
from tests.play.devices import Table, device_at
from tests.tables import texts

PEOPLE = (None, None)


def test_a_seat_is_handed_only_its_view_and_a_late_answer_is_ignored():
    device = device_at("R6 V2 | R7 G1", "V1 | Y5")
    device.type("+r6 end")
    view, answer = device.bots[1].question
    assert view == device.game.view(1)
    device.referee.undo(0)
    device.catch_up()
    answer((END,))
    assert (device.bots[1].question, device.game.moves, device.phase) == (None, (), Phase.YOUR_TURN)


def test_the_curtain_hides_every_hand_between_two_people():
    device = Table(deal(r7.Rules(), seat_players(PEOPLE, ["Ann", "Bo"]), seed=7))
    for _ in range(2):
        now = device.situation()
        assert (now.phase, now.hands, now.view.hand, now.view.turn) == (Phase.CURTAIN, {}, frozenset(), None)
        assert device.scene.unseen is None
        device.type("end")
        assert device.objection is Phase.CURTAIN
        device.lift_curtain()
        assert [seat.number for seat in device.scene.seats if seat.hand] == [device.game.to_move]
        *_, moves = r7.bot("medium").think(device.game.view(device.game.to_move))
        device.type(" ".join(map(str, moves)))


def test_a_hand_can_be_hidden_again_with_its_half_built_turn():
    device = device_at("R5 O6 | G1", "I5 | R7", seats=PEOPLE)
    device.lift_curtain()
    device.make(">O6")
    device.lower_curtain()
    assert (device.phase, device.scene.canvas, device.situation().hands) == (Phase.CURTAIN, (), {})
    device.lift_curtain()
    assert device.scene.rule == "orange"


def test_typing_never_runs_into_the_next_turn_nor_is_shown_to_the_next_person():
    for rest in ("+v2", "v2"):
        device = device_at("R7 V2 | G1 G2", "V1 | Y6", seats=PEOPLE)
        device.lift_curtain()
        device.type(f"+r7 end {rest}")
        assert (len(device.game.moves), device.phase) == (2, Phase.CURTAIN)
        assert "2" not in str(device.prompt.text).replace("Player 2", "")


def test_the_last_person_in_a_round_keeps_the_device():
    device = device_at("R6 V2 | R7 | G1", "V1 | Y5 | B1", out=[2], seats=(None, "medium", None))
    device.lift_curtain()
    device.type("+r6 end")
    device.let_bots_play()
    assert device.phase is Phase.YOUR_TURN


def test_a_rounds_end_shows_its_last_table_and_not_the_next_deal_even_after_a_reload():
    played = device_at("R2 | G1", "V1 | R7 O7", rule="orange")
    played.make("end")
    for device in (played, Table(played.game, summing_up=True)):
        assert (device.phase, device.bots[1].question) == (Phase.ROUND_OVER, None)
        assert texts(face.card for face in device.scene.seats[0].hand) == {"R2"}
        assert summarise(device.situation(), device.scene.seats).points == 14
        device.next_round()
        assert device.scene.round == 2


def test_resigning_from_a_summary_shows_no_deal_that_was_never_played():
    device = device_at("R2 | G1", "V1 | R7 O7", rule="orange")
    device.make("end")
    device.resign(0)
    assert (device.phase, device.scene.round, device.situation().view.winners) == (Phase.GAME_OVER, 1, (1,))


def test_undo_goes_back_over_the_bots_answer_marks_the_game_and_can_be_redone():
    device = device_at("R6 V2 | R7 G1", "V1 | Y5")
    referee, start = device.referee, device.game
    assert not referee.has_moved(0, rounds=1)
    device.type("+r6 end")
    device.let_bots_play()
    later = device.game
    referee.undo(0)
    assert device.game == replace(start, assisted=True)
    referee.redo()
    assert (device.game, referee.can_redo) == (replace(later, assisted=True), False)


def test_undo_does_not_reach_into_a_scored_round():
    device = device_at("R2 | G1", "V1 | R7")
    device.make("end")
    assert (device.referee.has_moved(0, rounds=2), device.referee.has_moved(0, rounds=1)) == (True, False)


def test_the_journal_tells_each_line_once():
    device, journal = device_at("R6 V4 | R7", "V5 | Y5", rules="quick"), Journal()

    def news():
        now = device.situation()
        afresh, entries = journal.catch_up(now.view, now.roster, now.notes)
        return afresh, [str(entry.text) for entry in entries]

    assert news() == (True, ["Round 1"])
    device.type("+r6 end")
    device.let_bots_play()
    told = [
        "You played the red 6 and lead with the red 6.",
        "Frog played the red 7 and leads with the red 7.",
    ]
    assert news() == (False, told)
    assert news() == (False, [])
    device.referee.undo(0)
    assert news() == (True, ["Round 1"])
