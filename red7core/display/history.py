"""How a game is described in the list."""

from ..storage.saved import SavedGame


def title(saved: SavedGame) -> str:
    """Who played, with the scores."""
    return ", ".join(f"{p.name}: {n}" for p, n in zip(saved.shown_players(), saved.scores, strict=True))
