"""The few fixed things that friends can say to each other."""

from time import monotonic

from red7core.display.friends import REACTIONS
from red7core.language.players import Roster
from red7core.message import Text, _
from red7core.online.facts import Reaction
from red7core.online.table import OnlineTable

from ..app import App
from ..dom import button, by_id, show
from ..router import close_dialog

_PAUSE = 2
"""The seconds between a player's reactions. Relays limit how often anyone may write."""


class Reactions:
    """Sends the player's reactions, and hands out each that arrives once."""

    def __init__(self, app: App, table: OnlineTable) -> None:
        self._app, self._table = app, table
        self._heard = len(table.ledger.entries)
        self._sent_at = -float(_PAUSE)

    def offer(self, *, on: bool) -> None:
        """Show or hide the button in the bar."""
        show("react", on)
        if on:
            choices = (button(words, "react", reaction) for reaction, words in REACTIONS.items())
            by_id("reaction-choices").replaceChildren(*choices)

    def send(self, name: str) -> None:
        """Send the reaction that a button names."""
        close_dialog()
        if monotonic() - self._sent_at > _PAUSE:
            self._sent_at = monotonic()
            self._table.react(Reaction(name))

    def news(self) -> list[tuple[int, Text, Text]]:
        """Each seat's latest new reaction: the seat, its words, and those words with the speaker's name."""
        table = self._table
        latest, self._heard = dict(table.reactions(self._heard)), len(table.ledger.entries)
        assert table.company
        roster = Roster(table.company.players)
        return [
            (seat, REACTIONS[said], _("{name}: {words}", name=roster.name(seat), words=REACTIONS[said]))
            for seat, said in latest.items()
            if seat == table.seat or self._app.preferences.settings.talk
        ]
