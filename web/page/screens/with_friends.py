"""What the table and the end screen of a game between devices share."""

from red7core.online.table import OnlineTable

from ..actions import action
from ..app import Screen
from ..online.reactions import Reactions
from ..online.service import Service


class WithFriends(Screen):
    """While it is on show, a screen hears of its table's changes, and offers the reactions."""

    def sit_at(self, service: Service, table: OnlineTable) -> None:
        """Say which table this is. A subclass does so as it is made."""
        self._service, self._table = service, table
        self._reactions = Reactions(self.app, table)

    def enter(self) -> None:
        self._service.watcher = self.table_changed
        self._reactions.offer(on=True)
        super().enter()

    def leave(self) -> None:
        self._service.watcher = None
        self._reactions.offer(on=False)
        super().leave()

    def table_changed(self) -> None:
        """Follow up whatever has arrived from the other devices."""

    @action("react")
    def on_react(self, name: str) -> None:
        self._reactions.send(name)
