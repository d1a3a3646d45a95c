"""Achievements: each is one of the game's ideas, put to use. They are read from a game's events.

Their names are stored in results, so they never change. `language/achievements.py` has their words.
"""

from collections.abc import Iterator

from ..cards import Cards, Colour
from ..events import Drew, Moved, RoundBegan, RoundWon, TurnEnded
from ..game import Game
from ..moves import Kind
from ..opponents import OPPONENTS, opponent_of
from ..rules import HAND_SIZE
from ..winning import counting

_COLLECTIONS = {
    Colour.ORANGE: ("three-of-a-kind", 3),
    Colour.YELLOW: ("one-colour", 3),
    Colour.GREEN: ("evens", 4),
    Colour.BLUE: ("rainbow", 5),
    Colour.INDIGO: ("staircase", 4),
    Colour.VIOLET: ("small-cards", 4),
}
"""The achievement for winning a round under each rule, and how many cards must count."""
_CARDS_TO_SPARE = 4
_BIG_SCORE = 20
_FAR_BEHIND = 20

ACHIEVEMENTS = (
    *("first-win", "new-rule", "two-cards", "tie-break", "last-card", "cards-to-spare", "big-score"),
    *("top-card", *(name for name, _ in _COLLECTIONS.values())),
    *("comeback", "full-table", "draw", "five", "seven", "one", "summit"),
)
"""Three groups of seven: the basics, one for each rule, and the whole game."""


def achieved(game: Game, seat: int) -> tuple[str, ...]:
    """What a seat achieved in a finished game, in the order of `ACHIEVEMENTS`."""
    found = {*_in_turns(game, seat), *_in_rounds(game, seat), *_by_winning(game, seat)}
    return tuple(name for name in ACHIEVEMENTS if name in found)


def _in_turns(game: Game, seat: int) -> Iterator[str]:
    """The achievements of single turns. A turn that put its player out earns none."""
    palettes: dict[int, Cards] = {}
    turn: list[Moved | Drew] = []
    for event in game.events:
        match event:
            case RoundBegan():
                palettes = dict(enumerate(event.palettes))
            case Moved() | Drew():
                turn.append(event)
                if isinstance(event, Moved) and event.owner is not None:
                    palettes[event.owner] -= {event.move.card}
            case TurnEnded():
                palettes[event.seat] = event.palette if event.survived else frozenset()
                if event.seat == seat and event.survived:
                    yield from _by_moves(turn, seat)
                    counts = [len(counting(event.rule, palette)) for palette in palettes.values()]
                    if event.rule is not Colour.RED and counts.count(counts[seat]) > 1:
                        yield "tie-break"  # Under red every lead is a tie of one card each.
                turn = []


def _by_moves(turn: list[Moved | Drew], seat: int) -> Iterator[str]:
    moved = [event for event in turn if isinstance(event, Moved)]
    kinds = [event.move.kind for event in moved]
    earned = {
        "new-rule": kinds == [Kind.DISCARD],
        "two-cards": Kind.PLAY in kinds and kinds[-1] is Kind.DISCARD and moved[-1].owner is None,
        "draw": isinstance(turn[-1], Drew) and kinds[-1] is Kind.DISCARD,
        "five": kinds.count(Kind.PLAY) > 1,
        "seven": kinds[-1] is Kind.DISCARD and moved[-1].owner == seat,
        "one": any(event.owner not in (None, seat) for event in moved),
    }
    return (name for name, done in earned.items() if done)


def _in_rounds(game: Game, seat: int) -> Iterator[str]:
    """The achievements of rounds won."""
    hand = HAND_SIZE
    for event in game.events:
        match event:
            case RoundBegan():
                hand = HAND_SIZE
            case Moved(owner=None) if event.seat == seat:
                hand -= 1
            case Drew() if event.seat == seat:
                hand += 1
            case RoundWon() if event.seat == seat:
                yield from _by_round(event, hand)


def _by_round(won: RoundWon, hand: int) -> Iterator[str]:
    if won.rule in _COLLECTIONS:
        name, needed = _COLLECTIONS[won.rule]
        if len(won.cards) >= needed:
            yield name
    elif any(card.number == 7 for card in won.cards):
        yield "top-card"
    if hand == 0:
        yield "last-card"
    if hand >= _CARDS_TO_SPARE:
        yield "cards-to-spare"
    if won.points >= _BIG_SCORE:
        yield "big-score"


def _by_winning(game: Game, seat: int) -> Iterator[str]:
    """The achievements of winning the game."""
    if seat not in game.winners:
        return
    yield "first-win"
    if not game.setup.rules.scoring or game.setup.rules.at_table(len(game.names)).target:
        return  # The rest are for a game to the usual target.
    totals = (event.scores for event in game.events if isinstance(event, RoundWon))
    if any(max(scores) - scores[seat] >= _FAR_BEHIND for scores in totals):
        yield "comeback"
    if len(game.names) == 4:
        yield "full-table"
    if any(opponent_of(player.level) == OPPONENTS[-1] for player in game.setup.players):
        yield "summit"
