"""A match in progress: its seats, a person's half-built turn, and practice. No browser is in it."""
