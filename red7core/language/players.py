"""What the players are called on the screen.

A record keeps the names that the game itself gave, such as `You` or `Fox`, in English. They are translated
here. A name that somebody typed, or gave to their own bot, is shown as it is.
"""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, NamedTuple

from ..message import Text, _, pgettext
from ..opponents import OWN_BOT

if TYPE_CHECKING:
    from ..setup import Player

OPPONENT_NAMES = {
    "moth": pgettext("an opponent", "Moth"),
    "owl": pgettext("an opponent", "Owl"),
    "otter": pgettext("an opponent", "Otter"),
    "frog": pgettext("an opponent", "Frog"),
    "bee": pgettext("an opponent", "Bee"),
    "fox": pgettext("an opponent", "Fox"),
    "cardinal": pgettext("an opponent", "Cardinal"),
}
YOU = pgettext("the player's own name", "You")

_NUMBERED = re.compile(r"(.*?)(?: (\d))?", re.ASCII)


class Roster(NamedTuple):
    """Who sits at a table, and which of them is reading."""

    players: tuple[Player, ...]
    you: int | None = None
    """The seat to call "you". None where several people share the screen, or the reader only watches."""

    @property
    def names(self) -> tuple[str, ...]:
        """Every seat's name, in the reader's language."""
        return tuple(str(self.name(seat)) for seat in range(len(self.players)))

    def name(self, seat: int) -> Text:
        """One seat's name."""
        player = self.players[seat]
        if player.level == OWN_BOT:
            return player.name
        match = _NUMBERED.fullmatch(player.name)
        assert match
        word, number = match.groups()
        if player.level and (animal := OPPONENT_NAMES.get(word.lower())):
            return _("{name} {number}", name=animal, number=number) if number else animal
        if player.name == "You" and seat == self.you:
            return YOU
        if player.name == "You" or (word == "Player" and number):
            return _("Player {number}", number=number or seat + 1)
        return player.name
