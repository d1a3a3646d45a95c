"""Players who are strong but for one known flaw. None of them knows how the coach picks a theme."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import red7core as r7
from red7core.bots.analysis import Option, analyse
from red7core.cards import NO_CARDS
from red7core.coach.themes import Theme
from red7core.moves import DRAW, Kind


class Flaw(NamedTuple):
    """A bad habit, and the theme that a good coach would name."""

    theme: Theme
    choose: Callable[[r7.View, list[Option]], Option]
    """Picks from the analysis, which has the best turn first."""
    rules: str = "standard"


def _ended(view: r7.View, option: Option) -> r7.Turn:
    assert view.turn
    turn = view.turn
    for move in option.moves:
        turn = turn.after(move)
    return turn


def _shape(option: Option) -> list[Kind]:
    return [move.kind for move in option.moves if move.card]


def _prefers(habit: Callable[[Option], bool]) -> Callable[[r7.View, list[Option]], Option]:
    """A player who folds when that is right, and else takes the best turn that fits a habit."""

    def choose(_view: r7.View, options: list[Option]) -> Option:
        fitting = (option for option in options if not option.gives_up and habit(option))
        return options[0] if options[0].gives_up else next(fitting, options[0])

    return choose


def _least(count: Callable[[r7.View, r7.Turn], float]) -> Callable[[r7.View, list[Option]], Option]:
    """A player who spends as the best turn does, but picks the cards that leave least of something."""

    def choose(view: r7.View, options: list[Option]) -> Option:
        alike = [option for option in options if not option.gives_up and _shape(option) == _shape(options[0])]
        return min(alike, key=lambda option: count(view, _ended(view, option)), default=options[0])

    return choose


def _never_folds(_view: r7.View, options: list[Option]) -> Option:
    return next((option for option in options if not option.gives_up), options[0])


def _loses_heart(view: r7.View, options: list[Option]) -> Option:
    gives_up = options[0].round_chance < 0.5 and len(view.hand) < 6
    return next(option for option in options if option.gives_up) if gives_up else options[0]


def _ignores_the_score(view: r7.View, options: list[Option]) -> Option:
    likeliest = max(option.round_chance for option in options)
    near = [option for option in options if not option.gives_up and option.round_chance > likeliest - 0.1]
    if options[0].gives_up or not near:
        return options[0]
    return min(near, key=lambda option: _points(_ended(view, option)))


def _forgets(view: r7.View, options: list[Option]) -> Option:
    moves = analyse(replace(view, remembered=NO_CARDS))[0].moves
    return next(option for option in options if option.moves == moves)


def _points(ended: r7.Turn) -> int:
    return sum(card.number for card in r7.qualifying(ended.rule, ended.palette))


def _winning_discards(_view: r7.View, ended: r7.Turn) -> int:
    return sum(ended.wins_under(card.colour) for card in ended.hand)


def _replies(_view: r7.View, ended: r7.Turn) -> int:
    lead = len(r7.qualifying(ended.rule, ended.palette))
    return sum(len(r7.qualifying(ended.rule, ended.palette | {card})) > lead for card in ended.hand)


def _safe_from(view: r7.View, ended: r7.Turn) -> int:
    """How many unseen cards would not beat the lead if the other player added them to their palette."""
    theirs = ended.palettes[1 - view.seat]
    return sum(r7.leader(ended.rule, [ended.palette, theirs | {card}]) == 0 for card in view.unseen)


FLAWS = {
    "never folds": Flaw(Theme.FOLDING_LATE, _never_folds),
    "gives up when behind": Flaw(Theme.FOLDING_EARLY, _loses_heart),
    "plays two cards if it can": Flaw(Theme.SPENDING, _prefers(lambda option: len(_shape(option)) == 2)),
    "only discards if it can": Flaw(
        Theme.BUILDING, _prefers(lambda option: _shape(option) == [Kind.DISCARD])
    ),
    "uses up its winning discards": Flaw(Theme.WAY_OUT, _least(_winning_discards)),
    "picks rules that it cannot add to": Flaw(Theme.NO_REPLY, _least(_replies)),
    "leads as thinly as it can": Flaw(Theme.WEAK_LEAD, _least(_safe_from)),
    "forgets the used cards": Flaw(Theme.COUNTING, _forgets),
    "wins rounds cheaply": Flaw(Theme.POINTS, _ignores_the_score),
    "never draws": Flaw(Theme.DRAWING, _prefers(lambda option: DRAW not in option.moves), "advanced"),
}


def against_otter(flaw: Flaw, seed: int) -> r7.Game:
    """A whole game, with the flawed player in seat 0."""
    game, otter = r7.Game.new(2, flaw.rules, seed), r7.bot("otter", seed)
    while not game.winners:
        view = game.view(game.to_move)
        game = (
            game.play(otter.choose(view))
            if view.seat
            else game.play_all(flaw.choose(view, analyse(view)).moves)
        )
    return game
