"""Everything that the page decides, with no browser in it: turns, screens' contents and storage."""
