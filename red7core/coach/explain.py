"""Picks the reason for a best turn.

The search ranks turns but cannot say why. So the best turn and a worse one are measured in ways that a person
can check at the table, and the reason is the measure on which the best is furthest ahead.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..bots.analysis import Option
from ..bots.kernel.turns import turn_order
from ..jobs import result_of
from ..message import Text
from ..turn import Turn
from ..view import View
from .prospects import Prospects, count_prospects, points_of, turn_after
from .reasons import (
    BetterOdds,
    BetterOut,
    Counted,
    HopefulDraw,
    KeepsHighest,
    KeepsRules,
    Leads,
    Measure,
    NeedlessExit,
    NoWayOut,
    Reason,
    SafeDraw,
    WinsRound,
)

_LEAST_EDGE = 0.1  # A smaller lead on a measure would be true, but hardly the reason.
_LEAST_GAP_IN_ROUND_CHANCE = 0.02


def reason_for_best(view: View, options: Sequence[Option], names: Sequence[Text]) -> Iterator[Reason | None]:
    """A job that finds the reason for the first turn of an analysis."""
    best = options[0]
    ended = turn_after(view, best.moves)
    if reason := _obvious_reason(view, options, ended, names):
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
            if reason := _widest_edge(view, ours, theirs, names, was_played=False):
                yield reason
                return
    yield Leads(ended.rule, ended.palette, only_way=not others)


def reason_against(
    view: View, options: Sequence[Option], played: Option, names: Sequence[Text]
) -> Iterator[Reason | None]:
    """A job that finds why the first turn of an analysis is better than the one that was played."""
    best = options[0]
    ended, played_end = turn_after(view, best.moves), turn_after(view, played.moves)
    reason = _obvious_reason(view, options, ended, names)
    if not reason and played.gives_up:
        reason = NeedlessExit(best.round_chance)
    if not reason and not played_end.blind:
        ours = yield from result_of(count_prospects(view, ended))
        theirs = yield from result_of(count_prospects(view, played_end))
        reason = _widest_edge(view, ours, theirs, names, was_played=True)
    if reason:
        yield reason
    elif best.round_chance - played.round_chance >= _LEAST_GAP_IN_ROUND_CHANCE:
        yield BetterOdds(whole_game=False, best=best.round_chance, played=played.round_chance)
    else:
        yield BetterOdds(whole_game=True, best=best.game_chance, played=played.game_chance)


def _obvious_reason(
    view: View, options: Sequence[Option], ended: Turn, names: Sequence[Text]
) -> Reason | None:
    """The reason for a best turn that needs no comparing: it goes out, stops at a 3, or ends the round."""
    rivals = turn_order(view)[1:]
    if options[0].gives_up:
        staying = [option.round_chance for option in options if not option.gives_up]
        if not staying:
            return NoWayOut()
        points = points_of(ended, rivals[0])
        holds_down = view.rules.scoring and len(rivals) == 1 and view.scores[rivals[0]] + points < view.target
        return BetterOut(max(staying), names[rivals[0]], points if holds_down else None)
    if ended.blind:
        if ended.winning or any(ended.wins_under(card.colour) for card in ended.hand):
            return SafeDraw()
        return HopefulDraw(sum(ended.wins_under(card.colour) for card in view.unseen), len(view.unseen))
    if not any(view.hand_sizes[seat] for seat in rivals):
        return WinsRound(points_of(ended, view.seat) if view.rules.scoring else None)
    return None


def _widest_edge(
    view: View, ours: Prospects, theirs: Prospects, names: Sequence[Text], *, was_played: bool
) -> Reason | None:
    """The measure on which one turn is furthest ahead of another.

    Each weight is a guess at what one more of that measure is worth. It only picks the sentence.
    """
    rival, unseen = turn_order(view)[1], len(view.unseen)
    edges: dict[Reason, float] = {}

    def weigh(measure: Measure, count: int, other_count: int, weight: float) -> None:
        reason = Counted(measure, count, unseen, names[rival], other_count if was_played else None)
        edges[reason] = weight * (count - other_count)

    if unseen and view.hand_sizes[rival]:
        weigh(Measure.THREATS, ours.threats, theirs.threats, -2 / unseen)
        if ours.knockouts is not None and theirs.knockouts is not None and ours.threats > ours.knockouts:
            weigh(Measure.KNOCKOUTS, ours.knockouts, theirs.knockouts, -3 / unseen)
    weigh(Measure.CARDS_LEFT, ours.cards_left, theirs.cards_left, 0.6)
    weigh(Measure.RULES_LED, len(ours.rules_led), len(theirs.rules_led), 0.1)
    if view.rules.scoring:
        weigh(Measure.POINTS, ours.points, theirs.points, 0.03)
    edges[KeepsRules(ours.rules_kept)] = 0.2 * (len(ours.rules_kept) - len(theirs.rules_kept))
    if view.hand and (highest := max(view.hand)) in ours.hand - theirs.hand:
        edges[KeepsHighest(highest)] = 0.04 * highest.number
    widest = max(edges, key=edges.__getitem__)
    return widest if edges[widest] >= _LEAST_EDGE else None
