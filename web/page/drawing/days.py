"""The pictures of the daily deal: a day's square, and the par."""

from __future__ import annotations

from typing import TYPE_CHECKING

from red7core.faces import STARTING_FACES
from red7core.language.players import OPPONENT_NAMES
from red7core.language.progress import signed
from red7core.message import _
from red7core.screens.actions import Action
from red7core.screens.app import App

from .dom import Child, Element, Node, button, classes, tag
from .faces import drawn_face

if TYPE_CHECKING:
    from red7core.display.calendar import Day
    from red7core.display.par import Par, ParScore


def day_button(app: App, day: Day, action: Action, *, marked: bool, picture: Child = None) -> Node:
    """A day's number over its score, with a dot for a solved puzzle."""
    result = day.result
    score = signed(result.margin) if result else "…" if day.under_way else ""
    return button(
        ".day" + classes(won=result and result.winners, played=result, solved=day.solved),
        action,
        tag("small", str(day.day.day)),
        picture,
        tag("b", score),
        key=day.day,
        disabled=not day.playable,
        aria_label=day.label(app.browser.local_date(str(day.day))),
        aria_current="date" if marked else None,
    )


def draw_par(app: App, panel: Element, par: Par | None) -> None:
    """The seven opponents in the order of their scores, with the player among them."""
    panel.set(hidden=not par, aria_busy=bool(par and not par.complete) or None)
    if par:
        your_face = app.profile.own.face or next(iter(STARTING_FACES))
        panel.fill(
            tag("h2", par.verdict),
            tag("p.fine", _("What each of them scored with your cards")),
            tag(
                "ol",
                *(_place(place, your_face) for place in par.places),
            ),
        )


def _place(place: ParScore, your_face: str) -> Node:
    name = OPPONENT_NAMES[place.opponent] if place.opponent else _("You")
    waiting = place.score is None
    face = drawn_face(place.opponent or your_face, "thinking" if waiting else None)
    score = tag("b", "…" if place.score is None else signed(place.score))
    selector = "li" + classes(you=not place.opponent, waiting=waiting)
    return tag(selector, face, tag("span.unseen", name, " "), score, key=place.opponent or "you")
