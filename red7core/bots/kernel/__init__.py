"""The rules again on bit masks, for speed: turns, playouts and the exact solver."""
