"""A table with friends while no cards are on show."""

from red7core.display.lobby import LobbySeat
from red7core.screens.later.friends.lobby import LobbyScreen

from ....drawing.dom import Node, by_id, classes, tag
from ....drawing.faces import drawn_face, face_of
from .seat import buttons, draw_dialogs, draw_link


def draw(screen: LobbyScreen) -> None:
    status, link, host = screen.status, screen.link, screen.host
    by_id("lobby").toggle(with_link=link, alarm=status.alarm)
    by_id("lobby-rules").fill(screen.rules)
    by_id("lobby-host").fill(face_of(host, "happy") if host else None)
    by_id("lobby-heading").fill(status.heading)
    by_id("lobby-text").fill(status.text)
    by_id("join-form").show(screen.can_join)
    by_id("join-face").fill(drawn_face(screen.own_face))
    by_id("join-form").show_fields(screen.fields)
    by_id("invitation").show(link)
    draw_link("invite", link)
    by_id("lobby-seats").fill(*map(_seat, screen.seats))
    by_id("lobby-bots").fill(screen.about_bots)
    by_id("lobby-buttons").fill(*buttons(screen.buttons))
    draw_dialogs(screen.seat)


def clear(_screen: LobbyScreen) -> None:
    draw_dialogs(None)


def _seat(seat: LobbySeat) -> Node:
    face = face_of(seat.portrait) if seat.portrait else tag("span.face.person", aria_hidden=True)
    name = tag("strong", seat.portrait.name) if seat.portrait else None
    return tag("li" + classes(free=not seat.portrait), face, name, tag("small", seat.note))
