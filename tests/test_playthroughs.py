"""Figures and games stored once, so that any change to the rules or the shuffle shows as a difference.

After a change that is meant, write the playthroughs again with `python -m tests.test_playthroughs`.
"""

from pathlib import Path
from random import Random

import pytest

import red7core as r7
from red7core.moves import notation
from red7core.rules import PRESETS
from tests.tables import table

FOLDER = Path(__file__).with_name("playthroughs")
PLAYERS = {"quick": 4, "standard": 2, "advanced": 3, "actions": 2}


def count_moves(game, depth):
    """How many sequences of exactly so many moves can be played."""
    moves = game.legal_moves()
    return len(moves) if depth == 1 else sum(count_moves(game.play(move), depth - 1) for move in moves)


@pytest.mark.parametrize(
    ("rules", "players", "counts"),
    [
        ("quick", 4, [10, 34, 128, 574]),
        ("standard", 2, [9, 31, 138, 704]),
        ("advanced", 3, [8, 41, 146, 795]),
        ("actions", 2, [9, 35, 148, 748]),
        ("actions", 4, [10, 41, 169, 757]),
    ],
)
def test_move_counts_from_a_deal(rules, players, counts):
    game = r7.Game.new(players, rules, seed=7)
    assert [count_moves(game, depth) for depth in range(1, len(counts) + 1)] == counts


def test_move_counts_that_can_be_checked_by_eye():
    game = table("R5 O6 | G1", "I5 | R7", rules="quick")
    # +R5, +O6 or end. Then +R5 >O6, +R5 end or +O6 end. Then only +R5 >O6 end.
    assert [count_moves(game, depth) for depth in (1, 2, 3)] == [3, 3, 1]


def playthrough(rules):
    """A whole game: before each move, every legal move; after it, every event."""
    game, chance = r7.Game.new(PLAYERS[rules], rules, seed=7), Random(7).random
    yield from map(describe, game.events)
    while not game.winners:
        moves = game.legal_moves()
        hopeful = [m for m in moves if any(end.survives or end.blind for end in game.turn.after(m).endings())]
        move = (hopeful or moves)[int(chance() * len(hopeful or moves))]
        yield f"{game.to_move} holds {cards(game.turn.hand)}; may {notation(moves)}; chooses {move}"
        before, game = game, game.play(move)
        yield from map(describe, game.events[len(before.events) :])


def describe(event):
    match event:
        case r7.RoundBegan(round=number, first=first, palettes=palettes):
            return f"\nRound {number}: palettes {' | '.join(map(cards, palettes))}; {first} starts"
        case r7.TurnEnded(seat=seat, survived=survived, rule=rule, palette=palette):
            return f"    {seat} is {'winning' if survived else 'out'} under {rule} with {cards(palette)}"
        case r7.RoundWon(seat=seat, cards=scored, points=points, scores=scores):
            return f"    {seat} scores {points} for {cards(scored)}: {scores}"
        case r7.Moved(move=move, owner=owner):
            return f"    {move} from {'the hand' if owner is None else f'palette {owner}'}"
        case r7.Skipped(card=card, obstacle=obstacle):
            return f"    {card} is skipped: {obstacle.name}"
        case r7.GameEnded(winners=winners, ending=ending):
            return f"Won by {winners}: {ending.name}"
    return f"    {event}"


def cards(pile):
    return " ".join(map(str, sorted(pile, reverse=True))) or "nothing"


@pytest.mark.parametrize("rules", PRESETS)
def test_a_stored_playthrough_plays_the_same(rules):
    assert "\n".join(playthrough(rules)).splitlines() == (FOLDER / f"{rules}.txt").read_text().splitlines()


if __name__ == "__main__":
    for preset in PRESETS:
        (FOLDER / f"{preset}.txt").write_text("\n".join(playthrough(preset)) + "\n")
