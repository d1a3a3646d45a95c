"""The rewards that this device's player has earned."""

from ..progress.ladder import stars
from ..progress.rewards import Reward, earned
from .kinds import MET_CHALLENGES
from .results import load_results
from .store import Store


def earned_rewards(store: Store) -> list[Reward]:
    """All that the player may choose from."""
    return earned(len(stars(load_results(store))), MET_CHALLENGES.load(store).count)
