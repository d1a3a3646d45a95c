"""The strip that shows who would lead under each of the seven rules."""

from red7core.cards import COLOURS, Colour
from red7core.display.portraits import Portrait
from red7core.display.scene import Lead
from red7core.language.words import RULE_LABELS

from .dom import by_id, from_template
from .seats import face_of, number_twin
from .tracked import Tracked


class Strip:
    """The seven rules, each with its leader's face."""

    def __init__(self) -> None:
        self._buttons = [_RuleButton(rule) for rule in COLOURS]
        by_id("strip").append(*(button.parts.element for button in self._buttons))

    def draw(self, strip: tuple[Lead, ...]) -> None:
        """Bring the leaders up to date."""
        for button, lead in zip(self._buttons, strip, strict=True):
            button.draw(lead)

    def clear(self) -> None:
        """Forget the faces of a table that has been left."""
        for button in self._buttons:
            button.clear()


class _RuleButton:
    """One rule in the strip, with the face of the player who would lead under it.

    A face stays once it has been here, unseen while another leads: an animal is slow to lay out again.
    """

    def __init__(self, rule: Colour) -> None:
        self.parts = Tracked(from_template("lead"))
        self.parts.classes(**{rule: True})
        self.parts.attributes(data_arg=str(rule))
        self.parts[".label"].text(RULE_LABELS[rule])
        self._faces: dict[Portrait, Tracked] = {}
        self._lead: Lead | None = None

    def draw(self, lead: Lead) -> None:
        if lead == self._lead:
            return
        self._lead, holder = lead, self.parts[".portrait"]
        self.parts.attributes(aria_label=lead.label, aria_current=lead.current, aria_pressed=lead.pointed)
        self.parts.classes(yours=lead.yours, changes=lead.changes)
        holder.classes(vacant=not lead.leader)
        number_twin(holder, lead.leader)
        if lead.leader and lead.leader not in self._faces:
            self._faces[lead.leader] = Tracked(face_of(lead.leader))
            holder.element.append(self._faces[lead.leader].element)
        for portrait, face in self._faces.items():
            face.classes(behind=portrait != lead.leader)

    def clear(self) -> None:
        self._lead = None
        while self._faces:
            self._faces.popitem()[1].element.remove()
