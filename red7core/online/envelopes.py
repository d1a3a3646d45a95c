"""Turns a page into a signed and encrypted event, and back, with the keys of one ticket."""

from ..errors import Red7Error
from ..storage.pages import Page
from ..storage.tickets import Ticket
from .facts import digest
from .nostr import Ciphers, Event, template


class Envelopes:
    """Everyone with the invitation has the table's cipher key, and can sign as its door."""

    def __init__(self, ticket: Ticket, ciphers: Ciphers) -> None:
        self._ciphers = ciphers
        self._cipher_key = digest("red7 cipher", ticket.code)
        door_key = digest("red7 door", ticket.code)
        self.key, self.door = ciphers.public_key(ticket.private_key), ciphers.public_key(door_key)
        self._private_keys = {self.key: ticket.private_key, self.door: door_key}

    def sign(self, author: str, address: str, time: int, text: str, content: str = "") -> Page:
        """A new page, from this device's player or from the door."""
        draft = template(address, time, content or self._encrypt(text))
        event = Event.parse(self._ciphers.sign(draft, self._private_keys[author]))
        return Page(author, address, time, event.id, event.signature, text, content)

    def event(self, page: Page) -> Event:
        """A page as it travels."""
        content = page.content or self._encrypt(page.text)
        return Event(page.event_id, page.author, page.time, page.address, content, page.signature)

    def is_signed(self, event: Event) -> bool:
        """Whether an event really is its author's."""
        return self._ciphers.verify(event.data())

    def open(self, event: Event) -> Page:
        """The page in an event. Raises Red7Error if it was not encrypted for this table."""
        text = self._ciphers.decrypt(event.content, self._cipher_key)
        if not text:
            raise Red7Error("This event says nothing.")
        content = "" if event.content == self._encrypt(text) else event.content
        signed = event.author, event.address, event.time, event.id, event.signature
        return Page(*signed, text, content, delivered=event.time)

    def _encrypt(self, text: str) -> str:
        # The same text always gives the same content, so a device need store only the text. Two different
        # texts never share a nonce, and nobody without the key can test a guess against it.
        key = self._cipher_key
        return self._ciphers.encrypt(text, key, nonce=digest("red7 nonce", text, key))
