"""A table's pages: signed and saved before they are sent, and checked before they are believed.

A device adds its facts to its latest page and signs that again, so relays keep few events, and the
newest of each holds all that came before. It also keeps the other seats' pages, to refill a relay.

Anyone can write under a table's public topic, so a device asks relays for the authors that it knows. To be
known before the seats are fixed, it *knocks*: it names its key in an event that is signed by the *door*, a
key that only the invitation gives.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from ..errors import NewerVersionError, Red7Error
from ..storage.kinds import PAGES
from ..storage.pages import Page, merge_pages
from ..storage.store import Store
from ..storage.tickets import Ticket
from .envelopes import Envelopes
from .facts import (
    PAGE_LIMIT,
    CardKey,
    Face,
    Fact,
    Joined,
    Left,
    Opened,
    Reacted,
    read_page,
    write_fact,
    write_page,
)
from .ledger import Ledger
from .nostr import LIFETIME, Ciphers, Event, key_in

_MOST_PAGES = 200
_MOST_CALLERS = 64
"""The keys with the invitation and no seat that are heard at all."""
_MOST_FROM_A_CALLER = 4
"""Both in pages, and in facts on each."""
_NEARLY_FULL = 1800
_MOST_DROPPED = 4 * PAGE_LIMIT
_CLOCK_SLACK = 300
"""The seconds by which a page's date may differ from the clock before one of them counts as wrong."""
_EMPTY = write_page(())


