"""The words for ratings, stars and the daily deal."""

from ..message import Message, Text, _, ngettext, pgettext
from .players import OPPONENT_NAMES

PRACTICE = pgettext("a game that earns no rating", "Practice")
NOT_COUNTED = pgettext("a game that somebody else played a part of", "Not counted")
RATING = pgettext("the player's Elo rating", "Rating")
SCORE_TO_BEAT = _("Score to beat")
YOUR_SCORE = _("Your score")

ABOUT_RULES = {
    "standard": _("Rounds for points; the deck carries over."),
    "quick": _("One round, no points: the last player in wins."),
    "advanced": _("High discards draw; scored cards leave the game."),
    "actions": _("Advanced, and every odd card has an action."),
}


def signed(number: int) -> str:
    """A change or a lead, always with its sign."""
    return f"{'+' if number > 0 else '−' if number else '±'}{abs(number)}"


def record_against(wins: int, games: int) -> Text:
    """The player's record against an opponent, or nothing if they have not met."""
    return (
        ngettext("Won {wins} of {count} game", "Won {wins} of {count} games", games, wins=wins)
        if games
        else ""
    )


def star_won(opponent: str, rules: str) -> Message:
    """What a star was won for."""
    name = OPPONENT_NAMES[opponent]
    if rules == "standard":
        return _("You beat {name}", name=name)
    if rules == "advanced":
        return _("You beat {name} with the advanced rules", name=name)
    return _("You beat {name} with actions", name=name)


def daily_boast(day: Text, opponent: str, score: int) -> Message:
    """The text that goes with a link to a daily deal that the player has finished."""
    return _(
        "Red7 daily deal, {day}: I scored {score} against {name}. Can you beat that?",
        day=day,
        score=signed(score),
        name=OPPONENT_NAMES[opponent],
    )
