from dataclasses import replace
from random import Random

import pytest
from hypothesis import given

import red7core as r7
from red7core.cards import Card
from red7core.display.hints import solution_steps
from red7core.display.prompt import CARD_CONTROLS, CLOSING_CONTROLS, Control, prompt
from red7core.display.replay import Replay
from red7core.display.scene import Viewpoint, match_scene
from red7core.display.summary import Journal, summarise
from red7core.language.log import plain
from red7core.moves import END, Kind, Move, read_moves
from red7core.play.match import Match, Phase
from red7core.play.seating import deal, seat_players, seated
from red7core.play.winning_cards import Mark, can_win, marks, may_be_saved
from tests.tables import RULE_SETS, finished, random_games, seeded, seeds, table, texts


def match_at(*position, **fields):
    return Match(seated(table(*position, **fields)))


def attempt(match, *moves):
    for move in moves:
        match.attempt(Move.parse(move))


def let_bots_play(match):
    while match.phase is Phase.WAITING:
        *_, moves = match.thinking()
        match.play_for_bot(moves)


def scene(match):
    return match_scene(match, Viewpoint(), with_marks=True)


@pytest.mark.parametrize("order", [("+R5", ">O6"), (">O6", "+R5")])
def test_either_order_records_the_play_first_and_ends_the_turn(order):
    match = match_at("R5 O6 V1 | G1", "I5 | R7")
    attempt(match, *order)
    assert r7.dumps(match.game).endswith("A: +R5 >O6 end\n")


def test_a_half_built_turn_is_shown_but_not_settled_and_can_be_taken_back():
    match = match_at("R5 O6 | G1", "I5 | R7")
    start = scene(match)
    attempt(match, ">O6")
    assert (scene(match).rule, match.game.moves) == ("orange", ())
    assert prompt(match).heading == "Now play a card."
    match.take_back()
    assert scene(match) == start


def test_a_rule_that_no_play_can_save_is_refused_at_once():
    match = match_at("B1 V2 | G1", "R2 | Y3 G3 V3")
    attempt(match, ">B1")
    assert "Under blue, Frog has 3 colours to your 1." in prompt(match).text
    assert not match.draft.steps


def test_a_play_that_fails_the_held_rule_is_refused():
    match = match_at("R5 O6 V1 | G1", "I5 | R7")
    attempt(match, ">O6", "+V1")
    assert match.refusal.startswith("That card would not win. Under orange")


def test_a_held_rule_waits_for_the_plays_action():
    match = match_at("R7 V1 G4 | G1", "I2 O6 | Y7 Y6", rules={"actions": True})
    attempt(match, ">V1", "+R7")
    attempt(match, "^O6")
    assert r7.dumps(match.game).endswith("A: +R7 ^O6 >V1 end\n")


def test_take_back_stops_at_a_newly_seen_card():
    match = match_at("R5 R3 V2 | G1", "V1 | Y7", rules="actions", deck="G6 Y1")
    attempt(match, "+R5", "+R3")
    assert texts(match.game.moves) == {"+R5", "+R3"}
    assert Control.TAKE_BACK not in prompt(match).controls
    assert Card.parse("G6") in match.draft.choices()


def test_typed_moves_apply_one_at_a_time():
    match = match_at("R3 V2 | G1", "V1 | Y7", rules="actions", deck="G6 Y1")
    match.type("+r3 >y1 end")
    assert match.refusal == "The yellow 1 is not in your hand."
    assert texts(match.game.table.hands[0]) == {"V2", "G6"}


def test_typed_moves_never_run_into_the_next_turn():
    game = table("R7 V2 | G1 G2", "V1 | Y6")
    match = Match(replace(game, setup=replace(game.setup, players=seat_players([None, None]))))
    match.lift_curtain()
    match.type("+r7 end end")
    assert len(match.game.moves) == 2


def test_a_refused_typed_rule_leaves_the_canvas():
    match = match_at("R5 O6 | G1", "I5 | R7")
    match.type(">o6 end")
    assert match.refusal.startswith("A new rule must leave you winning.")
    assert not match.draft.steps


