"""The ways into games between devices. Their code is loaded only for someone who has chosen to play one."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from red7core import Rules
from red7core.rules import parse_rules

from . import parts
from .app import App
from .host import HOST
from .tasks import Task

_TICKETS = "red7.table."  # As in red7core/storage/kinds.py, which is not loaded yet.


def route_in_link(parameters: Mapping[str, str], fragment: str) -> str:
    """The route that an address asks for, if it is about a table with friends."""
    if fragment.lower().startswith(("#table=", "#seat=")):
        return f"friends:{fragment.replace('|', '')}"
    seats = parameters.get("seats", "").lower().replace(",", " ").split()
    if "remote" in seats:
        return _hosting(parse_rules(parameters.get("rules", "standard")), seats)
    return ""


def host_table(app: App, rules: Rules, seats: Sequence[str]) -> None:
    """Open a lobby. A seat is `person` for the player, `remote` for a friend, or a bot's level."""
    app.go(_hosting(rules, seats))


def carry_on(app: App) -> None:
    """If the player is at any tables, keep them going in the background."""

    async def start() -> None:
        await parts.ready()
        from .online.service import connect

        await connect(app)

    if HOST.relays and app.store.keys(_TICKETS):
        Task(app.guard).start(start)


def _hosting(rules: Rules, seats: Sequence[str]) -> str:
    return f"friends:host {rules} {' '.join(seats)}"
