"""The part of the end screen that never changes: the players, one round's cards, the sheet, the confetti."""

from __future__ import annotations

from random import uniform
from typing import TYPE_CHECKING

from red7core.cards import COLOURS, highest_first
from red7core.display.ending import Ending
from red7core.message import Text, _, pgettext
from red7core.opponents import opponent_of

from .cards import scored_card
from .dom import by_id, from_template, make, set_attributes, set_classes, show, write
from .faces import animal_face, person_face

if TYPE_CHECKING:
    from js import Element

_CARDS_SIDE_BY_SIDE = 4
_CONFETTI = 56
_FLIGHT = {
    "--x": (-50, 50, "vw"),
    "--y": (-38, 8, "vh"),
    "--spin": (-2, 2, "turn"),
    "--width": (10, 22, "px"),
    "--time": (2.4, 4, "s"),
    "--delay": (0, 0.35, "s"),
}


def draw_podium(ending: Ending) -> None:
    """Show how a game went."""
    write("end-title", ending.title)
    write("end-remark", ending.remark)
    by_id("end-players").replaceChildren(*(_player(ending, seat) for seat in ending.game.table.seats))
    _draw_highlight(ending)
    _draw_sheet(ending)


def throw_confetti(wanted: bool) -> None:
    """Burst the seven symbols over the screen, or clear the last burst away."""
    pieces = []
    for number in range(_CONFETTI if wanted else 0):
        piece = make("i", COLOURS[number % len(COLOURS)])
        style = piece.style
        for name, (least, most, unit) in _FLIGHT.items():
            style.setProperty(name, f"{uniform(least, most):.2f}{unit}")
        pieces.append(piece)
    by_id("confetti").replaceChildren(*pieces)


def _player(ending: Ending, seat: int) -> Element:
    game, name = ending.game, ending.roster.name(seat)
    animal, won = opponent_of(game.setup.players[seat].level), seat in game.winners
    ring = make(
        "span", "ring", animal_face(animal, "happy" if won else "sad") if animal else person_face(name)
    )
    share = float(won)
    if game.setup.rules.scoring:
        ring.append(make("b", "", str(game.table.scores[seat])))
        share = min(1, game.table.scores[seat] / game.setup.rules.target_for(len(game.names)))
    ring.style.setProperty("--share", f"{share:.0%}")
    # Between two players the title has told who is who.
    name_class = "unseen" if len(game.names) == 2 and ending.roster.you is not None else "player-name"
    player = make("li", "winner" if won else "", ring, make("span", name_class, name))
    if won:
        player.prepend(from_template("winner-crown"))
    return player


def _draw_highlight(ending: Ending) -> None:
    show("end-round", highlight := ending.highlight)
    if not highlight:
        return
    heading, won = highlight
    cards = highest_first(won.cards)
    faces = [scored_card(card) for card in cards]
    for order, face in enumerate(faces):
        face.style.setProperty("--order", str(order))
    write("end-round-title", heading)
    by_id("end-cards").replaceChildren(*faces)
    set_classes(by_id("end-cards"), many=len(cards) > _CARDS_SIDE_BY_SIDE)
    write("end-points", f"+{won.points}" if ending.game.setup.rules.scoring else "")


def _draw_sheet(ending: Ending) -> None:
    game, rounds = ending.game, ending.rounds
    show("end-sheet", game.setup.rules.scoring and rounds)
    headings: list[Text] = [_("Round"), *map(str, range(1, len(rounds) + 1)), pgettext("of points", "Total")]
    by_id("end-rounds").replaceChildren(make("tr", "", *(_heading(text, "col") for text in headings)))
    rows = []
    for seat, total in enumerate(game.table.scores):
        points = [*(str(won.points) if won.seat == seat else "" for won in rounds), str(total)]
        cells = (make("td", "", text) for text in points)
        rows.append(make("tr", "", _heading(ending.roster.name(seat), "row"), *cells))
    by_id("end-scores").replaceChildren(*rows)


def _heading(text: Text, scope: str) -> Element:
    cell = make("th", "", text)
    set_attributes(cell, scope=scope)
    return cell
