"""How a round or the game ended."""

from __future__ import annotations

from dataclasses import dataclass

from ..cards import Card, highest_first
from ..events import RoundWon
from ..language.log import game_result
from ..language.words import COLOUR_NAMES, holding, points
from ..message import Text, _
from ..play.situation import Phase, Situation


@dataclass(frozen=True, slots=True)
class Summary:
    """What the panel at a round's end shows."""

    title: Text
    cards: list[Card]
    text: Text
    scores: list[tuple[str, int, float]]
    """Each seat's name, score and share of the target."""
    triumph: bool
    """A person at this device won."""
    won: RoundWon | None = None
    """None if the game was resigned in the middle of a round."""


def summarise(now: Situation) -> Summary | None:
    """The summary that a match is showing, if any."""
    if now.phase not in (Phase.ROUND_OVER, Phase.GAME_OVER):
        return None
    view, roster = now.view, now.roster
    shares = [(name, n, min(n / view.target, 1)) for name, n in zip(roster.names, view.scores, strict=True)]
    scores = shares if view.rules.scoring else []
    won = next((event for event in view.events[-2:] if isinstance(event, RoundWon)), None)
    triumph = any(seat in now.people for seat in view.winners or ([won.seat] if won else []))
    if view.winners or not won:
        title = game_result(view, roster)
    elif won.seat == roster.you:
        title = _("You win round {number}.", number=view.round)
    else:
        title = _("{name} wins round {number}.", name=roster.name(won.seat), number=view.round)
    cards = highest_first(won.cards) if won else []
    return Summary(
        title, cards, _reckoning(won, scoring=view.rules.scoring) if won else "", scores, triumph, won
    )


def _reckoning(won: RoundWon, *, scoring: bool) -> Text:
    facts = {
        "rule": COLOUR_NAMES[won.rule],
        "holding": holding(won.rule, won.cards),
        "points": points(won.points),
    }
    if not scoring:
        return _("Under {rule}, {holding}.", **facts)
    if len(won.cards) == 1:
        return _("Under {rule}, {holding}: {points}.", **facts)
    terms = " + ".join(str(card.number) for card in highest_first(won.cards))
    return _("Under {rule}, {holding}: {sum} = {points}.", **facts, sum=terms)
