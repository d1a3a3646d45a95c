"""What stars and challenges earn: card backs, table cloths and faces. None of it affects play.

Nothing records that a reward was earned. It follows from the counts, so it can be neither lost nor doubled.
"""

from enum import StrEnum
from typing import NamedTuple

from ..faces import EARNED_FACES
from ..message import Message, _, pgettext


class Sort(StrEnum):
    """What a reward changes."""

    BACK = "back"
    CLOTH = "cloth"
    FACE = "face"


class Reward(NamedTuple):
    """Something to look at, and what earns it. web/styles/rewards.css draws the backs and the cloths."""

    sort: Sort
    key: str
    name: Message
    stars: int = 0
    challenges: int = 0

    @property
    def news(self) -> Message:
        """Said once, when it has just been earned."""
        return {
            Sort.BACK: _("A new card back is in your collection: {name}.", name=self.name),
            Sort.CLOTH: _("A new table cloth is in your collection: {name}.", name=self.name),
            Sort.FACE: _("A new face is in your collection: {name}.", name=self.name),
        }[self.sort]


class Look(NamedTuple):
    """The card back and the table cloth that the player has chosen."""

    back: str = "rainbow"
    cloth: str = "felt"


REWARDS = (
    Reward(Sort.BACK, "rainbow", pgettext("a card back", "Rainbow")),
    Reward(Sort.BACK, "dots", pgettext("a card back", "Dots"), stars=1),
    Reward(Sort.BACK, "stripes", pgettext("a card back", "Stripes"), challenges=3),
    Reward(Sort.BACK, "harlequin", pgettext("a card back", "Harlequin"), stars=7),
    Reward(Sort.BACK, "ripples", pgettext("a card back", "Ripples"), challenges=21),
    Reward(Sort.BACK, "gold", pgettext("a card back", "Gold"), challenges=49),
    Reward(Sort.CLOTH, "felt", pgettext("a table cloth", "Felt")),
    Reward(Sort.CLOTH, "linen", pgettext("a table cloth", "Linen"), challenges=1),
    Reward(Sort.CLOTH, "gingham", pgettext("a table cloth", "Gingham"), stars=5),
    Reward(Sort.CLOTH, "scales", pgettext("a table cloth", "Scales"), challenges=14),
    Reward(Sort.CLOTH, "quilt", pgettext("a table cloth", "Quilt"), stars=10),
    Reward(Sort.CLOTH, "sunburst", pgettext("a table cloth", "Sunburst"), challenges=35),
    Reward(Sort.FACE, "raccoon", EARNED_FACES["raccoon"], stars=3),
    Reward(Sort.FACE, "octopus", EARNED_FACES["octopus"], challenges=7),
    Reward(Sort.FACE, "robot", EARNED_FACES["robot"], challenges=28),
    Reward(Sort.FACE, "lion", EARNED_FACES["lion"], stars=14),
    Reward(Sort.FACE, "unicorn", EARNED_FACES["unicorn"], challenges=42),
    Reward(Sort.FACE, "dragon", EARNED_FACES["dragon"], stars=21),
)


def earned(stars: int, challenges: int) -> list[Reward]:
    """The rewards of a player with so many stars, and so many challenges met."""
    return [reward for reward in REWARDS if stars >= reward.stars and challenges >= reward.challenges]
