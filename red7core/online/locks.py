"""Face-down cards: ElGamal under a key of which each person holds a part.

All that a person does here follows from their secret. So two tabs say the same, and once the secret is
out, anybody can check that nothing else was said.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple, Protocol

from ..cards import ALL_CARDS, Card
from ..errors import Red7Error
from .facts import CardKey, Point, digest


class Curve(Protocol):
    """A group of points in which logarithms are hard to find. The page lends secp256k1."""

    order: int
    base: Point

    def __hash__(self) -> int: ...

    def combine(self, *terms: tuple[int, Point]) -> Point:
        """The sum of some multiples of points. Raises Red7Error if one is no point, or the sum is zero."""


class LockedCard(NamedTuple):
    """For some number r: the base times r, and the card's own point plus the joint key times r."""

    lock: Point
    body: Point


def card_secret(private_key: str) -> str:
    """A person's secret. It moves with their seat, and revealing it does not give the seat away."""
    return digest("red7 cards", private_key)


def number(curve: Curve, *parts: str) -> int:
    """A number to multiply a point by, which follows from some texts and is never zero."""
    return int(digest(*parts), 16) % (curve.order - 1) + 1


def key_number(curve: Curve, secret: str) -> int:
    """A person's part of the joint key, as a number."""
    return number(curve, "key", secret)


def card_number(curve: Curve, card: Card) -> int:
    """The multiple of the base that stands for a card."""
    return number(curve, "card", str(card))


def card_key(curve: Curve, secret: str, author: str) -> CardKey:
    """The public half of a secret, with Schnorr's proof that the author holds the other half.

    Without the proof, the last to join could choose a key that cancels the others', and open every card.
    """
    key, nonce = key_number(curve, secret), number(curve, "nonce", secret, author)
    point, promise = curve.combine((key, curve.base)), curve.combine((nonce, curve.base))
    answer = (nonce + key * number(curve, "proof", author, point, promise)) % curve.order
    return CardKey(point, promise, f"{answer:064x}")


def is_proved(curve: Curve, key: CardKey, author: str) -> bool:
    """Whether the author of a key has shown that they hold its secret."""
    challenge = number(curve, "proof", author, key.point, key.promise)
    try:
        answered = curve.combine((int(key.answer, 16), curve.base))
        return answered == curve.combine((1, key.promise), (challenge, key.point))
    except Red7Error:
        return False


def locked(curve: Curve, card: Card, joint_key: Point) -> LockedCard:
    """A card that everybody knows, ready for its first pass. Its r is 1."""
    return LockedCard(curve.base, curve.combine((1, _points(curve)[card]), (1, joint_key)))


def pass_plan(curve: Curve, secret: str, pile: str, size: int) -> list[tuple[int, int]]:
    """For each place after a pass of a named pile: the place that its card comes from, and what r gains."""
    places = sorted(range(size), key=lambda place: digest("order", secret, pile, str(place)))
    return [(place, number(curve, "lock", secret, pile, str(place))) for place in places]


def passed(
    curve: Curve, secret: str, pile: str, cards: Sequence[LockedCard], joint_key: Point
) -> list[LockedCard]:
    """Shuffle some cards and lock each afresh, so that nobody else can tell which is which."""
    return [
        LockedCard(
            curve.combine((1, cards[place].lock), (gain, curve.base)),
            curve.combine((1, cards[place].body), (gain, joint_key)),
        )
        for place, gain in pass_plan(curve, secret, pile, len(cards))
    ]


def share(curve: Curve, secret: str, card: LockedCard) -> Point:
    """A person's share of a card."""
    return curve.combine((key_number(curve, secret), card.lock))


def opened(curve: Curve, card: LockedCard, shares: Iterable[Point]) -> Card:
    """The card that everybody's shares open. Raises Red7Error if it is none."""
    point = curve.combine((1, card.body), *((-1, each) for each in shares))
    for candidate, its_point in _points(curve).items():
        if its_point == point:
            return candidate
    raise Red7Error("These shares open no card.")


@cache  # Each costs a multiplication, and every card that is opened needs them all.
def _points(curve: Curve) -> dict[Card, Point]:
    return {card: curve.combine((card_number(curve, card), curve.base)) for card in ALL_CARDS}
