"""The coach: lessons, hints, the review and puzzles, as plain data for the page to show."""
