"""Programs that make data which the game ships: the bots' model and the puzzles."""
