"""Seats a user's bot. A record keeps only its name."""

from dataclasses import replace
from pathlib import PurePosixPath

from ..opponents import OWN_BOT
from ..setup import LONGEST_NAME, Player


def name_at_table(bot: str) -> str:
    """What `file.py:name` or `module:name` is called: by its file, if its own name says nothing."""
    source, _, name = bot.rpartition(":")
    if name.lower() in ("choose", "bot"):
        name = PurePosixPath(source).stem if source.endswith(".py") else source.partition(".")[0]
    return name[: LONGEST_NAME - 2].strip() or "Bot"


def named(players: tuple[Player, ...], bot: str) -> tuple[Player, ...]:
    """The same players, with a user's bot named in its seats, and numbered where the name is taken."""
    seated = list(players)
    for seat, player in enumerate(players):
        if player.level == OWN_BOT:
            name = name_at_table(bot)
            taken = any(other.name.casefold() == name.casefold() for other in seated if other is not player)
            seated[seat] = replace(player, name=f"{name} {seat + 1}" if taken else name)
    return tuple(seated)
