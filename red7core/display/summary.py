"""How a round or the game ended."""

from __future__ import annotations

from typing import NamedTuple

from ..cards import Card, highest_first
from ..events import RoundWon
from ..language.lines import GIVING_UP
from ..language.log import game_result, reason_for_giving_up
from ..language.words import COLOUR_NAMES, holding, points
from ..message import Text, _
from ..play.situation import Phase, Situation
from .portraits import Portrait, portraits
from .talk import gave_up_on_purpose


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
    """The opponent that ended the round by giving up on purpose."""
    reason: Text = ""


def summarise(now: Situation) -> Summary | None:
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
    scoring = view.rules.scoring
    cards = tuple(highest_first(won.cards))
    summary = Summary(title, triumph, _reckoning(won, scoring=scoring), cards, won.points if scoring else 0)
    if (seat := gave_up_on_purpose(now)) is None:
        return summary
    reason = reason_for_giving_up(seat, roster, view.events[-2:] if view.winners else [won]) or GIVING_UP
    return summary._replace(speaker=portraits(roster)[seat], reason=reason)


def _reckoning(won: RoundWon, *, scoring: bool) -> Text:
    facts = {"rule": COLOUR_NAMES[won.rule], "holding": holding(won.rule, won.cards)}
    if not scoring:
        return _("Under {rule}, {holding}.", **facts)
    if len(won.cards) == 1:
        return _("Under {rule}, {holding}: {points}.", **facts, points=points(won.points))
    terms = " + ".join(str(card.number) for card in highest_first(won.cards))
    return _("Under {rule}, {holding}: {sum} = {points}.", **facts, sum=terms, points=points(won.points))
