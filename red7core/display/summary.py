"""How a round or the game ended. The more it mattered, the more of the screen it takes."""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from ..cards import Card, highest_first
from ..events import RoundWon
from ..language.lines import GIVING_UP
from ..language.log import game_result, reason_for_giving_up
from ..language.words import COLOUR_NAMES, holding, points
from ..message import Text, _, pgettext
from ..play.situation import Phase, Situation
from ..view import View
from .portraits import Mood, Portrait
from .race import BIG_ROUND, Runner, comes_within_reach, takes_the_lead
from .scene import ShownSeat
from .talk import gave_up_on_purpose, latest_remark

_HUGE_ROUND = 24
_TURNING_POINT = 6
"""Taking the lead, or reaching match point, makes a round feel as large as so many more points would."""


class Payoff(IntEnum):
    """How much a round's end makes of itself."""

    PLAIN = 0
    """It takes the hand's place, and leaves the table in view."""
    BIG = 1
    HUGE = 2


class Standing(NamedTuple):
    """A line of the scores."""

    seat: int
    portrait: Portrait
    mood: Mood
    runner: Runner
    news: Text


class Summary(NamedTuple):
    """What the table shows at a round's end."""

    title: Text
    triumph: bool
    """A person at this device won."""
    text: Text = ""
    cards: tuple[Card, ...] = ()
    """Those that won the round. There are none if the game was resigned in the middle of one."""
    points: int = 0
    speaker: Portrait | None = None
    words: Text = ""
    """An opponent's remark, or why it gave up on purpose."""
    payoff: Payoff = Payoff.PLAIN
    cheer: Text = ""
    """A few large words over a big round."""
    standings: tuple[Standing, ...] = ()
    """From first place down. Only a summary that covers the table has them."""


def summarise(now: Situation, seats: Sequence[ShownSeat], *, with_talk: bool = True) -> Summary | None:
    """The summary that a match is showing, if any."""
    if now.phase not in (Phase.ROUND_OVER, Phase.GAME_OVER):
        return None
    view, roster = now.view, now.roster
    won = next((event for event in view.events[-2:] if isinstance(event, RoundWon)), None)
    triumph = any(seat in now.people for seat in view.winners or ([won.seat] if won else []))
    if not won:
        return Summary(game_result(view, roster), triumph)
    if view.winners:
        title = game_result(view, roster)
    elif won.seat == roster.you:
        title = _("You win round {number}.", number=view.round)
    else:
        title = _("{name} wins round {number}.", name=roster.name(won.seat), number=view.round)
    scoring, cards = view.rules.scoring, tuple(highest_first(won.cards))
    summary = Summary(title, triumph, _reckoning(won, scoring=scoring), cards, won.points if scoring else 0)
    if payoff := _payoff(won, view):
        standings = _standings(won, view, seats)
        summary = summary._replace(
            payoff=payoff, cheer=_cheer(won, view, triumph=triumph), standings=standings
        )
    faces = {seat.number: seat.portrait for seat in seats}
    if (seat := gave_up_on_purpose(now)) is not None:
        reason = reason_for_giving_up(seat, roster, view.events[-2:] if view.winners else [won]) or GIVING_UP
        return summary._replace(speaker=faces[seat], words=reason)
    remark = latest_remark(now) if with_talk else None
    return summary._replace(speaker=faces[remark.seat], words=remark.words) if remark else summary


def _payoff(won: RoundWon, view: View) -> Payoff:
    if not view.rules.scoring:
        return Payoff.PLAIN  # The last table says more than a race of one round.
    turning_points = takes_the_lead(won) + comes_within_reach(won, view.target)
    weight = won.points + turning_points * _TURNING_POINT
    if view.winners or weight >= _HUGE_ROUND:
        return Payoff.HUGE
    return Payoff.BIG if weight >= BIG_ROUND else Payoff.PLAIN


def _cheer(won: RoundWon, view: View, *, triumph: bool) -> Text:
    if view.winners:
        return _("Victory!") if triumph else _("That's the game")
    if won.points >= _HUGE_ROUND:
        return _("What a round!") if triumph else _("A heavy blow")
    if won.points >= BIG_ROUND:
        return _("A big one!") if triumph else _("That one hurts")
    if takes_the_lead(won):
        return _("Into the lead!") if triumph else _("The lead changes")
    return _("Match point!") if triumph else _("Match point")


def _standings(won: RoundWon, view: View, seats: Sequence[ShownSeat]) -> tuple[Standing, ...]:
    def news(seat: ShownSeat, runner: Runner) -> Text:
        if view.winners:
            return pgettext("after a name", "wins") if seat.number in view.winners else ""
        if seat.number == won.seat and takes_the_lead(won) and not runner.within_reach:
            return pgettext("after a name", "takes the lead")
        return runner.warning

    lines = [
        Standing(seat.number, seat.portrait, seat.mood, seat.runner, news(seat, seat.runner))
        for seat in seats
        if seat.runner
    ]
    return tuple(sorted(lines, key=lambda line: (-line.runner.score, line.seat)))


def _reckoning(won: RoundWon, *, scoring: bool) -> Text:
    facts = {"rule": COLOUR_NAMES[won.rule], "holding": holding(won.rule, won.cards)}
    if not scoring:
        return _("Under {rule}, {holding}.", **facts)
    if len(won.cards) == 1:
        return _("Under {rule}, {holding}: {points}.", **facts, points=points(won.points))
    terms = " + ".join(str(card.number) for card in highest_first(won.cards))
    return _("Under {rule}, {holding}: {sum} = {points}.", **facts, sum=terms, points=points(won.points))
