"""The form for any game: two to four seats, filled by people or opponents, and any rules."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from red7core.language.players import OPPONENT_NAMES, YOU
from red7core.language.progress import ABOUT_RULES
from red7core.message import Text, _, pgettext
from red7core.opponents import OPPONENTS, RATING_OF
from red7core.play.form import PERSON, REMOTE, SEATS, chosen_game, chosen_rules, form_for, seats_in

from ..actions import action
from ..app import App, Screen
from ..dom import by_id, make, part, set_attributes, show, write
from ..faces import animal_face, person_face
from ..friends import host_table
from ..home import start_game
from ..host import HOST
from ..locale import local_number
from ..preferences import fill_fields, read_fields

if TYPE_CHECKING:
    from js import Element


class SetupScreen(Screen):
    """The route's argument, `person` or `remote`, asks for a game with that kind of friend."""

    section = "setup"

    def __init__(self, app: App, friend: str) -> None:
        super().__init__(app)
        self._friend = friend
        self.title = _("Play with friends") if friend else _("Any game")

    def enter(self) -> None:
        write("setup-title", self.title)
        by_id("seat-choices").replaceChildren(*map(_seat_row, SEATS))
        fields = form_for(self.app.preferences.settings.start, self._friend, by_link=bool(HOST.relays))
        fill_fields(by_id("new-game"), fields)
        super().enter()

    def draw(self) -> None:
        fields = read_fields(by_id("new-game"))
        seats = seats_in(fields)
        for seat, row in enumerate(by_id("seat-choices").children):
            kind = fields[f"seat{seat}"]
            row.hidden = seat >= len(seats)
            part(row, "input").hidden = kind != PERSON
            alone = kind == PERSON and seats.count(PERSON) == 1
            name = fields[f"name{seat}"].strip() if kind == PERSON else ""
            face = (
                animal_face(kind)
                if kind in OPPONENTS
                else person_face(name or (YOU if alone else str(seat + 1)))
            )
            row.firstElementChild.replaceChildren(face)
        write("about-rules", ABOUT_RULES.get(fields["rules"], ""))
        show("custom-rules", fields["rules"] == "custom")
        write("deal", _("Make the table") if REMOTE in seats else _("Deal the cards"))

    @action("choose")
    def on_choose(self, _argument: str) -> None:
        self.draw()

    @action("deal")
    def on_deal(self, _argument: str) -> None:
        fields, preferences = read_fields(by_id("new-game")), self.app.preferences
        preferences.save(replace(preferences.settings, start=fields))
        if REMOTE in (seats := seats_in(fields)):
            host_table(self.app, chosen_rules(fields), seats)
        else:
            start_game(self.app, chosen_game(fields))


def _seat_row(seat: int) -> Element:
    kinds: dict[str, Text] = {PERSON: pgettext("a seat at this device", "Person")}
    if HOST.relays:
        kinds[REMOTE] = _("Friend by link")
    for name in OPPONENTS:
        kinds[name] = _("{name} · {rating}", name=OPPONENT_NAMES[name], rating=local_number(RATING_OF[name]))
    choice, typed = make("select"), make("input")
    for kind, label in kinds.items():
        option = make("option", "", label)
        option.value = kind
        choice.append(option)
    set_attributes(choice, name=f"seat{seat}", aria_label=_("Seat {number}", number=seat + 1))
    label = _("Name in seat {number}", number=seat + 1)
    set_attributes(typed, name=f"name{seat}", aria_label=label, placeholder=_("Name"), maxlength="60")
    return make("div", "seat-choice", make("span"), choice, typed)
