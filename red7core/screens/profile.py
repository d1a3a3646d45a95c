"""The dialog in which a person picks a name and a face."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ..faces import FACES, STARTING_FACES
from ..message import Message
from ..progress.rewards import Sort
from ..storage.collection import earned_rewards
from ..storage.kinds import PROFILE
from ..text import tidy
from .actions import Fields

if TYPE_CHECKING:
    from .app import App

LONGEST_TYPED_NAME = 60


class ProfileDialog:
    """Holds the player's profile. A screen can also open the dialog for somebody else at the device."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.fields: Fields = {}
        self._changed: Callable[[str, str], None] = self.save_own
        self.reload()

    @property
    def faces(self) -> dict[str, Message]:
        """The faces to choose from, with their names."""
        rewards = earned_rewards(self._app.store)
        return STARTING_FACES | {each.key: each.name for each in rewards if each.sort is Sort.FACE}

    def reload(self) -> None:
        """Take the profile from the storage."""
        self.own = PROFILE.load(self._app.store)

    def open_for(self, name: str, face: str, changed: Callable[[str, str], None]) -> None:
        """Show the dialog, and pass on the name and the face whenever either changes."""
        self.fields, self._changed = {"name": name, "face": face}, changed
        self._app.on_open("profile")

    def save_own(self, name: str, face: str) -> None:
        """Keep the player's name and face."""
        PROFILE.save(self._app.store, PROFILE.load(self._app.store)._replace(name=name, face=face))
        self.reload()

    def rename(self, typed: str) -> None:
        """Keep a name that the player gave for a game with friends, if they gave one."""
        if name := tidy(tidy(typed)[:LONGEST_TYPED_NAME]):
            self.save_own(name, self.own.face)

    def remember_friend(self, name: str, face: str) -> None:
        """Keep somebody's face, for the games that have their name."""
        if face in FACES and self.own.face_of(name) != face and name != self.own.name:
            PROFILE.save(self._app.store, self.own.with_friend(name, face))
            self.reload()

    def on_edit_profile(self) -> None:
        self.open_for(self.own.name, self.own.face or next(iter(STARTING_FACES)), self.save_own)

    def on_change_profile(self, fields: Fields) -> None:
        if self._app.dialog == "profile":
            self.fields = self.fields | fields
            face = self.fields["face"]
            self._changed(
                tidy(self.fields["name"])[:LONGEST_TYPED_NAME].strip(), face if face in FACES else ""
            )
