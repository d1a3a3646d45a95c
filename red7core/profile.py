"""Who plays at this device: the player's name and face, and the faces of those who have shared it."""

from typing import NamedTuple

_MOST_FRIENDS = 30


class Profile(NamedTuple):
    """Nobody must choose before playing, so any of it may be empty."""

    name: str = ""
    face: str = ""
    friends: tuple[tuple[str, str], ...] = ()
    """The names of other people, each with the face that they chose. The latest is last."""

    def face_of(self, name: str) -> str:
        """The face that the person with a name chose, if they did."""
        return self.face if name and name == self.name else dict(self.friends).get(name, "")

    def with_friend(self, name: str, face: str) -> "Profile":
        """The same, remembering somebody else's face."""
        others = (friend for friend in self.friends if friend[0] != name)
        return self._replace(friends=(*others, (name, face))[-_MOST_FRIENDS:])


NO_PROFILE = Profile()
