"""The form for any game: two to four seats, filled by people or opponents, and any rules."""

from __future__ import annotations

import json
from dataclasses import replace
from typing import NamedTuple

from ...display.length import about_length
from ...display.portraits import Portrait
from ...errors import Red7Error
from ...faces import FACES, STARTING_FACES
from ...language.players import OPPONENT_NAMES
from ...language.progress import ABOUT_RULES
from ...message import Text, _, pgettext
from ...opponents import OPPONENTS, RATING_OF
from ...play.form import PERSON, REMOTE, SEATS, chosen_game, chosen_rules, chosen_switches, form_for, seats_in
from ...text import tidy
from .. import routes
from ..actions import Fields
from ..app import App
from ..screen import Screen


class SeatRow(NamedTuple):
    """One seat in the form."""

    seat: int
    portrait: Portrait
    at_table: bool
    is_person: bool
    placeholder: Text


class SetupScreen(Screen):
    """The form is filled in as it was last used."""

    section = "setup"

    def __init__(self, app: App, route: routes.Setup) -> None:
        super().__init__(app, route)
        self.title = _("Play with friends") if route.friend else _("Any game")
        self.fields = form_for(app.preferences.settings.start, route.friend, by_link=bool(app.site.relays))

    @property
    def unfinished(self) -> str:
        return json.dumps(self.fields)

    @property
    def kinds(self) -> dict[str, Text]:
        """Who can take a seat."""
        kinds: dict[str, Text] = {PERSON: pgettext("a seat at this device", "Person")}
        if self.app.site.relays:
            kinds[REMOTE] = _("Friend by link")
        for name in OPPONENTS:
            rating = self.app.browser.local_number(RATING_OF[name])
            kinds[name] = _("{name} · {rating}", name=OPPONENT_NAMES[name], rating=rating)
        return kinds

    @property
    def rows(self) -> list[SeatRow]:
        """All four seats, whether or not the game has so many."""
        at_table, rows = len(seats_in(self.fields)), []
        for seat, face in enumerate(self._faces()):
            kind = self.fields[f"seat{seat}"]
            portrait = Portrait("?", kind if kind in OPPONENTS else None, face=face)
            placeholder = self.app.profile.own.name if seat == self._own_seat else ""
            rows.append(SeatRow(seat, portrait, seat < at_table, kind == PERSON, placeholder or _("Name")))
        return rows

    @property
    def has_target(self) -> bool:
        """Whether the rules have points, and so a length to choose."""
        return chosen_switches(self.fields).scoring

    @property
    def about_length(self) -> Text:
        """How long the game will take, or what is wrong with the target."""
        try:
            return about_length(chosen_rules(self.fields), len(seats_in(self.fields)))
        except Red7Error as error:
            return error.message

    @property
    def about_rules(self) -> Text:
        """A line about the chosen preset."""
        return ABOUT_RULES.get(self.fields["rules"], "")

    @property
    def deal_label(self) -> Text:
        """What the large button says."""
        return _("Make the table") if REMOTE in seats_in(self.fields) else _("Deal the cards")

    def take_up(self, unfinished: str) -> None:
        if unfinished:
            self.fields = json.loads(unfinished)

    def on_choose(self, fields: Fields) -> None:
        faces = {name: face for name, face in self.fields.items() if name.startswith("face")}
        self.fields = form_for(fields | faces)

    def on_pick_face(self, seat: int) -> None:
        def changed(name: str, face: str) -> None:
            self.fields = self.fields | {f"name{seat}": name, f"face{seat}": face}

        if seat == self._own_seat:
            self.app.profile.on_edit_profile()
        elif seat in SEATS:
            self.app.profile.open_for(self.fields.get(f"name{seat}", ""), self._faces()[seat], changed)

    def on_deal(self) -> None:
        app, seats, rules = self.app, seats_in(self.fields), chosen_rules(self.fields)
        app.preferences.save(replace(app.preferences.settings, start=self._without_faces))
        if REMOTE in seats:
            app.profile.rename(self.fields.get(f"name{self._own_seat}", ""))
            app.go(routes.NewTable(str(rules), " ".join(seats)))
            return
        fields = self.fields
        if seats.count(PERSON) > 1 and self._own_seat is not None:
            fields = fields | {f"name{self._own_seat}": app.profile.own.name}
        game = chosen_game(fields)
        if seats.count(PERSON) > 1:
            for player, face in zip(game.setup.players, self._faces(), strict=False):
                app.profile.remember_friend(player.name, face)
        app.play(game)

    @property
    def _without_faces(self) -> Fields:
        """A face is remembered with its owner's name, and not with a seat."""
        return {name: value for name, value in self.fields.items() if not name.startswith("face")}

    @property
    def _own_seat(self) -> int | None:
        """The first person is the device's owner, unless another's name is typed at a shared table."""
        seats = seats_in(self.fields)
        if PERSON not in seats:
            return None
        first = seats.index(PERSON)
        is_own = tidy(self.fields.get(f"name{first}", "")) in ("", self.app.profile.own.name)
        return first if is_own or seats.count(PERSON) == 1 else None

    def _faces(self) -> list[str]:
        """Each person's face: as they picked it here, as it was last time, or else one that is spare."""
        own = self.app.profile.own
        people = [seat for seat in SEATS if self.fields[f"seat{seat}"] == PERSON]
        picked = {
            seat: own.face
            if seat == self._own_seat
            else self.fields.get(f"face{seat}") or own.face_of(tidy(self.fields.get(f"name{seat}", "")))
            for seat in people
        }
        spare = (face for face in STARTING_FACES if face not in picked.values())
        return [
            (picked[seat] if picked[seat] in FACES else next(spare)) if seat in picked else ""
            for seat in SEATS
        ]