@pytest.mark.parametrize(
    ("match", "slip"),
    [
        (match_at("R7 | G1", "V1 | Y6"), True),
        (match_at("R2 | G1", "V1 | Y6"), False),
        (match_at("R3 | G1", "V4 | Y6", rules="actions"), True),
    ],
)
def test_going_out_is_questioned_only_when_there_is_hope(match, slip):
    assert bool(match.slip(END)) is slip


@pytest.mark.parametrize(
    ("hand", "palette", "fate"),
    [
        ("R3 R7", "V4", "only a lucky card keeps you in"),
        ("R3 V7", "V4", None),  # The violet 7 would still win as the rule.
        ("R3", "V4", None),  # There is nothing better.
    ],
)
def test_a_three_is_questioned_only_when_it_stakes_a_sure_turn_on_luck(hand, palette, fate):
    slip = match_at(f"{hand} | G1", f"{palette} | Y6", rules="actions").slip(Move.parse("+R3"))
    assert fate in slip.reason if fate else slip is None


def test_the_card_that_a_three_drew_is_named():
    match = match_at("R3 | G1", "V4 | Y6", rules="actions", deck="V7 R1")
    attempt(match, "+R3")
    assert prompt(match).text.startswith("Your 3 drew the violet 7.")


@pytest.mark.parametrize(
    ("hand", "heading", "primary"),
    [("R2 R7", "That cannot win.", Control.TAKE_BACK), ("R2 R4", "No way out.", Control.END)],
)
def test_a_hopeless_play_points_to_the_way_on(hand, heading, primary):
    match = match_at(f"{hand} | G1", "V1 | Y6")
    attempt(match, "+R2")
    assert (prompt(match).heading, prompt(match).primary) == (heading, primary)


@pytest.mark.parametrize(("move", "kept"), [("+R5", True), (">O6", True), ("+O6", False), ("+V1", False)])
def test_a_hint_stays_only_while_it_is_followed(move, kept):
    match = match_at("R5 O6 V1 | G1", "I5 | R7")
    match.advise(solution_steps(tuple(read_moves("+R5 >O6 end")))[-1])
    attempt(match, move)
    assert ("Play the red 5" in prompt(match).heading) is kept


def test_under_a_held_rule_a_seven_offers_only_the_cards_that_can_be_spared():
    match = match_at("R7 V1 | G1", "I2 O6 | Y7 Y6", rules={"actions": True})
    attempt(match, ">V1", "+R7")
    assert texts(match.draft.choices()) == {"O6"}
    assert "the rule" not in prompt(match).text


def test_help_never_depends_on_the_hidden_top_card():
    lucky, unlucky = (match_at("R3 | G1", "V4 | Y6", rules="actions", deck=top) for top in ("V7", "R1"))
    assert (prompt(lucky), scene(lucky)) == (prompt(unlucky), scene(unlucky))
    assert "a 3 may save you" in prompt(lucky).text


def test_marks_say_how_each_card_wins():
    found = marks(table("R7 V4 O5 G5 R2 | G1", "I2 | Y6").turn)
    assert {str(card): mark for card, mark in found.items()} == {
        "R7": Mark.PLAY,
        "V4": Mark.RULE,
        "O5": Mark.COMBO,
        "G5": Mark.COMBO,
        "R2": Mark.COMBO,
    }


@seeded(12)
@given(seeds)
def test_the_outlook_agrees_with_trying_every_turn(seed):
    for game in list(random_games(r7.Game.new(3, r7.Rules(False, "carry", True, True), seed), seed))[:-1]:
        ends = list(game.turn.endings())
        sure = any(
            end.survives or any(e.survives for e in replace(end, blind=False).endings()) for end in ends
        )
        assert can_win(game.turn) == sure
        assert not may_be_saved(game.turn) or any(end.blind for end in ends)


