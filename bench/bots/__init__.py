"""Trains the bots, and measures their strength, their forecasts and their speed."""
