"""The form for any game: two to four seats, filled by people or opponents, and any rules."""

from __future__ import annotations

import json
from dataclasses import replace
from typing import NamedTuple

from ...display.portraits import Portrait
from ...language.players import OPPONENT_NAMES, YOU
from ...language.progress import ABOUT_RULES
from ...message import Text, _, pgettext
from ...opponents import OPPONENTS, RATING_OF
from ...play.form import PERSON, REMOTE, SEATS, chosen_game, chosen_rules, form_for, seats_in
from .. import routes
from ..actions import Fields
from ..app import App
from ..screen import Screen


class SeatRow(NamedTuple):
    """One seat in the form."""

    seat: int
    portrait: Portrait
    at_table: bool
    takes_name: bool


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
        seats, rows = seats_in(self.fields), []
        for seat in SEATS:
            kind = self.fields[f"seat{seat}"]
            typed = self.fields.get(f"name{seat}", "").strip() if kind == PERSON else ""
            alone = kind == PERSON and seats.count(PERSON) == 1
            name = typed or str(YOU if alone else seat + 1)
            portrait = Portrait(name, kind if kind in OPPONENTS else None)
            rows.append(SeatRow(seat, portrait, at_table=seat < len(seats), takes_name=kind == PERSON))
        return rows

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
        self.fields = form_for(fields)

    def on_deal(self) -> None:
        preferences, seats = self.app.preferences, seats_in(self.fields)
        preferences.save(replace(preferences.settings, start=self.fields))
        if REMOTE in seats:
            self.app.go(routes.NewTable(str(chosen_rules(self.fields)), " ".join(seats)))
        else:
            self.app.play(chosen_game(self.fields))
