"""All of a device's relays together: when a page counts as sent, and why it has not been."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from ..storage.pages import Page
from .refusals import RelayRefusal
from .relay import Clocks, Relay, Socket, Subscriber

_ENOUGH = 2
"""So many relays must confirm a page, if so many will take it. Any one of them may forget."""


class RelayPool:
    """Keeps some tables in step with every relay."""

    def __init__(
        self,
        urls: Sequence[str],
        tables: Mapping[str, Subscriber],
        dial: Callable[[Relay], Socket],
        clocks: Clocks,
        changed: Callable[[], None],
    ) -> None:
        self._tables = tables
        self.relays = [Relay(url, tables, dial, clocks, changed) for url in urls]
        for relay in self.relays:
            relay.is_chosen_for = partial(self._is_chosen, relay)

    def tick(self) -> None:
        """Do whatever is due."""
        for relay in self.relays:
            relay.tick()

    def restart(self) -> None:
        """Connect afresh."""
        for relay in self.relays:
            relay.restart()

    def confirm(self, topic: str) -> None:
        """Tell a table's mailbox which of its pages have now been sent."""
        mailbox = self._tables[topic].mailbox
        for page in mailbox.undelivered():
            holders = sum(relay.holds(topic, page) for relay in self.relays)
            if holders >= _ENOUGH or (holders and not self._may_yet_arrive(topic, page)):
                mailbox.confirm(page)

    def connected(self, topic: str) -> bool:
        """Whether whatever is said at a table would be heard."""
        return any(relay.has_listed(topic) for relay in self.relays)

    def is_current(self, topic: str) -> bool:
        """Whether the device has all that some relay has about a table."""
        return any(relay.is_current(topic) for relay in self.relays)

    def searched(self, topic: str) -> bool:
        """Whether every relay that can be reached has been heard out, so that no more is to be found."""
        return self.connected(topic) and all(relay.is_current(topic) or relay.down for relay in self.relays)

    def refusal(self, topic: str) -> RelayRefusal | None:
        """What keeps the player's news from going out, or the table from being read, if relays have said."""
        if all(relay.down for relay in self.relays):
            refusals = [relay.shut for relay in self.relays]
        else:
            unsent = self._tables[topic].mailbox.unsent()
            stuck = [page for page in unsent if not self._may_yet_arrive(topic, page)]
            refusals = [relay.refusal_of(page) for page in stuck for relay in self.relays]
        return min(filter(None, refusals), key=lambda refusal: refusal.cause.value, default=None)

    def _is_chosen(self, relay: Relay, page: Page) -> bool:
        """Whether a relay is one of those that are enough for a page. Its id picks them as a die would."""
        willing = [each for each in self.relays if not each.down and not each.refusal_of(page)]
        return (
            relay not in willing or (willing.index(relay) + int(page.event_id, 16)) % len(willing) < _ENOUGH
        )

    def _may_yet_arrive(self, topic: str, page: Page) -> bool:
        """Whether some relay lacks a page, and has neither failed nor refused."""
        lacking = (relay for relay in self.relays if not relay.holds(topic, page))
        return any(not relay.down and not relay.refusal_of(page) for relay in lacking)
