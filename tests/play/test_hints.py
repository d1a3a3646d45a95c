"""Following a hint at the table."""

import pytest

from red7core.coach.hints import hinting
from red7core.display.hints import hint_steps
from red7core.display.prompt import CARD_CONTROLS, CLOSING_CONTROLS
from red7core.jobs import finish
from red7core.language.prompts import instruction
from red7core.moves import Move, read_moves
from red7core.play.advice import Advice
from red7core.play.seating import deal, seat_players
from red7core.play.situation import Phase
from tests.play.devices import Table, device_at
from tests.tables import RULE_SETS

PRESSES = [
    Advice(frozenset(), "first", ""),
    Advice(frozenset(), "whole", "", tuple(read_moves("+R5 >O6 end"))),
]


@pytest.mark.parametrize(
    ("move", "following"), [("+R5", ">O6"), (">O6", "+R5"), ("+O6", None), ("+V1", None)]
)
def test_a_hint_goes_on_only_while_it_is_followed(move, following):
    device = device_at("R5 O6 V1 | G1", "I5 | R7")
    device.advise(PRESSES)
    device.make(move)
    if following:
        assert device.prompt.text == instruction(Move.parse(following))
    else:
        assert device.situation().guidance is None
    assert device.advise_further()
    assert [str(step) for step in device.draft.steps] == ([move] if following else [])


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_a_hint_says_what_to_do_at_every_step_to_the_end_of_the_turn(rules):
    device, hints = (
        Table(deal(rules, seat_players([None, "easy", "easy", "easy"]), RULE_SETS.index(rules))),
        0,
    )
    while device.phase is not Phase.GAME_OVER and hints < 8:
        device.next_round()
        device.let_bots_play()
        if device.phase is not Phase.YOUR_TURN:
            continue
        hints, known = hints + 1, len(device.game.moves)
        hint = finish(hinting(device.game.view(0)))
        device.advise(hint_steps(hint), whole=True)
        assert device.prompt.heading == hint_steps(hint)[-1].heading
        for move in hint.moves:
            if len(device.game.moves) > known:  # It could go no further, and so ended by itself.
                break
            if move.card:
                lit = [
                    face.card
                    for seat in device.scene.seats
                    for face in (*seat.palette, *(seat.hand or ()))
                    if face.hinted
                ]
                assert move.card in lit
                device.choose(move.card)
            said = device.prompt
            assert said.text == instruction(move) or not (move.card or device.draft.steps)
            assert CARD_CONTROLS.get(said.primary) is move.kind or CLOSING_CONTROLS[said.primary] == move
            assert device.slip(move) is None
            device.press(said.primary)
        assert device.game.moves[known:] == hint.moves
        assert device.wants_next_hint is not hint.moves[-1].closes_turn
    assert hints
