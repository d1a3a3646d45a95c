"""The daily deal's par: what each of the seven scores from the player's seat, on the same deal."""

from collections.abc import Iterator
from datetime import date

from ..bots import bot
from ..jobs import result_of
from ..play.seating import bot_seed, deal, seat_players
from ..rules import Rules
from .daily import daily_opponent, daily_seed
from .results import margin


def playing_for_par(day: date, stand_in: str) -> Iterator[int | None]:
    """A job that plays a day's deal with an opponent in the player's seat. Its result is the score."""
    levels = stand_in, daily_opponent(day)
    game = deal(Rules(), seat_players(levels), daily_seed(day))
    bots = [bot(level, bot_seed(game.setup, seat)) for seat, level in enumerate(levels)]
    while not game.winners:
        game = game.play_all((yield from result_of(bots[game.to_move].think(game.view(game.to_move)))))
    yield margin(game, 0)
