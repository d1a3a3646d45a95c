"""The drawings that arrive with the rest of the code."""