def test_the_curtain_hides_every_hand_between_two_people():
    match = Match(deal(r7.Rules(), seat_players([None, None], ["Ann", "Bo"]), seed=7))
    for _ in range(2):
        assert match.phase is Phase.CURTAIN
        assert all(seat.hand is None for seat in scene(match).seats)
        assert scene(match).unseen is None
        match.type("end")
        assert match.refusal == "Show your hand first."
        match.lift_curtain()
        assert [seat.index for seat in scene(match).seats if seat.hand] == [match.game.to_move]
        *_, moves = r7.bot("medium").think(match.game.view(match.game.to_move))
        match.type(" ".join(map(str, moves)))


def test_a_rounds_end_shows_its_last_table_and_not_the_next_deal():
    match = match_at("R2 | G1", "V1 | R7 O7", rule="orange")
    attempt(match, "end")
    assert match.phase is Phase.ROUND_OVER
    assert texts(face.card for face in scene(match).seats[0].hand) == {"R2"}
    assert summarise(match).text == "Under orange, two 7s: 7 + 7 = 14 points."
    match.next_round()
    assert scene(match).round == 2


def test_undo_goes_back_over_the_bots_answer_and_marks_the_game():
    match = match_at("R6 V2 | R7 G1", "V1 | Y5")
    start = match.game
    assert not match.can_undo
    match.type("+r6 end")
    let_bots_play(match)
    match.undo()
    assert match.game == replace(start, assisted=True)


def test_the_journal_tells_each_line_once():
    match, journal = match_at("R6 V4 | R7", "V5 | Y5", rules="quick"), Journal()

    def news():
        afresh, entries = journal.catch_up(match.game, match.round_end, match.you)
        return afresh, [plain(entry.phrase) for entry in entries]

    assert news() == (True, ["Round 1"])
    match.type("+r6 end")
    let_bots_play(match)
    assert news() == (
        False,
        ["You played the red 6 and lead with the red 6.", "Frog played the red 7 and leads with the red 7."],
    )
    assert news() == (False, [])
    match.undo()
    assert news() == (True, ["Round 1"])


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_pressing_any_offered_control_reaches_the_end_of_a_game(rules):
    random = Random(str(rules))
    match = Match(deal(rules, seat_players([None, "easy", None]), random.randrange(1000)))
    for _ in range(5000):
        let_bots_play(match)
        match.next_round()
        match.lift_curtain()
        if match.phase is Phase.GAME_OVER:
            break
        if match.phase is not Phase.YOUR_TURN:
            continue
        match.select(random.choice([None, *sorted(match.draft.choices())]))
        said = prompt(match)
        assert scene(match).read_out()
        ready = [control for control in said.controls if control not in said.idle]
        assert ready or match.draft.choices(), "There is nothing to press."
        assert said.heading != "Now play a card." or marks(match.draft.played, match.draft.held)
        control = said.primary or random.choice(ready or [None])
        if control in CARD_CONTROLS:
            match.attempt(Move(CARD_CONTROLS[control], match.selected))
        elif control in CLOSING_CONTROLS:
            match.attempt(CLOSING_CONTROLS[control])
        elif control:
            match.take_back()
    assert match.game.winners
    assert r7.loads(r7.dumps(match.game)) == match.game


def test_a_replay_steps_by_turn_and_round_and_plays_on():
    game = seated(finished(seed=5))
    replay = Replay(game)
    turns = sum(move.kind in (Kind.END, Kind.DRAW) for move in game.moves)
    assert len(replay.frames) == turns + game.table.round
    replay.jump_round(1)
    assert [plain(entry.phrase) for entry in replay.caption()] == ["Round 2 is dealt."]
    assert [bool(seat.hand) for seat in replay.scene(Viewpoint(), all_hands=True).seats] == [True, True]
    branch = replay.play_on()
    assert (branch.table.round, branch.assisted) == (2, True)
    replay.go_to(replay.index - 1)
    assert not replay.can_play_on
    replay.jump_round(-1)
    assert replay.index == 0
