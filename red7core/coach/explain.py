"""Picks the reason for a best turn, and the theme of a worse one.

The search ranks turns but cannot say why. So the best turn and a worse one are measured in ways that a person
can check at the table, and the reason is the measure on which the best is furthest ahead.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..bots.analysis import Option
from ..bots.counting import count_hands
from ..bots.kernel.turns import turn_order
from ..jobs import result_of
from ..message import Text
from ..moves import DRAW
from ..turn import Turn
from ..view import View
from .prospects import FEW_UNSEEN, Measure, Prospects, count_prospects, out_of, points_of, turn_after
from .reasons import (
    BetterOdds,
    BetterOut,
    Certain,
    Counted,
    HopefulDraw,
    KeepsHighest,
    Leads,
    NeedlessExit,
    NoWayOut,
    Reason,
    SafeDraw,
    WinsRound,
)
from .themes import Theme

_WORTH = {
    Measure.THREATS: -9.0,
    Measure.KNOCKOUTS: -12.0,
    Measure.HANDS: -15.0,
    Measure.CARDS_LEFT: 4.0,
    Measure.PALETTE: 4.0,
    Measure.RULES_KEPT: 1.8,
    Measure.REPLIES: 1.2,
    Measure.POINTS: 0.3,
}
"""Roughly the points of game chance that one more of each is worth, or for unseen cards and hands, all.

