"""The offers of a rematch that are made at a finished table."""

from collections.abc import Sequence

from .facts import Declined, Rematch, Withdrawn
from .ledger import Ledger


def offer(ledger: Ledger, keys: Sequence[str | None], reader: str) -> tuple[int, str] | None:
    """The seat and the code of the offer that stands for a player. Of several, all choose the same."""
    offers = [
        (seat, each.code)
        for seat, key in enumerate(keys)
        for each in ledger.said(key or "", Rematch)
        if not (ledger.holds(key or "", Withdrawn(each.code)) or ledger.holds(reader, Declined(each.code)))
    ]
    return min(offers, default=None)


def declining(ledger: Ledger, keys: Sequence[str | None], code: str) -> tuple[int, ...]:
    """The seats that have turned an offer down."""
    return tuple(seat for seat, key in enumerate(keys) if key and ledger.holds(key, Declined(code)))
