"""The challenges themselves. Stored progress and links name them by place, so their order is fixed."""

from ..challenge import Challenge
from . import bee, cardinal, fox, frog, moth, otter, owl

CHALLENGES: dict[str, Challenge] = {
    f"{challenge.opponents[0]}-{number}": challenge
    for opponent in (moth, owl, otter, frog, bee, fox, cardinal)
    for number, challenge in enumerate(opponent.CHALLENGES, 1)
}
"""By their key, such as `otter-4`, easiest first."""
