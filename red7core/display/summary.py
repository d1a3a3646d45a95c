"""The story of a match: the log as it grows, and the summary of a round or a game."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ..cards import Card, highest_first
from ..events import Event, GameEnded, RoundBegan, RoundWon, TurnEnded
from ..game import Game
from ..language.log import Entry, game_result, write_log
from ..language.words import holding, plural
from ..play.match import Match, RoundEnd
from ..rules import target


class Journal:
    """Hands out each line of the log once."""

    def __init__(self) -> None:
        self._told: tuple[Event, ...] = ()

    def catch_up(self, game: Game, round_end: RoundEnd | None, you: int | None) -> tuple[bool, list[Entry]]:
        """The lines not yet told, and whether they replace the log, as at the start or after an undo."""
        # The next deal is not told while the last round's end is still on show.
        closers = (RoundWon, GameEnded) if round_end else (TurnEnded, RoundBegan, GameEnded)
        stop = next(i for i in range(len(game.events), 0, -1) if isinstance(game.events[i - 1], closers))
        events, start = game.events[:stop], len(self._told)
        afresh = not start or events[:start] != self._told
        self._told = events
        return afresh, list(write_log(replace(game, events=events), you, 0 if afresh else start))


@dataclass(frozen=True, slots=True)
class Summary:
    """How a round or the game ended."""

    title: str
    cards: list[Card]
    text: str
    scores: list[tuple[str, int, float]]
    """Each seat's name, score and share of the target."""
    triumph: bool
    """A person won."""


def summarise(match: Match) -> Summary | None:
    """The summary that a match is showing, if any."""
    game, rules = match.game, match.game.setup.rules
    goal = target(len(game.names))
    scores = [(name, n, min(n / goal, 1)) for name, n in zip(game.names, game.table.scores, strict=True)]
    scores = scores if rules.scoring else []
    if not match.round_end:
        return Summary(game_result(game, match.you), [], "", scores, triumph=False) if game.winners else None

    won = match.round_end.won
    cards = highest_first(won.cards)
    winner = "You win" if won.seat == match.you else f"{game.names[won.seat]} wins"
    text = f"Under {won.rule}, {holding(won.rule, won.cards)}"
    if rules.scoring:
        terms = f"{' + '.join(str(card.number) for card in cards)} = " if len(cards) > 1 else ""
        text += f": {terms}{plural(won.points, 'point')}"
    if not game.winners:
        title = f"{winner} round {match.round_end.last.table.round}."
        return Summary(title, cards, f"{text}.", scores, triumph=won.seat in match.people)
    triumph = any(seat in match.people for seat in game.winners)
    last_round = f"{winner} the last round. " if won.seat not in game.winners else ""
    return Summary(game_result(game, match.you), cards, f"{last_round}{text}.", scores, triumph)
