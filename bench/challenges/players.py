"""A weak and a strong player that go for a challenge's goal. Like any bot, they see only their view.

Both ask of each turn how far the goal would be if the round were won after it, and both fold rather than
break a ban. The weak one knows only that cards in hand are good, and often overlooks a better turn. The
strong one follows the seven principles of docs/strategy.md, with a little noise so that its tries differ.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import NamedTuple

from red7core import Game, View
from red7core.bots.base import Moves, own_turn
from red7core.bots.kernel.turns import giving_up
from red7core.bots.principles import Marker
from red7core.bots.simple import Plan, last_resort, plans
from red7core.cards import Cards, Colour
from red7core.challenges.challenge import Challenge
from red7core.challenges.goals import Goal
from red7core.challenges.rounds import YOU, PlayedRound, rounds_of
from red7core.events import Drew, Event, Moved, RoundBegan, RoundWon, Skipped, TurnEnded
from red7core.game import skipped_action
from red7core.jobs import finish
from red7core.moves import DRAW, END
from red7core.turn import Turn
from red7core.winning import counting

_CHEAPEST = 16
"""A hand of 5s can be played in thousands of ways. A player weighs the cheapest, and as many others."""


class Player(NamedTuple):
    knows_principles: bool
    noise: float
    """The most that luck adds to a turn's worth. A sure round is worth 1."""


WEAK = Player(knows_principles=False, noise=0.3)
STRONG = Player(knows_principles=True, noise=0.15)


def attempt(challenge: Challenge, player: Player, luck: str) -> Game:
    """One try, played until it has succeeded or failed."""
    game, random = challenge.begin(), Random(luck)
    while not challenge.standing(game.events).is_over:
        view = game.view(game.to_move)
        if view.seat == YOU:
            game = game.play_all(_choose(challenge, player, view, random))
        else:
            game = game.play_all(_answer(challenge, view))
    return game


@lru_cache(maxsize=4096)
def _answer(challenge: Challenge, view: View) -> Moves:
    """Tries at one deal often begin alike, so both sides remember what they have thought."""
    return finish(challenge.bots()[view.seat].think(view))


def _choose(challenge: Challenge, player: Player, view: View, random: Random) -> Moves:
    rated = _rated_turns(challenge, player, view)
    if best := max(rated, key=lambda pair: pair[1] + player.noise * random.random(), default=None):
        return best[0]
    return (challenge.ban and giving_up(own_turn(view))) or last_resort(view)


@lru_cache(maxsize=4096)
def _rated_turns(challenge: Challenge, player: Player, view: View) -> list[tuple[Moves, float]]:
    turns = sorted(plans(view), key=lambda plan: plan.cost)
    turns[_CHEAPEST:] = turns[_CHEAPEST :: max(len(turns) // _CHEAPEST, 1)]
    if player.knows_principles and turns:
        chances = _by_principles(challenge, view, turns)
    else:
        chances = [(plan.moves, 0.7 - 0.2 * plan.cost.cards) for plan in turns]
    return list(_rated(challenge, view, chances))


def _by_principles(challenge: Challenge, view: View, turns: list[Plan]) -> list[tuple[Moves, float]]:
    """A guess at each turn's chance of the round, which falls with the marks that it gives away."""
    marker = Marker(view)
    marks = {plan: marker.total(plan) for plan in turns}
    best = max(turns, key=marks.__getitem__)
    if challenge.is_race and marker.folds(best):
        return [((END,), 1)]
    marks_to_a_round = 35 if challenge.is_race else 70  # Other goals count a round won twice.
    return [(plan.moves, max(0.7 - (marks[best] - marks[plan]) / marks_to_a_round, 0)) for plan in turns]


def _rated(
    challenge: Challenge, view: View, turns: list[tuple[Moves, float]]
) -> Iterator[tuple[Moves, float]]:
    """Each turn that breaks no ban, and its worth."""
    *earlier, _current = rounds_of(view.events)
    began = max(place for place, event in enumerate(view.events) if isinstance(event, RoundBegan))
    for moves, chance in turns:
        turn, events = _imagined(own_turn(view), moves)
        (now,) = rounds_of([*view.events[began:], *events])
        if challenge.ban and challenge.ban.is_broken_in(now):
            continue
        sure = _progress(challenge.goal, earlier, now)
        if_won = {
            rule: _progress(challenge.goal, earlier, _won(now, rule, turn.palette))
            for rule in {turn.rule, *(card.colour for card in turn.hand)}
            if rule is turn.rule or turn.wins_under(rule)
        }
        hoped = (if_won[turn.rule] + max(if_won.values())) / 2  # The rule may yet be changed.
        yield moves, sure + chance * (1 + hoped - sure)


def _progress(goal: Goal, earlier: list[PlayedRound], current: PlayedRound) -> float:
    """The round also counts alone, or a goal for a single round would not move until its best is beaten."""
    counts = goal.reached([*earlier, current]), goal.reached([current])
    step = 1 / 4 if goal.needed > 15 else 1  # A goal that large counts points, and a card brings about four.
    return step * sum(min(count, goal.needed) for count in counts) / 2 + (counts[0] >= goal.needed)


def _won(current: PlayedRound, rule: Colour, palette: Cards) -> PlayedRound:
    cards = counting(rule, palette)
    return replace(current, result=RoundWon(YOU, rule, cards, sum(card.number for card in cards), ()))


def _imagined(turn: Turn, moves: Moves) -> tuple[Turn, list[Event]]:
    """A turn after some moves, and the events that they would make."""
    events: list[Event] = []
    for move in moves:
        before, turn = turn, turn.after(move)
        if move.card:
            events.append(Moved(YOU, move, before.owner(move.card)))
            if obstacle := skipped_action(before, turn):
                events.append(Skipped(YOU, move.card, obstacle))
        if turn.stock < before.stock or move == DRAW:
            events.append(Drew(YOU, None))
    return turn, [*events, TurnEnded(YOU, turn.survives or turn.blind, turn.rule, turn.palette)]
