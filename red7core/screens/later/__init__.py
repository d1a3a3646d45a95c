"""The screens that the first turn does not wait for. They arrive with the rest of the code."""
