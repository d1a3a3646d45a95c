"""The players' places at the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from red7core.display.portraits import Portrait
from red7core.display.scene import Seat
from red7core.language.words import grouped, points
from red7core.message import Text, _, ngettext, pgettext
from red7core.opponents import RATING_OF

from .cards import Backs, Row
from .dom import from_template, make, plain_js
from .faces import animal_face, initials, person_face
from .tracked import Tracked

if TYPE_CHECKING:
    from js import Animation, Element

_SPEECH_MS = 2200
_SPEECH_MS_PER_LETTER = 55


class SeatView:
    """One place: a face in its ring, a name, the cards held, the palette and what it counts for."""

    def __init__(self) -> None:
        self.parts = Tracked(from_template("seat"))
        self.palette = Row(self.parts[".palette"])
        self.open_hand = Row(self.parts[".open-hand"])
        self._backs = Backs(self.parts[".backs"])
        self._speaking: Animation | None = None

    def draw(self, seat: Seat, target: int | None, *, near: bool) -> None:
        """Draw all but the face-up cards. The hand of the nearest seat is drawn apart from its place."""
        parts, name, animal = self.parts, seat.name, seat.portrait.animal
        is_open = bool(seat.hand)
        parts.classes(winning=seat.winning, out=seat.out, to_move=seat.to_move, open=is_open)
        parts.classes(choosing=any(each.choosable for each in seat.palette))
        parts.classes(unrated=not animal, initialled=not animal and initials(name) == name)
        parts[".name"].text(name)
        parts[".rating"].text(grouped(RATING_OF[animal]) if animal else "")
        draw_portrait(parts[".portrait"], seat.portrait, seat.mood)
        self._draw_score(seat.score, target)
        self._draw_tally(seat, scoring=target is not None)
        parts[".palette"].attributes(aria_label=_("Palette: {name}", name=name))
        if is_open:
            parts[".open-hand"].attributes(aria_label=_("Hand: {name}", name=name))
        if not near:
            self._backs.lay(seat.hand_size)
            parts[".held b"].text(str(seat.hand_size))
            held = ngettext("{count} card in hand", "{count} cards in hand", seat.hand_size)
            parts[".held"].attributes(aria_label=held)

    def say(self, words: Text, *, animated: bool) -> None:
        """Show a speech bubble for long enough to read it, in place of any that is showing."""
        bubble = self.parts[".speech"].element
        if self._speaking:
            self._speaking.cancel()
        bubble.textContent = text = str(words)
        if text:
            hidden = {"opacity": 0 if animated else 1}
            frames = [hidden, {"opacity": 1, "offset": 0.05}, {"opacity": 1, "offset": 0.93}, hidden]
            timing = {"duration": _SPEECH_MS + _SPEECH_MS_PER_LETTER * len(text), "delay": 350 * animated}
            self._speaking = bubble.animate(plain_js(frames), plain_js(timing))

    def _draw_score(self, score: int, target: int | None) -> None:
        counter = self.parts[".counter"]
        counter.show(target)
        self.parts[".ring"].variable("--share", f"{min(score / target, 1) if target else 0:.0%}")
        if target and counter.changes("score", (score, target)):
            counter.element.replaceChildren(make("span", "", str(score)))
            counter.attributes(aria_label=_("Score: {score} of {target}", score=score, target=target))

    def _draw_tally(self, seat: Seat, *, scoring: bool) -> None:
        counting = [each.card.number for each in seat.palette if each.counts]
        state = pgettext("a player", "Winning") if seat.winning else ""
        self.parts[".state"].text(pgettext("a player", "Out") if seat.out else state)
        self.parts[".cards"].text(
            "" if seat.out else ngettext("{count} card", "{count} cards", len(counting))
        )
        self.parts[".points"].text(points(sum(counting)) if scoring and not seat.out else "")


def draw_portrait(holder: Tracked, portrait: Portrait | None, mood: str = "calm") -> None:
    """Put a player's face in a holder, or nobody's."""
    holder.attributes(data_mood=mood)
    number_twin(holder, portrait)
    if holder.changes("portrait", portrait):
        holder.element.replaceChildren(*([face_of(portrait)] if portrait else []))


def number_twin(holder: Tracked, portrait: Portrait | None) -> None:
    """Tell apart the seats of an animal that has several."""
    holder.attributes(data_twin=str(portrait.twin) if portrait and portrait.twin else None)


def face_of(portrait: Portrait) -> Element:
    """A new element with a player's face."""
    return animal_face(portrait.animal) if portrait.animal else person_face(portrait.name)
