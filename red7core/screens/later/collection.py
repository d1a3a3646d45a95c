"""The collection: the card backs, table cloths and faces that stars and challenges earn."""

from __future__ import annotations

from typing import NamedTuple

from ...message import Text, _, ngettext
from ...progress.rewards import REWARDS, Reward, Sort
from ...storage.collection import earned_rewards
from ...storage.kinds import LOOK
from ..actions import Fields
from ..screen import Screen


class Exhibit(NamedTuple):
    """A reward as the collection shows it."""

    reward: Reward
    price: Text
    """What it takes. Empty once it is earned."""


class CollectionScreen(Screen):
    """A form with a row of choices for each sort of reward."""

    section = "collection"
    title = _("Collection")

    def update(self) -> None:
        self._earned = earned_rewards(self.app.store)
        self.fields: Fields = {**self.app.preferences.look._asdict(), "face": self.app.profile.own.face}

    def exhibits(self, sort: Sort) -> list[Exhibit]:
        """Every reward of a sort, earned or not."""
        return [
            Exhibit(reward, "" if reward in self._earned else _price(reward))
            for reward in REWARDS
            if reward.sort is sort
        ]

    def on_choose(self, fields: Fields) -> None:
        chosen = {str(each.sort): each.key for each in self._earned if fields.get(each.sort) == each.key}
        if face := chosen.pop(Sort.FACE, ""):
            self.app.profile.save_own(self.app.profile.own.name, face)
        LOOK.save(self.app.store, self.app.preferences.look._replace(**chosen))
        self.app.preferences.reload()


def _price(reward: Reward) -> Text:
    if reward.stars:
        return ngettext("{count} star", "{count} stars", reward.stars)
    return ngettext("{count} challenge", "{count} challenges", reward.challenges)
