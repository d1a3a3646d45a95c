"""Turns clicks, keys, drags and the browser's other events into actions."""
