"""Measure the challenges, and find their deals and solutions."""
