"""Measurements of the coach: how many graded turns have a theme, and whether it names a true weakness."""
