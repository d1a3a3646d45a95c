"""The DOM layer: it turns input into moves, and scenes into elements. It knows no rule of the game."""
