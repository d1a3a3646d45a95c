"""What a device says of its own accord before the game has begun."""

from ..faces import FACES
from ..storage.tickets import Ticket
from .facts import Face, Fact, Joined
from .lobby import Lobby, Seating
from .locks import Curve, card_key, card_secret
from .tree import GameTree


def introduction(ticket: Ticket, key: str, curve: Curve) -> list[Fact]:
    """A player's key for the cards, and their face if they have one."""
    facts: list[Fact] = [card_key(curve, card_secret(ticket.private_key), key)]
    return [*facts, Face(ticket.face)] if ticket.face in FACES else facts


def owed_in_lobby(lobby: Lobby, ticket: Ticket, key: str, curve: Curve, time: str) -> list[Fact]:
    """A guest asks for a seat, and the host begins once all are taken. Saying this may bring more."""
    if ticket.name is not None and not lobby.ledger.said(key, Joined):
        return [Joined(time, ticket.name), *introduction(ticket, key, curve)]
    if not lobby.is_full:
        return []
    began = lobby.beginning(time)
    if key == lobby.host:
        return [began]
    if key != began.keys[-1]:
        return []
    # The last guest knows who will play. Making the first pass now saves them a visit.
    tree = GameTree(Seating(lobby.host, lobby.terms, began), lobby.ledger, curve)
    tree.follow()
    shuffle, seat = tree.now.layout.shuffles[0], tree.seating.keys.index(key)
    return list(tree.decks.shuffling(shuffle, seat, card_secret(ticket.private_key)))
