"""The offer to keep a game that is being watched, or to claim it as one's own."""

from __future__ import annotations

from red7core.language.players import Roster
from red7core.message import _

from .app import App
from .dom import button, by_id, set_attributes, show
from .notices import toast
from .router import close_dialog

_KEEP, _CLAIM_ALL = "watched", "all"


def offer(app: App, identity: str) -> None:
    """Open the dialog. Each button's argument is the game's identity and the choice."""
    saved = app.archive.find(identity)
    names = Roster(saved.players).names
    if len(saved.people) > 1:
        labels = {str(seat): _("I played as {name}", name=names[seat]) for seat in saved.people}
        labels[_CLAIM_ALL] = _("We played it on one device")
    else:
        labels = {_CLAIM_ALL: _("It is my own game")}
    claims = (button(label, "keep-watched", f"{identity}/{choice}") for choice, label in labels.items())
    by_id("claims").replaceChildren(*claims)
    set_attributes(by_id("keep-only"), data_arg=f"{identity}/{_KEEP}")
    show("keep-only", not app.archive.is_listed(identity))
    app.open("watched")


def keep(app: App, argument: str) -> None:
    """Put the game in History, and show the same screen for it there."""
    identity, _slash, choice = argument.partition("/")
    if choice == _KEEP:
        saved = app.archive.keep(identity)
    else:
        saved = app.archive.add(app.archive.load(identity), None if choice == _CLAIM_ALL else int(choice))
    close_dialog()
    app.go(app.router.route.replace(identity, saved.identity), replace=True)
    toast(_("Kept in History."))
