"""The page's benchmark, in real Chromium: `python run.py bench`. docs/speed.md explains each row."""
