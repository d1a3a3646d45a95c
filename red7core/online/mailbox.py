"""A table's pages: signed and saved before they are sent, and checked before they are believed.

A device adds its facts to its latest page and signs that again, so relays keep few events, and the
newest of each holds all that came before. It also keeps the other seats' pages, to refill a relay.
"""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from ..errors import NewerVersionError, Red7Error
from ..storage.formats import check_version, damaged, read_json
from ..storage.store import Store
from .facts import PAGE_LIMIT, Fact, digest, read_page, write_page
from .ledger import Ledger
from .nostr import LIFETIME, Ciphers, Event, template
from .ticket import Ticket

_PAGES = "red7.page."
_VERSION = 1
_FULL = 1800
"""The bytes at which a new page is begun. The rest is room for what another tab adds at the same moment."""
_MOST_PAGES = 64
_MOST_STRANGERS = 32


@dataclass(frozen=True, slots=True)
class Page:
    """The newest event at one address, and every fact that has been there."""

    event: Event
    facts: tuple[Fact, ...]
    """Empty if the page is sealed for someone else."""

    @classmethod
    def parse(cls, text: str) -> Page:
        """Read what `dumps` wrote."""
        data = check_version(read_json(text), _VERSION)
        try:
            return cls(Event.parse(data.get("event")), tuple(read_page(str(data.get("facts")))))
        except Red7Error as error:
            raise damaged() from error

    def dumps(self) -> str:
        """The page as it is stored."""
        return json.dumps({"version": _VERSION, "event": self.event.data(), "facts": write_page(self.facts)})


class Mailbox:
    """The pages of one table on one device."""

    def __init__(self, ticket: Ticket, store: Store, ciphers: Ciphers) -> None:
        self._ticket, self._store, self._ciphers = ticket, store, ciphers
        self.key = ciphers.public_key(ticket.private_key)
        self.ledger = Ledger()
        self.newer: set[str] = set()
        """The keys that have written in a later version of the protocol."""
        self.garbled: set[str] = set()
        """The keys that have signed something unreadable."""
        self._pages: dict[tuple[str, str], Page] = {}
        self._players = {self.key}
        """Anyone with the invitation can write, but only these keys' pages are saved and passed on."""
        self._saved: dict[str, str] = {}
        self._outgrown: set[str] = set()
        """The ids of events that lack some of their page's facts."""
        self._shared_keys: dict[str, str] = {}
        self._prefix = f"{_PAGES}{ticket.topic}."
        self.reload()

    def events(self) -> list[Event]:
        """What every relay should hold."""
        return [page.event for page in self._pages.values() if page.event.author in self._players]

    def admit(self, players: Iterable[str]) -> None:
        """Keep these keys' pages from now on."""
        if newcomers := set(players) - self._players:
            self._players |= newcomers
            for page in self._pages.values():
                if page.event.author in newcomers:
                    self._save(page)

    def reload(self) -> None:
        """Take in what is stored, which another tab may have added to."""
        for name in self._store.keys(self._prefix):
            text = self._store.get(name)
            if text != self._saved.get(name) and (page := self._store.read(name, Page.parse)):
                self._saved[name] = text or ""
                with suppress(Red7Error):
                    merged = self._take(page)
                    if (merged.event, len(merged.facts)) != (page.event, len(page.facts)):
                        self._save(merged)

    def receive(self, event: Event) -> bool:
        """Take in an event from a relay. Returns whether it changed anything."""
        held = self._pages.get((event.author, event.address))
        if held and (held.event.id == event.id or held.event.time > event.time):
            return False
        if not (held or self._has_room(event.author)) or not self._ciphers.verify(event.data()):
            return False
        try:
            self._save(self._take(Page(event, tuple(self._open(event)))))
        except NewerVersionError:
            self.newer.add(event.author)
        except Red7Error:
            self.garbled.add(event.author)
        return True

    def say(self, facts: Iterable[Fact], now: float, reader: str = "") -> None:
        """Add facts to this device's pages: for the whole table, or sealed for one reader."""
        news = [fact for fact in facts if not self.ledger.holds(self.key, fact)]
        number = 0
        while news:
            address = f"{self._ticket.topic}:{self._ticket.device}:{reader}:{number}"
            held = self._pages.get((self.key, address))
            before = page = held.facts if held else ()
            while news and len(write_page(page).encode()) + len(write_page(news[:1]).encode()) <= _FULL:
                page += (news.pop(0),)
            if page != before:
                self._sign(address, page, now)
            number += 1

    def renew(self, now: float) -> None:
        """Sign afresh this device's pages that are half expired, or that two tabs wrote to at once."""
        for page in list(self._own_pages()):
            if now - page.event.time > LIFETIME / 2 or page.event.id in self._outgrown:
                self._sign(page.event.address, page.facts, now)

    def erase(self) -> None:
        """Remove every page from the storage."""
        for name in self._store.keys(self._prefix):
            self._store.remove(name)

    @cached_property
    def _table_key(self) -> str:
        return digest("red7 cipher", self._ticket.code)

    def _key_with(self, partner: str) -> str:
        """The key shared with one other player, or with the whole table."""
        if partner and partner not in self._shared_keys:
            self._shared_keys[partner] = self._ciphers.shared_key(self._ticket.private_key, partner)
        return self._shared_keys[partner] if partner else self._table_key

    def _own_pages(self) -> Iterator[Page]:
        start = f"{self._ticket.topic}:{self._ticket.device}:"
        return (page for (key, at), page in self._pages.items() if key == self.key and at.startswith(start))

    def _has_room(self, author: str) -> bool:
        counts = Counter(key for key, _address in self._pages)
        return counts[author] < _MOST_PAGES and (
            author in self._players or author in counts or len(counts) < _MOST_STRANGERS
        )

    def _open(self, event: Event) -> list[Fact]:
        if event.reader and self.key not in (event.author, event.reader):
            return []
        partner = event.author if event.reader == self.key else event.reader
        return read_page(self._ciphers.decrypt(event.content, self._key_with(partner)))

    def _sign(self, address: str, facts: tuple[Fact, ...], now: float) -> None:
        held = self._pages.get((self.key, address))
        time = max(int(now), held.event.time + 1 if held else 0)  # A relay may drop the later of a tie.
        content = self._ciphers.encrypt(write_page(facts), self._key_with(address.split(":")[2]))
        signed = self._ciphers.sign(template(address, time, content), self._ticket.private_key)
        self._save(self._take(Page(Event.parse(signed), facts)))

    def _take(self, page: Page) -> Page:
        place = page.event.author, page.event.address
        known: tuple[Fact, ...] = ()
        if held := self._pages.get(place):
            # Facts stay even if a later event leaves them out, so that nothing can be unsaid.
            known, newest = held.facts, page if page.event.replaces(held.event) else held
            page = Page(newest.event, tuple(dict.fromkeys(known + page.facts)))
            if len(page.facts) > len(newest.facts):
                if len(write_page(page.facts).encode()) > PAGE_LIMIT:
                    raise Red7Error("A page has been rewritten again and again.")
                self._outgrown.add(page.event.id)
        self._pages[place] = page
        for fact in page.facts[len(known) :]:
            self.ledger.add(page.event.author, fact)
        return page

    def _save(self, page: Page) -> None:
        name, text = self._prefix + digest(page.event.author, page.event.address)[:16], page.dumps()
        if page.event.author in self._players and self._saved.get(name) != text:
            self._saved[name] = text
            self._store.set(name, text)