They only pick the sentence and the theme. No figure that a player sees comes from them.
"""
_FOR_THE_SCORE = (Measure.POINTS, Measure.PALETTE)
_LEAST_EDGE = 0.4  # A smaller lead on a measure would be true, but hardly the reason.
_LEAST_GAP_IN_ROUND_CHANCE = 0.02

_THEMES = {
    Measure.THREATS: Theme.WEAK_LEAD,
    Measure.KNOCKOUTS: Theme.WAY_OUT,
    Measure.HANDS: Theme.COUNTING,
    Measure.CARDS_LEFT: Theme.SPENDING,
    Measure.PALETTE: Theme.BUILDING,
    Measure.RULES_KEPT: Theme.WAY_OUT,
    Measure.REPLIES: Theme.NO_REPLY,
    Measure.POINTS: Theme.POINTS,
}


class Diagnosis(NamedTuple):
    """Why a turn is worse than the best one."""

    theme: Theme | None
    """None if no theme is true of it."""
    reason: Reason


def certainty(view: View, option: Option, names: Sequence[Text]) -> Certain | None:
    """The counting behind a turn that is certain, unless the rival has no card left to count."""
    count = count_hands(view) if option.certain else None
    return Certain(count, names[count.seat]) if count and count.hand_size else None


def reason_for_best(view: View, options: Sequence[Option], names: Sequence[Text]) -> Iterator[Reason | None]:
    """A job that finds the reason for the first turn of an analysis."""
    best = options[0]
    ended = turn_after(view, best.moves)
    if reason := _obvious_reason(view, options, names):
        yield reason
        return
    others = [option for option in options if option.moves[:-1] != best.moves[:-1] and not option.gives_up]
    if others:
        ours = yield from result_of(count_prospects(view, ended))
        # The runner-up is often a near twin, so go on to turns that are more clearly worse.
        for other in dict.fromkeys((others[0], others[len(others) // 2], others[-1])):
            other_end = turn_after(view, other.moves)
            if other_end.blind:
                continue
            theirs = yield from result_of(count_prospects(view, other_end))
            if measure := _widest_edge(view, ours, theirs):
                yield Counted(measure, ours[measure], out_of(view, measure), names[turn_order(view)[1]])
                return
            if view.hand and (highest := max(view.hand)) in ended.hand - other_end.hand:
                yield KeepsHighest(highest)
                return
    yield Leads(ended.rule, ended.palette, only_way=not others)


def diagnosing(
    view: View, options: Sequence[Option], played: Option, names: Sequence[Text]
) -> Iterator[Diagnosis | None]:
    """A job that finds why the turn that was played is worse than the first of an analysis."""
    best = options[0]
    ended, played_end = turn_after(view, best.moves), turn_after(view, played.moves)
    obvious = _obvious_reason(view, options, names)
    if best.gives_up and obvious:
        yield Diagnosis(Theme.FOLDING_LATE, obvious)
    elif played.gives_up:
        yield Diagnosis(Theme.FOLDING_EARLY, obvious or NeedlessExit(best.round_chance))
    elif ended.blind and obvious and not _draws(view, played_end):
        yield Diagnosis(Theme.DRAWING, obvious)
    elif isinstance(obvious, Certain) and played.round_chance < 1 and len(view.unseen) <= FEW_UNSEEN:
        yield Diagnosis(Theme.COUNTING, obvious)
    elif ended.winning and played_end.winning:
        yield from _counted_diagnosis(view, best, played, names)
    else:  # One of them hangs on a card that a 3 has yet to draw, so there is nothing to count.
        yield Diagnosis(None, obvious or _better_odds(best, played))


def _counted_diagnosis(
    view: View, best: Option, played: Option, names: Sequence[Text]
) -> Iterator[Diagnosis | None]:
    """The diagnosis of a turn that stays in, as the best one does. A turn that stops at a 3 ends there."""
    ended, played_end = turn_after(view, best.moves), turn_after(view, played.moves)
    ours = yield from result_of(count_prospects(view, ended))
    theirs = yield from result_of(count_prospects(view, played_end))
    if best.round_chance <= played.round_chance:  # Then it can only be better for what it scores.
        measure = _widest_edge(view, ours, theirs, among=_FOR_THE_SCORE)
    else:
        measure = _widest_edge(view, ours, theirs)
    if not measure:
        yield Diagnosis(None, _better_odds(best, played))
        return
    theme = _THEMES[measure]
    if measure in (Measure.THREATS, Measure.KNOCKOUTS) and len(view.unseen) <= FEW_UNSEEN:
        theme = Theme.COUNTING
    elif measure is Measure.CARDS_LEFT and len(view.hand - ended.hand) >= len(view.hand - played_end.hand):
        theme = Theme.DRAWING
    rival = names[turn_order(view)[1]]
    yield Diagnosis(theme, Counted(measure, ours[measure], out_of(view, measure), rival, theirs[measure]))


def _obvious_reason(view: View, options: Sequence[Option], names: Sequence[Text]) -> Reason | None:
    """The reason for a best turn that needs no comparing: it goes out, stops at a 3, or takes the round."""
    rivals, ended = turn_order(view)[1:], turn_after(view, options[0].moves)
    if options[0].gives_up:
        staying = [option.round_chance for option in options if not option.gives_up]
        if not staying:
            return NoWayOut()
        points = points_of(ended, rivals[0]).number
        holds_down = view.rules.scoring and len(rivals) == 1 and view.scores[rivals[0]] + points < view.target
        return BetterOut(max(staying), names[rivals[0]], points if holds_down else None)
    if ended.blind:
        if ended.winning or any(ended.wins_under(card.colour) for card in ended.hand):
            return SafeDraw()
        winning = frozenset(card for card in view.unseen if ended.wins_under(card.colour))
        return HopefulDraw(winning, len(view.unseen))
    if not any(view.hand_sizes[seat] for seat in rivals):
        return WinsRound(points_of(ended, view.seat).number if view.rules.scoring else None)
    return certainty(view, options[0], names)


def _widest_edge(
    view: View, ours: Prospects, theirs: Prospects, among: Iterable[Measure] = Measure
) -> Measure | None:
    """The measure on which one turn is furthest ahead of another, if it is clearly ahead on any."""
    edges = {
        measure: _WORTH[measure] * (ours[measure].number - theirs[measure].number) / out_of(view, measure)
        for measure in ours
        if measure in theirs
    }
    if ours.get(Measure.KNOCKOUTS) == ours.get(Measure.THREATS):  # The hand answers nothing: no way out.
        edges.pop(Measure.KNOCKOUTS, None)
    # A card played is worth about as much as one kept, so a gain in one at the other's cost is smaller.
    hand, palette = edges[Measure.CARDS_LEFT], edges[Measure.PALETTE]
    edges[Measure.CARDS_LEFT], edges[Measure.PALETTE] = hand + min(palette, 0) / 2, palette + min(hand, 0) / 2
    widest = max((measure for measure in among if measure in edges), key=edges.__getitem__)
    return widest if edges[widest] >= _LEAST_EDGE else None


def _draws(view: View, ended: Turn) -> bool:
    return ended.blind or ended.moves[-1] == DRAW or bool(ended.hand - view.hand)


def _better_odds(best: Option, played: Option) -> BetterOdds:
    if best.round_chance - played.round_chance >= _LEAST_GAP_IN_ROUND_CHANCE:
        return BetterOdds(whole_game=False, best=best.round_chance, played=played.round_chance)
    return BetterOdds(whole_game=True, best=best.game_chance, played=played.game_chance)