class Mailbox:
    """The pages of one table on one device."""

    def __init__(self, ticket: Ticket, store: Store, ciphers: Ciphers) -> None:
        self._store, self._envelopes = store, Envelopes(ticket, ciphers)
        self._topic, self._own = ticket.topic, f"{ticket.topic}:{ticket.device}:"
        self.key = self._envelopes.key
        self.ledger = Ledger()
        self.garbled: set[str] = set()
        """The players who have signed something unreadable."""
        self.seats_fixed = False
        self.kept: dict[str, Page] = {}
        """By event id: the pages that are saved, and that every relay should hold."""
        self.urgent: set[str] = set()
        """The ids of the pages with news that was made in this tab, or before it opened."""
        self.paused = False
        """More is about to be said, which can go out in the same event."""
        self._pages: defaultdict[str, dict[str, Page]] = defaultdict(dict)
        """By author and address."""
        self._players = {self.key}
        self._knows_host = False
        self._newer: set[str] = set()
        self._wanted: Callable[[Fact], bool] | None = None
        self.reload()
        self.urgent = {page.event_id for page in self.unsent()}

    # Who is heard

    def admit(self, players: Iterable[str], *, only: bool = False) -> None:
        """Keep these keys' pages from now on. With `only`, the seats are fixed and nobody else is heard."""
        newcomers = set(players) - self._players
        self._players |= newcomers
        self._knows_host = True
        for page in [page for key in sorted(newcomers) for page in self._pages[key].values()]:
            self._put(page)
        if only and not self.seats_fixed:
            self.seats_fixed = True
            for key in self._pages.keys() - self._players:
                for page in self._pages.pop(key).values():
                    self._discard(page)

    def authors(self) -> list[set[str]]:
        """The keys to ask relays for, in groups that cannot crowd each other out. The players come first."""
        if self.seats_fixed:
            return [set(self._players)]
        door = self._envelopes.door
        callers = {key_in(address) for address in self._pages[door]} - {""}
        return [self._players | {door}, callers - self._players]

    @property
    def newer(self) -> set[str]:
        """The players who write a later version of the protocol. Until the host is known, anyone counts."""
        return self._newer & self._players if self._knows_host else self._newer

    @property
    def last_active(self) -> int:
        """When any player last spoke, by their own clock."""
        return max((page.time for page in self.kept.values()), default=0)

    # What comes in

    def reload(self) -> None:
        """Take in what is stored, which another tab may have added to."""
        for name in self._stored_names():
            page = PAGES.load(self._store, name)
            if page and page != self._pages[page.author].get(page.address):
                with suppress(Red7Error):
                    self._take(page)

    def receive(self, event: Event) -> bool:
        """Take in an event from a relay. Returns whether it changed anything."""
        held = self._pages.get(event.author, {}).get(event.address)
        if (held and held.event_id == event.id) or not (held or self._has_room(event.author)):
            return False
        knock = event.author == self._envelopes.door
        if key_in(event.address) and not knock:  # Release 1.0.0 sealed such a page for one reader.
            return False
        try:
            page = self._envelopes.open(event)  # Before the signature, since this sheds junk more cheaply.
            if not self._envelopes.is_signed(event):
                return False
            if not (knock or event.author in self._players or _about_seats(_facts_on(page))):
                return False
            self._take(page)
        except NewerVersionError:
            self._newer.add(event.author)
        except Red7Error:
            if event.author not in self._players or not self._envelopes.is_signed(event):
                return False
            self.garbled.add(event.author)
        return True

    # What goes out

    def say(self, facts: Iterable[Fact], now: float) -> None:
        """Add facts to this device's pages. A reaction alone is not worth hurrying for."""
        news = [fact for fact in facts if not self.ledger.holds(self.key, fact)]
        urgent = not all(isinstance(fact, Reacted) for fact in news)
        self._write([write_fact(fact) for fact in news], now, urgent=urgent)

    def event(self, page: Page) -> Event:
        """A page as it travels."""
        return self._envelopes.event(page)

    def unsent(self) -> list[Page]:
        """The pages with news that the relays have yet to confirm."""
        return [page for page in self._pages[self.key].values() if page.unsent]

    def undelivered(self) -> list[Page]:
        """All that this device has signed and the relays have yet to confirm, news or not."""
        return [page for page in self._signable() if page.delivered < page.time or page.unsent]

    def confirm(self, page: Page) -> None:
        """Note that the relays have a page."""
        self._take(replace(page, unsent=False, delivered=page.time))

    def renew(self, now: float) -> None:
        """Knock, say again what an overwritten page has lost, and sign afresh what has a bad date."""
        door, knock = self._envelopes.door, f"{self._own}{self.key}:0"
        if self._pages[self.key] and not self.seats_fixed and knock not in self._pages[door]:
            self._sign(door, knock, _EMPTY, now, urgent=False)
        own = [page for page in self._pages[self.key].values() if page.text.startswith(_EMPTY)]
        if lost := {line for page in own if page.address.startswith(self._own) for line in page.dropped}:
            self._write(sorted(lost.difference(*(page.lines for page in own))), now, urgent=True)
        for page in self._signable():
            due = max(now, page.delivered + 1)
            misdated = page.delivered < page.time and abs(page.time - due) > _CLOCK_SLACK
            if misdated or now - page.time > LIFETIME / 2:
                self._sign(page.author, page.address, page.text, now, urgent=False)

    # What is stored

    def shrink(self, wanted: Callable[[Fact], bool]) -> None:
        """From now on, store and pass on only the pages that have a wanted fact."""
        first_time, self._wanted = not self._wanted, wanted
        for page in list(self.kept.values()) if first_time else ():
            self._put(page)

    def erase(self) -> None:
        """Remove every page from the storage."""
        for name in self._stored_names():
            PAGES.remove(self._store, name)

    def _stored_names(self) -> list[str]:
        return [key.removeprefix(PAGES.prefix) for key in self._store.keys(PAGES.prefix + self._topic)]

    def _has_room(self, author: str) -> bool:
        count = len(self._pages.get(author, ()))
        if author in self._players:
            return count < _MOST_PAGES
        if self.seats_fixed:
            return False
        if author == self._envelopes.door:
            return count < _MOST_CALLERS
        return count < _MOST_FROM_A_CALLER and (count > 0 or len(self._pages) < _MOST_CALLERS)

    def _signable(self) -> list[Page]:
        """The kept pages that this device has the key for. Some may be from the seat's other device."""
        signers = (self.key, self._envelopes.door)
        return [page for key in signers for page in self._pages[key].values() if page.event_id in self.kept]

    def _write(self, lines: Sequence[str], now: float, *, urgent: bool) -> None:
        """Put lines on as few events as will hold them."""
        if not lines:
            return
        start, mine = f"{self._own}:", self._pages[self.key]
        count = max((int(at.removeprefix(start)) + 1 for at in mine if at.startswith(start)), default=0)
        last = mine.get(f"{start}{count - 1}")
        texts = _packed(lines, _EMPTY)
        # A page that is dated ahead could only be replaced by one that is dated further ahead.
        if last and last.text.startswith(_EMPTY + "\n") and last.delivered < now + _CLOCK_SLACK:
            continued = _packed(lines, last.text)
            # On a page that is nearly full, a turn would be parted from the duties that follow it.
            if len(continued) <= len(texts) and (last.unsent or len(last.text) < _NEARLY_FULL):
                texts, count = continued, count - 1
        for number, text in enumerate(texts, count):
            self._sign(self.key, f"{start}{number}", text, now, urgent=urgent)

    def _sign(self, author: str, address: str, text: str, now: float, *, urgent: bool) -> None:
        held = self._pages[author].get(address)
        if not held:
            page = replace(self._envelopes.sign(author, address, int(now), text), unsent=urgent)
        else:
            # A relay may drop the later of a tie, but a wrong date that no relay took can be undone.
            after = held.time if held.time < now + _CLOCK_SLACK else held.delivered
            time, content = max(int(now), after + 1), held.content if text == held.text else ""
            page = self._envelopes.sign(author, address, time, text, content)
            dropped = tuple(line for line in held.dropped if line not in page.lines)
            page = replace(page, dropped=dropped, unsent=urgent or held.unsent, delivered=held.delivered)
            if time < held.time:
                PAGES.remove(self._store, page.name)
        if page.unsent:
            self.urgent.add(page.event_id)
        self._put(page)

    def _take(self, page: Page) -> None:
        """Merge a page with the one that is held at its address."""
        _facts_on(page)
        if held := self._pages[page.author].get(page.address):
            page = merge_pages(held, page)
        if page.author != self.key and sum(map(len, page.dropped)) > _MOST_DROPPED:
            raise Red7Error("A page has been rewritten again and again.")
        if page != held:
            self._put(page)

    def _put(self, page: Page) -> None:
        """Hold a page, tell the ledger its facts, and save it if it is one to keep."""
        facts, held = _facts_on(page), self._pages[page.author].get(page.address)
        self._pages[page.author][page.address] = page
        if page.author in self._players:
            keep = page.unsent or not self._wanted or any(map(self._wanted, facts))
        else:
            keep = page.author == self._envelopes.door and page.address.startswith(self._own)
            facts = _about_seats(facts)
        for fact in facts:
            self.ledger.add(page.author, fact)
        was_kept = held and self.kept.pop(held.event_id, None)
        if held and not (page.unsent and page.event_id == held.event_id):
            self.urgent.discard(held.event_id)
        if keep:
            self.kept[page.event_id] = page
            PAGES.save(self._store, page.name, page)
        elif was_kept:
            self._discard(page)

    def _discard(self, page: Page) -> None:
        self.kept.pop(page.event_id, None)
        PAGES.remove(self._store, page.name)


def _facts_on(page: Page) -> list[Fact]:
    """Raises NewerVersionError, or Red7Error if any line is malformed."""
    title = page.text.partition("\n")[0]
    return [fact for line in page.dropped for fact in read_page(f"{title}\n{line}")] + read_page(page.text)


def _about_seats(facts: list[Fact]) -> list[Fact]:
    """All that somebody with no seat is heard to say."""
    wanted: list[Fact] = [fact for fact in facts if isinstance(fact, Opened | Joined | CardKey | Face | Left)]
    return wanted[:_MOST_FROM_A_CALLER]


def _packed(lines: Iterable[str], first: str) -> list[str]:
    """The texts of pages, with each line on the first that has room for it."""
    texts = [first]
    for line in lines:
        room = PAGE_LIMIT - len(line.encode()) - 1
        place = next((n for n, text in enumerate(texts) if len(text.encode()) <= room), len(texts))
        if place == len(texts):
            texts.append(_EMPTY)
        texts[place] += f"\n{line}"
    return texts
